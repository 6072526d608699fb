format_version: 1
name: larkmere
domain: larkmere.example

people:
  helena@larkmere.example: Helena Strathearn
  rafiq@larkmere.example: Rafiq Mansouri
  bronwen@larkmere.example: Bronwen Achterberg
  kwame@larkmere.example: Kwame Dufresne
  sunita@larkmere.example: Sunita Kallenbach
  yusuf@larkmere.example: Yusuf Tremayne
  marit@larkmere.example: Marit Oyelaran
  declan@larkmere.example: Declan Szabados

# The groups `staff` (all the people above) and `public` (anyone at all) always exist.
groups:
  executive: [helena@larkmere.example, rafiq@larkmere.example]
  cardiology: [bronwen@larkmere.example, sunita@larkmere.example, rafiq@larkmere.example]
  orthopaedics: [bronwen@larkmere.example, kwame@larkmere.example, rafiq@larkmere.example]
  maternity: [kwame@larkmere.example, sunita@larkmere.example, rafiq@larkmere.example]
  pharmacy: [yusuf@larkmere.example, bronwen@larkmere.example]
  purchasing: [marit@larkmere.example, yusuf@larkmere.example]
  billing: [declan@larkmere.example, marit@larkmere.example, helena@larkmere.example]
