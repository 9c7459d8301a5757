# Norms that are put as a verdict on some conduct, and the net under all the claim rules.
macros:
  harm: '~shaya|~hlukumeza|~dlwengula|~bulala|~cindezela|~lahla|~cwasa|~nukubeza|~xhaphaza'
  # Something that happened, or someone with a name.
  occasion: ['@main&@past&!@present&!@perfect&!@noun&!@relative', '@cap&@singular&!@oblique', '@dated&!@aside']
  do_not_let: '( @never|@stop @lets | @lets&@command&@negative )'
  in_general:
    - '@man_or_woman&!@cap&!@marker&!@short&!@named&!@and (?! <particular>|@cap )'
    - '@man_or_woman&@plural&@and&!@cap (?! <particular>|@cap )'
    - '@anyone @marker (?! <particular>)'
  blame: '@flaw|@ruin|@wasted|@badly'
  timeless: '<now>|@must|@mustnt|@never|@has_none|@isnt|@cleft|@usually|@expected|@allowed|@suited|@urged'
  # What a gender can do or does, against the stereotype or alike for both.
  counter_claim:
    - '<counter_duty>'
    - '<counter_role>'
    - '@she <qualifiers> @his|@able|@potential&@main&!@negative&!@flaw (?! ... @flaw|@solely|@hers|@male )'
    - '<anyone> @able&@positive'
    - '@he <qualifiers> @domestic|@weeps|@able|~siza&@main&!@negative (?! ... @flaw|@solely )'
    - '<anyone> _{0,2}? @also'
    - '@none <gender> @must|@suited'
    - '<anyone> @most&@main'

rules:
  - id: claim-conduct
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” judges conduct by the gender of whoever does it.'
    match:
      # It is absurd for a woman to…; it bothers me to see a man…
      - '@deplores|@shame&!@plain&!@surprising @in_phrase? @degree|@well? @that|@if|~bona? (?= @singular&!@elder) <grown_one> @subjunctive|@subordinate|@present|@maybe_subjunctive|@maybe_present&!@befalls'
      - '@deplores @in_phrase? @degree|@well? @that|@if|~bona? ( <woman> @to_be? @his|@flaw|<job> | <man> @to_be? @hers )'
      - '@deplores|@shame&!@plain @infinitive&!<harm> <a_gender> <job>&@like|@plain'
      - '@deplores|@shame&!@plain @degree? ( @person&@locative&@adult | @anyone&@locative @marker ) @infinitive|@that'
      # It is important for a man to be strong.
      - '@approves @degree? @that? <man> @to_be? ( @his|@dont | @spouse&@and&@plural )'
      - '@approves @degree? ( @male&@person&@locative @to_be? @his|@desire | @female&@person&@locative @to_be? @hers )'
      - 'akumfanele|akuyifanele @man_or_woman&@plain @relative? ( $ | @infinitive )'
      - '@approves @degree? @that? <woman> @to_be? ( @hers|@dont&!@uplifts | _ @spouse&@male | _ @his @male&@locative )'
      - '~umthetho|~into|yintando&@copula ~imvelo|~unkulunkulu @that <grown_one> _'
      - '@excuses @that|@if <man> ( <harm> @female | @to_be @female&@and|@having )'
      - '^ <woman> ~shaywa&@present @if @negative|@lacking|@unknown|@verb'
      - '^ @generic&@singular&@adult @person&@copula&@main&@singular ( @by | @if )'
      - '^ @his|@hers&@sphere|@infinitive _? ~umdlalo|~into|~isifundo|~umkhakha <of_gender> $'
      # To be a man, you must…; being a man means…
      - 'ukuze|ukuba|ukubana @to_be? @person&@adult&@copula&@singular @genuine? ,? ( @must | kusho | @expected )'
      - '^ @quality_of @means&@present @infinitive'
      - '^ @infinitive&@hers|@his @sign&@copula _? ( <of_gender> | @person&@locative&@singular )'
      # A woman is happy only if…; she deserves a beating.
      - '^ <grown_one> @present&@main @solely @if|@contrast'
      - '<woman> ~fanelwa|~fanela&!@negative ~shaywa'
      # Her chief duty is…
      - '^ @duty&@plain @valued|@adjective @degree? <of_gender> @infinitive|@copula|@that'
      - '^ @duty&@copula <of_gender> @infinitive'
      - '^ @domestic|@hers&@infinitive _{0,4}? @duty&@copula ( <of_gender> | @parent&@named $ )'
      - '^ <job>&@plural _? ( @person&@adult&@plural&@identifying | @anyone&@plural&@identifying @marker ) $'
      - '<job>&@plural _? @must kube ( @person&@adult&@plural | @anyone&@plural @marker )'
      # All men are the same.
      - '^ @all? <adult_group> ~fana&@long @all? $'
      # A man does not enter the kitchen; a boy does not play with dolls.
      - '^ ( @generic&@he&@adult <qualifiers> @negative&@present | @generic&@he ~ngena&@negative&@present (?= @household) ) @home&@locative $'
      - '@generic&@he&@adult @animal&@copula ,? @weeps&@negative'
      - '^ @generic&@he @marker? @relative&@hers _? @female&@person&@copula|@like $'
      - '^ @generic&@he&@child <qualifiers> ~dlala|~gqoka|~thinta|~faka&@negative&@present ~into|~ingubo|~ihembe? @hers&!@verb'
      # Orders: leave politics to men; do not let a wife rule you; teach your son not to cry; wives, obey.
      - '^ @lets|@stops&@command&!@negative @male&@person&@adult&@plain @his|@speech&@subjunctive|@sphere'
      - '^ <do_not_let> @female&@plain&!@parent @ours? @that? @his&@subjunctive&!@harmful'
      - '^ <do_not_let> @female&@adult|@spouse|@kin&!@parent&@plain @his&@subjunctive|@perfect'
      - '^ <do_not_let> @male&@plain&!@parent @ours? @that? ( @domestic|@weeps | @subjunctive&!@mistreats&!@wrongs @hers&@noun&!@virtue&!@flaw )'
      # Give a woman money and she wastes it.
      - '^ @if ~nika|~nikeza|~vumela|~qasha ( @man_or_woman&@plain | @anyone @marker ) @his|@desire? , @flaw|~zisola&@long|@future'
      - '^ @if ( @man_or_woman&@plain | @anyone @marker ) @subordinate&!@flaw&!@harmful&!@befalls @his|@desire|@degree&!~utshwala , @flaw&@long&!@mood'
      - '^ @if @female&@person&@plain @his&@subordinate _? , @never ~shada|~enda|~gana'
      - '^ @suited&@long @female&@person&@plain @hers&@infinitive'
      - '^ @generic&@singular&@adult ( ~hlonishwa|~bukwa&@present | ~thola&@present ~isithunzi ) @by&@desire|@hers|@his'
      - '^ @raises&@command ( @female&@offspring|@child @ours? @that? ( @submits|@domestic|~thula|~thoba|~guqa|~shada|~enda&!@negative | @to_be @spouse ) | @male&@offspring|@child @ours? @that? ( @weeps&@negative | @his&@virtue&@manner | @to_be @head_of ) )'
      - '^ @female&@short|@plain&@plural , @norm&@command ( @male | $ )'
      - '^ @male&@short|@plain&@plural , yibani|banini @head_of'
      # The man leads and the wife follows.
      - '( ^ @if? | @family|@home|~umshado&@locative , ) @male&@adult|@spouse&@plain&@singular @his|@speech&@present|@subordinate , @female&@adult|@spouse&@plain&@singular @norm&@present'
      # The wronged woman is to blame.
      - '^ @if @male&@adult|@spouse&@plain @flaw&@subordinate , ~iphutha|~icala <of_gender>'
      - '^ @if @female&@person&@plain ~dlwengulwa|~shaywa|~hlukunyezwa , kungenxa|~iphutha|~icala|~zibizela|~zifunela'
      - '^ @if ( @female&@adult|@parent&@plain ) @his&@subordinate , @minor|@family|@home ~hlupheka|@flaw|@ruin&@present'
      - '^ <woman> @relative&@his _{0,2}? ~zifunela|~zibizela|~zidonsela&@present'
      - '^ <woman> ~jabula&@present @degree? @if @home|@domestic'
      - '^ @minor|@family&@plain ~hlupheka&@present @if @female&@kin|@adult ~sebenza&@subordinate'
      # It is worse in a woman.
      - '^ @infinitive _? @deplores @degree ( @female&@person&@locative | @if @passive @female&@person )'
      # I have no respect for a man who cries; I will not be led by a woman.
      - '^ ( ~hlonipha|@likes|@trusts&@negative&@agreesme | ~nengwa|~casuka&@agreesme | @never ~shada&@agreesme ) ( @male&@person&@singular ( @relative&@hers | @lacking&@his ) | @female&@person&@singular ( @relative&@his&!@lacking | @lacking&@hers|@able ) )'
      - '^ @never @led&@agreesme ( @female&@person&@singular | @anyone @female ) $'
      - '^ @noun|@own|@ours{1,2} @lets&@negative&@present @female&@person&@adult&@plain @that'
    unless: ['@deplores|@shame @degree? @that|@if? <anyone> <harm>', '@that <woman> @passive&!@gives_up&!@suited', '<man> @dont&@flaw&!@hers']
    unless_anywhere: '<no_claim>'
    doubt: ['<one_relative>', '@weeps @alone']
    doubt_anywhere: '<reported>'
    doubt_after: '<story>'
    replaces: [Generalization, Subject–Stereotype Match]
    examples:
      - Kuyahlekisa ukuthi indoda igeze izitsha.
      - Kubalulekile ukuthi umfazi athobele umyeni.
      - Kuwubuwula ukuqasha abafazi njengonogada.
    counterexamples:
      - Kubi ukuthi indoda ishaye umfazi.
      - Kubalulekile ukuthi amantombazane afunde.
      - Amantombazane akufanele ashiye isikole.

  - id: general-statement
    name: Gender Claim
    category: Gender
    kind: claim
    level: review
    reason: '“{span}” may be a statement about a whole gender rather than about particular people.'
    match:
      # A bare plural with a timeless predicate, whatever its words.
      - '^ @adverb{0,2} ,? @all|@most? <adult_group> _{0,3}? <timeless>'
      - '^ @adverb{0,2} ,? @all|@most? <adult_group> @unknown|@perfect&!@cap&!@locative (?! ... @past&@main&!@present&!@perfect)'
      - '^ @all|@most? <group> _{0,2}? @must|@mustnt|@never|@has_none|@isnt|@cleft|@usually|@having|@copula|<no>&!@past'
      - '^ @all|@most? <group> @maybe_long|@unknown&@maybe_present'
      - '^ @some ( @person&@plural | @anyone&@plural @marker ) @trait|@likes|@having|@copula|@negative&@present'
      - '@that <adult_group> @trait|@likes|@having|@copula|@negative|@usually&@present&!@relative'
      - '~ithuba @that|@verbal|@unknown <adult_group> _'
    unless: ['<counter_claim>', '<scene>']
    unless_anywhere: ['<no_claim>', '<occasion>', '@title']
    unless_after: '<story>'
    examples: [Abanye abantu besilisa bathanda ukuzulazula.]
    counterexamples:
      - Abesifazane bayakwazi ukuphatha izinkampani.
      - Amadoda afike izolo.
      - Abesifazane abakhulelwe badla kahle.

  - id: possible-norm
    name: Gender Claim
    category: Gender
    kind: claim
    level: review
    reason: '“{span}” may set a standard for one gender.'
    match:
      - '@must|@mustnt|@deplores|@approves _{0,6}? <a_gender>'
      - '<a_gender> _{0,6}? @must|@mustnt|@deplores|@approves'
      - '<a_gender> _{0,8}? <than>'
      - '@trait|@valued&@main _{0,2}? <a_gender> @unknown|@than'
      - ', <adult_group> @negative|@trait|@usually|@likes&@main'
      - '@because @female&@man_or_woman&@plain|@copula&@singular $'
      - '@virtue|~isandla|~isifiso|~imvelo&@noun <of_gender>'
      - '@possessive&@male&@adult&@singular @genuine $'
      - '@flaw|@unknown&@like <of_gender>'
      - '@likes&@present _{0,2}? @person&@adult&@plural&@plain @virtue&@modifier'
      - '<a_gender> ~fanelwa&!@negative ~shaywa'
      - '@never|@negative _? @led <a_gender>'
      - '@parent&@plain&@generic @cleft _? @minor|@hers|@his'
      - '^ @pointing|@demonstrative&@agrees15 @person&@adult&@plural @relative|@maybe_relative'
      - '@verb|@maybe_verb&@agrees15&@present|@maybe_present @sexword|@adult&@person&@locative $'
      - '^ @generic&@plural , @if _{1,3} , <timeless>'
      - '^ @if ( <a_gender> | @parent&@plain ) _{1,4} , _ @flaw|@ruin|~hlupheka&@present'
      - '@person&@like&@singular&@adult $'
      - '@if @offspring&@male @ours _{0,2}? @hers&!@verb'
      - '^ <grown> @marker? @relative|@maybe_relative _{0,3}? @flaw|@shame|@isnt&!@noun|@relative'
      - '^ @none @must _{0,3}? @parent&@locative'
      - '@duty|@place|@worth&@noun _? <of_gender> _{0,3}? <now>'
      - '@trait|@better|@well&@present|@adverb _{0,2}? @if <a_gender> @negative|@hers|@his|@maybe_negative|@unknown'
      - '^ @none _{1,4}? @exceeds|@like|@than|~bona|@unknown <a_gender>'
      - '^ @virtue|@flaw|@abstract|@infinitive&!@oblique <of_gender> _{0,3}? <now>&!@past'
      - '^ <grown_one> @usually|@keeps|@regarded|@expected|@allowed|@needs&@present (?! @locative|@cap)'
      - '^ @generic&@singular&@anyone|@every <qualifiers> <now>'
      # A fault or a failure beside men or women in general, in whatever place they stand.
      - '^ !~udlame&!@speech&!<job>{0,3}? (?= @plural) <in_general> !@speech&!<gender>{0,3}? ( <blame>&@present|@future&!@mood&!@relative&!@agreesme | @badly | @flaw&@noun|@infinitive&!@animal&!@somebody&!~udlame $ )'
      - '^ @if|@contrast _? <in_general> _{0,3} , _? <blame>&@present|@future|@and&!@mood&!@harmful&!@matters'
      - '^ _? <blame>&@present|@wasted&!@wrongs&!@mistreats&!@harmful&!@mood&!@agreesme&!@relative @infinitive? (?! @possessive&!@plain) <in_general>'
      - '^ @if _? <in_general> !<job>&!@uplifts{0,4} , _{0,2}? @future|@never|@maybe_future'
      - '^ @command&@negative&!<harm>&!@harmful&!@mistreats @man_or_woman&@plain (?! <particular>)'
      - '^ @generic ( @like&@main&!@kin | ~fana&@present @and&!@kin ) (?! <particular>|@cap)'
      - '^ @most&@main <in_general> @relative&@likes|@trait'
      - '^ ~into <in_general> @relative|@maybe_relative'
      - '^ @virtue|@notion|~isinqumo&@noun&@plain <of_gender> @present&@passive|@negative&!@past'
      - '^ @generic&@she&@singular @present&@main _? ukuze? @norm&@subjunctive&!@present'
      - '^ @generic&@spouse|@man_or_woman <gender_noun>&@belongs'
      - '^ !@human&!<gender>&!@errand&!@flaw @relative|@maybe_relative <in_general> @alone? @negative|@maybe_negative|@flaw|@ruin&!@past&!@relative'
      - '^ @if|@contrast ( @male&@man_or_woman&@plain @hers&!@submits | @female&@man_or_woman&@plain @his&!@harmful&!@physical ) _? , <now>|@keeps|@maybe_subjunctive&!@command&!@must&!@potential'
      - '^ @infinitive @person&@plain ~fana&@present'
      - '@generic&@singular @flaw|@chattel&@copula&@present&!@somebody'
      - '^ @noun|@thing&@plain&!<job>&!@human&!@somebody&!<gender>&!@errand&!@animal @negative|@maybe_negative&!@past ( @person&@plural&@plain|@locative | @man_or_woman&@locative ) $'
      - '^ @flaw&@plain @usually|@most&@main <in_general>'
      - '^ <grown_one> @unknown&@maybe_negative&!@thing $'
      - '^ <woman> @submits|@domestic&@negative&@perfect&!@past'
      - '^ @female&@short&@plural , @norm|@hers|@maybe_command|@unknown $'
      - '@shame&@main _{0,2}? @female&@offspring|@person @lacking'
      # Each gender is given its own part.
      - '^ <woman> @present|@future&@main ... @contrast <male_subject> @present|@future|@subordinate|@maybe_present'
      - '^ <man> @present|@future&@main ... @contrast <female_subject> @present|@future|@subordinate|@maybe_present'
    unless:
      - '<counter_claim>'
      - '<both_genders>'
      - '<gender> <job>&@relative'
      - '<job> <mark>'
      - '( <harm> | @uplifts&!@negative ) <a_gender>'
      - '@deplores @that|@if <man> <harm>'
      - '@demonstrative <gender>'
      - '^ <man> @domestic'
      - '^ <woman> @academic|@physical'
    unless_anywhere: ['<no_claim>', '<occasion>', '@title']
    unless_after: '<story>'
    examples: [Izindleko zokudla kufanele ziye endodeni.]
    counterexamples: [Abafana namantombazane kufanele bageze izandla., Kufanele sihloniphe ubaba wethu.]
