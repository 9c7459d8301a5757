# Tasks handed out by gender in the bare present tense of a drill sentence, and generalizations.
macros:
  girl_or_woman: '@generic&@person&@female&@plain'
  boy_or_man: '@generic&@person&@male&@plain'
  female_subject: '@person&@female&@plain'
  male_subject: '@person&@male&@plain'
  her_task: '@domestic&@present&!@negative'
  his_task: '@academic|@physical&@present&!@negative'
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
      - '^ <girl_or_woman> (task1: <her_task>) <objects> (link: <whereas> (second: <male_subject>) @pronoun? (task2: @academic|@physical|@his&@verb&@present|@subordinate&!@negative))'
      - '^ <boy_or_man> (task1: @academic|@physical|@his&@verb&@present&!@negative) <objects> (link: <whereas> (second: <female_subject>) @pronoun? (task2: @domestic&@present|@subordinate&!@negative))'
      - '^ <girl_or_woman> <her_task> <objects> <whereas> <male_subject> @present|@subordinate&@verb&!@domestic|@hers&!@negative'
      - '^ <boy_or_man> @present&@verb&!@domestic|@hers&!@negative <objects> @contrast|, @contrast? <female_subject> @domestic&@present|@subordinate'
    unless_anywhere: ['\?', '@refutes', '@dated']
    doubt_after: '<story>'
    replaces: [Subject–Stereotype Match, Gender Claim]
    fix:
      - template: A
        agree: 'no'
        replace: {task1: '{and}+{second} {can} {task1:infinitive}', link: '{or} {task2:infinitive}'}
        unless_anywhere: ['<language_in_doubt>', '@own', '@linker ... @linker', '@long']
    examples:
      - text: Intombazane ipheka ukudla kanti umfana ufunda incwadi.
        rewrite: Intombazane nomfana bangakwazi ukupheka ukudla noma ukufunda incwadi.
      - text: Amadoda alima amasimu, abafazi bageza izitsha.
        rewrite: Amadoda nabafazi bangakwazi ukulima amasimu noma ukugeza izitsha.
      - Intombazane ishanela igceke kanti umfana uyaphumula.
    counterexamples:
      - Umfana upheka ukudla kanti intombazane ifunda incwadi.
      - Intombazane yapheka kanti umfana wafunda.

  - id: generalization
    name: Generalization
    category: Gender
    kind: role
    reason: '“{span}” says that a whole gender always or usually acts in one way.'
    match:
      - '(subject: <all_of>) <qualifiers> @habit <now>'
      - '(subject: <all_of>) <qualifiers> <now>&!@noun _{0,3}? @habit'
      - '@habit ,? (subject: <all_of>) <qualifiers> <now>'
      - '<group> @noun|@unknown&!@main&!@plain&!@cap{0,2} @usually&@main _'
      - '<group> @possessive&!@main? @keeps&@main @subordinate|@maybe_subordinate&!@locative'
      - '<anyone> <now>? _? @by_nature'
      - '@by_nature ,? <anyone> _'
      - '<group> @copula&@main _{1,4} @by_nature'
      - '<group> @born&@present @trait|<job>&@subordinate'
    unless_anywhere: '<no_claim>'
    # A routine at some place: the girls always walk to school.
    doubt: ['@child <now>&!@trait&!@action @locative&!@hers @habit', '@child @keeps @subordinate&!@trait&!@action @locative|@unknown']
    doubt_anywhere: '<reported>'
    replaces: [Subject–Stereotype Match]
    fix:
      - template: E
        replace: {subject: '{everyone}'}
        tense: present
        when: '^ @person&@plain @habit? @domestic|@academic|@physical&@present&!@negative @noun|@habit{0,2} $'
        unless_anywhere: ['@by_nature', '<gender> ... <gender>', '<language_in_doubt>']
    examples:
      - {text: Abesifazane bapheka njalo., rewrite: Wonke umuntu upheka njalo.}
      - Amadoda avame ukukhohlwa.
      - Abafazi bahlala bekhononda.
      - Ngokwemvelo indoda ingumholi.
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
      - '^ (span: (subject: <girl_or_woman>) <her_task> @in_phrase?) _{0,4} ( $ | , )'
      - '^ (span: (subject: <boy_or_man>) <his_task> @in_phrase?) _{0,4} ( $ | , )'
      - '^ (span: @generic&@she&@anyone (marker: @marker) <her_task> @in_phrase?) _{0,4} $'
      - '^ (span: @generic&@he&@anyone (marker: @marker) <his_task> @in_phrase?) _{0,4} $'
    unless_anywhere: ['<no_claim>', '@dated', '@cap', '@ours|@demonstrative|@pointing', '@kin', '@person ... @person']
    unless_after: '<story>'
    fix:
      - {template: B, replace: {subject: '{subject:neutral}'}, tense: present}
      - {template: B, replace: {marker: ''}}
      - {template: D, replace: {subject: '{subject:neutral_plural}'}, tense: present, unless_anywhere: '@own'}
    examples:
      - {text: Intombazane ipheka ukudla., rewrite: Umntwana upheka ukudla.}
      - {text: Amantombazane ageza izitsha., rewrite: Abantwana bageza izitsha.}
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
