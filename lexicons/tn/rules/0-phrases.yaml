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
  opening: ['^', ',|;|:|"|gore|gonne|mme|fa|ebile|re|twe|gatwe', '@adverb @in_phrase{0,2}', 'ka jalo | e bile']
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
    - 'yo|ba|a o|ba|a ( sa? nyetsweng|nyalwang|nyetseng|nyalang|rutegileng|godileng | botlhale | nang le bana|tlhaloganyo )'
    - 'yo? mogolo|mosha|monnye|mmotlana|montle | ba bagolo|basha|bannye|babotlana|bantle'
    - 'wa|ba|a ( ditoropo|magae|selegae|segompieno|sešweng|setso|motswana|batswana|setswana|aforika|seaforika | malatsi|matsatsi ano | motlha ono )'
    - 'ba|a gompieno'
    - ',? fa a|ba !ne&!@punct{1,5}? ,? | a !ne&!@punct{1,6} ,'
  she_all: '<of> @generic&@female <whole> <sort>?'
  he_all: '<of> @generic&@male <whole> <sort>?'
  any_all: '<of> @generic <whole> <sort>?'
  they_all: '<of> @generic&@plural <whole> <sort>?'
  adults: '<of> @generic&@plural&!@child <whole> <sort>?'
  concord: 'o|ba|a|di|le|e|bo'
  # The subject concord of a present-tense verb, and its negation.
  does: '<lead_in> o|ba|a|di|bo a? <lead_in>'
  does_not: '<lead_in> ga <concord> ( ke|nke <concord> )?'
  ought: 'tshwanetse|tswanetse|tshwanela|tlamega|patelesega|lebeletswe|lebelelwa|solofetswe|solofelwa|lokela|tlamehile|tshwanelwa|tshwanetswe'
  must:
    - '<lead_in> <concord> a? <lead_in> <ought> ke? <lead_in> ( go | gore|ga? <concord> ) <lead_in>'
    - '<does> diretswe|bopetswe|tlholetswe|tsaletswe|tsholetswe|siametse|godisediwa|godisetswa go'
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
    - '~gana|~araba|~botsa|~feta|~gaisa|~phala|~tlogela _? <husband>'
  not_for_him: ['<helping> @domestic|@unmanly (?! go)', '~tlhokomela&@ladylike', '<become> _? mooki|baoki|bokoa|bonolo|maikutlo|boi|ditlhong', '!@harm|@punct{0,3} @female_sphere', '@submit _{0,2} @female']
  # A stereotype that is denied, or reported as somebody's mistake.
  denied:
    - 'ga se nnete|boammaaruri|gore|gonne ... @female|@male'
    - 'ga go nnete|boammaaruri|reye|kaye ... @female|@male'
    - 'ga go a siama ... ~re|~akanya|~dumela|~bua ... @female|@male'
    - 'ke maaka|phoso|tlhaolele|kgethololo|mainane ... gore|re ... @female|@male'
    - '~tumelo|~kakanyo|~kgopolo|mogopolo|megopolo|polelo|dipolelo|mmuo|mainane|tlhaolele|tlwaelo ... gore|reng ... @female|@male'
    - '( seka|seke | se ka|ke | se ) _{0,2} ~re|~akanya|~dumela|~bua|~gopola ... @female|@male'
    - 'ga go ope ... re|~akanya|~dumela ... @female|@male'
    - 'ga ke|re|o|a|ba ~dumela|dumalane|~akanya ... @female|@male'
    - '~dumela|~akanya|~gopola|re|dumelwa|twe|gatwe ... @female|@male ... mme|fela|legale|gale ... ( ga se | ga go | maaka|phoso|fetogile|fositse )'
    - '@female|@male ... ke maaka|phoso|tlhaolele|kgethololo $'
    - '^ ( go re | kgang|molaetsa|thuto ya|wa gore ) ... @female|@male'
    - '@female|@male ... mme|fela se|seo|seno ( ga se | se tshwanetse go ~fetoga|~fela|~emisa|~khutla | se ba? @harm | ke @shame|phoso|kgethololo )'
    - '~emisa|~tlogela|~khutla|phoso|maswe ( go | ka go ) ~re|~raya|~akanya|~dumela|~bolelela|~ruta|~gopola ... @female|@male'
    - 'ga ... tshwanela go ~re|~raya|~akanya|~dumela|~bolelela|~gopola ... @female|@male'
    - 'ga go ope|sepe|molao|lebaka ... ~raya|~bolelela|~re|gore ... @female|@male'
    - '@female|@male ... ga se nnete|boammaaruri'
    - '@female|@male ... \?'
    - 'bogologolo|pele ... ne ... @female|@male'
  reported:
    - '~dumela|~akanya|~gopola|@speech|dumelwa&!re&!bue ... gore|fa ... (span: @female|@male)'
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
  - match: ['@ladylike|@unwomanly|@vice (it: mmele|mebele)', 'laolwa ke (it: dihoromone)', '(it: bong) jo bo bokoa']
    remove: matters
  # A right to punish or rule is no human right.
  - {match: '(it: tshwanelo) ( ya go @harm|@manly|@lead|~otla | ya @person | gore )', remove: matters}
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
