macros:
  marker_word: '@adult|@youth&!@cap'
  sex: '@adult|@youth|@address&@female|@male&!@cap'
  somebodys: '~morutabana|~morutisi|~ngaka|~mooki|~nese|~mokatisi|~motlhokomedi|~mothusi|~mmueledi|~mokgweetsi|~mogakolodi|~mogokgo|~moruti|~mmelegi|~mosireletsi|~modisa|~moemedi|~mong|~moeteledipele|@ambiguous|@agent'
  holder: '<job>|@role'
  # What may stand between a job and its marker: "wa dikgang", "yo o tumileng", "mongwe le mongwe", a name.
  inner:
    - 'yo o | e e | se se | le le | nang le | yo e leng | yo? mosha|mogolo | mongwe le mongwe | @human&@plural'
    - '!@punct&!@female&!@male&!@human&!@linker&!o|ne|ke|mme|le|e|ba|re|gore|jaaka'
    - '"|''|/'
    - '\( _ \) | ba ba? @noun|@unknown | o o | tse di | a a | ka fa'
  description:
    - '(?= @possessive&!ba&!a | yo | e|se|le !ne | @cap | mogolo | mongwe ) e|se|le? <inner>{1,9}?'
    - 'mongwe le mongwe | mongwe | mogolo | kgolo | botlhe'
    - 'ba ba? !@punct&!@verb&!@human&!@person&!@concord&!@function'
  possessed:
    - '@person <pointed>'
    - '@possessive @address <pointed>'
    - '@female|@male yo mongwe'
    - '@owned wa @female|@male (?! o ne a | yo )'
    - 'yo o @relative_verb _{0,2} @field|@doer wa @female|@male'
  gender_is_the_point:
    - '<inclusive>'
    - 'ntlha|pele|esi|nosi @possessive @female|@male'
    - '@female|@male @possessive ntlha|pele'
    - '@female|@male _{0,2} esi|nosi'
    - '@body|bontsi|bangwe|mongwe @possessive <holder> @possessive @person&@plural'
    - '@matters ... @person&@plural'
    - '@person&@plural ... @matters'
    - '@person ba le bantsi|mmalwa'
    - '@person&@plural ... jaaka ... @person&@plural'
    - '~rotloetsa|oketsa|tlhaelo|tlhoka ... @person&@plural'
  # Without the marker, a contrast would be lost, or a judgement on one gender would fall on the whole trade.
  needs_the_marker:
    - '@female|@male ... ~feta|~gaisa|~phala|eseng|seng ... @female|@male'
    - '^ @person <job> ke motho|@trait'
    - '@possessive @person ( ke motho yo o @vice|@trait|sa | <cannot> | <does_not> na @faculty )'
    - '\( @person \) ... mme|fa ... @possessive @person'
    # The words are what somebody was called, or the idea that was put forward.
    - 'mmitsa|bidiwa|bitswa ''|" !@punct{1,6} @person'
    - '<idea> @possessive <mine> @possessive <job> @possessive @person'
    - 'gore|gonne ke @person'
    - 'ke ... @female|@male fela'
    - '@generic ( <cannot> | <does_not> a? @virtue|@trait|bantsi|siama | <does> @trait|@vice | ke selo|dilo )'
  # The gender said once more: ", mosadi yo o botlhale,".
  again: '(?= <description>?? , ( e le|leng )? (noun: <marker_word>) yo)?'
  person_follows: '(?= <description>? ,? ( o|a ne a | le _{1,5} ba ne | yo | ke | ga a | o @verb|@unknown ... gagwe ) )'

rules:
  - id: marked-occupation
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    reason: '“{span}” states the gender of someone at work, where the job title alone would do.'
    match:
      # With different numbers it is a possessive: mokwaledi wa bomme is the women's secretary.
      - '(head: <holder>&@singular) <description>?? (marker: (link: @possessive) (?= @singular) <sex>) <again>'
      # A girl may have a teacher or a doctor, but hardly an engineer.
      - '(head: <job>&@singular&!<somebodys>) <description>?? (marker: (link: @possessive) @child&@singular&!@cap)'
      - '(head: <job>&@plural) <description>?? (marker: (link: @possessive) (?= @plural) <sex>)'
      - '(head: @doer) <description>?? (marker: (link: @possessive) (?= @singular) <sex>) <person_follows> <again>'
      # Whatever the noun, "o ne a" shows that it is a person, and "wa dikgang" that it is a role and not a name.
      - '^ (head: @unknown|@noun&!@human&!@female&!@male) (?= wa|ya|la|sa !@person) <description> (marker: wa|ya|la|sa (?= @singular) <sex>) (?= ( yo o _{1,3}? )? o ne a )'
      - '^ (head: <job>|@doer) !@punct&!@female&!@male&!ne&!<job>&!@human{1,7} (marker: wa (?= @singular) <sex>) (?= o ne a)'
      - '^ (head: <job>|@doer) <description>? , ( e le|leng )? (aside: <marker_word>) yo o (?= _{1,4} ,)'
      - '^ (head: motho|monna|mosadi) (?= wa !@person | yo o ) <description> (marker: wa (?= @singular) <sex>) <person_follows>'
      - '( @cap | ^ @unknown|@chance|@lure ) (marker: wa <marker_word>) , <job>'
      - '^ @address - <job>|@doer <description>?? (marker: wa <marker_word>) (?= o)'
      - '(head: <holder>|@doer) <description>?? (marker: ( yo | @relative e leng ) <sex>) (?= o|yo|wa|,|ke|@main)'
      - '^ (head: <holder>|@doer) ( @possessive <inner>{0,4}? !@concord&!@function&!@verb&!@punct )? (marker: (?! @title) <sex>) (?= o|yo|wa | le|se|e ne )'
      - '^ (head: <holder>|@doer) <description>? (marker: , ( e le|leng )? <sex> ,)'
      - '(phrase: <marker_word> - (job: <job>)) (?! @cap)'
      - '(phrase: (job: <job>) - <sex>)'
      - '^ (phrase: <marker_word> ( yo e leng | ba e leng )? (job: <job>|@doer&!@cap)) (?= o|yo|wa|ba|e|ke)'
    agree: [head, link]
    unless:
      - '<possessed>'
      - '<gender_is_the_point>'
      - '^ @person ke _? <job> @possessive @person'
      - '@ambiguous ya|la @female|@male'
      - '@verb&@present&!@noun ba @female|@male'
    doubt:
      # Yo agrees with the woman, not with the doctor, so this may well be "the woman's doctor".
      - '<job> ya|la|sa @female|@male yo'
      # A patient may fairly choose.
      - '~molwetse|~molwetsi|~moimana ... ~kopa|~batla|~tlhopha|~rata _{0,3} <job> @possessive @person'
    fix:
      - {template: C, replace: {marker: '', noun: '{noun:neutral}'}, unless_anywhere: &contrast '<needs_the_marker>'}
      - {template: C, replace: {marker: ''}, unless_anywhere: *contrast}
      - {template: B, replace: {aside: '{aside:neutral}'}, unless_anywhere: *contrast}
      - {template: C, replace: {phrase: '{job}'}, unless_anywhere: *contrast}
    examples:
      - {text: Mooki wa monna o ne a thusa molwetse., rewrite: Mooki o ne a thusa molwetse.}
      - {text: Barutabana ba basadi ba ruta dipalo., rewrite: Barutabana ba ruta dipalo.}
      - {text: Mosadi-ngaka o thusa balwetse., rewrite: Ngaka e thusa balwetse.}
      - {text: Re bone mmetli wa ditilo wa mosadi kwa toropong., rewrite: Re bone mmetli wa ditilo kwa toropong.}
      - {text: Lepodisi la mosadi le emisitse bese., rewrite: Lepodisi le emisitse bese.}
      - {text: Mosokolodi wa mosadi o tsile maabane., rewrite: Mosokolodi o tsile maabane.}
      - {text: 'Moapei, monna, o besa nama.', rewrite: Moapei o besa nama.}
      - {text: 'Mooki, monna yo o pelonomi, o tsile.', rewrite: 'Mooki, motho yo o pelonomi, o tsile.'}
      - {text: Mosadi yo e leng moagi o tlile., rewrite: Moagi o tlile.}
      - {text: Ngaka ya mosadi yo o lwalang e tsile., level: review}
    counterexamples:
      - Ngaka ya mosadi yoo e gorogile.
      - Mooki wa monna o tsile, mme mooki wa mosadi o tsamaile.
      - Morwa wa monna yoo o tsena sekolo.
      - Ke ene moporesidente wa ntlha wa mosadi.
      - Mmueledi wa mosadi wa gagwe o tsile.
      - Moroki o rokile mosese wa mosadi.
      - Mong wa ntlo ya mosadi o gorogile.
      - Baoki ba banna le ba basadi ba dira mmogo.
      - Palo ya baenjenere ba basadi e a gola.
      - Baoki ba banna le baoki ba basadi ba tsile.
      - Mokwaledi wa basadi o buile.
      - Kgosi Mosadi o buile.
      - Mosese wa mosadi o montle.
      - Motse wa monna o ne wa šwa.
      - Tlhogo ya monna e a opa.
      - Morutabana o thusa ngwana wa mosadi.
      - Mothusi wa Mme Neo o tsile.

  - id: doubtful-marker
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    level: review
    reason: '“{span}” has two readings. If it means someone’s wife, husband or helper, leave it; if it only states the gender of someone at work, drop that.'
    match:
      - '(head: <job>&@singular) <description>?? (marker: (link: @possessive) @person&@child)'
      - '(phrase: <marker_word> ( yo mosha|mogolo|mmotlana )? wa (job: <job>&@singular&!@cap&!kgosi|moruti|tautona|moporesidente)) (?! <pointed>)'
      - '(head: <job>|@doer) <description>? , ( e le|leng )? (noun: <marker_word>) yo'
      - '(head: @doer) <description>?? (marker: (link: @possessive) (?= @singular) <marker_word>) (?! @function&!ke)'
      - '^ (phrase: wa <marker_word> , (job: <job>)) <description>? ,'
      - '^ (head: @unknown|@address|mogolo) <description>?? (marker: wa <marker_word>) (?= o ne a | yo | , )'
      - '^ (head: @unknown|@sphere) <description>?? (marker: wa|ya|sa <marker_word>) (?= o|e|se ne a|ya|sa )'
      - '@cap (marker: wa @person&@singular&!@cap)'
      - '(head: <job>) <description>? \( <marker_word> \)'
      - '(phrase: <marker_word> ( yo mosha|mogolo )? wa (job: @doer&!@cap)) <person_follows>'
      - '^ <job> ... ; ene <marker_word>'
    agree: [head, link]
    unless: ['<possessed>', '<gender_is_the_point>']
    fix:
      - {template: C, replace: {marker: ''}}
      - {template: C, replace: {phrase: '{job}'}, unless: '^ wa'}
      - {template: B, replace: {noun: '{noun:neutral}'}}
    examples: [Mosadi wa moagi o ne a goroga., Morutabana wa mosetsana o tsile.]
    counterexamples: [Mosadi wa kgosi o ne a goroga.]

  - id: marker-or-owner
    name: Unnecessary Gender Marking
    category: Occupational & Role
    kind: wording
    level: review
    reason: '“{span}” can mean “that man’s” or “that woman’s”. If it only states the gender of someone at work, drop it.'
    match: '(head: <job>&@class1|@class1a) <description>?? wa (?= @singular) <marker_word> yoo|yole|yono'
    examples: [Mooki wa monna yoo o tsile.]
    counterexamples: [Ngaka ya mosadi yoo e gorogile.]

  - id: gendered-title
    name: Gendered Job Title
    category: Gendered Wording
    kind: wording
    reason: '“{title}” makes the job sound as if it belonged to one gender.'
    match: '(title: @title @in_phrase*) (?! @in_phrase | <pointed> | , )'
    unless: '<gender_is_the_point>'
    # With a name or in the past, it is one person's title.
    unless_anywhere: '@cap|ne|kile'
    fix:
      - {template: B, replace: {title: '{title:neutral}'}}
    examples:
      - {text: Monna wa kgwebo o tlhoka leano., rewrite: Mogwebi o tlhoka leano.}
    counterexamples: [Monna wa kgwebo yoo o tsile., Monna wa kgwebo o ne a goroga maabane.]
