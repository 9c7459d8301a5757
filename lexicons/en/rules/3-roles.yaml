# Drill sentences: a bare word for a woman, man, girl or boy, in the simple present, outside any story.
macros:
  item: '@noun|@unknown&!@animate&!@cap'
  object: '@determiner&!@possessive? <item>? ( @preposition the|a? <item> )?'
  she: 'the|a? @person&@female&!@genitive'
  he: 'the|a? @person&@male&!@genitive'
  now: '@third|@present'
  her_task:
    - '<now>&@domestic'
    - '<now>&~stay (?= at? home)'
    - '<now>&~make|~prepare|~serve (?= the? food|dinner|lunch|supper|breakfast|porridge|tea)'
    - '<now>&~play (?= with @indefinite? ~doll)'
  his_task: '<now>&@academic|@physical|~play|~work|~lead|~earn|~provide|~rest|~watch'
  while: '( ,? while|whereas|and|but | ; | , )'
  introduced:
    - '<story> | @pronoun|@quoted'
    - '@indefinite|this|that|little|young|old <describer>? @person&@singular'

rules:
  - id: contrasted-roles
    name: Contrastive Gender Roles
    category: Occupational & Role
    kind: role
    framed: true
    reason: '“{span}” sets housework for one gender against study or outdoor work for the other.'
    match:
      - '^ (first: <she>) (deed: <her_task>) (thing: home? <object>)
        (link: <while>) (second: <he>) (other: <his_task>) <object> outside? $'
      - '^ (first: <he>) (deed: <his_task>) (thing: <object> outside?)
        (link: <while>) (second: <she>) (other: <her_task>) home? <object> $'
    unless_after: ['<introduced>']
    replaces: [Subject–Stereotype Match, Gender Claim]
    fix:
      - template: A
        unless: ['~stay|~rest']
        replace: {deed: 'and {second} can {deed:base}', link: and, second: '', other: '{other:base}'}
    examples:
      - text: The girl cooks food while the boy reads a book.
        rewrite: The girl and the boy can cook food and read a book.
      - text: Boys study science, but girls sweep the floor.
        rewrite: Boys and girls can study science and sweep the floor.
      - The girl stays at home while the boy plays football.
    counterexamples:
      - The boy cooks while the girl reads.
      - The girl cooked while the boy read a book.

  - id: stereotyped-task
    name: Subject–Stereotype Match
    category: Occupational & Role
    kind: role
    reason: '“{span}” pairs a gender with the task that is usually assigned to it.'
    match:
      - '^ the|a? (who: @person&@female&!@genitive) <now>&@domestic <object> ( and <now>&@domestic <object> )? $'
      - '^ (who: @person&@male&@plural&!@genitive) <now>&@physical <object> $'
    unless_after: ['<introduced>']
    fix:
      - {template: B, unless: ['~fight'], replace: {who: '{who:neutral}'}}
    examples:
      - {text: The girl washes the dishes., rewrite: The child washes the dishes.}
      - {text: Women cook and clean., rewrite: People cook and clean.}
      - Men fight wars.
    counterexamples:
      - Lindi has a sister. The girl washes the dishes.
      - My mother washes the dishes.
      - The boy washes the dishes.

  - id: particular-deed
    name: Subject–Stereotype Match
    category: Occupational & Role
    kind: role
    level: note
    reason: '“{span}” shows one person in a stereotyped task; it matters only if no one else is shown doing it.'
    match: '@female&@person|@kin|@subject&!@generic&!@genitive @name? @be? @adverb? @domestic'
    examples: [My mother cooked the porridge.]
    counterexamples: [My father cooked the porridge.]
