# In English, a bare plural subject with a simple present verb speaks of the whole kind: "Men take risks."
# These rules catch what the constructions in 2-claims.yaml leave, by that form alone.
macros:
  lead_in: '^ ( that | it is believed|known that | generally|usually|naturally|mostly|normally ,? | in africa|general ,? )? ( all|most the? | the? majority of )?'
  whole_kind: '<lead_in> <describer>{0,2} (who: @topic&@plural&!@genitive) ( of today|nowadays | these days | in general|laws | from the _ | from|of|in @cap{1,2} | in politics|power|leadership | above|over @number|@numeral )? they? <adv>{0,2}'
  # Where a bare claim ends. A phrase after an adjective ties it to an occasion: "angry about the verdict".
  full_stop: '( $ | ,|;|\( | and|but|while|whereas|because|so|when|than|unlike|compared | by|in nature|general | in bed )'
  affirmed: '( ( are|is|r | tend|seem to be ) <degree>{0,3} <said>? | being ) <degree>{0,2}'
  # Any word of character, listed or not.
  quality: '@adjective|@unknown&!@circumstance&!@ing&!@adverb&!@number&!@cap&!@participle&!@plural&!@state&!@comparative&!taller&!shorter&!heavier'
  sort_of_person: '@plural&@animate|@unknown|@slur|@feminine|@masculine&!@standing&!@kin&!@person&!~model&!@cap&!@genitive'
  manner: 'easily|better|worse|badly|poorly|indecently|provocatively|personally|rudely|irrationally|carelessly|recklessly|anyhow|unnecessarily|excessively|alot|emotionally|blindly|endlessly|nonstop|aimlessly|senselessly|foolishly|stupidly|needlessly|uncontrollably|heavily|lavishly|shabbily|roughly|harshly|cheaply|impulsively|selfishly'
  habitual: '@present|@third&!@auxiliary&!@modal&!@action&!<neutral_verb>'
  # Verbs of plain activity, circumstance or achievement.
  neutral_verb: '~play|~live|~face|~deserve|~go|~walk|~sing|~contribute|~earn|~remain|~continue|~represent|~account|~outnumber|~experience|~suffer|~learn|~meet|~gather|~join|~attend|~participate|~benefit|~receive|~vote|~compete|~grow|~sell|~come|~sit|~stand|~line|~start|~begin|~share|~help|~work|~study|~read|~use|~march|~win|~report|~produce|~own|~form|~say|~tell|~ask|~sleep|~run|~hold|~depend|~seek|~believe|~fail|~lead'
  loaded: '<idea>|@foible|money|sex|looks|chores|housework|risks|tempers|secrets|luck|fashion'
  # The stuff of stereotypes: character, looks, love, money and the home.
  stereotyped: '( @vice|@slur|@foible|@gender_quality|@feminine|@masculine&!@state&!@animal&!@action&!~earn&!~feeling&!danger | @habit&@ing|@base&!~talk&!~spend | money|sex|love|~heart|bed|truth|beer|alcohol|neck|mouse|~insect|everything|anything|nothing )'
  dressed: 'with|without|on|in|who|that|wearing <word>{0,3}? @look <word>{0,2}?'
  # A place that is pointed to makes a scene of the sentence.
  scene: 'near|by|down|outside|inside|beside|behind|along|across|under|in|at|on the @noun|@unknown&!@feminine&!@masculine&!@foible&!@sphere&!world&!road&!society&!dark&!@plural'
  anchored:
    - '@number|@numeral|@narrated'
    - '@name (?! @topic)'
    - 'girls|boys from @cap'
    - 'here|tonight|tomorrow|now|this|our|my'
    - '!of today'
    - 'these (?! days)'
    - 'in|at the|a class|school|village|team|club|story|picture|morning|afternoon|evening|festival|wedding|ceremony'
    - 'every day|week|month|year|morning|evening'
    - 'on monday|mondays|fridays|saturdays|sundays|weekends'

rules:
  # The predicate is open: what is listed are the words that say nothing of character.
  - id: general-character
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” gives a whole gender one character.'
    match:
      - '<whole_kind> <which>? <affirmed> ( <quality> | _ headed|minded|tempered|hearted|mouthed|oriented|driven|crazy | sexually|emotionally @adjective ) (?= <full_stop> )'
      - '<whole_kind> ( who|that <word>{1,8}? )? <affirmed> ( like|the | stay at home )? ( @adjective|@noun|@unknown|@ing&!@determiner&!@preposition&!@numeral ){0,2} <sort_of_person> (?= <full_stop> | of @foible|money )'
      - '<whole_kind> <be> <degree>{0,2} ( @participle | full|lovers | a source ) by|of|with their? ( what they | <word>? @foible|@feminine|money|sex|looks|~heart|crime|weakness|wealth ) <rest>'
      - '<whole_kind> <affirmed> ( easily @participle | quick|slow to @foible|@habit|judge|forgive|learn|think|understand | into|for|about @foible|@feminine|money|sex | in charge|control $ | sharp|smart|clever|dull at|in @sphere | all the same ) <rest>'
      - '<whole_kind> being? <not>? <said>? <degree>{0,2} ( <rated> ( at|in|with _ | @role&@plural ) | being? ( @vice|@slur|superior|inferior ( than|to @generic )? | @habit&@ing&!~talk ) ) $'
      - '<whole_kind> can|will|would <adv>{0,2} ( @habit&!~spend&!~talk&!~lie&!~complain&!~cry | ~lie $ | ~talk for | do anything for | ~disgrace|~disappoint|~embarrass|~use|~leave|~ruin you | rather <word>{0,3} <idea> ) <rest>'
      - '<whole_kind> has|have <adv>? ( a|an|no|many? @adjective{0,2} @foible&!~responsibility&!~commitment&!~sponsor | many|multiple|several _? ~partner|~wife|~girlfriend | it easy|easier | no say|voice|sense|direction|focus|vision $ | pride $ | more|less|low|little|high|no @masculine|@feminine|@conduct|confidence&!@sphere&!money&!land&!income $ | a @noun that @generic lack ) <rest>'
      - '<whole_kind> ( @present&!@auxiliary ( @adjective|@noun )? <manner> | ( ~drive|~think|~age|~mature|~forgive|@habit | ~get|~become|~grow @adjective ) fast|faster|slowly|quickly ) (?= <full_stop> )'
      - '<whole_kind> @present&!@auxiliary ( with|on|from their? | away from | after | <word>{1,3} on|through|with )? @adjective? ( @foible&!~responsibility&!attention&!~sponsor | emotions|feelings|responsibilities|sex ) <rest>'
      - '<whole_kind> <which>? ( ~pull|~bring|~tear|~put each other down | ~sleep their way | ~sleep around | ~beat|~abandon|~neglect|~kill|~hide|~control|~dump|~suppress their ~wife|~husband|~family|~child|~feeling|~emotion | ~treat|~see|~use @generic as|like @indefinite? <word>? @slur|~toy | ( ~own|~trap | ~live|~feed on|off | ~have authority|power|control|dominion over ) their? @group | ~suffer|~die in silence | ~keep <word>{1,2} ( to themselves | inside $ ) | ~change their ~mind (?! about ) | ~say no|yes|one <word>{0,4} ~mean | ~buy ( everything|anything | things|what they <word>? @negation ) | ~forget ~birthday|~anniversary | ~spoil|~pamper their? ~child|~kid|~son $ | ~poison|~bewitch|~dump|~use their ~husband|~wife | use and dump | ~act|~talk|~speak before|without thinking | ~think|~reason logically|emotionally|irrationally | ~have ~child|~kid|~affair outside | ~look for ~virgin | hardly|rarely|seldom ~express|~show|~share | ~depend|~rely on @generic | ~end up ( getting? pregnant|married | in the kitchen ) | ~go|~come to <word>{1,2} to ~find|~get|~look|~meet for? a? ~husband|~man | ~go|~opt for easy|easier|soft|simple | will just|only|eventually get? married|marry|pregnant | ~carry|~continue|~keep on? the family? name|lineage | ~eat first|last $ | ~sleep with ~customer|~client|~lecturer|~boss|their|anyone|many | ~sell their ~body | ~show no ~emotion|~feeling|fear|weakness|affection | ~make|~take ~decision <word>{0,3} ~emotion|~feeling|~heart | ~compete|~fight for|over @generic | ~wait for @generic to | ~deny ~pregnancy|paternity | ~come home late|drunk $ | ~run away from <describer>? @generic ) <rest>'
      - '<whole_kind> ( ~go|~fall|~run|~look|~marry|~date|~follow for|after | ~follow|~date|~marry ) <describer>{0,2} ( @generic|money|looks|beauty|wealth|status|@foible ) <rest>'
      - '<whole_kind> ( ~control|~blame|~judge|~criticise|~criticize|~ruin|~spoil|~destroy|~forget|~remember|~notice|~complicate everything|everyone|things|others | ~compete|~fight with|among? ( each other | one another | themselves ) ) <rest>'
      - '^ (who: @topic&@male&@plural) can? ~endure|~handle|~bear|~take|~withstand|~fix pain|anything|everything|hardship|pressure|stress <rest>'
      - '<whole_kind> are <adv>? believed|assumed|presumed|thought|perceived of? to|that|as <rest>'
      - '<whole_kind> <be> educated|literate $'
      - '^ (who: @generic&@plural) and @foible|@slur|@sphere|money ( are inseparable | go together | ( don''t | do not ) mix )'
      - "you|one ( can't|cannot | can|will never|not ) understand|satisfy|please|trust @indefinite? (who: @generic&!@genitive) $"
      - '( only thing | ^ what|all ) @indefinite? (who: @generic) <adv>? @attitude|~need <word>? is <word>{0,3}? <loaded>|~husband|~man <rest>'
      - '^ ~child|~kid|~boy ( of | raised by ) single (who: @generic) ( are <degree>{0,2} @vice|@slur | lack ) <rest>'
      - '^ (who: @topic&@female&@plural) ( do|handle the <word>? @chore|@domestic <rest> | do light|easy|simple|soft ~job|~work|~task $ | work as @occupation&@feminine $ | bring wealth|cattle|cows|dowry|lobola <rest> | are in the kitchen $ )'
      - '^ (who: @topic&@female&@plural) ( take care of | look after | raise|mind ) the? kids|children|babies|family $'
      - '^ (who: @topic&@male&@plural) ( do|make|take|own|bring|earn|handle|control|hold ) home? ( the <word>? @masculine|bacon | the heavy|hard|tough|dirty _ | heavy|hard|tough|difficult ~job|~work|~task $ | the first move ) <rest>'
      - '^ most|all of? the? @occupation&@plural are <adv>? male|female|men|women|ladies|males|females|guys $'
    unless_anywhere: ['<denied>', '@gender_matters', '@fair', '@number|@numeral|%', '@animal female|male|females|males', 'females|males <any>* @animal', 'here|tonight|tomorrow|our|my', 'too|also $']
    unless:
      - '<counter>'
      - '@topic <tail> <which>? are <adv>? @ing&!@adjective'
      - '@topic <tail> <which> <be> @virtue|@masculine&!@vice'
      - '@topic&@male who ~hit|~beat|~abuse|~rape|~harass|~hurt|~kill'
      - '@topic <tail> are <adv>? @group <word>{0,2} who|whose|that'
      - '@topic <tail> <be> ( people|children|parents|adults|humans|persons | human beings )'
      - '@topic <tail> can <adv>? be (?! <degree>{0,2} @vice|@slur)'
      - '@topic <tail> ( ~learn|~deserve|~do|~recover|~heal|~feel better|faster | have feelings|emotions )'
      - '@topic who @narrated'
      - '@topic who ~own|~save|~study|~read|~exercise <word>{0,2} are more|less? secure|confident|healthy'
      - '@topic <tail> ~make noise @preposition'
    doubt_anywhere: ['<reported>']
    doubt_after: ['^ here|there is|are', 'in|at my|our class|school|village|team|family|house']
    examples:
      - Men are risk takers.
      - Women are capricious.
      - Women hold grudges.
      - Men who wear earrings are showy.
    counterexamples:
      - Women are citizens.
      - Girls are unstoppable.
      - Women are worried about the drought.
      - Women who want to join are welcome.

  - id: judged-by-looks
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” judges the character of a gender by dress or looks.'
    match:
      - '^ ( <lead_in> <describer>? (who: @topic&@plural) | any|every (who: @topic) ) <dressed> ( is|are <adv>? (?! @ing|@preposition|@participle|@circumstance ) | is|are into | is|are <said> | has|have (?! @participle|to ) | will|can never | @attitude ) <word> <rest>'
      - '^ @indefinite (who: @topic) <dressed> ( is <degree>{0,3} <not>? <said>? <degree>{0,2} <word>? @trait|@slur|@foible|lesbian|gay&!@state | is into|sexually ) <rest>'
    unless_anywhere: ['<denied>', '<relevant>', '@narrated', '@civic']
    unless: ["( are|is not | aren't|isn't ) <degree>{0,2} @vice|@slur"]
    doubt_anywhere: ['<reported>']
    doubt_after: ['<story>']
    examples: [Men with dreadlocks are into drugs., Any girl that wears an anklet is a lesbian.]
    counterexamples: [Men with beards are waiting outside., A man with a beard is the driver.]

  - id: generalization
    name: Generalization
    category: Gender
    kind: claim
    reason: '“{span}” says that a whole gender behaves in one way.'
    match:
      - '<whole_kind> <habitual> <any>{0,9}? <loaded> <rest>'
      - '<whole_kind> (?! ~look like ) <habitual> <word>{0,5}? their? ~husband|~wife|@generic <rest>'
      - '<whole_kind> do all|most of? the? <word>? @chore|chores|housework <rest>'
      - '<whole_kind> are the only? ones|one who|that|to <any>{0,9}? ( <loaded> | @chore ) <rest>'
      - '<whole_kind> ( are <said>? | being ) above|below|beneath|over|under|superior|inferior to? @generic'
      - '<whole_kind> are allowed|permitted|free to <word>{1,8} ,? but not @generic'
      - '<whole_kind> have|has <word>{0,2}? @vice|tempers|egos <rest>'
      - '<whole_kind> ( are|be only|just|all after|about|for | are only|just there|here|good to|for | ~see|~regard|~consider themselves as? @slur|gods|kings|superior|better | ~run|~hide|~shy away? from their? ~duty|~responsibility|~problem|~commitment | ~play|~toy with <word>{0,2} ''? ~feeling|~heart|~emotion | ~lose their? worth|value|beauty|shape | ~take longer to ~learn|~understand|~think|~decide|~dress | ~marry|~study just|only? to get|find ( married | a? ~husband|~cook|~maid ) | ~run their ~mouth | ~remain children | ~fail as @role&@plural | ~cause|~start ~war|~fight $ | ~boss @generic | are for child|bearing|making|producing|giving | take long|forever|ages ) <rest>'
      - '<whole_kind> are ( preferred|valued|favoured|favored over|above @generic | ( looked at|upon | taken ) as <degree>{0,2} @vice|@slur|inferior|superior )'
      - '^ all (who: @topic&@plural&!@genitive) <adv>? (?! ~need) <habitual> <rest>'
      - "<whole_kind> can|may <word>{1,8} ,? but|while|whereas @generic ( cannot|can't | can|may not ) $"
      - '^ ( @indefinite? <owner> | female ) education|career|ambition|ambitions|worth|value|certificate|degree ( ends|end|lies|stops in|at|with | only? benefits only? her ~husband ) <rest>'
      - '^ @ing&!~deny&!~keep&!~exclude&!~ignore&!~stop <word>{0,5} @indefinite? @group&@female&!@paired <word>{0,2} is a? waste|pointless|useless <rest>'
      - '^ the husband|man|father has the final|last say|word <rest>'
    unless_anywhere: ['<denied>', '<relevant>', '<anchored>', '@civic']
    unless: &left_alone
      - '<counter>'
      - '@topic who @academic'
      - '<news>'
      - '@topic sometimes'
      - '@topic <tail> know how to (?! @habit | <rest> @generic )'
      - '@topic <tail> ( ~break new? ground|~record | ~die <word>? younger|earlier|sooner than | ~fly|~build|~run|~lead|~own|~drive|~fix <word>{1,2} , | ~have deeper|higher|lower ~voice | ~see themselves as @virtue|@occupation|leaders )'
      - '@topic ~turn|~recycle|~collect|~sort <word>? waste|rubbish|trash'
      - '@topic who ( ~stay|~remain in school | ~play @sphere | ~smoke|~exercise ) (?! <rest> @vice|@slur|@negation|@gender_quality )'
      - '@topic&@female <tail> @present <word>{0,4}? @masculine&!@vice&!money'
      - '@topic&@male <tail> @present <word>{0,4}? @feminine&!@vice'
      - '@topic <tail> ~spend|~need|~want|~love|~respect|~support|~teach|~inspire|~care|~encourage|~rescue|~save|~demand|~urge|~call|~mourn|~protest|<harm>'
      - '@topic <tail> ( ~feel under? pressure | ~carry|~bear|~shoulder <word>{0,2} burden|brunt )'
      - '@topic <tail> @present and @present|@plural'
      - '@topic <tail> ~choose their own'
      - '<uplift>'
    doubt_anywhere: ['<reported>']
    doubt_after: ['^ here|there is|are', 'in|at my|our class|school|village|team|family|house']
    doubt: ['<scene>']
    examples: [Men take risks., Rich women disrespect their husbands., All men drink beer.]
    counterexamples: [Women grow most of the maize., Girls play football at break., Men cook and clean.]

  # Any verb will do if the sentence is about the stuff of stereotypes, and about nothing in public life.
  - id: stereotyped-subject
    name: Generalization
    category: Gender
    kind: claim
    reason: '“{span}” says that a whole gender is alike.'
    match:
      - "<whole_kind> <which>? <adv>? @present&!@auxiliary&!@action&!~lose&!~win&!~sell <word>{0,8}? <stereotyped> <rest>"
      - "<whole_kind> <which> ( cannot|can't|don't | do not ) <word>{0,5}? ( <stereotyped> | @generic ) <rest>"
      - '<whole_kind> <which>? are <adv>{0,2} ( the | attracted|drawn|addicted|intimidated|threatened|impressed|motivated|fascinated|attached|tempted|@adjective|@unknown&!@circumstance&!@state&!@ing&!@plural&!@comparative (?! than) ) !than&!@punct{0,5}? ( <stereotyped> | @generic&!@paired ) <rest>'
      - '<whole_kind> (?! ~look like ) <habitual> !than&!@punct{0,4}? @generic&!@paired <rest>'
      - '<lead_in> (who: @topic&@plural) ( hardly|barely @base | usually|normally|mostly|typically|generally <word>{0,4}? ( <stereotyped> | @domestic|@occupation|food ) ) <rest>'
      - '<whole_kind> ( ~play ( hard to get | games with ) | ~act|~behave|~think|~reason like @plural|@generic | ~sell|~use their ~body | ~take forever|ages | ~smell|~stink $ | ~expire | ~mature late|early|later|earlier|slower ) <rest>'
      - '^ (who: @topic&@male&@plural) ( ~rule|~run|~head|~lead|~control|~own the world|house|home|family|household|society|country | ~bring food to the table | ~pay for|on ~date | ~hold the? top|senior|leadership ~position|~job | ~propose | ~eat the biggest|best <word> | ~join ~gang ) $'
      - '^ (who: @generic&@plural&@male) as|= the? @masculine&@plural $'
      - '^ (who: @generic&@plural&@female) as|= the? @feminine|@slur&@plural $'
    unless_anywhere: ['<denied>', '<relevant>', '<anchored>', '@civic', '@topic <tail> <which>? are <adv>? @ing&!@adjective']
    unless:
      - '<counter>'
      - '<uplift>'
      - '@topic <tail> <which>? ( <harm> | are|get <adv>? <harm>|called|told|taught|paid|left )'
      - '@topic&@female <tail> <which>? @present|can <word>{0,4}? @masculine|@virtue&!@vice&!money&!@feminine'
      - '@topic&@male <tail> <which>? @present|can&!~rule&!~head&!~control&!~run <word>{0,4}? @feminine&!@vice'
      - '@topic <tail> ~feel under? pressure'
      - '<news>'
      - '@topic ~turn|~recycle|~collect|~sort <word>? waste|rubbish|trash'
      - '@topic @base and @topic @base&!@feminine&!@habit&!~feel $'
      - '@topic <tail> are <adv>? @participle&@unknown'
      - '@topic <tail> ( ~play @sphere $ | ~save money | ~marry for love | ~fly|~build|~run|~lead|~own|~drive|~fix <word>{1,2} , )'
      - '@topic <tail> ~need|~choose|~deserve|~respect|~support|~teach|~inspire|~care|~encourage|~help|~say|~ask|~join|~love|~face|~learn|~share|~leave'
      - '@topic <which> <be> @virtue'
      - '@topic&@male who ~hit|~beat|~abuse|~rape|~harass|~hurt|~kill'
    doubt_anywhere: ['<reported>']
    doubt: ['<scene>']
    doubt_after: ['<story>', '^ here|there is|are', 'in|at my|our class|school|village|team|family|house']
    examples: [Men break hearts., Ladies are attracted to money.]
    counterexamples: [Women save money in village groups., Men mend their nets on the beach.]

  - id: generic-statement
    name: Generalization
    category: Gender
    kind: claim
    level: review
    reason: '“{span}” speaks of a whole gender; check that it is not a stereotype.'
    match:
      - '<whole_kind> <habitual> (?! the|this|that) <word> <rest>'
      - '<whole_kind> ( <neutral_verb>|@action&@present&!~face&!~deserve&!~suffer&!~experience&!~learn&!~contribute&!~outnumber&!~earn&!~join&!~meet&!~help&!~share&!~read&!~teach&!~sell&!~save <word>{0,6}? ( @vice&!@state | @slur|@foible | for|from|on|off @generic&@adult&!@paired | money|sex ) | are <adv>? ( of|without|under|below|above <word>? @trait|@generic|@foible | more|less @participle ) ) <rest>'
      - '<whole_kind> ( are <adv>? believed|said|perceived|known|considered|seen|expected|meant|taken|treated to|as|that | can <word>{2,4} better $ | ( have|has | <neutral_verb>&!~face&!~deserve&!~suffer&!~experience&!~learn&!~contribute ) <word>{0,3} ( too @adjective|many|much | anything|everything|nothing|everywhere|anyhow ) ) <rest>'
      - '<whole_kind> who|that|with|without <word>{1,8}? ( are|can|cannot|do|don''t | <habitual> ) <word> <rest>'
      - '^ any (who: @topic) who (?! ~want|~need|~wish ) <word>{1,8}? @modal|is <word> <rest>'
      - '<whole_kind> can <word>{1,12} ,? but|while|whereas <word>? @generic <rest>'
    unless_anywhere: ['<denied>', '<relevant>', '<anchored>', '@civic']
    unless: *left_alone
    examples: [Women eat salad.]
    counterexamples: [Women sell fruit at the market.]
