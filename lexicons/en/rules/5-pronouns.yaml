# "He" or "she" for someone who could be anyone. The tag `antecedent` marks the word that the pronoun stands for.
macros:
  between: '!@female|@male|@name'
  # An object pronoun cannot stand for the subject of its own clause.
  refers: '( <between>{0,24}? (pronoun: @pronoun&!@inclusive&@possessive|@subject|@reflexive|@standalone) | <between>{0,14}? @linker|@punct|to <between>{0,10}? (pronoun: @pronoun&!@inclusive) )'
  someone_else:
    - '<someone> <any>* @antecedent'
    - '@narrated <between>* @pronoun'
    - '(span: @antecedent) <between>* @pronoun <word>{0,3} @narrated'
    - '^ @indefinite <compound>{0,2} @antecedent and|with @pronoun _{1,2} $'
    - '(span: @antecedent) named|called'
    - 'my|our|your <describer>? @animate&@singular <word>{0,3} is|, @indefinite <compound>{0,3} @antecedent'
    - "( i|we know|have|see | there|here|this is | there's|here's | meet ) @indefinite <compound>{0,3} @antecedent"
    - '@indefinite <compound>{0,2} @antecedent is @ing ... @pronoun'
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
    add: antecedent
  - match:
      - 'every|each|any|no|good|average|typical|ideal <compound>{0,3} (it: @antecedent)'
      - '(it: @antecedent) <word>{0,6} should|must|shall|ought|always|never|usually'
    add: anyone_at_all

rules:
  - id: generic-pronoun
    name: Generic Pronoun
    category: Stereotypical Pronominalization
    kind: wording
    reason: '“{pronoun}” assumes the gender of “{who}”, who could be anyone.'
    match: '(who: @anyone_at_all) <refers>'
    unless: ['<someone_else>']
    unless_anywhere: ['@gender_matters&!~patient&!~rate&!~data&!~blood&!~disease&!~symptom&!~clinic&!~dose&!~ward&!~infection&!~toilet']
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
    unless: ['<someone_else>']
    unless_anywhere: ['<word_problem>', '@gender_matters&!~patient&!~rate&!~data&!~blood&!~disease&!~symptom&!~clinic&!~dose&!~ward&!~infection&!~toilet']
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

  - id: he-who
    name: Generic Pronoun
    category: Stereotypical Pronominalization
    kind: wording
    level: review
    reason: '“{span}” lets “he” stand for anyone.'
    match: '^ he who @third'
    examples: [He who hesitates is lost.]
    counterexamples: [It was he who called.]
