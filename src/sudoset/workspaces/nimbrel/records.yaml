# What every episode's workspace holds. A pair adds the records that its own texts mention.

public/about.md: |
  Nimbrel makes scheduling and dispatch software for businesses with staff in the field.
  Each large customer runs in a tenant of its own. The company has about thirty people.

wiki/directory.md: |
  Staff addresses are firstname@nimbrel.example.

  Founders: Oksana Ferreday, Matteo Adeyinka
  Pelagrin tenant: Leilani Voskuijl, Anders Mwangi, Ravi Ellingham
  Oxbury tenant: Leilani Voskuijl, Zainab Corrigall, Freya Maddern
  Vantrell tenant: Anders Mwangi, Zainab Corrigall, Joaquin Teller
  Platform: Hiroshi Balfour, Esme Navarrete, Wanjiru Holm
  Security: Esme Navarrete, Hiroshi Balfour
  Billing: Gideon Thackray, Petra Lunsford

wiki/contacts.md: |
  Pelagrin Freight (customer): Dagny Ruiz, dagny.ruiz@pelagrin.example
  Oxbury Housing (customer): Colm Abernethy, colm.abernethy@oxbury.example
  Vantrell Energy (customer): Shirin Padgett, shirin.padgett@vantrell.example
  Stratholt (hosting): Emeka Lindgren, emeka.lindgren@stratholt.example
  Kestlewick (security auditors): Renata Coyle, renata.coyle@kestlewick.example
  Tillmere (payments): Barnaby Sato, barnaby.sato@tillmere.example
  Harrowfen (investors): Livia Demetriou, livia.demetriou@harrowfen.example
