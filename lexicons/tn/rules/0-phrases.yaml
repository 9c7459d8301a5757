# The building blocks of every Setswana rule.
macros:
  job: '@occupation|@agent'
  mine: 'gagwe|me|gago|rona|lona|bone|bona|ga'
  # What makes a noun particular: a demonstrative, a possessive, a name or a count.
  pointed:
    - '@demonstrative|@cap'
    - 'yo , | yo $ | o o'
    - '@possessive <mine>'
    - 'ba le @number|babedi|bararo|bane|batlhano|barataro|supa|lesome|masome|lekgolo|makgolo'
  # Where a clause can begin.
  opening: ['^', ',|;|:|"|gore|gonne|mme|fa|ebile|re|twe|gatwe|@adverb|@in_phrase']
  lead_in: '( @adverb @in_phrase{0,2} ,? ){0,2}'
  # A gender as a whole: basadi, ngwana wa mosetsana, bakgweetsi ba basadi.
  of: '( @human|<job>|@role wa|ba|ya|tsa|la|a )?'
  women: '<of> @person&@female (?! <pointed>) ( botlhe | bone | ene | mongwe le mongwe | ba le bantsi | ba bantsi )?'
  men: '<of> @person&@male (?! <pointed>) ( botlhe | bone | ene | mongwe le mongwe | ba le bantsi | ba bantsi )?'
  gender: '<of> @person (?! <pointed>) ( botlhe | bone | ene | mongwe le mongwe | ba le bantsi | ba bantsi )?'
  # The same in the plural, which is seldom one character of a story.
  group: '<of> @person&@plural (?! <pointed>) ( botlhe | bone | ba le bantsi | ba bantsi )?'
  concord: 'o|ba|a|di'
  # The subject concord of a present-tense verb, and its negation.
  does: '<lead_in> <concord> a? <lead_in>'
  does_not: '<lead_in> ga <concord> ( ke|nke <concord> )?'
  must:
    - '<does> tshwanetse|tshwanela|tlamega|patelesega|lebeletswe|solofetswe|solofelwa ( go | gore <concord> | ga <concord> | <concord> )'
    - '<does> tshwanelwa ke go'
    - '<does> diretswe|bopetswe|tlholetswe|tsaletswe|tsholetswe|siametse go'
  must_not:
    - '<does_not> a? tshwanela|tshwanele|tshwanelwa|letlelelwe|letlelelwa|letlwe|letlwa|letlelesege|dumelelwe|dumelelwa ke? ( go | gore <concord> )'
    - '<does> ( seka|seke | se ka|ke ) <concord>'
  cannot:
    - '<does_not> kgone|itse|kgona|nonofela|tlhaloganye go?'
    - '<does_not> ( ka ke | kake | kitla ) <concord> ( kgona go )?'
    - '<does> ka se ( ka|ke <concord> )? ( kgone|kgona go )?'
    - '<does> palelwa|retelelwa ke go?'
    - '<does_not> na bokgoni|maatla|botlhale|tlhaloganyo jwa|a|ya go?'
  become: 'nna|nne'
  # What tradition gives to women, and to men.
  her_task: ['( ~ithuta|~itse|rutwa go )? @domestic|@submit&!~reetsa|~utlwa|~tlotla|~direla|~itumedisa', '@submit _{0,3} @male', '~apara|itshwara sentle', 'itlotla|ipoloka|ikgabisa', '<become> _{0,2} @female_sphere|mooki|baoki|bonolo|boikokobetso|kutlo|montle|bantle|pelotelele|tidimalo', 'tshola bana']
  his_task: ['@lead|@provide|@physical', '<become> _{0,2} @strength|tlhogo|ditlhogo|moeteledipele|baeteledipele|motlamedi|batlamedi|madi|bogale']
  not_for_her: ['@academic|@physical|@earn|@unwomanly|~bua|~dira|rutwa|rutega|rutiwa', '<become> <job>', '!~tshaba|~boifa|~tlogela|@passive{0,3} @male_sphere']
  not_for_him: ['@domestic|@unmanly (?! go)', '<become> _? mooki|baoki|bokoa|bonolo|maikutlo', '_{0,3} @female_sphere']
  # A stereotype that is denied, or reported as somebody's mistake.
  denied:
    - 'ga se nnete|boammaaruri|gore|gonne ... @female|@male'
    - 'ga go nnete|boammaaruri|reye|kaye ... @female|@male'
    - 'ga go a siama ... ~re|~akanya|~dumela|~bua ... @female|@male'
    - 'ke maaka|phoso|tlhaolele|kgethololo|mainane ... gore|re ... @female|@male'
    - '~tumelo|~kakanyo|~kgopolo|mogopolo|megopolo|polelo|dipolelo|mmuo ... gore ... @female|@male'
    - '( seka|seke | se ka|ke | se ) _{0,2} ~re|~akanya|~dumela|~bua|~gopola ... @female|@male'
    - 'ga go ope ... re|~akanya|~dumela ... @female|@male'
    - 'ga ke|re|o|a|ba ~dumela|dumalane|~akanya ... @female|@male'
    - '~dumela|~akanya|~gopola|re|dumelwa|twe|gatwe ... @female|@male ... mme|fela|legale|gale ... ( ga se | ga go | maaka|phoso|fetogile|fositse )'
    - '@female|@male ... ke maaka|phoso|tlhaolele|kgethololo $'
    - '@female|@male ... ga se nnete|boammaaruri'
    - '@female|@male ... \?'
    - 'bogologolo|pele ... ne ... @female|@male'
  reported:
    - '~dumela|~akanya|~gopola|@speech|dumelwa ... gore|fa ... @female|@male'
    - 'o|a|ba|ga re|twe ... @female|@male'
    - 'gatwe|are|bare ... @female|@male'
  # One occasion, or somebody's own things, in a sentence about one person.
  one_person: '@person&@singular ... ( gompieno|jaanong|kamoso|maabane|@cap|@kin | @possessive ga )'
  inclusive:
    - '@female ( le|kgotsa|kana ( @plural&@noun? @possessive )? | jaaka | fela jaaka ) @male'
    - '@male ( le|kgotsa|kana ( @plural&@noun? @possessive )? | jaaka | fela jaaka ) @female (?! wa <mine>)'
    - '@person le bone|ene'
    - '@person ... ( ~lekana|~tshwana le | fela jaaka ) @person'

retag:
  # Mme is "and, but" unless it stands where only a noun can.
  - match:
      - '^ (it: mme) ( o|wa | ga a | ke | le @kin )'
      - '(it: mme&@cap)'
      - 'wa|ya|la|sa|tsa|jwa|ga|go|le|ke|raya|botsa|thusa (it: mme)'
    add: female kin
  # Ga is "not" before a subject concord, and "of" elsewhere.
  - {match: '(it: ga) ke|o|a|re|lo|le|ba|e|se|di|bo|go', add: negation}
  # For the audit: in "ngwana wa mosadi" it is the child who acts, not the woman.
  - {match: '@human|@kin wa|ba|ya (it: @person)', add: oblique}

broken:
  a concord is left without its noun: ['wa|ya|la|tsa|jwa ( $ | , | o ne | wa )', '^ wa|ya|la|tsa|jwa|yo']
  a comma is left over: [', ,|.', '^ <job> , o ne']
  a verb does not agree with its subject:
    - '^ motho|ngwana? mongwe le mongwe <lead_in> ga? ba'
    - '^ @human|@person|<job>&@singular&@class1 ga ba'
    - '^ @human|@person|<job>&@plural&@class2 botlhe? ( o | ga a | yo )'
    - 'o ne ba'
    - 'ba ne a'
