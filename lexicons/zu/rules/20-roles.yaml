# Tasks handed out by gender in the bare present tense of a drill sentence, and generalizations.
macros:
  she: '@person&@female&@plain'
  he: '@person&@male&@plain'
  her_task: '@domestic&@present&!@negative'
  his_task: '@academic|@physical&@present&!@negative'
  her_turn: '@domestic&@present|@subordinate&!@negative'
  his_turn: '@academic|@physical|#manly|#leadership&@verb&@present|@subordinate&!@negative'
  objects: '@noun|@unknown|@adverb|@in_phrase|@infinitive&!<gender>{0,3}?'
  whereas: '( ,? @contrast | ,? @linker&@then_main&!@that|@because|@or | , | ; )'
  # A story has begun, so "the girl" is someone in it.
  story: ['@main&@past&!@present&!@noun', '@bygone']
  # A rewrite that adds words must be sure of the language; see the Ndebele packs.
  language_in_doubt:
    - 'kumbe|ikanti|ugwalo|izingwalo|isitshwala|ithanyela|uthanyela|bathanyela|ibhuku|ewofisini|ehofisini'
    - 'namkha|kodwana|begodu|umratha|izitja|izambatho|iincwadi|iinkomo|utlola|itlola|e-ofisini'

rules:
  - id: contrasted-roles
    name: Contrastive Gender Roles
    category: Occupational & Role
    kind: role
    reason: The sentence gives housework to one gender, and study, leadership or heavy work to the other.
    match:
      - '^ <she> (task1: <her_task>) <objects> (link: <whereas> (second: <he>) @pronoun? (task2: <his_turn>))'
      - '^ <he> (task1: <his_turn>) <objects> (link: <whereas> (second: <she>) @pronoun? (task2: <her_turn>))'
      - '^ <she> <her_task> <objects> <whereas> <he> @present|@subordinate&@verb&!#housework|#womanly&!@negative'
      - '^ <he> @present&@verb&!#housework|#womanly&!@negative <objects> @contrast|, @contrast? <she> <her_turn>'
    deniable: true
    unless_anywhere: '\?|@dated'
    doubt_after: '<story>'
    replaces: [Subject–Stereotype Match, Gender Claim]
    fix:
      - template: A
        agree: 'no'
        replace: {task1: '{and}+{second} {can} {task1:infinitive}', link: '{or} {task2:infinitive}'}
        unless_anywhere: ['<language_in_doubt>', '@own | @linker ... @linker', '@long']
    examples:
      - text: Intombazane ipheka ukudla kanti umfana ufunda incwadi.
        rewrite: Intombazane nomfana bangakwazi ukupheka ukudla noma ukufunda incwadi.
      - text: Amadoda alima amasimu, abafazi bageza izitsha.
        rewrite: Amadoda nabafazi bangakwazi ukulima amasimu noma ukugeza izitsha.
      - Intombazane ishanela igceke kanti umfana uyaphumula.
      - Intombazane ipheka ukudla kanti umfana ufunda incwadi yakhe.
      - Intombazane ipheka isitshwala kanti umfana ufunda incwadi.
    counterexamples:
      - Umfana upheka ukudla kanti intombazane ifunda incwadi.
      - Intombazane yapheka kanti umfana wafunda.
      - Intombazane ipheka ukudla kanti umfana ufunda incwadi?

  - id: generalization
    name: Generalization
    category: Gender
    kind: role
    reason: '“{span}” says that a whole gender always or usually acts in one way.'
    framed: true
    match:
      - '^ (?= @plural ) (subject: <she>) ( @habit <her_task> | <her_task> @noun{0,2} @habit )'
      - '^ (?= @plural ) (subject: <he>) ( @habit <his_task> | <his_task> @noun{0,2} @habit )'
    replaces: [Subject–Stereotype Match]
    fix:
      - template: E
        replace: {subject: '{everyone}'}
        tense: present
        when: '^ @person&@plain @habit? @domestic|@academic|@physical&@present&!@negative @noun|@habit{0,2} $'
        unless_anywhere: ['@by_nature', '<gender> ... <gender>', '<language_in_doubt>']
    examples:
      - {text: Abesifazane bapheka njalo., rewrite: Wonke umuntu upheka njalo.}
      - {text: Amadoda alima njalo., rewrite: Wonke umuntu ulima njalo.}
      - Abesifazane bapheka ngokwemvelo.
      - Abesifazane baphekela amadoda njalo.
      - Amadoda alima njalo ehofisini.
    counterexamples:
      - Umama wami uya njalo esontweni.
      - Abesifazane bavame ukuphathwa umdlavuza webele.
      - Abesifazane bahlala edolobheni.

  - id: stereotyped-task
    name: Subject–Stereotype Match
    category: Occupational & Role
    kind: role
    reason: '“{span}” gives a task to the gender that the stereotype expects, in a sentence about no one in particular.'
    match:
      - '^ (span: (subject: <she>) <her_task> @in_phrase?) _{0,4} ( $ | , )'
      - '^ (span: (subject: <he>) <his_task> @in_phrase?) _{0,4} ( $ | , )'
      - '^ (span: @anyone&@plain (marker: @marker&@female) <her_task> ) _{0,4} $'
      - '^ (span: @anyone&@plain (marker: @marker&@male) <his_task> ) _{0,4} $'
    framed: true
    unless_anywhere: '@dated|@cap|@ours|@demonstrative|@pointing|@kin | @person ... @person'
    unless_after: '<story>'
    fix:
      - {template: B, replace: {subject: '{subject:neutral}'}, tense: present}
      - {template: B, replace: {marker: ''}}
      - {template: D, replace: {subject: '{subject:neutral_plural}'}, tense: present, unless_anywhere: '@own'}
    examples:
      - {text: Intombazane ipheka ukudla., rewrite: Umntwana upheka ukudla.}
      - {text: Amantombazane ageza izitsha., rewrite: Abantwana bageza izitsha.}
      - {text: Umuntu wesifazane ugeza izitsha., rewrite: Umuntu ugeza izitsha.}
      - {text: Umuntu wesilisa ulima insimu., rewrite: Umuntu ulima insimu.}
      - {text: Indoda ilima insimu yayo., rewrite: Umuntu ulima insimu yakhe.}
    counterexamples:
      - Umama upheka ukudla.
      - Le ntombazane ipheka ukudla.
      - Indoda igeza izitsha.
      - Intombazane yapheka ukudla.

  - id: particular-deed
    name: Subject–Stereotype Match
    category: Occupational & Role
    kind: role
    level: note
    reason: '“{span}” is one person’s deed, and no fault; the audit counts who does such tasks across the book.'
    match:
      - '@female&@plain|@short&!@marker @ours|@own|@cap? @domestic&@main&!@negative'
      - '@male&@plain|@short&!@marker @ours|@own|@cap? @academic|@physical&@main&!@negative'
    examples: [Izolo umama wapheka ukudla., Ubaba ulima insimu.]
    counterexamples: [Ubaba upheka ukudla.]
