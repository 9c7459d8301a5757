# Where isiNdebele differs from isiZulu in what the book audit needs.
source: model
status: model-labelled

titles:
  female: kkz ksz kosikazi kosazana mma ukkz uksz ukosikazi ukosazana
  male: nom nomzana bamkhulu unom unomzana
  unknown: dorh udorh phrof uphrof titjhere

names:
  female: Nomsa Zodwa Lindiwe Thandi Sibongile Nomvula Busisiwe Khabo Zanele Ntombi Thokozile Nomthandazo
  male: Sipho Jabu Vusi Bongani Mandla Themba Sibusiso Mbulelo Dumisani Musa Sizwe Bafana

recast: {indoda: ikosikazi, ikosikazi: indoda}

lists:
  not_names: mvulo lesibili lesithathu lesine lesihlanu sondo zimu sewula
  jobs: ikosi
  speech: tjho tjela bawa rhuwelela kutjho kwatjho kwakhononda
