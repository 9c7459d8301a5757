rules:
  - id: gendered-title
    name: Gendered Job Title
    category: Gendered Wording
    kind: wording
    reason: '“{title}” makes the job sound as if it belonged to one gender.'
    match: '(title: @title&!@cap)'
    fix:
      - {template: B, replace: {title: '{title:neutral}'}}
    examples:
      - {text: FIREMEN PUT OUT FIRES., rewrite: FIREFIGHTERS PUT OUT FIRES.}
    counterexamples: [Firefighters put out fires.]
