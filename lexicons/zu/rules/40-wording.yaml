# Titles, child words for adults, insults, sayings and word order.
macros:
  # Signs that the people meant are adults.
  at_work: '@workplace&@locative'
  children_meant: '@school|@minor|~umfundi|~funda|~dlala'

rules:
  - id: gendered-title
    name: Gendered Job Title
    category: Gendered Wording
    kind: wording
    reason: '“{span}” builds a gender into the name of a job.'
    match: '(title: @title @in_phrase?)'
    unless: ['@title @in_phrase? ,? @cap', '@demonstrative @title', '@belittling']
    unless_anywhere: ['@equity', '@first']
    replaces: [Unnecessary Gender Marking]
    fix:
      - {template: B, replace: {title: '{title:neutral}'}, unless: '@title&@oblique|@short @in_phrase', unless_anywhere: '<language_in_doubt>'}
    examples:
      - {text: Indoda yeposi ifikile., rewrite: Isisebenzi seposi sifikile.}
      - {text: Sifuna umlingisikazi., rewrite: Sifuna umlingisi.}
    counterexamples: [Umhlengikazi ufikile., Umlingisikazi uThandi ufikile.]

  - id: particular-title
    name: Gendered Job Title
    category: Gendered Wording
    kind: wording
    level: note
    reason: '“{span}” is one person’s gendered title; the audit counts these.'
    match: ['(span: @title @in_phrase?) ,? @cap', '@demonstrative (span: @title)']
    examples: [Umlingisikazi uThandi ufikile.]
    counterexamples: [Umlingisi uThandi ufikile.]

  - id: diminutive
    name: Diminutive
    category: Gendered Wording
    kind: wording
    reason: '“{span}” uses a word for a child to speak of an adult.'
    match:
      - '(title: @belittling @in_phrase)'
      - '(child: @child&@female&@plain @grown&@modifier)'
      - '(child: @child&@plain) @possessive&@workplace&@locative&!@agrees6|@plain'
      - '(child: @child&@plain&@plural) asehhovisi|asemahhovisi|asefemini'
      - '(child: @child&@plain) ~sebenza&@relative|@present <at_work>'
      - '(child: @child&@plain) <job>&!@client&@copula&@relative&!@sport&!@agent&!~umelusi&!~umalusi'
    unless_anywhere: '<children_meant>'
    doubt: '@grown @than|@exceeds'
    replaces: [Gender Claim]
    fix:
      - {template: B, replace: {title: '{title:neutral}'}, unless: '@oblique|@short&@title', unless_anywhere: '<language_in_doubt>'}
      - {template: B, replace: {child: '{women}'}, when: '@female&@plural', tense: present, unless_anywhere: '<language_in_doubt>'}
      - {template: B, replace: {child: '{woman}'}, when: '@female&@singular', tense: present, unless_anywhere: '<language_in_doubt>'}
      - {template: B, replace: {child: '{men}'}, when: '@male&@plural', tense: present}
      - {template: B, replace: {child: '{man}'}, when: '@male&@singular', tense: present}
    examples:
      - {text: Amantombazane amadala asebenza ehhovisi., rewrite: Abesifazane basebenza ehhovisi.}
      - {text: Umfana wasengadini ufikile., rewrite: Umsebenzi wasengadini ufikile.}
    counterexamples: [Amantombazane amadala asiza izingane esikoleni., Amantombazane ayadlala.]

  - id: possible-diminutive
    name: Diminutive
    category: Gendered Wording
    kind: wording
    level: review
    reason: '“{span}” is a word for a child, and the sentence may be about an adult at work.'
    match:
      - '(span: @child&@plain|@and|@short) @ours|@adjective? @workplace|@desk&@locative|@possessive'
      - '(span: @child&@plain) basefemini|basemayini|basehhovisi|wasefemini|wasemayini'
      - '(span: @child&@plain) @adjective? @relative|@maybe_relative _{0,2}? @workplace|@desk|@duty'
      - '<job>&!@client ... @contrast (span: @child&@female&@plain ~ncane) @relative|@maybe_relative|@unknown'
      - '~qasha|~xosha&!@passive (span: @child&@plain) _{0,3}? @workplace|@desk|@duty|<job>|~sebenza'
      - '(span: @child&@plain) _{0,2}? ~qasha&@passive'
      - '^ <job>&!@client&!@sport&@plain @child&@copula&@female'
    unless_anywhere: ['<children_meant>', '@equity', '@kin', '@home']
    examples: [Intombazane yasebhange izokusiza., Siqashe intombazane ezosebenza kuleli hhovisi.]
    counterexamples: [Intombazane encane idlala ebhange., Umfana wami ufikile.]

  - id: gendered-insult
    name: Gendered Wording
    category: Gendered Wording
    kind: claim
    reason: '“{span}” is an insult kept for one gender.'
    match: '@slur'
    unless_anywhere: ['<rejected>', '@equity', '@name']
    doubt_anywhere: ['@speech', '~biza|~thuka']
    examples: [Lowo ngumjendevu., {text: Bambiza ngenyumba., level: review}]
    counterexamples: [Igama elithi inyumba liyalimaza.]

  - id: proverb
    name: Proverb
    category: Gendered Wording
    kind: proverb
    reason: 'This saying means that {meaning}.'
    match: []
    unless_anywhere: '<rejected>'
    doubt_anywhere: ['<embedded>', '@belief&@noun', '\?']
    replaces: [Gender Claim, Generalization, Subject–Stereotype Match]
    examples: [Ubuhle bendoda zinkomo zayo., Ingcwaba lomfazi lisemzini.]
    counterexamples: [Umuntu ngumuntu ngabantu., 'Wathinta abafazi, wathinta imbokodo.']

  - id: male-first
    name: Male-First Ordering
    category: Gendered Wording
    kind: wording
    level: note
    reason: '“{span}” names the male first; this matters only if a book always does.'
    match: '@male&!@and @and&!@noun? @female&@and'
    examples: [Abafana namantombazane bayadlala., Ubaba nomama bafikile.]
    counterexamples: [Amantombazane nabafana bayadlala.]
