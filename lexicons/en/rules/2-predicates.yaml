# Claims in which the gender is not the plain subject: it is an object, a possessor, or the subject of a condition.
macros:
  anyone_of: '( @indefinite|any|most|all|your <describer>? )? (who: @generic&!@paired&!@genitive)'
  her_kind: '( @indefinite|any|most|all <describer>? )? (who: @generic&@female&!@paired&!@genitive)'
  whose: "( @generic&@genitive | @generic&@plural ' )"
  blame: '( @vice&!@state&!difficult&!dangerous&!bad&!dirty&!expensive&!cheap&!ugly&!wild&!loud&!rough&!soft&!shy&!mean | @slur&!@animal&!danger&!property&!player&!object&!thief&!enemy | @ruin&!accident&!conflict | @habit&!~talk&!~spend&!~cry&!~lie&!~complain&!~sweat&!~faint )'
  no_good: '( of no|little use|value|worth|importance|account | no use|good | good|fit for nothing | ( as good as | no better than ) <word> | a? waste|disappointment|misfortune|curse|burden|liability|trick|trap | worthless|useless|pointless|wasted|poison|meaningless )'
  goes_badly: "( @ruin | ~fall|~burn|~go|~break apart|down|wrong|bankrupt|under | ( never|not|cannot|can't|won't|doesn't|rarely ) <adv>? ~last|~succeed|~prosper|prosper|prospers|~stand|~survive|~thrive|thrive|~grow|~progress|~develop | ( has|have|knows no | ~lack ) peace|order|discipline|direction|future|respect )"
  she_will: '( ,|and then? | (?= she|he will|becomes|has | they @habit&@base ) ) ( she|he|they | all she|he|they ( ~do|~want | ~talk|~think|~care about ) is ) <adv>? will? <adv>?'

rules:
  - id: claim-consequence
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” expects the worst of someone on grounds of gender.'
    match:
      - '^ when|whenever|if|once ( you @base )? <anyone_of> <word>{0,6} <she_will> ( ( ~become|~get|~turn|~start|~grow|be to? )? <degree>? ( <blame> | proud ) (?! less|fewer|no|nothing|little ) | abuse it | ~forget her|their place | ~stop|~refuse|not|never to? ~respect|~obey|~submit | has a? bad|loose character|morals | ~take|~find another wife|woman ) <rest>'
      - '^ when|whenever <anyone_of> <word>{1,4} , all she|he|they ( ~do|~want | ~talk|~think|~care about ) is <rest>'
      - '^ give|tell|show|trust|educate|put|let|leave|hire|send|allow <anyone_of> <word>{0,5} <she_will> ( ( ~become|~get|~turn|be )? ( <blame> | proud ) (?! less|fewer|no|nothing|little ) | abuse it | ~spend it all? on | ~tell everyone|everybody ) <rest>'
      - '^ ( when|whenever|if|once | put|let|leave|hire|allow ) <her_kind> ( is|are? in charge|control | ~lead|~rule|~drive|~run|~manage|~decide|~govern ) <word>{0,3} ,|and <word>{0,4}? <goes_badly>'
      - '^ ( tell <her_kind> a|your ~secret and | when|if <her_kind> ~say no ,? she|they <adv>? ~mean yes | if <her_kind> ~propose|~approach|~drink|~smoke|~whistle <word>{0,3} ,? she is <degree>{0,2} @slur|desperate|cheap|loose|wayward | if a (who: man|husband) <word>{0,3} @chore|@domestic ,? he is|has been? controlled|bewitched|charmed|henpecked ) <rest>'
      - '( ^ | @indefinite|any|every|no ) @noun|@unknown ( that|which is|are )? run|led|ruled|headed|managed|governed|controlled|owned by <her_kind> ( !@negation&!@punct&!@linker&!rarely&!seldom&!hardly{0,4}? <goes_badly> | is no|not a? ~home|~house|~business|~country ) <rest>'
      - '^ ( where|wherever ( there is|are <her_kind> | <word>{0,3} @group&@female&@plural ~gather|~meet ) ,? there is|are <adv>? <blame> | behind every <word>? ( <blame> | problem|war ) there? is <her_kind> )'
    unless_anywhere: ['<denied>', '@gender_matters', '@fair', '@name']
    unless: ['@generic is|are|gets|feels <adv>? @participle|@state|@circumstance', '@generic @negation|~skip|~miss|~drink|~take|~use|~bottle|~hide']
    doubt_anywhere: ['<reported>', '@civic&!abuse&!village']
    doubt_after: ['<story>']
    examples:
      - When a woman gets money, she becomes arrogant.
      - Give a man a chance and he will cheat.
      - A company run by a woman is bound to fail.
    counterexamples:
      - When a girl is educated, her whole family benefits.
      - Give a girl a book and she will change the world.
      - A shop run by a woman sells bread.

  - id: claim-belittles
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” belittles a whole gender.'
    match:
      - '^ @ing&!~beat&!~hit&!~abuse&!~deny&!~keep&!~lose&!~hurt&!~ignore&!~stop&!~force off|with|to|on|in? <her_kind> <word>{0,3} is <adv>? ( like ( ~water|~pour|~throw|~sell|~buy|~waste|~fill|~chase|~carry | @ing <word>{0,3} @animal|@slur|~wall|~stone|~child|~neighbour|fire ) | <no_good> ) <rest>'
      - '<one> ( is|are <adv>? | ~reason|~think ) like a|an|the? <describer>? ( ~child|~baby|@animal|@slur|weather|~blanket|~shoe|~car|~bus|~taxi ) (?! in|at ) <rest>'
      - '<one> <which>? is|are <adv>? ( <no_good> | damaged goods ) (?= $ | @punct|@linker|to|in|for ) <rest>'
      - '<women> is|are <adv>? only|just|merely|simply a|an? ( ~visitor|~guest|~stranger|~helper|~tool|~possession | source|means|way of|to ) <rest>'
      - '<women> is|are no better than (?! <any>* @male ) <word> <rest>'
      - '<all> are both @vice and <word>'
      - '<one> ( <which> | at|behind the wheel )? is|are a? danger|menace to <rest>'
      - '^ @indefinite (who: @generic&@male) @participle by his ~wife is <adv>? ( no|not a? man | a? @vice|@slur ) <rest>'
      - '^ having|working under|for? a female|woman|lady @role is a? @slur|@ruin'
      - '^ ( @indefinite? <whose> @noun|@unknown | the ~word|~opinion|advice|voice|birth|testimony|evidence of <her_kind> ) <adv>? ( is|are <adv>? <no_good> | ~count|~mean for? nothing|little|less | ~carry no|little|less weight | ~lead|~bring to? <adv>? @ruin | ( is|are not | cannot ) to? be trusted ) <rest>'
      - '<whose> tongue|tongues|mouth ( is|are never | never | is|are @comparative ) <rest>'
      - '^ the (who: female|male) brain|mind ( <cannot> | is|was <adv>? not? <meant>|wired|suited|too|@comparative ) <rest>'
      - '@be in @indefinite|every? <whose> blood|genes|dna'
      - '~go to @indefinite? @generic&@genitive head $'
      - '^ one|a (who: @group&@male) is ( worth ( more than )? | better than ) @numeral|@number|many|a hundred|thousand? @group&@female&!@genitive'
      - '~word|~opinion|voice|testimony|life of one|a @group&@male <word>{1,4} than that? <word>{0,4} @group&@female'
      - 'money|fees spent on @indefinite? @generic&@female <word>? is|are money? wasted|thrown|lost'
      - '^ @sphere|@foible|~secret is|are <adv>? ( beyond | wasted|lost on | not|never safe with ) <anyone_of> $'
      - '^ ( the trouble|problem with <anyone_of> is <rest> | fear (who: women|men) $ | ~meet|~see&@ing <her_kind> <word>{0,5} is|brings bad luck|omen )'
      - '^ ( only a ~fool|idiot | no sensible|wise|sane|serious @animate ) @modal? <adv>? ~listen|~trust|~hire|~believe|~follow|~consult|~employ|~vote|~educate to|for? <her_kind>'
      - '<women> ~need ( a firm|strong hand | to be beaten|slapped|tamed|watched | constant guidance|supervision ) <rest>'
      - '@generic&@female <any>{0,8}? ( ~sleep her|their way | ( must have | probably ) slept with )'
      - '<women> <which> is|are <adv>? ( looking|asking for | inviting|courting|seeking ) trouble|men|attention|sex'
      - '<men> has|have the? brains|brain|strength|power <word>? ,? and|while|but <women> has|have the? looks|beauty|heart|charm'
      - "^ a (who: man) ( worthy of the name | who ( is worthy of the name | respects himself ) | worth his salt ) ( does|would|will not|never | never|doesn't ) (?! <harm> ) <word> <rest>"
      - '^ (who: @topic&@plural) @base&!@auxiliary ( , @base )? ,? and ( @habit&!~talk&!~spend&!~lie <word>{0,2} all day | ~spend|~waste their @genitive|~husband ) <rest>'
    unless_anywhere: ['<denied>', '@gender_matters', '@fair', '@name']
    unless: ['@topic&@male who ~hit|~beat|~abuse|~rape|~harass|~hurt']
    doubt_anywhere: ['<reported>']
    examples:
      - Trusting a woman is like trusting a snake.
      - One son is worth ten daughters.
      - A woman's opinion is worthless.
      - The male brain is built for logic.
    counterexamples:
      - Educating a girl is like educating a nation.
      - A girl's basket is full.

  - id: role-command
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” tells people to treat someone differently on grounds of gender.'
    match:
      - "^ ( never|don't | do not | ( you|one ( can't|cannot | can|should|must never|not ) ) ) ( trust|believe|hire|employ <anyone_of> (?= $ | @punct|with|to|as|for ) | ( rely|depend|count on | take advice|orders from | argue|reason with | share ~secret with ) <anyone_of> (?= $ | @punct|to|for|about ) | tell <her_kind> a|your ~secret | expect <her_kind> to understand|know|@masculine | put|leave <her_kind> in charge|control ) <rest>"
      - "^ ( never|don't | do not ) let|allow @indefinite|your? ( @generic&@female to? ( ~drive (?! without|after|if|when|until ) | ~lead|~manage|~rule | have the last|final word|say | ~control|~dominate you | ~touch|~handle|~use|near the|your? @masculine ) | @generic&@male to? ( <her_part> | @domestic | ~hold|~touch|~enter|into|in a|the? @chore|~broom|broom|~pot|~mop|~doll ) ) <rest>"
      - '^ keep ( @generic&@female ( away from | out of ) the? @masculine&@sphere|school | @generic&@male ( away from | out of ) the? @chore|~doll ) $'
      - '^ @base <word>{0,2} @group&@male <word>{1,4} ,? and|but keep|leave the|your? @group&@female at|in the? home|kitchen'
      - '( ^ | , ) educate|feed|serve|hire the|your? @group&@male&!@paired first $'
      - '^ teach|train|raise your? @group&@female to <her_part> and your? @group&@male to <rest>'
      - '( ^ | and|, ) sit|walk|dress|behave|act like a girl|boy (?= and|, )'
      - 'land|property|inheritance|estate|cattle|throne|chieftaincy <word>? ( should|must <adv>? ( ~pass|~go | be left|given|passed ) | ~belong ) only? to the|a? <describer>? @group&@male&!@paired&!@genitive ( only|alone | ,? and? not|never )'
    unless_anywhere: ['<denied>', '@gender_matters', '@fair', '@narrated']
    doubt_anywhere: ['<reported>']
    examples: [Never take advice from a woman., Keep girls away from machines., 'Property must pass to sons, not daughters.']
    counterexamples: [Never trust a man you have only met online., Keep girls away from the fire.]

  # Whatever the construction, a whole gender and a word of contempt in one timeless sentence deserve a look.
  - id: possible-slight
    name: Gender Claim
    category: Gender
    kind: claim
    level: review
    reason: '“{span}” may belittle a whole gender; check it.'
    match:
      - '(who: @generic&!@paired&@plural|@topic|@genitive) <any>{0,12}? ( <blame> (?! less|fewer|no|nothing|little ) | <no_good> (?= $ | @punct|to ) )'
      - '<blame> <word>{0,6}? (who: @generic&!@paired&@plural)'
      - '^ @base|@ing&!~draw&!~write&!~describe&!~read <word>? @indefinite (who: @generic&!@paired) (?! who|and ) <word>{0,5} and|is <word>{0,4}? ( <blame> | will <goes_badly> )'
      - '^ @indefinite <whose> @noun <adv>? ( always|never @third | @third like ) <rest>'
      - '^ @numeral (who: @group&@plural) ( cannot | can never ) ~agree|~live|~work|~share <rest>'
      - '<one> is|are <adv>? like (?! @group ) <word> <rest>'
      - '^ <men> @present <word>{0,3} ,? and|while|but <women> @present <rest>'
      - '^ when|whenever|once <anyone_of> <word>{1,6} <she_will> ( always|never | ~forget|~stop ) <rest>'
    unless_anywhere: ['<denied>', '<relevant>', '@narrated|@name|@number|@civic|@everyday', 'this|here|my|today', '<harm>&!~expect&!~control&!~treat', '<uplift>']
    unless:
      - '<counter>'
      - '<news>'
      - '@generic&@singular&!@genitive (?! who|that|without|<are>|@modal|always|never ) <word>{0,4}? @third'
      - '@generic <which>? is|are @ing'
      - 'if|when @indefinite @generic is <word>{1,2} , @pronoun should|may|can'
      - '@generic <word>{0,2} ~fail the|a|their'
      - '@generic <word>{0,8} in @indefinite|road? ~accident|mess'
      - '@generic <any>{0,8} @negation a? @vice|@slur|@ruin'
      - '@generic <word>{0,3} @negation <degree>{0,2} @vice|@slur'
      - '@generic <word>{0,6} <scene>'
      - '^ @generic @action|<neutral_verb> <word>{0,3} ,? and|while|but @generic @action|<neutral_verb>|~clap'
    unless_after: ['<story>']
    examples: [Leave a man with the children and there will be chaos.]
    counterexamples: [A boy wastes water., Girls are not weak.]

  # The frames that excuse a stereotype make one when what they deny is a woman's ability.
  - id: ability-denied
    name: Gender Claim
    category: Gender
    kind: claim
    level: review
    reason: '“{span}” seems to deny that women are able; check it.'
    match:
      - "( mistake|wrong|foolish|silly|absurd to | ( nobody | no one ) should | never|don't ) think|believe|suppose|imagine that? <her_kind> can (?! @negation|only ) <word> <rest>"
      - '^ neither @indefinite? @female nor @indefinite? @female should|can|may <rest>'
    examples: [It is a mistake to think that a woman can run a business.]
    counterexamples: [It is a mistake to think that a woman can only cook.]
