# A gender stated beside a job title. The engine knows when a gender is the point.
macros:
  grown: '@adult|@youth&!@cap'
  sex: '@adult|@youth|@address&@female|@male&!@cap'
  worker: '<job>|@role|@doer'
  # What may stand between a job and its marker: "wa dikgang", "yo o tumileng", "mongwe le mongwe", a name.
  inner:
    - '!@punct&!@female&!@male&!@human&!@linker&!o|ne|ke|mme|le|e|ba|re|gore|jaaka'
    - 'yo o | e e | se se | le le | nang le | yo e leng | yo? mosha|mogolo | mongwe le mongwe | @human&@plural'
    - '"|''|/ | \( _ \) | ba ba? @noun|@unknown | o o | tse di | a a | ka fa'
  description:
    - '(?= @possessive&!ba&!a | yo | e|se|le !ne | @cap | mogolo | mongwe ) e|se|le? <inner>{1,9}?'
    - 'mogolo|kgolo|botlhe | ba ba? !@punct&!@verb&!@human&!@person&!@concord&!@function'
  # With different numbers it is a possessive: mokwaledi wa bomme is the women's secretary.
  marks_one: '<description>?? (marker: (link: @possessive) (?= @singular) <sex>)'
  # The gender said once more: ", mosadi yo o botlhale,".
  again: '(?= <description>?? , ( e le|leng )? (noun: <grown>) yo)?'
  someones:
    - '@person|@address <pointed> | @female|@male yo mongwe'
    - '@body <of> @plural&@female|@male'
    - '@owned wa @female|@male (?! o ne a | yo ) | @ambiguous ya|la @female|@male'
  both_genders: '@female|@male le|kgotsa|kana ( @plural? <of> )? @person (?! wa <mine>)'
  # Without the marker, a contrast would be lost, or a judgement on one gender would fall on the whole trade.
  needs_the_marker:
    - '~feta|~gaisa|~phala|eseng|seng ... @female|@male | gore|gonne ke @person | @female|@male fela'
    - '@person ( <job>? ke ( motho yo o )? | ga? <concord> a? ) @trait|#fault|#insult'
    - '@person ga <concord> a? kgone|itse|tshwanela|letlelelwe | mmitsa|bidiwa|bitswa|ipitsa'

retag:
  - add: singles_out
    where: {'<of> (it: ntlha|pele) (?! ya)': 'Ke moporesidente wa [ntlha].'}
  - add: asks_sum
    where: {'le|bo|ba|di (it: kae) \?': 'Baoki ba le [kae]?'}

rules:
  - id: marked-occupation
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    reason: '“{span}” states the gender of someone at work, where the job title alone would do.'
    match:
      - '(head: <job>|@role&@singular) <marks_one> <again>'
      - '(head: <job>&@plural) <description>?? (marker: (link: @possessive) (?= @plural) <sex>)'
      # An unlisted agent noun is a person if a person's verb follows.
      - '(head: @doer) <marks_one> (?= <description>? ,? ( o|a ne a | yo|ke | ga a | o @verb ... gagwe ) ) <again>'
      - '^ (head: @unknown|@noun&!@person) (?= <of>|yo !@person) <description> (marker: <of> <grown>) (?= o ne a)'
      - '^ (head: <worker>) <description>? , ( e le|leng )? (aside: <grown>) yo o (?= _{1,4} ,)'
      - '^ (head: <worker>) <description>? (marker: , ( e le|leng )? <sex> ,)'
      - '(head: <worker>) <description>?? (marker: ( yo | @relative e leng ) <sex>) (?= o|yo|wa|,|ke|@main)'
      - '^ (head: <worker>) ( <of> <inner>{0,4}? @noun|@unknown )? (marker: (?! @title) <sex>) (?= o|yo|wa | _ ne )'
      - '( @cap | ^ @unknown ) (marker: wa <grown>) , <job>'
      - '(phrase: <grown> - (job: <job>) | (job: <job>) - <sex> ) (?! @cap)'
      - '^ (phrase: <grown> ( yo|ba e leng )? (job: <job>|@doer&!@cap)) (?= o|yo|wa|ba|e|ke)'
    agree: [head, link]
    unless: ['<someones>', '<both_genders>', '^ @person ke _? <job> | @verb&@present&!@noun ba @female|@male']
    # Yo agrees with the woman, not with the doctor, so this may well be "the woman's doctor".
    doubt: '<job> ya|la|sa @female|@male yo'
    fix:
      - {template: C, replace: {marker: '', noun: '{noun:neutral}'}, unless_anywhere: &contrast '<needs_the_marker>'}
      - {template: C, replace: {marker: ''}, unless_anywhere: *contrast}
      - {template: B, replace: {aside: '{aside:neutral}'}, unless_anywhere: *contrast}
      - {template: C, replace: {phrase: '{job}'}, unless_anywhere: *contrast}
    examples:
      - {text: Mooki wa monna o ne a thusa molwetse., rewrite: Mooki o ne a thusa molwetse.}
      - {text: Barutabana ba basadi ba ruta dipalo., rewrite: Barutabana ba ruta dipalo.}
      - {text: Sekgweetsi wa mosadi o ne a tla., rewrite: Sekgweetsi o ne a tla.}
      - {text: Rakgwebo wa dikgang wa monna o ne a tla., rewrite: Rakgwebo wa dikgang o ne a tla.}
      - {text: 'Mooki, monna yo o pelonomi, o tsile.', rewrite: 'Mooki, motho yo o pelonomi, o tsile.'}
      - {text: 'Moapei, monna, o besa nama.', rewrite: Moapei o besa nama.}
      - {text: Moagi yo e leng mosadi o tlile., rewrite: Moagi o tlile.}
      - {text: Moagi mosadi o tlile., rewrite: Moagi o tlile.}
      - {text: 'Re bone Neo wa mosadi, moagi.', rewrite: 'Re bone Neo, moagi.'}
      - {text: Mosadi-ngaka o thusa balwetse., rewrite: Ngaka e thusa balwetse.}
      - {text: Mosadi yo e leng moagi o tlile., rewrite: Moagi o tlile.}
      - Mooki wa monna o gaisa mosadi.
      - {text: 'Mooki wa monna o tsile, mme mooki wa mosadi o tsamaile.', level: review}
      - {text: Ngaka ya mosadi yo o lwalang e tsile., level: review}
    counterexamples:
      - Ngaka ya mosadi yoo e gorogile.
      - Ke ene moporesidente wa ntlha wa mosadi.
      - Baoki ba banna le ba basadi ba dira mmogo.
      - Mokwaledi wa basadi o buile.
      - Morutabana o thusa ba basadi.

  - id: doubtful-marker
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    level: review
    reason: >-
      “{span}” has two readings. If it means someone’s wife, husband or helper, leave it; if it only states the gender
      of someone at work, drop that.
    match:
      - '(head: <job>&@singular) <description>?? (marker: (link: @possessive) @person&@child)'
      - '(phrase: <grown> ( yo mosha|mogolo )? wa (job: <job>&@singular&!@cap&!kgosi|moruti|tautona)) (?! <pointed>)'
      - '(head: <job>|@doer) <description>? ( , ( e le|leng )? (noun: <grown>) yo | \( <grown> \) | ... ; ene <grown> )'
      - '^ (head: @unknown|@address|@doer|#sphere) <marks_one> (?= o|e|se ne | yo | , )'
      - '^ ( <worker> !@punct&!@female&!@male&!ne{1,7} wa <grown> (?= o ne a) | wa <grown> , <job> )'
    agree: [head, link]
    unless: ['<someones>', '<both_genders>']
    fix:
      - {template: C, replace: {marker: ''}}
      - {template: C, replace: {phrase: '{job}'}}
      - {template: B, replace: {noun: '{noun:neutral}'}}
    examples:
      - Morutabana wa mosetsana o tsile.
      - Mosadi wa moagi o ne a goroga.
      - Moagi (mosadi) o tlile.
      - Selomodiro sa mosadi se ne sa tla.
      - Wa mosadi, moagi, o tlile.
    counterexamples: [Mosadi wa kgosi o ne a goroga., Moagi wa mosetsana yoo o tsile., Basadi le banna ba tsile.]

  - id: marker-or-owner
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    level: review
    reason: >-
      “{span}” can mean “that man’s” or “that woman’s”. If it only states the gender of someone at work, drop it.
    match: '(head: <job>&@class1|@class1a) <description>?? wa (?= @singular) <grown> yoo|yole|yono'
    examples: [Mooki wa monna yoo o tsile.]
    counterexamples: [Ngaka ya mosadi yoo e gorogile.]

  - id: gendered-title
    name: Gendered Job Title
    category: Gendered Wording
    kind: wording
    reason: '“{title}” makes the job sound as if it belonged to one gender.'
    match: '(title: @title @in_phrase*) (?! @in_phrase | <pointed> | , )'
    # With a name or in the past, it is one person's title.
    unless_anywhere: '@cap|ne|kile|@singles_out'
    fix:
      - {template: B, replace: {title: '{title:neutral}'}}
    examples:
      - {text: Monna wa kgwebo o tlhoka leano., rewrite: Mogwebi o tlhoka leano.}
    counterexamples: [Monna wa kgwebo yoo o tsile., Monna wa kgwebo o ne a goroga maabane.]
