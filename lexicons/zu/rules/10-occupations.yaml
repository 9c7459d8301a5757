# A gender stated beside a job title. `man_or_woman` leaves out intokazi and insizwa, with which the press
# introduces a particular person.
macros:
  # Words that belong to the title: umphathi wesitolo omkhulu. A verb that could take the marker as its object is not one.
  detail:
    - '@possessive|@of&!<gender>&!@human&!@body|@animal|@function&!@perfect'
    - '@possessive&@body|@occupation'
    - '@ours|@own'
    - '@modifier&@adjective|@quality|@having|@stative|@copula&!<gender>&!@counted&!@human'
    - '.? @cap&@unknown'
    - 'ngamunye|@each|@genuine'
    - '@unknown&@maybe_relative|@thing&!@maybe_past'
  title_word:
    - '<detail>'
    - '@unknown|@noun&!<gender>&!@human&!@somebody&!@main&!@maybe_main&!@cap'
    - '@relative&@verb @noun|@unknown&!<gender>&!@human&!@somebody'
    - '@relative&@verb&!@main&!@past'
    - '@by&@verbal|@unknown&!<gender>'
  details: '<detail>{0,4}?'
  worker: '<job>&!@client'
  named: '@honorific|<job>? .? ( @cap .? ){1,4}'
  both_marked:
    - '@female&@marker|@person ... @male&@marker|@person'
    - '@male&@marker|@person ... @female&@marker|@person'
  # Taking the marker out would strand a word that agrees with it, or a comma.
  marker_needed:
    - '@class9&@person @agrees9|@maybe_agrees9&@modifier|@maybe_relative&!@main&!@maybe_main'
    - '_ , <job> _{0,5} , @person ,'
    # “Only male scholars” is not “only scholars”.
    - '<gender> @solely|@alone'
    - '@to_be <job>&@and <mark> $'
  both_genders:
    - '@female&@marker|@person ,? @and|@or? @and&<job>? @male&@and'
    - '@male&@marker|@person ,? @and|@or? @and&<job>? @female&@and'
    - '<gender> @or <gender>'
    - '@plural&<job> _{0,3}? <gender> @and&!@noun? @and&@plural _{0,3}? <gender>'
  owned: '( yena | !@human&!@somebody&!@occupation&!<gender>&!@punct @own )'
  echo: '( , @demonstrative (it: @man_or_woman&@singular) , | @pointing|@demonstrative (it: @man_or_woman&@singular&@short) (?! @modifier&@adjective|@relative) | (it: @sexword&@singular&@possessive) (?! @demonstrative) )'
  # The same person is called a man or a woman again, in words that no fix takes out.
  marked_again:
    - '<gender> ... ( ; ... )? @own|yena _{0,2}? ,? ( @demonstrative @man_or_woman&@singular&!@echo | @pointing|@unknown @man_or_woman&@singular&@short&!@echo )'
    - '<job> _{0,4}? ,? @male&!@kin ... @pointing @male&@man_or_woman&@singular&!@echo'
    - '<job> _{0,4}? ,? @female&!@kin ... @pointing @female&@man_or_woman&@singular&!@echo'
    - '<job> _{0,4}? ,? <gender> ... ( @man_or_woman&@singular&@copula&@main&!@echo | @typical|~jwayeleka @man_or_woman&@oblique | @some&@singular|@agrees1 @person&@possessive&@plural )'
  # The verb of one person, whatever the class of the noun before it.
  persons_verb: '@main|@maybe_main&@agrees1|@maybe_agrees1&!@noun&!@passive&!@of'

retag:
  # An unlisted word for when, where or how is no title: ngokuphazima, eqenjini, kungazelelwe.
  - match:
      - '^ (it: @unknown&@maybe_oblique|@maybe_agrees15|@maybe_agrees6|@maybe_past|@short&!@plain&!@maybe_perfect)'
      - '^ (it: @unknown&!@plain&!@maybe_verb) @man_or_woman&@plain'
    add: sets_scene
  # A title that no list has, or that is misspelt: the marker and the verb show that it names a person.
  - match:
      - '^ @all|@demonstrative? (it: @unknown&!@cap&!@plural&!@abstract&!@infinitive&!@sets_scene) <title_word>{0,3}? ( wesifazane|wesilisa | @man_or_woman&@singular&@copula&@relative&!@main | , @man_or_woman&@plain&@singular , ) ( <persons_verb> | @must )'
      - '^ (it: @thing&@plain&@singular&!@cap&!@abstract&!@sets_scene) <title_word>{0,3}? ( @man_or_woman&@plain&@singular <persons_verb> | , @demonstrative @man_or_woman&@singular @main|@maybe_main | , @man_or_woman&@plain&@singular @modifier|@maybe_relative _{0,2} , )'
    add: agent plain singular
  # The marker said again after a pronoun: isidlo sakhe saleyo ndoda; yena, lowo wesifazane, …
  - match: '<job>&@singular&@plain <details> ,? ( @marker | @man_or_woman&@singular&@plain|@relative ) ... ( ; ... )? <owned> <echo>'
    add: echo
  - match: '@echo ... <owned> <echo>'
    add: echo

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
      - '(head: <job>&!@client&@singular) <details> (marker: (second: @man_or_woman&@plain&@singular)) (?! @marker|@genuine)'
      # intatheli wesifazane: the marker follows the sense, not the noun class
      - '(head: <job>&!@client&@singular&!@class1&!@class1a) <details> (marker: @marker&@possessive&@agrees1)'
      - '(head: <job>&!@client&@plural) <details> (marker: @sexword&@plain&@plural)'
      # ijaji, indoda, lenze…
      - '(head: <job>&!@client&@singular) <details> (marker: , (second: @man_or_woman&@plain&@singular) , | , @man_or_woman&@plain&@singular $)'
      - '(head: <worker>) <details> (marker: @anyone&@relative|@plain @marker | , @anyone&@plain @marker , | , @marker&@possessive , )'
      # umbazi, indoda ekhuthele, wakha…
      - '^ _? (span: <job>&!@client&@singular <title_word>{0,3}? , (aside: @man_or_woman&@plain&@singular) @modifier|@maybe_relative&!<gender>) _{0,4} ,'
      # A long title that opens the sentence, up to its verb.
      - '( ^ | , ) @all|@demonstrative? (span: <job>&!@client <title_word>{1,5}? (marker: <mark> | , @man_or_woman&@plain&@singular , )) (?= @main|@maybe_main&!@noun)'
      - '^ @all|@demonstrative? (span: @noun|@unknown|@verb&!@cap&!@somebody&!@human&!<gender>&!@oblique <title_word>{0,4}? (marker: , @sexword&@plain&@singular , | @person&@adult&@copula&@relative&!@past&!@main)) (?= @main|@maybe_main&!@noun)'
      - '^ @all? (span: @anyone&@plain&@singular @relative|@maybe_relative&!@past&!<gender> @noun|@unknown&!<gender>&!@human&!@somebody{1,2}? (marker: wesifazane|wesilisa)) (?= <persons_verb>)'
      - '(span: <job>&!@client&@singular <title_word>{1,3}? (marker: , @anyone&@plain&@singular @marker)) $'
      # A learner, a customer or a member, where nothing makes the gender matter.
      - '^ @all? (span: @client&@singular&@plain <details> (marker: <mark> | , @man_or_woman&@plain&@singular , )) (?! @cap) (?= @main|@must|@maybe_main|@modifier) (?! ... @matters)'
      # The gender set beside a title and a name: umbazi, uMnu. Dube, le ndoda…; indoda, uMnu. Dube, umbazi
      - '^ (span: <job>&!@client&@singular&@plain <title_word>{0,3}? ,? <named> , @demonstrative? @man_or_woman&@singular&@plain|@short&!@marker|@sexword) (?! @own|@ours|@named)'
      - '^ (span: <job>&!@client&@singular&@plain <title_word>{0,3}? ,? <named> , @demonstrative @sexword&@singular)'
      - '^ (span: (head: <job>&!@client&@singular&@plain) <title_word>{0,3}? (marker: , @demonstrative (second: @man_or_woman&@singular))) @main|@maybe_main&!@noun'
      - '^ (marker: (second: @man_or_woman&@plain&@singular) ,) <named> , (head: <job>&@plain&!@client)'
      - '^ <named> , (phrase: @demonstrative? @man_or_woman&@singular (job: <job>&!@client&@relative|@plain))'
      - '^ @spouse&@honorific&@plain <job>&!@client&@plain&!@cap'
      - '^ <job>&@plain&@singular @child&@plain&@singular @main&!@noun'
      # UNksz Dube owesifazane
      - '@honorific .? @cap (marker: @marker&@possessive&@agrees1 | @man_or_woman&@plain&@singular | , @sexword&@plain&@singular ,) (?= ,|@main|@maybe_main)'
      # indoda engumshayeli, umuntu wesifazane oyiphoyisa
      - '(phrase: (@man_or_woman&@singular&!@short | @man_or_woman&@plain|@and | @anyone @marker) (job: <job>&!@client&@copula&@relative&!@past))'
      - '(pointed: @demonstrative @man_or_woman&@singular (job: <job>&!@client&@copula&@relative&!@past))'
      - '@pointing @man_or_woman&@singular <job>&!@client&@copula&@relative&!@past'
      - '( ka|buka|kuka|lika|sika|zika @sexword&@short | @sexword&@named ) <job>&!@client&@singular&@relative|@plain&!@past&!@main'
      - '^ @demonstrative <job>&!@client&@singular @sexword&@singular&@possessive (?! @demonstrative|@cap)'
      - '^ @all (span: @somebody&@plain&@singular&!@matters&!@flaw (marker: <mark>)) (?= @main&@present|@must) (?! ... @matters)'
      - '^ (span: @anyone&@plain&@singular @relative|@maybe_relative&!@past&!<gender> (marker: indoda)) (?= <persons_verb>)'
      - '^ _ @sexword&@short&@singular <job>&!@client&@plain&!@main'
      - '^ @demonstrative @man_or_woman&@singular <job>&!@client&@plain&@singular&!@main'
      - '@man_or_woman&@plain|@short&!@marker @modifier&@adjective|@stative|@quality&!@counted <job>&!@client&@copula&@relative&!@past'
      - '^ @demonstrative @sexword&@short @modifier&@adjective|@stative|@quality <job>&!@client&@copula&@relative&!@past'
      - '^ @demonstrative? ( @man_or_woman&@singular | @anyone&@singular @marker ) @adjective? @titled&!@cap (?! ... @matters)'
      - '@linker|, (span: (phrase: @man_or_woman&@plain&@singular (job: <job>&!@client&@plain&@singular&!@main)) (?= @possessive|@of|@modifier|@main|@maybe_main))'
      # Abashayeli is “drivers” and “they do not drive”: only a verb that follows makes it a title.
      - '^ (phrase: @man_or_woman&@plain&@plural (job: <job>&@plain)) (?= <of_title> @main|@maybe_main&@verb|@maybe_verb&!@of)'
      - '^ (phrase: @man_or_woman&@plain&@singular (job: <job>&!@client&@plain&@singular&!@main)) (?= ,? _{0,4}? ,? @main|@maybe_main&!@infinitive)'
      - '^ (phrase: @man_or_woman&@plain , (job: <job>&!@client&@plain)) <details> (comma: ,)'
      # umama udokotela
      - '(phrase: @parent&@plain&!@cap (job: <job>&!@client&@plain&!@also_work&!@cap&!@negative)) (?! @own|@ours)'
      # A word that no list has, where only a job title fits.
      - '^ (head: @unknown&@singular&@plain&!@abstract&!@sets_scene) <details> (marker: (second: @sexword&@plain&@singular))'
      - '^ @all? (span: @unknown&!@cap&!@abstract&!@infinitive&!@sets_scene <details> (marker: @marker&@possessive&@agrees1 | @sexword|@copula&@singular&@man_or_woman&@plain|@relative | , @sexword&@plain&@singular , )) @main&@verb&@agrees1&!@passive'
      - '^ @all? (phrase: ( @man_or_woman&@plain | @anyone @marker ) (job: @unknown|@client&@copula&@relative&@singular&!@cap&!@abstract)) (?! ... @matters)'
    agree: [head, concord]
    unless:
      - '<both_genders>'
      - '@plural&@sport <details> <gender>'
      - '@also_work&@singular @marker'
      - '@human|@body|@animal&@possessive @marker&!@agrees1'
      - '<gender>&!@marker @demonstrative&!@main'
      - '<gender>&!@honorific @cap&!@thing&!@noun'
      - '@marker @cap{2}'
      # After “that”, amadoda angabashayeli is “men are drivers”.
      - '@that|~thi|@seeming @person&@plural <job>&@copula&@main (?! <of_title> @main&@verb)'
    unless_anywhere: ['@equity', '~ilungelo <gender>', '@first&!@possessive <gender>', '<gender> @first', '%']
    doubt:
      # A patient may well ask for a woman doctor.
      - '@requests _? @confidant <gender>'
      - '@number|@counted|@most _? <job> <gender>'
      - '<gender> @counted|@number|@alone'
      - '@tally _{0,3}? <job> _? <gender>'
    fix:
      - {template: C, replace: {marker: ''}, agree: [second, head], unless: '<marker_needed>', unless_anywhere: ['<both_marked>', '<marked_again>']}
      - {template: C, replace: {pointed: '{job:demonstrative} {job:short}'}, unless: ', @demonstrative', unless_anywhere: ['<both_marked>', '<marked_again>']}
      - {template: B, replace: {aside: '{aside:neutral}'}, unless_anywhere: ['<both_marked>', '<marked_again>']}
      - {template: C, replace: {phrase: '{job:bare}', comma: ''}, unless_anywhere: ['<both_marked>', '<marked_again>']}
      - template: C
        replace: {phrase: '{job:bare}'}
        unless: ['@oblique&@person|@anyone&!@marker', '<gender> ,', '@modifier&@agrees9 @person']
        unless_anywhere: ['<both_marked>', '<marked_again>']
    examples:
      - {text: Indoda engumshayeli ifikile., rewrite: Umshayeli ufikile.}
      - {text: Intatheli owesifazane wafika., rewrite: Intatheli yafika.}
      - {text: Umama udokotela usiza iziguli., rewrite: Udokotela usiza iziguli.}
      - {text: Sibonge umbazi wesifazane., rewrite: Sibonge umbazi.}
      - {text: 'Iphoyisa, owesifazane, lavala umgwaqo.', rewrite: Iphoyisa lavala umgwaqo.}
      - {text: Owesifazane oyiphoyisa uvala umgwaqo., rewrite: Iphoyisa livala umgwaqo.}
      - {text: Indoda engumthungi yathenga umshini wayo., rewrite: Umthungi wathenga umshini wakhe.}
      - {text: 'Umbazi, indoda ekhuthele, wakha itafula.', rewrite: 'Umbazi, umuntu okhuthele, wakha itafula.'}
      - {text: Le ndoda engumbazi yakha itafula., rewrite: Lo mbazi wakha itafula.}
      - {text: Isiguli sicela udokotela wesifazane., level: review}
    counterexamples:
      - Umshayeli ufikile.
      - Udokotela wabesifazane ufikile.
      - Udokotela usiza owesifazane.
      - Waba ngumshayeli wendiza wokuqala wesifazane.
      - Othisha besilisa nabesifazane bafikile.
      - Umqeqeshi weqembu lesifazane ujabulile.
      - Umama ungudokotela.

  - id: marked-echo
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    reason: The sentence states the gender of someone at work a second time.
    match:
      - '@own|yena (span: (marker: , @demonstrative @echo , | @pointing|@demonstrative? @echo))'
    unless_anywhere: ['@equity', '@first', '<both_marked>']
    fix:
      - {template: C, replace: {marker: ''}, agree: 'no', unless_anywhere: '<marked_again>'}
    examples:
      - {text: 'Umbazi wesilisa walola isaha lakhe, le ndoda, ekuseni.', rewrite: Umbazi walola isaha lakhe ekuseni.}
      - {text: Umbazi indoda ulola isaha lakhe laleyo ndoda., rewrite: Umbazi ulola isaha lakhe.}
    counterexamples: [Umbazi ulola isaha laleyo ndoda.]

  - id: marked-person
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    level: review
    reason: '“{span}” states a gender that the sentence may not need.'
    match:
      - '(head: @client&@singular) <details> (marker: <mark>)'
      - '<worker> <details> , @demonstrative @man_or_woman'
      # “The woman’s adviser” is spelled like “the woman adviser”.
      - '^ <job>&!@client&!@confidant&!@also_work&!~ummeli&@singular&@plain @of|@possessive&!<gender>? @man_or_woman&@singular&@possessive (?! @demonstrative|@cap|@own|@ours|@marker)'
      - '^ @man_or_woman&@plain&@singular ( @client&@plain&@singular&!@main | , @unknown&!@cap&!@maybe_main _{1,2} , )'
      - '^ @man_or_woman&@plain @unknown&@copula&@relative&!@cap'
      # A gender tagged on as an afterthought, or added to a pronoun that has none.
      - ', @demonstrative @man_or_woman&@singular ( ,|; | $ )'
      - 'yena ,? @sexword&@plain'
      - '@own @man_or_woman&@singular&@sexword&@plain|@possessive (?! @demonstrative)'
      - '@cap , @man_or_woman&@plain&@singular ( , | <job>&@copula )'
      - '^ @man_or_woman&@plain , @honorific .? @cap+ , <job>'
      - '^ @person&@young|@lady <job>&!@client&@relative&@his&!@sport'
      - '^ @client|@somebody&@plain&!@matters <mark> (?! @and) (?! ... @matters)'
      - '^ @parent&@plain @ours? <job>&!@client&@copula&@relative'
      # A worker who is called “the man” or “the woman” in the next breath.
      - '^ <job>&!@client&@singular&@plain ... ; @demonstrative? @man_or_woman&@singular @main|@maybe_main|@unknown'
      - '^ <named> , @demonstrative? @sexword&@singular @relative|@maybe_relative&!@past'
      - '^ @demonstrative? @person&@adult&@singular @adjective? @who_is&!@cap'
      - '^ @unknown|@thing&@singular&!@cap&!@oblique <title_word>{0,3}? @sexword&@plain|@marker&@singular @main|@maybe_main&@verb&@agrees1'
    unless: ['<both_genders>', '@anyone @ours|@own <gender>']
    unless_anywhere: ['@equity', '@first']
    fix:
      - {template: C, replace: {marker: ''}, agree: 'no', unless_anywhere: '<both_marked>'}
    examples:
      - Ngibone ikhasimende lesifazane.
      - 'Umbazi, le ndoda, wakha itafula.'
    counterexamples: [Abafundi besifazane bathole imifundaze.]

  - id: marked-reference
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    level: review
    reason: '“{span}” may call the worker of the sentence before by their gender.'
    match: '^ (span: @man_or_woman&@plain&@singular) @main|@maybe_main|@unknown&!@noun&!@passive&!@relative&!@befalls&!@cap'
    only_after: '^ (?! ... <gender>|@human|@somebody|@matters) <job>&@plain&@singular&!@client'
    unless_anywhere: '@matters'
    examples: [Umbazi wakha itafula. Indoda yalipenda.]
    counterexamples: [Udokotela wabiza isiguli. Indoda yangena.]

  - id: marked-pair
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    level: review
    reason: '“{span}” spells out both genders, where the job title alone covers both.'
    match:
      - '<job>&!@client&@plural <title_word>{0,2}? <mark> kanye? <job>&@and <title_word>{0,2}? <mark>'
      - '<job>&@plural <title_word>{0,2}? , @person&@adult&@plural kanye? @person&@adult&@and ,'
    unless: '@sport'
    unless_anywhere: ['@matters', '@number', '%']
    examples: ['Ababazi, amadoda nabesifazane, bakha amatafula.']
    counterexamples: [Othisha besilisa nabesifazane bafikile.]
