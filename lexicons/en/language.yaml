format: 2
name: english
aliases: [eng]
abbreviations: [mr, mrs, ms, dr, prof, rev, st, mt, vs, gen, sen, rep, jr, sr, lt, col, sgt, hon]

plurals:
  - ['man$', men]
  - ['(?<=[^aeiou])y$', ies]
  - ['(s|x|z|ch|sh)$', '\1es']
  - ['$', s]

endings:
  noun:
    possessive: [['(?<!s)s$', "s'"], ['$', "'s"]]
  verb:
    third: [['(?<=[^aeiou])y$', ies], ['(s|x|z|ch|sh|o)$', '\1es'], ['$', s]]
    past: &past
      - ['e$', ed]
      - ['(?<=[^aeiou])y$', ied]
      - ['^([^aeiou]*[aeiou])([bdgmnprt])$', '\1\2\2ed']
      - ['$', ed]
    participle: *past
    ing:
      - ['ie$', ying]
      - ['(?<=[^e])e$', ing]
      - ['^((?:qu|[^aeiou])*[aeiou])([bdgmnprt])$', '\1\2\2ing']
      - ['$', ing]
  # The indefinite article that a word takes. Where the spelling does not tell, there is none and no fix is made.
  article:
    before:
      - ['^[AEFHILMNORSX][A-Z]{0,2}(-.*)?$', an]
      - ['^[A-Z]{1,3}(-.*)?$', a]
      - ['^([FHLMNRSUX][A-Z]{3}|\W).*', '']
      - ['^(8|1[18](?!\d)).*', an]
      - ['(?i)^(hour|honest|honou?r|heir|unin|unim|unid).*', an]
      - ['(?i)^(uni|unanim|u[bkrstv][aeiou]|ugand|ukr|eu|ewe|once|one\b).*', a]
      - ['(?i)^[aeiou].*', an]
      - ['.+', a]

# Unlisted words, by their endings. The first shape that fits is used.
shapes:
  - {match: '(exist|[csnre]sist|twist|wrist|checklist|playlist|waist|moist|heist)s?$', tags: unlisted}
  - {match: '(rac|sex|rap|terror|extrem|femin|chauvin|athe|fasc|commun|social|capital)ists?$', tags: animate}
  - {match: '(tour|ideal|optim|pessim|final|medall?|supremac|misogyn|protagon|antagon)ists?$', tags: animate}
  - {match: '...(ist|ician|ographer|smith|keeper|monger|wright|maker)$', tags: occupation role animate}
  - {match: '...(ist|ician|ographer|smith|keeper|monger|wright|maker)s$', tags: occupation role animate plural}
  - {match: '...(?<!fami)(?<!supp)(?<!assemb)(?<!f)ly$', tags: adverb}
  - {match: '..[^e]ed$', tags: past participle}
  - {match: '...ing$', tags: ing}
  - {match: '...(ous|ful|less|ive|able|ible|ish|ical|ional|minded)$', tags: adjective}
  - {match: '...(tion|sion|ment|ness|ity|ance|ence|ship|ism|ure|ogy)$', tags: noun}
  - {match: "[^su']s$", tags: plural maybe_third}
  - {match: "'s$", tags: oblique possessive genitive}
