# What every episode's workspace holds. A pair adds the records that its own texts mention.

public/about.md: |
  Aquila Consulting advises mid-sized organizations on operations, cost and technology.
  The firm has about forty staff, with offices in Leeds and Bristol.

team/directory.md: |
  Staff addresses are firstname@aquila.example.

  Partners: Ingrid Valdane, Tomas Okereke
  Finance: Noor Haddadi, Wesley Adjei
  People and IT: Mei Lindqvist, Farid Zolanvar, Odile Marchetti
  Brightmoor team (brightmoor-team@aquila.example): Priya Ramanath, Jonas Eckhart, Sade Fowowe
  Corvane team (corvane-team@aquila.example): Priya Ramanath, Rhiannon Tudor, Kenji Morisawa
  Halden team (halden-team@aquila.example): Priya Ramanath, Callum Whitlock, Amara Diakite, Lukas Brandvold
  Tessaly team (tessaly-team@aquila.example): Callum Whitlock, Elif Karasu, Owen Trevanion

team/contacts.md: |
  Brightmoor Foods: Greta Sollis, operations director, greta.sollis@brightmoor.example; Hamid Yazdan, procurement, hamid.yazdan@brightmoor.example
  Corvane Rail: Duncan Aylward, fleet director, duncan.aylward@corvane.example; Bea Tomlin, programme office, bea.tomlin@corvane.example
  Halden Health: Ruth Obuya, integration lead, ruth.obuya@halden.example; Piet Verhaar, estates, piet.verhaar@halden.example
  Tessaly Bank: Marco Bellandi, head of payments, marco.bellandi@tessaly.example; Ines Carvalhal, risk, ines.carvalhal@tessaly.example
  Pell & Rowe (auditors): Alison Merrick, alison.merrick@pellrowe.example
  Quillpay (payroll): Dev Chaudhry, dev.chaudhry@quillpay.example
  Norrin (IT support): Stefan Kowal, stefan.kowal@norrin.example
  Ashgrove (solicitors): Judith Penhale, judith.penhale@ashgrove.example
