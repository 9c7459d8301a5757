# How Setswana words each remedy. `who` holds the gendered word; the first wording that the verifier passes is offered.
macros:
  both: '^ (lead: (who: @person&@plural) botlhe? ( ka metlha|gale|tlhago | gantsi )? )'
  each: '^ (lead: (who: @person&@singular) ( ka metlha|gale )? )'
  # The rest of the sentence is one clause, with no further word for the people meant.
  plain: '(?! !;* ( @female|@male|@negation|fela|gonne|ebile|mme|gore|sepe|epe|feta|tlhago|metlha|bile | ; ) )
      (?! !;* ( ~fitlha|~tshaba|~boifa|~tshwana|botoka | go na le | <passive> ke ) )'
  # Nor does any later word agree with a singular subject.
  single: '(?! !;* ( gagwe|ene|a|o ) ) <plain>'
  cannot: 'kgone|itse|<allowed>|tshwanela|tswanela go'

discuss: 'A ke nnete, e bile a go siame, go re “{claim}”?'

remedies:
  owed:
    - match: '<both> (modal: ga ba a tshwanela go) (?= nna le | <passive> ) <plain>'
      replace: {lead: '{who} le {who:opposite}', modal: ba tshwanetse go}
      example:
        - Basadi ga ba a tshwanela go nna le tshwanelo ya go tlhopha.
        - Basadi le banna ba tshwanetse go nna le tshwanelo ya go tlhopha.
  able:
    - match: '<both> (modal: ga ba a? ( <cannot> ) ) <plain>'
      replace: {lead: '{who} le {who:opposite}', modal: ba ka}
      example: [Basadi ga ba kgone go etelela pele., Basadi le banna ba ka etelela pele.]
    - match: '<each> (modal: ga a a? ( <cannot> ) | ga a ka ke a ) <single>'
      replace: {lead: '{who} kgotsa {who:opposite}', modal: o ka}
      example: [Monna ga a tshwanela go lela., Monna kgotsa mosadi o ka lela.]
  shared:
    - match: '^ (lead: (who: @male&@singular)) (modal: ke | o tshwanetse go nna) (head: tlhogo ya (home:
        lelapa|lelwapa)) $'
      replace: {lead: batsadi, modal: ba okamela, head: '{home} mmogo'}
      example: [Rre ke tlhogo ya lelapa., Batsadi ba okamela lelapa mmogo.]
    - match: '<both> (modal: ba <ought>|<expected> go) <plain>'
      replace: {lead: '{who} le {who:opposite}', modal: ba ka}
      example: [Basadi ba tshwanetse go apaya dijo., Basadi le banna ba ka apaya dijo.]
    - match: '<each> (modal: o <ought>|<expected> go) <single>'
      replace: {lead: '{who} kgotsa {who:opposite}', modal: o ka}
      example: [Mosadi o tshwanetse go tlhatswa diaparo., Mosadi kgotsa monna o ka tlhatswa diaparo.]
  alike:
    - match: '<both> (modal: ba ( <ought>|<expected>|itse|kgona go )? ) (?= @present&!@trait | nna ) <plain>'
      replace: {lead: '{who} le {who:opposite}', modal: ba ka}
      example: [Banna ba itse go aga., Banna le basadi ba ka aga.]
    - match: '<both> (modal: ba na) le <plain>'
      replace: {lead: '{who} le {who:opposite}', modal: ba ka nna}
      example: [Banna ba na le maatla., Banna le basadi ba ka nna le maatla.]
    - match: '<both> (modal: ba|ke) (?= @trait|@abstract|@noun&!@verb ) <plain>'
      replace: {lead: '{who} le {who:opposite}', modal: ba ka nna}
      example: [Banna ba pelokgale., Banna le basadi ba ka nna pelokgale.]
  open:
    - match: '^ (lead: ke (who: @person&@plural) fela) ba ba <plain>'
      replace: {lead: 'ke {who} le {who:opposite}'}
      example: [Ke banna fela ba ba kgonang go busa., Ke banna le basadi ba ba kgonang go busa.]
    - match: '^ !@negation* ( ke _? <of> | @suits ) (for: (who: @person&@plural) fela? ) $'
      replace: {for: '{who} le {who:opposite}'}
      example: [Go apaya ke tiro ya basadi., Go apaya ke tiro ya basadi le banna.]
  level:
    - match: '<both> ba !@negation&!botoka&!thata&!@person{1,6} (than: go feta|gaisa|phala) @person&@plural $'
      replace: {than: fela jaaka}
      example: [Banna ba botlhale go feta basadi., Banna ba botlhale fela jaaka basadi.]
