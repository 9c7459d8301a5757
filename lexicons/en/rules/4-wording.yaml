# Marked occupations, gendered titles, and man for everyone. The engine knows when a gender is the point.
macros:
  job: '@field{0,2} @occupation'
  mark: 'female|male|woman|women|lady'
  rule_word: 'shall|should|must|may'
  before_subject: '( ^ | @linker|@adverb|@plural|,|;|:&!that | ~believe|~teach|~show|~say|~mean|~state|~argue that )'
  era: '( early|prehistoric|primitive|ancient|modern | stone|iron age )'
  stop: '( $ | @punct&!-&!/ )'
  # A neutral title would only spread a claim to everyone in the job, or contradict the rest of the sentence.
  title_judged: '( ~wife|~husband | @job_title @in_phrase? @modal? @be <word>{0,3} #fault|#insult|#womanly|@person )'

retag:
  # A title is in general use when it is plural or indefinite, or stands in a rule, and no event is being told.
  - add: job_title
    where:
      '(it: @title&!@customary&!@belittling)': A [fireman].
  - add: general
    where:
      '(it: @job_title&!@cap) (?= @in_phrase&@plural)': Ask [delivery] men.
      '(it: @job_title&@plural&!@cap)': Ask [firemen].
      '@indefinite|every|each|any|no <compound>{0,2} (it: @job_title&!@cap)': Ask a [fireman].
      'the (it: @job_title) @in_phrase? <rule_word>': The [chairman] must sign.
      '( <rule_word> <word>{1,6} | @base|@describes_role of? ) the|your (it: @job_title&!@cap)': Call the [fireman].
      '( ^ | wanted|vacancy : ) (it: @job_title) @in_phrase? (?= $ | :|-|–|wanted|needed|required)':
        '[Foreman] wanted'
      '~job|~occupation|~career|~worker : (it: ( _{1,3} , ){0,8} and|or? @job_title&!@cap)': 'Jobs: [fireman].'
  - remove: general
    where:
      '@narrated <any>* (it: @general)': We met a [fireman].
      '(it: @general) (?! wanted|needed|required $ ) <any>* @narrated': A [fireman] came.
      '( @name|@subject|@kin|i <word>{0,3} @be&@auxiliary|as|~become|been|, | @contracted|i''m ) (it: <word>{1,4})':
        He is [a fireman].
      '(it: @job_title&@singular) ( ,? @name | <word>{0,4} says|tells | has @participle )': A [spokesman] says so.
      '@numeral|@number|these|those|my|our|the <describer>? (it: @job_title&@plural)': Two [firemen] rest.
      '( ~cite|~quote|according <word>{1,4} (it: @job_title) | (it: spokesman|spokeswoman) for @cap|the )':
        According to a [spokesman].
  - add: drilled
    where:
      '^ the (it: @job_title&@singular&!@cap) @in_phrase? @third&!@auxiliary&!@speech': The [fireman] climbs.
  - add: defined
    where:
      '^ @determiner? (it: @job_title|@male_default) @in_phrase? ( -|–|—|: _ _ | ~mean | ~refer to | is defined )':
        '[Manpower] means the supply of workers.'
      '^ @indefinite? (it: @job_title|@male_default) @in_phrase? is|are @determiner? @role|@anyone|@noun&!@adjective':
        A [foreman] is a worker who leads others.
  # Man with no article, and men where nothing says which men.
  - add: for_everyone acting
    where:
      '<before_subject> <era>? (it: man) @adverb? @third|@modal|@past|himself': '[Man] depends on plants.'
  - add: for_everyone
    where:
      '@preposition|@verb|@maybe_third|@past&!@singular&!@be <era>? (it: man) ( <stop> | @preposition|@linker|@third )':
        Plants are useful to [man].
      '( ^ | @linker|@preposition|@punct|@be|@third | @verb&!@noun ) <era>? (it: man''s)': It shows [man's] skill.
      'all (it: men) ( <stop> | must? die | are equal|mortal|sinners|brothers | have sinned )': All [men] die.
      '( fellow | god and ) (it: man|men)': Love your fellow [man].
      '( ^ <era>? | @linker|@preposition ) (it: man|men) and|or other|the|his? @counterpart':
        '[Man] and the environment'
  - remove: for_everyone
    where:
      '@determiner|@genitive&!that @adverb? <era>? (it: man&@for_everyone)': A very early [man] rests.
      '( man to|for|against (it: man) | (it: man) ( of | to|for|against man ) )': Talk man to [man].
      '^ (it: man) is the head|breadwinner|provider': '[Man] is the head.'
      '( kind|sort|type|son|isle of (it: man) | ^ (it: man) @participle for|after|over|with )': What kind of [man]?
  - add: anymen
    where:
      '( ^ | !@definite&!@numeral&!@number&!@adjective&!@unknown&!@cap ) (it: men&!@for_everyone)': Many [men] work.
      'the|@adjective (it: men) (?= who @present)': Pay the [men] who dig.
      'every|any|no|each <describer>? (it: man|man''s)': Every [man] pays.
      'the|a (it: man) (?= who @third|@modal)': Pay the [man] who digs.
      'if|when|unless a (it: man) @third': If a [man] digs.
      '^ the @adjective (it: man) is a': The happy [man] is a worker.

rules:
  - id: marked-occupation
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    reason: '“{span}” states a gender where the job title alone would do.'
    match:
      - '(marker: female|male) (head: <job>)'
      - '@determiner (span: (marker: female|male) (head: @noun|@unknown&!@animate&!@plural&!@ing @occupation&!@third))'
      - '(marker: woman|lady) (head: <job> (?= @third|@past|@modal) | @field{0,2} @occupation&!@verb&!@name)'
      - '(marker: women|lady) (head: @field{0,2} @occupation&@plural)'
    unless_anywhere:
      - '#body|#sport|#evidence|@paired|~bee|~ant|~termite | most|half of'
      - 'female <any>* male | male <any>* female'
    unless:
      - '@cap&<mark> @cap | woman|lady @verb @determiner'
      - '~make|~call|~give|~show|~teach <describer>? @determiner? woman|women @occupation'
    doubt: '( ^ women | @preposition <describer>? <mark> ) @field{0,2} @occupation&@plural (?! @past)'
    fix:
      - template: C
        replace: {marker: ''}
        procedure: articles
        # Unmarking a general statement would make it about everyone, so only a plain deed is unmarked.
        unless:
          - '( ^ | !@definite&!@adjective ) <mark> <job> @adverb* @present|@third|@modal&!@past&!@work_deed&!will
            (?! @ing|@participle)'
          - "( ^ | @indefinite ) <mark> @field{0,2} ( @genitive | @plural ' ) <word>{1,4} @present|@third|@modal"
          - '@negation|@attitude <word>{0,4} <mark>'
        unless_anywhere: 'than|always|never|often|usually|badly|poorly|worse|#fault | @be <word>{0,3} #insult'
    examples:
      - {text: A female engineer designed the bridge., rewrite: An engineer designed the bridge.}
      - {text: The male yoga instructor left., rewrite: The yoga instructor left.}
      - {text: A woman doctor came., rewrite: A doctor came.}
      - {text: Women pilots flew the plane., rewrite: Pilots flew the plane.}
      - {text: We spoke to women farmers., level: review}
      - A male nurse likes tea.
      - A male nurse's day starts early.
      - We dislike the male nurse.
      - The male nurse sang badly.
    counterexamples:
      - She was the first woman judge in the country.
      - The male doctor and the female nurse work the same shift.
      - Female workers feed the young bees.
      - The woman judges the race.
      - They made the woman captain.

  - id: diminutive
    name: Diminutive
    category: Gendered Wording
    kind: wording
    reason: '“{span}” uses a word for a child to speak of an adult.'
    match:
      - '(title: @belittling&!@cap @in_phrase?)'
      - '(who: ~girl) in|at|from the|our? office|reception|accounts|typing|payroll|hr|marketing|admin'
      - '(who: ~girl) at|on|behind the front? desk|till|counter|checkout|switchboard (?= @third|@present|@modal)'
    doubt_anywhere: '@narrated'
    unless_anywhere: 'school|teacher|~pupil|class|principal|learners'
    fix:
      - {template: B, replace: {title: '{title:neutral}'}, procedure: articles}
      - {template: B, when: girls, replace: {who: women}}
      - {template: B, when: girl, replace: {who: woman}}
    examples:
      - {text: The girls in the office will type it., rewrite: The women in the office will type it.}
      - {text: The girl at the till is busy., rewrite: The woman at the till is busy.}
      - {text: They hired a garden boy., level: review}
    counterexamples: [The girls in the office are waiting for their teacher.]

  - id: gendered-title
    name: Gendered Job Title
    category: Gendered Wording
    kind: wording
    reason: &reason '“{span}” makes the job sound as if it belonged to one gender.'
    fix: &neutral_title
      - {template: B, replace: {title: '{title:neutral}'}, procedure: pronouns, unless_anywhere: '<title_judged>'}
    match: '(who: (title: @job_title&@general @in_phrase?))'
    unless: 'first|only|female|woman|male <describer>? @job_title | foreman of the? jury | jury foreman'
    examples:
      - {text: FIREMEN PUT OUT FIRES., rewrite: FIREFIGHTERS PUT OUT FIRES.}
      - {text: A police man must show his badge., rewrite: A police officer must show their badge.}
      - A policeman should love his wife.
    counterexamples: [My uncle is a fisherman., A jury foreman speaks., Ask a policeman or woman.]

  # "The fireman climbs the ladder" is a drill sentence, unless a story has just brought him in.
  - id: drill-title
    name: Gendered Job Title
    category: Gendered Wording
    kind: wording
    reason: *reason
    fix: *neutral_title
    match: '(who: (title: @drilled @in_phrase?))'
    unless_anywhere: '@narrated|says|tells'
    unless_after: '@job_title&!@general&!@drilled'
    examples:
      - {text: The fireman climbs the ladder., rewrite: The firefighter climbs the ladder.}
      - The fireman loves his wife.
    counterexamples: [A fireman came. The fireman climbs the ladder., The fireman comes and says so.]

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
      - '(word: @male_default&!@cap&!~forefather @in_phrase?)'
      - 'the (folk: common|ordinary) (man: man) (?= $ | @punct|@third|@modal|@preposition)'
      - '( @be @indefinite? | @preposition|and|or|,|-|–|: ) (span: (made: man made)) (?! @determiner)'
      - 'the? (span: best (man: man) for the job)'
      - 'the (span: (man: man) in|on the street) (?= @third&!@auxiliary|@modal)'
      - '<era>? (who: @for_everyone)'
    doubt_anywhere: '@scripture|~family|~breadwinner | @deity ~create|~make|~form'
    fix:
      - {template: B, replace: {word: workforce}, when: 'the|@possessive|skilled|trained manpower (?! @noun&!@verb)'}
      - {template: B, replace: {word: '{word:neutral}'}, procedure: articles, unless: manpower}
      - {template: B, replace: {made: human-made}}
      - {template: B, replace: {man: person}, procedure: pronouns}
      - {template: B, replace: {who: human beings}, when: fellow @for_everyone}
      - {template: B, replace: {who: people}, when: men}
      - {template: B, replace: {who: "humanity's"}, when: "man's", unless: '<era> _', procedure: pronouns}
      - {template: B, replace: {who: humans}, when: man&!@acting, procedure: pronouns}
      - {template: B, replace: {who: humans}, when: '@acting', unless: 'man _? @be @determiner', procedure: plural}
    examples:
      - {text: Fire changed the history of mankind., rewrite: Fire changed the history of humanity.}
      - {text: The lake is man made., rewrite: The lake is human-made.}
      - {text: The common man pays., rewrite: The common person pays.}
      - {text: We need the best man for the job., rewrite: We need the best person for the job.}
      - {text: The man in the street knows., rewrite: The person in the street knows.}
      - {text: Man depends on plants for his food., rewrite: Humans depend on plants for their food.}
      - {text: Plants are useful to man., rewrite: Plants are useful to humans.}
      - {text: Fire was man's first tool., rewrite: Fire was humanity's first tool.}
      - {text: Love your fellow men., rewrite: Love your fellow human beings.}
      - {text: The law binds all men., rewrite: The law binds all people.}
      - {text: Train the manpower., rewrite: Train the workforce.}
      - The army lacks manpower.
      - Man is a social animal.
      - Early man's tools survive.
      - {text: 'In Genesis, God makes man in his image.', level: review}
    counterexamples: [The man made a fire., God made man and woman.]

  # Only a passage can show that women are left out: one sentence about men may be about men.
  - id: men-for-people
    name: Gendered Wording
    category: Gendered Wording
    kind: wording
    level: review
    reason: '“{span}” seems to stand for people of any gender.'
    match: '(who: @anymen)'
    only_after: '^ _'
    unless: '#duty of men'
    unless_anywhere: '@narrated|#body|#sport|#evidence|@kin|~family|~marry|~marriage'
    fix:
      - {template: B, replace: {who: '{who:neutral}'}, procedure: pronouns}
    examples: [Trade is slow. Many men are out of work.]
    counterexamples: [Trade was slow. Many men left the town., Read on. Here are the duties of men.]

  - id: gendered-idiom
    name: Gendered Wording
    category: Gendered Wording
    kind: wording
    level: review
    reason: '“{span}” rests on a gender stereotype, or lets men stand for everyone.'
    match:
      - '@gendered_idiom @in_phrase+'
      - "old wives ' tale|tales"
      - '~forefather&!@cap'
    examples: [That is an old wives' tale., He is the man of the house., Our forefathers farmed here.]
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
