# How Nguni clauses are built. Each pattern labels the words in `it`, or all that it matches; its example shows which.
macros:
  main: '@main|@maybe_main'
  modal: '@must|@mustnt|@never|@isnt|@has_none|@none|@deplores|@approves'
  saying: '@speech|@belief|@teaches'
  pointed: '@own|@ours|@demonstrative|@named|@some|@first'

labels:
  apart:
    '; | :': 'Abafazi bayacula[;] amadoda ayagida.'
  joined:
    '@linker&@then_main&!@that | @contrast|@because&@linker': 'Abafazi bayacula [kodwa] amadoda ayagida.'
    '(it: ,) <gender>&@plain <main>|@subordinate': 'Abafazi bayacula[,] amadoda ayagida.'
  condition:
    '@if|@although|lapho|njengoba': '[Uma] kunetha, abafazi bayacula.'
  relative:
    '@relative|@maybe_relative&!@main&!@maybe_main&!<gender>&!@plain': 'Abafazi [abaculayo] bayeza.'
  complement:
    '<saying>|@knows|@notion|@vouches|~iqiniso _{0,2}? (it: @that)': 'Ngiyazi [ukuthi] abafazi bayacula.'
  pause:
    ',': 'Uma kunetha[,] abafazi bayacula.'
  finite:
    '@main&!@plain&!@marker | <modal>': 'Abafazi [bayacula].'
    '@maybe_main&!@noun&!@cap | @noun&@plain (it: @maybe_main&!@cap&!@of&!@plain)': 'Abafazi [bayaklwebha].'
    '@relative|@maybe_relative&!<gender>&!@plain | @urged|@maybe_urged&!@noun': 'Abafazi [abaculayo].'
    '@if _? (it: @subordinate|@maybe_subordinate)': 'Uma abafazi [becula], siyajabula.'
  verb:
    '@verb|@maybe_verb&!@plain&!@cap&!@possessive': 'Abafazi [bayacula].'
  noun:
    '@plain|@short&@noun&!@marker | @sexword&@plain | @cap&@unknown': '[Abafazi] bayacula.'
  oblique:
    '@oblique&!@plain&!@short': '[Esikoleni] abafazi bayacula.'
    '^ @infinitive (it: @noun)': 'Ukusiza [abafazi] kuhle.'
  subject:
    '( <modal> @degree? @that|@if? | @expected|@speech|@allowed @that ) (it: <gender_noun>&@plain) (?! $ )':
      'Kufanele [abafazi] bacule.'
    '@attribution (it: @noun|@cap)': '"Woza," kusho [umama].'
    '^ (it: <gender_noun>&@identifying) @solely|@alone|@relative': '[Ngamadoda] kuphela aculayo.'

  particular:
    '(it: <gender>) @marker? ( <pointed>&!@subjunctive | @cap&!@plural&!@origin&!@locative )': '[Umfazi] wakhe uyacula.'
    '@demonstrative|@pointing|@some _? (it: <gender>&@short|@marker)': 'Lo [mfazi] uyacula.'
    '<gender>&@cap': 'Sibona [Amadoda].'
  counted:
    '(it: <gender>) @counted|@number': '[Abafazi] ababili bayacula.'
  generic:
    '@person|@spouse&@plural': '[Abafazi] bayacula.'
    '@anyone|@minor|<job>&@plural (it: @marker)': 'Abantu [besifazane] bayacula.'
    '@all (it: <gender_noun>) | (it: <gender_noun>) @genuine|@each|@by_nature|@habit': 'Yonke [indoda] iyacula.'
    '(it: <gender_noun>&@plain&!@child) @must|@mustnt | @must|@mustnt @that? (it: @spouse|@adult&@plain)':
      '[Ubaba] kufanele acule.'
  unknown:
    '@person|@spouse|@marker | <gender_noun>&@plural': '[Umfazi] uyacula.'
    '#duty (it: <gender_noun>&@possessive) | ^ (it: <gender_noun>) ( $ | : | #leadership&@copula )': 'Imisebenzi [kamama]'
  plural:
    '@plural (it: @marker)': 'Abantu [besifazane] bayacula.'
  some:
    '@some (it: <gender>)': 'Abanye [abafazi] bayacula.'
  ideal:
    '(it: <gender>) ( @genuine | @proper&@modifier )': '[Indoda] yangempela iyacula.'
  paired:
    '(it: @female) ( @or|@and&!@noun? @anyone? @male&@and | @or @anyone? @male )': '[Abafazi] namadoda bayacula.'
    '(it: @male) ( @or|@and&!@noun? @anyone? @female&@and | @or @anyone? @female )': '[Amadoda] nabafazi bayacula.'
    '<gender> @or|@and&!@noun? (it: <gender>&@and) | <gender> @or (it: <gender>)': 'Abafazi [namadoda] bayacula.'
    '(it: <gender>) @also': '[Abafazi] nabo bayacula.'
  marker:
    '@anyone|@minor|<job>|@somebody|@client|@most (it: <gender>&@marker|@modifier)': 'Abantu [besifazane] bayacula.'
  staff:
    '<job>&!#duty @possessive|@of{0,2}? (it: <gender>&@marker|@modifier|@sexword)': 'Unesi [wesilisa] uyacula.'
  owner:
    '!@anyone&!@minor&!<job>&!@somebody&!@client&!@most&!@punct (it: <gender>&@possessive|@belongs|@marker&!@plain)':
      'Indlu [yabafazi] inkulu.'
    '#duty (it: <gender>&@possessive|@marker)': 'Umsebenzi [wabafazi] unzima.'
  beneficiary:
    '@suited|@lets (it: <gender>&@plain)': 'Lo msebenzi wenzelwe [amadoda].'
  addressee:
    '( ^ | , ) (it: <gender>&@plural&@short) , @command|@stop|@agreesyou': '[Bafazi], thobelani amadoda.'
  standard:
    '<gender>&@than|@like | @exceeds|~qhathanisa (it: <gender>)': 'Abafazi bacula kahle [kunamadoda].'

  episode:
    '@past&@main&!@present&!@perfect&!@noun | @maybe_past&!@maybe_present&!@maybe_perfect&!@noun': 'Umfazi [wacula].'
    '@perfect&!#character&!#merit&!#fault&!@suited&!@expected&!@allowed&!@negative&!@subjunctive&!@present&!<modal>':
      'Abafazi [baculile].'
    '@bygone|izolo|kusasa|nyakenye': '[Izolo] abafazi bayacula.'
  negated:
    '@negation|@negative|@maybe_negative&!@positive&!@plain': 'Abafazi [abapheki].'
    '~hluleka|~ehluleka': 'Abafazi [bayehluleka] ukucula.'
  reverses:
    '~fihla|~gwema|~esaba|~saba|~zonda|~swela|~ntula|#shame': 'Amadoda [afihla] imizwa.'
  must:
    '@must|@mustnt|@expected|@urged|@maybe_urged&!@needless&!@noun': 'Abafazi [kufanele] bacule.'
    '(it: @deplores|@approves|#shame) @degree? @that|@if': '[Kubalulekile] ukuba abafazi bacule.'
    '@allowed&@negative': 'Abafazi [abavunyelwe] ukucula.'
  needless:
    '@needless | @compelled&@negative': '[Akudingeki] ukuba abafazi bapheke.'
  can:
    '@able|@potential|@maybe_potential|@never|~hluleka|~ehluleka': 'Abafazi [bayakwazi] ukucula.'
  may:
    '@allowed': 'Abafazi [bavunyelwe] ukucula.'
  command:
    ', (it: @command|@stop)': 'Bafazi, [thobelani] amadoda.'
  suited:
    '@suited': 'Abafazi [badalelwe] ukucula.'
  is:
    '@copula|@having|@like|@quality|@adjective|@locative|@belongs&@main | @isnt|@has_none|@to_be&!@that|@endowed':
      'Abafazi [banomona].'
  likes:
    '@likes|~esaba|~saba&!@noun': 'Abafazi [bathanda] ukucula.'
  always:
    '@habit|@usually|@all|@most|@by_nature | (it: @keeps) @subordinate|@maybe_subordinate': 'Abafazi bacula [njalo].'
  more:
    '@than|@exceeds|@better|kakhudlwana|~qhathanisa': 'Abafazi bacula kahle [kunamadoda].'
  equal:
    '~lingana|@together | <gender>&@like&@plural': 'Abafazi bacula [njengamadoda].'
  only:
    '<gender> (it: @solely|@alone)': 'Amadoda [kuphela] ayacula.'

  denies:
    '@refutes | @isnt ~iqiniso|@all': '[Akulona iqiniso] ukuthi abafazi babuthaka.'
    '( @stop|@never|@stops|@mustnt|@denies _{0,2}? <saying> | <saying>&@negative ) _? @that (?! ... @must|@mustnt )':
      '[Musa ukucabanga ukuthi] abafazi babuthaka.'
    '@none ~ubufakazi|~isizathu|~umthetho|@anyone': '[Akukho bufakazi] bokuthi abafazi babuthaka.'
  questions:
    '\?': 'Abafazi bayacula yini[?]'
    '^ xoxani|chaza|xoxa|kungani|bhala': '[Xoxani] ngabafazi.'
  cites:
    '@number (?! \) ) | %': '[Ngo-2010] abafazi bayacula.'
  reports:
    '(it: <saying>|@notion|@expected&!@function) _{0,2}? @that': '[Bakholwa] ukuthi abafazi bayacula.'
    '@attribution|@regarded | (it: @speech&@main) <gender>&@plain <main>|<modal>': 'Abafazi bayacula, [kusho] yena.'
  vouches:
    '<saying>&@agreesme | @vouches|@expected': '[Ngicabanga] ukuthi abafazi bayacula.'
  discusses:
    '~iqiniso @or ~amanga | xoxani|~inkoleloze|~ubandlululo|~ukucwaswa': '[Iqiniso noma amanga]?'
  retracts:
    '^ ~iqiniso @or ~amanga | ^ uyavuma|uyavumelana': '[Iqiniso noma amanga]?'
    '^ @contrast? @demonstrative? ( @refutes | @isnt ~iqiniso )': '[Lokhu akulona iqiniso].'
