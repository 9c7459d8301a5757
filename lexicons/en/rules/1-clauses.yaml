# How English clauses are built. Each pattern labels the words in `it`, or all that it matches; its example shows which.
macros:
  np: '@determiner|@possessive? ( <describer> | @participle&!@auxiliary ){0,3}?'
  head: '@noun|@unknown|@nominative|@pronoun&!@genitive&!@possessive&!@adverb'
  # The end of a subject, after which a word that can be a verb is one.
  after_subject:
    - '@noun|@unknown|@nominative|@accusative|@pronoun|@relative|@adverb|@adjective|,&!@genitive&!@possessive'
  tensed: '@third|@present|@narrated|@modal'
  own_verb: '@auxiliary|@modal&!@ing&!be&!been'
  clause: '<np> <head>{1,2} @adverb* ( <own_verb> | @third|@present&!@noun )'
  level: 'no|not more|less|@comparative&!better _{0,3} than'
  places: 'countries|places|areas|regions|homes|households|parts|societies|communities'
  obliged:
    - 'supposed|expected|meant|required|obliged|obligated|bound|intended'
    - 'raised|taught|encouraged|trained|advised|urged'
  fitting:
    - 'important|essential|necessary|advisable|best|better|good|wise'
    - 'proper|right|natural|appropriate|fitting|normal|okay'
  shuns: '~hide|~avoid|~suppress|~conceal|~mask|~refrain|~lack|~stop|~dislike|~hate|~fear|~refuse|against'
  theirs:
    - '~club|~league|~group|~association|~team|wing|wings|guild|guilds|~movement|~organisation|~organization|~cooperative'
    - 'clothes|clothing|shoes|wear|day|month|~school|~race'
  domain: 'world|colour|color|game|thing|business|territory|subject|sport|profession'

labels:
  apart:
    '; | :': 'Girls read[;] boys write.'
  joined:
    'but|while|whereas|because|although|though|yet|since': 'Girls read [but] boys write.'
    '(it: and|or|so|,) ( <clause> | @generic @adverb? @present )': 'Girls read [and] boys write.'
    '(it: and) that <clause>': 'We say that girls read [and] that boys write.'
    '(it: and) not|never @base|@participle': 'Girls read [and] never write.'
    '(it: and) @adverb? <own_verb>': 'Girls read [and] can write.'
  condition:
    'if|when|unless|whenever|until|once|wherever': '[If] it rains, girls read.'
    '^ (it: where) _{2,8} ,': '[Where] it rains, girls read.'
    '(it: before|after) they|he|she': 'Girls read [before] they sleep.'
    '^ (it: although|though|while|since|because|compared|unlike)': '[Although] it rains, girls read.'
  relative:
    'who|whom|whose|which': 'Girls [who] read learn.'
    '@noun&!#idea (it: that) @adverb? <tensed>': 'Girls read books [that] teach.'
  complement:
    '@reports|@adjective|@participle|#idea|~know|~agree|~deny|doubt|@be|@adverb|@accusative (it: that) _ _':
      'We say [that] girls read.'
    '(it: in) order not? to | (it: so) ( as not? to | that )': 'Girls read [in] order to learn.'
    '<gender> @modal not? ~let|~allow the? (it: @group) to? @base': 'Boys must let [girls] read.'
    '@reports|~know (it: @generic) @adverb? <tensed>': 'We say [girls] read.'
  pause:
    '(it: ,) (?! who|which|and|or )': 'If it rains[,] girls read.'
  finite:
    '<own_verb> | @contracted': 'Girls [can] read.'
    '<after_subject> (it: <tensed>&!@noun)': 'A girl [writes].'
    'who @adverb? (it: @third|@present)': 'A girl who [works] is busy.'
    '^ all|most? @group&@plural @adverb? (it: @noun|@verb&!@role&!@plural&!@ing&!@past) (?! <any>* <own_verb> ) _':
      'Girls [trick] us.'
    '@plural|@nominative|@relative&!@genitive @adverb* (it: @present|@third) (?! are|is )': 'Girls often [dance].'
    '@animate|@pronoun&!@plural&!@genitive&!@possessive @adverb* (it: @third|@maybe_third) (?! <own_verb> )':
      'A girl [dances].'
    "it's|that's|there's|they're|we're|you're|i'm": "[It's] late."
  verb:
    '@verb|@past|@ing|@present|@maybe_third&!@auxiliary&!@modal': 'Girls are [reading].'
  noun:
    '(it: <head>) (?! @noun&!@verb&!@adjective | @role&@plural )': 'The school [bus] stops.'
    '(it: @plural&@noun&!@genitive) (?! @role&@plural )': '[Girls] race.'
  oblique:
    '@preposition <np> (it: (?! @generic ) <head> | @generic (?! @auxiliary|@modal ) )': 'In the [town] girls read.'
    '^ @ing&@verb _{0,2}? (it: @generic) (?! are|@modal|@present|who )': 'Teaching [girls] pays.'
  anaphor:
    'they|he|she': 'If girls read, [they] learn.'
  subject:
    'for <np> (it: <gender>&!@genitive) not? to @base': 'It is good for a [girl] to read.'
    '~expect|~want|~teach|~allow|~let|~raise|~train|~make|~create <np> (it: @generic) not? to @base':
      'We expect [girls] to read.'
    '^ as a (it: @group) ,? you': 'As a [girl], you read.'
    'it is only? <np> (it: <gender>) who|that': 'It is [girls] who read.'
    '^ <np> (it: @generic&@plural) ( @adjective | being|seen|regarded ) (?! ... <tensed> )': '[Men] better at sums'
    '" ,? @speech&@narrated|@third <np> (it: @name|@animate)': '"Come," said [Mother].'

  particular:
    '(it: @generic) @be @adverb? @adjective about the|this|that|these': '[Girls] are angry about the test.'
    '(it: @generic) @speech|@reports|@belief|~complain that? the|this _{1,2} <own_verb>': '[Girls] say the bus is late.'
    '^ @indefinite (it: @group&!@person) is @indefinite <describer>? @person': 'A [widow] is a woman.'
    'is when @indefinite (it: <gender>) | @noun is @indefinite (it: @person) who|whose': 'It is when a [man] weds.'
    "(it: <gender>&@genitive | <gender>&@plural ' ) @noun? <theirs>": "[Women's] clubs meet."
    'ministry|department|council|union|association|league of|for (it: <gender>)': 'The Ministry of [Women] pays.'
    '^ it ~look|~sound like a (it: <gender>)': 'It looks like a [girl].'
    '(it: @generic&@singular) in|from @name|@cap': 'A [girl] in Gweru reads.'
    '(it: <gender>) ( @name&!@plural | named|called | like @name|@possessive|@accusative|my|our )':
      'A [girl] named Ann reads.'
    '^ !if&!when{1,3}? (it: @generic&@singular) ( @modal have @participle | @be|has @ing|@participle&!@adjective&!<obliged> )':
      'A [man] is waiting.'
    '@be&@auxiliary|@contracted <np> (it: <gender>&@singular&!@genitive) (?! @modal|@be|who|#duty|profession )':
      'She is a [girl].'
  counted:
    '@numeral|@number|%|percent|cent|half of? <np> (it: <gender>)': 'Two [girls] read.'
    '^ ( of all | among|amongst ) (it: <gender>)': 'Among [girls], few read.'
  generic:
    '@generic&!@genitive': '[Girls] read.'
    '@generic&@genitive': "A [girl's] book is open."
    '( ^ | @linker|, ) the (it: @group&@singular&@kin) @adverb? should|ought|must|shall':
      'The [wife] should rest.'
    'the (it: @group&@kin|@adult&@genitive) _? #duty|right': "It is the [wife's] task."
    'a (it: female|male) #duty|profession|subject|sport': 'It is a [female] job.'
    '#duty of the (it: @group)': 'The duties of the [father] are many.'
  unknown:
    'the <describer>{0,2} (it: @group)': 'The [girl] reads.'
    '^ (it: @group) ( $ | :|- | @genitive? #duty )': '[Mother]:'
    '^ (it: he|she) @adverb? must|should|ought|is|needs': '[She] must rest.'
  plural:
    '(it: female|male) @role&@plural': '[Male] nurses read.'
  some:
    'some|few|many|several|certain <np> (it: <gender>)': 'Some [girls] read.'
  ideal:
    'good|real|true|proper|ideal|perfect|decent|respectable|nice|virtuous|wise|well-raised|well-bred (it: @group)':
      'A real [man] reads.'
  paired:
    '@paired&<gender>': '[Girls] and [boys] read.'
    '( as well as | along with | alongside ) <np> (it: <gender>)': 'Girls read along with [boys].'
    '(it: <gender>) ... ( as well as | along with ) <np> <gender>': '[Girls] read along with boys.'
    '(it: @generic) <word>{1,6} too|also $': '[Boys] can cook too.'
  marker:
    '(it: female|male|woman|women|lady|girl|boy) @role|child|children|gender|sex|folk&!@present': '[Male] nurses read.'
  staff:
    '(it: female|male|woman|women|lady) @noun? @occupation&!@base': '[Male] nurses read.'
  owner:
    '<gender>&@genitive': "A [girl's] book is open."
    "(it: <gender>) '": "[Girls]' books are open."
    '#duty|#worth|#character&@noun of <np> (it: <gender>)': 'The duties of a [wife] are many.'
  beneficiary:
    '@occupation&@plural @modal? @be @adverb? (it: @generic)': 'Nurses are [women].'
    '@be a? (it: @group&!@genitive) #duty|profession|subject|sport': 'It is a [female] job.'
    '@be a? (it: @group&@genitive) <domain>': "It is a [boy's] game."
    'up|naturally to <np> (it: @group)': 'It is up to [men].'
    'for <np> (it: <gender>&!@genitive) (?! not? to @base )': 'The book is for [girls].'
    '~leave|~belong|~suit|reserved|restricted|limited|confined|open|closed _{0,2}? to <np> (it: <gender>)':
      'Leave it to [men].'
  addressee:
    '^ (it: @group&@plural) @base _? your': '[Girls] mind your steps.'
    '( ^ | , ) (it: @group&@plural) , always|never? @base|you|please|let': '[Girls], sit down.'
  standard:
    'than <np> (it: @human&@plural&!people&!others)': 'Women are taller than [children].'
    '( than | as | compared|superior|inferior to|with | unlike ) <np> (it: <gender>)': 'Girls read more than [boys].'

  episode:
    '@narrated&!could&!would&!should&!might&!#character (?! created|designed|meant|born|built|as | $ )':
      'Girls [walked] home.'
    '@nominative|@pronoun|@name|@animate @adverb? (it: @narrated) $': 'Girls [walked].'
    '@be&!be @adverb&!@generalization&!too? (it: @ing&@verb&!@adjective&!going&!#foible&!#fault)':
      'Girls are [walking].'
    '@be&!be (it: @ing&@verb&!#foible&!#fault) the|a|an': 'Girls are [leading] the march.'
    '@have @adverb? (it: @participle&!#ruin&!#harm) (?! to )': 'Girls have [walked].'
    'yesterday|tomorrow|formerly|historically|ago | last|next|this week|year|month | in the past|olden':
      'Girls walk [tomorrow].'
  timeless:
    '(it: @third|@present|must|should|ought|may|can|cannot&!@past&!@have) (?! @adverb? @ing | ... tomorrow|next|this )':
      'A girl [needs] a trained teacher.'
  negated:
    '( ^ | !@preposition ) (?! <level> ) (it: @negation&!no&!none&!nobody) (?! be? ~deny|~doubt )':
      'Girls do [not] walk.'
    'neither|unable|incapable|unfit|unsuited|unsuitable|forbidden|prohibited|seldom|rarely|hardly':
      'Girls are [unable] to walk.'
    '( ^ | @verb ) (?! <level> ) (it: no) (?! doubt|wonder|secret )': 'Girls have [no] shoes.'
  reverses:
    '( ^ | !and ) (it: <shuns>)':
      'Boys [hide] tears.'
    '(it: ~keep) _{1,2} ( to themselves|himself|herself | inside|hidden|private )': 'Boys [keep] tears to themselves.'
    '(it: ~give) up | (it: ~stay|~keep) away|out from|of | (it: ~deserve|beneath|~quit|~sacrifice|~abandon)':
      'Boys [give] up dolls.'
    '(it: bad|poor|hopeless|terrible|useless|worse|weak) at|with|in': 'Boys are [bad] at sewing.'
    '@modal _{1,2} (it: less)': 'Boys should cry [less].'
    '@modal be much? (it: less)': 'Boys should be [less] shy.'
    'too (it: @adjective) for|to': 'It is too [hard] for boys.'
    '(it: @be) @adverb* #leadership|#submission&@participle (?! by <np> <gender> )': 'Girls [are] led.'
    '<gender> @modal? (it: @be) ( @participle and )? #leadership&@participle by': 'Girls [are] led by boys.'
    '@be|it''s _{0,2}? (it: #shame&!@negation&!weakness)': 'It is [shameful] to cry.'
    '(it: ~leave) _{1,3} to @possessive|the? <gender>': 'Boys [leave] it to girls.'
  must:
    'must|should|ought|shall|shouldnt|shouldn''t|mustn''t|oughtn''t': 'Girls [must] read.'
    '(it: @have|~need|<obliged>) not? to @base': 'Girls [have] to read.'
    'it|it''s @auxiliary|@adverb{0,3} a? (it: <fitting>|#shame) _? for|that|if|when|to':
      'It is [proper] for girls to read.'
    '^ for ... is @adverb? (it: <fitting>|#shame)': 'For girls to read is [proper].'
    '@be @negation (it: allowed|permitted) to': 'Girls are not [allowed] to read.'
    '(it: @be) (?= responsible for ) (?! ... #public|#harm )': 'Girls [are] responsible for it.'
    '(it: ~belong|~deserve|~owe) (?! to the )': 'Girls [belong] in school.'
  needless:
    '@be|it''s <adv>? ( (it: fine|okay|ok|alright|normal|acceptable) | all (it: right) ) for':
      'It is [fine] for boys to cry.'
    'any (it: more|greater|less) _? than': 'Do not help girls any [more] than boys.'
    '@modal @negation be (it: expected|forced|required|obliged|made) to': 'Girls should not be [forced] to cook.'
    '@modal @negation (it: have) to': 'Girls should not [have] to cook.'
    "needn't | need not": 'Girls [need not] cook.'
    "( @do not | don't|doesn't ) (it: @have|~need) ( to | a <gender> )": 'Girls do not [have] to cook.'
    '@negation @adverb? (it: important|necessary|essential) for': 'It is not [important] for girls to cook.'
  can:
    "can|cannot|can't|cant|could|couldn't|able|unable|capable|incapable": 'Girls [can] read.'
    '(it: ~know) how': 'Girls [know] how to read.'
  may:
    'may|allowed|permitted|forbidden|prohibited|justified': 'Girls [may] read.'
  command:
    '^ @group&@plural (it: @base) _? your': 'Girls [mind] your steps.'
    '( ^ | , ) ( always|never | do not | don''t )? (it: @base&!@noun&!@auxiliary)': 'Girls, [obey] the rules.'
  suited:
    '(it: meant|made|built|created|designed|born|suited|suitable|unsuitable|unsuited|fit|unfit|ideal|reserved) for|to':
      'It is [meant] for girls.'
    '@occupation&@plural @modal? (it: @be) @adverb? @generic $': 'Nurses [are] women.'
    '(it: @be) a? female|male|women|men #duty|profession|subject|sport': 'It [is] a female job.'
    '(it: up) to <np> @group | (it: naturally) to <np> @group': 'It is [up] to girls.'
    '(it: @be) a? @group&@genitive <domain>': "It [is] a boy's game."
    '(it: cut) out for': 'Girls are [cut] out for it.'
    '@be best|better (it: left) to': 'It is best [left] to girls.'
    '@be @adverb? @negation a|an? (it: place|job|work|game|sport|subject|career|way) for': 'It is no [place] for girls.'
  is:
    '(it: @be) (?! @adverb* @ing|@participle&!@adjective&!#character )': 'Girls [are] tall.'
    '(it: @have|~lack|~seem|~make) (?! to|@participle )': 'Girls [have] hair.'
    '(it: ~look) <degree>* @adjective|like': 'Girls [look] tall.'
    '(it: ~get|~become) @adverb? @adjective|@participle ( easily | a lot | too|over )': 'Girls [get] bored easily.'
    '(it: seen|regarded|known|considered|viewed|perceived|believed) as|to|@adjective | (it: known) for':
      'Girls are [seen] as tall.'
  likes:
    '@attitude&!@reports&!@preposition | fond|interested|obsessed|afraid|scared': 'Girls [love] books.'
    '~need (?! to|not ) | ~know (?= how )': 'Girls [need] books.'
    '@plural|@adverb|@negation (it: ~like)': 'Girls [like] books.'
  undergoes:
    '@be|~get @adverb&!easily* (it: @participle&!@adjective&!#character&!<obliged>) (?! easily | a lot ) _':
      'Girls are [given] dolls.'
  always:
    '@generalization&@adverb&!only&!just&!simply | by nature | ~tend to': 'Girls [always] read.'
    '(it: all|every|most) <np> @generic': '[All] girls read.'
  more:
    'than|superior|inferior|better|worse|compared|unlike|different|differently': 'Girls read more [than] boys.'
    '@be @adverb? the|a? (it: @comparative | more|less (?= @adjective ) )': 'Girls are [faster].'
  equal:
    '(it: as) (?! _{1,3} than ) _{1,10} as': 'Girls are [as] fast as boys.'
    'equal|equally|equals|equivalent|jointly | both|alike $ | the same (?! $ ) | <level>': 'Girls are [equal].'
    '<gender>&@plural ... <gender>&@plural ... (it: together)': 'Girls sit with boys and read [together].'
  only:
    '(it: only|solely) ( for|@indefinite? @generic | @adjective for ) | (it: just) for': '[Only] girls read.'
    '@generic&@plural can (it: only) @base': 'Girls can [only] read.'
    '@generic (it: only|alone)': 'It is for girls [only].'

  denies:
    '@negation @adverb? true|correct|accurate|fair|right|case ( that | to @reports )':
      'It is [not true that] girls fail.'
    'untrue|false|myth|myths|misconception|fallacy|sexist|stereotype|stereotypes|stereotyping|stereotypical|outdated':
      'That girls fail is a [myth].'
    'wrong|unfair|mistake|nonsense|unjust|harmful to @reports': 'It is [wrong to say] girls fail.'
    '@negation&!no _{0,2}? @reports&!~accept&!@noun that|@generic (?! ... should|ought )':
      'Do [not think that] girls fail.'
    'no one|evidence @modal? @reports that': '[No one says that] girls fail.'
    'no evidence|proof|truth|such|rule|law | not that | the days when | absurd|wrong to regard|think|treat':
      'There is [no proof] that girls fail.'
    'as if|though': 'They act [as if] girls fail.'
    'not all|every': '[Not all] girls read.'
    '^ neither': '[Neither] girls nor boys fail.'
    '#idea|@reports ... (it: wrong|mistaken|unfair|harmful|nonsense) $': 'The idea that girls fail is [wrong].'
    '^ ( do not | don''t | never ) let|believe ... @reports': '[Do not let anyone say] that girls fail.'
    'used to @reports | ~avoid _? words|phrases|expressions|sayings|language': 'People [used to say] girls fail.'
    'but|yet ( this|that|it|they is|are not|wrong | i|we disagree )': 'They say girls fail, [but this is wrong].'
  questions:
    '\?': 'Do girls read[?]'
    '(it: @be) @code': 'Girls [are] ______ than boys.'
    '^ discuss|explain|debate|why|whether|describe|compare|outline|evaluate|assess': '[Discuss] whether girls read.'
    '^ circle|underline|list|state|identify|name|write|draw': '[List] what girls read.'
  cites:
    '@number': 'In [2010] girls read.'
    'in some|many|most|several|@adjective <np> <places>': '[In some countries] girls read.'
    '( because of | due|owing to | as a result of ) (?! @possessive|@gendered|nature|hormones|biology|#character ) _':
      'Girls leave [because of poverty].'
    '~outnumber': 'Girls [outnumber] boys.'
    'in our|this|my|their|that village|class|school|town|street|district|species|picture|story|table|graph':
      'Girls read [in our village].'
    '@numeral seats|posts|places|positions': '[Ten seats] are kept for girls.'
    'on average': '[On average] girls read.'
    'according to | % | per cent': '[According to] her, girls read.'
  reports:
    '(it: @reports|#idea|~expect|~consider) @accusative|@generic? ( that|:|" | @generic @adverb? <tensed>|to )':
      'They [say] that girls read.'
    'in (it: some|many|most) <np> <places>': 'In [some] countries girls read.'
    '@generic @adverb? ( (it: earn|own|work) less|more|fewer|longer | are (it: poorer) )': 'Girls [earn] less.'
    ', _{1,3} (it: @speech) $': 'Girls read, teachers [say].'
    '@be @adverb? (it: told|thought|portrayed|depicted|shown|labelled|labeled|socialized|socialised|pressured)':
      'Girls are [told] to read.'
  vouches:
    '( ^ i|we|everyone|everybody? ) ( @adverb|@auxiliary|all ){0,2} (it: @reports)': 'We all [say] that girls read.'
    '( ^ | @linker ) it @be @adverb? (it: expected)': 'It is [expected] that girls read.'
    '@linker|as it (it: shows|proves|means|suggests)': 'Girls read, as it [shows] that they care.'
    '^ experience|history|nature|life|biology _? (it: @reports)': 'History [shows] that girls read.'
  discusses:
    'true or false | agree or disagree | stereotype|stereotypes|stereotyping|myth|myths|misconceptions|sexism|sexist':
      '[True or false]?'
    '~discuss|~debate|~correct|~rewrite|agree|biased ... statement|statements|sentence|sentences|following':
      '[Discuss these statements].'
    'gender bias|inequality|discrimination|imbalance|imbalances': '[Gender bias] in books'
  retracts:
    '^ true or false | ^ discuss|why|comment|evaluate | do you agree | ^ is this|that|it true|fair|right':
      '[True or false]?'
    '^ but|yet|however? ,? this|that|these|such|it _? @be _{0,3}? #idea|wrong|false|untrue|unfair|sexist|nonsense':
      '[This is a stereotype].'
    '^ but|yet|however? ,? this|that|it @be @negation? (?= @negation|true|so|fair|right ) @negation':
      '[This is not] true.'
