rules:
  - id: proverb
    name: Proverb
    category: Gendered Wording
    kind: proverb
    reason: 'This saying demeans a gender: {meaning}'
    match: []
    unless_anywhere: ['<denied>']
    doubt_anywhere: ['<frame> <any>{0,12} @gendered']
    replaces: [Gender Claim, Generalization, Gendered Wording]
    examples: ["Hell hath no fury like a woman scorned."]
    counterexamples: [The woman's work is done.]
