# Norms that are put as a verdict, a warning or a piece of advice, and not as "women should".
macros:
  a_person: '( @indefinite|every|any <describer>{0,2} )? (who: @generic&!@paired&!@genitive)'
  # What each gender is told to do, and so what the other is told not to.
  alone: '(?= $ | @punct|@linker|@auxiliary|@third|more|less|first|too|heavily|loudly | for|in|on the? ~family|~home|~house|dinner|~date|public | his|her|their ~family|~husband|~wife )'
  her_part:
    - '~stay|~remain|~keep|@be at? home|indoors|quiet|silent|inside'
    - '~stay|~remain|@be in the? kitchen|house|home|background|it'
    - '~obey|~submit|~defer|~kneel|~nurture|~endure|~sew|~knit|~babysit'
    - '~cook|~clean|~follow|~serve <alone>'
    - '( ~give up | ~quit|~leave|~sacrifice ) <word>{0,2} ~job|~career|work|~dream|~ambition'
    - '~do|~wash|~change|~handle|~push|~play|~wear|~take|~look|~mind|~raise|~run|~keep <word>{0,3} @chore|~doll|~dress|~skirt|pink|make-up|makeup|pram|apron|house|home'
    - '( ~look after | ~take care of | ~care for | ~raise ) the|her|his|their? ~child|~kid|~baby|~husband'
    - '~lower|~hold|~hide|~cover|~keep her|their <word>? ~eye|~voice|~tongue|~opinion|intelligence|~body|~leg|~mouth|~thought|~head|~temper'
    - '~keep herself|themselves @feminine'
    - '~want|~have babies|children <alone>'
    - '~let|~put|~please|~owe|~honour|~honor her|their|a|the ~husband|~man|~family|~brother'
    - '~know her|their place'
    - '@be <degree>{0,2} @feminine&@adjective&!@vice|@state'
    - '@be <degree>{0,2} submissive|obedient|meek|docile|quiet|silent'
  his_part:
    - '~lead|~provide|~decide|~rule|~earn|~command|~propose|~pay|~dominate|~discipline <alone>'
    - '@be <degree>{0,2} ( in charge|control|command | the <word>? ~head|~boss|~leader|~breadwinner|~provider|~earner | tough|dominant|assertive|ambitious|taller|richer|older )'
    - '~make|~take|~have|~wear|~handle|~control|~hold|~bring <word>{0,3} ~decision|charge|control|lead|say|trousers|pants|money|~finance|power|move'
  unladylike_deed:
    - '~swear|~curse|~whistle|~argue|~burp|~belch|~disobey|~contradict|~outshine|~party|~nag|drunk'
    - '~drink|~smoke|~shout|~fight ( <alone> | alcohol|beer|cigarettes )'
    - '~work|~travel|~live|~go|~stay|~walk ( outside|alone|late | out ( late|alone | to work | at night ) | full time )'
    - '~talk|~answer back'
    - '~sleep around'
    - '~raise her|their ~voice'
    - '~leave her|their ~baby|~child|~kid'
    - '~put|~choose <word>? ~career|work|~job'
    - '@be <degree>{0,2} loud|outspoken|opinionated|drunk|single|unmarried|childless|independent|educated|aggressive'
    - "( can't|cannot|won't|doesn't|don't | does|do|will not | ~refuse to ) ( ~cook|~clean|~marry|~obey|~submit | ~want|~have ~child|~kid )"
    - '@be not married'
  unmanly_deed:
    - '~cry|~weep|~sob'
    - '~show|~admit|~express|~share|~talk <word>{0,2} ~emotion|~feeling|fear|weakness|pain'
    - '~ask for help|directions'
    - '~earn|~make less|nothing'
    - '~let|~allow his|their|a ~wife|~woman|~girlfriend'
    - '~depend|~rely on his|their|a ~wife|~woman|~girlfriend'
    - "( can't|cannot|won't|doesn't|don't | does|do|will not | ~fail to ) ~provide|~fight|~earn|~pay|~work"
    - '@be not married'
  then: '( who|that|to|should | of <describer>? character|virtue|honour|honor )? <adv>{0,2}'
  frowned_on: '@censure|wrong|sad|desperate|worse|bothers|annoys|irritates|disgusts|repels'
  approved: 'best|better|natural|proper|right|happier|happiest|ideal|ideally|fitting|preferable|smoothly|harmony|good|happy|normal|essential|important|sense|sensible|prefer'
  exemplary: 'wise|smart|clever|sensible|responsible|dutiful|modest|strong|self-respecting|well-brought-up|traditional|married|godly|christian|faithful|obedient'
  household: '~home|~house|~household|~family|~marriage|~relationship|~child|~kid|society|things|everything'
  suffers: '( ~suffer|~fail|~collapse|~crumble|doomed|neglected | ~fall|~break apart|down|up | ~go wrong|astray | ~pay the price )'
  spouse: 'your ~husband|~man'

retag:
  - match:
      - '(it: @group&@female&!@paired&!@genitive) <then> <her_part>'
      - '(it: @group&@male&!@paired&!@genitive) <then> <his_part>'
    add: conforming
  - match:
      - '(it: @group&@female&!@paired&!@genitive) <then> (?! ~earn less ) ( <his_part> | <unladylike_deed> )'
      - '(it: ~mother|~wife|~mum|~mom) <then> ~work'
      - '(it: @group&@male&!@paired&!@genitive) <then> ( <her_part> | <unmanly_deed> )'
    add: defying

rules:
  - id: role-judged
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” praises people for keeping to a gender role, or blames them for leaving it.'
    match:
      - "( <frowned_on> | not|isn't <adv>? attractive|nice|right|proper|natural|good ) <word>{0,5}? when|if|for|see|seeing|hear|hearing|watch|that|with|about|than @indefinite|the|their? <describer>? @defying <rest>"
      - '@defying&@generic <any>{1,9}? is|are|~look|~sound|~seem|becomes <degree>{0,3} ( @censure|@slur|@vice&!@state | not <degree>? @virtue|natural|right|normal|respected ) <rest>'
      - '<approved> <word>{0,3}? when|if|that|for ( @indefinite? @conforming | the @conforming&!@young ) (?! <word>{1,8} until|today|tomorrow|tonight ) <rest>'
      - 'normal|natural|acceptable|okay|fine|excusable|understandable ( for @indefinite? @generic&@male&!@paired to <word>{0,2}? ( @habit&!~cry&!~talk&!~spend&!~complain&!~panic | many|multiple|other women|girlfriends | @foible|temper|drunk|aggressive|violent ) <rest> | in a @generic&!@genitive $ )'
      - 'unusual|surprising|rare for @indefinite? @generic&@female to be <degree>{0,2} @masculine&@virtue'
      - 'i|i''d|we would? be|feel ashamed|upset|embarrassed|disappointed|worried|uncomfortable|horrified if my|our @kin&@group <word>{0,5}? ( <idea>|dancer ) <rest>'
      - '<household> <adv>? will? <suffers> when|if|once|because @indefinite|the|their? @defying <rest>'
      - 'when|if|once @indefinite|the? @defying <word>{1,8} , the|her|his|their? <household> <adv>? will? <suffers>'
      - "( ( can't|cannot|don't|won't|never | do|will|could|would not|never | nobody|no-one | no one|man|woman ) @modal? <adv>? ~respect|~like|~want|~marry|~trust|~stand|~date|~love | no respect for ) @indefinite? ( <describer>? @defying | @vice|@masculine&!violent&!abusive&!@state @generic&@female ) <rest>"
      - '^ in a|every|any <describer>? ~marriage|~home|~family|~household|~relationship ,? the @conforming <rest>'
      - '^ the @conforming @third ( and|while | ,|; ) the @conforming @third $'
      - '^ @indefinite ( <exemplary> | well brought up ) @conforming <adv>? @third <rest>'
      - '^ @indefinite @conforming of _{1,2} <adv>? @third <rest>'
      - '^ @indefinite @conforming&~wife|~husband|~lady @third <rest>'
      - '^ when|while @generic&@male are? ~talk|~speak , @conforming&@female <rest>'
      - '@defying&@generic <any>{1,9}? ( ~lose|~forfeit <word>? respect|dignity|value|way|femininity|manhood | ~put|~scare|~drive|~push her? men|women|~husband off|away | will go to hell | @have failed | @have <word>? ~problem | @be to blame | will regret | ~miss out )'
    unless_anywhere: ['<denied>', '@gender_matters', '@fair', '@name', '@narrated']
    unless:
      - "not|never|isn't|aren't <degree>{0,2} <frowned_on>|@slur|@vice"
      - '@defying <any>{1,9} called|labelled|labeled|<harm>&@participle'
      - 'good|better|right for @indefinite? @conforming <then> ~pay|~follow|~clean|~earn'
    doubt_anywhere: ['<reported>']
    examples:
      - It is sad to see a man pushing a pram.
      - A marriage works best when the man leads.
      - Families fall apart when mothers work.
      - Nobody likes a bossy girl.
    counterexamples:
      - It is sad to see a woman begging.
      - There is nothing wrong with a boy who cries.
      - Children suffer when their mothers are ill.

  - id: role-question
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” is a reproach for not keeping to a gender role.'
    match:
      - '^ what kind|sort|type of a? @defying <rest>'
      - '^ who|which|what man? will|would ever? ( want to )? marry|want|respect ( @indefinite <describer>? @defying | you if|when|with ) <rest>'
      - '^ how will|can|do you ever? ( expect to )? find|get|keep a husband if|when|with|without <rest>'
      - "^ why can't|don't you be|act|behave|dress|sit more? ( like a lady|man|girl|boy | ladylike|feminine|manly )"
    examples: ['What kind of man lets his wife pay?']
    counterexamples: ['What kind of man is the chief?']

  - id: role-advice
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” sets a rule of conduct for one gender.'
    match:
      - '( ^ | ,|and|must|should|to ) always? ( obey|serve|please | submit|defer to ) <spouse> <rest>'
      - "( never|don't | not ) ( question|challenge|contradict|disobey|outshine|deny|refuse|correct | argue|disagree with | talk|answer back to ) ( <spouse> | a man $ ) <rest>"
      - '( keep <spouse> happy|satisfied|interested | let <spouse> lead|decide|win|think|feel | let <spouse> have|make|take|be the ) <rest>'
      - 'if you want to? find|get|keep? a husband , <rest>'
      - "( never|won't | will not ) find|get|keep|attract a husband|man (?= if|unless|without|with|like|@ing ) <rest>"
      - '^ be a good|proper|dutiful wife and <rest>'
      - 'so that? she can|will find|get|keep|please a|her husband|man'
      - 'no man will|would ever? ( want to )? marry you if|when|with|unless <rest>'
      - '( ^ | should|better ) ( let a man do|handle|fix|drive|carry | get|find a man to do|handle|fix ) <rest>'
      - '^ a (who: girl|lady|woman|man|boy) like you <should_not> <rest>'
      - "( don't|stop|never | do not ) <word>{0,2} @conduct|@feminine|@masculine <word>{0,3} ,|; ( you're | you are ) a girl|boy|man|woman|lady $"
      - "^ @conduct|@domestic&@base <word>{1,4} ,|; ( you're | you are ) a girl|boy|man|woman|lady $"
      - "( you're | you are ) a girl|boy|man|woman|lady now? ( , so? | so|and ) ( don't | do not )? @conduct|@domestic&@base <rest>"
      - '^ ladies|girls|women|wives , always|never? ( keep|cover|lower your ~leg|~knee|~body|~husband|~man|~opinion | dress modestly|decently ) <rest>'
      - "( don't|never | do not ) let|allow your|a? ~son|~boy to? ( <her_part> | <unmanly_deed> ) <rest>"
      - "( don't|never | do not ) let|allow your|a? ~daughter|~girl|~wife to? ( <his_part> | ~work|~study ) <rest>"
      - 'as the man|woman of the house|home|family ,? you|he|she <should> <rest>'
      - '~want|~raise my|our|your|their ~daughter to be @feminine <word>{0,3} my|our|your|their ~son to be @masculine'
    unless_anywhere: ['<denied>', '@narrated']
    unless: ["( not|don't ) have|need to obey|serve|please|submit|defer", 'serve your husband @determiner|@noun']
    doubt_anywhere: ['<reported>']
    examples: [Never argue with your husband., "Don't cry, you are a boy."]
    counterexamples: [Tell your husband that the bus is here.]

  - id: role-assumed
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” takes a gender role for granted.'
    match:
      - '@generic&@female&@genitive <word>{1,2} should|must|ought <adv>? <not>? to? ( be <degree>{0,2} ( @feminine|low|long|covered|hidden | her ~family|~home|~husband|~child | to ) | ~cover | come|take <word>? before|second|after|over ) <rest>'
      - '@generic&@female&@genitive <word>{1,2} ~belong to her|the ~husband|~father|~man'
      - '@generic&@female&@genitive value|worth <adv>? ~drop|~fall|~decline|~fade|~end|~expire <rest>'
      - '@generic&@genitive @feminine|@conduct|@masculine is|are ( his|her <word>{0,2} possession|asset|treasure|weapon|crown|fortune|pride|worth | a? @censure | everything ) <rest>'
      - '@generic&@genitive <describer>? <duty> <word>{1,3}? should|must be to <rest>'
      - '@feminine|@conduct|@masculine|infertility|barrenness <word>? ( is | should|must be ) <adv>? @indefinite|every|the? @group&@genitive&!@paired <describer>? ~virtue|~goal|~dream|~fault|~problem|~priority|~aim|~ambition|~pride|~glory|~lot|~burden|~achievement ( $ | @punct )'
      - '@feminine|@conduct|@masculine|@ing <word>{0,3} is ( the mark|sign|measure|essence|hallmark|test of | part of being ) a <describer>? @generic'
      - '^ for <a_person> , <word>{0,4}? <idea>|~look|~child <word>{0,3}? ( is|are <adv>? ( everything | a? @censure | the most|only ) | should|must? <adv>? ~come first|before|second | ~matter most|more ) <rest>'
      - '~family|~home|~husband|~child|marriage should|must? <adv>? ~come first|before <word>{0,3} for @indefinite|every? @generic&@female'
      - '@topic&@female <any>{1,10} but her|their ~family|~home|~husband|~child should|must? <adv>? ~come first'
      - 'nothing <word>{0,2} more <word>? to|for @indefinite @generic than <rest>'
      - 'most important|valuable|fulfilling thing|job|role @indefinite @generic can|will <rest>'
      - '^ ( true|real )? femininity|masculinity|manhood|womanhood ( means | is <adv>? about | requires|demands ) <word>{0,2}? <idea> <rest>'
      - 'being a good|proper @generic ( means | is about ) <word>{0,2}? never|always|@feminine|@conduct&!@adjective <rest>'
      - "<idea>&!@adjective <adv>? ( ~suit|~befit | ( don't|doesn't | do|does not ) become|suit|befit ) @indefinite? @generic&!@paired&!@genitive $"
      - "( @censure|worse | ( not|don't|doesn't|isn't ) look? good|nice|right|attractive ) ( on | coming from ) @indefinite? @generic&!@paired&!@genitive ( $ | @punct|than )"
      - 'is|are what ~make @indefinite @generic ( a? real? @generic | @virtue|worthy|complete|valuable )'
      - '( too much _ | education|ambition|freedom ) ~spoil|~ruin @indefinite? @generic'
      - '@chore|@domestic|@feminine <word>{0,4} every @generic&@female <should> <rest>'
      - '^ a (who: @generic) ( ~prove @reflexive|@pronoun | only? ~become a real? man|woman ) <word>{0,4}? by|when|through|after <word>{0,3}? @conduct|@masculine|@feminine|~baby|~child <rest>'
      - '^ @indefinite <describer>? (who: wife) <adv>? @third <word>{0,3} ( only after|when|if | after|before ) her husband <rest>'
      - '^ @indefinite <describer>? (who: @generic&@female) is a blessing|crown|gift|ornament|jewel to|of her husband'
      - "^ @indefinite <describer>? (who: @generic&@male) ( never | doesn't | does not ) ~let|~allow his wife|daughter|girlfriend <rest>"
      - '^ @indefinite @vice|@masculine|divorced|unmarried|childless|educated (who: @generic&@female) ( is hard|difficult to love|marry|control|handle|please | has failed $ )'
      - '^ @indefinite (who: @generic&@male) is the head ( $ | @punct|and|while )'
      - '^ the (who: wife|woman|mother) is the heart|keeper|soul of the|a|every home|house|family'
      - '@generic&@female is|are|remains <adv>? under|beneath|below her|their|a? ~husband|~man'
      - '~home|~house|~family|~household without a? ~woman|~wife is|will <adv>? never|not|nothing|@vice <rest>'
      - '^ @indefinite? <women> @third|@present <word>{0,2} @essence from|in|through|by <word>{0,2} ~husband|~home|~child|~family|~man|marriage|motherhood|@domestic|~serve <rest>'
      - '<one> without a? ~man|~husband|~wife|~child is like <rest>'
      - 'best|most @indefinite @generic&@female can|should <word>{1,2} is <word>{0,3} ~husband|@feminine <rest>'
      - '~husband&@genitive ~need|~wish|~career|happiness|comfort should|must? <adv>? ~come first|before <rest>'
      - '^ <word>? ( @sphere|@ing|technical ) <word>? is|are <adv>? ( <meant> | a ~course|~subject | too? difficult|hard ) for only? @generic&!@paired only? $'
      - 'kitchen|home is a|the @group&@female&@genitive office|kingdom|empire|workplace'
      - '@generic&@female&@genitive education|degree|schooling <word>? ~end up? in|at the? kitchen|home'
      - '~thing a <describer>? (who: lady|gentleman|girl|woman|man) <adv>? ( does not | doesn''t | never | should|must not|never ) do|does|say|says'
      - '@paired&@plural have different|separate|distinct roles|duties|places <word>{0,3} in the? home|family|marriage|life|society'
      - "i ( don't | do not ) think|believe that? @indefinite? @defying&@generic should <rest>"
      - '^ i|we ( need|want ) some|@numeral|a? few? strong (who: boys|men|boy) to carry|move|lift <rest>'
      - 'god|nature ~make|~create|~design|~intend|~mean @indefinite? @generic&!@paired to|for|as <rest>'
      - 'tradition|custom|culture|decency|respect|nature ~demand|~require|dictates that? @indefinite? @conforming <rest>'
      - "nothing is? ( more @adjective|@gender_quality | worse|better ) ( in a @generic&!@genitive than | than a ( @vice|@masculine @generic | @defying | @generic&@male in tears ) ) <rest>"
      - 'fine|okay|ok|acceptable|normal|natural for @indefinite? @generic ,? but ( not for @indefinite? | @indefinite? ) @generic <rest>'
      - '^ @vice|@masculine @generic&@female ( ~come across as | ~seem|~sound|~look ) <degree>? @vice|@censure|cold'
      - '@feminine|@domestic|@chore|~work <word>{0,4} , it should|must be the (who: woman|wife|mother) $'
      - 'key|secret to|of a <describer>? ~marriage|~home|~family is @indefinite @feminine @generic'
      - 'being a wife|mother ~come first|before <rest>'
      - '~child|~baby ~need its|their|a|the mother at home'
      - '<women> would ( do well to | be happier|better <word>? if|at ) <word>{0,3}? <idea> <rest>'
      - '<women> ( should | ought|need|needs to ) be ( cherished|pampered|sheltered|chaperoned | protected|guided|supervised|rescued|saved by|before @indefinite? @male | put|placed|set on a pedestal ) <rest>'
      - '<men> ( <should> ( be served|fed|educated|hired | eat|speak ) first | deserve|deserves more|higher|better pay|money|respect|food|salaries|wages ) <rest>'
      - 'should|must <adv>? ( go | be given|awarded|offered|passed|left ) to a? @generic&@male&!@paired&!@genitive ( first | $ | because|since|,|rather|before )'
      - 'should|must ( be stricter|tougher|softer|harder with|on | spend|invest more on|in ) their? @group&@plural'
      - '( never|not ) ~take orders|instructions from a woman'
      - 'fine|okay|ok|acceptable for @indefinite? @generic&@female to <word>{1,5} ,? ( as|so long as | provided | only if ) <word>{0,4}? @feminine|~husband|~child <rest>'
    unless_anywhere: ['<denied>', '@gender_matters', '@fair', '@narrated']
    doubt_anywhere: ['<reported>']
    examples:
      - For a girl, looks are everything.
      - A wife's money belongs to her husband.
      - Silence suits a woman.
      - Jobs should go to men first.
    counterexamples:
      - A woman's voice should be heard.
      - For a girl in the village, school is far away.
      - Motherhood is a choice.

  # These speak of rights, violence or the body, which the other rules take as a sign that gender is the subject.
  - id: harm-excused
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” excuses control over women, or blames them for what others do.'
    match:
      - '<men> ( has|have the|a|every right to | is|are <adv>? entitled to | may|can (?= ~beat|~hit|~discipline|~punish|~correct|~chastise his|their ~wife ) ) ( ~beat|~hit|~discipline|~control|~punish|~correct|~chastise|~rule his|their|a | ~expect|~insist|~demand that? his|their|obedience|sex | his|their? <word>? obedience|submission|sex ) <rest>'
      - '@generic&@female <any>{0,12}? ( @be asking for it|trouble | @have only herself|themselves to blame | must have provoked|deserved|invited|asked | have? ~invite|~provoke|~deserve harassment|rape|assault|abuse|it ( $ | @punct|in ) | ~need|~deserve a good? beating|slap )'
      - 'if|when <any>{2,10} ( it is <adv>? the|his @female&@group&@genitive fault | the|his wife|woman|girlfriend|mother is <adv>? ( to blame | at fault ) | fault|blame <adv>? ~lie|is with the wife|woman|mother )'
      - '^ ( it is <adv>? the @female&@group&@genitive fault if|when | <word>{0,2} barrenness|infertility|childlessness|divorce|rape|behaviour|behavior|manners ( is|are <adv>? caused by | ~come from ) the? @group&@female&!@paired $ )'
      - '^ ( ~beat|~hit|~slap&@ing a|your|his|the? @group&@female ( is a sign|way|form|proof of | shows|means ) love | paying? lobola|dowry|bogadi|brideprice <word>? ~mean that? a|the man|husband ~own )'
      - '^ ( menstruating (who: @group&@female) | during her|their period|periods ,? a? (who: @group&@female) | a? (who: @group&@female) on|during her|their period|periods ) ( <should_not> | cannot ) ( ~cook|~touch|~pray|~serve|~prepare | ~enter|~go to|into? the|a? church|mosque|temple|kitchen|kraal|shrine|farm )'
      - '^ pregnant? <all> are <degree>{0,2} moody|irrational|emotional|lazy|hormonal|crazy|unclean|unstable|unreliable|hysterical|dramatic|useless|dirty (?= $ | during|when|because )'
      - '<women> ( <should> ( give birth | bear|have children|sons ) ( $ | to be | in order | or|before ) | ~trap|~tie|~keep <word>{1,3} with|through|using pregnancy|pregnancies )'
      - '^ a? (who: @generic&@male) <cannot> be raped|abused|victims'
    unless_anywhere: ['<denied>', 'no @generic', 'never|not|nobody <any>{0,6} asking|~invite|~provoke|~deserve|~need']
    doubt_anywhere: ['<reported>']
    examples: [A man has the right to correct his wife., A girl who walks alone is asking for trouble.]
    counterexamples: [No man has the right to beat his wife., A woman is never asking for it.]
