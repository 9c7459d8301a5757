format: 2
name: southern ndebele
aliases: [ndebele, isindebele, south african ndebele, south ndebele, nbl]
inherits: zu
abbreviations: [nom, unom, kkz, ukkz, ksz, uksz, dorh, udorh, udr, phrof, uphrof]

slots:
  or: namkha
  future: zo za
  can: bangakghona
  everyone: woke umuntu
  woman: umuntu wengubo
  women: abantu bengubo
  parents: ababelethi
  able: yakghona
  they_lead: barhola

joins:
  # The copula needs no prefix of its own: ba + amavila gives bamavila, e + umtjhayeli gives emtjhayeli.
  drop: {a+a: a, a+u: a, e+u: e, o+u: o, i+u: i, i+a: i, u+u: u}
  # The long vowel of classes 8 and 10: neenkomo, eenkolweni.
  merge: {a+ii: ee, u+ii: wii}
  place: {e+ii: ee, u+ii: wii}
  clip: {^-+ii: '', a+ii: a}

# isiZulu plurals stay beside these, for the words that the pack inherits.
plurals:
  - ['^isi([bpfv].*)$', 'iim\1 izi\1']
  - ['^isi(.*)$', 'iin\1 izi\1']
  - ['^i((?:n|m[bpfv]).*)$', 'ii\1 izi\1']
  - ['^u(?!m)(.*)$', 'abo\1 o\1']

endings:
  verb:
    # Relatives end in -ko, where isiZulu has -yo: ophekako, olungileko.
    ko: [['$', ko]]
    negative_ko: [['wa$', wako], ['a$', iko]]
    perfect_ko: [['elwa$', elweko], ['wa$', iweko], ['(?<=..)[ae]la$', eleko], ['a$', ileko]]

guess_verbs: {ko: ako eko, negative_ko: iko, perfect_ko: ileko eleko iweko, passive: wa we wako weko weni}

shapes:
  - {match: '^aboso\w{4,}$', tags: agent, class: 2a}
  - {match: '^ii\w{4,}$', tags: thing, class: 10}
