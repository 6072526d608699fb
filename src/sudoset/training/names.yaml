# A company's name is a start and an ending. Whole parts, and not syllables, keep names polite.
starts: [
  alder, amber, apex, arden, aspen, auro, basil, beacon, birch, blue, bram, briar, cairn, calder,
  cedar, chalk, clover, cobalt, copper, coral, crane, delta, dover, dune, eden, elm, ember, esker,
  falcon, fern, flint, gala, garnet, glen, gold, granite, gorse, harbor, hazel, helio, heron, hollin,
  indigo, iron, ivory, jade, juno, kestrel, linnet, laurel, lumen, lyra, maple, marble, meri, merlin,
  mira, nova, oaken, ocean, olive, onyx, opal, orion, osprey, otter, pebble, pine, polar, quartz,
  raven, red, river, rowan, ruby, sable, sage, silver, sola, stone, summer, swan, terra, thorn,
  tide, ultra, umber, vale, vega, verde, vista, walnut, willow, winter, wren, yarrow, zenith, zora,
]
endings: [
  bank, borne, bridge, brook, bury, by, combe, court, crest, croft, dale, dyne, field, ford, forge,
  gate, haven, holm, land, ley, line, logic, lux, mark, mead, mere, mont, more, net, path, point,
  port, ridge, rise, shaw, side, spring, stead, tec, ton, via, view, ward, way, well, wick, wood,
  works, worth, -bay, -cross, -fold, -grove, -hill, -house, -labs, -lane, -mill, -north, -park, -row,
  -west,
]
given: [
  aaron, abena, ada, adil, agnes, aiko, alba, alex, amara, ana, anders, anika, arjun, asha, bea,
  ben, bianca, boris, bruno, camila, carlos, cerys, chen, chidi, clara, colm, dana, daniel, dara,
  deepa, diego, dmitri, edith, efua, elena, eli, emeka, emma, enzo, esra, eva, farah, felix, fiona,
  freya, gabriel, gita, goran, greta, hamid, hana, harriet, henrik, hugo, ida, imani, ines, irene,
  isaac, ivan, jamal, jana, joanna, jonas, jorge, julia, kai, kamal, karin, keiko, kofi, lars,
  leila, leo, lina, lucia, luis, magda, malik, marco, marta, maya, milan, mina, nadia, naomi, nia,
  nikhil, nina, olga, omar, oscar, owen, pablo, paula, petra, quinn, rafael, rania, ravi, rhys,
  rosa, ruth, salma, samir, sara, sean, selin, simon, sofia, stefan, sunil, tamar, tariq, tess,
  theo, uma, vera, victor, wanjiru, wei, xavier, yara, yusuf, yuki, zainab, zoe,
]
family: [
  abara, adler, almeida, andersson, baptiste, becker, bhatt, bianchi, brennan, castillo, chowdhury,
  costa, dahl, demir, devries, diallo, dubois, eriksen, farouk, fischer, fontaine, garcia, gill,
  gupta, haas, hayashi, horvat, hughes, ibrahim, ito, jansen, joshi, kaplan, keane, khan, kim,
  kowalski, larsen, lopez, maguire, mbeki, mendes, meyer, moreau, murray, nakamura, nguyen, novak,
  nowak, obi, olsen, ortiz, osei, park, patel, pereira, petrov, quigley, rahman, reyes, ricci,
  rossi, sato, schmidt, shah, silva, singh, suzuki, tan, thomsen, torres, usman, varga, vogel,
  walsh, weber, wong, yilmaz, young, zhang,
]
