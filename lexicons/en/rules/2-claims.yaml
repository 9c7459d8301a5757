# Claims about a gender. They are explained and left to the editor, because changing the subject would only make the
# same claim about everyone. Of two that overlap, the first stands.
macros:
  skill: '@sphere|@action|@occupation|@masculine|@feminine'
  rated: 'good|bad|better|worse|best|poor|terrible|awful|hopeless|useless|great|excellent|weak|slow|natural|gifted|talented|skilled'
  other: '( @determiner|their|his|her? <describer>? @group|@kin )'
  task: '@chore|@sphere|@ing|@feminine|@masculine|@occupation|~job|~work'
  duty: '~job|~work|~duty|~role|~task|~responsibility|~place|~purpose|~domain|~business|~world|~game|~sport|~subject|~profession|~field|~thing|~chore|~destiny|~calling|~territory|~colour|~color|~career|~toy|~course|~occupation|~affair|~trade|~activity|~hobby|~habit|~department'
  owner: "( @generic&@genitive | @generic&@plural ' )"
  proper: 'proper|right|appropriate|acceptable|suitable|fitting|decent|good|nice|natural|normal|okay|ok|becoming|attractive|respectful'
  improper: '@censure|wrong|bad|weak|pointless|useless|waste|forbidden|unladylike|unmanly|unfeminine'
  # Forbids harm to a gender, or harm by men.
  protected:
    - '@generic <tail> <should_not> ( ( be | feel | have to ) <adv>? <harm> | be seen|viewed as | feel she|he|they | ~raise his|their|a ~hand | ~miss|~drop|~suffer|~fear|~beat|~hit|~bully )'
    - '@generic&@male <tail> <should_not> to? <adv>? <harm>'
    - '@generic <tail> <should_not> need <word>{0,2} permission|approval'
    - '@generic <tail> <should_not> ( drink and drive | <word>{1,4} ~stranger|drugs )'
  # Advice with none of the vocabulary of gender roles in it may be meant for the occasion.
  role_word: '( @feminine&!clean | @trait&!@circumstance&!clean | @masculine|@domestic&!clean | themselves|decision-making|decisions|looks|pink|ones|admit|paternity|lip|all|out|risks|~job|@gender_quality|@slur|@foible|@habit|@sphere|@occupation|@look|@essence|@censure | @pronoun&@reflexive | @conduct&!~keep&!~wear&!~avoid&!~sit&!~wait&!~follow&!~look | always|only|alone|too|own|public|others|like|less|more|late|ever|allowed|permitted|seen|supposed|meant | @group|@kin|~child|~baby|~parent|~work|~study|~ride|~travel|~go|~play|~show|~eat|~have|~need|~ask|~touch|~climb|~let|~question )'
  bare_advice: '^ @indefinite|every? (span: @topic&!~wife&!~husband&!~lady&!~widow&!~bride) should|must|shouldn''t|mustn''t (?! <any>* <role_word> )'
  # An instruction rather than a norm.
  practical: '~register|~report|~bring|~arrive|~apply|~sign|~line|~meet|~use|~visit|~unite|~test|~drink|~exercise|~consult|~book|~collect|~contact|~attend'
  # A virtue or a pursuit that the stereotype denies to that gender.
  counter:
    - '(span: @topic&@female) <tail> ( are|is|make | can|should|must <adv>? be|become? ) <degree>{0,2} ( <rated>&!bad&!worse&!poor&!terrible&!awful&!hopeless&!useless&!weak&!slow&!better at|in|with? )? ( @masculine&!@vice&!money&!controlled&!led&!ruled&!dominated | @occupation&!@feminine&!chef ) (?! than|but)'
    - '(span: @topic&@male) <tail> ( are|is|make|can | can|should|must <adv>? be|become ) <degree>{0,2} (?! ~endure | marry <word>{1,3} wives ) ( good|great|excellent at|in|with? )? @feminine&!@vice (?! than|but)'
    - '(span: @topic&@female) <tail> like|love|enjoy|want to? ~play|~study|be|become|do? @sphere&@masculine|@physical|@academic|@occupation&!@feminine'
    - '(span: @topic&@male) <tail> like|love|enjoy to? @domestic|@chore|~dance|ballet|~doll'
    - '(span: @topic&@male) <tail> <should> <adv>? ( learn to | be allowed|able|taught|free|encouraged to )? ( ~treat <word>{1,2} with respect|dignity | ~support <any>{1,3} ~career|~dream|~right|~choice|education | ~help|~share|~cry|~cook|~clean|~wash|~listen|~respect|~express|~talk|~seek|~ask|@domestic | do <word>{0,2} @chore | show <word>? ~emotion|~feeling )'
    - '(span: @topic&@female) <tail> <should> <adv>? ( be <adv>? allowed|able|free|encouraged|given|included|heard|paid|supported|educated|safe|represented (?! to? @negation|only) | ~try|~play <word>? @sphere | ~lead|~study|~vote|~decide|~earn|~inherit|~own|~participate|~compete|~pursue|~choose | speak up|out | stand up | go to school|university|college | stay|remain in school )'
    - "(span: @topic) <tail> ( ( don't|doesn't | do|does not ) have|need to | become @occupation|adults|men|women&!@feminine $ | ( are|is not | aren't|isn't ) ( made of | free to ~cheat | controlled|ruled by | limited|confined|restricted to | at fault ) | hold|own only a | are here to stay $ | ~save money together|in|for | are sold <word>{0,2} by )"
    - "(span: @topic&@female) <tail> ( are|is not | aren't|isn't ) <degree>{0,2} ( @vice|@slur&!@masculine&!submissive&!obedient | @slur | less|lesser|worse | only|just )"
    - "(span: @topic&@male) <tail> ( are|is not | aren't|isn't ) <degree>{0,2} ( @vice&!@feminine | @slur | better|smarter|cleverer|stronger )"
    - "(span: @topic&@female) <tail> ( don't|doesn't | do|does not ) need a|her|@genitive? ~man|~husband|permission"
    - '(span: @topic&@male) <tail> <should> <adv>? ( ~admit|~say when|that he|they | stop|end|~oppose | speak|stand out|up against )'
    - '(span: @topic) <tail> @modal <adv>? be|do anything|whatever (?! for)'
    - '(span: @topic) <tail> <which>? ( should|must | need|needs to ) <adv>? (?! @negation) <word>{0,2}? that? <uplift>'
    - '(span: @topic) <tail> <should_not> ( give up on | ~accept|~tolerate|~endure abuse | be told )'
    - '(span: @topic&@male) <tail> <should> <adv>? ( ~read|~play|~feed|~care|~spend|~look|~take|~make ) <word>{0,6} ~child|~baby|~kid'

rules:
  - id: claim-place
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” confines a gender to a place or a sphere of life.'
    match:
      - '<owner> <describer>? place <adv>? is|remains|lies|should <rest>'
      - 'place of|for @indefinite? @generic is <rest>'
      - '<one> belong|belongs <adv>? in|at|to <word>{0,2} @feminine|@masculine|@sphere|~field|~farm|outside|indoors'
      - '<one> belong|belongs ( indoors|outdoors|outside|inside | with her|their ~child|~baby|~husband )'
      - 'is where @indefinite? @generic&!@paired ( ~belong | should|must be|stay )'
      - '<one> ( exist|exists | were|was not|never? created|made|born|meant|put ) <word>{0,3} to|for <rest>'
      - '<women> is|are <adv>? there|here <adv>? to <word>{0,4}? @feminine|@male <rest>'
      - "<one> don't|doesn't|do|does not? belong <rest>"
      - '<one> has|have no place|business <rest>'
      - 'no|not a? place for @indefinite? @generic'
      - '<women> <should> <adv>? stay|remain|be|sit|keep at|in|to? the|their|her? home|kitchen|house|indoors|place|background'
      - '@generic <word>{0,3} ~know their|her place'
      - '~keep|~put @determiner? @group&@female in their|her place'
      - '@generic ... their|her proper|rightful|true|real|natural place is'
      - '<one> <are> <adv>? better off at|in <rest>'
      - '<one> <are> <adv>? <not>? <meant>|suited|fit|good <adv>? for <rest>'
    unless_anywhere: ['<denied>']
    unless: ['<owner> place is wherever|anywhere|everywhere|where', '@topic&@female belong in @masculine', '@topic&@female belong in school', '( not|don''t belong to | here to stay $ )']
    doubt_anywhere: ['<reported>']
    examples:
      - A woman's place is in the home.
      - Men do not belong in the kitchen.
      - A building site is no place for a girl.
    counterexamples:
      - Women belong in science.
      - The idea that a woman's place is in the home is outdated.

  - id: gendered-work
    name: Gender Claim
    category: Occupational & Role
    kind: claim
    reason: '“{span}” reserves a task or a pursuit for one gender.'
    match:
      - "_ is|are|remains|be|it's|that's <adv>{0,2} <not>? <said>? (owner: a|the? ( @group&@genitive | @group&@plural ' ) ) <describer>? <duty>"
      - "it's|that's (owner: a|the? @group&@genitive) <duty>"
      - '_ is|are <adv>? <not>? a? ( male|female|masculine|feminine|manly|womanly|girly|girl|boy|men|women|ladies|man|woman|boys|girls|mens|womens|mans|womans <duty> (?! @noun ) )'
      - "<task>|pink|blue|@noun&!@animate is|are|isn't|aren't <adv>? <not>? ( <meant>|reserved|suitable|suited|best|better|appropriate <adv>? )? ( a? <duty> )? for (owner: only? ( @indefinite? @generic&!@paired&!@genitive | the @generic gender|sex ) only?) (?= $ | @punct|@linker|not|to )"
      - '_ is|are <adv>{0,2} too @adjective|much&!big&!small&!long&!short&!large&!young&!old for @indefinite? @generic&!@paired'
      - 'is|are <adv>? the <duty> of @indefinite|the? @group&!@paired'
      - '( <task> | @domestic&@ing <word>{1,2} ) should <adv>? be <adv>? left|reserved|done|held|handled|made|taken to|for|by the? @group&!@paired'
      - 'should not|never be left|given|entrusted to @indefinite? @generic&@female&!@paired $'
      - ', it|that is not for @generic&!@paired $'
      - 'should|must <adv>? be|remain|stay <adv>? in the hands of the? @group&!@paired'
      - 'should|must <adv>? come from the|a @person|father|husband'
      - '^ leave <word>{1,4} to the? @group&@plural'
      - "( it's | it is ) <adv>? the? @person|husband|wife&!@paired who ( <should> | <word>{0,3} @masculine|@feminine ) <rest>"
      - 'should|must <adv>? be @participle by|to the? @group&@plural&!@paired only|alone'
      - '( ^ | @linker ) all|real|good? @occupation|~leader|~boss&@plural ( are | should|must be ) <adv>? men|women|male|female|ladies|males|females|guys ( $ | @punct|not|and|while )'
      - '^ @indefinite|the|every <describer>? @occupation|~leader|~boss|~chief|~head ( <should> be | is always ) ( a man|woman | male|female ) ( $ | @punct )'
      - '~need|~take a man|woman ( for this|that|the <duty> | to do|lead|run|fix|handle )'
      - '( is|are a? feminine|masculine|female|male ~trait|~quality|virtue | ^ @foible|@conduct|@chore|@sphere|weakness is feminine|masculine $ )'
      - 'is|are <adv>? best|better left|done|handled|made|taken to|by the? @group&!@paired'
      - '~come <adv>? more? naturally|easily|easier|harder to @generic&!@paired'
      - 'let the? @person&@plural&!@paired do|handle|make the <word>? @ing|@masculine|@chore'
      - '( <task> <word>? ~belong to @generic&!@paired&!@genitive | ( final|last say|word | authority|leadership | responsibility for the? ~child|~home|housework ) ( ~belong to | ~lie|~rest with ) the? @group&!@paired&!@genitive ) (?= $ | @punct|@linker )'
      - '^ <word>{0,2} <task>|@foible|@slur|~decision|children is|are <adv>? ( done|made|taken|practised|practiced|raised|handled|performed|caused by | associated with | linked|attributed to ) @generic&!@paired only? $'
      - '^ pink|blue for @generic ,? and? pink|blue for @generic'
      - '^ @indefinite? <word>{0,2} @chore|@feminine|@domestic <word>? is|are beneath @indefinite? @generic&@male'
      - '( <task> ~suit @generic&!@paired better|best|more | ^ inheritance|land|property only? ~go|~pass only? to the? @group&@male&@plural $ | @ing&@conduct|@habit is not allowed|permitted for @generic&!@paired $ | education|school|schooling is not important|necessary|needed for @indefinite? @generic&@female $ )'
      - '<task> is|are something|what? @generic&!@paired do|should'
      - "( it's|is up | falls ) to|on the|a? @group&!@paired to <word>{0,4}? <idea>"
    unless_anywhere: ['<denied>', '@gender_matters', '@fair']
    unless:
      - "not|isn't|aren't only|just|solely|exclusively <word>{1,4}"
      - "not|isn't @group&@genitive <duty> ( $ | @punct | alone|only )"
      - "not|isn't @indefinite? @group&@genitive&@female <duty> to <word>{0,6} @feminine|@domestic|@kin|~parent|~leave|men"
      - '@generic too|also'
      - "not|isn't|aren't|never too @adjective"
      - "not|isn't a? male|female|girl|boy|girls|boys|men|women|ladies <duty> $"
      - '^ this|that|the final|next|first? is a @gendered ~game'
      - '@group as well'
      - '~room|~book|~class|~club|~ward|~group|~meeting|~programme|~program|~workshop|~school|~shoe|~shirt|~bag|~ticket|~seat|~course|~event|~race|~prize|~award|~fund|~grant|~shelter|~line|~door|~table|~uniform|~service|~list|~training|scholarship|scholarships|bursary|bursaries|seminar|conference|competition|gift|present|~letter|~message is|are <word>{0,2} for'
      - 'this|these @noun is|are for'
      - 'is|are also'
      - '@person and @person'
    doubt_anywhere: ['<reported>']
    fix:
      - template: E
        when: '^ <word>{0,3} @chore|@domestic <word>{0,3} is a|the? @group&@genitive work|job|duty|responsibility|task $'
        unless_anywhere: ['@negation|@pronoun']
        replace: {owner: "everyone's"}
      - template: E
        when: '^ <word>{0,2} @sphere|@chore|@domestic|pink|blue|~doll is|are for only? @generic only? $'
        unless_anywhere: ['@negation']
        replace: {owner: everyone}
    examples:
      - {text: Cooking is women's work., rewrite: Cooking is everyone's work.}
      - {text: Science is for boys., rewrite: Science is for everyone.}
      - Engineering is not for girls.
      - Mining is a man's job.
    counterexamples:
      - Cooking is not only women's work.
      - This dormitory is for girls.
      - Football is for girls too.

  - id: only-one-gender
    name: Generalization
    category: Gender
    kind: claim
    reason: '“{span}” shuts everyone else out on grounds of gender.'
    match:
      - '(owner: only @indefinite? <describer>? @generic&!@paired&!@genitive) ( can|should|may|must|could|are|is|@present|@third ) <rest>'
      - '(owner: @generic&@plural alone) can|should|may|must <rest>'
    unless_anywhere: ['<denied>', '<relevant>', 'not only', '@narrated']
    doubt_anywhere: ['<reported>']
    doubt: ['only @generic are allowed|admitted in|inside|into|here']
    fix:
      - template: E
        when: '^ only @plural can ( be|become @adjective? @occupation | ~lead|~drive|~cook|~build|~repair|~fix|~study|~play|~vote|~inherit|~own|~solve|~teach )'
        unless_anywhere: ['@negation|@linker|@pronoun|@vice']
        replace: {owner: both women and men}
        unless: ['@young']
      - template: E
        when: '^ only @young&@plural can ( be|become @adjective? @occupation | ~lead|~drive|~cook|~build|~repair|~fix|~study|~play|~solve|~climb )'
        unless_anywhere: ['@negation|@linker|@pronoun|@vice']
        replace: {owner: both girls and boys}
    examples:
      - {text: Only men can be pilots., rewrite: Both women and men can be pilots.}
      - Only girls cry.
    counterexamples:
      - Only women can become pregnant.
      - Not only men can be pilots.

  - id: claim-comparison
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” ranks one gender against the other.'
    match:
      - '<one> @present|@third|@modal|@comparative <any>{0,16}? than <word>{0,3}? @determiner|their|his|her? <describer>? @group'
      - '<one> <are> <degree>{0,3} <said>? superior|inferior|subordinate|second|secondary|subject <rest>'
      - '<all> <are>|make <degree>{0,3} the? ( @comparative | more|less @trait ) <rest>'
      - '<all> ( ( are <word>{0,3} )? @comparative at|in <rest> | work|try|reason|think harder|better|faster $ )'
      - '<owner> <word>{1,3} is|are|matters|matter|counts <word>{0,4} more|less|@comparative <word>{0,4} than <rest>'
      - 'compared to|with @generic , <all> @present <rest>'
      - '<all> , ( as? compared to|with | unlike ) @generic , <rest>'
      - 'unlike @generic , <all> @present|@modal <rest>'
      - 'is|are <word>{0,3} more|less|@comparative <word>{1,10} @generic <any>{0,8}? than <word>{0,5}? @generic'
      - '@generic <word>{0,2} is|are <word>{0,3} worse|better|more|less <word>{0,2} than <word>{0,3}? @generic'
      - 'rather|prefer <word>{0,4} @generic|male|female <word>{0,2} than|to|over @indefinite? @generic|male|female'
    unless_anywhere: ['<denied>', '<relevant>', '@number|@numeral']
    unless:
      - "@topic <tail> ( are|is not | aren't|isn't ) <adv>? any? less|weaker|worse <word>{0,2} than @determiner? @male"
      - "@topic&@male <tail> ( are|is not | aren't|isn't ) <adv>? any? better|smarter|cleverer"
      - '@topic <tail> are @ing|born'
      - '<news>'
      - '@topic&@singular ~buy|~sell|~pick|~collect|~save|~plant|~have|~carry more|fewer @plural&!@foible&!@feminine&!@masculine than'
      - '@topic <tail> are <adv>? @circumstance&@comparative (?! than)'
      - '@topic <tail> live|earn|die|outnumber|enrol|receive|own|hold|spend|face|experience|mature|grow|reach|score|attend|get|weigh|begin|start <any>{0,12} than'
      - '@topic <tail> have @comparative|more|less|deeper <word>? ~voice|~muscle|~bone|~shoulder|~lung|fat|hair than'
      - '@topic <tail> are <adv>? ( paid|taller|shorter|heavier|older|younger|affected | more|less likely to drop|die|develop|suffer|experience|live|finish|get|attend|complete|miss | more|less affected|vulnerable|exposed )'
      - 'more|fewer @generic than'
      - '@comparative or @comparative'
      - '@topic <tail> is|are <adv>? more than'
      - '@topic&@singular <word>{0,4} older|younger|taller|bigger than'
    doubt_anywhere: ['<reported>']
    examples:
      - Boys are cleverer than girls.
      - Men make better leaders.
      - Educating a son is more important than educating a daughter.
    counterexamples:
      - Women live longer than men.
      - Girls are as clever as boys.
      - Women still earn less than men.

  - id: claim-equal-denied
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” says that one gender falls short of the other.'
    match:
      - '<one> ( <cannot> | <should_not> | @auxiliary&@negation | @auxiliary not|never ) <word>{0,6} as|so <word>{1,5} as <other>'
      - '( <one> | ^ @generic&@paired and @generic ) ( <are> not|never | can|will never be | cannot be ) created|born|made? ( equal to <other> | equal|equals $ | just friends )'
      - '<one> <should_not> <any>{0,12} the same|equal <rest>'
      - "<all> ( are <adv>? not | aren't ) as|so|that @virtue $"
      - 'is|are not as <word>{1,3} for @generic as for @generic'
    unless_anywhere: ['<denied>', '@gender_matters']
    unless: ['@auxiliary not? <adv>? paid|earn|represented|treated|given|get|live|receive']
    doubt_anywhere: ['<reported>']
    examples: [Girls are not as brave as boys., A wife can never be equal to her husband.]
    counterexamples: [Women are not paid as much as men.]

  - id: claim-ability
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” ties an ability to gender, though it varies from person to person.'
    match:
      - '<one> <cannot> <word> <rest>'
      - 'no <describer>? (who: @generic&!@genitive) ( can|could | knows how | understands | is ever? satisfied|content|trustworthy|innocent $ ) <rest>'
      - '<one> <be> <rated> at|in|with <rest>'
      - '<all> <be> <rated>|born <describer>? @role|@ing <rest>'
      - '<one> make|makes <degree>? the? <rated> @role|@kin|@noun <rest>'
      - '^ being a woman|girl ,? she <cannot> <rest>'
      - '<one> <be> too <word>{1,4} ( and _ )? to|for <rest>'
      - '<one> <be> @adjective enough <rest>'
      - "<all> ( don't|dont|doesn't | do|does not | never ) <adv>? know|understand|grasp|have|make <rest>"
      - '<all> lack the? <describer>? <idea>|ability|intelligence|confidence|~skill|~brain|talent|sense|drive|ambition|stamina|capacity|nerve|guts|temperament|focus|vision|wisdom|discipline|maturity (?! ~model) <rest>'
      - '<all> have a|an? ( @comparative|smaller|bigger|small|short|slow|tiny|half|fish|chicken|bird|@vice <word>? ~brain|~mind|instincts|~skill | better|worse|neater <word>{1,2} $ ) <rest>'
      - '<all> ( struggle|excel | find <word>{1,3} difficult|hard|boring|easy|confusing ) <rest>'
      - '( <all> do|perform|work <adv>? better|worse|badly|poorly|best in|at|with|as | <women> ( ~fail|~avoid|~dread | are scared|afraid|terrified of ) @sphere&@masculine $ | <women> learn|think|understand|reason slowly | <women> can multitask|multi-task ) <rest>'
      - 'what <word>{1,3} expect from @indefinite? @generic'
      - '<all> have no|little|a <describer>? head|brain|brains|sense|talent|gift|aptitude|mind|instinct|idea <rest>'
      - "<owner> brain|brains|mind|minds is|are|can't|cannot|aren't <rest>"
      - '( @trait|good|well|bad|fast|impressive ,? for a girl|woman|lady|female | @feminine&@trait ,? for a man|boy|guy ) ( $ | @punct )'
      - '~throw|~run|~cry|~fight|~hit|~scream|~act|~behave|~play|~kick|~drive|~talk|~gossip|~nag|~whine|~walk <word>{0,2} like a|an? little|old? girl|girls|woman|women'
      - "( ^ sit|walk|dress|behave | don't|never|stop ~act|~behave|~dress|~sit|~walk ) like a girl|boy|man $"
      - "( can't|cannot|unable | can not | too @adjective ) <word>{1,8} because|since @pronoun|you|they|i @be? only|just? a? girl|woman|boy|man|girls|women|boys|men ( $ | @punct )"
      - 'even a girl|woman can|could <rest>'
      - "( don't be | stop being ) such? a? <describer>? girl|woman|sissy ( $ | @punct | about )"
      - 'what does|do|would|can @indefinite? @generic know about'
      - '@noun with|under|led|run|headed by? a female|woman <word>? will|cannot|never|is <adv>? <not>? ~fail|~crumble|~collapse|~last|~succeed|doomed|~fall <rest>'
    unless_anywhere: ['<denied>', '<relevant>']
    unless:
      - '<counter>'
      - '@topic <tail> <cannot> ( ~afford|~access|~attend|~find|~get|~reach|~wait|~vote|~obtain | be <harm> )'
      - '@topic <tail> ( lack | @auxiliary not? <adv>? have ) <word>? access|~right|anywhere|water|food|land|support|time|~book|~school|~pad|~resource|~fund'
      - '@topic <tail> struggle to? for|against|~access|~find|~get|~afford|~feed'
      - '@topic <tail> <cannot> <word>{1,5} under|by _{0,2} ~law'
      - '@topic <tail> <cannot> legally|lawfully'
      - '<news>'
      - '@topic <tail> <be> too young|old|ill|sick|poor (?! for marriage $ )'
      - '( man&@topic&@singular <cannot> live|serve | no @generic can ( be <harm> | ~enter|~leave|~register|~vote <word>{0,3} without|before|until ) )'
    doubt_anywhere: ['<reported>', '@topic <tail> ( <cannot> | lack ) ... ( because (?! they|she|he @be ) | without|when|if|until (?! @indefinite? @group|@foible|@habit|@feminine|money ) )']
    examples:
      - Girls are bad at mathematics.
      - Women cannot read maps.
      - Female drivers are too nervous to park.
      - She is strong for a girl.
      - You throw like a girl.
    counterexamples:
      - It is not true that girls are bad at mathematics.
      - Girls are good at mathematics.
      - Many girls cannot attend school.
      - The girls cannot find the ball.

  - id: claim-worth
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” makes a person’s worth depend on gender, or on fitting a gender role.'
    match:
      - 'real|true|proper (who: @generic&!@genitive) @adverb? @present|@third|@modal <rest>'
      - 'good|ideal|perfect|decent|respectable|virtuous|nice|well-behaved|well-mannered|well-raised|well-bred|big (who: @topic&!@genitive) @adverb? @present|@third|@modal&!@past <rest>'
      - '<one> <which>? is|are <adv>? ( nothing|nobody|incomplete|worthless|useless|cursed|worth | expired|damaged|used|spoilt|spoiled|second-hand goods ) <rest>'
      - "<one> <which>? ( is|are <adv>? not|no|never | isn't|aren't ) <adv>? a? ( complete|whole|fulfilled | real|true|proper|good? man|woman|men|women|lady|wife|mother | wife|marriage material ) <rest>"
      - '<one> <which> <be> ( @slur|@vice|@gender_quality|<improper> | less ( of a | @virtue ) | woman|women|girl|girls $ ) <rest>'
      - '^ her place is in|at the? home|kitchen'
      - '^ ( without a man|husband|child ,? )? a? (who: @generic&@singular&@person&@adult) is <degree>{0,2} ( weak|weaker|inferior|superior|nothing|emotional|irrational|fragile|evil|wicked|polygamous|unpredictable|untrustworthy|complicated ) $'
      - '<women> belong|belongs to @possessive|the|a? ~husband|~man|~father'
      - '<owner> future|destiny|place lies|is in <word>? @feminine|~husband|~child <rest>'
      - '<all> are ( the cause|root|source of | behind ) ( <word>{0,2} ~problem|evil|trouble|conflict|~fight|~war|~divorce|~accident | broken ~home|~marriage ) <rest>'
      - '<one> <which>? ( ( has|have no | lack|lacks ) ~manner|self-respect|ambition|shame|respect|dignity|pride|morals|value|worth|future|status|purpose|identity|say|character|brain|brains|tribe|clan | has|have been bewitched|charmed|cursed|jinxed ) <rest>'
      - 'is a @generic&@genitive best|greatest|only|finest|crowning ~quality|asset|virtue|weapon|glory|achievement|ornament'
      - '<owner> reputation|beauty|virginity|looks|honour is everything|all'
      - "( never|won't | will not ) ~find|~get|~keep a husband if|unless|without <rest>"
      - '<one> is|are <adv>? ( less|more valuable|valued|important|useful|worthy|productive | preferred|favoured|favored ( $ | to|over ) ) <rest>'
      - '~family|~home|~house|~marriage without a? ( ~son|~man|~boy | male child|heir ) ( is|are <adv>? ( @vice|nothing|empty | not ) | has|have no ) <rest>'
      - 'best|greatest|worst thing @indefinite @generic can <rest>'
      - '@male&@generic&@genitive word is final|law'
      - '<one> <which> ( is|are ~neglect|~fail|~abandon|~shirk&@ing | <adv>? ~disrespect|~shame|~emasculate|~insult|~fail | ( has|have | must have ) a|an? ( ~sponsor|~blesser|@ruin&!~accident | sugar daddy | bad|weak|poor|loose character|morals|manners | spiritual ~problem|~husband | ~problem $ ) ) <rest>'
      - 'is what makes a real? man|woman ( $ | @punct | a )'
      - '<owner> <describer>? @noun <should_not> be heard|seen <rest>'
      - '( @auxiliary&@negation | not ) ~look? good|nice|right|proper when @indefinite? @generic <rest>'
      - '(who: @topic&@singular&!@genitive) <tail> is <adv>{0,2} like? a|an ( <describer> | @genitive )? ( @slur|flower|jewel|possession | lion|king of the house|home | @group&@genitive wealth | helper|helpmate|provider|protector|nurturer $ | mother|wife first ) <rest>'
      - "( @pronoun|you|they @be | @contracted|you're ) <adv>? ( not|no <adv>? a? real|true|proper man|woman | less of a man|woman | not man|woman enough )"
      - '@female&@generic&@genitive <describer>? income|salary|~career|~job|earnings|education is|are <adv>? ( just|only|merely|secondary|extra|optional|unimportant|unnecessary | less important ) <rest>'
      - '~home|~house|~household|~family|~business|~country|~company ~need a ~man <rest>'
      - '<one> <which> will <adv>? ( ( grow up | end up | become|be|turn ) <word>{0,2}? @vice|@slur|@gender_quality|alone|gay | @habit&!~talk&!~spend&!~cry&!~lie&!~sweat&!~complain&!~faint | ~control|~rule|~disrespect|~leave her|their ~husband ) <rest>'
      - "<one> <which> ( are|is not | aren't|isn't ) <degree>{0,2} ( @virtue|submissive|obedient|respectable|respected|good|proper|fit|worth|normal | well trained|raised|brought ) <rest>"
      - '<one> <which> <are> <adv>? <said> <degree>{0,2} @trait|@slur|@gender_quality|witch|witches <rest>'
      - 'greatest|highest|biggest|ultimate|main|only|best|important <word>{1,2} for|of @indefinite|every|any @generic&!@genitive ( $ | @punct | is )'
      - "<owner> <describer>? ~opinion|~voice|~word|~view|~idea|education|~career <adv>? ( doesn't|don't | does|do not | never ) count|matter"
      - 'being a real? man|woman|lady|wife means|is <word>{0,3}? never|always|not|@ing <rest>'
      - '~make @indefinite? @generic&!@paired&!@genitive ( look|seem|appear )? ( <degree>? @vice|@gender_quality|unmarriageable | like a? @generic )'
      - '~make a man a? real? man|less'
      - '( ~make a woman a? real? woman|complete|whole | ~complete a woman $ | ~give a @female&@genitive life? @essence )'
      - '<one> <which>? ~scare|~intimidate|~emasculate|~frighten <word>? men|husbands|husband'
      - '<one> <which>? ( is|are asking for it|trouble | ~deserve <word>{0,2} beaten|raped|beating )'
      - '<one> <which> ( will never|not | will? struggle|fail to | cannot|can''t|won''t|don''t|never|rarely ) <adv>? ( ~find|~get|~keep|~attract|~marry|~make|~deserve|~respect|~obey|~submit|be <word>{0,2} ~husband|~wife|~man|married|respected|respect | ~marry|~submit|~settle down? $ ) <rest>'
      - '<one> <which> ~bring|~deserve|~lose|~shame|~disgrace|~neglect|~embarrass <word>{0,2} shame|disgrace|respect|~family|~child|dishonour <rest>'
      - '<owner> <describer>? worth|value|beauty|charm|honour|honor|pride|success|happiness|dignity|strength|goal|achievement|asset|virtue|fulfilment|joy|priority|dream|ambition|crown|glory|identity is|lies|comes|depends|should|fades <rest>'
      - 'worth|value|measure|beauty|pride|glory|dignity|honour|strength of a @generic is|lies|comes|depends <rest>'
      - '<one> <are> <adv>? ( measured|judged|valued|defined by|for | ( only as? | just ) good|useful|valuable|complete ) <rest>'
      - '( ~educate|~send|~teach|~train|~raise|~spend|~pay|education|money <word>{0,4} @generic <word>{0,3} | girl|female child? education ) is <adv>? a? waste|wasted|pointless|useless <rest>'
      - 'waste|wasted|pointless|point <word>{0,4} ~educate|~send|~teach|~train|on @indefinite? @generic'
      - "<women> ( ( don't|doesn't | do|does not ) need|deserve | has|have no need ) <word>{0,3} education|school|schooling|~career|~job|~degree|~study|university"
      - '<women> is|are <adv>? ( owned by | their|her ~husband&@genitive|@plural ''? property ) <rest>'
      - '^ never send @indefinite? @generic'
      - '( no man|husband ~want|~like|~marry|will|would | no self-respecting|real|proper|decent|respectable @generic (?! <harm> ) @third|will|would | there is|are no faithful|honest|loyal @generic $ | one woman|wife is not|never enough ) <rest>'
    unless_anywhere: ['<denied>', '@gender_matters', '@fair']
    unless:
      - '@generic <adv>? @auxiliary? <not>? ~beat|~hit|~abuse|~rape|~harm'
      - 'real|good @generic&@male <adv>? ~cry|~cook|~share|~help|~listen|~respect|~care|~read'
      - 'good ~mother|~father <adv>? ( ~listen | ~take time )'
      - 'big @generic (?! @negation|do|never)'
      - 'good|nice @generic&@person @third @indefinite'
      - '@topic <which> is @ing&!~neglect&!~fail&!~abandon'
      - '@topic is hard to find'
      - '<sound_advice>'
      - '@topic&@singular who is @ing <word>{1,4} is @state'
      - "@topic <which> ( is|are not | isn't|aren't ) <degree>{0,2} @vice|@slur|@censure&!submissive&!obedient"
      - '@topic <which> is|are nothing @adjective|@unknown'
      - '@topic <which> <be> @state for|about|with|at|over|after|because|to|of'
      - '@topic who @be @participle'
      - '@topic&@male who ~hit|~beat|~abuse|~rape|~harass|~hurt'
    doubt_anywhere: ['<reported>']
    doubt_after: ['@narrated']
    examples:
      - A real man never shows fear.
      - A woman without a husband is incomplete.
      - Educating girls is a waste of money.
      - A man who does housework is a weakling.
    counterexamples:
      - A good woman lived near the river.
      - A man who is ill needs rest.

  - id: shared-task
    name: Generalization
    category: Occupational & Role
    kind: role
    reason: '“{span}” gives a household task to one gender.'
    match: '^ (who: all? @generic&@female&@plural&@person) (must: should|must) ( @domestic | ~help with | do ) the? @chore|@noun&!@animate? $'
    unless: ['@generic should|must do (?! the? @chore)', '@generic should|must help with (?! the? @chore|@domestic)']
    replaces: [Gender Claim]
    fix:
      - {template: E, replace: {who: everyone}}
    examples:
      - {text: Girls should wash the dishes., rewrite: Everyone should wash the dishes.}
    counterexamples: [Boys should wash the dishes.]

  - id: claim-duty
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” sets a rule of conduct for one gender.'
    match:
      - '<one> <which>? <should_not> <word> <rest>'
      - 'no <describer>? (who: @generic&!@genitive) should|must|ought <rest>'
      - '<one> <which>? <should> <any>{0,10}? ( <idea>|@foible|@kin|@person|~child|always|only|others | take risks | own problems | at all times | the ones|one who|to|@ing | ~hold it in ) <rest>'
      - '<all> <should> <adv>? ( ~marry | ~take up less ) <rest>'
      - '<improper> when|if @indefinite @generic&!@paired (?! ~hit|~beat|~abuse|~hurt|is|has|dies|cannot) @third <rest>'
      - "( it's | it is ) ( not for @indefinite? @generic&!@paired to | for the|a husband|man to decide|lead|provide ) <rest>"
      - '_ is|are <adv>? ( <improper>&!bad&!wrong | not <proper> | a sign of weakness ) in @indefinite? @generic&!@genitive'
      - 'be more of a man|woman|lady'
      - '^ to be a <describer>? (who: @generic) ( is to | means | ,? she|he|you|one <should> ) <rest>'
      - "^ a (who: man|woman|lady|wife|husband|gentleman) ( doesn't | does not ) (?! need|have|know|want|get|see|hear|notice|find|reach|recognise|recognize|arrive|live|understand|remember|like) @base <rest>"
      - '<women> can|may <word>{1,6} ( as long as | provided | only if ) <any>{1,8}? @feminine|~husband|~child'
      - "( you're | you|she|he @be ) a girl|woman|boy|man|lady now? ,? so|and|therefore? you|she|he ( <should> | <should_not> | can't|cannot ) <rest>"
      - '<duty> as a wife|woman|man|girl|husband is to <rest>'
      - '<women> need to be told|controlled|guided|protected|led|disciplined <rest>'
      - '<one> are|is allowed|permitted|free to <word>{1,8} ,? but|while|whereas @indefinite? @generic <rest>'
      - '(who: @topic&@singular&!@genitive&!@the_one) <which>? <adv>? ( should|ought | must <adv>? be|learn|know ) <rest>'
      - '<all> <should> <adv>? ( be seen | know|learn|remember|realise|realize|stick|leave|let|stop|start|try|put ) <rest>'
      - '^ wives|women|girls|ladies|men|boys|husbands , @adverb? ~submit|~obey|~serve|~cover|~kneel|know <rest>'
      - 'no|not way|how for? @indefinite? <describer>? @generic should|to? ~behave|~talk|~sit|~dress|~speak|~act|~walk'
      - '( <should> | try to | ^ ) be|act|look|dress|behave|sit <adv>{0,2} ladylike|feminine|manly|masculine|womanly'
      - "( it's|that's|is|be <adv>{0,2} ( unladylike|unmanly|unwomanly|unfeminine | not <adv>? ladylike|manly|feminine|womanly ) | isn't <adv>? ladylike|manly|feminine|womanly | too @gender_quality for <word>? @group )"
      - 'only? natural|right|proper|fitting that @generic&!@paired <word>{0,3} <idea> <rest>'
      - '~expect @indefinite? @generic&!@paired to <word>{0,3}? <idea> <rest>'
      - 'expected ( that @indefinite? @topic @modal|@present | of @indefinite? @generic&!@paired to|that ) <rest>'
      - '@auxiliary not ~suit|~befit @indefinite? @generic&!@genitive'
      - '<one> is|are <adv>? <meant>&!required&!raised&!made to <rest>'
      - '<women> is|are <adv>? ( ( responsible for | limited|restricted|confined|relegated to ) <word>{0,3}? @feminine|~child | used|there|kept for sex|pleasure|decoration|breeding | bought|sold with|for|like ) <rest>'
      - '<men> is|are <adv>? responsible for <word>{0,3}? @masculine&!@vice <rest>'
      - '<one> is|are <adv>? the? ~head|~provider|~breadwinner|~protector|~boss|~master|~leader|~ruler|~decision-maker of|in the|his|their|a|every ~house|~home|~family|~household'
      - '<women> ~need|~require <word>{0,3} ~man|~husband|male|permission|protection|guidance <rest>'
      - '<men> ( has|have the final|last say|word | ( can|may | is|are <adv>? entitled|free|allowed to ) ( ( ~marry|~have|~take|~date? many|multiple|several | ~marry|~have more than one ) ~wife|~woman|~girlfriend|~partner | ~cheat | ~sleep with|around ) | is|are in charge|control of the? money|~finance|everything|~family|~home|~household | is|are made of steel|iron|stone )'
      - '<men> ( has|have the|a right to | is|are <adv>? entitled|justified|allowed to|in ) ~beat|~hit|~discipline|~control|~punish|~expect|~insist|~demand|~decide|~cheat <rest>'
      - '<owner> <describer>{0,2} <duty>&!~work&!~game&!~sport&!~world&!~business <word>{0,3}? is|remains <adv>? ( to|@ing|as | that of | <word>{0,2} @feminine|@masculine|@kin|~child ) <rest>'
      - '<duty> of @indefinite|the|every? @group&!@paired is? to <rest>'
      - 'is the|a @group&@male&@genitive right|privilege to ~decide|~control|~discipline|~beat|~choose|~rule <rest>'
      - 'proper|right|best thing for @indefinite @generic is to <rest>'
      - '<improper> <word>{0,2} for|of @indefinite? <describer>? @generic to <rest>'
      - "( not|never|isn't|doesn't ) <adv>? look|seem? a? <proper> idea|look|thing? for @indefinite|the? <describer>? @group&!@paired <word>{0,3} to <rest>"
      - 'important|essential|necessary|best|better|natural|proper|vital for @indefinite? @generic&!@paired to <word>{0,5}? <idea> <rest>'
      - '@ing <word>{0,4} is <adv>? ( <improper> | not <proper> | a sign of weakness ) for|in|of @indefinite? @generic'
      - 'as a (who: @generic) ,? you|she|he ( <should> | <should_not> | cannot|can''t ) <rest>'
      - '( <should> | <should_not> ) <word>{1,8} because|since @pronoun|you|they @be? a? girl|woman|boy|man|girls|women|boys|men|lady ( $ | @punct )'
      - "^ because|since ( you're | @pronoun|you is|are ) a|the girl|woman|boy|man|lady , @pronoun|you @present|@third|@modal <word>{0,4}? @chore|@domestic|@feminine <rest>"
      - 'if|when @indefinite (who: @generic&!@paired) <word>{1,6} ,? then? @pronoun ( <should> | <should_not> ) <word>{0,3}? @feminine|@gender_quality <rest>'
      - '~teach|~raise|~train|~bring up? their|your|our? @group&@plural&!@paired up? not? to be? good? <idea>|wives|mothers&!@academic&!~respect&!~speak&!~listen&!@sphere <rest>'
      - '~act|~behave|~sit|~dress|~walk|~talk|~speak|~take|~fight <word>? like a ( real|proper? lady|man | real|proper girl|boy|woman ) (?! who|that|in|with|@participle|@ing )'
      - '( ^ | and|just|, ) be a real? man|lady ( $ | @punct | and|about )'
      - '( ^ | to|should|must|just|and|, ) man up'
      - '( <should_not> | never|not ) ~let|~allow my|your|their|a ~son|~daughter|~boy|~girl to? <word>{0,2} <idea>'
    unless_anywhere: ['<denied>', '<relevant>']
    unless:
      - '<counter>'
      - '<protected>'
      - '<sound_advice>'
      - '@generic <tail> <should_not> ( have to | be made|left|kept|told|married )'
      - 'no @generic should <adv>? be|have|feel|suffer|die|live|miss|face|lose'
      - '@generic&@male <tail> <should_not> hide|suppress|bottle'
      - '@generic <tail> <should> ( <practical> | keep|~check <word>{1,2} appointment|appointments|~card|~receipt|~ticket|~record )'
      - '~teach|~raise|~train _? @male&@plural to @domestic|~cry'
      - '~teach|~raise|~train _? @female&@plural to be? @masculine'
      - '@generic <tail> is|are expected to <word>{1,6} ( this|next year|week|month|season | by|in @number )'
      - 'for @indefinite? @generic to ( ~miss|~drop|~suffer | be <adv>? ( <harm> | curious ) )'
      - '@generic <tail> <should> be ( told that | judged on|by her|his|their ~merit|~work|~ability|~skill )'
      - '@generic must be over|at? least? @number|@numeral'
      - '@generic&@female to @academic'
      - 'not <adv>? important|essential|necessary for'
      - '@generic&@male to ( ~beat|~hit|~abuse|~force|~hurt|~control|~insult|~bully|~steal|~cheat|~lie | ~shout at )'
    doubt_anywhere: ['<reported>']
    doubt: ['<bare_advice>', '@topic <tail> <should> (?! <any>* @feminine|@masculine|@negation|@male|only ) <rest> @civic', '@the_one <tail> shall', '@plural&@generic <which>? must|shall wear', '@topic <tail> <should> <word>{1,5} to|at|for the @noun&!@feminine&!@masculine&!@animate&!@sphere&!@conduct&!sake&!good', 'society|culture|tradition|often ~expect @indefinite? @generic to', '@generic <tail> is|are not allowed|permitted (?! to ~cry|~cook|~eat|~climb|~whistle|~talk|~speak|~sit|~show )']
    examples:
      - A wife must obey her husband.
      - Boys should not play with dolls.
      - It is not proper for a girl to whistle.
      - A man's duty is to provide for his family.
    counterexamples:
      - Girls should be encouraged to study physics.
      - Men should share the housework.
      - Girls should not be forced to marry.
      - Women over fifty should be screened for breast cancer.

  - id: claim-nature
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” gives a whole gender one character.'
    match:
      - '<all> <be> ( @trait|@gender_quality | the|their? own? @adjective{0,2} ( @slur|witches | @feminine|@masculine&@animate ) | @adjective? @occupation | gold diggers | bread winners | the? home|house|decision makers|keepers | after <word>? money ) <rest>'
      - '<all> <be> ( fond|obsessed|prone|interested|afraid|driven|ruled|wired|hardwired|addicted|after @preposition|money | ( out for | controlled|led|guided|moved by their? ) @foible|sex|money|~emotion|~feeling|~hormone | more|less into | scared|afraid of successful|educated|strong|independent|rich|intelligent @generic | of low|lower|high|higher|little|less intelligence|value|worth|status|morals | full of pride|themselves | too much $ | hardly|rarely|seldom @virtue | money|power hungry|minded | hard working | hard|difficult|easy|impossible to ) <rest>'
      - '<all> <are> <not>? ( always|never|naturally|inherently|innately|all <word> | born (?! with|in|@adverb) | <said> (?! @preposition&!as | to have ) <word> | known for ) <rest>'
      - '<all> ( :|-|= <degree>{0,2} )? ( @vice|@slur | <rated> @role&@plural | the? weaker|stronger gender|sex ) $'
      - '<one> <are> <degree>? ( always|naturally|inherently|innately | by nature ) <rest>'
      - '( (who: @topic&@singular) is a? <adv>? weak|weaker|emotional|fragile|inferior creature|being|vessel | ^ a (who: female|male|woman|lady) @role ( is <degree>{0,2} ( @slur | @vice&!@state ) ( $ | to ) | will <adv>? ~fail $ ) )'
      - 'every|any (who: @topic&!@genitive) <adv>? ( ~want|~dream|~love|~need|~like|~cheat|~lie|~long|~crave&!@past (?! to learn ) | has? slept with | knows how | has a|her|his price|@foible&!responsibility&!brain ) <rest>'
      - "<all> ( don't|dont | do not )? <adv>? @attitude|@habit&@base&!think&!believe&!claim <rest>"
      - '<all> think|believe|claim that? ( they|with|like|about|only|@generic|to ) <rest>'
      - '( <all> are all | all (who: @topic) are ) the? same|alike'
      - '^ no (who: @generic&@male) is <adv>? ( faithful|honest|loyal | to be trusted ) $'
      - '<all> ( easily @base | neglect | @base only | ~sleep with their? @role&@plural ) <rest>'
      - 'like all|most|every|any @generic , <rest>'
      - '@gender_quality|submissive @generic&@plural <adv>? @present <rest>'
      - "<all> ( don't|dont|doesn't | do|does not | never ) <adv>? <word> <rest>"
      - '(who: @topic&@plural&!@genitive) <aside>? <adv>? always|naturally|instinctively|constantly|only|just|rarely|seldom @base <rest>'
      - "(who: @topic&@singular&!@genitive) ( always|never|naturally | doesn't | does not ) <word>{0,4}? <idea>|@foible|~admit|~apologise|~apologize&!~sit&!~look&!~wait&!~keep&!~stay&!~place <rest>"
      - '<all> ( go|run after | use their | know how to ( @habit | <word>{1,3} @generic ) | have a? natural|innate|inborn | ~need help|attention|protection | ( ~kill|~steal|~rape|~disappoint|~lust after? | ~control|~confuse|~distract|~stress|~frustrate|~exploit|~oppress|~abuse|~harass|~enslave|~use (?= @generic ) ) @generic? $ | are equal to children|animals|slaves | are household|family heads $ ) <rest>'
      - '^ a (who: @topic&@person&@adult) will always <word>{0,2}? ( @habit|@foible | money ) <rest>'
      - '<all> <adv>? seek|expect|depend|rely|avoid|refuse|value|fail <any>{0,4}? @person|@kin|@feminine|@conduct|power|money|attention|control <rest>'
      - '(who: @topic) <adv>? know|knows ( best | nothing about | instinctively|naturally ) <rest>'
      - '( (who: @topic&@female) ~nurture|~comfort|~obey|~submit|~follow | (who: @topic&@male) ~provide|~protect|~discipline|~lead|~decide|~rule ) ( $ | @punct )'
      - "( ^ | @linker ) (who: women's|men's) are <degree>{0,2} @trait <rest>"
      - 'the (who: @topic) gender|sex|child is <degree>{0,2} @trait <rest>'
      - '(who: @topic&@female&@plural&!@genitive) <adv>? ~obey|~submit|~serve|~nurture|~marry|~weep|~endure (?! as|in|on|at|early|young | for many|different|various ) <rest>'
      - '(who: @topic&@male&@plural&!@genitive) <adv>? ~rule|~lead|~provide|~protect|~decide|~command ( $ | @punct|and|while|but | for their )'
      - '(who: @topic&@female&@plural&!@genitive) <adv>? ( look after | take care of | stay at? | run|keep|manage ) the? home|house|household|children <rest>'
      - '<women> @present|@third <word>{0,5}? @feminine|~wife|~child <any>{0,5}? <men> <word>{1,5}? @masculine|~work|~field <rest>'
      - '<men> @present|@third <word>{0,5}? @masculine|~work|~field <any>{0,5}? <women> <word>{0,5}? @feminine|~child <rest>'
      - '<all> <adv>? @base <word>{0,2} ( too much|long|many|often|easily | a lot | all the time | all day | easily ) <rest>'
      - '<all> have no|few|little ~feeling|~emotion|patience|self-control|control|shame|logic|heart <rest>'
      - '<all> cause|bring|create|start <describer>? trouble|problems|drama|luck|conflict|confusion <rest>'
      - '<all> use <word>? @feminine|sex|~body|~look|~charm <rest>'
      - '<one> is|are <adv>? ( at her|his|their )? happiest|happier|best|fulfilled when|if|at|as <rest>'
      - '<all> ( will always|never | look|feel best|better in|with|when ) <rest>'
      - '<all> are <adv>? ( to blame | at fault | responsible for <word>{0,2} @ruin|@foible ) <rest>'
      - '<one> <which>? is|are <adv>? perceived|believed|considered|assumed|thought|regarded ( to be | as )? (?! @preposition) <word> <rest>'
      - "<owner> nature|instinct|intuition"
      - 'in the nature of @generic'
      - 'the weaker|fairer|fair|gentler|gentle|stronger sex|gender|vessel'
      - '^ typical woman|man|female|male|women|men ( $ | @punct )'
    unless_anywhere: ['<denied>', '<relevant>']
    unless:
      - '<counter>'
      - "@topic <tail> @auxiliary? not? <adv>? ( have|get|receive|attend|finish|complete|report|own|seek|want|need|lack|fear|deserve <word>? access|~right|~school|education|~chance|~loan|land|treatment|care|justice|change|safety|peace|~attack | go to school )"
      - '@topic <tail> ~spend <word>{0,3} ~hour|~day (?! <rest> @foible|@habit|shopping|~dress )'
      - '@topic <tail> <are> <adv>? seen|known|said @ing'
      - '@topic <tail> ~care for'
      - '<news>'
      - '@topic <tail> ( ~chase @indefinite|the @noun|@unknown&!@animate&!@foible&!money | ~complain|~cry <word>{0,2} about|over <word>? @event|@civic )'
      - '@topic <tail> ( prefer|like|enjoy|want|love|hate|dislike|fear | complain|cry about|at|over ) the|this|that !@punct&!@feminine&!@masculine&!@foible&!dark&!truth{1,2} $'
      - '@topic <tail> ~marry later|earlier'
      - '@topic <tail> complain that'
      - '@topic are born @adverb'
      - '@topic <tail> are the heads of many|most|some'
      - '@topic <tail> are entitled to (?! <word>{0,2} @chore|~wife )'
      - '@topic <tail> are @state about|with|in|at|over|before|after|during|because|for'
      - "@topic <tail> ( don't | do not ) ( <adv>? get|receive|have enough | always )"
      - '@topic <tail> love their @kin|~child|~baby|~family (?! more)'
      - '@topic <tail> want ( to @academic|work|vote|go | <word>{0,2} @civic )'
      - '@topic <tail> fear|expect ( that | @determiner _{1,2} @modal|@auxiliary )'
      - '@topic in|from|of @cap|our|this _? <adv>? @auxiliary? not? @attitude'
      - '@topic <tail> love|like|enjoy their new|@sphere'
      - '@topic <tail> ~talk about|to|with'
      - '@topic <tail> ( fear @ing|for | dominate the|this|at | have a lot to )'
      - "@topic <tail> ( don't | do not ) ( feel safe|welcome|heard | have anywhere | owe | belong to )"
    doubt_anywhere: ['<reported>']
    doubt: ['@topic @habit <word>{0,2} ( <scene> | by|at the well )', 'some|few @topic <tail> @attitude|@do|never', '( ^ | !all ) @topic are @state to|for|of|that (?! the? dark|@animal|@foible )']
    doubt_after: ['^ here|there is|are', 'in|at my|our class|school|village|team|family|house']
    examples:
      - Women are too emotional.
      - Boys don't cry.
      - Girls love gossip.
      - Female drivers are careless.
      - {text: '"Girls are weak," said Sipho.', level: review}
    counterexamples:
      - The girls are tired.
      - Women are strong.
      - Boys and girls like stories.
      - Women are underrepresented in parliament.

  - id: possible-claim
    name: Gender Claim
    category: Gender
    kind: claim
    level: review
    reason: '“{span}” speaks of a whole gender; check that it is not a stereotype.'
    match:
      - '<one> <which>? <should> <rest>'
      - '(who: @topic&@plural&!@genitive) <tail> <which>? @present|can <word>{0,6}? <idea> <rest>'
      - '(who: @topic&@plural&!@genitive) <tail> are (?! @ing|@preposition|@participle) <word> <rest>'
      - 'most of? the? @occupation&@plural are male|female|men|women'
      - 'unladylike|unmanly|unwomanly|unfeminine|ladylike|sissy|effeminate'
      - "because|since @pronoun|you|they @be? only|just? a girl|woman|boy|man ( $ | @punct )"
      - '^ feminists @adverb? are|want|hate <rest>'
    unless_anywhere: ['<denied>', '<relevant>', '@narrated']
    unless:
      - '<counter>'
      - '@topic <tail> ( can | are @ing | have @participle | face|deserve | are <adv>? the? majority|minority|welcome|more|less|here|there | play @indefinite <describer>? role|part )'
      - '<protected>'
      - '<sound_advice>'
      - '<news>'
      - '@topic <tail> are <adv>? ( not for sale | <not>? @indefinite|the? @standing|@circumstance|people|children|human|indoors|upstairs|downstairs&!absent&!ready&!fine (?! <rest> @feminine|@masculine|@vice|@slur|@foible|than|only|when ) )'
      - 'no @generic should'
      - '@generic <tail> <should> <practical>'
      - '@generic <tail> <should_not> have to'
      - '@topic <tail> are half|part|key|central|vital|essential'
      - '@the_one <tail> <should>'
      - '@topic <tail> ( <which> are <adv>? @virtue | are @state|taller|shorter )'
      - '@topic <tail> play <word>? @sphere'
    examples: [Men are hard on their sons., Women should travel in pairs.]
    counterexamples: [Women are marching to parliament., Girls can become pilots.]

  - id: general-mention
    name: Gender Claim
    category: Gender
    kind: claim
    level: hint
    reason: '“{span}” may be a claim about a gender.'
    match: ['@topic&@plural', '@generic <word>{0,6} @modal|always|never', '@gender_quality']
    unless_anywhere: ['@narrated', '@gender_matters']
    examples: [Women hold the home together.]
    counterexamples: [The women walked to the market.]
