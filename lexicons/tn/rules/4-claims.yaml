# Claims about a gender. No template keeps their meaning, so they are explained and left for the editor.
#
# Tags of verbs (words/conduct.csv, words/actions.csv):
#   submit, ladylike / unwomanly   what tradition asks of a woman / forbids her
#   manly / unmanly                the same for a man
#   vice, virtue                   a habit that a stereotype asserts, or denies; `passing` if it may be one occasion
#   uplift, harm                   what fair advice asks of anyone, or forbids
#   disgrace, collapse             the fate of one who breaks a norm, or of what a woman leads
# Tags of other words (words/traits.csv):
#   meek, shame, lure, strife      a quality asked of women; a name for an outcast; what a gender is said to crave, or cause
#   inward, estate                 the mind, words and rule that a slight pins on a gender; what is owned or inherited
#   personal, chance, errand       looks and private life; opportunities; the times, places and papers of a day's business
macros:
  not_a_claim:
    - '<denied>'
    - '<inclusive>'
    - '@female|@male ... @matters'
    - '@matters ... @female|@male'
    - '<one_person>'
    - '@person ... ~rotloetsa&@passive|rotloediwa|rotloeditswe|kopilwe'
    - '@person ... ( ka ntlha ya @chance | sa ntse | santse | mafatsheng|dinageng|ditsong|mafelong|metseng|malapeng ( a|tse|e? mangwe|dingwe|mengwe | a mantsi | tse dintsi ) )'
    - 'mafatsheng|dinageng|ditsong|mafelong a|tse? mangwe|dingwe ... @person'
  duty_noun: 'tiro|ditiro|boikarabelo|maikarabelo|seabe|tshwanelo|mosola|mmereko'
  # A subject that is general by its form: a plural, or a bare word for an adult.
  general: '<of> @generic&@plural|@adult|@youth|@kin <whole> <sort>?'
  # Advice that widens choices, forbids harm, or would be given to anyone.
  fair_advice:
    - '@generic ... ( <must> | <must_not> ) (?! rutwa|rutiwa go ( <her_task> | <his_task> ) ) @passive&!nyalwa|nyalwe|tsewa|laolwa|laolwe|otlhaiwa'
    - '@generic ... <must> (?! ~ja|~nwa|~robala _? fa|pele|morago ga? <husband> ) <helping> @uplift|~akola|~tla|~tlisa|~goroga|~ja|~nwa|~robala|~saena|~itse|~tlhagelela|~boela|~fetsa|~lemoga|~tlhaloganya|~fitlhelela|~kopana&!@ladylike&!@manly&!@unmanly&!@submit'
    - '@generic ... <must> ( tsewa&@uplift | _ se|yo|tse ba|a _ ratang|batlang|eletsang )'
    - '@generic&@male ... <must> <helping> @uplift&@unmanly'
    - '@generic ... <must> _{0,7} maikarabelo|boikarabelo|boitshepo'
    - '@generic&@female ... <must> _{0,5} @male_sphere'
    - '@generic ... <must> ( ~reetsa|~tlotla|~utlwa <job>|@human | _{0,4} @chance | ~tlogela go @harm|@vice|@submit|@manly|~tshaba )'
    - '@generic ... @errand'
    - '@generic ... <must> ( ~dirisa sesepa | nna le nako )'
    - '@generic&@male ... <must> ~kopa tetla|tumelelo|teseletso pele'
    - '@generic ... <must_not> _{1,4} ( batho|motho ba|yo ba|a sa ba|mo itseng | ditsala tse di sa siamang )'
    - '@generic ... @harm&@relative_verb'
    - '@generic <concord> tshwanetse <concord> bo <concord> (?! le|setse) _ $'
    - '@generic&@female ... <must> (?! ~tlogela|@ladylike|@submit | ~ithuta go | ~bua|~dira ... <husband> ) <not_for_her>'
    - '@generic&@male ... <must> ( <not_for_him> | <helping> ~tlotla|~thusa|~bua|~reetsa|~rata|~tlhokomela|@academic&!@lead&!@manly | <become> _? @meek )'
    - '@generic ... <must_not> ( @harm|lwa | ~ja|~nwa _{1,3} leswe|bodileng|botlhole|kotsi | @uplift&~tlhopha | ... kwantle|ntle ga|le tumelelo|tumalano | ~tshaba|~boifa|tlhabiwa|tlhajwa ( go | ke ditlhong ) | ~letla|~letlelela ope|sepe )'
    - '@generic&@female ... <must_not> ( @submit | <become> lekgoba|makgoba|thoto|dithoto|motswasetlhabelo|batswasetlhabelo|lelata|malata | ~amogela|~letla|~dumela _? @harm|@passive )'
    - '@generic&@male ... <must_not> ( @manly | ~laola|~tsaya|~leba|~bona @female )'
    - '<improper> gore|fa ( @female <concord> ( sa ntse | <her_task> | ~dira ditiro | ~amogela ... mannye|tlase | ~tlogela|~tlhoka | sa|se ) | @male <concord> ( sa ntse | @lead|@manly _? @female | sa|se ) )'
  # Words that show a duty to be about conduct, looks or marriage, and not about the day's errands.
  telling: '@personal|@trait|@lure|@female_sphere|@domestic|@submit|@ladylike|@manly|@unmanly|@vice|@person|@among|@generalization|~apara|~itshwara|~lebega|lelapa|lelwapa'
  # After a word that could describe one occasion, this shows a habit.
  habit: '(?= $ | e bile | mme ga? ba | thata|bobe|fela|ebile|motlhofo|bonolo|bosigo|@generalization | ka bonako|pele|bofefo | ( ka ( ntlha ya )? )? sengwe le sengwe | go feta | , ba | le @trait )'
  seen:
    - 'atisa|tlwaetse|rata|itsege|itsiwe|tumile ka? go'
    - 'bonwa|tsewa|lejwa|itsege|itsiwe|kaiwa|tsalwa|tsholwa ba|e le'
    - 'itsege|itsiwe|tumile ka'
    - 'tlhola|nna|dula|aga ba'
    - 'na le ( mokgwa|tlwaelo wa|ya )? go'
  expected: 'go ( lebeletswe|lebelelwa|solofetswe|solofelwa|botlhokwa|tshwanetse|siame|molemo|botoka|gontle | a? tlhokega|tshwanela|batlega )'
  # What is said of conduct that breaks a norm.
  improper:
    - 'ga go a? siame|siama|siamela|lebana|tshwanela|tshwanele|letlelelwe|letlelelwa|letlelesege|amogelesege|amogelege|kgatlhe|kgatlhise|tlwaelesege|tlwaelega|maleba|gontle|ntle|molemo'
    - 'ga go lebege sentle'
    - 'ga se maitseo|botho|setso|ngwao|tshwanelo|tshwanno|tlwaelo|mokgwa|setswana|sentle'
    - 'ke ( ditlhong|@shame|phoso|makgakga|lenyatso @in_phrase? | selo se se @disgrace @in_phrase | go @disgrace @in_phrase )'
    - 'go a? ( @disgrace @in_phrase? | maswe|bosula|phoso|ila|ilela | lebega maswe )'
  # What is said of a person who breaks one.
  disgraced:
    - 'ke @shame|@slur|ditlhong (?! wa|ba mo )'
    - 'o bokoa'
    - 'ke mosetsana|mosadi|basetsana|basadi $'
    - 'ke @kin|@person|mme yo|ba o|ba ( maswe|bosula | sa siamang )'
    - 'o|ba a? ( tla|tlaa|ka )? ( @disgrace (?! le bothata jwa ) | nna|fetoga|tsewa|bonwa|bidiwa _{0,2} @shame|@slur|bokoa | ( tshwanetse go | tshwanelwa ke go )? tshegwa|nyadiwa|nyatswa|sebiwa|tlogelwa|tlhalwa|tlhadiwa | tshwanetse go kobiwa|lelekwa|nyadisiwa|busediwa )'
    - 'ga a|ba ( na @worth|maitseo|maikarabelo|boikarabelo|boitshwaro|boitlotlo|tlhompho|botho|bokamoso|isagwe | a? felela|tlotlwe|tlotliwe|tlotlege|nyalwe|nyalege|nyalesege|itlotle | tshwanelwe ke tlotlo | ise a|ba nne @person )'
    - '( ga a|ba ( kitla | ka ke | na go ) | o|ba ka se ) a|ba? ( nyalwa|nyalwe|tsewa|tlotlwa|tlotliwa | ~bona @person|lenyalo|nyalo )'
    - 'ga se @person|sepe|motho'
    - '<husband> o|ba tla|tlaa mo|ba ~tlogela|~tlhala|~nyatsa|~tshaba|~tsietsa'
  # Educated women, men who cook.
  kind: 'ba|a ba|a (?! neng) _{0,5}? !@concord&!@punct'
  who: 'yo|ba o|ba|a (?! neng | nwang thata ) !@punct&!@harm{1,12}?'
  than: ['go ~feta|~gaisa|~phala', 'mo go', 'go na le', 'gona le', '~gaisa|~phala|~feta', 'ga', 'fa ba|a bapisiwa|tshwantshanngwa le']
  # Neither is above the other.
  no_more_than: '@generic <whole> ga <concord>|se !@punct{1,6}? ( go ~feta|~gaisa|~phala | go na le | tlase|godimo ga ) <of> @person'
  fault: '@trait&!@meek&!@strength&!@faculty&!@weak_sense&!@rank&!@worth&!bontle|kelotlhoko|boineelo|botsalano|kutlwelobotlhoko|pelotlhomogi|matlhagatlhaga|tlhaga|tlhalefile|bofefo'
  any_concord: 'o|ba|a|di|le|e|bo|se|lo|go'
  will: '<any_concord> a? ( tla|tlaa | tlile go | feleletsa <any_concord> )?'
  run_by: 'eteletsweng|etelelwang|buswang|busiwang|laolwang|tsamaisiwang|tsamaiswang|okametsweng|okamelwang|kgweediwang|kgweetswang|fofisiwang|agilweng|baakantsweng|kaelwang'
  # A bad end, said of a thing or a person.
  goes_wrong:
    - '<will> ( @collapse&!@possessive | wa (?= $ | ka|fa|ruri ) )'
    - '<any_concord> ( kotsi|leswe|bokoa|tlhakatlhakane | ~tlhoka @worth|@faculty|kagiso|taolo )'
    - '( ga <any_concord> ( ke|nke|kitla|kake | ka ke ) _ | ga <any_concord> a? | <any_concord> ka se ) ( ~atlega|tlhabologa|tlhabologe|tswelela|tswelele|~ema|~felela|~tlotlega | ~tsamaya|~nna sentle | ye|ya gope )'
    - 'ga <any_concord> na @worth|@faculty|bokamoso|isagwe|kagiso|taolo|tlhogo|motheo|tsela|thulaganyo|mojaboswa'
    - 'ga se lelapa|lelwapa|legae|motse|ntlo|sepe'
    - 'go ( tla|tlaa? nna | na ) le ( @strife|mathata|kotsi | <fault> )'
    - 'ga go ( tlhoke|tlhokege|tlhokwe|fele ( @strife|mathata | <fault> ) | na kagiso|sephiri|diphiri|tidimalo|kutlwano|tswelelopele )'
  # What is made for, or given to, one gender.
  prize: '@male_sphere|ditshwetso|tshwetso|madi|maemo|dithoto|thoto|lefoko|tshimo|masimo|lelapa|motse|naga'
  good:
    - 'wa|ba|ya|la nnete|mmatota|boammaaruri|sebele|paka|tlhomamo|botho|setho|maitseo|seriti'
    - 'tota'
    - 'yo|ba|e|le o|ba|e|le ( siameng|molemo|maitseo|feletseng|tlotlegang|itlotlang|lolameng|rategang|tlhaloganyang|ikobang | nang le maitseo|botho|seriti|tlotlo | godisitsweng|godileng|rutilweng sentle )'
  # The one who is spoken to, named by gender.
  as_one: ['jaaka @person', '( fa | ka ) o|lo|le le @person', 'o|lo @person', 'wena o? @person', 'ka gore|gonne o|lo @person']

rules:
  - id: claim-ability
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” ties what people can do to their gender.'
    match:
      - '<she_all> <cannot> (?! ~bona|~fitlhelela) <not_for_her> @in_phrase*'
      - '<he_all> <cannot> <not_for_him> @in_phrase*'
      - '^ (span: <they_all> <does_not> itse go _ _{0,3}) $'
      - '<they_all> <cannot> _{0,3} @virtue|@lure|~tlhaloganya|~tshepa|~ikanya|~reetsa|~didimala|~rata|~ikemela|~itirela|sepe|sentle|maikutlo|kgatelelo|@person'
      - '<any_all> <cannot> _{1,3} ( kwantle|ntle ga|le | a|ba sena ) @person'
      - '<any_all> <does_not> na @faculty'
      - '<any_all> ( <does> <seen>? | <does_not> a? ) botoka|bokoa|bonya|botlhale|siametse|siamela|siame|siama|nonofile|~fokola|~gaisa|~palelwa _{0,3} @sphere|@lead|@domestic|@physical|@final_eng|ditirong|tirong'
      - 'ke <gender> fela @relative? <concord> _{0,2} ka|kgonang|itseng|tshwanetseng|nang|tshwanelwang|letlelelwang|letlwang|letleletsweng _'
      - '<they_all> <does> ~itse|~kgona _{1,4} ( botoka | go ~gaisa ) $'
      - '<she_all> <does> tshwanelwa ke tiro|ditiro | <she_all> <does_not> a? ( direlwa|bopelwa|tsalelwa|tsholelwa _ | tshwanelwe|tshwanelwa ke @male_sphere | ( na sepe se a|ba se itseng | itse sepe ) ka @sphere )'
      - '( @sphere|@faculty | go @action|@virtue ) _{0,3} <any_concord> a? palela|retelela|imela|gaisa|fekeetsa <group>'
      - '<of> @generic&@adult <whole> <sort>? <cannot> ( nna le @female a le mongwe | ~kgotsofala | @virtue&!~akanya|~leboga|~tiya @in_phrase+ (?= $ | , ) )'
      - 'ke|o @person , ( ka jalo | jalo | ke gone ) ga a|o ( kgone|itse|kake|na | ka ke ) _'
      - '( sentle|botlhale|maatla|pelokgale|bokgoni ) thata? ,? le fa e|a|o le @female $'
      - '^ fa <she_all> a|ba @lead _{0,2} , _{1,2} a|tla? @collapse'
      - '<any_all> ( fela ( ke bone|ene )? | ke bone|ene fela ) @relative? <concord> ka|kgonang|kgona|itseng|tshwanetseng|tshwanetse|nang|letlelelwang _'
      - 'ga go na? @female ope? @relative <concord> ( ka|kgonang|itseng go? ( <not_for_her> | @virtue ) | @faculty go ~feta|~gaisa @male )'
      - 'ga go na? @male ope? @relative <concord> ( ka|kgonang go? <not_for_him> | ( ka|kgonang go? )? @virtue )'
      - '@sphere|@lead|@physical _{0,3} thata|bokete|boima _{0,2} ( go <group> | mo @among )'
    unless: &not_a_claim '<not_a_claim>'
    doubt:
      - &reported '<reported>'
      # One person, who may be a character in a story.
      - '@generic&@singular&@child ga a kgone|itse|na (?! _{0,2} @sphere|@lead )'
      - '@generic&@singular ga a ( na tlhompho|kelotlhoko|boitshwaro | na maatla|maitseo (?! a go _{0,2} @male_sphere|@lead ) | kgone go ~bua|~bala|~kwala|~dira|~kuka )'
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
      - '<she_all> ( <must> | <does> ~tlhoka go ) <her_task> @in_phrase*'
      - '<he_all> ( <must> <his_task> | <does> ~tlhoka go ( @manly | <become> _? @strength ) ) @in_phrase*'
      - '<she_all> <must_not> (?! @uplift&~tlhopha ) <not_for_her> @in_phrase*'
      - '<he_all> <must_not> <not_for_him> @in_phrase*'
      - '(span: <any_all> <must> _{1,4} fela) $'
      - '<opening> (span: @generic <good> ( <lead_in> o|ba|e|le a? | <does_not> | ke ) (?! ne|a|ke|nke | @harm&!@unwomanly | yo !o | yo , | ~tlotla|~tlhompha @female|batho | ~thusa|~tshegetsa|~abelana | tlhoke|patelesege|tlamege ) _)'
      - '<they_all> <does_not> @unmanly|@domestic&@final_e @in_phrase* (?! @cap)'
      - '<duty_noun> ( @possessive ntlha|konokono|botlhokwa | e kgolo )? @possessive <gender> _{0,3} ke ( go _ | lelapa|bana|monna|@female_sphere )'
      - 'ke <duty_noun> @possessive ( <women> ( go | gore <concord> ) <her_task> | <men> ( go | gore <concord> ) <his_task> )'
      - 'ga se <duty_noun> @possessive ( <women> go <not_for_her> | <men> go <not_for_him> )'
      - '( <expected> thata? | ke tshwanelo|tshwanno|ngwao|setso|botoka | re solofela|batla|lebeletse|solofetse ) gore|fa ( <she_all> <concord> <her_task> | <he_all> <concord> ( <his_task> | duelele ) )'
      - 'tshwanetse go ( ( @passive _? | apewa ) ke <women> fela? ( $ | ,? ( e seng | eseng ) ) | etelelwa|busiwa|buswa|laolwa|tlamelwa|tsewa|dirwa|duelwa|tshwarwa _{0,3} ke <men> )'
      - '( tshwanetse go tlogelelwa | tlogelelwe ) <gender> $'
      - '<she_all> <must> ( ~tlogela ( _{1,4} nyalwe|nyalwa | sekolo|sekole|dithuto ( gore? a|ba @final_e ) ) | bonwa ... utlwiwa|utlwiwe|utlwala|utlwale | godisiwa|godisediwa|godisetswa ( go | gore <concord> ) <her_task> | nyadisiwa|laelwa|disiwa|tsenelwa|tlhophelwa | kaelwa (?= $ | ke <husband> ) )'
      - '<he_all> <must> ( tshabiwa|tshajwa|obamelwa|ikobelwa|direlwa|apeelwa|tlhatswediwa|tlhatswetswa|khubamelwa|tsholelwa|aenelwa | godisiwa ( go nna | gore? <concord> le|nne ) @strength | ~ja|~bua|~tsena|@passive _? pele ga @female )'
      - 'ga go na? ( @female ope? @relative <concord> tshwanetseng go <not_for_her> | @male ope? @relative <concord> tshwanetseng go <not_for_him> )'
      - '^ <job> ( @possessive _{1,4}? )? <concord> <ought> go nna <gender> fela? $'
      - 'ke ( <women> yo|ba o|ba tshwanetseng go <her_task> | <men> yo|ba o|ba tshwanetseng go (?! ~duela ) <his_task> )'
      - '^ ( lentswe|mantswe|diaparo|@personal @possessive <gender> <must_not> | diaparo|@personal @possessive <gender> <must> ) (?! @passive | nna mo|kwa ) _ _{0,3}'
      - '~bopa|~tlhola&!@passive <women> ( go | gore <concord> ) <her_task>'
      - '^ ( go nna <women> | bosadi ) ( ke | go|bo raya|kaya ) go <her_task>'
      - '^ ( go nna <men> | bonna ) ( ( ke | go|bo raya|kaya ) go ( <his_task> | ~itshoka | se @unmanly ) | bo bonwa|bonala|lekanngwa ka _ )'
      - '^ <she_all> , ( @submit|@ladylike&@final_eng|@relative_verb | nnang _? @meek|@female_sphere | ithuteng|ithutang go <her_task> | se @unwomanly )'
      - '^ <he_all> , ( ( se | lo se ka lwa | o se ka wa ) @unmanly | nnang _? @strength )'
      - '^ fa o batla go nyalwa ... <ought> go <her_task>'
      - '<expected> thata? mo ( @among&@female go <her_task> | @among&@male go <his_task> )'
      - '^ @domestic|@submit&@present _{0,4} jaaka <women>'
      - '<she_all> <does> ~tlhoka|~batla go ( @passive ke <husband> | laolwa|busiwa|buswa|otlhaiwa|itewa|betswa|akanyediwa )'
      - '( seka|seke | se ka|ke | ^ se ) _? ~letla|~letlelela|~thapa|~hira|~tshepa|~ikanya|~ruta|~reetsa|~tlhopha <gender> (?! _? @passive|@harm | yo o sa | ba ba|o sa )'
      # A command: let women be silent; girls are to be taught to obey.
      - '<he_all> <concord> @final_e _{0,3} ,? mme|fa? <women> ene|bone? <concord> ( @domestic&@final_e | sale|nne _? @female_sphere )'
      - '^ a? <she_all> <concord> ( (?= @final_e|tlogelele ) <helping> <meekness> | ithute|rutwe|rutiwe|godisediwe|itse go <her_task> | nne|sale _{0,2} @meek|@female_sphere | itse maemo|lefelo|bonno | se (?= @final_e ) ( @unwomanly | ~bua ) | nyalwe|nyadisiwe | (?= @final_e ) @ladylike|@submit @in_phrase | tlogele|emise|khutlise ( go @unwomanly&!@harm&!~goga|~nwa|~tsuba|~tagwa|~peipa|~rogana | @male_sphere&!sekolo|sekole ) )'
      - '^ a? <he_all> <concord> ( (?= @final_e ) <helping> @manly | rutwe|rutiwe|godisediwe go ( @manly&!@virtue | ~laola|~busa (?= , | $ | @female ) | <become> @strength ) | nne _? @strength | se @unmanly|@domestic&@final_e | tlogele|emise|khutlise ( go @unmanly|@domestic&!~tshaba|~boifa | @female_sphere ) )'
      - '( ^ | tshwanetse go ) ruta|godisa|rutang|godisang ( <women> ( go | gore <concord> ) <her_task> | <men> ( go | gore <concord> ) ( @manly | <become> _? @strength | se ka <concord> @unmanly ) )'
      - '<she_all> <does> godisiwa|godisetswa gore <concord> ( <her_task> | nne _{1,3} @submit )'
      - '<as_one> ,? ( o|lo|le <ought> go ( <her_task> | <his_task> ) | ( ga o|lo|le a? <allowed> go | o|lo|le ( seka | se ka|ke ) _ ) (?! @harm | ~tshaba|~boifa _ ) _ | @submit|didimala )'
      - '^ ( tiya | itshoke | didimala | emisa|tlogela go @unmanly|@unwomanly ) , ga? o @person $'
      - '( o|lo <ought> go | ga o|lo a? <allowed> go | ^ se | ^ o|lo se ka|ke ) _{1,6} ,? ( , | ka gore | gonne | ka ) o|lo le? @person $'
      - '<he_all> ( <does> na le tshwanelo|tetla ya | <does> letlelelwa|letleletswe|letlwa|dumeletswe ) go ( @harm|@manly | ~laola|~otla )'
      - '<she_all> <does> godisediwa|godisetswa|diretswe|bopetswe|tsaletswe|tsholetswe|tlholetswe _{0,3} @female_sphere|@male|bana|bogadi'
      - '<he_all> <does> godisediwa|godisetswa|diretswe|bopetswe|tsaletswe|tsholetswe|tlholetswe @male_sphere|ntwa|dintwa'
      - '<she_all> <must> ~naya|~neela|~isa|~tlisa|fa _{0,3} <husband> _{0,2} madi|tuelo|mogolo|dituelo'
      - '( <dont> _? | ga o ( ka ke | kake ) wa ) ( ~tshepa|~ikanya <gender> (?! yo|ba ) | ~bolelela <gender> sephiri|diphiri | ~tsaya|~reetsa|~latela|~dumela|~tshepa kgakololo|dikgakololo|mafoko|lefoko|dikeledi @possessive <gender> )'
    unless: ['<not_a_claim>', '@generic&@male ... <must> @provide ... @errand', 'ga go botlhokwa|lebelelwa|solofelwa|tshwanela gore @person', '@generic ... @ladylike le go @uplift', '@generic&@male ... ~laola maikutlo|kgalefo|bogale']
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
      - '<general> <kind>? <must_not> _ _{0,6}'
      - '<of> @generic&@singular&!@child <whole> <sort>? <must> _ _{0,6}'
      - '<any_all> <kind>? ( <must> | <must_not> ) (?= ... <telling>) _ _{0,6}'
      - '<improper> ( gore|fa|go | go bona )? <gender> <concord>|go (?! ne | @harm&!@unwomanly | sa? @passive&!laolwe|laolwa|laelwa|laelwe|tlamelwa|otlwa|buswa|gaisiwa|fenngwa|fetwa|fetwe|buswe|busiwe|otlwe|otliwe|gaisiwe|fenngwe|tlamelwe|nyalwe ) _{1,6}'
      - '<improper> mo @among go !@harm&!@passive'
    unless: ['<not_a_claim>', '<fair_advice>']
    unless_anywhere: '@number|gompieno|jaanong|kamoso'
    doubt: *reported
    # In a story, "the man" is somebody whom the reader has already met.
    doubt_after: '@person&@singular ... @past&@function'
    examples: [Mosadi o tshwanetse go nna le moriri o moleele., Banna ga ba a tshwanela go bina.]
    counterexamples:
      - Basadi ba tshwanetse go nna le seabe mo dipolotiking.
      - Basadi ba tshwanetse go duelwa sentle.
      - Basetsana ga ba a tshwanela go tlogela sekolo.
      - Banna ba tshwanetse go bua ka maikutlo a bone.

  - id: claim-custom
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” states, as if it were simply so, how one gender is to behave.'
    match:
      - '<she_all> <does_not> (?= @final_e | @present&!@noun ) ( nne|bue|dire|apare|itshware jalo | @unwomanly|@lead&!~fetola|~tlhopha|~goa | _{1,3} kgotleng|lesakeng|bareng|dibareng | ~gana|~araba|~botsa|~feta|~gaisa <husband> | ~tshega|~tshameka|~bina|~nwa|~tsamaya|~kopana le banna|basimane|borre|makau (?! <pointed> ) | ~bua|~ja|~nna|~robala|~ema|~tsamaya|~dula _{0,2} ( fa | pele ga? ) <husband> | (?! tlhoke|palelwe|retelelwe|patelesege|tlamege|tshabe|boife|thibelwe|kganelwe|iletswe ) !@punct{1,6} ( a|ba sa ~kopa|~bolelela|~botsa|~laela | kwantle|ntle ga|le tetla|teseletso ya ) <husband> )'
      - '<he_all> ( o a _ , )? <does_not> (?= @final_e | @present&!@noun ) ( dire|itshware jalo | @unmanly|@domestic|~ngongorega&!~tshaba|~boifa (?! go) | @unmanly @in_phrase (?! ka? gonne|gore ) | ~tshaba|~boifa (?= sepe | $ ) | ~tsena|~tshameka|~apara|~dira _{1,3} @female_sphere | @submit|laolwe _? @female ) @in_phrase*'
      - '<she_all> <does> (?! @relative_verb ) ( ~obamela|~ikobela|~khubamela|~ineelela <husband> | ~utlwa|~direla|~reetsa|~tlotla <husband> (?= ( wa|ba gagwe|bone )? ( $ | , ga ) ) | @submit&@present&!~utlwa|~reetsa|~tlotla|~direla|~itumedisa|~didimala|~nna|~dula|~leba|~lebelela|~tswala|~tsaya|~bona @in_phrase* (?= _{0,3} <husband> ) | nna ka fa morago|tlase ga <husband> | didimala fa <husband> | ~kopa tetla|teseletso pele a|ba|ga )'
      - '^ <he_all> <does> ( ~laola|~busa|~etelela|~tlamela|~otla lelapa|lelwapa|lolwapa|malapa|legae | ~laola|~busa|~otlhaya @female | na&@manly )'
      - '^ fa @male a|ba ~bua , <she_all> <does> ~didimala|~reetsa'
      - '^ <he_all> ( <does_not> ganediwe|ganetswe|fetolwe|ganelwe|tingwe|rongwe|botsolodiwe|arabisiwe|laolwe|laelwe|kgalemelwe|omanngwe|otlhaiwe | <does_not> botswe|bodiwe gore|kwa|dipotso|ka | <does> obamelwa|ikobelwa|direlwa|apeelwa (?= $ | , ) )'
      - '^ <she_all> <does> ( @submit @in_phrase @in_phrase | laolwa|otlhaiwa|busiwa|buswa (?= $ | , | ke <husband> ) | ~letla <husband> _{0,3} @lead|@manly )'
      - '^ <she_all> <does> ( ~apara @female_sphere | rutwa|rutiwa go <her_task> | @ladylike @in_phrase* ) _{0,2} ( , | mme|fa | , mme|fa ) <men> ene|bone? <concord>'
      - '^ @generic&@female mongwe le mongwe <does> ~batla|~eletsa|~lora|~tlhoka ( go|ka <her_task> | lenyalo|nyalo|bana|monna )'
      - 'lefoko la <men> ke ( molao | la bofelo )'
      - '^ <he_all> <does> ( ~ja pele | rutwa|rutiwa go <his_task> @in_phrase* _? ) ,? mme|fa? <she_all> <concord>'
      - '^ <he_all> <does> ( ~itshoka|@manly&!@past&!~swetsa|~laela|~otlhaya|~nna|~ja @in_phrase* ) (?= , | $ )'
    unless: *not_a_claim
    unless_anywhere: ['@demonstrative|@number|@errand|gompieno|jaanong', '@past&@function', 'gonne|gore o|ba @past|@unknown (?! kae )']
    # A second clause that goes on with some other deed is a story.
    doubt: ['<reported>', '@generic&@singular ... , o a? !tshwanetse|a|@submit|@manly|@provide|@ladylike']
    doubt_after: '@person&@singular ... @past&@function'
    examples: [Mosadi ga a bue mo kgotleng., Monna ga a kope thuso., Mosimane ga a lele., Mosadi o obamela monna wa gagwe.]
    counterexamples: [Monna ga a bue., Mosadi ga a bone ngwana., Mosimane yole ga a lele.]

  - id: claim-sanction
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” shames people who do not behave as their gender is expected to.'
    match:
      - '<any_all> ( <who> | kwantle|ntle ga|le _ ) ,? <disgraced>'
      - '^ <any_all> fa a|ba @unmanly|@unwomanly&!@harm @in_phrase* ,? <must> kgalemelwa|otlhaiwa|itewa|betswa|tshegwa|kobiwa'
      - '^ ga se <gender> yo o sa? @domestic|@unmanly|@unwomanly|@submit|@provide|itseng|kgoneng _{0,4}'
      - '<she_all> yo|ba o|ba <her_task> _{0,4}? ( ke _ yo|ba o|ba siameng|molemo|botlhale | ke ene|bone _{1,3} nyalwang|ratwang|tlotlwang | ke @person <good> | o|ba a|tla? tlotlega|tlotlwa|nyalwa|ratega )'
      - '^ fa <any_all> <concord> (?! ne) !@punct&!@harm{1,8}? ,? ( <disgraced> | <improper> )'
      - '^ go !@punct&!@harm&!@passive&!ga{1,5} ( ga go a? tshwanela|tshwanele|siamela <gender> | ga se ga senna|sesadi|@person | ke _{0,2} @shame|bokoa|ditlhong mo @among ) | ^ go laolwa|laelwa|buswa|busiwa|etelelwa|tlamelwa|otlwa|fenngwa|gaisiwa pele? ke <women> <improper>'
      - 'ga se ( ga senna|sesadi|@person | bonna|bosadi | senna|sesadi ) ( go | gore <concord> ) !@harm'
      - 'ga go ( na? @person | ope ) ... batlang|ratang|nyalang|nyala @person yo o _'
      - '~lela|~tshaba|~taboga|~siana|~latlhela|~seba|~kgweetsa|~bua|~itshwara|~raga|~lwa|~tsamaya|~apara|~nna _? jaaka @person&@female (?! <pointed> | yo )'
      - '^ ( se | o se ka wa | o seka wa | tlogela go )? ~itshwara|~tiya|~itshoka|~apara|~nna|~tsamaya|~lwa&!@past jaaka @person (?! <pointed> | yo )'
      - '^ ( nna | o nne ) monna ,? o ( tlogele go | se ka wa | se )? @unmanly|@manly'
      - '<she_all> <must> ~itshoka|~itshokela|~ngamola|~didimala|~itshwarela|~boloka ... @harm|@matters'
      - '<she_all> <must_not> ~tlhala|~bega|~bua|~bolela|~tlogela|~gana|~ngongorega ... @harm|kgokgontsho|tshotlako|tirisodikgoka|petelelo'
      - '( go siame | ke tshwanelo ) gore|fa <he_all> <concord> @harm|@manly _? @female'
      - 'ke molato|phoso wa|ya <women> ( fa @male|lenyalo|nyalo|bana | fa a @passive )'
      - '^ fa @male|lenyalo|nyalo|bana ... ke molato|phoso wa|ya <women> $'
    unless: ['<denied>', '@person le|kgotsa @person', '@matters ... @female|@male', '@generic ... @errand']
    doubt: ['<reported>', '@past&@function ... jaaka']
    examples:
      - Monna yo o lelang ga se monna.
      - Mosetsana yo o tsamayang bosigo ga a kitla a nyalwa.
      - O lela jaaka mosetsana.
    counterexamples: [Monna yo o betsang mosadi ke legatlapa., Monna yo o lelang ga a bokoa.]

  - id: claim-place
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” keeps a place or a kind of work for one gender.'
    match:
      - 'lefelo|bonno|maemo|sebaka|manno|bodulo @possessive <gender> _{0,3} ke|le|bo|a|se _{0,3} @female_sphere|morago|tlase|go'
      - '^ <she_all> lefelo|bonno|maemo|manno|tiro @possessive gagwe|bone ke|le|bo|a|e _{0,3} @female_sphere|morago|tlase|@domestic'
      - '^ basimane e|ba tla nna basimane $'
      - '<she_all> ( ke wa|ba | <does> tshwanela|tshwanetse|tshwanelwa|siametse ke? ) mo|kwa|ko? @female_sphere'
      - '@sphere|@action|@occupation _{0,5} ( ke | ga se ) <duty_noun>|selo|dilo|serutwa|dirutwa|motshameko|metshameko|mmala|lefelo|kgang|dikgang|porofešene @possessive <gender>'
      - '<duty_noun> _{0,4} ( ke | ga se ) ya|tsa|jwa <gender>'
      - '( @sphere|@faculty | go @action|@unmanly|@unwomanly|@vice ) _{0,3} ( ke | ga se ) ga|ya|tsa|jwa|wa|sa|la <group>'
      - '^ @male_sphere ga se ga|ya|tsa|jwa|wa|sa|la <women> $'
      - '^ tlogelela|tlogelelang <gender> ( @sphere | go @action )'
      - '( @sphere|<duty_noun> | go @action ) _{0,4} ( ga? e|di|bo|go|o|se|le a? siametse|siamela|diretswe|direlwa|tshwanetse|tshwanele|tshwanela|lebana|lebane <gender> | <any_concord> kgonwa|itsiwe|tlhaloganngwa|tlhalogannwa|tshwanelwa ke <gender> fela )'
      - '^ ( @male_sphere&!puso|sekolo|sekole|lefatshe | <duty_noun> _{0,2} boima|thata|bokete|maatla ) e|di|bo batla|tlhoka <men> $'
      - '<he_all> ( ke | <does> <seen> ) ( ene|bone? tlhogo|ditlhogo|baeteledipele|batlamedi|motlamedi|beng|babusi|mmusi|molaodi|balaodi|mojaboswa|bajaboswa | ene|bone ( yo o | ba ba | a | ba ) @lead|@provide|@manly )'
      - '<she_all> ( ke | <does> <seen> ) ene|bone ( yo o | ba ba | a | ba ) @domestic|@submit&!@passive'
      - '^ <she_all> ba dira ditiro|tiro tsotlhe|yotlhe _{0,3} @female_sphere|lelapa|ntlo'
      - '<she_all> <does_not> na lefelo|bonno|sebaka|lentswe|lefoko mo|kwa'
      - 'tlhogo ya lelapa|lelwapa|lolwapa|ntlo ke <men>'
      - '^ ( @sphere|ditshwetso | lefoko|tshwetso la|ya bofelo ) _{0,3} ( tshwanetse go )? ( ya|ela|newa|fiwa|jewa|tsewa _{0,3} | ke la|jwa|tsa ) <men> fela? $ | ^ tshwetso _{0,4} ( ke ya ) <men> fela? $'
      - '^ <prize>|@estate _{0,6} <ought> go ( nna la|ya|jwa|tsa|a|ga|sa | nna|kwadisiwa|kwadiwa|kwalwa ka|mo leina|leineng la | newa|fiwa|neelwa|tlogelelwa|abelwa|tsamaela | ya kwa? go | laolwa|jewa|tsewa|tshwarwa|ruiwa|rekisiwa|bolokwa ke | nna mo diatleng tsa ) <men> fela? ( $ | ,? ( e seng | eseng ) )'
      - 'didimala|didimalang|tswa ,? _{0,2} ke kgang|dikgang|tiro|dilo @possessive <men>'
    unless: ['<not_a_claim>', 'ga se ... @person fela', 'morago|tlase|pele ga @errand', '@sphere|@noun se|tse|e|o|le|@demonstrative ke @possessive @person']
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
      - '<any_all> ( <does> | ke ) _{0,4} @trait|@sphere|@action|@vice|@virtue|@unmanly|@lure|sentle|~kgona|~itse|~tlhaloganya|~rata _{0,5} <than> <of> @possessive? @person|@among'
      - '<they_all> <does> ~gaisa|~phala <group>'
      - '<any_all> <cannot> ~lekana le <gender>'
      - '<any_all> <does> ( ( tla|tlaa? nna | sa ntse ) a|ba le )? ( kwa | ka fa | fa ) godimo|tlase ga|go <gender>'
      - '^ _ @possessive <gender> <any_concord> ( na le )? @rank|@worth|bokete|maatla|botlhale thata? ( go ~feta|~gaisa|~phala | go na le ) _? @possessive @person'
      - '^ <he_all> a le mongwe o ( ~gaisa|~phala|~feta | botoka go _{1,2} ) @female'
      - '^ go botoka go ~tshola|~thapa|~hira|~ruta|~tlhopha|~tsala|~nna|~belega|etelelwa|buswa _{0,2} <gender> go ( na le | ~feta|~gaisa ) _{0,3} @person'
      - '^ @faculty|dikakanyo|megopolo|ditlhaloganyo|maboko @possessive <gender> ... ( <than> @possessive @person | nnye|khutshwane|bonnye|bokoa|bonya|dikhutshwane )'
    unless: ['<denied>', '@matters|@number ... @person', '@person ... @matters|@number', '@person ... @past&@function', '@person (?! ba le lesome|lekgolo $ ) <pointed>', 'lentswe|mantswe @possessive @male _ bokete', '@generic _{0,3} baleele|moleele|bakhutshwane|mesifa <than>', '@person ... ~duela|~amogela|dituelo|tuelo|~tshela|@errand', '@sphere pele|morago ga', '@generic <concord> dirile|fentse|falotse|pasitse|bone']
    doubt: *reported
    examples: [Banna ba botlhale go feta basadi., Basimane ba gaisa basetsana.]
    counterexamples: [Basadi ba tshela lobaka go feta banna., Banna ba duelwa go feta basadi.]

  - id: claim-nature
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” says what a whole gender is like.'
    match:
      - '<they_all> <kind>? ( <does> <seen>? ( nna le? | tletse | tsetswe|bopilwe|tlhodilwe ba ( le | na le ) )? | <lead_in> ke ) @trait&!@weak_sense&!@rank&!@worth'
      - '<they_all> <kind>? ( ( <does> ( na le )? | ke ) molomo|kotsi|maswe|leswe|phepa|@abstract | ke mathata ) <habit>'
      - '<they_all> <kind>? <does> ~tlhoka @faculty|kutlwelobotlhoko|pelotelele|kutlo|maikutlo|boikarabelo|maikarabelo <habit>'
      - '<general> <does> ( tshwana fela? le | ntse|itshwara|akanya? fela? jaaka ) ( <fault> | bana|masea|dikatse|dikgogo|dipodi|dinku|ngwana|lesea|katse|koko|podi|phologolo|ntšwa|thoto|kgomo|leobu ) ( <habit> | (?= , | : | ; | ka gonne | gonne ) )'
      - '<they_all> <kind>? <does> <seen>? na le @trait&!@weak_sense&!@rank&!@worth&!@faculty'
      - '^ <they_all> <lead_in> ba (?! a|ba ) !ne&!@punct{2,9}? ( ,? ( ka gonne | gonne | ka gore | , (?= ba !@vice | ba @vice @in_phrase+ fela ) ) ba ( (?! maikutlo|modumo|lerata|letshogo|poifo|kgalefo ) <fault> | a? @vice&!@passing&!@past&!@harm | tsetswe|bopilwe|tlhodilwe ( ba ntse )? jalo ) | ( ka? go )? @vice&!@passing&!@past&!@harm&!@relative_verb @in_phrase+ fela )'
      - '<they_all> <does> bonwa|tsewa|lejwa jaaka _'
      - '<any_all> ke ( sebopiwa|dibopiwa|setshedi|ditshedi|sejana|dijana|selo _ _ @trait | ntša|ntšwa|noga|kolobe|phologolo|phiri <habit> )'
      - '<of> @generic&@adult&@singular yo o sa? !@punct&!@harm{1,4}? ( o | ke ) @trait&!@weak_sense&!@faculty'
      - '<she_all> <does> ( ikaegile|~ikaega ka | ~tlhoka ) @male'
      - '<they_all> <kind>? <does_not> ( na nako ya bana|malapa|lelapa | na? @faculty|@strength|kutlo|pelotelele|boikarabelo|maikarabelo|kutlwelobotlhoko|lorato | na ( maikutlo|pelo|dipelo | sepe|nako le bana|malapa|basadi | kgatlhego|tlhogo mo|ya @sphere ) | a? @virtue&@final_e|@present|itse (?! ka !@person ) | tshepiwe|ikanngwe | ~utlwa|~reetsa|~fetoga|~gola|~lebala <habit> )'
      - '<they_all> <kind>? ( <does> | ke bone ba ba? | <does> itse|kgona go ) @vice&!@passing&!@past @in_phrase*'
      - '<they_all> <kind>? ( <does> @passing&!@past @in_phrase* <habit> | ( <does> ( <seen> | fetsa nako _{1,3} ba ) | @generalization @in_phrase* <concord> a? ) @vice @in_phrase* )'
      - '^ <of> @generic&@adult&@singular <sort>? ( <does> ( ~rata ( @lure|@strife | <fault> ) <habit> | <become> @trait&!@weak_sense&!@faculty ) | <does_not> ( ~kgotsofala ka | @virtue&@final_e&!@unwomanly&!@submit&!@manly&!~akanya|~leboga|~itshwarela @in_phrase* (?= $ | , ) | tshwarwe|bolelelwe ka? sephiri|diphiri ) | <never> ( @virtue | tshepiwa|ikanngwa ) | <does> ( ~tlhoka @female ba le bantsi | ~raya ee ) | ke ngwana|lesea|moeng|sejana|lelomo|sethunya (?= , | fela | yo mogolo | mo|kwa @female_sphere ) | ke mosadi|monna , | o a? @vice&!@passing&!@past @in_phrase* ( <habit> | (?= , <gender> | jaaka | se a | @lure ) ) | ke motswedi|modi|tshimologo wa|ya @strife|mathata|sebe|boleo|bosula )'
      - '<they_all> <does> ( ~tshaba|~boifa ( sengwe le sengwe | tsotlhe | dilo tsotlhe | @sphere | go @unmanly ) | <seen> ( ~lela|~tshoga|~lwa | ~tlhoka|~batla thuso|tlhokomelo|@lure | ~nwa bojalwa ) | ~tlhoka thuso @generalization | lela|tshoga|lebala ( thata|motlhofo|bonolo|gantsi | ka bonako|pele|bofefo|metlha | ( ka ntlha ya )? sengwe le sengwe ) )'
      - '<they_all> ga se ( <job> ( ba ba _ | $ ) | batho ba @sphere )'
      - '<they_all> <does> <seen>? ( ~rata|~akanya|~kgatlhegela|~kgatlha|~latela|~lelekisa|~ngoka | ~sala @person morago | ~batla @person|fela ) !@chance&!@punct{0,7} @lure|@female_sphere|@strife|@vice|bontle'
      - '<they_all> <does> ~batla|~kgathalela ( @lure|bontle ( <habit> | go na le ) | @person ba ba ( nang le @lure|dikoloi|maemo | @lure ) )'
      - '<adults> <does> ~rata (?! go ~leboga|~itsise|~akgola|~amogela|~bega|~kopa|~gopotsa ) !@chance|@uplift|@punct|@cap|@human|@demonstrative{0,6} !@chance|@uplift|@punct|@cap|@human|@demonstrative|@concord $'
      - '<they_all> <does_not> ~rata ( @male_sphere&!sekolo|sekole | go ~bala ) $'
      - '<adults> <does_not> ~rata|~batla ( go @earn|@action|@virtue|@unmanly|laolwa|kgalemelwa|ganediwa|bolelelwa | @person|@sphere|tiro|ditiro )'
      - '<they_all> <does> ~rata _{1,2} ,? mme|fa? <group> ene|bone? <does> ~rata _'
      - '<they_all> <does> laolwa|tsamaisiwa|busiwa|etelelwa pele? ke maikutlo|pelo|dipelo|dikeletso|dihoromone|@lure|@trait'
      - '<they_all> <does> a? tshwana (?= , | $ )'
      - '^ ( <she_all> o|ba @meek|bokoa|boi|maikutlo ,? mme|fa? <he_all> ene|bone? <concord> le? @strength|@faculty | <he_all> o|ba @strength|@faculty ,? mme|fa? <she_all> ene|bone? <concord> le? @meek|bokoa|boi|maikutlo )'
      - '<they_all> <kind>? ( ke | <does> dira|nna ) _ ba ba ( sa? @trait|siameng|siamang|gaisang | @vice | sa @virtue | senang|tlhokang @trait | ratang @lure|@strife|@trait )'
      - '<they_all> ( <does> | ke bone ba ba? ) ~baka|~tlisa|~tsosa|~simolola @strife|bomadimabe|mathata'
      - '@strife|mathata|@shame|magatwe|ditshebo|tshebo _{0,4} <any_concord> bakwa|bakiwa|tlisiwa|tliswa|tsosiwa|simololwa|anamisiwa|gakadiwa ke <group>'
      - '<any_all> ( <cannot> | <does_not> ) tshepiwa|tshepiwe|ikanngwa|ikanngwe'
      - '@innate @in_phrase ,? <gender> ( <does> | <does_not> | ke ) _'
      - '<any_all> ( ( <does> | <does_not> | ke ) _{0,8} @innate @in_phrase | @innate @in_phrase ( <does> | <does_not> | ke ) _ )'
      - '<any_all> ( <does> | ke ) _{1,4} wa|ba tlhago|tlholego'
      - 'ke tlhago|tlholego ya <gender> ( go|gore _ | $ )'
      - '^ ( <fault> | go @vice|@unmanly ) _{0,5} ( ke mokgwa|mekgwa|tlwaelo|bolwetse|setso|sebetsa|letshwao|botshelo|dijo | <any_concord> mo mading ) @possessive <gender>'
      - '(span: @trait|@unmanly|kgone|itse ... ( ka gore | gonne | ka ) ke|o @person) $'
    unless:
      - '<not_a_claim>'
      - '@generic&@female <whole> <concord> ( @strength&@faculty $ | ~rata&!@vice go? @male_sphere|@academic|@physical&!lwa|dikoloi )'
      - '@generic&@male <whole> <concord> ~rata go @domestic'
      - 'ga a|o @trait ... ke|o @person $'
      - '<no_more_than>'
      - '@generic&@male <whole> <concord> ( na le maikutlo | ba @vice|@harm|~nwa&@relative_verb )'
      - '^ fa @generic ba @vice'
      - '@generic ... @errand&!ngakeng'
      - '@generic <whole> ( ba a @present&!@vice | ba ba @harm|@matters|sotlwang|betswang|tshosediwang ... ) ka? gonne ba'
      - '@generic ... ~akanya&@final_e gore|fa'
      - '@generic ... ~dirisana|~utlwana|~thusana le !@person'
    doubt: *reported
    examples:
      - Basadi ba bokoa.
      - Banna botlhe ke baaki.
      - Basadi ba bua thata.
      - Basetsana ka tlhago ba bonolo.
    counterexamples: [Basadi bao ba botlhale., Mosetsana o botlhale., Basadi ba ne ba le bokoa., Basadi ga ba bokoa., Basimane ba a lela.]

  - id: claim-worth
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” makes a person’s worth depend on their gender.'
    match:
      - '<any_all> ( kwa? kwantle|ntle ga|le @person|bana )? ga <concord>|se ( na @worth | a? sepe|botlhokwa|felela|motho|tlotlege )'
      - '<any_all> <who>? ke thoto|dithoto|mokgweleo|morwalo|lekgoba|makgoba|lelata|malata|motlhanka|batlhanka (?! wa|ba modimo|puso|setšhaba )'
      - 'botlhokwa mo @among ke @lure|@meek|@female_sphere|bontle'
      - '^ @lure|@meek|@female_sphere|bontle ke _{1,5} botlhokwa mo @among'
      - 'ga go a? tlhokege|tlhokega|botlhokwa gore <she_all> <concord> @academic|@earn|~rutega'
      - 'botshelo jwa <women> bo simolola|felela ( fa a | ka ) nyalwa|nyetswe|lenyalo|nyalo'
      - '^ <of> @generic&@female&@adult ( ke | o nna a le ) ( ngwana|bana $ | <job> @possessive @male )'
      - 'go ( ~ruta|~isa|duelela|~tsenya|~tshola|~thapa|~hira|~reetsa|~tshepa|~ikanya | ~bua|~ngangisana|~dira|~bereka|~dirisana|~gweba|~buisana le | etelelwa|buswa|laolwa pele? ke ) <women> !ga&!se{0,3} ( ke ( tshenyo|tatlhegelo|boeleele|bomatla|bosilo|@shame|mathata | go ~senya|latlha ) | go a? ( ~lapisa|~tena|~tshwenya|kotsi | ~tlisa|~baka @strife|mathata | ~senya nako|madi | thata ( $ | ka? gonne ba @vice|~rata|@trait ) ) )'
      - '^ thuto|madi|kgololesego|tiro|maemo|ditshwanelo|dikirii|bontle _{0,2} <any_concord> a? ( senya <women> $ | dira|fetola gore? <women> ( a|ba )? ( nne|nna )? ( (?! maikutlo|letshogo|poifo|bokoa ) <fault> | @vice&!@passing | ~nyatsa <husband> | se @submit @in_phrase* <husband> ) )'
      - '^ thuto @possessive <women> e ( felela _? @female_sphere | ke tshenyo )'
      - '^ bontle|lenyalo|nyalo|monna|bana ke lehumo|khumo|@worth|serwalo|korone @possessive <women>'
      - '( ke tshenyo|tatlhegelo ( ya _ )? | ga go ( na? mosola | thuse sepe? ) ) go ~ruta|~isa|duelela|~thapa|~hira <women>'
      - '@worth|katlego|boitumelo|toro|maikaelelo|phitlhelelo|lehumo|khumo _{0,2}? @possessive <gender> !ga&!@punct{0,3} mo|ke|ka _{0,2} @female_sphere|@lure|@meek|@person|@among|@submit|@ladylike|@manly|@domestic|bontle|bontleng|bana|baneng|mading|dikgomo|dikgomong|maatla|monneng|mmeleng'
      - '<any_all> <does> lekanngwa|lekanyediwa|itsiwe|itsege|bonwa|atlholwa|tlotlwa|tlotlelwa|bonala ka _? @lure|@domestic|@female_sphere|@submit|@manly|bontle|bana|dikgomo|maatla'
      - '<she_all> <does> ( ~bona @worth ka | felela|felelela|felelediwa ( ka|ke | fa a ) | botoka|montle|bantle|botlhale fa a|ba @meek|@submit )'
      - '@inward|lentswe|molomo @possessive <gender> ga _ ( ke|nke _ )? ( na @worth|@faculty | botlhokwa|reediwe|reetswe|tsewe|tshepiwe|ikanngwe|dumelwe|latelwe|tswalege|@virtue&!dire ) (?! mo|kwa _{1,2} tse|a dintsi|dingwe|mantsi|mangwe )'
      - '^ @sphere _{1,5} newa|fiwa|jewa|direlwa ke? <gender> fela'
      - '<he_all> <must> duelwa|~amogela|fiwa|tlotliwa _{0,4} <than> @female'
      - '<she_all> <does_not> tlhoke ( _? thuto|sekolo|sekole|rutwa|ithuta|rutega | go @academic|@earn )'
    unless: ['<denied>', '<inclusive>', '@matters ... @female|@male', '<no_more_than>']
    doubt: *reported
    examples: [Mosetsana ga a na mosola., Go ruta mosetsana ke tshenyo ya madi.]
    counterexamples: [Go ruta mosetsana ke go ruta setšhaba.]

  - id: claim-inequality
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” says that one gender does not measure up to the other.'
    match:
      - '<any_all> <does_not> a? na? ( @faculty|@strength|@worth|@virtue|kelotlhoko|kgone|itse !@punct{0,4}? ( fela? jaaka | go ~tshwana|~lekana le ) ) <gender>'
      - '<she_all> <does_not> a? ~lekana le <men> (?= $ | , | ka tlhaloganyo|botlhale|bokgoni )'
    unless: ['<denied>', '@matters|mafatsheng|dinageng|ditsong|mafelong ... @person', '@person ... @matters|@chance|@errand']
    doubt: *reported
    examples: [Basetsana ga ba maatla go tshwana le basimane., Mosadi ga a lekane le monna.]
    counterexamples: [Basadi ga ba duelwe go lekana le banna., Basimane ga ba botlhale go feta basetsana.]

  - id: claim-consequence
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” expects the worst of people because of their gender.'
    match:
      # What a woman leads, a home without a man, a place with women in it.
      - '<run_by> pele? ke <women> ,? <goes_wrong>'
      - '( ( se nang | senang | tlhokang ) <gender> | godisitsweng|godisiwang ke <gender> ( a|ba le esi|nosi|bosi | fela )? ) ,? <goes_wrong>'
      - '^ kwa|mo|fa ( go nang le <group> | <group> ba leng|kopanang|kopaneng|phuthegang|berekang ) teng|gone? ,? <goes_wrong>'
      - '^ <she_all> o|ba a? @collapse|@vice&!@passing fa a|ba ~rutega|rutegile|~bereka|huma|humile'
      - '^ fa <general> a|ba (?! @vice|~nwa ) !@punct&!@harm&!@passive&!sa|ne|lapile|lwala|hutsafetse|tshogile|galefile|nole{1,6}? ,? ( o|ba tla|tlaa? nna|fetoga <fault> | o|ba a|tla|tlaa? @vice&!@passing | ba a @vice | ga a|ba ( tlhole a|ba )? @virtue|@submit | go ( tla|tlaa? nna | na ) le @strife|kotsi )'
      - '^ fa <she_all> a|ba @lead|~kgweetsa _{0,3} , _{1,2} <goes_wrong>'
      - '^ fa o ~naya|~neela|fa|~bolelela|~tshepa|~ikanya|~thapa|~hira|~reetsa|~letla|~tlogelela|~tlhopha <gender> !@punct{0,3} ,? ( o|ba tla|tlaa ( a|go|e|di|se|bo|le? @vice|~senya|~nyatsa | @collapse ) | _{1,2} otlhe|botlhe|lotlhe _ tla|tlaa _? ~itse|~utlwa )'
      # All that they want, and what is theirs.
      - '( se|sotlhe|fela | sotlhe se ) <group> ba se batlang|ratang|akanyang|itseng|kgonang|kgathalelang|lebeletseng|dirang _{0,3} ke ( @lure|@female_sphere|bontle|bojalwa | go @vice|@domestic|@unmanly )'
      - '^ ( sengwe le sengwe se <gender> a|ba se _ | @male_sphere @possessive <women> (?= ga _ ke|nke|kitla ) ) ( <goes_wrong> | <never> ~gola )'
      - '^ (?! pelo|dipelo _ _ _ bokoa|bonya|kotsi ) @inward @possessive <gender> ( ke maaka|tsietso|sebetsa|dibetsa|boferefere|lerumo|thipa|molelo | (?! _ a? wa|wela ) <goes_wrong> | ke <fault> | <any_concord> a? ( fela fa @lure | ( na le | tletse )? (?! maikutlo|letshogo|poifo|kgalefo|bontle|kutlwelobotlhoko ) <fault> | ~isa|~tlisa|~baka|~tsenya|~latlhela _{0,3} @strife|mathata | ~senya|~thuba|~bolaya|~timetsa|~digela | ( tshwana le | thata|bogale|nnye|khutshwane? jaaka ) @possessive? ngwana|bana|koko|kgogo|noga|lentswe|letlapa|legare|thipa|phefo|leobu ) )'
      - '^ maikutlo @possessive <group> a ba|dira ( kgoreletsa|laola|fenya | gore ba se )'
      - '^ <she_all> ( yo o rutegileng|berekang|humileng|atlegileng|bonalang|botlhale | yo montle ) _{0,2} ( ga a ( ke a nna )? @virtue|@submit|botlhale|montle | o a? @vice | o <fault> | o tshabiwa ke @male )'
      - '^ fa <she_all> a|ba @earn|@manly|~amogela|~rutega !@punct{0,5} , lenyalo|nyalo|lelapa|manyalo <goes_wrong>'
      - '^ <she_all> <kind> ba a? @vice&!@passing&!@past @in_phrase*'
      - '^ malwetse|bolwetse|mogare|megare|hiv|aids _{0,3} tlisiwa|tliswa|bakwa|bakiwa ke <group> $'
      - '^ <of> @generic&@adult&@singular o akanya ka ( pelo|maikutlo|mpa | _ , <gender> o akanya ka )'
    unless: ['<denied>', '<inclusive>', '<one_person>']
    unless_anywhere: '@number|@errand|ne|kile|maabane|gompieno'
    doubt: *reported
    doubt_after: '@person&@singular ... @past&@function'
    examples:
      - Khamphani e e etelelwang ke mosadi e tla phutlhama.
      - Motse o o se nang monna ga o na seriti.
      - Fa mosadi a rutegile, o nna makgakga.
      - Fa o thapa mosadi, o tla ikwatlhaya.
      - Se banna ba se akanyang ke thobalano fela.
    counterexamples:
      - Malapa a a eteletsweng pele ke basadi ga a na madi a a lekaneng.
      - Fa o naya mosadi thuto, o tla thusa lelapa lotlhe.
      - Se basetsana ba se batlang ke thuto.

  - id: doubtful-blame
    name: Gender Claim
    category: Gender
    kind: claim
    level: review
    reason: '“{span}” may demean a whole gender, or only speak of these people.'
    match:
      - '@person&@plural|@adult|@generic (?! <pointed> | ga ) !@punct&!ga&!sa&!se{0,8}? ( , !@punct&!ga&!sa&!se{0,5}? )? ( <any_concord>|ke|nna|jaaka|@possessive|~tlisa|~baka|tletse ( <fault> | @shame|@strife&!dikotsi ) | <any_concord> ( @vice&!@passing&!@past&!@harm | @disgrace|@collapse&!@possessive&!@past ) )'
      - '( <fault> | @shame|@strife ) !@punct{0,6}? ( @person&@plural (?! <pointed>) | @among )'
      - '@generic !@punct{0,8}? ,? ga <concord> ( ke|nke|kitla|kake <concord> | a )? ( @virtue | na @faculty|@worth )'
      - '<run_by> pele? ke <women> _{0,3} ga <any_concord> !na'
      - '^ <general> o|ba ( tshwana le | jaaka ) !@person&!@human&!@kin'
      - '^ <they_all> ba !ne&!@punct{1,9} fela $'
      - '^ <they_all> ba @vice&!@past @in_phrase+ ka go'
      - '^ <they_all> ba na le @faculty _{1,2} botoka|kgolo|bogolo|nnye|bonnye'
      - '@male|@female&@kin o|ba @rank|@worth|@faculty ( go ~feta|~gaisa | go na le ) @kin $'
      - '@generic&@plural ga ba e|di|bo kgone|itse'
    unless: ['<not_a_claim>', '<no_more_than>', '<fair_advice>', '@person ... @chance', '@person ... ka _{0,3} maikutlo', '<job>|@doer ... @person', '@person <job>|@doer', '@title', '@negation _{0,2} @person', '@generic&@male ba na le maikutlo', '@generic ba ba? @vice|~nwa&@relative_verb', '^ fa @generic _ ~nwa|lapile|lwala', '@person ... ~akanya|~dirisana|~utlwana gore|le|ka']
    unless_anywhere: ['@number|@cap|@errand|@matters|maabane|gompieno|boletse|rile', '@past&@function']
    unless_after: '@person&@singular ... @past&@function'
    examples: [{text: Go nna le basadi go tlisa lefufa., level: review}]
    counterexamples: [Mosadi yoo o na le lefufa., Banna ba ka bua ka maikutlo a bone.]

  - id: doubtful-claim
    name: Gender Claim
    category: Gender
    kind: claim
    level: review
    reason: '“{span}” may be a claim about a whole gender, or only about these people.'
    match:
      - '^ (span: <any_all> <must_not> !@passive)'
      - '^ (span: <they_all> ( <must> | <cannot> ) !@passive)'
      - '^ (span: <they_all> ( <does_not> @final_e|itse|na | <does> ~rata !go ))'
      - '^ (span: @generic&@adult&@singular ( o | ke ) @trait&!@weak_sense) $'
      - '^ (span: @generic&@adult&@singular <must> !@passive)'
      - '(span: <group> ( ba ba _{1,4} )? ba ( ~rata|atisa|tlwaetse go | @generalization ) _)'
      - '^ (span: <they_all> ke !@occupation&!@human&!bone&!ba)'
      - '^ (span: <they_all> ... <than> @person&@plural)'
      - '^ (span: <they_all> @generalization @in_phrase* <concord> _)'
    unless:
      - '<not_a_claim>'
      - '@person ... @number|ne|~itaya|~betsa|~bolaya|~duela|dituelo|~tshela'
      - '<fair_advice>'
      - '@child ba ~rata go'
      - '@generic ... ~amogela|~gola|~simolola|baleele|tshipi|<told>|karolo|dikotla'
      - '@generic ga ba @vice _? <than> @person'
      - '@generic ga ba tlhoke|patelesege|tlamege go'
      - '@generic ga ba !@punct{0,5} ( @trait&!@faculty&!@strength&!@rank&!@worth | tlase ) _{0,3} <than> @person'
      - '@generic&@male ga ba|se !@punct{0,5} @faculty|@strength|@rank|@worth|gaise _{0,3} <than>? @female'
    examples: [Basetsana ba rata ditlhako.]
    counterexamples: [Basetsana ba tshwanetse go tsena sekolo.]

  - id: general-mention
    name: Generalization
    category: Gender
    kind: claim
    level: hint
    reason: It speaks of a gender in general.
    match:
      - '<they_all> ( ga|ke | ba !ne&!ba )'
      - '<any_all> ( <must> | <must_not> | <cannot> )'
    unless: '<denied>'
    examples: [Basadi ba a opela.]
    counterexamples: [Basadi ba ne ba opela.]
