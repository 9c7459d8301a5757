# Titles, child words for adults, insults, sayings and word order.
macros:
  child: '@child&@plain'
  children_meant: '@school|@minor|~umfundi|~funda|~dlala'

rules:
  - id: gendered-title
    name: Gendered Job Title
    category: Gendered Wording
    kind: wording
    reason: '“{span}” builds a gender into the name of a job.'
    match: '(title: @title @in_phrase?)'
    unless: '@title @in_phrase? ,? @cap | @demonstrative|@singles_out @title | @title @singles_out | @belittling'
    replaces: [Unnecessary Gender Marking]
    fix:
      - template: B
        replace: {title: '{title:neutral}'}
        unless: &inflected '@title&@oblique|@short @in_phrase'
        unless_anywhere: &in_doubt '<language_in_doubt>'
    examples:
      - {text: Indoda yeposi ifikile., rewrite: Isisebenzi seposi sifikile.}
      - Ngikhuluma nendoda yeposi.
      - Indoda yeposi ifikile kumbe ihambile.
      - {text: Sifuna umlingisikazi., rewrite: Sifuna umlingisi.}
    counterexamples: [Umhlengikazi ufikile., Umlingisikazi uThandi ufikile.]

  - id: particular-title
    name: Gendered Job Title
    category: Gendered Wording
    kind: wording
    level: note
    reason: '“{span}” is one person’s gendered title; the audit counts these.'
    match: ['(span: @title @in_phrase?) ,? @cap', '@demonstrative (span: @title)']
    examples: [Umlingisikazi uThandi ufikile., Lo mlingisikazi ufikile.]
    counterexamples: [Umlingisi uThandi ufikile.]

  - id: diminutive
    name: Diminutive
    category: Gendered Wording
    kind: wording
    reason: '“{span}” uses a word for a child to speak of an adult.'
    match:
      - '(title: @belittling @in_phrase)'
      - '(child: @child&@plain&@female @grown&@modifier)'
      - '(child: <child>) ( @possessive&@workplace&@locative&!@agrees6|@plain | asehhovisi|asemahhovisi|asefemini )'
      - '(child: <child>) ~sebenza&@relative|@present @workplace&@locative'
      - '(child: <child>) <job>&!@client&@copula&@relative&!@sport&!@agent&!~umelusi&!~umalusi'
    unless_anywhere: '<children_meant>'
    doubt: '@grown @than|@exceeds'
    replaces: [Gender Claim]
    fix:
      - {template: B, replace: {title: '{title:neutral}'}, unless: *inflected, unless_anywhere: *in_doubt}
      - {template: B, replace: {child: '{women}'}, when: '@female&@plural', tense: present, unless_anywhere: *in_doubt}
      - {template: B, replace: {child: '{woman}'}, when: '@female&!@plural', tense: present, unless_anywhere: *in_doubt}
      - {template: B, replace: {child: '{men}'}, when: '@male&@plural', tense: present}
      - {template: B, replace: {child: '{man}'}, when: '@male&@singular', tense: present}
    examples:
      - {text: Umfana wasengadini ufikile., rewrite: Umsebenzi wasengadini ufikile.}
      - {text: Amantombazane amadala asebenza ehhovisi., rewrite: Abesifazane basebenza ehhovisi.}
      - {text: Abafana abasebenza ehhovisi bafikile., rewrite: Amadoda asebenza ehhovisi afikile.}
      - Amantombazane asehhovisi afikile.
      - Intombazane engudokotela ifikile.
      - Ngikhuluma nomfana wasengadini kumbe nawe.
      - {text: Amantombazane amadala kunabafana., level: review}
    counterexamples: [Amantombazane amadala asiza izingane esikoleni., Amantombazane ayadlala.]

  - id: possible-diminutive
    name: Diminutive
    category: Gendered Wording
    kind: wording
    level: review
    reason: '“{span}” is a word for a child, and the sentence may be about an adult at work.'
    match:
      - '(span: @child&@plain|@and|@short) @ours|@adjective? @workplace|@desk&@locative|@possessive'
      - '(span: <child>) @adjective? @relative|@maybe_relative _{0,2}? @workplace|@desk'
      - '~qasha|~xosha&!@passive (span: <child>) _{0,3}? @workplace|@desk|<job>|~sebenza'
    unless_anywhere: '<children_meant>|@on_gender|@kin|@home'
    examples: [Intombazane yasebhange izokusiza., Siqashe intombazane ezosebenza kuleli hhovisi.]
    counterexamples: [Intombazane encane idlala ebhange., Umfana wami ufikile.]

  - id: gendered-insult
    name: Gendered Wording
    category: Gendered Wording
    kind: claim
    reason: '“{span}” is an insult kept for one gender.'
    match: '@slur'
    deniable: true
    unless_anywhere: '@on_gender|@names_word|@on_words'
    doubt_anywhere: '@speech|~biza|~thuka'
    examples: [Lowo ngumjendevu., {text: Bambiza ngenyumba., level: review}]
    counterexamples: [Igama elithi inyumba liyalimaza.]

  - id: proverb
    name: Proverb
    category: Gendered Wording
    kind: proverb
    reason: 'This saying means that {meaning}.'
    match: []
    deniable: true
    doubt_anywhere: '@speech|@belief _? @that ... <gender> | @belief&@noun | \?'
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
