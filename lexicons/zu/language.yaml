format: 2
name: isizulu
aliases: [zulu, zul]
abbreviations: [mnu, umnu, mnuz, umnuz, nomnu, nomnuz, kamnu, kamnuz, nkk, unkk, nonkk, nksz, unksz, nonksz, nkz, unkz,
                dkt, udkt, nodkt, kadkt, udr, uprof, usolw, umfu, isib, njll]

slots:
  and: na
  or: noma
  copula: ng y w
  future: zo
  can: bangakwazi
  # Words that a rewrite may add.
  woman: owesifazane
  women: abesifazane
  man: indoda
  men: amadoda
  everyone: wonke umuntu
  parents: abazali
  able: yakwazi
  must: kufanele
  allowed: vunyelwe
  they_lead: bahola
  together: ndawonye

joins:
  # A prefix before a noun: na + umfana gives nomfana.
  merge: {a+a: a, a+e: e, a+i: e, a+o: o, a+u: o, kwa+u: ko, kwa+o: ko, lwa+u: lo, lwa+o: lo,
          u+a: wa, u+e: we, u+i: wi, u+o: o, u+u: u}
  # A concord before a verb or a vowel: u + akha gives wakha.
  glide: {a+a: a, a+e: e, a+o: o, e+a: a, e+e: e, e+o: o, i+a: a, i+e: e, i+o: o, ^i+a: ya, ^i+e: ye, ^i+o: yo,
          u+a: wa, u+e: we, u+o: o, ^u+o: wo, wu+a: wa, wu+e: we, bu+a: ba, bu+e: be,
          o+a: owa, o+e: owe, ^e+a: eya}
  # A locative prefix takes the place of the noun's first vowel: ekhaya, kubafana.
  place: {e+i: e, e+a: e, e+u: e, u+a: u, u+u: u, u+i: wi, u+o: o, o+u: o}
  # A command is the bare stem. Its prefix cancels out rather than being empty, because a form with no prefix
  # would hide the class 6 verb that is spelled alike: amadoda enza.
  bare: {^-+-: ''}
  # The noun loses its first vowel after a demonstrative (le ndoda), ka- and a negative (akanamali).
  clip: {^-+i: '', ^-+u: '', ^-+a: '', a+a: a, a+i: a, a+u: a, i+i: i, i+a: i, i+u: i, -+u: '-'}

plurals:
  - ['^umu(?=[^aeiou]+[aeiou]$)', aba]
  - ['^um(?=[aeiou])', ab]
  - ['^um', aba]
  - ['^is(?=[aeiou])', iz]
  - ['^isi', izi]
  - ['^i(?=n|m[bpfv])', izi]
  - ['^i', ama]
  - ['^u', o]

endings:
  noun:
    locative: [['[ae]$', eni], ['mbu$', njini], ['i$', ini], ['(?<=[bmpw])o$', eni], ['o$', weni], ['u$', wini]]
  verb:
    subjunctive: [['a$', e]]
    negative: [['wa$', wa], ['a$', i], ['[io]$', '\g<0>']]
    perfect: [['elwa$', elwe], ['iwa$', iwe], ['wa$', iwe], ['(?<=..)[ae]la$', ele], ['(?<=..)ana$', ene], ['a$', ile]]
    never: [['[ai]$', anga]]
    relative: [['$', yo]]
    plural_command: [['a$', ani]]
    locative: [['[ai]$', eni]]

extensions:
  passive: [['^(.{1,2})a$', '\1iwa'], ['wa$', wa], ['(?<=.)pha$', shwa], ['(?<=.)mba$', njwa], ['(?<=.)ma$', nywa],
            ['(?<=.)ba$', tshwa], ['a$', wa]]
  applied: [['a$', ela]]
  causative: [['a$', isa]]

# The longest match decides. A passive keeps its -wa in the negative: akavunyelwa.
guess_verbs:
  plain: a wa
  subjunctive: e ele ene elwe iwe
  negative: i wa
  perfect: ile ele ene elwe iwe
  never: anga
  relative: yo
  locative: eni
  passive: wa we wanga wayo weyo weni

shapes:
  # A figure with a prefix: ama-76, abangu-12.
  - {match: '^[a-z]+-?\d', tags: number of}
  # Agent nouns (umshayeli, abahleli, umgcini-mali), and titles in uso- and uno-.
  - {match: '^um(?!\w{3,}eni$|a\w{3,}ini$)(?:[^aeiou]|[aeo])\w{2,}i(?:-\w+)?$', tags: agent, class: 1}
  - {match: '^um\w{3,}a-\w{3,}$', tags: agent, class: 1}
  - {match: '^(?!abase)ab[aeo]\w{3,}i(?:-\w+)?$', tags: agent, class: 2}
  - {match: '^uso\w{4,}$', tags: agent, class: 1a}
  - {match: '^oso\w{4,}$', tags: agent, class: 2a}
  # Borrowed job titles: i-accountant, u-designer, ama-engineer.
  - {match: '^u(?:-\w|[^aeiou])\w{2,}(?:er|or|ist|ian|ant|ent|eur|ologisti)$', tags: agent borrowed, class: 1a}
  - {match: '^i(?:-\w|[^aeiou])\w{2,}(?:er|or|ist|ian|ant|eur|ologisti)$', tags: agent borrowed, class: 9}
  - {match: '^ama-?\w{3,}(?:er|or|ist|ian|ant|eur)s?$', tags: agent borrowed, class: 6}
  # Any other noun whose prefix shows its class.
  - {match: '^um[\w-]{4,}$', tags: thing, class: 1}
  - {match: '^ubu\w{3,}$', tags: thing abstract, class: 14}
  - {match: '^(?:isi|izi|ama|imi|in[^aeiou]|im[bpfv]|i-|u-)[\w-]{2,}$', tags: thing}
  - {match: '^ul[uw]\w{3,}$', tags: thing, class: 11}
  # “Who is a…” before a word that no list has.
  - {match: '^[oe](?:ngu(?!-)|yiso|yi-)[\w-]{5,}$', tags: who_is titled}
  - {match: '^[oe](?:ngu|yi)[\w-]{5,}$', tags: who_is}
  # Where people come from: aseGoli, baseThekwini.
  - {match: '^[bz]?ase[\w-]{3,}$', tags: of origin}
  # A possessive of some other noun: wedatha, yephrojekthi, wasemayini.
  - {match: '^(?:[wylszb]|lw|kw)(?:[eo]|ase)[\w-]{3,}$', tags: of}
