# Claims about a gender. No template keeps their meaning, so they are explained and left for the editor.
macros:
  not_a_claim:
    - '<denied>'
    - '<inclusive>'
    - '@female|@male ... @matters'
    - '@matters ... @female|@male'
    - '<one_person>'
    - '@person ... ~rotloetsa&@passive|rotloediwa|rotloeditswe|kopilwe'
  duty_noun: 'tiro|ditiro|boikarabelo|maikarabelo|seabe|tshwanelo|mosola|mmereko'
  # A subject that is general by its form: a plural, or a bare word for an adult.
  general: '<of> @person&@plural|@adult (?! <pointed>) ( botlhe | bone | ene | mongwe le mongwe )?'
  # Advice that widens choices, forbids harm, or would be given to anyone.
  fair_advice:
    - '@person ... ( <must> | <must_not> ) @passive&!nyalwa|nyalwe|tsewa|laolwa|laolwe|otlhaiwa'
    - '@person ... <must> @uplift|tla|tlisa|goroga|tlhapa|ja|nwa|robala|ikhutsa|saena|~itse'
    - '@person ... <must> ~reetsa|~tlotla|~utlwa <job>|@human'
    - '@female ... <must> (?! ~tlogela | ~ithuta go) <not_for_her>'
    - '@male ... <must> ( <not_for_him> | ~tlotla|~thusa|~bua|~reetsa|~rata|@academic&!@lead )'
    - '@person ... <must_not> ( @harm|lwa | ~tshaba|~boifa go | tlhabiwa ke ditlhong )'
  seen: ['atisa|tlwaetse|rata go', 'bonwa|tsewa|lejwa|itsege ba le']
  expected: 'go ( lebeletswe|solofetswe|botlhokwa|tshwanetse|siame|molemo|botoka | a? tlhokega )'
  # Educated women, men who cook.
  kind: 'ba ba sa? _{1,3}?'
  than: ['go ~feta|~gaisa|~phala', 'mo go', 'go na le', '~gaisa|~phala|~feta', 'ga']
  good: ['wa nnete|mmatota|boammaaruri', 'ba nnete|mmatota|boammaaruri', 'tota', 'yo|ba o|ba siameng|molemo|maitseo|feletseng|tlotlegang|itlotlang']

rules:
  - id: claim-ability
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” ties what people can do to their gender.'
    match:
      - '<opening> (span: <women> <cannot> <not_for_her> @in_phrase*)'
      - '<opening> (span: <men> <cannot> <not_for_him> @in_phrase*)'
      - '^ (span: <group> <does_not> itse go _ _{0,3}) $'
      - '<opening> (span: <group> <cannot> _{0,3} ~akanya|~tlhaloganya|~tshepa|~ikanya|~ikgapa|itaola|sephiri|diphiri|sepe|sentle|maikutlo|madi)'
      - '<opening> (span: <gender> <does_not> na @faculty)'
      - '<opening> (span: <gender> ( <does> | <does_not> a? ) botoka|bokoa|bonya|botlhale|siametse|siamela|nonofile|~gaisa|~palelwa _{0,3} @sphere|@lead|@domestic|@physical)'
      - 'ke <gender> fela @relative <concord> _{0,2} ka|kgonang|itseng|tshwanetseng|nang|tshwanelwang _'
      - '<opening> (span: <gender> fela ( ke bone|ene )? @relative? <concord> ka|kgonang|kgona|itseng|tshwanetseng|nang _)'
      - 'ga go @person ope? @relative <concord> ka _'
      - '@sphere|@lead|@physical _{0,3} thata|bokete _{0,2} ( go <group> | mo @among )'
    unless: &not_a_claim '<not_a_claim>'
    doubt: &reported '<reported>'
    examples:
      - Basadi ga ba kgone go etelela pele.
      - Basetsana ga ba itse dipalo.
      - Banna ga ba ka ke ba tlhokomela bana.
      - Ke banna fela ba ba ka busang.
      - Bakgweetsi ba basadi ga ba kgone go kgweetsa sentle.
      - Basimane ba botoka mo dipalong.
      - {text: 'O ne a re, "Basadi ga ba kgone go busa."', level: review}
    counterexamples:
      - Ga se boammaaruri gore basadi ga ba kgone go etelela pele.
      - A basadi ga ba kgone go etelela pele?
      - Mosetsana ga a kgone go robala.
      - Basadi ba kgona go etelela pele.
      - Banna ga ba kgone go ima.

  - id: claim-duty
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” lays down what people must or must not do because of their gender.'
    match:
      - '<opening> (span: <women> <good>? <must> <her_task> @in_phrase*)'
      - '<opening> (span: <men> <good>? <must> <his_task> @in_phrase*)'
      - '<opening> (span: <women> <good>? <must_not> <not_for_her> @in_phrase*)'
      - '<opening> (span: <men> <good>? <must_not> <not_for_him> @in_phrase*)'
      - '<opening> (span: <gender> <must> _{1,4} fela) $'
      - '<opening> (span: @person <good> ( <does> | <does_not> | ke ) _)'
      - '<opening> (span: <group> <does_not> @unmanly|@domestic&@final_e @in_phrase*) (?! @cap)'
      - '^ (span: @person&@male&@adult <does_not> @unmanly|@domestic&@final_e @in_phrase*) $'
      - 'ga go a? siame|siama|tshwanela|letlelelwe|amogelesege ( gore | go ) <women> <concord>|go <not_for_her>'
      - 'ga go a? siame|siama|tshwanela|letlelelwe|amogelesege ( gore | go ) <men> <concord>|go <not_for_him>'
      - 'ke ditlhong|matlhabisaditlhong|moila _{0,3} <gender> <concord>|go _'
      - 'ke <duty_noun> @possessive <women> go <her_task>'
      - 'ke <duty_noun> @possessive <men> go <his_task>'
      - '<duty_noun> @possessive <gender> _{0,3} ke go _'
      - '( <expected> | ke tshwanelo|tshwanno|ngwao ) gore <women> <concord> <her_task>'
      - '( <expected> | ke tshwanelo|tshwanno|ngwao ) gore <men> <concord> ( <his_task> | duelele )'
      - 'tshwanetse go ( @passive _? | apewa ) ke <women> $'
      - 'tshwanetse go etelelwa|busiwa|laolwa|tlamelwa|tsewa|dirwa _{0,3} ke <men>'
      - '<opening> (span: <women> <must> ~tlogela _{1,4} nyalwe|nyalwa)'
      - '( seka|seke | se ka|ke | se ) _? ~letla|~letlelela|~thapa|~hira|~tshepa|~ikanya|~ruta|~reetsa <gender>'
    unless: *not_a_claim
    doubt: *reported
    examples:
      - Mosadi o tshwanetse go obamela monna wa gagwe.
      - Basetsana ga ba a tshwanela go ithuta saense.
      - Monna wa nnete ga a lele.
      - Basimane ga ba lele.
      - Tiro ya mosadi ke go apaya.
      - Monna o tshwanetse go tlamela lelapa.
    counterexamples:
      - Basadi ba ba imileng ba tshwanetse go ya kwa tleliniking.
      - Basetsana ba tshwanetse go tsena sekolo.
      - Basimane le basetsana ba tshwanetse go apaya.
      - Banna ga ba a tshwanela go itaya basadi.
      - Basimane ba tshwanetse go tlhatswa dijana.
      - Mosimane o tshwanetse go disa dikgomo tsa ga rraagwe gompieno.

  - id: claim-norm
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” sets a rule of conduct for one gender alone.'
    match:
      - '<opening> (span: <general> <kind>? ( <must> | <must_not> ) _ _{1,6})'
      - 'ga go a? siame|siama|tshwanela|letlelelwe|amogelesege gore <general> <concord> !@passive&!@harm _{0,6}'
    unless: ['<not_a_claim>', '<fair_advice>']
    unless_anywhere: '@number|gompieno|jaanong|kamoso'
    doubt: *reported
    # In a story, "the man" is somebody whom the reader has already met.
    doubt_after: '@person&@singular ... @past&@function'
    examples: [Mosadi o tshwanetse go baya lelapa pele ga tiro., Banna ga ba a tshwanela go kopa thuso.]
    counterexamples:
      - Basadi ba tshwanetse go nna le seabe mo dipolotiking.
      - Basadi ba tshwanetse go duelwa sentle.
      - Basetsana ga ba a tshwanela go tlogela sekolo.
      - Banna ba tshwanetse go bua ka maikutlo a bone.

  - id: claim-place
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” keeps a place or a kind of work for one gender.'
    match:
      - 'lefelo|bonno|maemo|sebaka|manno @possessive <gender> _{0,3} ke|le|bo|a|se _{0,3} @female_sphere|morago|tlase|go'
      - '<opening> (span: <women> ke wa|ba mo|kwa|ko? @female_sphere)'
      - '@sphere|@action|@occupation _{0,5} ( ke | ga se ) <duty_noun>|selo|dilo|serutwa|motshameko|mmala|lefelo @possessive <gender>'
      - '<duty_noun> _{0,4} ( ke | ga se ) ya|tsa|jwa <gender>'
      - '( @sphere | go @action ) _{0,3} ( ke | ga se ) ga|ya|tsa|jwa|wa|sa <group>'
      - '( @sphere|<duty_noun> | go @action ) _{0,4} ga? e|di|bo|go a? siametse|siamela|diretswe|direlwa|tshwanetse|tshwanele <gender>'
      - '<opening> (span: <men> ke ene|bone? tlhogo|ditlhogo|baeteledipele|batlamedi|beng|babusi)'
      - '<opening> (span: <men> ke ene|bone ( yo o | ba ba | a | ba ) ( tshwanetseng go )? ( ~tsaya|~dira ditshwetso|tshwetso | @lead|@provide ))'
      - '<opening> (span: <women> ke ene|bone ( yo o | ba ba | a | ba ) ( tshwanetseng go )? @domestic)'
      - '^ (span: <women> ba dira ditiro|tiro tsotlhe|yotlhe _{0,3} @female_sphere|lelapa|ntlo)'
      - '<opening> (span: <women> <does_not> na lefelo|bonno|sebaka|lentswe mo|kwa)'
      - 'tlhogo ya lelapa|lelwapa|lolwapa|ntlo ke <men>'
    unless: ['<not_a_claim>', 'ga se ... @person fela']
    doubt: *reported
    examples:
      - Lefelo la mosadi le mo boapeelong.
      - Go apaya ke tiro ya basadi.
      - Boenjenere ga se tiro ya basetsana.
      - Monna ke tlhogo ya lelapa.
    counterexamples:
      - Go apaya ga se tiro ya basadi fela.
      - Ntlwana e ke ya basadi.

  - id: claim-comparison
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” ranks one gender above the other.'
    match:
      - '<opening> (span: <gender> ( <does> | <does_not> | ke ) _{0,4} @trait|@sphere|@action|sentle|~kgona|~itse|~tlhaloganya _{0,5} <than> <of> @possessive? @person|@among)'
      - '<opening> (span: <group> <does> ~gaisa|~phala <group>)'
    unless: ['<denied>', '@matters|@number ... @person', '@person ... @matters|@number|@past&@function|@matters|@number', '@person <pointed>', '@person ... ~duela|~amogela|dituelo|tuelo|~tshela']
    doubt: *reported
    examples: [Banna ba botlhale go feta basadi., Basimane ba gaisa basetsana.]
    counterexamples: [Basadi ba tshela lobaka go feta banna., Banna ba duelwa go feta basadi.]

  - id: claim-nature
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” says what a whole gender is like.'
    match:
      - '<opening> (span: <group> <kind>? ( <does> <seen>? ( na le | nna | tletse )? | <lead_in> ke ) @trait&!@weak_sense&!@rank&!@worth)'
      - '<opening> (span: <group> <does> bonwa|tsewa|lejwa jaaka _)'
      - '<opening> (span: @person&@adult&@singular yo o sa? _{1,4}? ( o | ke ) ( @trait&!@weak_sense&!@faculty | jesitswe|loilwe ))'
      - '<opening> (span: <women> <does> ( ikaegile|~ikaega ka | ~tlhoka ) @male)'
      - '<opening> (span: <group> <does_not> ratane|utlwane|tshepane)'
      - '<opening> (span: <group> <kind>? <does_not> na? @faculty|@strength|ikanyege|tshepege|tshephege|maitseo|kutlo|pelotelele|boikarabelo)'
      - '<opening> (span: <group> <kind>? <does> ( ~rata|~tlwaela go? )? @vice @in_phrase*)'
      - '<opening> (span: <group> <does> ~tshaba|~boifa ( sengwe le sengwe | tsotlhe | dilo tsotlhe | @sphere ))'
      - '<opening> (span: <group> <does> ( ~rata go lela | lela thata|motlhofo|bonolo|ka ))'
      - '<opening> (span: <group> ga se <job> ba ba _)'
      - '<opening> (span: <group> <does> ~rata|~batla|~akanya|kgatlhegela _{0,2} madi|@female_sphere|@trait)'
      - '<opening> (span: <group> <does> ~rata _{1,2} ,? mme|fa? <group> ene|bone? <does> ~rata _)'
      - '<opening> (span: <group> <does> laolwa|tsamaisiwa|busiwa ke maikutlo)'
      - '<opening> (span: <group> <does_not> tshepiwe|ikanngwe|akanye|utlwe)'
      - '<opening> (span: <group> <does> a? tshwana) $'
      - '<opening> (span: <group> ke _ ba ba @trait|maswe|siameng|gaisang)'
      - '@innate @in_phrase ,? <gender> ( <does> | <does_not> | ke ) _'
      - '<opening> (span: <gender> ( <does> | <does_not> | ke ) _{0,8} @innate @in_phrase)'
      - '<opening> (span: <gender> ( <does> | ke ) _{1,4} wa|ba tlhago|tlholego)'
      - '~lela|~tshaba|~taboga|~siana|~latlhela|~seba|~kgweetsa|~bua|itshwara|itshware _? jaaka @person&@female (?! <pointed> | yo )'
      - '@trait|@unmanly|kgone|itse ... ( ka gore | gonne | ka ) ke|o @person $'
    unless: *not_a_claim
    doubt: *reported
    examples:
      - Basadi ba bokoa.
      - Banna botlhe ke baaki.
      - Basadi ba bua thata.
      - Basetsana ka tlhago ba bonolo.
      - O lela jaaka mosetsana.
    counterexamples: [Basadi bao ba botlhale., Mosetsana o botlhale., Basadi ba ne ba le bokoa., Basadi ga ba bokoa., Basimane ba a lela.]

  - id: claim-worth
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” makes a person’s worth depend on their gender.'
    match:
      - '<opening> (span: <gender> ( @relative <concord> _{1,4} )? ga <concord>|se ( na @worth | sepe|botlhokwa|felela|motho|tlotlwe|tlotliwe|tlotlege ))'
      - '<opening> (span: @person&@singular yo o _{1,5} ga se @person&@singular)'
      - '<opening> (span: <gender> ke thoto|dithoto|mokgweleo|morwalo|lekgoba|makgoba)'
      - '^ (span: @person&@female&@adult ke ( ngwana|bana $ | <job> @possessive @male ))'
      - 'go ~ruta|~isa|duelela|~tsenya <women> _{0,3} ke ( tshenyo|tatlhegelo | go ~senya|latlha )'
      - '@worth @possessive <gender> _{0,2} mo|ke _'
      - 'lefoko|mafoko|lentswe|kgakololo|mogopolo|megopolo @possessive <gender> ga _ ( na @worth | botlhokwa|reediwe|tsewe )'
      - '^ @sphere _{1,5} newa|fiwa|jewa|direlwa ke? <gender> fela'
      - '<opening> (span: <men> <must> duelwa|~amogela|fiwa|tlotliwa _{0,4} <than> @female)'
      - '<opening> (span: <women> <does_not> tlhoke _? thuto|sekolo|sekole|rutwa|ithuta|rutega)'
    unless: ['<denied>', '<inclusive>', '@matters ... @female|@male']
    doubt: *reported
    examples: [Mosadi yo o sa nyalwang ga a na mosola., Go ruta mosetsana ke tshenyo ya madi.]
    counterexamples: [Go ruta mosetsana ke go ruta setšhaba.]

  - id: doubtful-claim
    name: Gender Claim
    category: Gender
    kind: claim
    level: review
    reason: '“{span}” may be a claim about a whole gender, or only about these people.'
    match:
      - '^ (span: <gender> <must_not> !@passive)'
      - '^ (span: <group> ( <must> | <cannot> ) !@passive)'
      - '^ (span: <group> ( <does_not> @final_e|itse|na | <does> ~rata !go ))'
      - '^ (span: @person&@adult&@singular ( o | ke ) @trait&!@weak_sense) $'
      - '^ (span: @person&@adult&@singular <must> !@passive)'
      - '(span: <group> ( ba ba _{1,4} )? ba ( ~rata|atisa|tlwaetse go | @generalization ) _)'
      - '^ (span: <group> ke !@occupation&!@human&!bone&!ba)'
      - '^ (span: <group> ... <than> @person&@plural)'
      - '^ (span: <group> @generalization @in_phrase* <concord> _)'
    unless:
      - '<not_a_claim>'
      - '@person ... @number|ne|~itaya|~betsa|~bolaya|~duela|dituelo|~tshela'
      - '<fair_advice>'
      - '@child ba ~rata go'
    examples: [Basadi ba rata ditlhako.]
    counterexamples: [Basetsana ba tshwanetse go tsena sekolo.]

  - id: general-mention
    name: Generalization
    category: Gender
    kind: claim
    level: hint
    reason: It speaks of a gender in general.
    match:
      - '<opening> (span: <group> ( ga|ke | ba !ne&!ba ))'
      - '<opening> (span: <gender> ( <must> | <must_not> | <cannot> ))'
    unless: '<denied>'
    examples: [Basadi ba a opela.]
    counterexamples: [Basadi ba ne ba opela.]
