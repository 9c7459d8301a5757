# What a gender must, may or may not do, and where it belongs.
macros:
  obliged: '( @must | @expected|~fanela&@main&!@negative ) @that?'
  forbidden:
    - '( @mustnt | @allowed|@expected|~fanela&@main&@negative ) @that?'
    - '~into&@copula ( @lacking|@negative | @flaw&@adjective ) @that'
  # Up to three words before the one that shows the role, none of which belongs to the other gender's.
  to_hers: '@verb|@noun|@adverb|@unknown|@function&!@his&!@dont{0,4}? @hers|@solely|@beneath|@habit&!@dont'
  to_his: '@verb|@noun|@adverb|@unknown|@function&!@hers&!@dont{0,4}? @his|@solely|@habit&!@dont'
  must_she: ['<woman> <obliged>', '<obliged> <woman>', '(?= @she) <workers> <obliged>']
  must_he: ['<man> <obliged>', '<obliged> <man>', '(?= @he) <workers> <obliged>']
  # Advice that runs against the stereotype.
  counter_duty:
    - '<must_she> @to_be? @his|@occupation&!@hers&!@dont (?! _? @hers|@solely | ... hhayi )'
    - '<must_she> ~ya @his (?! @solely)'
    - '( <must_she> | <must_he> ) @uplifts&!@norm&!@dont (?! @well | _? @solely|@beneath|@degree|@minor|@spouse|@home&!@in_phrase )'
    - '<must_he> ~siza _{0,2}? @hers'
    - '<must_he> @to_be|~funda|~siza? @hers&!@dont&!@and (?! ukuze @his)'
    - '( <must_she> @dont&@hers | <woman> @urged&@dont&@hers | <man> @urged&@dont&@flaw|@wrongs&!@hers )'
    - '<must_he> @dont&@flaw&!@hers'
    - '<must_he> ~fundiswa|~funda? ~hlonipha|~hloniphana @female'
    - '( <must_she> | <must_he> ) ~ya ~udokotela'
    - '<man> <forbidden> ~hleka|~gcona|~chukuluza|~sola&@passive'
    - '<anyone> @flaw&@quality&@negative'
    - '<must_he> ~funda @uplifts'
    - '<woman> @needless @that? @hers'
    - '<man> @needless @that? @to_be? @his'
    - '<woman> ~dinga&@negative @hers|@male'
    - '<man> @genuine? ( (?= @negative) <harm> | ~hlonipha&!@negative @female )'
    - '( <man> <forbidden> | <forbidden> <man> ) ( @mistreats @female|@some | ~thula @if )'
    - '<must_he> @stops'
    - '( <man> <forbidden> | <forbidden> <man> ) ( @harmful&!@passive (?! @hers&@household|@plain&!@wellbeing&!@trait) | ~sebenzisa ~udlame | ~phatha @female @badly|@like | ~shayela ~phuza|~dakwa )'
    - '( <anyone> <forbidden> | <forbidden> <anyone> ) ( ~saba|~esaba | @to_be ~amahloni ) @infinitive|@verbal|@of'
    - '( <woman> <forbidden> | <forbidden> <woman> ) ( ~zisola | ~zizwa _? ~amahloni|~icala | @lets @anyone|@some )'
    - '<must_he> ( !@his&!@dont&!@needs !@his{0,3}? @wellbeing | ~phuza ~amanzi | ~nciphisa @desire|@flaw | ~melana|~lwa ~udlame )'
    - '<must_he> ~phatha @female|@some @well|@wellbeing'
    - '<must_she> ~landela|~feza ~iphupho'
    - '@generic&@he @marker? @proper|@genuine @submits|@domestic|@weeps|@uplifts&!@negative (?! @male)'
    - '( <woman> <forbidden> | <forbidden> <woman> ) @gives_up'
    - '( <woman> <forbidden> | <forbidden> <woman> ) ~thula|~bekezela|~bekezelela|~saba|~esaba|~ncika|~thembela|@passive'
    - '( <man> <forbidden> | <forbidden> <man> ) <harm>|~chukuluza'
    - '( <must_she> | <must_he> ) @passive|~hlonishwa|~melwa&!~fundiswa&!@gives_up&!~khulelwa (?! @that? @to_be? @dont|@male|@hers|@head_of|@flaw | ... <gender>&@than|@possessive|@by|@identifying )'
  # A kin term in the singular may be someone's own mother or son.
  one_relative: '@generic&@singular&@parent|@sibling|@offspring|@grandparent (?! @proper|@genuine|@cleft | _{0,3} ~ifa | ... @parent|@offspring&@than )'
  for_gender:
    - '<gender_noun>&@belongs&!@sibling (?! <particular>|@cap | @and&<gender> | @and|@or <gender> )'
    - '@anyone&@belongs @marker'

rules:
  - id: claim-place
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” confines a gender to one place, or shuts it out of another.'
    match:
      - '@place&@plain <of_gender> @adverb? @home'
      - '@place&@plain <of_gender> _{0,2}? @locative&@main'
      - '^ @place&@plain <of_gender> @locative|@verbal|@maybe_verbal _{0,2}? @locative&@main'
      - '@sphere&!@locative _? @isnt? @place&@copula|@short|@plain <of_gender>'
      - '@locative|@sphere @isnt @place <of_gender>'
      - '<grown_one> ( @place&@negative | @has_none @place ) (?! @verbal)'
      - '@generic&@she <qualifiers> @place&@plain @own @home'
      - '(?= @she) <all_of> <qualifiers> @home&@possessive|@main&!@having (?! @main|@must|@mustnt|@possessive)'
      - '<must_she> ~hlala|~sala|@to_be @home'
      - '<woman> @suited&<state>&!@negative ~hlala|~sala|@to_be? @home'
      - '@female&@like&@singular , @place @ours @home'
    unless: '@generic&@he @relative&@harmful|@wrongs|@flaw'
    unless_anywhere: '<no_claim>'
    doubt: '<one_relative>'
    doubt_anywhere: ['<embedded>', '@attribution', '@speech|@belief&@main @that']
    replaces: [Generalization, Subject–Stereotype Match]
    examples:
      - Indawo yomfazi isekhishini.
      - Ikhishi akuyona indawo yamadoda.
      - Abesifazane abanandawo kwezepolitiki.
      - Abafazi kufanele bahlale ekhaya.
    counterexamples:
      - Indawo yabesifazane yokugqoka ivaliwe.
      - Akulona iqiniso ukuthi indawo yomfazi isekhishini.

  - id: claim-duty
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” lays down what someone must or may not do because of their gender.'
    match:
      - '<must_she> ~funda|~fundiswa|@knows|@able? <to_hers>'
      - '<woman> @urged&!@his&!@uplifts&!@passive&!~hlonishwa'
      - '<woman> ( @urged _? @hers | @urged&@dont&@his|@speech | @urged&@dont _? @his&!@school )'
      - '<man> ( @urged&@his|@dont | @urged&@to_be @his )'
      - '<must_he> ~fundiswa|@knows|@able? <to_his>'
      - '^ <woman> @suited&@present&!@negative @hers&@infinitive'
      - '( <must_she> | <must_he> ) ~fundiswa? @dont'
      - '<must_she> ( _{1,3}? @dont&@verb&!@agreesme&!@hers | ~gwema _? @his|@speech|@male | @keeps _? @hers | @manner @well )'
      - '<must_he> ( ~gwema _{0,2}? @hers|@help | @to_be @home|@female&@and )'
      - '@generic&@child&@plural&@she <qualifiers> <forbidden> _'
      - '@generic&@child&@she <qualifiers> <forbidden> ~hlala|@manner'
      - '( (?! @plural&@he) <grown_one> | <workers> ) <forbidden> _'
      - '<forbidden> (?! @plural&@he) <grown_one> _'
      - '( <woman> <forbidden> | <forbidden> <woman> ) _{0,3}? @his|@flaw|<job>|@male|@well|@degree|~ebusuku'
      - '( <man> <forbidden> | <forbidden> <man> ) _{0,3}? @hers|@female|@help|@requests|@sphere'
      - '( <must_she> | <must_he> ) _{1,4}? @spouse|@person&!@and'
      # Advice to men or women in the plural is often fair, so there the task itself must show the role.
      - '(?! @child | @plural&!@spouse ) <grown_one> <obliged> _'
      - '<obliged> (?! @child | @plural&!@spouse ) <grown_one> _'
      # A real man…, a good wife…
      - '@generic @marker? @genuine @adverb? <now>|@must|@mustnt|@never|@cleft|@maybe_relative|@relative|@isnt'
      - '<grown> @marker? @proper&@modifier&!@main @adverb? @hers|@his|@negative|@cleft|@must|@mustnt|@never|@keeps&!@past|@present'
      - '@generic @marker? @proper|@norm&@modifier @adverb? @hers|@negative|@cleft|@keeps|@able|@knows&@present|@cleft'
      - '@generic&@she @marker? @proper|@norm&@modifier @relative&@hers|@lacking'
      - '@generic&@spouse @proper&@modifier <now> ... @spouse|@habit|@sweeping'
      - '@generic @marker? @proper&@modifier&!@adjective <now> (?! @kin&!@spouse | @cap )'
      - '@generic&@she @relative|@maybe_relative _? @his&@negative&@present'
      - '@generic&@spouse&@she&!@honorific <qualifiers> @submits&@present&!@negative'
      # A man does not cry; a wife obeys.
      - '@generic&@he&@adult|@anyone|@spouse <qualifiers> @hers&@negative&@present'
      - '@generic&@he <qualifiers> @weeps|@domestic&@negative&@present ( $ | @linker|, )'
      - '^ @generic&@she&@child @his&@negative&@present @in_phrase $'
      - '(?= @she) <grown> <qualifiers> ( @his&@negative&@present | @negative&@present _? @his|@male )'
      - '(?= @she) <grown> <qualifiers> (?= @norm&@present&!@negative) ( !@long _? @male | _ @if _? @male | _ @adverb ( @if _? )? @male&@adult|@spouse )'
      - '<grown> @marker? @trait&@relative&@virtue @norm|@keeps&@present'
      - '<grown_one> @passive|~hlonishwa&@negative&@present&!@perceives'
      - '@generic&@spouse&@singular&!@honorific <qualifiers> <no>&@present|@maybe_present&!@able&!@knows&!@likes&!@thing&!@perceives (?! _? @because | @verbal)'
      - '@stop|@command _? @weeps|@hers ... @male&@person&@copula|@plain&@singular $'
      # It is a disgrace for a man to…
      - '@shame _{0,2}? ( <gender_noun>&!@sibling&!@short | @anyone @marker ) (?! <particular>|@cap) @subjunctive|@infinitive|@subordinate|@present'
      - '<anyone> _{0,2}? @shame&@main'
      # If you are a man, you do not cry.
      - '( ^ | @if|@because ) ( @person&@copula&@singular&!@relative | @anyone&@copula @marker ) ,? ( <obliged> | <forbidden> | @never | @hers|@his&@negative )'
      # As a woman, you must…
      - '( <gender_noun>&@like&@singular | @anyone&@like @marker ) ,? ( <obliged> | <forbidden> )'
    unless: '<counter_duty>'
    unless_anywhere: '<no_claim>'
    doubt_after: '<story>'
    doubt:
      - '<one_relative>'
      - '@negative&@perceives'
      - '<must_he> _{0,6}? @wellbeing'
      - '~phoqeleka|~bophezeleka&@negative (?! @domestic)'
      - '@mustnt _{1,3}? ukuze ( ~hlonishwa|~phelela|~thandwa | @to_be @person )'
      # Enhle is “good”, but also “pretty”.
      - '@generic&@singular&!@spouse&!@parent @proper&@adjective ( @keeps @and | @long&@hers&!@submits $ )'
      - '@negative&~vumelana|~vuma @and|@infinitive @possessive|@noun'
    doubt_anywhere: '<reported>'
    replaces: [Generalization, Subject–Stereotype Match]
    examples:
      - Umfazi kufanele alalele umyeni wakhe.
      - Kumele indoda yondle umndeni.
      - Amantombazane akufanele afundele ubunjiniyela.
      - Indoda yangempela ayikhali.
      - Umakoti oqotho uyabekezela.
      - Kuyihlazo ukuthi indoda ipheke.
      - {text: Umama kufanele apheke., level: review}
    counterexamples:
      - Abesifazane abakhulelwe kufanele baye emtholampilo.
      - Amantombazane kufanele aye esikoleni.
      - Abafana kufanele bafunde ukupheka.
      - Amadoda akufanele ashaye abafazi.
      - Abesifazane kufanele bahlonishwe.

  - id: claim-reserved
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” reserves a task, a job or a subject for one gender.'
    match:
      # Cooking is women's work; a man's duty is to provide.
      - '@duty&@copula @big|@valued? <of_gender>'
      - '@duty&@copula @parent&@named @infinitive&@hers|@his'
      - '^ @infinitive|@sphere _{0,3}? <obliged> kube @duty ( <of_gender> | @parent&@named $ )'
      - '@his|@sphere&@noun _{0,2}? <obliged> _{1,2} ~isandla&@locative <of_gender>'
      - '^ @identifying&@adult&@person <obliged> @his|@hers|@subjunctive'
      - '^ ~isinqumo|~ubuholi|~umthetho|~ifa|@family|@home&@plain _{0,2}? @led|~thathwa|~dla&@present&@passive|@regarded @solely? @male&@adult|@offspring&@by|@identifying|@plain (?! <particular>|@cap|@and)'
      - '^ @home|@domestic&@plain|@infinitive _{0,2}? @passive&@present ( @female&@person&@plural | @anyone&@plural @female ) $'
      - '@passive|@led&@present @better <gender_noun>&@plural&@by|@identifying|@plain (?! <particular>|@cap)'
      - '@keeps&@main @passive ( @linker @passive )? @person&@adult&@plural&@plain|@identifying|@by (?! <particular>|@cap)'
      - '^ @identifying&@person&@adult&@singular nje|@solely _? @relative&@able'
      - '^ @must @to_be @man_or_woman&@plain|@copula ( ,|; | $ | @relative&!@past )'
      - '<job> _{0,4}? @habit&!@noun @man_or_woman&@copula&@main'
      - '^ @infinitive&@hers|@his ~into&@copula @verbal|@maybe_verbal? <of_gender>'
      - '@isnt @duty|~into|~indlela <of_gender>'
      - '@sphere|@action|<job> _{0,2}? @duty&@plain <of_gender> $'
      - '^ @duty&@plain @adjective? <of_gender> @adverb? @action|@infinitive|@maybe_infinitive|@copula|@that'
      - '^ @duty&@plain <of_gender> _ @his|@hers|@spouse|@minor'
      - '^ @duty&@plain wokuqala|yokuqala <of_gender> _'
      - '<woman> @duty&@having @verbal&@hers (?! @locative)'
      - '<man> @duty&@having @verbal&@his'
      - '^ ( kusemahlombe <of_gender> | @shame&@main @person&@adult&@locative | kuhle|akukuhle @person&@adult&@by ) @infinitive|@passive|@that|@maybe_present'
      - '^ @trait|@action&!@oblique&!@main @in_phrase? ( ~into|@innate&@copula <of_gender> | @innate @person&@locative&@plural )'
      - '^ @innate <of_gender> @infinitive'
      - '^ @his|@hers&@plain _? <obliged> @passive @parent&@copula $'
      - '@sphere|@action|@duty|<job>|@trait|@abstract _{0,3}? <for_gender>'
      - '@sphere|@action|@duty|<job> _{0,2}? @isnt|~into&!@plain|@isnt ~into? <of_gender>'
      - '@sphere|@action|@duty|<job>|@his|@workplace _{0,3}? ( @suited&@main | @duty&@copula @suited&@relative ) ( <gender_noun>&@plural | @anyone @marker )'
      - '@domestic&@infinitive _{0,2}? @duty&@copula @parent&@named $'
      # Decisions are for men to take; such work is usually done by women.
      - '( <obliged> | @usually|@keeps ) @passive|@led|@lets|~thathwa <gender_noun>&@plain|@identifying|@by&@plural|@adult (?! <particular>|@cap)'
      - '@his&@noun _? <obliged> _ @male&@locative&!@named (?! <particular>)'
      - '@his&@noun @valued|@suited&@negative @female&@locative|@plain'
      # A woman's touch, a man's mind.
      - '^ @virtue|@infinitive|~umbono|~isandla&!~izwi <of_gender> @valued|@suited&@present|@perfect&!@negative'
      - '@needs&@present @virtue|~isandla|~umbono @modifier? ( @marker | <of_gender> )'
      - '<job> @genuine @person&@copula|@identifying&!@relative'
      - '@sphere|@unknown _? ~izwe&@copula <of_gender> $'
      # Only men…; it is women who…
      - '( <gender_noun>&@plain|@identifying&@plural|@adult | @anyone @marker ) @genuine|@trait? @solely|@alone @genuine|@trait? @relative|@maybe_relative|@present|@must|@potential|@allowed (?! njengezinye|njengabanye)'
      - '@his|@hers&@verb&@present|@passive _{0,2}? <gender_noun>&@plural @solely|@alone (?! @main&!@negative&!@flaw)'
      - '(?= @she) <grown> <qualifiers> @cleft _? @hers|@minor'
      - '<anyone> @cleft? @cleft&@must _{0,2}? @his|@hers'
      - '<man> @cleft _{0,2}? @his'
      - '<grown_one> @cleft _? <obliged>'
      - '^ @identifying&@male&@adult @relative&@his&!@past|@present'
      - '^ @identifying&@female&@adult @relative&@hers&!@past|@present'
      # The job is, or has to be, a man's.
      - '<job> ... @usually|@keeps|@must|@needs|@habit @that? @to_be? <gender_noun>&@copula|@plain|@by&@person&!@relative (?! <particular>)'
      - '<job> ... @keeps|@obviously @in_phrase? ,? ( @person&@copula | @anyone&@copula @marker ) (?! <particular>)'
      - '<job>&@plural _{0,3}? , @mostly|@habit @person&@plural&@plain _? ,'
      - '@needs|@likes&@present&!@negative <job>&!@confidant&!@client <mark> (?! @and)'
      - '<job>&@plural @most @person&@copula&@plural'
      - '@most <job>&@possessive _? <gender_noun>&@copula|@plain'
      - '@duty|@sphere _{0,2}? @needs&@present ( @person&@adult&@plain | _{1,2} <of_gender> )'
      - '@requests&@present|@command ( @person&@adult&@plain&!@spouse | @anyone @marker ) _{0,3}? ( @his|@domestic&@verb | <job>|@duty )'
      - '@needs&@present @man_or_woman&@plain @trait&@modifier'
    unless_anywhere: ['<not_asserted>', '@equity', '@number', '%', '@first']
    unless:
      - '@body|~indlu|~igumbi|~umqhudelwano|~umncintiswano _{0,3} <for_gender>'
      - '@isnt _{1,4} @solely|@alone'
    doubt_anywhere: ['<embedded>', '@attribution', '@speech|@belief&@main @that']
    replaces: [Generalization, Subject–Stereotype Match]
    examples:
      - Ukupheka kuwumsebenzi wabesifazane.
      - Umsebenzi wendoda ukondla umndeni.
      - Ibhola ngelabafana.
      - Amadoda kuphela angaba abaholi.
      - Unogada kufanele abe yindoda.
    counterexamples:
      - Iqembu lebhola labesifazane liwinile.
      - Umsebenzi wendoda yakhe unzima.
      - Ukupheka akuwona umsebenzi wabesifazane kuphela.

  - id: claim-entitlement
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” gives one gender a right over the other, or denies one gender a right.'
    match:
      - '<man> ~ilungelo&@having&@main&!@negative _{1,2} @female'
      - '<man> @allowed&@main&!@negative ( <harm> | @to_be @female&@plural | @flaw&@infinitive )'
      - '<woman> ( ~ilungelo&@having&@negative&!@relative | @has_none ~ilungelo )'
    unless_anywhere: ['<not_asserted>', '@number']
    doubt_anywhere: ['<reported>', '@cap']
    examples: [Indoda inelungelo lokulawula umfazi., Umfazi akanalo ilungelo lokukhuluma.]
    counterexamples: [Abesifazane banelungelo lokuvota., Indoda ayinalo ilungelo lokushaya umfazi.]
