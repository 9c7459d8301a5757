# How Nguni words each remedy. `who` holds the gendered word, and the first wording that the verifier passes is offered.
# Each wording keeps the subject's class, so that no later concord changes: “A man, like a woman, can…”.
macros:
  lead: '^ (who: <gender_noun>&@plain)'
  # Any two kinds of people take class 2, so a subject in that class can simply be joined by the other.
  lead2: '^ (who: <gender_noun>&@plain&@class2|@class2a)'
  # The rest is one clause, with no other gender in it and no word that only a negative allows.
  simple: '(?! ... <gender>|@negation|@negative|@than|@solely|@contrast|@because|@if|@and&@verbal|~lutho|neze|nhlobo )
      (?! ... @avoids )'
  alone: '(?! ...
      <gender>|@negation|@than|@solely|@contrast|@because|@if|~lutho|neze|nhlobo|@short&!@unknown&!@in_phrase )'
  said: '(?= @main|@maybe_main|@must|@urged&!@negative&!@maybe_negative&!@qualifier )'
  # Staying at home and paying lobola are no work for two to share.
  shareable: '(?! ... ~hlala|~lobola )'
  deed: '@verb&@subjunctive|@infinitive&!@to_be&!@negative&!@passive'
  than: '(than: (other: <gender_noun>&@than) | @exceeds (other: <gender_noun>&@plain) )'
  about: '@locative|@by|@infinitive|@possessive|@of|@own|@in_phrase|@unknown&!<gender>{0,3}'
  of_whom: '#duty&@copula|@told|@plain (lead: (who: @possessive&@person&@plural) @solely? ) $'

discuss: 'Ingabe kuyiqiniso, futhi kulungile yini, ukuthi “{claim}”?'

remedies:
  owed:
    - match: '<lead> (modal: akufanele|akumele|akumelanga|akukafaneli) (?= @to_be|@passive ) <alone>'
      replace: {who: '{who}, njenga+{who:opposite},', modal: '{must}'}
      agree: 'no'
      example: [Abafazi akufanele babe nelungelo., 'Abafazi, njengamadoda, kufanele babe nelungelo.']
  able:
    - match: '<lead> (modal: @able&@negative&@main) (verb: @infinitive&@verb) <alone>'
      replace: {who: '{who}, njenga+{who:opposite},', modal: '{who:subject}{able}', verb: '{verb:infinitive}'}
      agree: 'no'
      example: [Abafazi abakwazi ukuhola., 'Abafazi, njengamadoda, bayakwazi ukuhola.']
    - match: '<lead> (modal: @never) (verb: <deed>) <alone>'
      replace: {who: '{who}, njenga+{who:opposite},', modal: '{who:subject}{able}', verb: '{verb:infinitive}'}
      agree: 'no'
      example: [Abafazi ngeke bahole., 'Abafazi, njengamadoda, bayakwazi ukuhola.']
    # A ban is answered with leave, not with ability.
    - match: '<lead> (modal: @mustnt | @must|@allowed&@negative ) (verb: <deed>) <alone>'
      replace: {who: '{who}, njenga+{who:opposite},', modal: '{who:subject}{allowed}', verb: '{verb:infinitive}'}
      agree: 'no'
      example: [Indoda akufanele ipheke., 'Indoda, njengowesifazane, ivunyelwe ukupheka.']
  shared:
    - match: '^ (who: @male&@singular&@plain) (head: #leadership&@copula|@told&@noun) (of: @possessive&@noun) $'
      replace: {who: '{parents}', head: '{they_lead}', of: '{of:bare} {together}'}
      agree: 'no'
      example: [Ubaba uyinhloko yomndeni., Abazali bahola umndeni ndawonye.]
    - match: '<lead2> <said> <simple> <shareable>'
      replace: {who: '{who} {and}+{who:opposite}'}
      agree: 'no'
      example: [Abafazi kufanele bapheke., Abafazi namadoda kufanele bapheke.]
    - match: '<lead> <said> <simple> <shareable>'
      replace: {who: '{who}, njenga+{who:opposite},'}
      agree: 'no'
      example: [Indoda kufanele yondle umndeni., 'Indoda, njengowesifazane, kufanele yondle umndeni.']
  alike:
    - match: '<lead2> <said> <simple>'
      replace: {who: '{who} {and}+{who:opposite}'}
      agree: 'no'
      example: [Abafazi banesineke., Abafazi namadoda banesineke.]
    - match: '<lead> <said> (?! @likes ) <simple>'
      replace: {who: '{who}, njenga+{who:opposite},'}
      agree: 'no'
      example: [Amadoda anesibindi., 'Amadoda, njengabesifazane, anesibindi.']
  open:
    - match: '<lead> (only: @solely|@alone) <said> <simple>'
      replace: {who: '{who}, njenga+{who:opposite},', only: ''}
      agree: 'no'
      example: [Amadoda kuphela angahola., 'Amadoda, njengabesifazane, angahola.']
    - match: '(?= _ ~owesifazane ) <of_whom>'
      replace: {lead: '{who} {and}+abesilisa'}
      agree: 'no'
      example: [Ukupheka kuwumsebenzi wabesifazane., Ukupheka kuwumsebenzi wabesifazane nabesilisa.]
    - match: '(?= _ @male&@adult ) <of_whom>'
      replace: {lead: '{who} {and}+{women}'}
      agree: 'no'
      example: [Ubunjiniyela buwumsebenzi wamadoda., Ubunjiniyela buwumsebenzi wamadoda nabesifazane.]
    - match: '(?= _ @female&@adult ) <of_whom>'
      replace: {lead: '{who} {and}+{men}'}
      agree: 'no'
      example: [Ukupheka kuwumsebenzi wabafazi., Ukupheka kuwumsebenzi wabafazi namadoda.]
  level:
    - match: '<lead> (verb: @better|@above|@beneath&@quality&@main&!@negative @degree? ) <about> ( <than> |
        (than: (other: <gender_noun>&@possessive)) ) <about> $'
      replace: {verb: '{who:subject}yalingana {and}+{other:bare}', than: ''}
      agree: 'no'
      example: [Abafana bangcono ezibalweni kunamantombazane., Abafana bayalingana namantombazane ezibalweni.]
    - match: '<lead> (verb: @better&@quality&@main&!@negative @degree? ) @locative <about> $'
      replace: {verb: '{who:subject}yalingana {and}+{who:opposite}'}
      agree: 'no'
      example: [Abafazi bangcono ezibalweni., Abafazi bayalingana namadoda ezibalweni.]
    - match: '<lead> @main&!@negative&!@better !@better&!@small&!@most&!@big&!@negation&!<gender>{0,3}? (more:
        @degree? ) <than> $'
      replace: {more: '', than: 'njenga+{other:bare}'}
      agree: 'no'
      example: [Amadoda ahlakaniphile kunabafazi., Amadoda ahlakaniphile njengabafazi.]
