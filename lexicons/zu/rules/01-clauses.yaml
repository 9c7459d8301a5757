# How Nguni clauses are built. Each pattern labels the words in `it`, or all that it matches; its example shows which.
macros:
  main: '@main|@maybe_main'
  modal: '@must|@mustnt|@never|@isnt|@has_none|@none|@deplores|@approves'
  bound: '@must|@mustnt|@urged|@allowed|@expected'
  saying: '@speech|@belief|@teaches'
  pointed: '@own|@ours|@demonstrative|@named|@some|@first|@origin|@pointing'
  that: '@that|@if|~bona'
  true_or_false: '~iqiniso|liqiniso|yinyaniso @or ~amanga|~ubuxoki|ngamanga|mamala|bubuxoki'
  which: '@relative|@maybe_relative'
  # A perfect of these names a state, not an event: bahlakaniphile, “they are clever”.
  state: '#character|#worth|#ruin|@suited|@expected|@allowed|@endowed|@likes|@alike|@regarded|@usually|@able|<modal>'
  # A bare noun for one woman or man, which may stand for them all.
  one: '<gender_noun>&@plain&@singular'
  grown: '@adult|@spouse&@plain&@singular'
  trait: '#character|#submission|#leadership|#worth|#ruin|#insult|#duty|@suited|@alike'
  timeless: '@present|@maybe_present|@potential|@future|<modal>|<state>|@cleft|@identifying'

labels:
  apart:
    '; | :': 'Abafazi bayacula[;] amadoda ayagida.'
  joined:
    '@linker&@then_main&!@that&!@or | @contrast|@because&@linker': 'Abafazi bayacula [kodwa] amadoda ayagida.'
    '(it: ,) <gender>&@plain? @main|@subordinate&@verb': 'Abafazi bayacula[,] amadoda ayagida.'
  condition:
    '@if|@although|lapho|njengoba|ukuze': '[Uma] kunetha, abafazi bayacula.'
  relative:
    '(it: <which>&!<main>&!<gender>&!@plain&!@qualifier&!@told&!@in_phrase)': 'Abafazi [abacula] ingoma bayeza.'
  complement:
    '<saying>|@knows|@notion|@vouches|~iqiniso _{0,2}? (it: @that)': 'Ngiyazi [ukuthi] abafazi bayacula.'
    '( @deplores|@approves|@mustnt @degree|@in_phrase? | ~into&@copula @adjective ) (it: @if|@that)':
      'Kuyaphoxa [uma] abafazi becula.'
    '( @main&@verb&!<state>&!@passive | ~kwazi ) (it: @that&!@if) <gender>&@plain': 'Baphawula [ukuthi] abafazi bayacula.'
  pause:
    ',': 'Uma kunetha[,] abafazi bayacula.'
  finite:
    '@main&!@plain&!@marker&!@qualifier | <modal>|@cleft|@told|#ruin&!@infinitive&!@qualifier': 'Abafazi [bayacula].'
    '@maybe_main&!@noun&!@cap&!@qualifier | @plain (it: @maybe_main&!@cap&!@of&!@plain&!@qualifier)':
      'Abafazi [bayaklwebha].'
    '<which>&!<gender>&!@plain&!@qualifier | @urged|@maybe_urged&!@noun': 'Abafazi [mabacule].'
    '@if _? (it: @subordinate|@maybe_subordinate&!@qualifier)': 'Uma abafazi [becula] ingoma'
    '^ @stop|@command&!@noun': '[Yeka] ukucula.'
    '^ <gender>&@plain (it: @unknown&!@cap&!@of) @degree? @exceeds|@than': 'Abafazi [baluklwi] ukwedlula amadoda.'
  verb:
    '@verb|@maybe_verb&!@plain&!@cap&!@possessive': 'Abafazi [bayacula].'
  noun:
    '@plain|@short&@noun&!@marker | @sexword&@plain | @cap&@unknown | @most&@function&!@adjective':
      '[Abafazi] bayacula.'
    '@anyone&@copula': 'Abafazi [bangabantu] abaculayo.'
  oblique:
    '@oblique&!@plain&!@short': '[Esikoleni] abafazi bayacula.'
    '^ @infinitive (it: @noun)': 'Ukusiza [abafazi] kuhle.'
  subject:
    ? '( <modal>&!@isnt @degree? <that>? | @expected|@speech|@allowed|@lacking @that ) (it:
        <gender_noun>&@plain) (?! $ )'
    : 'Kufanele [abafazi] bacule.'
    '@attribution (it: @noun|@cap)': '"Woza," kusho [umama].'
    '^ (it: <gender_noun>&@identifying) @solely|@alone|<which>': '[Ngamadoda] kuphela aculayo.'
    '^ @long|@quality&@main&@agrees2|@agrees6 (it: <gender_noun>&@plain&@plural)': 'Bayacula [abafazi].'

  particular:
    '(it: <gender>) @marker? ( <pointed>&!@subjunctive | @cap&!@plural&!@locative | @cap&@possessive )':
      '[Umfazi] wakhe uyacula.'
    '@demonstrative|@pointing|@some _? (it: <gender>&@short|@marker)': 'Lo [mfazi] uyacula.'
    '<gender>&@cap': 'Sibona [Amadoda].'
    '(it: <gender>) <which> _? @dated|@bygone&!@present_day': '[Umfazi] ofike izolo uyacula.'
  counted:
    '(it: <gender>) ( @counted|@number | @most&@main | @above|@beneath @counted|@number|#evidence )':
      '[Abafazi] ababili bayacula.'
    '@tally (it: <gender>&@possessive)': 'Inani [labafazi] likhulu.'
  generic:
    '@person|@spouse&@plural': '[Abafazi] bayacula.'
    '@anyone|@minor|<job>&@plural (it: @marker)': 'Abantu [besifazane] bayacula.'
    '@all _? (it: <gender_noun>) | (it: <gender_noun>) @genuine|@each|@by_nature|@habit|@nowadays':
      'Yonke [indoda] iyacula.'
    '(it: <gender_noun>&@plain) @cleft? <bound> | <modal> <that>? (it: <gender_noun>&@plain)':
      '[Ubaba] kufanele acule.'
    '(it: @person|@spouse&@plain) @never': '[Umfazi] akasoze wacula.'
    # One with a description, of whom something timeless is said: “a woman who drinks…”.
    ? '(it: @person|@spouse&@plain) <which>|@modifier&!@past&!@possessive&!@adjective&!<job> _{0,4}?
        <timeless>&!@modifier'
    : '[Umfazi] ocula ingoma uyajabula.'
    '~into&@copula _ @that|@if (it: <one>) | (it: <one>) @allowed&@having': 'Kuyinto embi uma [umfazi] ecula.'
    '(it: <one>) @proper&@modifier | (it: <one>) @cleft': '[Umama] oqotho uyacula.'
    '( ^ | @linker|@by_nature ) (it: <grown>) @adverb{0,2} <trait>&!@mood': '[Umfazi] unomona.'
    '^ (it: @child&@plain) @present&@negative|@copula&#conduct|#insult|#looks': '[Umfana] akakhali.'
    '(it: <one>) _{0,3}? ( <gender>&@than | @exceeds|@above <gender> ) (?! <pointed>|@cap )':
      '[Indodana] ibaluleke ukwedlula indodakazi.'
    '#duty|#worth|#character|@talk&@noun&!@main (it: @person|@spouse&@possessive)': 'Indawo [yomfazi] isekhaya.'
    '^ @infinitive (it: <gender_noun>&@plain) | ^ @if? (it: @person&@copula&@main)': 'Ukusiza [umfazi] kuhle.'
    '(it: @person&@singular) <gender>&@than | <job>|@anyone (it: @marker|@modifier&<gender>) <job>|@anyone&@than':
      'Ngithanda umphathi [wesilisa] kunomphathi wesifazane.'
    '^ @plain @passive&<which> (it: @person&@by|@identifying) ~za? #ruin': 'Inkampani ephethwe [ngumfazi] izowa.'
    '^ (it: <gender_noun>&@plural&@plain) _? #character&@main': '[Omama] banomusa.'
  unknown:
    '@person|@spouse|@marker | <gender_noun>&@plural': '[Umfazi] uyacula.'
    '#duty (it: <gender_noun>&@possessive) | ^ (it: <gender_noun>) ( $ | : | #leadership&@copula|@plain )':
      'Imisebenzi [kamama]'
  plural:
    '@plural (it: @marker)': 'Abantu [besifazane] bayacula.'
  some:
    '@some (it: <gender>) | (it: <gender>) @most&@modifier': 'Abanye [abafazi] bayacula.'
  ideal:
    '(it: <gender>) ( @genuine | @proper&@modifier&!@adjective&!@negative | ~khulisa|~khuliswa&@relative @well )':
      '[Indoda] yangempela iyacula.'
    '(it: @spouse|@parent) @proper&@modifier': '[Umama] omuhle uyacula.'
    '(it: @person&@plain) _{1,4} @isnt @person&@singular | ^ (it: @person&@copula) ~njani':
      '[Indoda] eculayo ayiyona indoda.'
  paired:
    '(it: @female) ( @or|@and&!@noun? @anyone? @male&@and&!@than | @or @anyone? @male )': '[Abafazi] namadoda bayacula.'
    '(it: @male) ( @or|@and&!@noun? @anyone? @female&@and&!@than | @or @anyone? @female )':
      '[Amadoda] nabafazi bayacula.'
    '<gender> @or|@and&!@noun? (it: <gender>&@and) | <gender> @or (it: <gender>)': 'Abafazi [namadoda] bayacula.'
    '(it: <gender>) @also&!@main | ^ (it: <gender>&@and)': '[Abafazi] nabo bayacula.'
  marker:
    '@anyone|@minor|<job>|@somebody|@client|@most (it: <gender>&@marker|@modifier)': 'Abantu [besifazane] bayacula.'
  staff:
    '<job>&!#duty @possessive|@of|@adjective{0,2}? (it: <gender>&@marker|@modifier|@sexword)':
      'Unesi [wesilisa] uyacula.'
  owner:
    '!@anyone&!@minor&!<job>&!@somebody&!@client&!@most&!@punct (it: <gender>&@possessive|@marker&!@plain&!@belongs)':
      'Indlu [yabafazi] inkulu.'
    '#duty (it: <gender>&@possessive|@marker)': 'Umsebenzi [wabafazi] unzima.'
  beneficiary:
    '@suited|@lets|@suited_to|#worth&!@must&!@noun (it: <gender>&@plain|@and|@locative)':
      'Lo msebenzi wenzelwe [amadoda].'
    '_ (it: <gender>&@belongs&!@plain&!@than&!@possessive) (?! <which>&!@main )': 'Le ndawo [ngeyamadoda].'
    '@isnt ~into (it: <gender>&@possessive)': 'Akuyona into [yamadoda].'
  addressee:
    '( ^ | , ) (it: <gender>&@plural&@short) , @command|@stop|@agreesyou': '[Bafazi], thobelani amadoda.'
    '^ @if? (it: @person&@copula&@main&@agrees1)': 'Uma [uyindoda] uyacula.'
  standard:
    '<gender>&@than|@that_of | <gender>&@like&!@main | @exceeds|@above|@beneath|@compares (it: <gender>)':
      'Abafazi bacula kahle [kunamadoda].'

  episode:
    '@past&@main&!@present&!@perfect&!@noun&!@qualifier&!@told&!@relative | @past&@main&@copula|@having':
      'Umfazi [wacula].'
    '@maybe_past&@maybe_main&!@maybe_present&!@maybe_perfect&!@noun&!@cap&!@of': 'Indoda [yayizoklwebha].'
    '@perfect&@main&!<state>&!@subjunctive&!@present&!@qualifier&!@noun': 'Abafazi [baculile].'
    '^ <gender> (it: @perfect&@main&!<state>&!@present&!@noun&!@urged&!@qualifier)': 'Abafazi [bacule] ingoma.'
    # A chain of verbs tells a story, though class 2 spells its past like its present.
    '( @past&@main&@verb&!@keeps&!@usually&!<state> | @past&@mood ) (it: @past&@agrees2&@verb&!@long&!@noun)':
      'Abafazi badla [bagoduka].'
    '(it: @past&@main&@verb&!<state>) ( @demonstrative | (?= ... @past&@main&@verb&!@present&!@perfect&!@modifier ) )':
      'Abafazi [badla] lokho kudla.'
    '(it: ~za|~fika|~buya&@main&!@negative) ( @infinitive&!@main | @future|@maybe_future )': 'Amadoda [ayeza] ukuzocula.'
    # “Still” and “by now” tie a statement to a time.
    '@still|@already|@maybe_still|@maybe_already&!@negative&!@noun&!@qualifier&!@modifier&!#character':
      'Abafazi [basapheka].'
    '@bygone|@dated&@adverb&!@present_day': '[Izolo] abafazi bayacula.'
  timeless:
    '@never|@must|@mustnt&!@past': 'Umfazi [akasoze] wacula.'
  negated:
    '@negative&@having&!@plain&!@qualifier': 'Abafazi [abanamsebenzi].'
    '@negation|@negative|@maybe_negative&!@positive&!@plain&!@qualifier&!@cap&!@possessive': 'Abafazi [abapheki].'
    '~into&@copula (it: @lacking) @that|@if': 'Kuyinto [engafanele] ukuthi acule.'
    '~hluleka|~ehluleka&!@qualifier': 'Abafazi [bayehluleka] ukucula.'
  reverses:
    '@avoids|@deplores|#shame|@defeats&!@qualifier&!@exceeds': 'Amadoda [agwema] imizwa.'
    '@passive&#submission&@verbal|@infinitive': 'Amadoda athanda [ukulalelwa].'
  must:
    '@must|@mustnt|@expected|@urged|@maybe_urged|@advised&!@needless&!@noun': 'Abafazi [kufanele] bacule.'
    '(it: ~into&@copula) @adjective|@relative @that|@if': '[Kuyinto] enhle uma abafazi becula.'
    '(it: @deplores|@approves|#shame) @degree? <that>': '[Kubalulekile] ukuba abafazi bacule.'
    '@allowed&@negative | (it: #duty&@having) @verbal | ^ (it: #duty&@copula) <gender> @infinitive':
      'Abafazi [abavunyelwe] ukucula.'
    '^ @if @person&@copula&@main ,? (it: @present&@negative)': 'Uma uyindoda [awukhali].'
    '(it: @isnt) ~indlela <gender>&@possessive @infinitive': '[Akuyona] indlela yomfazi ukucula.'
  needless:
    '@needless | @compelled&@negative&!@mustnt': '[Akudingeki] ukuba abafazi bapheke.'
  can:
    '@able|@potential|@maybe_potential|@never|~hluleka|~ehluleka&!@qualifier&!@copula&!@quality':
      'Abafazi [bayakwazi] ukucula.'
  may:
    '@allowed': 'Abafazi [bavunyelwe] ukucula.'
  command:
    '( ^ | , ) (it: @command|@stop&!@noun)': 'Bafazi, [thobelani] amadoda.'
  suited:
    '@suited|@suited_to|@lets&!@must&!@qualifier&!~vumela | _ (it: <gender>&@belongs&!@plain&!@than&!@possessive)':
      'Abafazi [badalelwe] ukucula.'
    '@isnt (it: ~into) <gender>&@possessive': 'Akuyona [into] yamadoda.'
  is:
    '@copula|@having|@like|@quality|@adjective|@locative&@main&!@qualifier | @isnt|@has_none|@to_be|@endowed&!@that':
      'Abafazi [banomona].'
    '@told&@noun | @alike&@main': 'Indoda [yinhloko].'
  likes:
    '@likes|~esaba|~saba&!@noun&!@qualifier&!~funa | ~funa&!@qualifier (?! @infinitive )':
      'Abafazi [bathanda] ukucula.'
  undergoes:
    '@passive&@main|@maybe_main&!<state>&!@born&!@advised&!@qualifier&!#submission': 'Abafazi [bayabizwa].'
  always:
    '@habit|@usually|@by_nature&!@linker | (it: @keeps) @subordinate|@maybe_subordinate&!@locative':
      'Abafazi bacula [njalo].'
    '(it: @all&!konke | @most&!@modifier ) <gender> | <gender> (it: @all)': '[Bonke] abafazi bayacula.'
  more:
    '@than|@exceeds|@better|@compares&!@qualifier | (it: @above|@beneath) <gender>':
      'Abafazi bacula kahle [kunamadoda].'
  equal:
    '~lingana|@together | <gender>&@like&!@main': 'Abafazi bacula [njengamadoda].'
  only:
    '@must @subjunctive&@verb (it: @solely) _': 'Abafazi kufanele bacule [kuphela] amahubo.'
    '<gender> (it: @solely|@alone) | <gender>&@plain (it: @cleft)': 'Amadoda [kuphela] ayacula.'

  denies:
    '@refutes | @isnt ~iqiniso|@all': '[Akulona iqiniso] ukuthi abafazi babuthaka.'
    '( @stop|@never|@stops|@mustnt|@denies&!@in_phrase _{0,2}? <saying> | <saying>&@negative&!@vouches ) _? @that':
      '[Musa ukucabanga ukuthi] abafazi babuthaka.'
    '(it: @stop|@stops|@denies&!@in_phrase) @that <gender>': '[Musa] ukuthi abafazi babuthaka.'
    '@contrast (it: ~iphutha&@having) $': 'Bathi abafazi babuthaka, kodwa [banephutha].'
    '@none&!@vouches ( #evidence|~isizathu|~umthetho|@anyone | <gender> @must )':
      '[Akukho bufakazi] bokuthi abafazi babuthaka.'
    '@notion _? @that|~thi ... (it: @misleads&@main | ~iphutha|~amanga&@copula | ~lunga|~iqiniso&@negative )':
      'Umbono wokuthi abafazi babuthaka [uyadukisa].'
  questions:
    '\?&!@rhetorical': 'Abafazi bayacula yini[?]'
    '^ @discuss&@command': '[Xoxani] ngabafazi.'
  cites:
    '@number (?! \) ) | %': '[Ngo-2010] abafazi bayacula.'
  reports:
    '(it: <saying>|@notion&!@function) _{0,2}? @that': '[Bakholwa] ukuthi abafazi bayacula.'
    '@attribution|@regarded&!@vouches&!@verbal | (it: @speech&@main) <gender>&@plain <main>|<modal>':
      'Abafazi bayacula, [kusho] yena.'
    '<job>&@plural (it: @main&@verb&!<state>) @that <gender>': 'Othisha [baphawula] ukuthi abafazi bayacula.'
  vouches:
    '<saying>&@agreesme|@command|@subjunctive|@infinitive&!@passive | @vouches': '[Ngicabanga] ukuthi abafazi bayacula.'
  discusses:
    '<true_or_false> | @discuss&@command | ~inkoleloze|~ubandlululo|~ukucwaswa': '[Iqiniso noma amanga]?'
  retracts:
    '^ <true_or_false> | ^ uyavuma|uyavumelana|niyavuma|niyavumelana': '[Iqiniso noma amanga]?'
    '^ @contrast? @demonstrative? ( @refutes | @isnt ~iqiniso )': '[Lokhu akulona iqiniso].'
