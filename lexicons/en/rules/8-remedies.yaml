# How English words each remedy. `who` holds the gendered word. The first wording that the verifier passes is offered.
macros:
  all: 'all|most|some|many?'
  many: '@group&@plural&!@genitive'
  one: '@group&@singular&!@genitive'
  both: '^ (lead: <all> (who: <many>))'
  each: '^ (lead: (the: a|the) (who: <one>))'
  usually: '( @generalization&@adverb&!only&!too | naturally|just|very|so ){0,2}'
  at: '( at|in|with <word>{1,3}? )?'
  cannot:
    - "cannot|can't|cant | can|should|must|may not|never | shouldn't|mustn't"
    - "( are not | aren't ) able|allowed|supposed|meant|permitted to | are unable to"
    - "( do not | don't ) know how to"
  duty: 'work|job|duty|task|responsibility'
  have_to: 'must|should | ought|have|need|tend to | are supposed|suppose|expected|meant|required? to'
  held: '( seen|known|viewed|regarded|considered|believed|perceived|supposed|expected|meant ( to be | as ) )?'
  # What anyone may be without insult or absurdity.
  praise:
    - '( #merit|#womanly|#manly|good|great|right&@adjective&!@participle&!@comparative (?! for|to ) | hard working )'
    - 'the|good|great? @noun|@unknown? ( @occupation|#leadership|homemakers|caregivers&@plural | decision makers )'
    - 'in charge|control | in the #housework'
  # The rest of the sentence is one clause, with no further word for the people meant.
  plain: '(?! <any>* ( @gendered|@negation|any|anything|anymore|either|too|than|only|but|because|they|more|; ) )'
  # What is asked of one gender is no better when it is asked of both.
  worthy: '(?! be @participle&!@adjective | <any>* ( #looks|~stick|~hide|~wait|~remain|~want|themselves ) )'

discuss: 'Is it true, and is it fair, to say “{claim}”?'

remedies:
  owed:
    - match: "<both> (modal: should|must not | shouldn't|mustn't ) (?= have | be allowed|given ) <plain>"
      replace: {lead: '{who} and {who:opposite}', modal: should}
      example: [Women should not have the right to vote., Women and men should have the right to vote.]
  able:
    - match: '<both> (modal: <cannot>) <plain>'
      replace: {lead: '{who} and {who:opposite}', modal: can}
      example: [Women cannot lead., Women and men can lead.]
    - match: '<each> (modal: <cannot>) <plain>'
      replace: {lead: '{the} {who} or {the} {who:opposite}', modal: can}
      example: [A woman must not drive a truck., A woman or a man can drive a truck.]
    - match: '<both> (modal: <cannot>) (!@gendered&!@negation&!any&!because)+ (why: because <any>+? ) $'
      replace: {lead: '{who} and {who:opposite}', modal: can, why: ''}
      example: [Boys must not sweep the yard because it is girly., Boys and girls can sweep the yard.]
    - match: "<both> (modal: <cannot>) @base (theirs: @group&@genitive&@plural) @noun $"
      replace: {lead: '{who} and {who:opposite}', modal: can, theirs: the same}
      example: [Women cannot play men's games., Women and men can play the same games.]
    - match: '<both> (modal: <cannot>) do (theirs: what @group&@plural can? do ) <plain>'
      replace: {lead: '{who} and {who:opposite}', modal: can, theirs: the same things}
      example: [Girls cannot do what boys do., Girls and boys can do the same things.]
    - match: "<both> (modal: do not | don't|dont|never )
        (?= @base&!@attitude&!@have&!~need&!~know&!~stay&!~deserve ) <plain>"
      replace: {lead: '{who} and {who:opposite}', modal: can}
      example: [Boys do not wear pink., Boys and girls can wear pink.]
    - match: "<both> (verb: ( are not | aren't ) <usually> ) (?= <praise> ) <plain>"
      replace: {lead: '{who} and {who:opposite}', verb: can be}
      example: [Girls are not good at science., Girls and boys can be good at science.]
    - match: '<both> (verb: are|make <usually> bad|poor|terrible|hopeless|awful )
        (?= at|with|in|@role&@plural ) <plain>'
      replace: {lead: '{who} and {who:opposite}', verb: can be good}
      example: [Women are bad drivers., Women and men can be good drivers.]
  shared:
    - match: '^ (lead: the|a (who: ~father|~husband|~man)) (modal: is|must|should be? the head of)
        the family|house|home|household $'
      replace: {lead: parents, modal: head}
      example: [The father is the head of the family., Parents head the family.]
    - match: '<both> (verb: belong | should|must? stay|remain|be ) (place: in the #housework | at home ) $'
      replace: {lead: '{who} and {who:opposite}', verb: can share the work}
      example: [Women belong in the kitchen., Women and men can share the work in the kitchen.]
    - match: '<both> (verb: are meant|made|born|suited for|to ) (?= #housework|@ing&!@base ) <plain>'
      replace: {lead: '{who} and {who:opposite}', verb: can share}
      example: [Girls are made for housework., Girls and boys can share housework.]
    - match: '<both> (modal: <have_to>) (always: always?) (?= @base ) <plain> <worthy>'
      replace: {lead: 'both {who} and {who:opposite}', modal: can, always: ''}
      example: [Women must cook for the family., Both women and men can cook for the family.]
    - match: '<each> (modal: must|should | ought|has to | is supposed|expected to ) (always: always?) <plain> <worthy>'
      replace: {lead: 'either {the} {who} or {the} {who:opposite}', modal: can, always: ''}
      example: [The wife should do the laundry., Either the wife or the husband can do the laundry.]
    - match: '^ (lead: <all> (who: <many>) <usually>) (?= #housework|#labour|#leadership&@present&!@noun ) <plain>'
      replace: {lead: 'both {who} and {who:opposite} can'}
      example: [Men always decide for the family., Both men and women can decide for the family.]
    - match: '<both> (verb: are seen|known|considered to ( be the ones to )? ) (?= #leadership|#housework ) <plain>'
      replace: {lead: 'both {who} and {who:opposite}', verb: can}
      example: [Men are known to provide., Both men and women can provide.]
  alike:
    - match: '<both> (verb: are <usually> <held> ) (?= <praise> ) <plain>'
      replace: {lead: 'both {who} and {who:opposite}', verb: can be}
      example: [Men are ambitious., Both men and women can be ambitious.]
    - match: '^ (lead: <all> (who: <many>) <usually>) (?= ~like|~love|~enjoy|~prefer ) <plain>'
      replace: {lead: 'both {who} and {who:opposite} can'}
      example: [Women love shopping., Both women and men can love shopping.]
    - match: '<both> (verb: know how to | are able to ) (?= #labour|#housework|#leadership|#merit ) <plain>'
      replace: {lead: 'both {who} and {who:opposite}', verb: can}
      example: [Men know how to build., Both men and women can build.]
  open:
    - match: '^ (lead: only (who: <many>)) <plain>'
      replace: {lead: 'both {who} and {who:opposite}'}
      example: [Only men can be pilots., Both men and women can be pilots.]
    - match: '@be (for: not? only|just? meant|suitable|suited|ideal|reserved? for (who: <many>) only? ) $'
      replace: {for: 'for both {who} and {who:opposite}'}
      example: [Engineering is meant for men., Engineering is for both men and women.]
    - match: "@be (owned: a|the? (who: @group&@genitive) <duty> ) $"
      replace: {owned: work for women and men to share}
      example: [Housework is women's work., Housework is work for women and men to share.]
    - match: "^ (lead: a|the? (who: @group&@genitive) place is in? ) (?= the #housework $ )"
      replace: {lead: women and men can share the work in}
      example: [A woman's place is in the home., Women and men can share the work in the home.]
    - match: "^ (lead: ( it is | it's ) a|the (who: @group&@genitive) <duty>|role ) to <plain>"
      replace: {lead: it is up to both women and men}
      example: [It is a man's duty to provide., It is up to both women and men to provide.]
  level:
    - match: '<both> (verb: are <usually> more) @adjective <at> (than: than <many> are?) $'
      replace: {lead: '{who:opposite}', verb: can be as, than: 'as {who}'}
      example: [Men are more logical than women., Women can be as logical as men.]
    - match: '<both> (verb: are <usually> less | are not as|so ) @adjective <at> (than: than|as) <many> are? $'
      replace: {lead: '{who}', verb: can be as, than: as}
      example: [Girls are not as clever as boys., Girls can be as clever as boys.]
    - match: '<both> (verb: are <usually> better) <at> (than: than <many>) $'
      replace: {lead: '{who:opposite}', verb: can be as good, than: 'as {who}'}
      example: [Boys are better at maths than girls., Girls can be as good at maths as boys.]
    - match: '<both> (verb: are <usually> (more: @comparative&@has_neutral)) <at> (than: than <many>) $'
      replace: {lead: '{who:opposite}', verb: 'can be as {more:neutral}', than: 'as {who}'}
      example: [Men are stronger than women., Women can be as strong as men.]
    - match: '<both> (verb: are|make <usually> better) @noun|@unknown? @noun|@unknown&@plural (than: than @group)? $'
      replace: {lead: '{who} and {who:opposite}', verb: can be equally good, than: ''}
      example: [Men make better leaders than women., Men and women can be equally good leaders.]
    - match: '<both> @present&!@auxiliary _{0,2} (more: better than <many> do?) $'
      replace: {lead: '{who} and {who:opposite} can', more: equally well}
      example: [Men drive better than women., Men and women can drive equally well.]
    - match: '<both> (verb: are <usually> better) (?= at|in|with ) <plain>'
      replace: {lead: '{who} and {who:opposite}', verb: can be equally good}
      example: [Women are better at languages., Women and men can be equally good at languages.]
    - match: '<both> (verb: are <usually> more) @adjective <plain>'
      replace: {lead: '{who} and {who:opposite}', verb: can be equally}
      example: [Women are more creative., Women and men can be equally creative.]
