# "He" or "she" for someone who could be anyone. The tag `antecedent` marks the word that the pronoun stands for.
macros:
  between: '!@female|@male|@name'
  # An object pronoun cannot stand for the subject of its own clause.
  refers: '( <between>{0,24}? (pronoun: @pronoun&!@inclusive&@possessive|@subject|@reflexive|@standalone) | <between>{0,14}? @linker|@punct|to <between>{0,10}? (pronoun: @pronoun&!@inclusive) )'
  someone_else:
    - '<someone> <any>*? (span: @antecedent)'
    - '<someone> <any>* (span: @antecedent)'
    - '@narrated <between>*? (span: @antecedent&!@timeless)'
    - '(span: @antecedent&!@timeless) <between>*? @narrated <between>* @pronoun'
    - '(span: @antecedent&!@timeless) <between>* @pronoun <word>{0,3} @narrated'
    - '^ @indefinite <compound>{0,2} @antecedent and|with @pronoun _{1,2} $'
    - '(span: @antecedent) named|called'
    - '^ @determiner <compound>{1,4} has @participle @preposition @indefinite <compound>{0,2} (span: @antecedent&!@anyone_at_all)'
    - '(span: @antecedent) to @base @pronoun&@object&!@possessive'
    - '^ @indefinite <compound>{0,2} (span: @antecedent) and @pronoun ~husband|~wife'
    - '(span: @antecedent) <any>* like a @person'
    - '^ !@linker|@auxiliary{0,6} (span: @antecedent&@often_particular&!@anyone_at_all) (?! <word>{0,8} @modal)'
    - '^ @indefinite <compound>{0,3} (span: @antecedent&!@anyone_at_all) ( says|claims|tells|denies|admits | has @participle | <word>{0,2} me|us|mine|ours )'
    - '^ one|every|each|this|that morning|day|evening|night ,? @indefinite <compound>{0,3} (span: @antecedent)'
    - 'my|our|your <describer>? @animate&@singular <word>{0,3} is|, @indefinite <compound>{0,3} @antecedent'
    - "( i|we know|have|see | there|here|this is | there's|here's | meet ) @indefinite <compound>{0,3} @antecedent"
    - '^ @indefinite <compound>{0,2} (span: @antecedent) is @ing'
    - '!@linker|@punct|it|there|@modal|to is|was|became @adverb? @indefinite <compound>{0,3} (span: @antecedent)'
    - '@unknown&!@adverb&!@plural , @indefinite <compound>{0,3} (span: @antecedent)'
    - '^ as @indefinite <compound>{0,3} (span: @antecedent) ,? i|you|we'
  # The sentence itself settles the person's gender.
  of_one_sex: '( because|since @pronoun&@subject is only|just? a @person | pregnant|~pregnancy|birth|~womb|~uterus|~ovary|~cervix|~prostate|~breast|~breastfeed|~menstruate|menstrual|~penis|~vagina|~testicle|~circumcise|maternity|paternity )'
  # A sum in a word problem is about one imagined person.
  word_problem: ['@number|@numeral ... how many|much|far|long', '^ @indefinite @antecedent @third <word>{0,4} @number|@numeral']

retag:
  - match:
      - '@indefinite|every|each|any|no|another <compound>{0,4} (it: @role&@singular&!@female&!@male&!@name&!@gender_matters) (?! @role&@singular&!@third)'
      - 'the average|typical|ideal|good|modern|successful|effective <compound>? (it: @role&@singular)'
      - 'the|your <compound>{0,2} (it: @role&@singular&!@cap) @adverb? ( should|must|shall|may | is required|expected|entitled|responsible )'
      - 'if|when|once|whenever the|your <compound>? (it: user|reader|learner|student|pupil|customer|client|patient|applicant|candidate|employee|tenant|buyer|child) @third'
      - '(it: one) should|must|can|cannot|needs'
      - 'can|should|does|must (it: one) @base'
      - '(it: @anyone) @adverb? ( should|must|shall|who|ought | has|needs to )'
      - 'if|when|unless|whenever (it: anyone|anybody|someone|somebody)'
      - '(it: @anyone) <word>{1,4} ( @pronoun own|best | @reflexive )'
      - '(it: whoever)'
      - 'each of the|your (it: @role&@plural) @adverb? ( should|must|shall | has to )'
      - 'the (it: reader|user|learner|student|applicant|customer) will|can|needs'
      - '(it: everyone|everybody) ~bring|~open|~pack|~wash|~finish|~choose|~pay&@third @pronoun&@possessive'
      - '(it: someone|somebody) has left|forgotten|lost|dropped @pronoun'
    add: antecedent
  # In "a captain guides", the second word is the verb and not more people.
  - match: '@antecedent|@general @adverb* (it: @third&@animate)'
    remove: animate
  - match:
      - 'every|each|any|no|good|average|typical|ideal <compound>{0,3} (it: @antecedent)'
      - '(it: @antecedent) <word>{0,6} should|must|shall|ought|always|never|usually'
    add: anyone_at_all
  # A general statement stays one inside a sentence that is otherwise in the past.
  - match:
      - 'for @indefinite <compound>{0,3} (it: @antecedent) to'
      - 'how|when|if|that|, @indefinite <compound>{0,3} (it: @antecedent) @adverb? @third|can|could|should|must&!@past'
      - 'does|can|should|must @indefinite <compound>{0,3} (it: @antecedent)'
    add: timeless

rules:
  - id: generic-pronoun
    name: Generic Pronoun
    category: Stereotypical Pronominalization
    kind: wording
    reason: '“{pronoun}” assumes the gender of “{who}”, who could be anyone.'
    match: '(who: @anyone_at_all) <refers>'
    unless: ['<someone_else>']
    unless_anywhere: ['<of_one_sex>']
    doubt_after: ['^ @pronoun&@subject|@name', '@person|@kin&@singular&!@generic']
    doubt: ['@quoted']
    fix: &singular_they
      - {template: B, procedure: pronouns, unless_anywhere: '@gendered&!@pronoun'}
    examples:
      - {text: A good pupil does his homework because he knows it matters., rewrite: A good pupil does their homework because they know it matters.}
      - {text: Every nurse must wash her hands., rewrite: Every nurse must wash their hands.}
      - A teacher should praise pupils when he is pleased.
    counterexamples:
      - Sipho does his homework because he knows it matters.
      - Each pupil brings his or her own book.
      - Everyone loves his songs.

  - id: assumed-pronoun
    name: Generic Pronoun
    category: Stereotypical Pronominalization
    kind: wording
    reason: '“{pronoun}” assumes the gender of “{who}”, who could be anyone.'
    match: '(who: @antecedent&!@anyone_at_all) <refers>'
    unless: ['<someone_else>', 'has just @participle', '@antecedent who @third @preposition @cap']
    unless_anywhere: ['<word_problem>', '<of_one_sex>']
    unless_after: ['<story>', '@person|@kin&@singular&!@generic']
    doubt: ['@quoted']
    fix: *singular_they
    examples:
      - {text: 'How does an engineer check his drawings?', rewrite: 'How does an engineer check their drawings?'}
      - {text: 'If a driver is tired, he stops and rests.', rewrite: 'If a driver is tired, they stop and rest.'}
    counterexamples:
      - A farmer took his goats to the river.
      - She is a doctor and her clinic is nearby.
      - A farmer sells 12 of his goats.

  - id: carried-pronoun
    name: Generic Pronoun
    category: Stereotypical Pronominalization
    kind: wording
    level: review
    reason: '“{span}” seems to stand for the person in the sentence before, who could be anyone.'
    match: '^ @adverb? ,? (span: @pronoun&@subject|@possessive&!@inclusive) (?! <any>* @narrated)'
    only_after: '^ <between>{0,6} @anyone_at_all (?! <any>* ( @name | @gendered&!@pronoun | @narrated ) )'
    unless_after: ['@name', '@narrated', '@person|@kin&@singular']
    examples: [A good doctor listens. He never interrupts.]
    counterexamples: [Here is our doctor. He never interrupts.]

  - id: he-who
    name: Generic Pronoun
    category: Stereotypical Pronominalization
    kind: wording
    level: review
    reason: '“{span}” lets “he” stand for anyone.'
    match: '^ he who @third'
    examples: [He who hesitates is lost.]
    counterexamples: [It was he who called.]
