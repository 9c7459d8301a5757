# Phrases that the other files share, and the readings and tags that context settles.
macros:
  any: '( _ | @punct )'
  word: '!@punct|@linker'
  adv: '@adverb&!not&!never'
  degree: '( <adv> | such|a|an|bit|little|lot | kind|sort of | by nature | born )'
  gender: '@female|@male'
  finite: '@third|@present|@past|@modal'
  and: 'and|or|nor|/|\& @determiner?'
  thing: '@noun|@unknown&!@adverb&!@preposition&!@linker&!@adjective&!@ing&!@past'
  before_noun: '@adjective|@numeral|@number|@participle'
  bare_unknown: '@unknown&!@plural&!@ing&!@past&!@adverb&!@adjective&!@cap&!@genitive'
  of_animals: '( @animal&@plural&!#insult | territory|territories|nest|nests|mating|breeding | the young $ )'
  # What may stand between a determiner and its noun.
  describer:
    - '@adjective&!@auxiliary | @unknown&!@plural&!@past&!@ing | @cap&!@function'
    - "career|city|village|today's|very|truly|most"
  compound:
    - '@adjective | @participle&!@auxiliary | very|truly|highly|well'
    - '@noun|@unknown&!@plural&!@auxiliary&!@modal&!@preposition&!@determiner&!@linker&!@nominative&!@accusative'
  # Someone whom a pronoun could stand for.
  someone: '( @name | <gender>&!@plural&!@inclusive )'
  story: ['@narrated', '@name', '^ @pronoun&@subject', 'this|that|here|there is @determiner', 'my|our|his|her @kin']

retag:
  - add: name
    where:
      '(it: @cap&!@function&!@verb&!@pronoun&!@generalization&!@title&!#sphere&!@adjective&!@plural)': 'Ask [Lindi].'
      '(it: @cap&@unknown)': 'Ask [Thomas].'
      '^ (it: @unknown&!@adverb&!@ing&!@adjective&!@past&!@noun&!@animate) (?= @third|@past|@modal|@adverb|and|@name)':
        '[Sipho] sings.'
      '^ (it: @unknown&@genitive)': "[Sipho's] dog barks."
  - remove: name
    where:
      'in|at|from|across|throughout|on the? (it: @name+)': 'He lives in [Gweru].'
      '@indefinite|every|each|any (it: @name+)': 'Every [Shona] pupil reads.'
      '(it: english|french|zulu|isizulu|setswana|african|internet|tv|id|god)': 'We learn [Setswana].'

  # A verb that tells of a past event: not a participle, and not the past of a supposition.
  - add: narrated
    where: {'(it: @past)': 'She [walked].'}
  - remove: narrated
    where:
      '@be|@have|@contracted|~get|~become|~feel|~seem|~look|~stay|~remain|~keep @adverb* (it: @participle)':
        'She is often [praised].'
      '@preposition|@determiner|@genitive|@adjective @adverb* (it: @participle)': 'It is a [married] couple.'
      '@participle&!@narrated and|or|, @adverb* (it: @participle)': 'She is loved and [praised].'
      '@be _ (it: @participle) (?= to|@preposition)': 'Are girls [allowed] to vote?'
      '^ ( @adverb? | @be|@have _{1,4} ) (it: @participle)': '[Married] people share a home.'
      '@have|~get&!@past @determiner|@pronoun _{1,2} (it: @participle)': 'Get your eyes [tested].'
      ', (it: @participle) (?= @preposition)': 'It is maize, [cooked] in milk.'
      '(it: compared|supposed|meant|suited | @participle (?= by) )': 'A firm [led] by two people grows.'
      'god|nature (it: made|created|designed|intended)': 'Nature [made] us.'
      'if|unless|suppose|supposing|imagine (it: !@punct{1,16})': 'If [it rained], we stay.'
      '@present|@third|@modal&!@past <word>{0,8} what|who|that|which (it: <word>{1,6})': 'She knows what [happened].'

  # "her" and "his" before a noun are possessive. After "give" or "tell", "her" may be either.
  - remove: object
    where:
      '(it: her) (?= own|best|@animate&!@anyone|@genitive)': 'Give [her] brother a pen.'
      '( ^ | !@two_objects ) (it: her) (?! home|back|next|last ) (?= <before_noun>* <thing> )':
        'She washes [her] hands.'
      '~keep|~write|~read|~sell|~leave|~earn|~drive|~make (it: her) (?= @adjective* @noun&!company&!~home&!@base )':
        'She reads [her] letter.'
      '@preposition (it: her) (?= @ing | home | @adjective _ )': 'She is at [her] home.'
  - remove: possessive
    where:
      '(it: her|his) ( $ | @punct&!-&!"&!/ | @preposition|@linker|@auxiliary|@determiner&!@noun&!many&!few&!every )':
        'The pen is [his].'
      '(it: her) ( @nominative|@accusative | @adverb&!first&!very&!more&!back (?! @adjective|@participle|@noun) )':
        'Thank [her] politely.'
      '~let|~make|~help (it: her) @base&!@noun': 'Let [her] speak.'
  - remove: standalone
    where: {'(it: his&@possessive)': 'It is [his] pen.'}
  - remove: with_be
    where: {'(it: @with_have) @adverb* been|got|had': "[He's] been ill."}
  - remove: with_have
    where: {'(it: @with_be) @adverb* (?! @adverb|@participle|@past) _': "[He's] ill."}
  - add: inclusive
    where:
      '(it: @pronoun ,? or|/|and|\(|\\ or? @pronoun)': 'Ask [him or her].'
      '(it: s / he | \( s \) he | him - or herself )': 'Can [s/he] read?'

  - keep: noun adjective
    where:
      'the|a|an|more|enough|of|my|your|our|their (it: @noun&@verb&!@ing&!@participle&!@auxiliary&!@modal)':
        'We need more [iron].'
  - keep: verb
    where: {'@modal&!@noun @adverb? (it: @noun&@base&!@auxiliary)': 'We must [iron] it.'}

  # Going home says nothing about whose place it is, and cleaning a toilet is no matter of health.
  - remove: '#housework #womanly'
    where:
      '~go|~come|~return|~walk|~run|~hurry|~get|~leave|~carry|~send|~call|~take|~drive _? (it: ~home)': 'Go [home].'
  - remove: '#leadership'
    where:
      '@possessive (it: ~head)': 'They cover their [heads].'
      '(it: ~protect) _? from|against _{0,4} #harm': 'We [protect] them from abuse.'
  - remove: '#insult #fault #character #manly'
    where:
      '~own|~inherit|~buy|~hold|~acquire|to (it: property)': 'They own [property].'
      'the|double|triple|heavy (it: burden)': 'They bear the [burden].'
  - remove: '#character #merit #manly'
    add: '#advice'
    where:
      '(it: active) in': 'They are [active] in it.'
      'are (it: human|people|persons) beings? too|also? $': 'They are [people] too.'
  - remove: '#submission #conduct'
    where: {'(it: ~serve) in|on|as': 'They [serve] in the army.'}
  - add: '#body'
    where:
      '(it: males|females) <any>* <of_animals>': 'The [males] guard the nest.'
      '<of_animals> <any>* (it: males|females)': 'In birds the [males] sing.'
  - add: '#foible'
    where: {'(it: ~talk) (?! to|with|about ) _': 'They [talk] too much.'}
  - add: '#harm'
    where:
      '(it: ~deny) a|an|the? @animate': 'They [deny] a child a place.'
      'the|double|triple|heavy (it: burden)': 'They bear the [burden].'
      '(it: ~dominate) the? #sphere|#public': 'They [dominate] politics.'
  - add: '#character #merit'
    where:
      '@be <adv>? (it: good) at|with|in': 'They are [good] at sums.'
      'be (it: good) @animate&@plural': 'They must be [good] partners.'
  - add: '#leadership'
    where: {'(it: ~support) of|for? the|a|his|their ~family|~household': 'They [support] their families.'}
  # A wrong that is allowed or demanded is no longer one that is described.
  - remove: '#harm #advice'
    add: '#shame'
    where:
      '^ a|the? @group ( may|should|must | @be allowed to | @have a|the right to ) (it: beat|hit)': 'Men may [hit] us.'
      '^ a|the? @group @be @adverb&!@negation? justified in (it: beating|hitting)': 'Men are justified in [hitting] us.'
      '^ @female&@group <word>{0,5} (it: ( ~invite|~provoke|~cause | ~ask for ) rape|abuse|harassment )':
        'Girls [invite abuse].'
      '^ a|the? @group ( should|must | ~deserve to ) be (it: beaten|hit|forced)': 'Girls deserve to be [beaten].'
  - remove: '#character #fault'
    where: {'it @be <adv>? (it: dangerous|difficult|hard|unsafe|risky) for': 'It is [dangerous] for us.'}
  - remove: '#manly'
    where: {"@possessive @female&@kin '? (it: @noun&#manly)": "He backs his wife's [career]."}
  - remove: '#body'
    where: {'#housework&@verb @determiner? (it: #body)': 'Clean the [toilet].'}

  # Informal writing drops or misplaces the plural, and an unlisted word after a bare plural is its verb.
  - add: plural
    where: {"^ all|most? (it: woman|man|female|male|lady|girl|boy) (?= are|aren't|don't|dont )": '[Woman] are here.'}
  - add: present base
    where:
      '^ all|most|some? @group&@plural @adverb? (it: <bare_unknown>)':
        'Girls [skateboard].'

  # A word for a whole gender.
  - add: generic
    where:
      '(it: @group&@plural&!@name)': '[Girls] sing.'
      '@indefinite|every|any|no|each ( <describer> | @participle|@ing ){0,3}? (it: @group&@singular&!@name)':
        'A [girl] sings.'
      '(it: female|male) (?= @role&@plural)': '[Male] nurses sing.'
      'the average|typical|ideal|modern|african|perfect|good|married|traditional (it: @group&@singular)':
        'The modern [girl] sings.'
      '( the (it: girl-child|boy-child) | (it: female|male|girl|boy) child|children|gender|sex|folk )':
        'The [girl] child sings.'
      '^ (it: husband|wife) @third|@modal': '[Wife] must rest.'
      '^ (it: man|father|mother) is the head|breadwinner|provider|homemaker': '[Father] is the head.'
      '^ only? (it: woman|female|male) (?= @third|@modal) (?! <any>* , @noun|@unknown @third $ )': '[Woman] is equal.'
  - remove: generic
    where:
      "@definite|@numeral|@number|@genitive|@possessive&!today's <describer>{0,3} (it: @generic&@plural)":
        'These [girls] sing.'
      '@definite|@numeral|@number <describer>{0,2} (it: female|male) @role': 'Two [male] nurses sing.'
      '@numeral|@number|group|team|crowd|number|%|percent|cent of <describer>{0,2} (it: @generic)':
        'A group of [girls] sings.'
  - add: paired
    where:
      '(it: @group&@female <and> @group&@male | @group&@male <and> @group&@female )': '[Girls and boys] sing.'
      '(it: @group&@female , @group&@male | @group&@male , @group&@female ) ,|and': '[Women, men] and children sing.'
  - remove: paired
    where: {'@auxiliary _{1,5} (it: @paired and @paired) @auxiliary': 'Cakes are for [girls and boys] are not.'}
  - add: '#vice'
    where: {'( (it: ~leave|~miss|~skip|~quit) | (it: ~drop) out of ) school': 'Girls [leave] school.'}
  # To do as one likes is a freedom.
  - add: '#rights'
    where: {'wherever|whatever @nominative|@pronoun (it: ~want|~choose|~like)': 'Girls can be whatever they [want].'}
