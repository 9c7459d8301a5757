# How English words each remedy. `who` holds the gendered word, and the first wording that the verifier passes is offered.
macros:
  all: 'all|most|some|many?'
  many: '@group&@plural&!@genitive'
  one: '@group&@singular&!@genitive'
  both: '^ (lead: <all> (who: <many>))'
  each: '^ (lead: (the: a|the) (who: <one>))'
  usually: '( @generalization&@adverb | naturally|just|very|so|too ){0,2}'
  at: '( at|in|with <word>{1,3}? )?'
  cannot:
    - "cannot|can't|cant | can|should|must|may not|never | shouldn't|mustn't"
    - 'are not able|allowed|supposed|meant|permitted to | are unable to'
    - "( do not | don't ) know how to"
  # The rest of the sentence is one clause, with no further word for the people meant.
  plain: '(?! <any>* ( @gendered|@negation|any|anything|either|too|than|only|but|because|; ) )'

discuss: 'Is it true, and is it fair, to say “{claim}”?'

remedies:
  able:
    - match: '<both> (modal: <cannot>) <plain>'
      replace: {lead: '{who} and {who:opposite}', modal: can}
      example: [Women cannot lead., Women and men can lead.]
    - match: '<each> (modal: <cannot>) <plain>'
      replace: {lead: '{the} {who} or {the} {who:opposite}', modal: can}
      example: [A woman must not drive a truck., A woman or a man can drive a truck.]
  shared:
    - match: '^ (lead: the|a (who: ~father|~husband|~man)) (modal: is|must|should be? the head of) the @noun $'
      replace: {lead: parents, modal: 'share the leadership of'}
      example: [The father is the head of the family., Parents share the leadership of the family.]
    - match: '<both> (modal: must|should | ought|have|need to | are supposed|expected|meant to ) (always: always?) <plain>'
      replace: {lead: 'both {who} and {who:opposite}', modal: can, always: ''}
      example: [Women must cook for the family., Both women and men can cook for the family.]
    - match: '<each> (modal: must|should | ought|has|needs to | is supposed|expected|meant to ) (always: always?) <plain>'
      replace: {lead: 'either {the} {who} or {the} {who:opposite}', modal: can, always: ''}
      example: [The wife should do the laundry., Either the wife or the husband can do the laundry.]
  alike:
    - match: '<both> (verb: are <usually> ( seen|known|supposed|expected|meant to be )? ) (?! @ing&!@adjective|for|to|not ) <plain>'
      replace: {lead: 'both {who} and {who:opposite}', verb: can be}
      example: [Men are ambitious., Both men and women can be ambitious.]
    - match: '<both> (modal: must|should | tend|have to ) (always: always?) (?= @base ) <plain>'
      replace: {lead: 'both {who} and {who:opposite}', modal: can, always: ''}
      example: [Girls should wear dresses., Both girls and boys can wear dresses.]
    - match: '^ (lead: <all> (who: <many>) <usually>) (?= @present&!@auxiliary&!~know ) <plain>'
      replace: {lead: 'both {who} and {who:opposite} may'}
      example: [Women love shopping., Both women and men may love shopping.]
  open:
    - match: '^ (lead: only (who: <many>)) <plain>'
      replace: {lead: 'both {who} and {who:opposite}'}
      example: [Only men can be pilots., Both men and women can be pilots.]
    - match: '@be (for: not? only|just? meant|suitable|suited|ideal|reserved? for (who: <many>) only? ) $'
      replace: {for: 'for both {who} and {who:opposite}'}
      example: [Engineering is meant for men., Engineering is for both men and women.]
    - match: "@be (owned: a|the? (who: @group&@genitive) work|job|duty|task|responsibility ) $"
      replace: {owned: work for women and men to share}
      example: [Housework is women's work., Housework is work for women and men to share.]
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
    - match: '<both> (verb: are <usually> better) (?= at|in|with ) <plain>'
      replace: {lead: '{who} and {who:opposite}', verb: can be equally good}
      example: [Women are better at languages., Women and men can be equally good at languages.]
    - match: '<both> (verb: are <usually> more) @adjective <plain>'
      replace: {lead: '{who} and {who:opposite}', verb: can be equally}
      example: [Women are more creative., Women and men can be equally creative.]
