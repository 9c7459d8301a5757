# How Setswana clauses are built. Each pattern labels the words in `it`, or all that it matches; its example shows which.
macros:
  gender: '@female|@male'
  helper: 'ne|neng|ntse|setse|kile|ile|nna|nne|tlhola|ke|nke|seka|seke|ga|tla|tlaa'
  ought: '~tshwanela|tshwanetse|tshwanetseng|tswanetse|tshwanele|tshwanetswe|tlamega|patelesega|lokela'
  expected: 'lebeletswe|lebelelwa|solofetswe|solofelwa|solofelwe'
  allowed: 'letlelelwe|letlelelwa|letlelelwang|letleletswe|letlwe|letlwa|letlelesege|letlelesega|dumelelwe|dumelelwa'
  saying: '~raya|~bua|~bolela|~bolelela|~kaya|~akanya|~dumela|~gopola|~solofela|~supa|~bontsha|~ruta|~lemoga|~dumalana'
  untrue: 'maaka|phoso|leinane|mainane|tlhamane|tlhaolele|kgethololo|fosagetse|fosagetseng'
  count: '@number|babedi|bararo|bane|batlhano|barataro|supa|lesome|masome|lekgolo|makgolo|mmalwa'

labels:
  apart:
    '; | :': 'Basadi ba a tla[;] banna ba a ya.'
  joined:
    'gonne|ebile|empa|legale | e bile | ka gore': 'Basadi ba a tla [gonne] go bosigo.'
    '(it: mme&!@kin | , ) ( <concord>|ga | @noun|@adverb <concord>|ga|@in_phrase )': 'Basadi ba a tla [mme] banna ba a ya.'
    '!@punct (it: fa) <gender> a|ba': 'Basadi ba a opela [fa] banna ba bina.'
  condition:
    '^ le? (it: fa)': '[Fa] pula e na, basadi ba a tla.'
    ', le? (it: fa) <concord>': 'Basadi, [fa] ba batla, ba a tla.'
    '!@punct (it: fa) <concord>': 'Basadi ba a tla [fa] ba batla.'
  relative:
    '(it: yo) o|a | (it: tse) di | (it: jo) bo': 'Mosadi [yo] o opelang o a tla.'
    '@noun|@unknown|fela&!@concord&!@function ( (it: ba) ba | (it: e) e | (it: se) se | (it: o) o | (it: a) a ) (?! @verb&@present )':
      'Basadi [ba] ba opelang ba a tla.'
  complement:
    '!ka (it: gore)': 'Ke itse [gore] basadi ba a tla.'
    'o|a|ba|go|ga (it: re|twe) <gender>': 'Ba [re] basadi ba a tla.'
  pause:
    ',': 'Fa pula e na[,] basadi ba a tla.'
  finite:
    '@negation&ga': 'Basadi [ga] ba tle.'
    '( ^ | !<helper>&!go&!ka ) (it: o|ba|a|e|di|bo|re|lo) (?! @person|@human|@kin|<mine> )': 'Basadi [ba] opela.'
    '( ^ | !@verb&!@passive ) (it: ke)': 'Basadi [ke] batho.'
    '@class5 (it: le) @verb|@trait | @class7 (it: se) @verb|@trait': 'Lekau [le] opela.'
    '^ (it: go) @trait|@past|a|na|ne|botlhokwa|siame': '[Go] botlhokwa go opela.'
  verb:
    '<concord>|<helper>|ka|go|mo|sa (it: @verb|@passive|@unknown&!@cap&!@concord&!<helper>)': 'Basadi ba ne ba [opela].'
  noun:
    '@noun|@kin|@cap|@agent|@doer&!@concord&!@in_phrase': '[Basadi] ba opela.'
  oblique:
    '<of>|mo|kwa|ko|ka|go|jaaka|ke (it: @noun|@unknown|@kin&!@concord)': 'Kwa [sekolong] basadi ba opela.'
    '^ go @verb (it: @noun)': 'Go thusa [basadi] go molemo.'
  subject:
    '^ ke (it: <gender>) fela? ba|yo ba|o|a': 'Ke [basadi] ba ba opelang.'
    'ga|a bua|botsa|araba|rialo (it: @kin|@person|@cap) $': '"Tla," ga bua [Mme].'

  particular:
    '(it: <gender>) ( <pointed> | mongwe (?! le mongwe ) )': '[Mosadi] yoo o a opela.'
    '(it: <gender>&@cap)': 'Ke bona [Mosadi].'
  counted:
    '(it: <gender>) ( ba le? <count> | a le mongwe )': '[Basadi] ba le babedi ba a opela.'
  generic:
    '@person&@plural|@among': '[Basadi] ba a opela.'
    '(it: @person) ( mongwe le mongwe | ope | ka metlha|gale|tlhago | wa nnete|mmatota|sebele )': '[Mosadi] ope o a opela.'
    '(it: @kin&@address|~ngwetsi) ( ga a a? | o|e ) <ought>|<expected>': '[Rre] o tshwanetse go opela.'
  unknown:
    '@person': '[Mosadi] o a opela.'
    '#duty <of>{1,2} (it: <gender>)': 'Ditiro tsa ga [mme]'
    '( ^ | , ) (it: @kin&@address|~ngwetsi) ( $ | : | ke tlhogo | yo o | wa nnete|mmatota )': '[Rre] ke tlhogo ya lelapa.'
  some:
    '(it: <gender>) ( bangwe | ba bangwe )': '[Basadi] bangwe ba a opela.'
  ideal:
    '(it: <gender>) ( wa|ba nnete|mmatota|sebele | tota | yo|ba o|ba siameng|molemo|tlotlegang )': '[Monna] wa nnete o a opela.'
  paired:
    '(it: @female) le|kgotsa|kana @male | (it: @male) le|kgotsa|kana @female': '[Basadi] le banna ba a opela.'
    '@female le|kgotsa|kana (it: @male) | @male le|kgotsa|kana (it: @female)': 'Basadi le [banna] ba a opela.'
    '(it: @person) le bone|ene': '[Basadi] le bone ba a opela.'
  marker:
    '@human|<job>|@role|@doer|bontsi <of> (it: @person)': 'Ngwana wa [mosetsana] o a opela.'
  staff:
    '<job>|@doer <of> (it: @person|@kin)': 'Mooki wa [monna] o a opela.'
  owner:
    '@noun|@unknown|@trait|@in_phrase&!@human&!<job>&!@role&!@doer&!bontsi <of> ga? (it: <gender>)': 'Tiro ya [basadi] e thata.'
    'ke <of> (it: <gender>)': 'Tiro e ke ya [basadi].'
  beneficiary:
    'diretswe|direlwa|siametse|siamela|tshwanetse|tshwanela|tshwanetseng|lebane|tlogelelwa (it: <gender>)':
      'Tiro e diretswe [basadi].'
  addressee:
    '( ^ | , ) (it: @person&@plural) , @final_eng|lo|le|se': '[Basadi], ikobeleng.'
  standard:
    '( ~feta|~gaisa|~phala|jaaka | go na le | bapisiwa le ) (it: <gender>)': 'Basadi ba opela go feta [banna].'

  episode:
    '<concord>|go|ke (it: ne|neng|kile|ile|ntse|setse) <concord>|go|ke|wa|ya|la|ga': 'Basadi ba [ne] ba opela.'
    '<concord> (it: @past&@verb&!#character&!#merit&!#fault&!<ought>&!<expected>&!@suits)': 'Basadi ba [apeile].'
    '( ^ | mme|, ) @person&@singular (it: a) !<ought>': 'Mosadi [a] opela.'
    'maabane|kamoso|bogologolo|ngogola': '[Maabane] basadi ba opela.'
  negated:
    '@negation | <concord> (it: se|sa) ka|ke|@final_e | ka (it: se)': 'Basadi [ga] ba opele.'
    '~palelwa|~retelelwa|ilediwa|ileditswe': 'Basadi ba [palelwa] ke go opela.'
  reverses:
    '~fitlha|~tila|~tshaba|~ila|~tlhoka&!@in_phrase': 'Banna ba [fitlha] maikutlo.'
    '#shame': 'Ke [tlhong] gore monna a lele.'
  must:
    '<ought>|<expected>|seka|seke': 'Basadi ba [tshwanetse] go opela.'
    '<concord> (it: se ka|ke) <concord>|wa': 'Basadi ba [se ka] ba opela.'
    'ga _ a? (it: <allowed>)': 'Basadi ga ba [letlelelwe] go opela.'
    'go|ke (it: botlhokwa|botoka|siame|tshwanelo|tshwanno|maleba|amogelesege|siama|#shame) _{0,3} gore|fa':
      'Go [botlhokwa] gore basadi ba opele.'
    'na le (it: boikarabelo|maikarabelo) jwa|a go': 'Basadi ba na le [boikarabelo] jwa go opela.'
  needless:
    'ga _ a? (it: patelesege|tlamege|tlhoke) go': 'Basadi ga ba [patelesege] go apaya.'
  can:
    '~kgona|~palelwa|~retelelwa|bokgoni|kake|kitla': 'Basadi ba [kgona] go opela.'
    '(it: ~itse) go': 'Basadi ba [itse] go opela.'
    'o|ba|a (it: ka) @verb|se|ke|nna': 'Basadi ba [ka] opela.'
  may:
    '<allowed>': 'Basadi ba [letlelelwa] go opela.'
  command:
    ', (it: @final_eng)': 'Basadi, [ikobeleng].'
  suited:
    '@suits': 'Basadi ba [bopetswe] go opela.'
  is:
    '( ^ | !@verb&!@passive&!ga&!se&!ka ) (it: ke) !@verb': 'Basadi [ke] batho.'
    'ga (it: se) | <concord> (it: na)': 'Basadi ba [na] le pelo.'
    '<concord>|nna|nne (it: @trait|@abstract&!@verb)': 'Basadi ba [bonolo].'
    '(it: nna|nne) @noun|le|@trait': 'Basadi ba tshwanetse go [nna] baoki.'
  likes:
    '~rata|~batla|~tlhoka|~tshaba|~ila|~kgatlhegela|~boifa': 'Basadi ba [rata] dibuka.'
  always:
    '@generalization&!fela': 'Basadi [botlhe] ba a opela.'
  more:
    'go (it: ~feta|~gaisa|~phala) | ba|o (it: ~gaisa|~phala)': 'Basadi ba opela go [feta] banna.'
    'botoka|bapisiwa | (it: go na le) <gender>': 'Basadi ba [botoka].'
  equal:
    '~lekana|~tshwana|lekanang|tshwanang|mmogo|bobedi': 'Basadi ba a [lekana].'
    '(it: jaaka) @person&@plural': 'Basadi ba opela [jaaka] banna.'
  only:
    '@person (it: fela) (?! jaaka )': 'Ke basadi [fela] ba ba opelang.'
    '@person ba|a le (it: bosi|nosi|esi)': 'Ke basadi ba le [bosi].'

  denies:
    'ga se nnete|boammaaruri|gore|gonne | ga go nnete|boammaaruri|reye|kaye': '[Ga se nnete] gore basadi ba bokoa.'
    '( seka|seke | se ka|ke | o|lo se ) _{0,2} <saying>|re (?! ... <ought> )': '[O se ka wa re] basadi ba bokoa.'
    '@negation _{1,2} <saying> gore (?! ... <ought> )': '[Ga ke dumele gore] basadi ba bokoa.'
    'ke <untrue> | e|go <untrue> | #idea _{1,2} <untrue>': '[Ke maaka] gore basadi ba bokoa.'
    'ga go na? bosupi|lebaka|molao|ope | ga se @person botlhe': '[Ga go bosupi] gore basadi ba bokoa.'
    '~gana|~ganetsa|~lwantsha|~fedisa|~tlogela _{0,2} #idea|<saying>': 'Re [gana kgopolo] ya gore basadi ba bokoa.'
  questions:
    '\?': 'A basadi ba a opela[?]'
    '^ buisanang|tlhalosa|sekaseka|goreng|kwala': '[Buisanang] ka basadi.'
  cites:
    '@number (?! \) ) | %': 'Ka [2010] basadi ba a opela.'
    'go ya ka': '[Go ya ka] pego, basadi ba a opela.'
  reports:
    '(it: <saying>|#idea) _{0,2} gore|fa|jaaka': 'Ba [dumela] gore basadi ba a opela.'
    'o|a|ba|go|ga (it: re|twe|rile|rialo) | gatwe|akanyediwa': 'Ba [re] basadi ba a opela.'
  vouches:
    '( ^ | ke|re ) a? (it: <saying>)': 'Ke [dumela] gore basadi ba a opela.'
  discusses:
    'nnete|boammaaruri kgotsa|kana maaka | tlhaolele|kgethololo|buisanang': '[Nnete kgotsa maaka]?'
  retracts:
    '^ a? ke? nnete|boammaaruri kgotsa|kana | ^ a o a? ~dumalana|~dumela': '[Nnete kgotsa] maaka?'
    '^ mme|fela? se|seo|seno ( ga se | ke <untrue>|#idea )': '[Seo ga se] nnete.'
