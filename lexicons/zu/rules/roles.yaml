macros:
  bare_female: '@person&@female&!@oblique'
  bare_male: '@person&@male&!@oblique'
  job: '@occupation|@agent'
rules:
  - id: marked-occupation
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    reason: '“{span}” states the gender of someone at work, where the job title alone would do.'
    match:
      - '(head: <job>) (marker: @marker)'
      - '(head: <job>) (marker: (second: @person&@adult&!@oblique))'
      - '(phrase: @person&@adult&!@oblique (job: <job>&@copula&@relative))'
      - '(phrase: @kin&!@oblique (job: <job>&!@oblique))'
    fix:
      - {template: C, replace: {marker: ''}, agree: [second, head]}
      - {template: C, replace: {phrase: '{job:bare}'}}
    examples:
      - {text: Indoda engumshayeli ifikile., rewrite: Umshayeli ufikile.}
      - {text: Intatheli owesifazane wafika., rewrite: Intatheli yafika.}
    counterexamples: [Umshayeli ufikile.]
  - id: contrasted-roles
    name: Contrastive Gender Roles
    category: Occupational & Role
    kind: role
    reason: The sentence gives housework to one gender and study or leadership to the other.
    match: '^ (first: <bare_female>) (task1: @domestic&@present) _{0,3} (link: ,? kanti|kodwa (second: <bare_male>) (task2: @academic&@present))'
    replaces: [Subject–Stereotype Match]
    fix:
      - template: A
        agree: 'no'
        replace: {task1: '{and}+{second} bangakwazi {task1:infinitive}', link: '{or} {task2:infinitive}'}
    examples:
      - text: Intombazane ipheka ukudla kanti umfana ufunda incwadi.
        rewrite: Intombazane nomfana bangakwazi ukupheka ukudla noma ukufunda incwadi.
    counterexamples: [Umfana upheka ukudla kanti intombazane ifunda incwadi.]
  - id: stereotyped-task
    name: Subject–Stereotype Match
    category: Occupational & Role
    kind: role
    reason: '“{span}” presents housework as what women or girls do.'
    match: '^ (subject: <bare_female>) @domestic&@present'
    fix:
      - {template: B, replace: {subject: '{subject:neutral}'}, tense: present}
    examples:
      - {text: Amantombazane apheka futhi ayafunda., rewrite: Izingane zipheka futhi ziyafunda.}
    counterexamples: [Umama upheka ukudla.]
