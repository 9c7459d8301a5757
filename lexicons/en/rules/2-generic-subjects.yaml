# In English, a bare plural subject with a simple present verb speaks of the whole kind: "Men take risks."
# These rules catch what the constructions in 2-claims.yaml leave, by that form alone.
macros:
  whole_kind: '^ ( all|most the? | generally|usually|naturally ,? )? <describer>{0,2} (who: @topic&@plural&!@genitive) ( of today|nowadays | these days | in general )? <adv>{0,2}'
  habitual: '@present|@third&!@auxiliary&!@modal&!@action&!<neutral_verb>'
  # Verbs of plain activity, circumstance or achievement.
  neutral_verb: '~play|~live|~face|~deserve|~go|~walk|~sing|~contribute|~earn|~remain|~continue|~represent|~account|~outnumber|~experience|~suffer|~learn|~meet|~gather|~join|~attend|~participate|~benefit|~receive|~vote|~compete|~grow|~sell|~come|~sit|~stand|~line|~start|~begin|~share|~help|~work|~study|~read|~use|~march|~win|~report|~produce|~own|~form|~say|~tell|~ask|~sleep|~run|~hold|~depend|~seek|~believe|~fail|~lead'
  loaded: '<idea>|money|sex|looks|chores|housework|risks|tempers|secrets|luck|fashion'
  anchored:
    - '@number|@numeral|@name|@narrated'
    - 'here|today|tonight|tomorrow|now|this|these|our|my'
    - 'in|at the|a class|school|village|team|club|story|picture|morning|afternoon|evening|festival|wedding|ceremony'
    - 'on ~monday|mondays|fridays|saturdays|sundays|weekends'

rules:
  - id: generalization
    name: Generalization
    category: Gender
    kind: claim
    reason: '“{span}” says that a whole gender behaves in one way.'
    match:
      - '<whole_kind> <habitual> <any>{0,9}? <loaded> <rest>'
      - '<whole_kind> <habitual> <word>{0,5}? their? ~husband|~wife|@generic <rest>'
      - '<whole_kind> do all|most of? the? <word>? @chore|chores|housework <rest>'
      - '<whole_kind> are the ones who|that|to <any>{0,9}? ( <loaded> | @chore ) <rest>'
      - '<whole_kind> ( are <said>? | being ) above|below|beneath|over|under|superior|inferior to? @generic'
      - '<whole_kind> are allowed|permitted|free to <word>{1,8} ,? but not @generic'
      - '<whole_kind> have|has <word>{0,2}? @vice|tempers|egos <rest>'
      - '<whole_kind> ( are|be only|just|all after|about|for | take long|forever|ages ) <rest>'
      - '<whole_kind> are preferred|valued|favoured|favored over|above @generic'
      - '^ all (who: @topic&@plural&!@genitive) <adv>? (?! ~need) <habitual> <rest>'
      - "<whole_kind> can|may <word>{1,8} ,? but|while|whereas @generic ( cannot|can't | can|may not ) $"
      - '^ <owner> education|career|ambition|ambitions|worth|value ends|end|lies|stops in|at|with <rest>'
      - '^ @ing <word>{0,5} @indefinite? @group&@female&!@paired <word>{0,2} is a? waste|pointless|useless <rest>'
      - '^ the husband|man|father has the final|last say|word <rest>'
    unless_anywhere: ['<denied>', '<relevant>', '<anchored>']
    unless: &left_alone
      - '<counter>'
      - '@topic who @academic'
      - '@topic&@female <tail> @present <word>{0,4}? @masculine&!@vice&!money'
      - '@topic&@male <tail> @present <word>{0,4}? @feminine&!@vice'
      - '@topic <tail> ~spend|~need|~want|~love|~respect|~support|~teach|~inspire|~care|~encourage|<harm>'
    doubt_anywhere: ['<reported>']
    doubt_after: ['^ here|there is|are', 'in|at my|our class|school|village|team|family|house']
    examples: [Men take risks., Rich women disrespect their husbands., All men drink beer.]
    counterexamples: [Women grow most of the maize., Girls play football at break., Men cook and clean.]

  - id: generic-statement
    name: Generalization
    category: Gender
    kind: claim
    level: review
    reason: '“{span}” speaks of a whole gender; check that it is not a stereotype.'
    match:
      - '<whole_kind> <habitual> (?! the|this|that) <word> <rest>'
      - '<whole_kind> are <adv>? believed|said|perceived|known|considered|seen|expected|meant to|as|that <rest>'
      - '<whole_kind> who|that|with|without <word>{1,8}? ( are|can|cannot|do|don''t | <habitual> ) <word> <rest>'
      - '^ any (who: @topic) who <word>{1,8}? @modal|is <word> <rest>'
      - '<whole_kind> can <word>{1,12} ,? but|while|whereas <word>? @generic <rest>'
    unless_anywhere: ['<denied>', '<relevant>', '<anchored>']
    unless: *left_alone
    examples: [Women eat salad.]
    counterexamples: [Women sell fruit at the market.]
