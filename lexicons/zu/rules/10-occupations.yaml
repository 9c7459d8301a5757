# A gender stated beside a job title. The engine knows when a gender is the point. `man_or_woman` leaves out intokazi
# and insizwa, with which the press introduces a particular person.
macros:
  worker: '<job>&!@client'
  one_worker: '<job>&!@client&@singular'
  who_works: '<job>&!@client&@copula&@relative&!@past'
  adult: '@man_or_woman&@plain&@singular'
  mark: '( @marker | @sexword&@plain | @person&@adult&@copula&@relative )'
  verb: '@main|@maybe_main&!@noun'
  no_verb: '!@main|@maybe_main|;'
  persons_verb: '@main|@maybe_main&@agrees1|@maybe_agrees1&!@noun&!@passive&!@of'
  unlisted: '@unknown&!@cap&!@abstract&!@infinitive&!@maybe_past|@maybe_oblique|@maybe_agrees15|@maybe_agrees6'
  who_is: '@adult&@copula&@relative&!@past'
  named: '@honorific|<job>? .? ( @cap .? ){1,4}'
  # Words that belong to the title: umphathi wesitolo omkhulu. A verb that could govern the marker is not one.
  detail:
    - '@possessive|@of&!<gender>&!@human&!@body|@animal|@function&!@perfect&!@maybe_negative'
    - '@possessive&@body|@occupation | @ours|@own|@each|@genuine|ngamunye | .? @cap&@unknown'
    - '@modifier&@adjective|@quality|@having|@stative|@copula&!<gender>&!@counted&!@human'
    - '@unknown&@maybe_relative|@thing&!@maybe_past&!@maybe_negative'
  details: '<detail>{0,4}?'
  title_word: '<detail> | @unknown|@noun|@relative&!<gender>&!@human&!@somebody&!@main&!@maybe_main&!@cap&!@past'
  both_genders: '<gender> ,? @and|@or&!@noun? @and&<job>? <gender>&@and | <gender> @or <gender>'
  # Another gender is set against this one, or the same person's gender is said again in words that no fix takes out.
  marked_again:
    - '@female&@marker|@person ... @male&@marker|@person | @male&@marker|@person ... @female&@marker|@person'
    - '<gender> ... ( ; ... )? ( @pointing | @own|yena _{0,2}? ,? @demonstrative ) @man_or_woman&@singular&!@echo'

retag:
  # A title that no list has, or that is misspelt: the marker and a person's verb show that it names a person.
  - add: agent plain singular
    where:
      '^ (it: <unlisted>) <title_word>{0,3}? ( @marker&@agrees1&!@plain | <who_is> | , <adult> , ) <persons_verb>':
        '[Uzinhlelo] wesifazane uyasebenza.'
  - add: echo
    where:
      '<worker> <details> ,? <gender> ... ( yena | !@human @own ) ( , @demonstrative | @pointing ) (it: @man_or_woman)':
        'Umbazi wesilisa walola isaha lakhe, le [ndoda], ekuseni.'

rules:
  - id: marked-occupation
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    reason: '“{span}” states the gender of someone at work, where the job title alone would do.'
    match:
      # The title, and then the gender.
      - '(head: <worker>) <details> (marker: (concord: @marker&@modifier&!@plain | <who_is>))'
      - '(head: <one_worker>) <details> (marker: (second: <adult>) (?! @marker|@genuine) | @marker&@agrees1&!@plain )'
      - '(head: <job>&!@client&@plural) <details> (marker: @sexword&@plain&@plural)'
      - '(head: <one_worker>) <details> (marker: , (second: <adult>) , | , <adult> $)'
      - '(head: <worker>) <details> (marker: @anyone&@relative|@plain @marker | , @anyone? @marker , )'
      - '^ _? (span: <one_worker> <title_word>{0,3}? , (aside: <adult>) @modifier|@maybe_relative) _{0,4} ,'
      - '^ (span: (head: <one_worker>) <title_word>{0,3}? (marker: , @demonstrative (second: @man_or_woman))) <verb>'
      - '^ @all? (span: @unknown|@client&@plain&@singular&!@abstract <details> (marker: <mark> | , <adult> , ))
          (?= <verb>)'
      - '( ^ | , ) @all? (span: <worker> <title_word>{1,5}? (marker: <mark> | , <adult> , )) (?= <verb>)'
      - '^ (span: @noun&!@cap&!@somebody&!@human&!<gender>&!@oblique <details> (marker: , @sexword , |
          <who_is>)) <verb>'
      # With a name.
      - '^ (span: <one_worker> <title_word>{0,3}? ,? <named> , @demonstrative? @man_or_woman&@singular) (?! @own)'
      - '^ (marker: (second: <adult>) ,) <named> , (head: <job>&@plain&!@client)'
      - '@honorific .? @cap (marker: @marker&@possessive&@agrees1 | <adult> | , @sexword&@plain , ) (?= ,|@main)'
      # The gender, and then the title.
      - '(phrase: ( @man_or_woman&@singular&!@short | @man_or_woman&@plain|@and | @anyone @marker ) (job: <who_works>))'
      - '(pointed: @demonstrative @man_or_woman&@singular (job: <who_works>))'
      - '( @pointing | ^ _ ) @man_or_woman&@short&@singular <job>&!@client&@singular&@relative|@plain&!@main'
      - '^ (phrase: <adult> (job: <job>&!@client&@singular&@plain&!@main)) (?= ,? _{0,4}? ,? @main|@maybe_main)'
      - '^ (phrase: @man_or_woman&@plain , (job: <job>&!@client&@plain)) <details> (comma: ,)'
      - '(phrase: @parent&@plain&!@cap (job: <job>&!@client&@plain&!@also_work&!@cap&!@negative)) (?! @own|@ours)'
      # Abashayeli is “drivers” and “they do not drive”: only a verb that follows makes it a title.
      - '^ (phrase: @man_or_woman&@plain&@plural (job: <job>&@plain)) (?= @possessive|@of{0,2} @main|@maybe_main&!@of)'
      - '^ @all? (phrase: @man_or_woman&@plain (job: @unknown|@client&@copula&@relative&!@cap&!@abstract))'
    agree: [head, concord]
    unless:
      - '<both_genders>'
      - '@plural&@sport <details> <gender> | @also_work&@singular @marker | @possessive&@human @marker&!@agrees1'
      - '<gender>&!@marker @demonstrative&!@main | <gender>&!@honorific @cap&!@thing&!@noun'
      # After “that”, amadoda angabashayeli is “men are drivers”.
      - '@that|~thi @person&@plural <job>&@copula&@main (?! @possessive{0,2} @main&@verb)'
    fix:
      - template: C
        replace: {marker: ''}
        agree: [second, head]
        # A word that agrees with the marker would be stranded, or a comma.
        unless:
          - '@class9&@person @agrees9|@maybe_agrees9&@modifier|@maybe_relative&!@main&!@maybe_main'
          - '_ , <job> _{0,5} , @person , | <gender> @solely|@alone'
        unless_anywhere: &again '<marked_again>'
      - {template: C, replace: {pointed: '{job:demonstrative} {job:short}'}, unless: ', _', unless_anywhere: *again}
      - {template: B, replace: {aside: '{aside:neutral}'}, unless_anywhere: *again}
      - {template: C, replace: {phrase: '{job:bare}', comma: ''}, unless_anywhere: *again}
      - template: C
        replace: {phrase: '{job:bare}'}
        unless: '@oblique&@person|@anyone&!@marker | <gender> , | @modifier&@agrees9 @person'
        unless_anywhere: *again
    examples:
      - {text: Sibonge umbazi wesifazane., rewrite: Sibonge umbazi.}
      - {text: Intatheli owesifazane wafika., rewrite: Intatheli yafika.}
      - {text: Ababazi abesifazane bafikile., rewrite: Ababazi bafikile.}
      - {text: 'Iphoyisa, owesifazane, lavala umgwaqo.', rewrite: Iphoyisa lavala umgwaqo.}
      - {text: 'Umbazi, umuntu wesifazane, wafika.', rewrite: Umbazi wafika.}
      - {text: 'Umbazi, indoda ekhuthele, wakha itafula.', rewrite: 'Umbazi, umuntu okhuthele, wakha itafula.'}
      - {text: 'Umbazi, le ndoda yakha itafula.', rewrite: Umbazi wakha itafula.}
      - {text: Umfundi wesifazane ufikile., rewrite: Umfundi ufikile.}
      - 'Umbazi, uDube, le ndoda, wafika.'
      - {text: 'Indoda, uDube, umbazi, yafika.', rewrite: 'UDube, umbazi, wafika.'}
      - {text: Umbazi wamatafula amahle wesifazane wafika., rewrite: Umbazi wamatafula amahle wafika.}
      - {text: 'Isandla sokudla, owesifazane, safika.', rewrite: Isandla sokudla safika.}
      - Sifuna umbazi wesilisa kuphela.
      - {text: UNksz Dube owesifazane wafika., rewrite: UNksz Dube wafika.}
      - {text: Indoda engumthungi yathenga umshini wayo., rewrite: Umthungi wathenga umshini wakhe.}
      - {text: Le ndoda engumbazi yakha itafula., rewrite: Lo mbazi wakha itafula.}
      - Ngibone imoto yale ndoda engumbazi.
      - {text: Indoda umbazi yafika., rewrite: Umbazi wafika.}
      - {text: 'Indoda, umbazi, yafika.', rewrite: Umbazi wafika.}
      - {text: Umama udokotela usiza iziguli., rewrite: Udokotela usiza iziguli.}
      - {text: Amadoda abashayeli asebenzile., rewrite: Abashayeli basebenzile.}
      - {text: Indoda engumfundi ifikile., rewrite: Umfundi ufikile.}
      - Umbazi indoda ekhuthele usiza owesifazane.
    counterexamples:
      - Udokotela wabesifazane ufikile.
      - Udokotela usiza owesifazane.
      - Waba ngumshayeli wendiza wokuqala wesifazane.
      - Othisha besilisa nabesifazane bafikile.
      - Abadlali besifazane banqobile.
      - Ngibone umbazi wendoda le.
      - Akulona iqiniso ukuthi amadoda angabashayeli.

  - id: marked-echo
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    reason: The sentence states the gender of someone at work a second time.
    match: '@own|yena (span: (marker: , @demonstrative @echo , | @pointing @echo))'
    fix:
      - {template: C, replace: {marker: ''}, agree: 'no', unless_anywhere: *again}
    examples:
      - {text: 'Umbazi wesilisa walola isaha lakhe, le ndoda, ekuseni.', rewrite: Umbazi walola isaha lakhe ekuseni.}
    counterexamples: [Umbazi ulola isaha laleyo ndoda., Owesifazane usiza indoda.]

  - id: marked-person
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    level: review
    reason: '“{span}” states a gender that the sentence may not need.'
    match:
      - '(head: @client&@singular) <details> (marker: <mark>)'
      # A title and a gender in one subject, in any other order.
      - '^ _{0,2}? (span: <one_worker> <no_verb>{0,6}? @man_or_woman&@singular&@plain|@short|@named) (?! @own|@ours)'
      - '^ @demonstrative? @man_or_woman&@singular <no_verb>{0,4}? ( <one_worker> | @titled|@who_is&!@cap )'
      # A gender tagged on as an afterthought, or added to a pronoun that has none.
      - ', @demonstrative @man_or_woman&@singular ( ,|; | $ ) | @own|yena ,? @sexword&@singular (?! @demonstrative)'
      - '^ <one_worker> ... ; @demonstrative? @man_or_woman&@singular @main|@maybe_main|@unknown'
    unless: '<both_genders> | @anyone @ours|@own <gender>'
    fix:
      - {template: C, replace: {marker: ''}, agree: 'no'}
    examples:
      - Ngibone ikhasimende lesifazane.
      - 'Umbazi, le ndoda, wakha itafula.'
      - Indoda enkulu engumbazi ifikile.
      - Umbazi wafika; indoda yakha itafula.
    counterexamples: [Abafundi besifazane bathole imifundaze., Umfundi wesilisa noma wesifazane uyafika.]

  - id: marked-reference
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    level: review
    reason: '“{span}” may call the worker of the sentence before by their gender.'
    match: '^ (span: <adult>) @main|@maybe_main|@unknown&!@noun&!@passive&!@relative&!@cap&!#harm|#body'
    only_after: '^ (?! ... <gender>|@human|@somebody|#body) <job>&!@client&@singular&@plain'
    examples: [Umbazi wakha itafula. Indoda yalipenda.]
    counterexamples: [Udokotela wabiza isiguli. Indoda yangena.]

  - id: marked-pair
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    level: review
    reason: '“{span}” spells out both genders, where the job title alone covers both.'
    match: '<job>&!@client&@plural&!@sport <title_word>{0,2}? , @person&@adult&@plural kanye? @person&@adult&@and ,'
    examples: ['Ababazi, amadoda nabesifazane, bakha amatafula.']
    counterexamples: [Othisha besilisa nabesifazane bafikile.]
