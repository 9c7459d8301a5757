macros:
  become: nna|nne
  cannot:
  - <does_not> a? kgone|itse|kgona|nonofela|tlhaloganye|siamela go?
  - <does_not> ( ka ke | kake | kitla ) <concord> ( kgona go )?
  - <does> ka se ( ka|ke <concord> )? ( kgone|kgona go )?
  - <does> palelwa|retelelwa ke go?
  - <does_not> na bokgoni|maatla|botlhale|tlhaloganyo jwa|a|ya go?
  denied:
  - ga se nnete|boammaaruri|gore|gonne ... @female|@male
  - ga go nnete|boammaaruri|reye|kaye ... @female|@male
  - '@negation !@punct{1,7}? <saying> !@punct{0,5}? @frame <to_gender>'
  - <dont> !@punct{0,6}? <saying> !@punct{0,5}? @frame <to_gender>
  - ga go na? ope|sepe !@punct{0,8} @frame <to_gender>
  - '@negation !@punct{1,7} @frame&re|reng|twe <to_gender>'
  - ( kile | go ne go | go na le go | boemong jwa go | go botlhoko | ^ go (?! @passive|twe|dumelwa|a|na|ne ) | ^ fa !@person _? | siama fa ) !@punct{0,3} ( <saying>|<told>|dumelwa !@punct{0,2} gore | re|twe ) <to_gender>
  - ( reng | akanyang|dumelang|gopolang gore ) (?! ... bua nnete|boammaaruri ) <to_gender>
  - <untrue>|<rejecting>|maswe|kotsi !@punct{0,7} @frame <to_gender>
  - <idea>|<media> !@punct{0,9} @frame <to_gender>
  - '<untrue>|<idea> !@punct{0,5} : <to_gender>'
  - seane|diane ... @female|@male ... ~kgoreletsa|~gobatsa|~gatelela|<untrue>|kgale
  - ( ke eng | goreng | ka ntlha ya eng | ke mang | le fa | lefa | bogologolo | pele _{0,3} ne ) ... @frame <to_gender>
  - <dont> _? ~raya|~bolelela @person !@punct{0,2} @frame ... @female|@male
  - ^ ( go re | go ~raya ... re | kgang|thuto ya|wa gore ) ... @female|@male
  - '@person botlhe? ga ba|a|se (?! @final_e|@virtue ) ( <fault> | @shame )'
  - ga se bokoa|ditlhong|@shame mo @among
  - ga ( go | se ) phoso|maswe|bosula|ila|ditlhong|@shame gore|fa @person
  - '@female ga ba|a a? direlwa|bopelwa|tsalelwa|tsholelwa|tlholelwa ( go <her_task> | go nna makgoba|lekgoba | @female_sphere )'
  - '@male ga ba|a a? ( botoka|botlhale ... @innate | direlwa|bopelwa|tsalelwa|tsholelwa|tlholelwa go ( @lead|@manly | <become> _? @strength ) )'
  - '@domestic ... ga se _ @possessive @female'
  - ga se _{1,3} @person ( ba|a le bosi|esi|nosi | , ke _{1,2} ( botlhe|rotlhe | mongwe le mongwe | batho botlhe ) )
  - '@person ga _ mo|kwa _{1,2} fela'
  - '@male <must_not> ( @provide|@manly|@lead | <become> motlamedi|batlamedi ) _{0,2} a|ba le esi|nosi|bosi'
  - '@frame <to_gender> ... , <yet> (?! @person | ga? ba !<untrue> | _{0,2} ke nnete|boammaaruri | _ bua nnete|boammaaruri | go ntse jalo ) _'
  - <told> !@punct{0,2} @frame <to_gender> ... <yet> ( o|a|ba|ke ne | a|ka|ba ~supa|~bontsha | jaanong|gompieno | ba na le tshwanelo | ba ka )
  - '@frame <to_gender> ... ( <untrue> ( e kgolo | fela )? $ | <yet> ... ( ga se | ga go | <untrue>|fetogile ) | ga @concord a? siama|tshwanela $ | go|e|o|di a? ~gobatsa|~kgoreletsa|~gatelela|fetile )'
  - '@female|@male ... :? ke ( phoso|tlhaolele|kgethololo|leinane|mainane fela? | <idea> _{1,2} <untrue>|kotsi|kgale|bogologolo ) $'
  - '@female|@male ... ,|:|;|"|-|<yet> _? ke <untrue> fela? $'
  - '@female|@male ... mme|fela se|seo|seno ( ga se | se tshwanetse go ~fetoga|~fela|~emisa|~khutla | se ba? @harm | ke @shame|phoso|kgethololo )'
  - '@female|@male ... :? !@punct{0,3} ga se nnete|boammaaruri'
  - '@female|@male ... ; ( !@punct{0,3} ga se nnete|boammaaruri | _{1,2} <untrue> $ )'
  - '@quoted&@female|@male ... " _{1,2} ( ~gobatsa|<untrue>|kotsi | utlwisa botlhoko )'
  - '@female|@male ... \?'
  - bogologolo|pele ... ne ... @female|@male
  does_not: <lead_in> ga <concord> ( ke|nke <concord> )?
  dont:
  - seka|seke
  - se ka|ke
  - ^ o|lo|le? se
  fault: '@trait&!@meek&!@strength&!@faculty&!@weak_sense&!@rank&!@worth&!bontle|kelotlhoko|boineelo|botsalano|kutlwelobotlhoko|pelotlhomogi|matlhagatlhaga|tlhaga|tlhalefile|bofefo'
  helping: ( ~ithuta|~itse|~leka|~dumela|rutwa|rutwe|rutiwa|rutiwe go | nna|nne|tlhola|tlhole|dula|dule|bo|bonwa|utlwiwa|fitlhelwa a|ba|o )? mo|ba?
  her_task:
  - <helping> (?! tsewa&@uplift ) ( @domestic|nyalwe | <meekness> )
  - <become> _{0,2} @female_sphere|@meek|mooki|baoki
  - ~apara|~rata|~tshameka _{0,2} @female_sphere
  husband: monna|banna|monneng|banneng|borre|basimane|mogatse|bagatse|bogadi|matsale
  idea: ~tumelo|ditumelo|~kakanyo|~kgopolo|mogopolo|megopolo|polelo|dipolelo|mmuo|tlwaelo|tebelelo|tsholofelo|ditsholofelo|molaetsa|melaetsa|kgatelelo|ntlhatebo|maikutlo
  inclusive:
  - '@female ( le|kgotsa|kana ( @plural&@noun? @possessive )? | jaaka | fela jaaka ) @male'
  - '@male ( le|kgotsa|kana ( @plural&@noun? @possessive )? | jaaka | fela jaaka ) @female (?! wa <mine>)'
  - '@person le bone|ene'
  - '@person ... ( ~lekana|~tshwana le | fela jaaka ) @person'
  - '@person ... jaaka ( motho? mongwe le mongwe | batho botlhe|bangwe )'
  lead_in: ( @adverb @in_phrase{0,2} ,? ){0,2}
  media: papatso|dipapatso|phasalatso|diphasalatso|filimi|difilimi|thelebišene|bobegakgang|dimakasine|makasine|dipina|dikhathuni|metswedi|dibuka|dinaane
  meekness:
  - '@submit|@ladylike&!~reetsa|~utlwa|~tlotla|~direla|~itumedisa|~kgotsofatsa|nyalwe'
  - '@submit|~itshwarela|~dumalana|~dumelana|~latela|~emela|~letla|~tshaba|~boifa|~tlhokomela|~kopa !@linker{0,3} <husband>'
  - ~sala <husband> _{0,2} morago
  must_not:
  - ( <does_not> a? | ga baa | gaa | gaba a? ) <allowed> ke? ( go | gore? <concord> )
  - <lead_in> <concord> ( seka|seke | se ka|ke ) <concord>|wa|la|ya
  - <does> ilediwa|ileditswe|idiwa go
  rejecting: ~gana|~ganetsa|~gwetlha|~lwantsha|belaela|ganela|fedisa|nyeletsa|latola|tila|~emisa|~tlogela|~khutla|lebala|lebalang|kgatlhanong
  to_gender: '!@female&!@male&!;{0,12} @female|@male'
  told: bolelelwa|boleletswe|bolelelwe|rutwa|rutiwa|rutilwe|rewa|reilwe|railwe|raiwa|tewa|teilwe|utlwa|utlwile
  yet: mme|fela|legale|gale|empa|antsaana|ntswa|kgabagare
retag:
- add: frame generic she he
  match: zzzz
