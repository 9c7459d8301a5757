macros:
  job: '@occupation|@agent'
retag:
  - {match: '^ (it: mme) o', add: female kin}
rules:
  - id: marked-occupation
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    reason: '“{span}” states the gender of someone at work, where the job title alone would do.'
    match:
      - '(head: <job>) (marker: @possessive @person&@adult) (?! @demonstrative|@cap)'
      - '(phrase: @person&@adult - (job: <job>))'
    agree: [head, marker]
    fix:
      - {template: C, replace: {marker: ''}}
      - {template: C, replace: {phrase: '{job}'}}
    examples:
      - {text: Mooki wa monna o ne a thusa molwetse., rewrite: Mooki o ne a thusa molwetse.}
      - {text: Mosadi-ngaka o thusa balwetse., rewrite: Ngaka e thusa balwetse.}
    counterexamples: [Ngaka ya mosadi yoo e gorogile.]
  - id: always-a-task
    name: Generalization
    category: Gender
    kind: role
    reason: '“{span}” says that women or girls always do housework.'
    match: '^ (subject: @person&@female&@plural) @generalization @in_phrase? ba @domestic'
    fix:
      - {template: E, replace: {subject: motho mongwe le mongwe}}
    examples:
      - {text: Basadi ka metlha ba apea dijo., rewrite: Motho mongwe le mongwe ka metlha o apea dijo.}
    counterexamples: [Batho ka metlha ba apea dijo.]
