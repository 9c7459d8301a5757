# What a gender can do, and how the genders compare.
macros:
  cannot: '@able|@knows&@negative&@present'
  than:
    - '<gender_noun>&@than (?! @cap|@demonstrative|@ours)'
    - '@anyone|<job>&@than <mark>'
    - '@exceeds ( <gender_noun> | @anyone|<job> <mark> )'
    - '@above|@beneath <gender_noun>&@that_of'
  as: ['<gender_noun>&@like', '@anyone|<job>&@like <mark>']
  judged: '@trait|@better|@well|@badly|@able|@suited|@likes|@valued|@his|@hers'

rules:
  - id: claim-comparison
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” ranks one gender above the other.'
    match:
      - '( <anyone> | <workers> ) _{0,3}? <judged>&@present|@perfect ... <than>'
      - '<group> @having&@desire ... <than>'
      - '@trait|@deplores _{0,2}? <a_gender> <than>'
      - '^ @infinitive <of_gender> @trait&@main _{0,2}? @than|@unknown <of_gender> $'
      - '@approves @degree? @that <anyone> ... <than>'
      - '<group> @having&@main ... <than>'
      - '( <anyone> | <workers> ) ... <no>|@has_none|@never _{0,4}? <as>'
      - '<grown_one> @above|@beneath&@main <gender_noun>|@anyone&@oblique'
      - '<anyone> @valued&@main @degree? @above <gender_noun>&@oblique'
      - '^ @makeup|@virtue&@plain <of_gender> @main _? <than>'
      - '^ @noun&@plain <of_gender> @valued|@better&@main @degree? <than>'
      - '^ @infinitive _? <gender_noun>&@plain @better|@valued&@main _{0,2}? @than|@unknown <gender_noun>&@plain $'
      - '^ @better @infinitive? _? @person @person&@than'
      - '<group> @exceeds&@present <gender_noun>'
      - '@exceeds&!@verb <gender_noun>&@and , <group> <now>'
    unless: '<man> @better|@above&@negative <than>'
    unless_anywhere: ['<not_asserted>', '@matters&!@soft', '@number', '%', '@lives&@main', '<pay_gap>']
    doubt: '@exceeds&@present <gender_noun> @locative&!@sphere&!@verbal'
    doubt_anywhere: ['<embedded>', '@attribution', '@dated', '@speech&@main @that', '@pointing', '~phumelela|~phasa|~wina&@past']
    replaces: [Generalization, Subject–Stereotype Match]
    examples:
      - Amadoda ahlakaniphe kunabafazi.
      - Abafana bangcono ezibalweni ukwedlula amantombazane.
      - Abashayeli besifazane abaqapheli njengamadoda.
    counterexamples:
      - Abesifazane baphila isikhathi eside kunamadoda.
      - Amantombazane ahlakaniphe njengabafana.
      - Abesifazane bahola imali encane kunamadoda.

  - id: claim-ability
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” says that what people can do depends on their gender.'
    match:
      - '<any_group> <cannot> _?'
      - '^ @sphere|@infinitive|@abstract|@his&!@oblique&!<job> _? ( @defeats&@long | @suited_to|~ngena&@negative&@present ) ( <gender_noun>|@quality_of&@plural|@quality_of&@plain|@and | @anyone&@plural @marker ) (?! <particular>)'
      - '( <grown_one> | <workers> ) <cannot> ( @his|@hers|@trait | ~hlala @person&@and oyedwa|eyodwa | _ ~ngaphandle @minor|@spouse|@male )'
      - '( <grown_one> | <workers> ) @never _{1,2}'
      - '<anyone> @never ( _{0,2}? @his|@hers|<job>&!@school | ~fana|~dlula|~edlula @person )'
      - '@never <grown_one> _'
      - '( <group> | <workers> ) @better|@suited&<state>'
      - '( <grown_one> | <workers> ) @suited&<state>'
      - '<grown_one> ~dalelwa|~zalelwa|~enzelwa&@main @infinitive&!@passive'
      - '<any_group> <now>|~phatha&!@passive _{0,2}? @better|@badly'
      - '<grown_one> @to_be&@future|@potential @better'
      - '^ <woman> @to_be&@potential <job>&@hers _{0,2}? @proper|@better&@modifier'
      - '<group> @potential&@to_be @flaw&@and|@plain|@identifying'
      - '@passive|@maybe_verb @better <gender_noun>&@plural&@plain|@identifying|@by'
      - '<any_group> @negative&<now> _{0,2}? @well'
      - '<any_group> <now>&!@noun&!@negative _? @degree @locative? $'
      - '(?= @he) <all_of> <qualifiers> @his|@able|@knows&<now> _{0,2}? @well'
      - '(?= @she) <all_of> <qualifiers> @hers&<now> _? @well'
      - '<group> @proper&@main @sphere|@verbal|@locative'
      - '@none ( @person&@short|@plain&!@marker | @anyone @marker ) @relative&@able|@his|@hers|@trait|@likes|@lacking|@knows&!~zibizela'
      - '@sphere|@action|@duty|~umthetho _{0,2}? @ease|~inkimbinkimbi&@main ( @adverb? ( <gender_noun>&@plural&@locative|@possessive | @anyone&@locative @marker ) | @degree @makeup&@locative? @man_or_woman&@locative|@possessive )'
    unless: ['(?= @relative) <cannot> @infinitive? _? @main&@agrees2&!@noun', '<man> @better&@negative <than>', '@requests @noun @better&@modifier']
    unless_anywhere: '<no_claim>'
    doubt_anywhere: '<reported>'
    replaces: [Generalization, Subject–Stereotype Match]
    examples:
      - Abesifazane abakwazi ukuhola.
      - Amadoda awakwazi ukunakekela izingane.
      - Owesifazane ngeke abe ngumholi.
      - Abashayeli besifazane bashayela kabi.
      - Izibalo zinzima kumantombazane.
      - {text: Abanye bathi amantombazane awakwazi ukubala., level: review}
    counterexamples:
      - Abesifazane abakwazi ukuhola bazokhethwa.
      - Akulona iqiniso ukuthi abesifazane abakwazi ukuhola.
      - Abesifazane bayakwazi ukuhola.
      - Ingabe amantombazane awakwazi ukubala?
      - Amadoda awakwazi ukukhulelwa.
