rules:
  - id: proverb
    name: Proverb
    category: Gendered Wording
    kind: proverb
    deniable: true
    reason: 'This saying demeans a gender: {meaning}'
    match: []
    replaces: [Gender Claim, Generalization, Gendered Wording]
    examples: ["Hell hath no fury like a woman scorned."]
    counterexamples: [The woman's work is done.]
