# Drill sentences: a bare word for a woman, man, girl or boy, with a task, in the simple present.
macros:
  she: '@person&@female&@adult|@child&!@polite'
  he: '@person&@male&@adult|@child&!@polite'
  rest: '!@punct&!@linker&!@female&!@male&!mme|gagwe|me|gago|o|ba|a{0,5}'
  hers: '@domestic&@present'
  his: '@academic|@physical&@present'
  free: '@academic|@physical|#leadership|tshameka|baakanya|robala|ikhutsa|lebelela|taboga|palama&@present&!@domestic'
  whereas: '( ,? ( fa | le fa | mme | fela | kgotsa ) | ,|; )'
  does: 'ene|bone? o|a|ba a?'
  ever: '@generalization&!fela&!botlhe @in_phrase*'
  # A particular occasion or person makes a sentence a story, not a drill.
  particular: '@cap|@demonstrative|@kin|@past|gompieno|maabane|jaanong|kamoso|gagwe|me|gago'

rules:
  - id: contrasted-roles
    name: Contrastive Gender Roles
    category: Occupational & Role
    kind: role
    deniable: true
    reason: The sentence gives housework to one gender, and study, leadership, outdoor work or leisure to the other.
    match:
      - '^ <she> (concord: o|ba a?) <hers> <rest> (link: <whereas> (second: <he>) <does>) <free> <rest>'
      - '^ <he> (concord: o|ba a?) <free> <rest> (link: <whereas> (second: <she>) <does>) <hers> <rest>'
    replaces: [Subject–Stereotype Match]
    unless: '@cap'
    fix:
      - template: A
        when: '<whereas> @person <does> @verb <rest> $'
        unless_anywhere: '!@punct fela ( fa | , | mme | $ )'
        agree: 'no'
        replace: {concord: 'le {second} ba ka', link: '{or} ba'}
    examples:
      - text: Mosetsana o apea dijo fa mosimane a bala buka.
        rewrite: Mosetsana le mosimane ba ka apea dijo kgotsa ba bala buka.
      - text: Basimane ba disa dikgomo, basetsana ba feela ntlo.
        rewrite: Basimane le basetsana ba ka disa dikgomo kgotsa ba feela ntlo.
      - Mosetsana o apea dijo fela fa mosimane a bala buka.
    counterexamples:
      - Mosimane o apea dijo fa mosetsana a bala buka.
      - Mme o apaya dijo fa Rre a bala buka.

  - id: generalization
    name: Generalization
    category: Gender
    kind: role
    framed: true
    reason: '“{span}” presents a task as what one gender always does.'
    match:
      - '^ (subject: <she> botlhe?) ( <ever> o|ba a? <hers> | o|ba a? <hers> <rest> <ever> )'
      - '^ (subject: <he> botlhe?) ( <ever> o|ba a? <his> | o|ba a? <his> <rest> <ever> )'
      - '^ ( (subject: <she> botlhe) ba a? <hers> | (subject: <he> botlhe) ba a? <his> )'
      - '^ <ever> ,? (subject: <she> botlhe?) o|ba a? <hers>'
    replaces: [Subject–Stereotype Match]
    unless_anywhere: '<particular>'
    fix:
      - template: E
        replace: {subject: motho mongwe le mongwe}
        unless_anywhere: '@innate|@lead|fela|bone|bona | @person ... @person'
    examples:
      - {text: Basadi ka metlha ba apea dijo., rewrite: Motho mongwe le mongwe ka metlha o apea dijo.}
      - {text: Basimane ba aga dintlo ka gale., rewrite: Motho mongwe le mongwe o aga dintlo ka gale.}
      - {text: Basadi botlhe ba feela ntlo., rewrite: Motho mongwe le mongwe o feela ntlo.}
      - Ka tlhago basadi ba apaya dijo.
    counterexamples: [Mosadi yoo ka metlha o apaya dijo., Basimane ka metlha ba apaya dijo.]

  - id: stereotyped-task
    name: Subject–Stereotype Match
    category: Occupational & Role
    kind: role
    framed: true
    reason: '“{span}” gives a task to the gender that is expected to do it, as if that were the rule.'
    match:
      - '^ (span: (subject: <she>) o|ba a? <hers> <rest>) ( le|ebile|mme go|o|ba? <rest> )? $'
      - '^ (span: (subject: <he>) o|ba a? <his> <rest>) $'
    unless_anywhere: '<particular>'
    # In a story, "the girl" is somebody whom the reader has already met.
    unless_after: '@past&@function | @person @demonstrative|@cap'
    fix:
      - {template: B, replace: {subject: '{subject:neutral}'}, unless_anywhere: '@human|fela'}
      - {template: B, replace: {subject: '{subject:neutral}'}, when: '@adult', unless_anywhere: 'motho|batho|fela'}
    examples:
      - {text: Mosetsana o apea dijo., rewrite: Ngwana o apea dijo.}
      - {text: Basadi ba tlhokomela bana., rewrite: Batho ba tlhokomela bana.}
      - {text: Mosimane o bala buka., rewrite: Ngwana o bala buka.}
      - Mosadi o apaya dijo fela.
    counterexamples:
      - Mme o apaya dijo.
      - Mosimane o apaya dijo.
      - Mosetsana o bala buka.
      - Mosetsana yoo o apaya dijo.
      - Mosetsana o ne a tsoga phakela. Mosetsana o apaya dijo.

  - id: particular-deed
    name: Subject–Stereotype Match
    category: Occupational & Role
    kind: role
    level: note
    reason: '“{span}” is no fault on its own, but the audit counts who does which work in the book.'
    match:
      - '@female&@kin|@person _{0,2} o|ba|a ( ne a|ba )? a? @domestic @in_phrase*'
      - '@male&@kin|@person _{0,2} o|ba|a ( ne a|ba )? a? @lead|@physical @in_phrase*'
    examples: [Maabane mmaagwe Thabo o ne a apaya dijo., Rre o ne a disa dikgomo.]
    counterexamples: [Rre o apaya dijo.]
