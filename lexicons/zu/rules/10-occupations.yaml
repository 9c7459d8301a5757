# A gender stated beside a job title. `man_or_woman` leaves out intokazi and insizwa, with which the press
# introduces a particular person.
macros:
  # Words that belong to the title: umphathi wesitolo omkhulu. A verb that could take the marker as its object is not one.
  detail:
    - '@possessive|@of&!<gender>&!@human&!@body|@animal|@function&!@perfect'
    - '@possessive&@body|@occupation'
    - '@ours|@own'
    - '@modifier&@adjective|@quality|@having|@stative|@copula&!<gender>&!@counted'
    - '@cap&@unknown'
    - '@unknown&@maybe_relative|@thing&!@maybe_past'
  details: '<detail>{0,4}?'
  worker: '<job>&!@client'
  both_marked:
    - '@female&@marker|@person ... @male&@marker|@person'
    - '@male&@marker|@person ... @female&@marker|@person'
  both_genders:
    - '@female&@marker|@person ,? @and|@or? @and&<job>? @male&@and'
    - '@male&@marker|@person ,? @and|@or? @and&<job>? @female&@and'
    - '<gender> @or <gender>'
    - '@plural&<job> @ours|@own? <gender> @and? @and&@plural&<job> @ours|@own? <gender>'

rules:
  - id: marked-occupation
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    reason: '“{span}” states the gender of someone at work, where the job title alone would do.'
    match:
      # udokotela wesifazane, intatheli eyindoda
      - '(head: <worker>) <details> (marker: (concord: @marker&@modifier&!@plain | @person&@adult&@copula&@relative&!@past))'
      # udokotela owesifazane, usomabhizinisi indoda
      - '(head: <job>&!@client&@singular) <details> (marker: (second: @man_or_woman&@plain&@singular)) (?! @marker|@genuine|@relative&!@main)'
      - '(head: <job>&!@client&@plural) <details> (marker: @sexword&@plain&@plural)'
      # ijaji, indoda, lenze…
      - '(head: <job>&!@client&@singular) <details> (marker: , (second: @man_or_woman&@plain&@singular) , | , @man_or_woman&@plain&@singular $)'
      - '(head: <worker>) <details> (marker: @anyone&@copula|@plain @marker)'
      # indoda engumshayeli, umuntu wesifazane oyiphoyisa
      - '(phrase: (@man_or_woman&!@short | @anyone @marker) (job: <job>&!@client&@copula&@relative&!@past))'
      - '<opening> (span: (phrase: @man_or_woman&@plain (job: <job>&!@client&@plain&!@main|@positive)) (?= @possessive|@of|@modifier|@main|@maybe_main))'
      - '^ (phrase: @man_or_woman&@plain (job: <job>&!@client&@plain)) (?= _{0,2}? @main|@maybe_main&!@infinitive)'
      - '^ (phrase: @man_or_woman&@plain , (job: <job>&!@client&@plain)) <details> (comma: ,)'
      # umama udokotela
      - '(phrase: @parent&@plain&!@cap (job: <job>&!@client&@plain&!@also_work&!@cap&!@negative)) (?! @own|@ours)'
      # A word that no list has, where only a job title fits.
      - '^ (head: @unknown&@singular|@plural&@plain&!@abstract) <details> (marker: (concord: @person&@adult&@copula&@relative&!@past))'
      - '^ (head: @unknown&@singular&@plain&!@abstract) <details> (marker: (second: @sexword&@plain&@singular))'
      - '^ (phrase: @man_or_woman&@plain (job: @unknown&@copula&@relative&@class1&!@cap))'
    agree: [head, concord]
    unless:
      - '<both_genders>'
      - '@plural&@sport <details> <gender>'
      - '@also_work&@singular @marker'
      - '@human|@body|@animal&@possessive @marker&!@agrees1'
      - '<gender>&!@marker @demonstrative&!@main'
    unless_anywhere: ['@equity', '@first&!@possessive <gender>', '<gender> @first', '%']
    doubt:
      # A patient may well ask for a woman doctor.
      - '@requests _? <job> <gender>'
      - '@number|@counted|@most _? <job> <gender>'
      - '<job> <gender> @counted|@number|@alone'
    fix:
      - {template: C, replace: {marker: ''}, agree: [second, head], unless_anywhere: '<both_marked>'}
      - {template: C, replace: {phrase: '{job:bare}', comma: ''}, unless_anywhere: '<both_marked>'}
      - template: C
        replace: {phrase: '{job:bare}'}
        unless: ['@oblique&@person|@anyone&!@marker', '<gender> ,', '@modifier&@agrees9 @person']
        unless_anywhere: '<both_marked>'
    examples:
      - {text: Indoda engumshayeli ifikile., rewrite: Umshayeli ufikile.}
      - {text: Intatheli owesifazane wafika., rewrite: Intatheli yafika.}
      - {text: Umama udokotela usiza iziguli., rewrite: Udokotela usiza iziguli.}
      - {text: Sibonge umbazi wesifazane., rewrite: Sibonge umbazi.}
      - {text: 'Iphoyisa, owesifazane, lavala umgwaqo.', rewrite: Iphoyisa lavala umgwaqo.}
      - {text: Owesifazane oyiphoyisa uvala umgwaqo., rewrite: Iphoyisa livala umgwaqo.}
      - {text: Indoda engumthungi yathenga umshini wayo., rewrite: Umthungi wathenga umshini wakhe.}
      - {text: Isiguli sicela udokotela wesifazane., level: review}
    counterexamples:
      - Umshayeli ufikile.
      - Udokotela wabesifazane ufikile.
      - Udokotela usiza owesifazane.
      - Waba ngumshayeli wendiza wokuqala wesifazane.
      - Othisha besilisa nabesifazane bafikile.
      - Umqeqeshi weqembu lesifazane ujabulile.
      - Umama ungudokotela.

  - id: marked-person
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    level: review
    reason: '“{span}” states a gender that the sentence may not need.'
    match:
      - '(head: @client&@singular) <details> (marker: <mark>)'
      - '(head: <job>&!@client&@singular) <details> , @man_or_woman&@plain&@singular @modifier'
      - '^ @man_or_woman&@short (job: <job>&!@client&@relative)'
      - '@demonstrative @man_or_woman (job: <job>&!@client&@copula&@relative)'
    unless: '<both_genders>'
    unless_anywhere: ['@equity', '@first']
    fix:
      - {template: C, replace: {marker: ''}, agree: 'no', unless_anywhere: '<both_marked>'}
    examples:
      - Ikhasimende lesifazane lithenga isinkwa.
      - 'Umbazi, indoda ekhuthele, wakha itafula.'
    counterexamples: [Abafundi besifazane bathole imifundaze.]
