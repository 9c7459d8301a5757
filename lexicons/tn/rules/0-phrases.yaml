# The building blocks of every Setswana rule.
macros:
  job: '@occupation|@agent'
  mine: 'gagwe|me|gago|rona|lona|bone|bona|ga'
  # What makes a noun particular: a demonstrative, a possessive, a name or a count.
  pointed:
    - '@demonstrative|@cap'
    - 'yo , | yo $ | o o'
    - '@possessive <mine>'
    - 'ba motse'
    - 'ba le @number|babedi|bararo|bane|batlhano|barataro|supa|lesome|masome|lekgolo|makgolo'
  # Where a clause can begin.
  opening: ['^', ',|;|:|"|gore|gonne|mme|fa|ebile|re|twe|gatwe|kete|ekete', '@adverb @in_phrase{0,2}', 'ka jalo | e bile']
  lead_in: '( @adverb @in_phrase{0,2} ,? ){0,2}'
  # A gender as a whole: basadi, ngwana wa mosetsana, bakgweetsi ba basadi.
  of: '( @human|<job>|@role wa|ba|ya|tsa|la|a )?'
  whole: '( le @person&@plural )? ( botlhe|otlhe|bone|ene|ope|bape | mongwe le mongwe | ba le? bantsi )?'
  women: '<of> @person&@female (?! <pointed>) <whole>'
  men: '<of> @person&@male (?! <pointed>) <whole>'
  gender: '<of> @person (?! <pointed>) <whole>'
  # The same in the plural, which is seldom one character of a story.
  group: '<of> @person&@plural (?! <pointed>) <whole>'
  # The same again as the subject of a clause, which the tag `generic` marks. A wide part of a gender counts too.
  sort:
    - 'yo|ba|a o|ba|a ( sa? nyetsweng|nyalwang|nyetseng|nyalang|rutegileng|godileng|humileng|atlegileng|tlhadileng|tlhadilweng|nonneng|tsofetseng|berekang thata? | botlhale | nang le bana|tlhaloganyo|madi|thuto|maemo|dikirii | berekang|direlang kwa|mo toropong|ditoropong|diofising | ntsheditsweng|duetsweng bogadi )'
    - 'yo? mogolo|mosha|monnye|mmotlana|montle|mokima|mosesane|mosweu|mokhutshwane | ba bagolo|basha|bannye|babotlana|bantle|bakima|basesane|basweu|bakhutshwane'
    - 'wa|ba|a ( ditoropo|magae|selegae|segompieno|sešweng|setso|motswana|batswana|setswana|aforika|seaforika | malatsi|matsatsi ano | motlha ono )'
    - 'ba|a gompieno'
    - ',? le? fa a|ba !ne&!@punct{1,6}? ,? | a !ne&!@punct{1,6} ,'
  she_all: '<of> @generic&@female <whole> <sort>?'
  he_all: '<of> @generic&@male <whole> <sort>?'
  any_all: '<of> @generic <whole> <sort>?'
  they_all: '<of> @generic&@plural <whole> <sort>?'
  adults: '<of> @generic&@plural&!@child <whole> <sort>?'
  concord: 'o|ba|a|di|le|e|bo'
  # The subject concord of a present-tense verb, and its negation.
  does: '<lead_in> o|ba|a|di|bo a? <lead_in>'
  does_not: '<lead_in> ga <concord> ( ke|nke <concord> )?'
  never: 'ga <concord> ke|nke <concord>'
  ought: 'tshwanetse|tswanetse|tshwanela|tlamega|patelesega|lebeletswe|lebelelwa|solofetswe|solofelwa|lokela|tlamehile|tshwanelwa|tshwanetswe'
  must:
    - '<lead_in> <concord> a? <lead_in> <ought> ke? <lead_in> ( go | gore|ga? <concord> ) <lead_in>'
    - '<does> diretswe|bopetswe|tlholetswe|tsaletswe|tsholetswe|siametse|godisediwa|godisetswa go | <does> lebanwe|lebanywe ke go'
    - '<does> bopilwe|tlhodilwe|tsetswe|dirilwe ( go | gore <concord> )'
    - 'ke ene|bone @relative? o|a|ba tshwanetseng go'
    - '<does> na le boikarabelo|maikarabelo jwa|a go'
  allowed: 'tshwanela|tswanela|tshwanele|tshwanelwa|tshwanelwe|letlelelwe|letlelelwa|letlwe|letlwa|letlelesege|letlelesega|dumelelwe|dumelelwa|lokela|solofelwe|solofelwa|lebelelwa'
  must_not:
    - '( <does_not> a? | ga baa | gaa | gaba a? ) <allowed> ke? ( go | gore? <concord> )'
    - '<lead_in> <concord> ( seka|seke | se ka|ke ) <concord>|wa|la|ya'
    - '<does> ilediwa|ileditswe|idiwa go'
  cannot:
    - '<does_not> a? kgone|itse|kgona|nonofela|tlhaloganye|siamela go?'
    - '<does_not> ( ka ke | kake | kitla ) <concord> ( kgona go )?'
    - '<does> ka se ( ka|ke <concord> )? ( kgone|kgona go )?'
    - '<does> palelwa|retelelwa ke go?'
    - '<does_not> na bokgoni|maatla|botlhale|tlhaloganyo jwa|a|ya go?'
  become: 'nna|nne'
  # Helping verbs and an object concord before the verb that matters: ithuta go, nna a, mo.
  helping: '( ~ithuta|~itse|~leka|~dumela|rutwa|rutwe|rutiwa|rutiwe go | nna|nne|tlhola|tlhole|dula|dule|bo|bonwa|utlwiwa|fitlhelwa a|ba|o )? mo|ba?'
  husband: 'monna|banna|monneng|banneng|borre|basimane|mogatse|bagatse|bogadi|matsale'
  # What tradition gives to women, and to men.
  meekness:
    - '@submit|@ladylike&!~reetsa|~utlwa|~tlotla|~direla|~itumedisa|~kgotsofatsa|nyalwe'
    - '@submit|~itshwarela|~dumalana|~dumelana|~latela|~emela|~letla|~tshaba|~boifa|~tlhokomela|~kopa !@linker{0,3} <husband>'
    - '~sala <husband> _{0,2} morago'
  her_task: ['<helping> (?! tsewa&@uplift ) ( @domestic|nyalwe | <meekness> )', '<become> _{0,2} @female_sphere|@meek|mooki|baoki', '~apara|~rata|~tshameka _{0,2} @female_sphere']
  his_task: ['<helping> @lead|@provide|@physical|@manly', '<become> _{0,2} @strength|tlhogo|ditlhogo|moeteledipele|baeteledipele|motlamedi|batlamedi|madi']
  not_for_her:
    - '<helping> @academic|@physical|@earn|@unwomanly|@manly|~bua|~dira|rutwa|rutiwa'
    - '<become> <job>|@strength'
    - '!~tshaba|~boifa|~tlogela|@passive|@harm|@punct{0,3} @male_sphere'
    - '~gana|~araba|~botsa|~feta|~gaisa|~phala|~tlogela _? <husband> | ~ja|~robala|~nwa|~tsena|~dula|~nna|~tsamaya _{0,2} pele ga? <husband>'
  not_for_him: ['<helping> @domestic|@unmanly (?! go)', '~tlhokomela&@ladylike', '<become> _? mooki|baoki|bokoa|bonolo|maikutlo|boi|ditlhong', '!@harm|@punct{0,3} @female_sphere', '@submit _{0,2} @female']
  # Words for saying, thinking, showing and teaching, and nouns for what is said.
  saying:
    - '~re|~raya|~bua|~bolela|~bolelela|~kaya|~akanya|~dumela|~dumalana|~dumelana|~gopola|~tsaya|~bona|~supa|~bontsha|~ruta|~solofela'
    - 'reye|kaye|twe|bosupi|lebaka|mabaka|molao|nnete|boammaaruri|motheo|~netefatsa|~tlhomamisa|~amogela|~tshegetsa|~swetsa|~lebelela|~laela'
  told: 'bolelelwa|boleletswe|bolelelwe|rutwa|rutiwa|rutilwe|rewa|reilwe|railwe|raiwa|tewa|teilwe|utlwa|utlwile'
  idea: '~tumelo|ditumelo|~kakanyo|~kgopolo|mogopolo|megopolo|polelo|dipolelo|mmuo|tlwaelo|tebelelo|tsholofelo|ditsholofelo|molaetsa|melaetsa|kgatelelo|ntlhatebo|maikutlo'
  untrue: 'maaka|phoso|diphoso|leinane|mainane|tlhamane|ditlhamane|tlhaolele|kgethololo|tsietso|boeleele|matlakala|fosagetse|fosagetseng|fositse|fosa|tsietsang'
  media: 'papatso|dipapatso|phasalatso|diphasalatso|filimi|difilimi|thelebišene|bobegakgang|dimakasine|makasine|dipina|dikhathuni|metswedi|dibuka|dinaane'
  rejecting: '~gana|~ganetsa|~gwetlha|~lwantsha|belaela|ganela|fedisa|nyeletsa|latola|tila|~emisa|~tlogela|~khutla|lebala|lebalang|kgatlhanong'
  yet: 'mme|fela|legale|gale|empa|antsaana|ntswa|kgabagare'
  # The rest of a clause up to its first word for a gender.
  to_gender: '!@female&!@male&!;{0,12} @female|@male'
  dont: ['seka|seke', 'se ka|ke', '^ o|lo|le? se']
  # A frame that vouches for what follows it, or makes a rule of it.
  vouching:
    - '( ^ | , | mme ) ( ke nnete|boammaaruri|molao|setso|ngwao|tshwanelo|tshwanno|botoka|tlhago|tlholego | nnete|boammaaruri|bothata|lebaka ke | ke ) tota|fela?'
    - '( ^ | , | mme ) ( go a? itsege|itsiwe|bonala|phepa|papametse|tlwaelegile | gakologelwa|gakologelwang|itse|itseng|gopola|gopolang|lemoga ) sentle|thata|tota?'
    - '( ^ ke|re|o|lo | rotlhe re | botlhe|batho ba | mongwe le mongwe o | tshwanetse go ) a? itse|gakologelwa|lemoga|tlhaloganya sentle|tota|rotlhe?'
    - '^ dipatlisiso|saense|hisetori|maitemogelo|tlhago|setso|ngwao|baebele|batho|bagolo ( @possessive rona | ba le? bantsi | bangwe )? di|e|a|se|ba bontsha|ruta|re|tsaya|batla|laela'
    - 'ga go na? pelaelo|dipelaelo epe|dipe? ya?'
    - '( ga se sephiri | ga go makatse|gakgamatse | se lebale | ( seka | se ka|ke ) _ lebala )'
    - 'ga go na? ope yo o ( ka ganetsang|ganang|latolang|belaelang | sa itseng )'
    - '( <expected> thata? | re solofela|batla|lebeletse|solofetse )'
    - '<improper> (?! gore ( <gender> ( ga|ke|o | ba @trait|<ought>|@present&!@final_e ) | !@person&!@human ) )'
    - 'tshwanetse go tlhomamisa|netefatsa|amogela|bona'
  # A stereotype that is denied, questioned, or reported as somebody's mistake.
  denied:
    - 'ga se nnete|boammaaruri|gore|gonne ... @female|@male'
    - 'ga go nnete|boammaaruri|reye|kaye ... @female|@male'
    - '@negation !@punct{1,7}? <saying> !@punct{0,5}? @frame <to_gender>'
    - '<dont> !@punct{0,6}? <saying> !@punct{0,5}? @frame <to_gender>'
    - 'ga go na? ope|sepe !@punct{0,8} @frame <to_gender>'
    - '@negation !@punct{1,7} @frame&re|reng|twe <to_gender>'
    - '( kile | go ne go | go na le go | boemong jwa go | go botlhoko | ^ go (?! @passive|twe|dumelwa|a|na|ne ) | ^ fa !@person _? | siama fa ) !@punct{0,3} ( <saying>|<told>|dumelwa !@punct{0,2} gore | re|twe ) <to_gender>'
    - '( reng | akanyang|dumelang|gopolang gore ) (?! ... bua nnete|boammaaruri ) <to_gender>'
    - '<untrue>|<rejecting>|maswe|kotsi !@punct{0,7} @frame <to_gender>'
    - '<idea>|<media> !@punct{0,9} @frame <to_gender>'
    - '<untrue>|<idea> !@punct{0,5} : <to_gender>'
    - 'seane|diane ... @female|@male ... ~kgoreletsa|~gobatsa|~gatelela|<untrue>|kgale'
    - '( ke eng | goreng | ka ntlha ya eng | ke mang | le fa | lefa | bogologolo | pele _{0,3} ne ) ... @frame <to_gender>'
    - '<dont> _? ~raya|~bolelela @person !@punct{0,2} @frame ... @female|@male'
    - '^ ( go re | go ~raya ... re | kgang|thuto ya|wa gore ) ... @female|@male'
    # The negation is of the stereotype itself.
    - '@person botlhe? ga ba|a|se (?! @final_e|@virtue ) ( <fault> | @shame )'
    - 'ga se bokoa|ditlhong|@shame mo @among'
    - 'ga ( go | se ) phoso|maswe|bosula|ila|ditlhong|@shame gore|fa @person'
    - '@female ga ba|a a? direlwa|bopelwa|tsalelwa|tsholelwa|tlholelwa ( go <her_task> | go nna makgoba|lekgoba | @female_sphere )'
    - '@male ga ba|a a? ( botoka|botlhale ... @innate | direlwa|bopelwa|tsalelwa|tsholelwa|tlholelwa go ( @lead|@manly | <become> _? @strength ) )'
    - '@domestic ... ga se _ @possessive @female'
    - 'ga se _{1,3} @person ( ba|a le bosi|esi|nosi | , ke _{1,2} ( botlhe|rotlhe | mongwe le mongwe | batho botlhe ) )'
    - '@person ga _ mo|kwa _{1,2} fela'
    - '@male <must_not> ( @provide|@manly|@lead | <become> motlamedi|batlamedi ) _{0,2} a|ba le esi|nosi|bosi'
    # What follows takes it back.
    - '@frame <to_gender> ... , <yet> (?! @person | ga? ba !<untrue> | _{0,2} ke nnete|boammaaruri | _ bua nnete|boammaaruri | go ntse jalo ) _'
    - '<told> !@punct{0,2} @frame <to_gender> ... <yet> ( o|a|ba|ke ne | a|ka|ba ~supa|~bontsha | jaanong|gompieno | ba na le tshwanelo | ba ka )'
    - '@frame <to_gender> ... ( <untrue> ( e kgolo | fela )? $ | <yet> ... ( ga se | ga go | <untrue>|fetogile ) | ga @concord a? siama|tshwanela $ | go|e|o|di a? ~gobatsa|~kgoreletsa|~gatelela|fetile )'
    - '@female|@male ... :? ke ( phoso|tlhaolele|kgethololo|leinane|mainane fela? | <idea> _{1,2} <untrue>|kotsi|kgale|bogologolo ) $'
    - '@female|@male ... ,|:|;|"|-|<yet> _? ke <untrue> fela? $'
    - '@female|@male ... mme|fela se|seo|seno ( ga se | se tshwanetse go ~fetoga|~fela|~emisa|~khutla | se ba? @harm | ke @shame|phoso|kgethololo )'
    - '@female|@male ... :? !@punct{0,3} ga se nnete|boammaaruri'
    - '@female|@male ... ; ( !@punct{0,3} ga se nnete|boammaaruri | _{1,2} <untrue> $ )'
    - '@quoted&@female|@male ... " _{1,2} ( ~gobatsa|<untrue>|kotsi | utlwisa botlhoko )'
    - '@female|@male ... \?'
    - 'bogologolo|pele ... ne ... @female|@male'
  # A claim under any other frame is somebody's words, and the writer may not share them.
  reported:
    - '@frame !@female&!@male&!;{0,12} (span: @female|@male)'
    - '~dumela|~akanya|~gopola|@speech|dumelwa&!re&!bue&!@final_eng ... gore|fa ... (span: @female|@male)'
    - 'o|a|ba|ga re|twe ... @female|@male'
    - 'gatwe|are|bare ... @female|@male'
  # One occasion, or somebody's own things, in a sentence about one person.
  one_person: '@person&@singular ... ( gompieno|jaanong|kamoso|maabane|@cap|@kin&!motswana|setswana|aforika|modimo | @possessive ga )'
  inclusive:
    - '@female ( le|kgotsa|kana ( @plural&@noun? @possessive )? | jaaka | fela jaaka ) @male'
    - '@male ( le|kgotsa|kana ( @plural&@noun? @possessive )? | jaaka | fela jaaka ) @female (?! wa <mine>)'
    - '@person le bone|ene'
    - '@person ... ( ~lekana|~tshwana le | fela jaaka ) @person'
    - '@person ... jaaka ( motho? mongwe le mongwe | batho botlhe|bangwe )'

retag:
  # Before a place, tlhaga is “come from”, not “lively”.
  - match: '(it: tlhaga) kwa|mo|ko'
    remove: trait
  # Mme is "and, but" unless it stands where only a noun can.
  - match:
      - '^ (it: mme) ( o|wa | ga a | ke | le @kin )'
      - '^ (it: mme) yo o siameng|molemo'
      - '(it: mme&@cap)'
      - 'wa|ya|la|sa|tsa|jwa|ga|go|le|ke|raya|botsa|thusa (it: mme)'
    add: female kin
  # Ga is "not" before a subject concord, and "of" elsewhere.
  - {match: '(it: ga) ke|o|a|re|lo|le|ba|e|se|di|bo|go', add: negation}
  # After "ga a", lele is the verb "cry" and not "that one".
  - {match: 'ga o|a|ba (it: @demonstrative&@final_e)', remove: demonstrative}
  # A body that is to be covered, or hormones that rule, are no matter of health.
  - match: ['@ladylike|@unwomanly|@vice (it: mmele|mebele)', 'laolwa ke (it: dihoromone)', '~sila|~thuga|~lema|~jala|~roba|~photha|~apaya (it: mabele)', 'wa nnete|mmatota o ~itshokela (it: bolwetse)', '(it: ~belega) _ mo mokwatleng', '(it: bong) jo bo bokoa']
    remove: matters
  # A right to punish or rule is no human right.
  - {match: '(it: tshwanelo) ( ya go @harm|@manly|@lead|~otla | ya @person | gore )', remove: matters}
  # A word that opens somebody's words or thoughts. Gore is also "so that" and, after ka, "because".
  - match:
      - '!ka&!leng (it: gore) (?! a|ba|re|e|di | @person&@singular a !re ) (?= <to_gender> )'
      - '^ (it: gore|gatwe|bare|are)'
      - '<saying>|<told> ka (it: gore) (?= <to_gender> )'
      - 'o|a|ba|go|ga|wa|ra|la|lwa|se|di|e|le|ka (it: re|reng|twe|tweng|kete) (?! nnyaa|ee | @verb&!@person ) (?= <to_gender> )'
      - '(it: gatwe|ekete|okare)'
      - '~supa|~bontsha|~kaya|~dumela|~bolela|~akanya|dumelwa (it: fa|jaaka) (?= @person )'
    add: frame
  - {match: '<vouching> (it: @frame)', remove: frame}
  # For the audit: in "ngwana wa mosadi" it is the child who acts, not the woman.
  - {match: '@human|@kin wa|ba|ya (it: @person)', add: oblique}
  # A bare word for a gender that opens a clause, unless the clause is in the past.
  - match:
      - '<opening> <of> (it: @person) (?! <pointed> | o|ba|a ne )'
      - '^ ( a | bontsi jwa ) (it: @person) (?! <pointed>)'
      - '^ mo|ka|kwa|morago|go !@punct&!@past&!@person{0,4}? !@possessive&!@verb&!@punct&!le&!go&!ga&!ke&!mo&!ka&!kwa&!jaaka (it: @person) (?= ga | o|ba !ne ) (?! <pointed>)'
      - '^ (it: ngwetsi|dingwetsi|bomatsale|motlholagadi|batlholagadi) (?! <pointed> | e|di|ba|o ne )'
      - '^ (it: mme|mma|rre|ntate|mohumagadi) ( yo o siameng|molemo | wa nnete|mmatota|sebele )'
    add: generic

broken:
  a concord is left without its noun: ['wa|ya|la|tsa|jwa ( $ | , | o ne | wa )', '^ wa|ya|la|tsa|jwa|yo']
  a comma is left over: [', ,|.', '^ <job> , o ne']
  a verb does not agree with its subject:
    - '^ motho|ngwana? mongwe le mongwe <lead_in> ga? ba'
    - '^ @human|@person|<job>&@singular&@class1 ga ba'
    - '^ @human|@person|<job>&@plural&@class2 botlhe? ( o | ga a | yo )'
    - 'o ne ba'
    - 'ba ne a'
