# These stand in for the shipped English rules, so that tuning those does not disturb the tests of the job.
rules:
  - id: test-title
    name: Gendered Job Title
    kind: wording
    category: Gender
    reason: The title names a gender.
    match: '(title: fireman)'
    fix: [{template: B, agree: no, replace: {title: firefighter}}]
  - id: test-marker
    name: Unnecessary Gender Marking
    kind: wording
    category: Gender
    reason: The job title alone would do.
    match: '(marker: woman) engineer'
    fix: [{template: C, agree: no, replace: {marker: ''}}]
  - id: test-claim
    name: Gender Claim
    kind: claim
    category: Gender
    reason: It says what a gender cannot do.
    match: women cannot
  - id: test-doubt
    name: Gendered Wording
    kind: wording
    level: review
    category: Gender
    reason: It may mean anyone.
    match: '(word: man) in every'
    fix: [{template: B, agree: no, replace: {word: person}}]
  - id: test-note
    name: Gendered Wording
    kind: wording
    level: note
    category: Gender
    reason: It is one person's deed.
    match: the man said
