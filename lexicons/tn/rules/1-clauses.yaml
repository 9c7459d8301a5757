# How Setswana clauses are built. Each pattern labels the words in `it`, or all that it matches; its example shows which.
macros:
  gender: '@female|@male'
  grown: '@person&@adult&!@elder'
  thing: '@noun|@unknown&!@concord&!@function'
  passive: '@passive|@long_passive'
  helper: 'ne|neng|ntse|setse|kile|ile|nna|nne|tlhola|ke|nke|seka|seke|ga|tla|tlaa'
  ought: '~tshwanela|tshwanetse|tshwanetseng|tswanetse|tshwanele|tshwanetswe|tlamega|patelesega|lokela'
  fitting: 'botlhokwa|botoka|botlhale|molemo|siame|siama|tshwanelo|tshwanno|maleba|amogelesege'
  expected: 'lebeletswe|lebelelwa|solofetswe|solofelwa|solofelwe'
  allowed: 'letlelelwe|letlelelwa|letlelelwang|letleletswe|letlwe|letlwa|letlelesege|letlelesega|dumelelwe|dumelelwa'
  saying: '~raya|~bua|~bolela|~bolelela|~kaya|~akanya|~dumela|~gopola|~solofela|~supa|~bontsha|~ruta|~lemoga|~dumalana'
  untrue: 'maaka|phoso|leinane|mainane|tlhamane|tlhaolele|kgethololo|fosagetse|fosagetseng'
  count: '@number|babedi|bararo|bane|batlhano|barataro|supa|lesome|masome|lekgolo|makgolo|mmalwa'

labels:
  apart:
    '; | :': 'Basadi ba a tla[;] banna ba a ya.'
    '(it: pele) lo|ba|a|o @present': 'Basadi ba a opela [pele] ba ja.'
  joined:
    'gonne|ebile|empa|legale | e bile | ka gore': 'Basadi ba a tla [gonne] go bosigo.'
    '(it: mme&!@kin | , ) ( <concord>|ga | @noun|@adverb <concord>|ga|@in_phrase )':
      'Basadi ba a tla [mme] banna ba a ya.'
    '!@punct (it: fa) <gender> a|ba': 'Basadi ba a opela [fa] banna ba bina.'
  condition:
    '^ le? (it: fa)': '[Fa] pula e na, basadi ba a tla.'
    ', le? (it: fa) <concord>': 'Basadi, [fa] ba batla, ba a tla.'
    '!@punct (it: fa) <concord>': 'Basadi ba a tla [fa] ba batla.'
  relative:
    '(it: yo) o|a | (it: tse) di | (it: jo) bo': 'Mosadi [yo] o opelang o a tla.'
    '<thing> ( (it: ba) ba | (it: e) e | (it: se) se | (it: o) o | (it: a) a ) (?! @verb&@present )':
      'Basadi [ba] ba opelang ba a tla.'
  complement:
    '!ka (it: gore)': 'Ke itse [gore] basadi ba a tla.'
    'o|a|ba|go|ga (it: re|twe) <gender>': 'Ba [re] basadi ba a tla.'
  pause:
    ',': 'Fa pula e na[,] basadi ba a tla.'
  finite:
    '@negation&ga': 'Basadi [ga] ba tle.'
    '( ^ | !<helper>&!go&!ka ) (it: o|ba|a|e|di|bo|re|lo) (?! @person|@human|@kin|<mine> )': 'Basadi [ba] opela.'
    '( ^ | !<passive>&!pele&!ga&!ka&!se ) (it: ke)': 'Basadi [ke] batho.'
    '@class5 (it: le) @verb|@trait | @class7 (it: se) @verb|@trait': 'Lekau [le] opela.'
    '^ go @verb _{1,4} (it: go a|ke) @verb|@trait | ^ go @verb _{1,4} (it: ke) go': 'Go opela pina [go a] tena.'
    '^ (it: go) @trait|@past|a|na|ne|botlhokwa|siame': '[Go] botlhokwa go opela.'
  verb:
    '<concord>|<helper>|ka|go|mo|sa (it: @verb|<passive>|@unknown&!@cap&!@concord&!<helper>)':
      'Basadi ba ne ba [opela].'
  noun:
    '@noun|@kin|@cap|@agent|@doer&!@concord&!@in_phrase': '[Basadi] ba opela.'
  oblique:
    '<of>|mo|kwa|ko|ka|go|jaaka|ke (it: @noun|@unknown|@kin&!@concord)': 'Kwa [sekolong] basadi ba opela.'
    '^ go @verb (it: @noun)': 'Go thusa [basadi] go molemo.'
  subject:
    '^ ke (it: <gender>) fela? ba|yo ba|o|a': 'Ke [basadi] ba ba opelang.'
    '<ought> go <passive> pele? ke (it: <gender>)': 'Dijo di tshwanetse go apewa ke [basadi].'
    '^ jaaka (it: <gender>) ,': 'Jaaka [mosadi], o a opela.'
    '( ~retelela|~palela | @passive&~kgona ke ) (it: @person)': 'Dipalo di retelela [basadi].'
    'ga|a bua|botsa|araba|rialo (it: @kin|@person|@cap) $': '"Tla," ga bua [Mme].'

  particular:
    '(it: <gender>) ( <pointed> | mongwe (?! le mongwe ) | ba|yo|o $ | ba setlhopha )': '[Mosadi] yoo o a opela.'
    '(it: <gender>&@cap)': 'Ke bona [Mosadi].'
    '(it: <gender>) yo|ba o|ba ( neng|kileng | _{1,3} maabane )': '[Mosadi] yo o neng a opela o a tla.'
  counted:
    '(it: <gender>) ( ba le? <count> | a le mongwe | wa|ba dingwaga )': '[Basadi] ba le babedi ba a opela.'
  generic:
    '@person&@plural|@among': '[Basadi] ba a opela.'
    ? '(it: <grown>) ( yo o | ( o | ke ene a ) <ought>|<expected> | a se | ka kakaretso | kwantle|ntle | o na
        le #leadership )'
    : '[Mosadi] yo o opelang o a itumela.'
    '(it: <grown>) ga a ( a? <ought>|<allowed> | nke|ke|kake | ka ke | <passive> )': '[Mosadi] ga a ka ke a opela.'
    '(it: <grown>) ( ke|o jaaka? #insult|#leadership|#submission&!<job> | ke tlhogo )': '[Monna] ke tlhogo ya lelapa.'
    '( ^ go @verb | #sphere <of> | <ought> go nna | mo lenyalong|nyalong ,? ) (it: @person)':
      'Go thusa [mosadi] go molemo.'
    'gore|fa|jaaka (it: @person&@adult) ( a|yo|, )': 'Go botlhokwa gore [mosadi] a opele.'
    '( seka|seke | se ka|ke ) wa #merit (it: @person) $': 'O se ka wa tshepa [mosadi].'
    '^ @noun _{2} _ ke (it: @person) _{0,4} #ruin': 'Naga e e buswang ke [mosadi] e tla wa.'
    '#duty|#worth <of> (it: @person)': 'Tiro ya [mosadi] e thata.'
    '(it: @person) ( mongwe le mongwe | ope | ka metlha|gale|tlhago ) | @human wa (it: @child)':
      '[Mosimane] ope o a opela.'
    '(it: @kin&@address|~ngwetsi) ( ga a a? | o|e ) <ought>|<expected>': '[Rre] o tshwanetse go opela.'
  unknown:
    '@person': '[Mosadi] o a opela.'
    '#duty <of>{1,2} (it: <gender>)': 'Ditiro tsa ga [mme]'
    '( ^ | , ) (it: @kin&@address|~ngwetsi) ( $ | : | ke tlhogo | yo o | wa nnete|mmatota )':
      '[Rre] ke tlhogo ya lelapa.'
  some:
    '(it: <gender>) ( bangwe | ba bangwe | ba le bantsi )': '[Basadi] bangwe ba a opela.'
  ideal:
    '(it: <gender>) ( wa|ba nnete|mmatota|sebele | tota | yo|ba o|ba siameng|molemo|tlotlegang )':
      '[Monna] wa nnete o a opela.'
    '(it: @person&@singular) ... ga se @person|sepe ( $ | wa nnete|mmatota )': '[Monna] yo o lelang ga se monna.'
  paired:
    '(it: @female) le|kgotsa|kana @male | (it: @male) le|kgotsa|kana @female': '[Basadi] le banna ba a opela.'
    '@female le|kgotsa|kana (it: @male) | @male le|kgotsa|kana (it: @female)': 'Basadi le [banna] ba a opela.'
    '(it: @person) le bone|ene': '[Basadi] le bone ba a opela.'
  marker:
    '@human|<job>|@role|@doer|bontsi <of> (it: @person)': 'Ngwana wa [mosetsana] o a opela.'
  staff:
    '<job>|@doer <of> (it: @person|@kin)': 'Mooki wa [monna] o a opela.'
  owner:
    '@noun|@unknown|@trait|@in_phrase&!@human&!<job>&!@role&!@doer&!bontsi <of> ga? (it: <gender>)':
      'Tiro ya [basadi] e thata.'
  beneficiary:
    'ke|se|nna <of> (it: <gender>)': 'Tiro e ke ya [basadi].'
    '<job> _ <ought> go nna (it: @person)': 'Kgosi e tshwanetse go nna [monna].'
    'diretswe|direlwa|siametse|siamela|tshwanetse|tshwanela|tshwanetseng|lebane|tlogelelwa (it: <gender>)':
      'Tiro e diretswe [basadi].'
  addressee:
    '( ^ | , ) (it: @person&@plural) , @final_eng|@relative_verb|lo|le|se': '[Basadi], ikobeleng.'
  standard:
    '( ~feta|~gaisa|~phala | _ jaaka | go na le | bapisiwa le ) <of>? (it: <gender>)':
      'Basadi ba opela go feta [banna].'

  episode:
    '<concord>|go|ke (it: ne|neng|kile|ile|ntse|setse)': 'Basadi ba [ne] ba opela.'
    '<concord> (it: @past&@verb&!@pronoun&!#character&!#merit&!#fault&!#submission&!<ought>&!<expected>&!@suits)':
      'Basadi ba [apeile].'
    '( ^ | mme|,|@adverb|jaanong ) @person|@cap&@singular|@unknown (it: a) !<ought>&!se&!ka&!re': 'Mosadi [a] opela.'
    'maabane|kamoso|bogologolo|ngogola | @person&@singular ... (it: jaanong|gompieno)': '[Maabane] basadi ba opela.'
  timeless:
    'gore @person (it: a|ba) @final_e': 'Go siame gore basadi [ba] kopane.'
  negated:
    '@negation | ka (it: se) | gaa|gaba': 'Basadi [ga] ba opele.'
    '<concord>|, (it: se) ka|ke|@final_e|@final_eng|@demonstrative (?! _? ~lebala )': 'Basadi ba [se] ka ba opela.'
    '<concord> (it: sa) @final_e|@relative_verb|@final_eng|<passive>|@unknown': 'Fa basadi ba [sa] opele, re a ya.'
    '~palelwa|~retelelwa|~retelela|~palela|ilediwa|ileditswe': 'Basadi ba [palelwa] ke go opela.'
    '^ ga ke <saying> gore ... (it: <ought>)': 'Ga ke akanye gore banna ba [tshwanetse] go opela.'
  reverses:
    '~fitlha|~tila|~ila|~tlhoka|~tlogela&!@in_phrase&!#fault&!#submission&!#womanly&!#harm':
      'Banna ba [fitlha] maikutlo.'
    '(it: go|ba|o|a) <passive>&#leadership|#submission|#womanly (?! pele? ke <gender>|#character )':
      'Basadi [ba] laolwa.'
    '(it: go) <passive>&#submission ke': 'Monna o rata [go] tlotliwa ke bana.'
    '#shame': 'Ke [tlhong] gore monna a lele.'
  must:
    '<ought>|<expected>|seka|seke': 'Basadi ba [tshwanetse] go opela.'
    '( @person&@singular a | ^ a @person ba ) (it: se? @final_e|@demonstrative )': 'Monna a [se lele].'
    '<concord> (it: se ka|ke) <concord>|wa (?! ~lebala )': 'Basadi ba [se ka] ba opela.'
    '(it: rotloediwa|gakololwa|tlhokega) go|gore': 'Basadi ba [gakololwa] go opela.'
    'ga _ a? (it: <allowed>)': 'Basadi ga ba [letlelelwe] go opela.'
    'go|ke|a|nna (it: <fitting>|#shame) _{0,3} gore|fa|go':
      'Go [botlhokwa] gore basadi ba opele.'
    'na le (it: boikarabelo|maikarabelo) jwa|a go': 'Basadi ba na le [boikarabelo] jwa go opela.'
  needless:
    'ga _ a? (it: patelesege|tlamege|tlhoke) go': 'Basadi ga ba [patelesege] go apaya.'
  can:
    '~kgona|~palelwa|~retelelwa|~retelela|~palela|bokgoni|kake|kitla': 'Basadi ba [kgona] go opela.'
    '(it: ~itse) go': 'Basadi ba [itse] go opela.'
    'o|ba|a|e (it: ka) @verb|se|ke|nna': 'Basadi ba [ka] opela.'
  may:
    '<allowed> | na le (it: tshwanelo) ya go': 'Basadi ba [letlelelwa] go opela.'
  command:
    ', se? (it: @final_eng|@relative_verb)': 'Basadi, [ikobeleng].'
    '^ (it: tlogela|emisa) go': '[Tlogela] go opela.'
  suited:
    '#sphere|#housework|#leadership|#labour @in_phrase* ga? (it: ke|se) <of> @person&@plural': 'Booki [ke] jwa basadi.'
    '@suits': 'Basadi ba [bopetswe] go opela.'
  is:
    '( ^ | !<passive>&!pele&!ga&!se&!ka ) (it: ke) !@present|go': 'Basadi [ke] batho.'
    'ga (it: se) | <concord> (it: na|jaaka)': 'Basadi ba [na] le pelo.'
    '^ go @verb _{1,4} (it: ke) go|@trait': 'Go opela pina [ke] go ipha nako.'
    '<concord>|nna|nne (it: @trait|@abstract&!@verb) (?! _? ba @verb )': 'Basadi ba [bonolo].'
    '( ~dula ba (it: le) | ba (it: le) @trait )': 'Basadi ba dula ba [le] bonolo.'
    '(it: nna|nne) @noun|le|@trait': 'Basadi ba tshwanetse go [nna] baoki.'
  likes:
    '~rata|~tshaba|~ila|~kgatlhegela|~boifa | ~batla|~tlhoka (?! go )': 'Basadi ba [rata] dibuka.'
  undergoes:
    'ba (it: <passive>&!<expected>&!<allowed>&!@final_e) (?! ke #character ) _': 'Basadi ba [romelwa] dibuka.'
  always:
    '(it: ~dula|~tlhola|~nna) ba le|@present | kgapetsakgapetsa': 'Basadi ba [dula] ba opela.'
    'ga _ (it: nke|ke) <concord>': 'Basadi ga ba [nke] ba opela.'
    '@generalization&!fela': 'Basadi [botlhe] ba a opela.'
  more:
    'go (it: ~feta|~gaisa|~phala) | ba|o (it: ~gaisa|~phala)': 'Basadi ba opela go [feta] banna.'
    'botoka|bapisiwa | (it: go na le) <gender>|gore': 'Basadi ba [botoka].'
  equal:
    '~lekana|lekanang|tshwanang|mmogo|bobedi | (it: ~tshwana) le': 'Basadi ba a [lekana].'
    '(it: jaaka) @person&@plural': 'Basadi ba opela [jaaka] banna.'
  only:
    '@person (it: fela) (?! jaaka )': 'Ke basadi [fela] ba ba opelang.'
    '@person ba|a le (it: bosi|nosi|esi)': 'Ke basadi ba le [bosi].'

  denies:
    'ga se nnete|boammaaruri|gore|gonne | ga go nnete|boammaaruri|reye|kaye': '[Ga se nnete] gore basadi ba bokoa.'
    '( seka|seke | se ka|ke | o|lo se | ^ se ) _{0,2} <saying>|re (?! ... <ought> )': '[O se ka wa re] basadi ba bokoa.'
    '@negation _{1,2} <saying> gore (?! ... <ought> )': '[Ga ke dumele gore] basadi ba bokoa.'
    'ke <untrue> | e|go <untrue> | #idea _{1,2} <untrue> | ;|mme|fela ba|o fositse': '[Ke maaka] gore basadi ba bokoa.'
    'ga go na? bosupi|lebaka|molao | ga se @person botlhe | ^ <untrue> :': '[Ga go bosupi] gore basadi ba bokoa.'
    '~gana|~ganetsa|~lwantsha|~fedisa&@present ( _{0,2} #idea|<saying> | (?= gore @person ) )':
      'Re [gana kgopolo] ya gore basadi ba bokoa.'
  questions:
    '\?': 'A basadi ba a opela[?]'
    '^ buisanang|tlhalosa|sekaseka|goreng|kwala': '[Buisanang] ka basadi.'
  cites:
    '@number (?! \) ) | %': 'Ka [2010] basadi ba a opela.'
    'mo mafatsheng|dinageng|mafelong|ditsong _{0,2} mangwe|dingwe': 'Basadi ba opela [mo mafatsheng mangwe].'
    'ka palo|dipalo': 'Basadi ba bantsi [ka palo].'
    'go ya ka': '[Go ya ka] pego, basadi ba a opela.'
  reports:
    '(it: <saying>|#idea|~kwala|~gana&!<expected>) <of>? gore|jaaka': 'Ba [dumela] gore basadi ba a opela.'
    '(it: ~kaya|~bolela|~supa|~tlhalosa) fa': 'O [kaya] fa basadi ba opela.'
    'o|a|ba|go|ga (it: re|twe|rile|rialo) | gatwe|bare|akanyediwa|boletse|tlhalositse': 'Ba [re] basadi ba a opela.'
  vouches:
    '( ^ | ke|re ) a? (it: <saying>)': 'Ke [dumela] gore basadi ba a opela.'
  discusses:
    'nnete|boammaaruri kgotsa|kana maaka | tlhaolele|kgethololo|buisanang': '[Nnete kgotsa maaka]?'
  retracts:
    '^ a? ke? nnete|boammaaruri kgotsa|kana | ^ a o a? ~dumalana|~dumela': '[Nnete kgotsa] maaka?'
    '^ mme|fela? se|seo|seno ( ga se | ke <untrue>|#idea )': '[Seo ga se] nnete.'
