# Word lists and phrases that the other files share, and the tags that context settles.
#
# The pack's own tags in the word tables:
#   group                 may stand for a whole gender: women, wives, boys
#   role                  a person of either gender; often_particular if "a ..." is usually someone known
#   feminine, masculine   what the stereotype assigns to that gender, which tells a claim from a counter-stereotype
#   virtue, vice, slur    praise, blame and abuse; state is a trait that can also be a passing mood or condition
#   conduct, habit, attitude, chore, sphere   the vocabulary of norms: behave, nag, prefer, laundry, politics
#   gender_matters, fair  health, sport and statistics; rights and equal treatment
#   foible, censure       what a stereotype blames a gender for (grudge, ego); a verdict on conduct (unbecoming)
#   circumstance, standing   an adjective or a noun that says nothing of character: eligible, amazing, citizen
#   essence               what a life is said to be for: purpose, status, happiness
#   civic                 public life and services, which mark a report or advice: loan, council, consent
#   look                  dress and looks that people are judged by: tattoo, dreadlock
#   conforming, defying   set by context: a person who keeps to the role assigned to their gender, or leaves it
#   work_deed             a plain deed at work, which is harmless when said of anyone
#   customary, belittling a title that many of its holders use (actress); a child's word for a worker (garden boy)
#   two_objects           a verb after which "her" may be an object even before a noun
#   vowel                 takes "an"
macros:
  any: '( _ | @punct )'
  word: '!@punct|@linker'
  rest: '<word>{0,10}'
  adv: '@adverb&!not&!never'
  degree: '( <adv> | such|a|an|bit|little|lot | kind|sort of | by nature | born )'
  not: 'not|never|no'
  label: 'a|b|c|d|e|f|g|h|i|j|ii|iii|iv|v|vi|vii|viii|ix|x|@number'
  gender: '@female|@male'
  finite: '@third|@present|@past|@modal'
  # What may stand between a determiner and its noun.
  modifier: '@adjective|@unknown|@participle|@ing|@cap|@adverb'
  describer: '( @adjective&!@auxiliary | career|city|village|campus|church|step|today''s | @adjective skinned|class|size|aged | well brought up | @unknown&!@plural&!@past&!@ing | @cap&!@function | very|truly|most )'
  compound: '( @adjective | @noun|@unknown&!@plural&!@auxiliary&!@modal&!@preposition&!@determiner&!@linker&!@nominative&!@accusative | @participle&!@auxiliary | very|truly|highly|well )'
  thinks: '~believe|~think|~know|~say|~agree|~feel|~find|~suppose|~claim|~insist|~argue|~seem|~remember|~understand|~admit|~accept|~teach|~tell|guess|reckon|true|fact|obvious|clear'
  opening: '( ^ | @punct | @linker&!@relative | that | <thinks> | @adverb&!not&!more&!less&!only | @noun|@adjective (?= @generic&@plural @auxiliary) | ^ in africa|marriage|general|society|life )'
  quantifier: '( all|most|many|some|few|no | the? majority|lot|lots|most|all|many of the? | a lot of | almost|nearly all|every|any )'
  # Someone whom a pronoun could stand for.
  someone: '( @name | <gender>&!@plural&!@inclusive )'
  story:
    - '@narrated'
    - '@name'
    - '^ @pronoun&@subject'
    - 'this|that|here|there is @determiner'
    - 'my|our|his|her @kin'

retag:
  # The label of a list item, such as "(a)", is no word of the sentence, and explains the capital after it.
  - match: '^ <label> \) (it: @cap)'
    remove: cap
  - match: '^ (it: <label>) \)'
    add: punct

  # A name. A capital after "in" or "from" is taken for a place.
  - match:
      - '(it: @cap&!@function&!@verb&!@pronoun&!@generalization&!@title&!@sphere&!@adjective&!@plural)'
      - '(it: @cap&@unknown)'
      - '^ (it: @unknown&!@adverb&!@ing&!@adjective&!@past&!@noun&!@animate) (?= @third|@past|@modal|@adverb|and|@name)'
      - '^ (it: @unknown&@genitive)'
    add: name
  - match:
      - 'in|at|from|across|throughout|on the? (it: @name+)'
      - '@indefinite|every|each|any (it: @name+)'
      - '(it: english|french|zulu|isizulu|setswana|african|internet|tv|id|god)'
    remove: name

  # A verb that tells of a past event: not a participle, and not the past of a supposition.
  - match: '(it: @past)'
    add: narrated
  - match:
      - '@be|@have|@contracted|~get|~become|~feel|~seem|~look|~stay|~remain|~keep|@preposition|@determiner|@genitive|@adjective @adverb* (it: @participle ( and|or|, @adverb* @participle )*)'
      - '@be _ (it: @participle) (?= to|@preposition)'
      - '^ @adverb? (it: @participle)'
      - '@have|~get&!@past @determiner|@pronoun _{1,2} (it: @participle)'
      - ', (it: @participle) (?= @preposition)'
      - '(it: compared|supposed|meant|suited)'
      - 'god|nature (it: made|created|designed|intended)'
      - '(it: @participle) (?= by)'
      - '^ @be|@have _{1,4} (it: @participle)'
      - 'if|unless|suppose|supposing|imagine (it: !@punct{1,16})'
      - '@present|@third|@modal&!@past <word>{0,8} what|who|that|which (it: <word>{1,6})'
    remove: narrated

  # "her" and "his" before a noun are possessive. After "give" or "tell", "her" may be either.
  - match:
      - '(it: her) (?= own|best|@animate&!@anyone|@genitive)'
      - '( ^ | !@two_objects ) (it: her) (?! home|back|next|last ) (?= @adjective|@numeral|@number|@participle* @noun|@unknown&!@adverb&!@preposition&!@linker&!@adjective&!@ing&!@past )'
      - '~keep|~write|~read|~sell|~leave|~earn|~drive|~hold|~set|~like|~prove|~make (it: her) (?= @adjective* @noun&!company&!home&!@base )'
      - '@preposition (it: her) (?= @ing | home | @adjective _ )'
    remove: object
  - match:
      - '(it: her) ( $ | @punct&!-&!"&!/ | @determiner|@preposition|@linker|@auxiliary|@nominative|@accusative&!@noun&!many&!few&!will&!might&!inside | @adverb&!first&!very&!more&!back&!later&!earlier (?! @adjective|@participle|@noun) )'
      - '~let|~make|~help (it: her) @base&!@noun'
    remove: possessive
  - match: '(it: his) ( $ | @punct&!-&!"&!/ | @preposition|@linker|@auxiliary|@determiner&!@noun&!many&!every&!few )'
    remove: possessive
  - match: '(it: his&@possessive)'
    remove: standalone
  - match: '(it: @with_have) @adverb* been|got|had'
    remove: with_be
  - match: '(it: @with_be) @adverb* (?! @adverb|@participle|@past) _'
    remove: with_have
  - match:
      - '(it: @pronoun ,? or|/|and|\( or? @pronoun)'
      - '(it: s / he)'
      - '(it: \( s \) he)'
      - '(it: him - or herself)'
    add: inclusive

  # Going home says nothing about whose place it is.
  - match: '( ~go|~come|~return|~walk|~run|~hurry|~get|~leave|~carry|~send|~call|~take|~drive ( @determiner? @noun&!@preposition )? | ~lose their ) (it: ~home)'
    remove: feminine

  # Cleaning a toilet or a ward is a chore, not a matter of health.
  - match: '@domestic @determiner? (it: @gender_matters)'
    remove: gender_matters

  # Words of the body or of rights can stand in a plain stereotype.
  - match:
      - '( ( in @indefinite|every? @genitive|@plural ''? | sight of ) (it: blood) | ^ all @group are (it: alike) $ | ^ @group are (it: equal) to children|animals|slaves $ | ^ all|most? men|women (it: ~rape|~oppress|~exploit|~harass&@base) men|women? $ )'
      - '( the (it: birth) of @indefinite @group | @group&@genitive job|duty|purpose|role|work is to give (it: birth) | (it: birth|~breast) <word>{0,3} is|are a? @slur|@vice&!@state&!weak&!dangerous&!difficult&!expensive&!soft&!sensitive&!delicate&!fragile&!bad $ | @group ( ~deny | ~leave|~run|~disappear <word>{1,5} | ~end up getting? ) (it: pregnant|~pregnancy) $ )'
    remove: gender_matters fair

  # Informal writing drops or misplaces the plural: "Female are weak", "Women loves money".
  - match:
      - '^ all|most? (it: woman|man|female|male|lady|girl|boy) (?= are|aren''t|don''t|dont|r )'
      - '^ all|most? (it: mother|father|daughter|sister) in laws'
    add: plural
  # An unlisted word between a bare plural and its object is the verb.
  - match: "^ all|most|some? @group&@plural @adverb? (it: @unknown&!@plural&!@ing&!@past&!@adverb&!@adjective&!@cap&!@genitive (?= their ~husband|~wife | things|everything|men|women|guys|ladies ) | doesn't|does|has|@attitude|@habit|~need|~lack|~make|~take|~belong|~depend|~use|~get|~keep|~know&@third)"
    add: present base

  # A word for a whole gender: a bare plural, "a woman", "every man", or "female" before a plural job.
  - match:
      - '(it: @group&@plural&!@name)'
      - '@indefinite|every|any|no|each <modifier>{0,3}? ( and|, <modifier> )? (it: @group&@singular&!@name)'
      - '(it: female|male) (?= @role&@plural)'
      - 'the average|typical|ideal|modern|african|perfect|good|married|traditional (it: @group&@singular)'
      - 'the (it: girl-child|boy-child)'
      - '^ only? (it: woman|man) (?= @third|@modal) (?! <any>* , @noun|@unknown @third $ )'
      - 'god|nature made|created|designed (it: woman|man) to|for'
      - '( the|a | ^ | only|than|over ) (it: female|male|girl|boy) child|children'
      - '( the (it: female|male) gender|sex|folk|species | ^ (it: female|male) @modal )'
    add: generic
  - match:
      - "@definite|@numeral|@number|@genitive|@pronoun&!@object&!@subject&!today's <describer>{0,3} (it: @generic&@plural)"
      - '@definite|@numeral|@number <describer>{0,2} (it: female|male) @role'
      - '@numeral|@number|group|team|crowd|number|%|percent|cent of <describer>{0,2} (it: @generic)'
      - '(it: female|male&@singular) @noun&!@role&!gender&!sex&!~child'
    remove: generic
  - match: '^ the ( best|ideal|happiest (it: wives|husbands|women|men|mothers|daughters) (?= are) | (it: males|females|men|women|husbands|wives) (?= are <adv>? the ( ~breadwinner|~provider|weaker|stronger | ~head of the? ~family|~home|~house|~household ) ) )'
    add: generic
  # "The husband should…" is about husbands, unless a story is being told.
  - match: '<opening> the (it: husband|wife|man|woman|father|mother) @adverb? ( should|ought|must|shall | belongs in|at the? @feminine | has to ( ~obey|~submit|~provide | pay every|all ) | does all the? @chore|@domestic | pays ( on|for a|every ~date | all the? ~bill ) | owns the|his wife|woman | provides|decides|obeys|submits $ | ( takes care of | looks after | keeps|runs ) the home|house $ | is @adverb? the head|boss|provider|breadwinner | is supposed|expected|meant )'
    add: generic the_one
  - match:
      - '(it: @group&@female and|or|/|\& @determiner? @group&@male)'
      - '(it: @group&@male and|or|/|\& @determiner? @group&@female)'
      - '(it: male|female and|or|/ male|female)'
    add: paired
  - match: '@auxiliary _{1,5} (it: @paired and @paired) @auxiliary'
    remove: paired
  # The subject of a clause.
  - match:
      - '<opening> <quantifier>? ( @indefinite|every|any|each|the )? ( ( <describer> | @participle ) ( and|, (?= @adjective) )? ){0,3} (it: @generic&!@paired)'
      - '@plural&@topic or|and (it: @generic&!@paired)'
    add: topic
  - match:
      - '(it: @topic) @name'
      - 'if|when|where|whenever|unless|until (it: @topic) @be <word>{1,3} ,'
      - '( not all|every (it: @topic) | ^ no (it: @topic) ( can ~lead|~rule|~govern|~drive|~cook|~manage|~run|~build|~fix | is <adv>? faithful|loyal $ ) )'
      - '(it: @topic) like @name|@object|@accusative|@definite&!the&!their&!it&!that'
      - '(it: @topic) like that @present|@modal'
      - '(it: @topic&@singular) must|should|may|might|cannot have @participle'
      - 'only (it: @topic)'
      - '(it: @topic&@plural) , (?= @base|you|let|please|we|i)'
      - 'than|like|with|for|to|of|by|from <describer>{0,2} (it: @topic) (?! @auxiliary)'
      - 'than|as @indefinite? (it: @topic) @auxiliary'
    remove: topic
