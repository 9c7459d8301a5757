# Where Zimbabwean Ndebele differs from isiZulu in what the book audit needs.
source: model
status: model-labelled

titles:
  female: nkazana unkazana
  male: khulu bhudi

prefixes:
  and: lo

names:
  female: Sibongile Nomsa Thandiwe Sithembile Nokuthula Senzeni Sihle Nobuhle Zanele Simangele Lindiwe Thokozile
  male: Sipho Themba Dumisani Nkosana Bongani Mthulisi Jabulani Mandla Sifiso Nqobile Vusa Mehluli

lists:
  not_names: mvulo bulawayo zimbabwe
  speech: tsho kutsho kwatsho
