# "He" or "she" for someone who could be anyone. The retags say who is named; the engine follows them through the text.
macros:
  a_role: '@indefinite <compound>{0,3}'
  one_role: '@role&!@plural&!@female&!@male&!#sport'
  in_the_news: '( says|claims|denies|admits | is @ing | has @adverb? @participle )'
  copula: '( !@linker|@punct|it|there|@modal|to is|was|became | @contracted | ~want|~hope|~train to be )'
  ruled: '@adverb? ( should|must|shall|ought | has|needs to | is required|expected|entitled|responsible )'

retag:
  - add: inclusive
    where:
      '(it: @pronoun -|\&|\\ @pronoun)': 'Look after [his\her] books.'
      '(it: @pronoun&@male @pronoun&@female) (?= @third|@modal)': Then [he she] pays.
      '(it: s \( he)': Then [s(he]) pays.
      '(it: him|his /|or|\\ herself)': Ask [him/herself].
  - add: holder
    where:
      'the|your <compound>{0,3} (it: @role&!@plural&!@female&!@male) (?! @role&!@third)': The [farmer] sells maize.
      '^ <compound>{0,2} (it: @office&@singular) (?= $ | :|-|–|—)': Sole [trader]
  - add: antecedent
    where:
      '@indefinite|every|each|any|no|another <compound>{0,4} (it: <one_role>) (?! @role&!@plural&!@third)': A [cook].
      'the average|typical|ideal|good|modern|successful|effective <compound>? (it: <one_role>)': The good [cook].
      'the|your <compound>{0,2} (it: @holder&!@cap) <ruled>': The [applicant] must sign.
      'the (it: reader|user|learner|student|applicant|customer) will|can|needs': The [reader] will see.
      '( no|every|any|some|each (it: one) (?! of|@noun) | (it: one) who )': No [one] may cheat.
      'one (it: person|individual)': It is owned by one [person].
      '(it: @anyone) @adverb? @modal|who|whose': '[Anyone] can come.'
      '(it: @anyone) ( <ruled> | <word>{1,4} ( @pronoun own|best | @reflexive ) )': '[Nobody] blames himself.'
      'if|when|unless|whenever (it: @anyone&!nobody)': If [someone] faints.
      '(it: whoever)': '[Whoever] wins.'
      '(it: each) <ruled>': '[Each] must pay.'
      'each of the|your (it: @role&@plural)': Each of the [cooks] pays.
      '(it: everyone|everybody) @third&!@attitude&!~know @pronoun&@possessive': '[Everyone] brings his lunch.'
      '(it: @anyone) has ( left|forgotten|lost|dropped @pronoun | a|the right|duty )': '[Someone] has lost his bag.'
  - add: antecedent impersonal
    where:
      '( ^ | @linker|@punct|@modal|does ) (it: one) @adverb? @third|@modal|@base&!@singular': If [one] sins.
      'for|~help|~make|~allow|~enable (it: one) to|@base&!@noun': It helps [one] to pray.
  - add: antecedent uncertain
    where:
      '^ <a_role> (it: @antecedent) <word>{0,2} us': A [teacher] helps us.
      '( ^ | @linker ) @indefinite|every|each (it: @unknown&!@plural&!@cap&!@noun&!@role) @third|@modal':
        A [fuller] works.
  - add: antecedent anyone_at_all
    where:
      '(it: @general&@singular | @for_everyone&!@plural) (?! @in_phrase&@plural)': A [fireman] must be fit.
      'every|each|any|no|good|average|typical|ideal <compound>{0,3} (it: @antecedent&!@uncertain)': Each [cook] tries.
      '(it: @antecedent&!@uncertain) <word>{0,6} should|must|shall|ought|always|never|usually': A [cook] must try.
  # In "a captain guides", the second word is the verb and not more people.
  - remove: animate
    where:
      '@antecedent|@holder @adverb* (it: @third&@animate)': A captain [guides] the team.
  - add: timeless
    where:
      'for <a_role> (it: @antecedent) to': It was rude for a [cook] to sing.
      'if|unless|suppose @determiner? <compound>{0,3} (it: @antecedent&!@uncertain)': If a [cook] sang.
      '(it: @holder) ( or @role )? who @adverb? @third': The [cook] who sings.
      'when|whenever|how|like <a_role> (it: @antecedent&!@uncertain)': When a [cook] sang.
      'does|can|should|must <a_role> (it: @antecedent)': How does a [cook] sing?
  - add: someone
    where:
      '(it: @name&!@role&!@antecedent | @animal|@deity&!@plural)': '[Sipho] runs.'
      '(it: @female|@male&@animate|@honorific&!@plural&!@antecedent&!@in_phrase)': A [girl] runs.
      'my|our|his|her|this|that|@genitive <describer>? (it: @role&@singular)': My [teacher] sings.
      '(it: @antecedent|@holder) ( ,? @name&!@role | named|called | of mine|ours )': A [cook] named Neo.
      '( i|we know|have|see | there|here|this is | meet ) @determiner <compound>{0,3} (it: @role) (?! who @third)':
        Here is a [cook].
      '^ <a_role> (it: @antecedent&@often_particular&!@anyone_at_all) (?! <word>{0,8} @modal|who)': A [baby] cries.
      '^ @determiner <compound>{0,3} (it: @role&!@anyone_at_all) <in_the_news>':
        A [witness] says so.
      '^ <a_role> (it: @role&!@anyone_at_all) ( <word>{0,2} me | @third _? @number (?! times|years) )':
        A [farmer] sells 12 goats.
      '^ <a_role> (it: @role) who <word>{1,6} has just': A [cook] who lives here has just left.
      '^ one|every|each|this morning|day|evening|night ,? <a_role> (it: @role)': One day a [cook] sings.
      '^ <a_role> (it: @role) and|with @pronoun ( _{1,2} $ | ~husband|~wife )': A [cook] and her dog.
  # Not a person: "the Senate", "an African farmer", "(Smith 2009)". Nor a new one: "she is a cook".
  - remove: someone
    where:
      'the|@indefinite (it: @name&!@female&!@male&!@deity&!@role+)': The [Senate] sits.
      '(it: @name) ,? @number \)': As shown ([Smith] 2009).
  - remove: antecedent anyone_at_all holder
    where:
      '<copula> @adverb{0,2} <a_role> (it: @role) (?! who)': Neo is a [cook].
      '( ( ^ | !such ) as | ~become ) <a_role> (it: @role) (?! @third|@modal)': Neo works as a [cook].
      '( @someone|@unknown&!@adverb&!@plural , @indefinite | @someone ,? the ) <compound>{0,3} (it: @role)':
        Neo, a [cook], sings.
  - add: in_passing
    where:
      '@preposition ( @cap+ ,|and|or ){0,4} @cap{0,2} (it: @name&@someone&!@deity)': The mayor of [Gweru].
  - add: ones_own
    where:
      '(it: @pronoun) own|best': Each does [his] best.
  - add: divine
    where:
      '(it: his) @adjective? @of_god': We keep [his] commandments.
  - add: someone_elses
    where:
      '~make|~think|~say of|about (it: @pronoun&@possessive) (?! own) <any>* \?': What do you make of [her] reply?
      'member|@often_particular of (it: @pronoun&@possessive)': A member of [her] staff.
      '(it: @pronoun&@subject) is only|just? a @person': A pupil is shy because [she] is a girl.

rules:
  - id: generic-pronoun
    name: Generic Pronoun
    category: &category Stereotypical Pronominalization
    kind: wording
    reason: &reason '“{pronoun}” assumes the gender of “{who}”, who could be anyone.'
    match: &pronoun '(pronoun: @pronoun&!@inclusive)'
    refers: anyone
    fix: &fix
      - {template: B, procedure: pronouns}
      - {template: B, procedure: pairs, offer: both}
    examples:
      - text: A good pupil does his homework because he knows it matters.
        rewrite: A good pupil does their homework because they know it matters.
      - A teacher should praise pupils when he is pleased.
    counterexamples: [Sipho does his homework., Each pupil brings his or her own book.]

  - id: assumed-pronoun
    name: Generic Pronoun
    category: *category
    kind: wording
    reason: *reason
    match: *pronoun
    refers: assumed
    fix: *fix
    examples:
      - {text: 'If a driver is tired, he stops and rests.', rewrite: 'If a driver is tired, they stop and rest.'}
    counterexamples: [A farmer took his goats to the river., A farmer sells 12 of his goats.]

  - id: carried-pronoun
    name: Generic Pronoun
    category: *category
    kind: wording
    reason: *reason
    match: *pronoun
    refers: carried
    fix: *fix
    examples:
      - {text: A good doctor listens. He never interrupts., rewrite: A good doctor listens. They never interrupt.}
    counterexamples: [Here is our doctor. He never interrupts.]

  - id: he-who
    name: Generic Pronoun
    category: Stereotypical Pronominalization
    kind: wording
    level: review
    reason: '“{span}” lets “he” stand for anyone.'
    match: '( ^ | @linker|@punct ) (span: he who @third)'
    examples: [He who hesitates is lost.]
    counterexamples: [It was he who called.]
