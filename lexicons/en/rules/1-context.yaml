# What makes a sentence about a gender no claim of the writer's own.
macros:
  belief: '~myth|~stereotype|~misconception|~belief|~idea|~notion|~assumption|~view|~claim|~lie|~saying|~attitude|~message|~expectation|~perception|~norm'
  mistaken: 'wrong|false|untrue|unfair|sexist|outdated|old-fashioned|harmful|mistaken|nonsense|incorrect|baseless|unfounded|misleading|absurd'
  # A stereotype that is denied, questioned, or reported to teach against it.
  denied:
    - 'myth|myths|stereotype|stereotypes|stereotypical|stereotyping|misconception|misconceptions|sexist|sexism|prejudice|wrongly|falsely|mistakenly|biased|bias|misogyny|misogynist'
    - "not|isn't|never @adverb? true|correct|case|proven"
    - 'not the case'
    - 'no evidence|proof|reason|truth|rule|law|such|longer'
    - '<mistaken> to <thinks>|~assume|~expect|~tell|~suggest'
    - '<mistaken> <belief>|that'
    - '<belief> that ... @be @adverb* <mistaken>|changing|fading'
    - 'that|this|they|it|he|she|which @be @adverb* <mistaken> ( $ | @punct | and|because )'
    - '~challenge|~reject|~question|~dispute|~disprove|~fight|~break|~debunk|~refute|~discuss|~debate|~change|against _{0,3} <belief>|whether'
    - '@negation @adverb? ~believe|~think|~say|~assume|~mean|~suggest|~tell|~teach|~agree|~accept|~claim _{0,2}? that? <describer>? @topic (?! @modal have to)'
    - 'nobody|no-one|who @modal? <thinks>'
    - 'no one @modal? <thinks>'
    - 'used to <thinks>|be'
    - '~deny|~disagree|~doubt that|with'
    - '~prove _{1,2} wrong'
    - 'true or false'
    - 'agree or disagree'
    - '^ discuss|debate|explain|imagine|suppose|rewrite|correct'
    - 'some|many people? still? <thinks> ... but|however|yet'
    - '^ @auxiliary|@asks&!when <any>* \?'
    - ', @auxiliary _ <any>* \? "? $'
    - 'whether @topic'
  # Gender that matters, or a statement of rights and equal treatment.
  relevant:
    - '@gender_matters'
    - '@fair'
    - '%'
    - 'per cent'
    - '@number|@numeral times|in|out'
    - 'at @adjective? risk'
    - 'the same'
    - 'the|a right to'
    - 'just? as <word>{1,6} as @determiner? @group|their|his|her (?! @auxiliary @negation)'
    - 'as well as'
    - 'both'
    - 'give|gives|giving birth'
    - 'no more|less _{1,8} than'
    - '@modal|@be ... too|also $'
  # Reported as someone's view: the writer may or may not share it.
  reported:
    - 'some|many|others|people|they|he|she|@name|@kin|elders|critics people? @adverb? say|says|said|think|thinks|thought|believe|believes|believed|claim|claims|claimed|argue|argued|told _{0,2}? that? <describer>? @topic'
    - '<belief> that'
    - 'according to'
    - 'study|studies|research|researchers|report ~show|~find|~suggest|~say'
    - 'in some|many cultures|societies|communities|countries|places|families|homes'
    - 'traditionally|historically'
    - 'in the past'
    - '@topic ... \?'

  # The subject of a claim, and what may stand between it and its verb.
  aside:
    - 'of today|nowadays'
    - 'these days'
    - 'in general'
    - 'by nature'
    - 'as a rule|group|whole'
    - 'on the? average|whole'
    - 'or|and @generic'
    - 'child'
    - 'in|from|of @cap|our|this|africa _?'
    - ', _{1,6} ,'
  tail: '@role&@plural? <aside>? <adv>{0,3}'
  one: '(who: @topic&!@genitive) <tail>'
  all: '(who: @topic&!@genitive&@plural|female|male) <tail>'
  women: '(who: @topic&!@genitive&@female) <tail>'
  men: '(who: @topic&!@genitive&@male) <tail>'
  which: '( who|that|whose|with|without|on|in <word>{1,12}? ( and|or <word>{1,6}? )? )'
  are: "are|aren't|is|isn't|seem|appear|remain|become|get|look|act"
  said: '( believed|said|known|seen|considered|thought|perceived|regarded|viewed|assumed|born|made|bound|likely|found ( to be | as )? )'
  be: '( <are> | can|will|must <adv>? be | tend|tends|seem|claim|appear to be ) <degree>{0,3} <not>? <said>? <degree>{0,3}'
  cannot: "( can't|cannot|cant | can|will|could never|not | won't ever? | <are> <adv>? ( unable|incapable|unfit|unsuited | not able|capable|fit|suited|built|made|designed ) | aren't|isn't able|capable|fit|suited|built|made|designed )"
  meant: 'supposed|meant|expected|required|obliged|obligated|destined|intended|created|born|made|raised|built|designed'
  should: '( should|must|shall | ought to | has|have|need|needs got? to | had better | is|are <adv>? <meant>? to )'
  should_not: "( shouldn't|shouldnt|mustn't|shan't|oughtn't | should|must|ought|shall|may <adv>? not|never | is|are <adv>? not|never <meant>|allowed|permitted? to | isn't|aren't <meant>|allowed|permitted to | has|have no business|right )"
  idea: '@feminine|@masculine|@conduct|@trait|@gender_quality|@slur'
  # Conduct that is rightly asked of anyone.
  harm: '~beat|~hit|~hurt|~harm|~abuse|~force|~bully|~kill|~attack|~insult|~mistreat|~threaten|~deny|~blame|~punish|~shame|~judge|~discourage|~prevent|~stop|~limit|~restrict|~pressure|~ignore|~suffer|~treat|~expect|~control|~drop|~miss|~fear|~silence|ashamed|afraid|guilty|inhibited|embarrassed|favored|favoured|violent|barred|pressured|underestimated|overlooked'
