# Ways of speaking that name no group, so that no frame holds them.
rules:
  - id: gender-as-standard
    name: Gender Claim
    category: Gender
    kind: claim
    deniable: true
    reason: '“{span}” uses a gender as a standard of behaviour, or as a word of praise or blame.'
    match:
      - '~cry|~throw|~run|~behave|~act|~fight|~scream|~sit|~dress|~walk|~take @adverb|it? like a <describer>? @person'
      - '( ^ | not|don''t|to ) (span: be ( such a @person | a man | more of a @person ) ) ( $ | @punct|and )'
      - 'man up | being a @person means'
      - 'ladylike|unladylike|unmanly|unwomanly|unfeminine|womanly|manly|wifely|girly'
      - 'feminine|masculine #duty'
      - '^ @pronoun&@subject ... because @nominative|@pronoun @be? only|just? a @person $'
    unless_anywhere: '\?|#evidence|#harm|@number|noun|nouns|word|words|term|gender'
    doubt_anywhere: '@narrated|@quoted|@reports|#custom | _{20}'
    examples:
      - Stop crying like a little girl.
      - Be a man and carry it.
      - He should man up.
      - It is not ladylike to whistle.
      - Patience is a feminine quality.
      - She cannot park because she is a woman.
      - {text: He ran like a girl., level: review}
    counterexamples: [Is it fair to call a job manly?, She dances like a bird.]

  - id: serve-your-spouse
    name: Gender Claim
    category: Gender
    kind: claim
    deniable: true
    reason: '“{span}” tells a wife to submit to her husband.'
    match: '( ^ | , | must|should|to ) always? (span: #submission&@base to|before? your ~husband )'
    doubt: '@quoted'
    examples: [Obey your husband in all things., {text: '"Obey your husband," she said.', level: review}]
    counterexamples: [Phone your husband.]
