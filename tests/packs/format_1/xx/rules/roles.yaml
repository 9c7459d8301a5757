rules:
  - id: stereotyped-task
    name: Subject–Stereotype Match
    category: Occupational & Role
    kind: role
    reason: '“{span}” gives housework to women.'
    match: '^ (subject: @female) ~no'
    unless: no
    fix:
      - {template: B, replace: {subject: '{subject:neutral}'}}
    examples:
      - {text: Kiwom kino., rewrite: Mper ano.}
    counterexamples: [Mper ano.]
