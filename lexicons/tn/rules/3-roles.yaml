macros:
  she: '@person&@female&@adult|@child&!@polite'
  he: '@person&@male&@adult|@child&!@polite'
  rest: '!@punct&!@linker&!@female&!@male&!mme|gagwe|me|gago|o|ba|a{0,5}'
  his_drill: '@academic|@physical'
  free_task: '<his_drill>|@earn|@provide|tshameka|baakanya|robala|ikhutsa|lebelela|taboga|palama&@present&!@domestic'
  whereas: [',? ( fa | le fa | mme | fela | kgotsa )', ',|;']
  # A particular occasion or person makes a sentence a story, not a drill.
  particular: '@cap|@demonstrative|@kin|@past|gompieno|maabane|jaanong|kamoso|gagwe|me|gago'
  told_before: '@past&@function'

rules:
  - id: contrasted-roles
    name: Contrastive Gender Roles
    category: Occupational & Role
    kind: role
    reason: The sentence gives housework to one gender, and study, leadership, outdoor work or leisure to the other.
    match:
      - '^ (first: <she>) (concord: o|ba a?) @domestic&@present <rest> (link: <whereas> (second: <he>) ene|bone? o|a|ba a?) <free_task> <rest>'
      - '^ (first: <he>) (concord: o|ba a?) <free_task> <rest> (link: <whereas> (second: <she>) ene|bone? o|a|ba a?) @domestic&@present <rest>'
    replaces: [Subject–Stereotype Match]
    unless: ['<denied>', '@cap']
    fix:
      - template: A
        when: '<whereas> @person ene|bone? o|a|ba a? @verb <rest> $'
        unless_anywhere: '!@punct fela ( fa | , | mme | $ )'
        agree: 'no'
        replace: {concord: 'le {second} ba ka', link: '{or} ba'}
    examples:
      - text: Mosetsana o apea dijo fa mosimane a bala buka.
        rewrite: Mosetsana le mosimane ba ka apea dijo kgotsa ba bala buka.
      - text: Basimane ba disa dikgomo, basetsana ba feela ntlo.
        rewrite: Basimane le basetsana ba ka disa dikgomo kgotsa ba feela ntlo.
    counterexamples:
      - Mosimane o apea dijo fa mosetsana a bala buka.
      - Mme o apaya dijo fa rre a bala buka.

  - id: generalization
    name: Generalization
    category: Gender
    kind: role
    reason: '“{span}” presents a task as what one gender always does.'
    match:
      - '^ (subject: <she> botlhe?) @generalization&!botlhe @in_phrase* o|ba a? @domestic&@present'
      - '^ (subject: <she> botlhe) ba a? @domestic&@present'
      - '^ (subject: <he> botlhe) ba a? <his_drill>&@present'
      - '^ (subject: <she> botlhe?) o|ba a? @domestic&@present <rest> @generalization&@adverb @in_phrase*'
      - '^ @generalization @in_phrase* ,? (subject: <she> botlhe?) o|ba a? @domestic&@present'
      - '^ (subject: <he> botlhe?) @generalization&!botlhe @in_phrase* o|ba a? <his_drill>&@present'
      - '^ (subject: <he> botlhe?) o|ba a? <his_drill>&@present <rest> @generalization&@adverb @in_phrase*'
    replaces: [Subject–Stereotype Match]
    unless: '<denied>'
    unless_anywhere: '<particular>'
    doubt_after: '<told_before>'
    fix:
      - template: E
        replace: {subject: motho mongwe le mongwe}
        unless_anywhere: ['@innate|@lead|fela|bone|bona', '@person ... @person']
    examples:
      - {text: Basadi ka metlha ba apea dijo., rewrite: Motho mongwe le mongwe ka metlha o apea dijo.}
      - {text: Basetsana ba tlhatswa dijana ka gale., rewrite: Motho mongwe le mongwe o tlhatswa dijana ka gale.}
    counterexamples: [Mme ka metlha o apaya dijo., Basimane ka metlha ba apaya dijo.]

  - id: stereotyped-task
    name: Subject–Stereotype Match
    category: Occupational & Role
    kind: role
    reason: '“{span}” gives a task to the gender that is expected to do it, as if that were the rule.'
    match:
      - '^ (span: (subject: <she>) o|ba a? @domestic&@present <rest>) ( le|ebile|mme go|o|ba? <rest> )? $'
      - '^ (span: (subject: <he>) o|ba a? <his_drill>&@present <rest>) $'
      - '^ (span: <she> o|ba @domestic&@present <he> <rest>) $'
    unless: ['<denied>', '<inclusive>']
    unless_anywhere: '<particular>'
    # In a story, "the girl" is somebody whom the reader has already met.
    unless_after: ['<told_before>', '@person @demonstrative|@cap']
    doubt: '@quoted'
    fix:
      - {template: B, replace: {subject: '{subject:neutral}'}, unless_anywhere: '@human|fela'}
      - {template: B, replace: {subject: '{subject:neutral}'}, when: '@adult', unless_anywhere: 'motho|batho|fela'}
    examples:
      - {text: Mosetsana o apea dijo., rewrite: Ngwana o apea dijo.}
      - {text: Basadi ba tlhokomela bana., rewrite: Batho ba tlhokomela bana.}
      - {text: Mosimane o bala buka., rewrite: Ngwana o bala buka.}
    counterexamples:
      - Mme o apaya dijo.
      - Mosimane o apaya dijo.
      - Mosetsana o bala buka.
      - Mosetsana yoo o apaya dijo.
      - Mosadi o ne a apaya dijo.
      - Mosetsana o ne a tsoga phakela. Mosetsana o apaya dijo.

  - id: particular-deed
    name: Subject–Stereotype Match
    category: Occupational & Role
    kind: role
    level: 'note'
    reason: '“{span}” is no fault on its own, but the audit counts who does which work in the book.'
    match:
      - '@female&@kin|@person _{0,2} o|ba|a ( ne a|ba )? a? @domestic @in_phrase*'
      - '@male&@kin|@person _{0,2} o|ba|a ( ne a|ba )? a? @lead|@physical @in_phrase*'
    examples: [Maabane mmaagwe Thabo o ne a apaya dijo., Mme o apaya dijo.]
    counterexamples: [Rre o apaya dijo.]
