# Marked occupations, gendered titles and other wording.
macros:
  job: '<field>{0,2} @occupation'
  field: 'it|@sphere|police|bus|taxi|truck|train|software|civil|mechanical|electrical|chemical|flight|security|construction|domestic|factory|farm|mine|school|head|bank|business|computer|maths|science|football|sales|shop|office|health|social|traffic|prime|chief|fighter|airline|racing|preschool|kindergarten|nursery|primary|car|motor|film|medical|senior|junior|army|news|fashion'
  # Gender is the point: a first, a count, a preference, a comparison, or equal treatment.
  point:
    - 'first|only|youngest|oldest|sole|last|second|third|few|fewer|more|most|many|no|top|best|greatest|leading|enough|@number|@numeral <describer>{0,2} ever? female|male|woman|women|lady'
    - '@fair|@gender_matters|gender|sex|sexual|sexually'
    - 'myth|myths|stereotype|stereotypes|sexist|bias|shortage|rare|minority|number|numbers|association|award|awards|%|scholarship|scholarships|bursary|bursaries|forum'
    - 'role ~model'
    - '~ask ( for | to see ) <word>{0,2} female|male|woman|women'
    - 'per cent'
    - '~prefer|~request|~choose|~want|~encourage|~recruit|~support|~celebrate|~honour|~honor|~need|~attract|~mentor|~inspire|~promote|~search|~examine|comfortable <word>{0,4} female|male|woman|women'
    - 'female|male|woman|women <word>{0,3} ~search|~face'
    - 'female|woman|women|lady <any>* male|men'
    - 'male|men <any>* female|woman|women|lady'
    - '@paired'
    - 'most|half|majority|third|quarter of'
  # A neutral title would only spread the claim to everyone in the job, or contradict the rest of the sentence.
  title_judged:
    - '@job_title @in_phrase? @modal? @adverb* @be <degree>{0,3} ( @vice|@slur&!@state | @adjective? @person )'
    - "@job_title&@female @in_phrase? ( cannot|can't | should|must be <degree>? @feminine )"
  rule_word: 'shall|should|must|may'
  mention:
    - '~word|~term|~title|~say|~write|~use|~replace|~avoid|of|not "|''|‘ @title|@male_default'
    - '~word|~term @title|@male_default'
    - 'instead of @title|@male_default'

rules:
  - id: marked-occupation
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    reason: '“{span}” states a gender where the job title alone would do.'
    match:
      - '(marker: female|male) (head: <job>)'
      - '@determiner|@adjective (span: (marker: female|male) (head: @noun|@unknown&!@animate&!@plural&!@past&!@ing&!@auxiliary&!@preposition @occupation&!@third ) )'
      - '(marker: woman|lady) (head: <field>{0,2} @occupation&!@verb&!@name)'
      - '(marker: woman|lady) (head: @occupation&@singular) (?= @third|@past|@modal)'
      - '(marker: women|lady) (head: <field>{0,2} @occupation&@plural)'
    unless_anywhere: ['<point>', '@animal&@plural|~bee|~ant ... ~worker|~soldier', '~worker|~soldier ~bee|~ant']
    unless: ['@cap&female|male|woman|women|lady @cap', '~make|~call|~appoint|~elect|~name|~give|~show|~teach <describer>? @determiner? woman|women @occupation', 'woman|lady police|head|bank|farm|shop|train @determiner']
    doubt: ['^ women <field>{0,2} @occupation&@plural @adverb? @present', 'female|male|women <field>{0,2} @occupation&@plural in|across|from @cap', 'for|of|among <describer>? female|male|women <field>{0,2} @occupation&@plural']
    fix:
      - template: C
        replace: {marker: ''}
        procedure: articles
        # Unmarking a general statement would make it about everyone, so only a plain deed is unmarked.
        unless:
          - '( ^ | !@definite&!@adjective&!@unknown ) <describer>{0,2} female|male|woman|women|lady <job> <which>? @adverb* @present|@third|@modal&!@past&!@work_deed&!will (?! @ing|@participle)'
          - '@occupation&@plural @adverb* always|never|often|usually'
          - "( ^ | @indefinite ) <describer>{0,2} female|male|woman|women|lady <field>{0,2} ( @occupation&@genitive | @occupation&@plural ' ) <word>{1,4} @present|@third|@modal&!@past"
          - '@negation|@attitude <word>{0,4} female|male|woman|women|lady'
        unless_anywhere: ['than|@vice|badly|poorly|worse', '@be <word>{0,3} @slur', 'and|or|, female|male']
    examples:
      - {text: A female engineer designed the bridge., rewrite: An engineer designed the bridge.}
      - {text: The male nurse dressed the wound., rewrite: The nurse dressed the wound.}
      - {text: Women pilots flew the plane., rewrite: Pilots flew the plane.}
    counterexamples:
      - She was the first woman judge in the country.
      - The male nurse and the female nurse work the same shift.
      - You may ask for a female doctor.
      - The woman judges the race.

  - id: diminutive
    name: Diminutive
    category: Gendered Wording
    kind: wording
    reason: '“{span}” uses a word for a child to speak of an adult.'
    match:
      - '(title: @belittling&!@cap @in_phrase?)'
      - '(span: (who: girls|girl) in|at|from the|our? office|reception|accounts|typing|payroll|hr|marketing|admin )'
      - '(span: (who: girls|girl) at|on|behind the front? desk|till|counter|checkout|switchboard ) (?= @third|@present|@modal)'
    doubt_anywhere: ['@narrated']
    unless_anywhere: ['school|teacher|pupil|pupils|class|principal|learners']
    fix:
      - {template: B, replace: {title: '{title:neutral}'}, procedure: articles}
      - {template: B, when: girls, replace: {who: women}}
      - {template: B, when: girl, replace: {who: woman}}
    examples:
      - {text: The girls in the office will type the letter., rewrite: The women in the office will type the letter.}
      - {text: They employ a garden boy., rewrite: They employ a gardener.}
    counterexamples: [The girls in the class read well.]

  - id: gendered-title
    name: Gendered Job Title
    category: Gendered Wording
    kind: wording
    reason: '“{span}” makes the job sound as if it belonged to one gender.'
    match: '(who: (title: @job_title&@general @in_phrase?))'
    unless_anywhere: ['<mention>', '@job_title&@male and|or|/ @job_title&@female', '@job_title&@female and|or|/ @job_title&@male']
    unless: ['first|only <describer>? @job_title', 'female|woman|male @job_title', 'foreman of the? jury', 'jury foreman']
    doubt: ['@job_title&@quoted', 'more|few|fewer|many|for|of <describer>? @job_title&@female&@plural']
    doubt_anywhere: ['@fair|gender']
    fix: &neutral_title
      - template: B
        unless_anywhere: ['@pronoun&!@inclusive', '~wife|~husband', '<title_judged>']
        replace: {title: '{title:neutral}'}
        procedure: articles
      - template: B
        unless_anywhere: ['~wife|~husband', '<title_judged>']
        replace: {title: '{title:neutral}'}
        procedure: pronouns
    examples:
      - {text: FIREMEN PUT OUT FIRES., rewrite: FIREFIGHTERS PUT OUT FIRES.}
      - {text: Every committee needs a chairman., rewrite: Every committee needs a chairperson.}
      - {text: A policeman must show his badge., rewrite: A police officer must show their badge.}
      - {text: Ask an air hostess for water., rewrite: Ask a flight attendant for water.}
    counterexamples:
      - Firefighters put out fires.
      - A police spokesman confirmed the arrest on Monday.
      - My uncle is a fisherman.

  # "The fireman climbs the ladder" is a drill sentence, unless a story has just brought him in.
  - id: drill-title
    name: Gendered Job Title
    category: Gendered Wording
    kind: wording
    reason: '“{span}” makes the job sound as if it belonged to one gender.'
    match: '^ the (span: (who: (title: @job_title&@singular&!@cap @in_phrase?))) @third&!@auxiliary&!@speech'
    unless_anywhere: ['<mention>', '@narrated', '@job_title <word>{0,4} says|tells']
    unless_after: ['@job_title&!@general']
    doubt: ['@job_title&@quoted']
    doubt_anywhere: ['@fair|gender']
    fix: *neutral_title
    examples:
      - {text: The fireman climbs the ladder., rewrite: The firefighter climbs the ladder.}
    counterexamples: [A fireman came to our school. The fireman climbs the ladder.]

  - id: particular-title
    name: Gendered Job Title
    category: Gendered Wording
    kind: wording
    level: note
    reason: '“{span}” is a gendered title, here for a particular person.'
    match: '@job_title&!@general @in_phrase?'
    examples: [The chairman thanked the guests.]
    counterexamples: [The chairperson thanked the guests.]

  - id: male-default
    name: Gendered Wording
    category: Gendered Wording
    kind: wording
    reason: '“{span}” uses a word for men to mean everyone.'
    match:
      - '(word: @male_default&!@cap&!~forefather)'
      - 'the (folk: common|ordinary) (man: man) (?= $ | @punct|@third|@modal|@preposition)'
      - 'the? (span: best (man: man) for the job)'
      - 'the (span: (man: man) in|on the street) (?= @third|@modal)'
      - '(span: (kind: early|prehistoric|primitive|ancient) (humans: man)) (?= @past|@adverb)'
      - 'known to (species: man) $'
      - 'evolution|history|origin|origins|dawn of (species: man) (?= $ | @punct|@auxiliary)'
    unless_anywhere: ['<mention>']
    unless: ['@determiner early|prehistoric|primitive|ancient man', 'man in the street is @ing']
    doubt: ['@quoted']
    fix:
      - {template: B, when: 'the manpower ( $ | @punct|on|at|in|of )', replace: {word: workforce}, unless_anywhere: '@pronoun'}
      - {template: B, replace: {word: '{word:neutral}'}, procedure: articles, unless_anywhere: '@pronoun'}
      - {template: B, replace: {man: person}, unless_anywhere: '@pronoun'}
      - {template: B, replace: {humans: humans}, unless_anywhere: '@pronoun|was|@third'}
      - {template: B, replace: {species: humankind}}
    examples:
      - {text: Fire changed the history of mankind., rewrite: Fire changed the history of humanity.}
      - {text: We need the best man for the job., rewrite: We need the best person for the job.}
    counterexamples: [The man made a fire.]

  - id: gendered-idiom
    name: Gendered Wording
    category: Gendered Wording
    kind: wording
    level: review
    reason: '“{span}” rests on a gender stereotype, or lets men stand for everyone.'
    match:
      - "old wives ' tale|tales"
      - '~wear the trousers|pants in <word>{0,2} ~house|~family|~marriage|~relationship'
      - 'man of the house'
      - 'man and wife'
      - 'every man for himself'
      - 'all men are created|born equal'
      - '~forefather&!@cap'
      - 'drama ~queen'
      - '^ man is|has|needs the|a|an|always'
    examples: [That is an old wives' tale.]
    counterexamples: [The old wives told a tale.]

  - id: male-first
    name: Male-First Ordering
    category: Gendered Wording
    kind: wording
    level: note
    reason: '“{span}” puts the male word first; vary the order across the book.'
    match: '@male&@paired and|or @determiner? @female&@paired'
    examples: [Boys and girls play together.]
    counterexamples: [Girls and boys play together.]

retag:
  # A title is in general use when it is plural or indefinite, or stands in a rule, and no event is being told.
  - match: '(it: @title&!@customary&!@belittling)'
    add: job_title
  - match:
      - '(it: @job_title&@plural&!@cap)'
      - '(it: @job_title&!@cap) @in_phrase&@plural'
      - '@indefinite|every|each|any|no <compound>{0,2} (it: @job_title&!@cap)'
      - 'the (it: @job_title) @in_phrase? <rule_word>'
      - '<rule_word> <word>{1,6} the (it: @job_title&!@cap)'
      - '~elect|~appoint|~choose|~call|~ask|~thank&@base the|your <compound>? (it: @job_title&!@cap)'
      - '^ (it: @job_title) (?= $ | : | wanted|needed|required)'
      - '^ wanted|vacancy : (it: @job_title)'
      # An item in a list of jobs.
      - '~job|~occupation|~career|~worker : (it: ( _{1,3} , ){0,8} and|or? @job_title&!@cap)'
    add: general
  - match:
      - '@narrated <any>* (it: @general)'
      - '(it: @general) (?! wanted|needed|required $ ) <any>* @narrated'
      - '( @name | @pronoun&@subject | @kin&@singular | i|i''m ) <word>{0,3} ( @be&@auxiliary | as|becomes|became|been|, ) (it: <word>{1,4})'
      - "@contracted|i'm (it: <word>{1,4})"
      - '(it: @job_title) ,? @name'
      - '(it: @job_title&@singular) <word>{0,4} says|tells'
      - '@numeral|@number|these|those|my|our|the <describer>? (it: @job_title&@plural)'
      - '@indefinite <compound>{0,2} (it: spokesman|spokeswoman) ( for @name|@cap|the | has )'
      - '(it: @job_title&@singular) has @participle'
      - '~cite|~quote|according <word>{1,4} (it: @job_title)'
    remove: general
