rules:
  - id: proverb
    name: Proverb
    category: Gendered Wording
    kind: proverb
    deniable: true
    reason: 'This proverb casts a gender in a role. {meaning} Explain it or choose another; it cannot be reworded.'
    match: []
    replaces: [Gender Claim, Subject–Stereotype Match, Generalization]
    examples: ['Monna thotse o a nama.', 'Bagolo ba re monna ke nku, ga a lele.']
    counterexamples: [Thotse e a nama mo tshimong.]
