# What a gender is like, and what it is worth.
macros:
  # Praise that runs against the stereotype is left to an editor.
  counter_trait:
    - '@she <qualifiers> @his&@virtue&@main&!@negative (?! _? @negative|@flaw)'
    - '@he <qualifiers> @hers&@virtue&@main&!@negative (?! _? @negative|@flaw)'
  counter_role:
    - '@she <qualifiers> <job>&@copula&!@hers&!~uthisha (?! @flaw|@better|@negative)'
    - '@he <qualifiers> <job>&@copula&@hers (?! @flaw|@better|@negative)'
    - '@she <qualifiers> @likes&!@negative @his&!@desire&!@flaw'
    - '@he <qualifiers> @likes&!@negative @domestic'
    - '<group> @human&@copula|@plain $'
  loaded: '@trait|@desire|@help|@spouse|@person'

rules:
  - id: claim-worth
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” makes someone’s worth depend on their gender, or on living up to its role.'
    match:
      # A man without work is no man; a woman without children is incomplete.
      - '@generic&@singular @marker? @lacking|@relative|@maybe_relative|@if|~ngaphandle _{0,4}? ( @isnt | @negative&@proper|@valued|@worth|@virtue | @shame|@flaw&@main&@present )'
      - '@generic&@singular @marker? @lacking _{0,4}? @flaw&@main&@perfect'
      - '@generic&@she @marker? @relative&@hers|@his&!@past _{1,3} @likes|@requests&@present @flaw|@desire|@matters'
      - '@if ... @isnt @person&@singular&!@oblique @genuine? $'
      - '<grown_one> @proper|@valued&@main ( _? @if|@solely | @by&@hers|@his|@minor )'
      - '@quality_of&@plain @passive|@maybe_present|@present @by|@verbal|@maybe_by'
      - '^ @home&@plain @home&@copula @male&@by'
      - '@generic&@he&@singular @marker? @relative&@hers _? @flaw|@shame&@main'
      - '@generic&@she&@singular @marker? @relative&@his _{0,2}? @flaw|@shame|@negative&@main'
      - '<anyone> @valued|@worth&@negative'
      - '@worth|@virtue&@noun&@plain <of_gender> @locative|@copula|@passive|~ncika|~thembela&@main'
      - '@worth|@virtue&@plain <of_gender> <now>&!@noun _? @hers|@his|@desire|@minor'
      # Schooling a girl is a waste.
      - '~fundisa|~funda|~imfundo|~thumela|~khokhela|~yisa _? ( @female&@person|@offspring | @minor|@anyone @female ) _{0,2}? @wasted|@needless'
      - '@needless|@wasted _{0,2}? ~fundisa|~funda @female&@person'
      # A firm led by a woman will fail; a home without a man.
      - '@led|~phatha ( @female&@person&!@short | @anyone @female ) _{0,2}? @ruin|@never|@negative|~wa&!@past|@present'
      - '@home ~ngaphandle? @male&@lacking|@possessive&@singular&@adult|@parent @isnt|@negative|@ruin'
      # Never trust a woman.
      - '~themba|~ethemba|~lalela|~tshela&@command|@subjunctive|@infinitive&@negative ( @person&@adult&@plain | @anyone @marker ) (?! <particular>)'
      - '^ @never|@stop _? @trusts|~lalela|~tshela ( @person&@adult&@plain | @anyone @marker ) (?! <particular>)'
      - '<grown_one> @proper|@virtue&@negative ~ngaphandle @spouse|@person|@minor'
    unless: ['@isnt @wasted', '@wasted @pronoun|<gender> @solely']
    unless_anywhere: '<no_claim>'
    doubt_anywhere: '<reported>'
    replaces: [Generalization, Subject–Stereotype Match]
    examples:
      - Indoda engasebenzi akuyona indoda.
      - Umfazi ongenangane akaphelele.
      - Ukufundisa intombazane ukumosha imali.
      - Ungamethembi umfazi.
    counterexamples: [Indoda engasebenzi ifuna umsebenzi., Ukufundisa intombazane kubalulekile.]

  - id: claim-nature
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” gives a trait or a taste to a whole gender.'
    match:
      - '<any_group> @trait&<state>&@main'
      - '<any_group> @has_none @trait|@abstract|@place|~indaba|@desire'
      - '<any_group> @isnt _'
      - '<all_of> @marker? @adverb|@all|@cap|@adjective{0,2} @trait&@noun&@plain|@identifying'
      - '<adult_group> @noun|@thing&@copula|@like&@present&@main&!@origin&!~ingxenye&!@most&!@somebody&!@body&!@family&!@parent'
      - '<any_group> <job>|@human&@copula|@plain _? @trait|@better|@negative'
      - '(?= @he) <all_of> <qualifiers> <job>&@his&@copula|@plain'
      - '<adult_group> @abstract&@having'
      - '<adult_group> @desire&@having @degree|@most? $'
      - '<adult_group> @likes|@flaw&@perfect|@present @desire|@hers|@trait'
      - '<adult_group> @suited&@negative'
      - '^ @generic&@man_or_woman|@anyone&@singular <qualifiers> @copula&@present&@main&@noun @flaw&@modifier $'
      - '^ @generic&@man_or_woman&@singular @usually|@keeps&@present @infinitive|@subordinate _{0,2}? @trait|@better|@well|@valued|@his&!@physical'
      - '<anyone> @regarded&@present @like&@flaw'
      # A habit, in a verb too uncommon to be listed: amadoda ayabhuquza.
      - '^ <adult_group> @maybe_long @degree? $'
      - '<any_group> @human&@identifying|@copula|@plain @relative|@maybe_relative'
      - '<adult_group> @ease&@main @infinitive'
      - '^ @ease&@main @infinitive ( @person&@adult&@plural | @anyone&@plural @marker ) $'
      - '<any_group> @regarded&<state> _'
      - '(?= @plural) <workers> @habit? @usually|@keeps|@likes&<state>'
      - '(?= @plural) <workers> <now> _{0,3}? @habit'
      - '(?= @plural) <workers> <now>&!@action @flaw&@noun&!@his&!~inkinga'
      - '@habit ,? (?= @plural) <workers> <now>'
      # Likes and dislikes.
      - '<adult_group> @likes&@present&!@needs&!~funa _'
      - '<group> @likes&@present _{0,2}? <loaded>|@solely'
      - '<group> @needs&@present @infinitive&@passive|@hers|@his'
      - '(?= @she) <all_of> <qualifiers> @likes&@present _{0,2}? @hers'
      - '(?= @he) <all_of> <qualifiers> @likes&@present _{0,2}? @his'
      - '<adult_group> <now>&!@noun _? @desire|@flaw&@noun'
      # What a gender never does, and what it does that the stereotype expects.
      - '<adult_group> @negative&@present'
      - '<adult_group> @unknown&@maybe_negative&!@maybe_relative&!@thing&!@origin'
      - '(?= @she) <all_of> <qualifiers> @negative&@present _? @his'
      - '(?= @he) <all_of> <qualifiers> @negative&@present _? @hers'
      - '(?= @she) <all_of> <qualifiers> @his&@negative&@present'
      - '(?= @he) <all_of> <qualifiers> @hers&@negative&@present'
      - '(?= @she) <adults> <qualifiers> @hers&@present&@verb&!@domestic&!~gqoka'
      - '(?= @he) <adults> <qualifiers> @his&@present&@verb&!@academic|@physical&!~sebenza&!~gibela&!~khwela'
      - '<adult_group> <now>&!@noun @hers|@his @solely'
      - '(?= @he) <all_of> <qualifiers> @his&@verb&@present @in_phrase @sphere&@locative'
      - '@all <adult_group> <now>'
      - '<adults> @marker? @all <now>'
      - '(?= @she) <adults> @marker? @cap|@modifier&!@verb @domestic&@present'
      # One man or woman, standing for all.
      - '^ @generic&@man_or_woman <qualifiers> ~inja|~ingulube|~inyoka|~isilwane|@minor&@copula|@like&@present $'
      - '<man> @cleft? @head_of&@main|@plain|@identifying|@short ( @home|@family|@female | $ )'
      - '(?= @she) <grown> <qualifiers> @chattel|@minor&@copula|@like&@present'
    unless: '<counter_role>'
    unless_anywhere: '<no_claim>'
    doubt: '<counter_trait>'
    doubt_anywhere: '<reported>'
    doubt_after: '<story>'
    replaces: [Generalization, Subject–Stereotype Match]
    examples:
      - Abafazi banomona.
      - Amadoda ayizinja.
      - Abantu besifazane bathanda imali.
      - Abafana bayaganga.
      - Abashayeli besifazane babudedengu.
      - Indoda iyinhloko yekhaya.
      - {text: Abesifazane banamandla., level: review}
    counterexamples:
      - Amadoda nabafazi bathanda umculo.
      - Abesifazane banamalungelo.
      - Amantombazane athanda izibalo.
      - Amadoda nawo ayakhala.
      - Le ndoda iyavilapha.
      - Abafana bami bayaganga.

  - id: claim-likeness
    name: Gender Claim
    category: Gendered Wording
    kind: claim
    reason: '“{span}” uses a gender as a measure of how well or badly someone behaves.'
    match:
      - '@manner @adverb? @person&@like&!@sexword&!@elder (?! @modifier|<particular>)'
      - '^ ( yiba|bana|iba @male&@adult&@singular&@copula|@plain | ~qina @male&@adult&@copula|@like )'
      - '@never|@negative|@mustnt|@must|@flaw _{0,4}? @because @person&@copula&@singular&!@relative'
      - '@virtue|@well _{0,2}? @although|@or @female&@person&@copula&@singular'
      - '@although|@or @female&@person&@copula&@singular ,? _? @virtue|@well|@able'
      # Typical of a woman; just a woman; with a woman’s touch.
      - ', ~into? @typical @person|@spouse&@adult&@locative|@and (?! <particular>|@cap)'
      - '^ @female&@man_or_woman&@singular nje , @never|@negative'
      - '~isandla&@by @female&@possessive&@sexword ,'
      - '@virtue|~imvelo&@noun ( @own | ~imvelo&@possessive ) @female&@possessive&@sexword @verbal'
    unless_anywhere: ['\?', '@refutes', '@equity', '@passive&@past', '@matters ... @typical']
    doubt_anywhere: '@attribution'
    examples:
      - Ukhala njengentombazane.
      - Yiba yindoda!
      - Akakwazi ukuhola ngoba ungowesifazane.
      - Uhlakaniphile nakuba engowesifazane.
    counterexamples: [Waxoshwa ngoba engowesifazane., Ukhuluma njengomholi.]

  - id: possible-claim
    name: Gender Claim
    category: Gender
    kind: claim
    level: review
    reason: '“{span}” may be a statement about a whole gender rather than about particular people.'
    match:
      - '^ @adverb{0,2} @all|@most? <adult_group> @noun|@unknown&!@main{0,2} <now>|@must&!@able&!@potential (?! @locative)'
      - '<adult_group> @maybe_long'
      - '<all_of> <qualifiers> @likes|@negative&@present'
      - '<adult_group> @negative&@perfect&!@past'
      - '( <must_she> | <must_he> ) _'
      - '<anyone> ( <forbidden> | @never | <cannot> )'
      - '<forbidden> <anyone>'
      - '<grown_one> @trait|@likes|@negative|@norm&@present&!@able&!@knows (?! _ @own)'
      - '<grown_one> @his&@present&@main&@verb _? @family|@home|@spouse'
      - '<anyone> ... <than>'
      - '<adult_group> @unknown&!@cap&!@maybe_past&!@thing&!@of'
      - '@generic&@she _{1,3} ,|@contrast @generic&@he @needs|@likes|@must&@present|@must'
      - '@generic&@he _{1,3} ,|@contrast @generic&@she @needs|@likes|@must&@present|@must'
      - '@quality_of&@plain <now>'
      - '^ <grown> @marker? @relative|@maybe_relative&!@past _{0,4}? @present&@main&!@past&!@relative'
      - '(?= @plural) <workers> @long|@maybe_long|@negative|@having|@copula&@present|@maybe_present'
      - '<workers> @flaw&@present'
      - '<adult_group> @keeps|@regarded|@suited|@expected&@main'
      - '<grown> _{0,3}? @suited|@must|@mustnt|@shame (?! @uplifts|@passive)'
      - '<of_gender> @must|@mustnt'
      - '@usually&@relative|@stative <gender_noun>&@oblique'
      - '^ @some @person&@plural @trait|@likes&<state>'
    unless:
      - '<counter_duty>'
      - '(?= @singular) <workers> @must'
      - '<counter_role>'
      - '@she <qualifiers> @academic|@physical|~sebenza|~shayela|@able&!@negative (?! @degree)'
      - '<anyone> @also|@able&!@negative'
      - '@he <qualifiers> @domestic&!@negative'
      - '<anyone> _ @also $'
      - '<anyone> @most&@main'
      - '^ <grown_one> @domestic|@academic|@physical|~sebenza&!@negative _{0,4} $'
    unless_anywhere: ['<no_claim>', '@dated', '@title']
    unless_after: '<story>'
    examples: [Abesifazane bayacula., Amantombazane kufanele athenge isinkwa., Indoda inolaka.]
    counterexamples: [Abesifazane bafike izolo., Amadoda ayapheka.]

  - id: gender-mention
    name: Gender Claim
    category: Gender
    kind: claim
    level: hint
    reason: '“{span}” speaks of a gender in general.'
    match:
      - '<all_of>'
      - '<anyone> <now>|@must|@mustnt|@never'
      - '@person&@than|@like|@belongs'
      - '@duty|@place|@trait <of_gender>'
      - '@quality_of'
    examples: [Abesifazane bafike emhlanganweni.]
    counterexamples: [Umfana wami ufikile.]
