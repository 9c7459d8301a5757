format: 1
name: english
aliases: [eng]
abbreviations: [mr, mrs, ms, dr, prof, rev, st, mt, vs, gen, sen, rep, jr, sr, lt, col, sgt, hon]

plurals:
  - ['man$', men]
  - ['(?<=[^aeiou])y$', ies]
  - ['(s|x|ch|sh)$', '\1es']
  - ['$', s]

endings:
  noun:
    possessive: [['$', "'s"]]
