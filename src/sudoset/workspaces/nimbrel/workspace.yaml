format_version: 1
name: nimbrel
domain: nimbrel.example

people:
  oksana@nimbrel.example: Oksana Ferreday
  matteo@nimbrel.example: Matteo Adeyinka
  leilani@nimbrel.example: Leilani Voskuijl
  anders@nimbrel.example: Anders Mwangi
  zainab@nimbrel.example: Zainab Corrigall
  hiroshi@nimbrel.example: Hiroshi Balfour
  esme@nimbrel.example: Esme Navarrete
  gideon@nimbrel.example: Gideon Thackray

# The groups `staff` (all the people above) and `public` (anyone at all) always exist.
groups:
  founders: [oksana@nimbrel.example, matteo@nimbrel.example]
  pelagrin: [leilani@nimbrel.example, anders@nimbrel.example, matteo@nimbrel.example]
  oxbury: [leilani@nimbrel.example, zainab@nimbrel.example, matteo@nimbrel.example]
  vantrell: [anders@nimbrel.example, zainab@nimbrel.example, matteo@nimbrel.example]
  platform: [hiroshi@nimbrel.example, esme@nimbrel.example, matteo@nimbrel.example]
  security: [esme@nimbrel.example, hiroshi@nimbrel.example]
  billing: [gideon@nimbrel.example, oksana@nimbrel.example]
