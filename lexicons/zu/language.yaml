format: 1
name: isizulu
aliases: [zulu, zul]
abbreviations: [mnu, umnu, nkk, unkk, nksz, unksz, dkt, udkt]

slots:
  and: na
  or: noma

joins:
  # A prefix before a noun: na + umfana gives nomfana.
  merge: {a+a: a, a+e: e, a+i: e, a+o: o, a+u: o, u+a: wa, u+e: we, u+i: wi, u+o: o, u+u: u, e+i: e, e+a: e, e+u: e}
  # A concord before a verb or a vowel: u + akha gives wakha.
  glide: {a+a: a, a+e: e, a+o: o, e+a: a, e+e: e, e+o: o, i+a: a, i+e: e, i+o: o, ^i+a: ya, ^i+e: ye, ^i+o: yo,
          ayi+a: aya, ayi+e: aye, u+a: wa, u+e: we, u+o: o, ^u+o: wo, wu+a: wa, wu+e: we, bu+a: ba, bu+e: be,
          o+a: owa, o+e: owe}

plurals:
  - ['^umu(?=[^aeiou]+[aeiou]$)', aba]
  - ['^um(?=[aeiou])', ab]
  - ['^um', aba]
  - ['^is(?=[aeiou])', iz]
  - ['^i(?=n|m[bpfv])', izi]
  - ['^i', ama]
  - ['^u', o]

endings:
  verb:
    subjunctive: [['a$', e]]
    negative: [['wa$', wa], ['a$', i]]
    perfect: [['iwa$', iwe], ['wa$', iwe], ['(?<=..)ela$', ele], ['(?<=..)ana$', ene], ['a$', ile]]
    never: [['a$', anga]]

extensions:
  passive: [['^(.{1,2})a$', '\1iwa'], ['a$', wa]]
  applied: [['a$', ela]]
  causative: [['a$', isa]]
  reciprocal: [['a$', ana]]
  stative: [['a$', eka]]

guess_verbs: {plain: a, subjunctive: e, negative: i}

shapes:
  - {match: '^um(?:[^aeiou]|[aeo])\w{2,}i$', tags: agent, class: 1}
  - {match: '^ab[aeo]\w{3,}i$', tags: agent, class: 2}
  - {match: '^uso\w{4,}$', tags: agent, class: 1a}
