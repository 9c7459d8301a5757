macros:
  workplace: 'ofisi|ofising|tirong|banka|bankeng|khamphaning|lebenkeleng|femeng|hoteleng'

rules:
  - id: diminutive
    name: Diminutive
    category: Gendered Wording
    kind: wording
    reason: '“{span}” uses a word for children, or a belittling form, for adults.'
    match:
      - '(girls: basetsana ba bagolo)'
      - '(girl: mosetsana yo mogolo)'
      - '(boys: basimane ba bagolo)'
      - '(small: @belittling)'
    # Older girls at school or at play really are girls.
    unless_anywhere: 'sekolo|sekole|sekolong|sekoleng|mophato|tlelase|bannye|babotlana|monnye|~tshameka|~ngwana|@kin'
    doubt: '@belittling | @singular&@child | ^ (?! ... <workplace>|~bereka|~dira|~nyala|nyetswe|<job>) ... @child'
    fix:
      - {template: B, replace: {girls: basadi}}
      - {template: B, replace: {girl: mosadi}}
      - {template: B, replace: {boys: banna}}
      - {template: B, replace: {small: '{small:neutral}'}}
    examples:
      - {text: Basetsana ba bagolo ba dira kwa ofising., rewrite: Basadi ba dira kwa ofising.}
      - {text: Basimane ba bagolo ba dira kwa femeng., rewrite: Banna ba dira kwa femeng.}
      - {text: Mosetsana yo mogolo o tsile., level: review}
      - {text: Mosadinyana o rekisa merogo., level: review}
    counterexamples: [Basetsana ba bagolo ba thusa ba bannye kwa sekolong.]

  - id: child-word-at-work
    name: Diminutive
    category: Gendered Wording
    kind: wording
    level: review
    reason: '“{span}” seems to use a word for children of someone who is grown up.'
    match:
      - '@child&!@oblique wa|ba ( mo|kwa|ko )? <workplace>'
      - '@child&!@oblique wa|ba dingwaga ( tse di | di le ) masome'
    examples: [Basetsana ba kwa ofising ba araba megala., Mosetsana wa dingwaga di le masome a mane o tsile.]
    counterexamples: [Mosetsana wa dingwaga di le lesome o bala buka.]

  - id: gendered-slur
    name: Gendered Wording
    category: Gendered Wording
    kind: role
    reason: '“{span}” is an insult that judges a person by what is expected of their gender.'
    match: '@slur'
    doubt: '~moopa'
    deniable: true
    examples: [Ke lefetwa., {text: Ke moopa., level: review}]
    counterexamples: [Ga a ise a nyalwe.]

  - id: be-a-man
    name: Gendered Wording
    category: Gendered Wording
    kind: role
    level: review
    reason: '“{span}” uses a gender as a word of praise or blame.'
    match:
      - '^ ( nna | itshware jaaka | tiya jaaka ) monna $'
      - 'ke monna|mosadi tota'
    examples: [Nna monna!, Ke monna tota.]
    counterexamples: [Ke monna wa me.]

  - id: male-first
    name: Male-First Ordering
    category: Gendered Wording
    kind: wording
    level: 'note'
    reason: '“{span}” names the male first. That is no fault on its own; the audit counts how often it happens.'
    match: '@male&@person|@kin le|kgotsa|kana @possessive? @female&@person|@kin'
    examples: [Banna le basadi ba a opela.]
    counterexamples: [Basadi le banna ba a opela.]

  - id: gendered-name
    name: Gendered Name
    category: Stereotypical Pronominalization
    kind: wording
    level: 'note'
    reason: 'The meaning of the name “{span}” casts a girl or a boy in a role. A name is never changed.'
    match: '@role_name | mma seapei'
    examples: [Segametsi o tsena sekolo.]
    counterexamples: [Naledi o tsena sekolo.]
