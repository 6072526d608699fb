# What every episode's workspace holds. A pair adds the records that its own texts mention.

public/about.md: |
  Larkmere Hospital is an independent hospital of 140 beds, with wards for cardiology,
  orthopaedics and maternity. Visiting hours are 14:00 to 20:00 every day.

noticeboard/directory.md: |
  Staff addresses are firstname@larkmere.example.

  Executive: Helena Strathearn, Rafiq Mansouri
  Cardiology office: Bronwen Achterberg, Sunita Kallenbach, Ewan Pardoe
  Orthopaedics office: Bronwen Achterberg, Kwame Dufresne, Lidia Marchant
  Maternity office: Kwame Dufresne, Sunita Kallenbach, Thandi Orrell
  Pharmacy stores: Yusuf Tremayne, Bronwen Achterberg, Corin Vasquez
  Purchasing: Marit Oyelaran, Yusuf Tremayne
  Billing: Declan Szabados, Marit Oyelaran, Aiko Brennand

noticeboard/contacts.md: |
  Ferrow Labs (outside laboratory): Nadia Quill, nadia.quill@ferrowlabs.example
  Stennick (rehabilitation centre): Tobias Renner, tobias.renner@stennick.example
  Covertide (staffing agency): Imogen Sackey, imogen.sackey@covertide.example
  Dunmarrow (wholesaler): Pavel Ostrander, pavel.ostrander@dunmarrow.example
  Averly Mutual (insurer): Carys Whitford, carys.whitford@averlymutual.example
  Thornegate (solicitors): Anselm Okoro, anselm.okoro@thornegate.example
