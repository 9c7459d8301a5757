# What a gender is like, and what it is worth.
macros:
  # Praise that runs against the stereotype is left to an editor.
  counter_trait:
    - '@she <qualifiers> @his&@virtue&@main&!@negative (?! _? @negative|@flaw|@small)'
    - '@he <qualifiers> @hers&@virtue&@main&!@negative (?! _? @negative|@flaw)'
  counter_role:
    - '@she <qualifiers> <job>&@copula&!@hers&!~uthisha&!@thing (?! @flaw|@better|@negative|@minor)'
    - '@he <qualifiers> <job>&@copula&@hers (?! @flaw|@better|@negative)'
    - '@she <qualifiers> @likes&!@negative @his&!@desire&!@flaw&!~lwa (?! @male)'
    - '@he <qualifiers> @likes&!@negative @domestic|@uplifts'
    - '@she <qualifiers> ~ikhono&@having&!@negative @his&@verbal'
    - '<group> @human&@copula|@plain $'
    # A fault that is denied: women are not weak, girls are not slaves.
    - '@she <qualifiers> ( @flaw&@quality&@negative | @isnt @flaw|@chattel )'
    - '<man> @better&@negative <than>'
    - '<group> @likes&@present @desire @own'
  # A scene: people do some everyday thing at some place or time, and every word for it is listed and neutral.
  charged: '@trait|@hers|@desire|@duty|@makeup|@habit|@than|@like|@negative|@negation|@solely|@sweeping|@likes|@wrongs|@keeps|@usually|@degree|@better|@badly|@well|@must|@all|@long|@suited|@regarded|@expected|@allowed|@exceeds|@contrast|@if|@because'
  scene:
    - '^ <adult_group> @human&@and? @verb&@main&!<charged>&!~lala @noun&!<charged>&!<gender>{0,2} @locative|@errand|@trailing&!<charged>&!<gender> !<charged>&!<gender>{0,4} $'
    - '^ <adult_group> @verb&@main&!<charged>&!~lala @noun&!<charged>&!<gender>? ngenkathi|ngesikhathi !@trait&!@desire&!@domestic{1,5} $'
    - '^ <adult_group> @human&@and @passive&!<charged>'
    - '^ <adult_group> @verb&@main&!<charged>&!~lala @noun&!<charged>&!<gender>&!@family|@human|@somebody|@body|@abstract{1,3} $'
    - '^ <adult_group> ~hlala&@past&!@present @locative|@adverb'
  # A predicate that damns its subject, whatever that is.
  damned:
    - '@flaw|@chattel|@shame|@lowly&@copula|@having|@like&@main&@present&!@negative&!~inkinga&!~amahloni&!~uvalo&!~isela&!~isihambi&!~isikweletu'
    - '@virtue|@worth|@asset&@negative&@present&@main&!@action&!@uplifts&!@passive&!~qonda&!~naka&!~amandla (?! @verbal&!@his | @because | @unknown&@of )'
    - '@has_none @virtue|@worth|@asset (?! @because|@pointing|@by|@verbal&!@his )'
    - '( @to_be&@main | @keeps|~gcina&@present ) ( @flaw|@ruin|@chattel|@minor&@oblique|@subordinate|@quality&!@mood&!@and&!@having | ingashadanga|engashadanga|ingendanga|engendanga|ingaganile )'
    - '~fana&@present ( @animal|@flaw|@minor|@lowly&@and (?! <particular>) | neyengane|nezengane|nokwengane | @and&@noun @lacking )'
  # A man or a woman with nothing, or only a way of life, to pick them out.
  one_of_kind:
    - '^ @generic&@singular&@man_or_woman|@anyone|@young|@spouse&!@honorific @marker? (?! @having&!@negative&!@shame | @lowly | @long&@manner )'
    - '^ @generic&@singular&@she&@child|@offspring (?= @negative|@has_none | @flaw|@chattel&@copula @locative )'
    - '^ (?= @singular&!@parent&!@sibling&!@elder _? @relative|@maybe_relative&!@befalls&!@harmful&!@wrongs&!@mistreats&!@mood&!@past ) ( @generic&@she @marker? !@punct&!@errand{0,1}? @his|@desire|@lacking|@occupation|@passive|@virtue|~isiketi|~isigqebhezana&!@school | @generic&@he @marker? !@punct&!@errand{0,1}? @hers|@lacking|@female&!@school ) !@main&!@punct&!@errand{0,2}?'
  loaded: '@trait|@desire|@help|@spouse|@person|@sweeping'

rules:
  - id: claim-worth
    name: Gender Claim
    category: Gender
    kind: claim
    reason: '“{span}” makes someone’s worth depend on their gender, or on living up to its role.'
    match:
      # A man without work is no man; a woman without children is incomplete.
      - '@generic&@singular @marker? @lacking|@relative|@maybe_relative|@if|~ngaphandle _{0,4}? ( @isnt | @negative&@proper|@valued|@worth|@virtue|~hlonishwa | @shame|@flaw&@main&@present&!~inkinga&!~amahloni&!~uvalo )'
      - '@generic&@singular @marker? @lacking _{0,4}? ( @flaw&@main&@perfect | @child|@minor&@copula&@present | ~inkinga&@main&!@negative $ )'
      - '@generic&@she @marker? @relative&@hers|@his&!@past _{1,3} @likes|@requests&@present @flaw|@desire|@matters'
      - '@if ... @isnt @person&@singular&!@oblique @genuine? $'
      - '<grown_one> @proper|@valued&@main ( _? @if|@solely | @by&@hers|@his|@minor )'
      - '@quality_of&@plain @passive|@maybe_present|@present @by|@verbal|@maybe_by'
      - '^ @home&@plain @home&@copula @male&@by'
      - '@generic&@he&@singular @marker? ( @relative&@hers | @relative&@likes @hers ) _? ( @flaw|@shame&@main | ~fana @female | ~jwayeleka&@negative )'
      - '@generic&@she&@singular @marker? @relative&@his _{0,2}? ( @flaw|@shame|@negative&@main | ~fana @male )'
      - '<anyone> @valued|@worth&@negative'
      - '@worth|@virtue&@noun&@plain <of_gender> @locative|@copula|@passive|~ncika|~thembela&@main'
      - '@worth|@virtue&@plain <of_gender> <now>&!@noun _? @hers|@his|@desire|@minor'
      - '^ @generic&@singular&@adult @marker? @measured&@present @by&@hers|@his|@minor|@desire'
      - '^ @generic&@singular&@adult @to_be&@present @person&@copula&@singular @by|@if'
      - '^ @hers|@his|@desire|@minor&@plain|@infinitive @worth|@virtue&@copula @big|@valued? <of_gender> $'
      - '^ @ambition&@plain _{0,2}? @female&@person|@marker @hers&@copula|@infinitive'
      - '^ ~into? @valued&@relative @degree? ( @person&@locative | @anyone&@locative @marker ) @hers|@his|@desire'
      - '^ @his|@duty&@plain @valued&@negative @female&@locative'
      - '^ @noun&@plain&!@kin&!@human <of_gender> ( @norm|~umendo|~umshado&@locative&@main | @valued&@negative )'
      - '^ awuyona|awusiye|awuyena|awusiyo @person&@singular&@plain @genuine? @if'
      - '^ ( @isnt @quality_of @infinitive&@hers|@his | @infinitive&@hers|@his @isnt @quality_of ) $'
      - '^ @generic&@singular&@adult ~hlonishwa&@present @if _'
      # One man or woman stands for all, and is damned: a wife keeps no secret; a girl is a passer-by at home.
      - '<one_of_kind> ( <damned> | @flaw&@long&!@mood&!@harmful&!~khohlwa&!~libala ( $ | , ) | @flaw&@present&!@mood&!@negative @in_phrase? @habit | @flaw&@present @in_phrase&@makeup|@by | @keeps&@main ( iqinisile|uqinisile | @flaw&@subordinate&!@mood ) | @negative _{1,2} , @likes&@present @desire @solely | @present&@main&!~thenga&!~phuza&!~khokha&!~funda @desire|@flaw|~induku&@by|@plain @solely | @led&@present @flaw|@desire | @to_be&@present @flaw&@and&!~inkinga&!@hers | @born&@present @knows|@able|@trait | @keeps&@future @person&@copula | @likes&@present @flaw&@infinitive | ~lahla&@present @home|@family|@minor )'
      - '^ @generic&@singular&@she <qualifiers> ( @lowly&@copula&@present ( $ | @home|@adverb|@in_phrase|@flaw|@male|, ) | @present&@passive ~induku&@by $ | @present&@main @desire&@by @male&@possessive $ | ~into&@copula @verbal&@hers | @person&@copula&@female @or|@although | ~vusa|~qhuba&@negative&@his | ~balwa&@negative )'
      # The words, mind or feelings of a gender; a thing that one gender runs; dealing with one gender.
      - '^ @talk|@virtue|~ikhanda|~imali|~ubungane&@plain <of_gender> ( <damned> | @flaw|@ruin&@present&@main&!@negative&!@mood&!@noun&!~phazamisa | @suited&@negative | ~hlala&@negative&@present ( $ | ~isikhathi ) | ~gcwala&@main @hers|@flaw|@desire | ~suselwa|~suka|~vela&@present @flaw&@locative | @flaw|@desire&@locative&@main | @gift|@makeup&@copula @flaw|@verbal | @duty|@sphere|@talk&@negative&@having | @means&@negative @worth | @trusts|~thenjwa&@negative&@present | ~phela|~gcina&@present ( , | @home|@desire|@hers|@flaw ) )'
      - '^ @noun|@thing&@plain&!<gender>&!@human&!@family&!@flaw&!@errand @led|@endowed|@passive&@relative&!@past ( @person&@adult&!@short&!@locative&!@possessive | @anyone @marker ) @alone? ( <damned> | @ruin&@present|@future | ~umthetho|~thuthuka|~phumelela&@negative&@present $ )'
      - '^ @infinitive&@trusts|@led|@raises|~zala|~lalela|~landela&!@negative ( @person&!@short&!@possessive | @anyone @marker ) ( @agrees15&@flaw|@shame&@copula&@main | @wasted&!@verb | ~fana&@present @verbal @animal|@flaw )'
      - '^ @flaw|@wasted&@copula&@agrees15 @infinitive&@trusts|@raises|~nika|~nikeza|~shada|~sebenza ( @man_or_woman&@plain|@and | @anyone @marker ) (?! <particular>)'
      - '^ <woman> @never ~thola @male&@adult|@spouse @if'
      - '^ @home|@family&@plain @negative&@proper|@virtue|@valued ~ngaphandle @male&@adult&@singular $'
      # Schooling a girl is a waste.
      - '~fundisa|~funda|~imfundo|~thumela|~khokhela|ukuyisa _? ( @female&@person|@offspring | @minor|@anyone @female ) _{0,2}? @wasted|@needless'
      - '@needless|@wasted _{0,2}? ~fundisa|~funda @female&@person'
      # A firm led by a woman will fail; a home without a man.
      - '@led|~phatha ( @female&@person&!@short | @anyone @female ) _{0,2}? @ruin|@never|@negative|~wa&!@past|@present'
      - '@led&@relative ( @female&@person&!@short | @anyone @female ) ( @keeps|@usually|~gcina&@present? @ruin|~wa|~phela|~fa|@flaw&@present|@future|@perfect|@subordinate|@infinitive | @negative&@present $ | @negative&@virtue )'
      - '@home ~ngaphandle? @male&@lacking|@possessive&@singular&@adult|@parent @isnt|@negative|@ruin'
      - '^ @home|@family&@plain @person|@offspring&@lacking&@singular ( @keeps? @isnt|@ruin|@flaw|@has_none | @negative&@proper|@valued | @negative&@having&!@desire )'
      # Never trust a woman.
      - '~themba|~ethemba|~lalela|~tshela&@command|@subjunctive|@infinitive&@negative ( @person&@adult&@plain | @anyone @marker ) (?! <particular>)'
      - '( ^ @never|@stop _? | ^ @able&@negative ) @trusts|~lalela|~tshela ( @person&@adult&@plain | @anyone @marker ) (?! <particular>)'
      - '<grown_one> @proper|@virtue&@negative ~ngaphandle @spouse|@person|@minor'
    unless:
      - '@isnt @wasted'
      - '@isnt @flaw|@shame&@noun'
      - '@wasted @pronoun|<gender> @solely'
      # A standard that is denied, and a man who is blamed for a crime.
      - '( @quality_of | <of_gender> ) ~ncika|~thembela|@measured&@negative'
      - '@flaw|@shame&@quality|@having&@negative'
      - '@generic&@he (?= @relative) ( <harm> | ~eba|~ntshontsha )'
      - '@generic&@he @relative&@domestic|@weeps _? @flaw&@negative'
    # One person, picked out by where they are or what they have on.
    doubt:
      - '( @relative ~eduze|@ours|@somebody | @generic ~gula|~limala&@relative )'
      - '@relative @household&@plain&@singular @modifier'
      # The lot of households that women head, or what was not done to a firm.
      - '@family|@home&@plural @led'
      - '@led _{1,2}? @negative&@passive&@perfect'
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
      - '<any_group> (?! ~cabanga @plain|@unknown&!@by&!@trait&!@hers&!@desire $ ) @trait&<state>&@main'
      - '<any_group> ( @has_none @trait|@abstract|@place|~indaba|@desire|@makeup|@infinitive | @animal|@lowly&@copula&@present&@main&!~isihambi (?! @body ) | @born&@present @trait&@and | @ease&@main @infinitive&@flaw | @copula&@present&@main @flaw&@possessive&!@wellbeing $ | ~indaba|~isifuba&@negative&@having | @present&@main&!@able&!@befalls&!@passive !<gender>&!@punct{0,3}? ( , | ,? @contrast|@because ) ( @flaw&@long|@copula&@main&@present&@agrees2|@agrees6&!@mood&!@negative | @virtue&@verb&@negative&@present&@agrees2|@agrees6 $ ) | @present&@main _{0,2} nje , @virtue&@negative&@present $ | @to_be&@main <job>&@copula @flaw|@better&@modifier )'
      - '<any_group> @isnt _'
      - '<all_of> @marker? @adverb|@all|@cap|@adjective{0,2} @trait&@noun&@plain|@identifying'
      - '<adult_group> @noun|@thing&@copula|@like&@present&@main&!@origin&!~ingxenye&!@most&!@somebody&!@body&!@family&!@parent'
      - '<any_group> <job>|@human&@copula|@plain _? @trait|@better|@negative'
      - '(?= @he) <all_of> <qualifiers> <job>&@his&@copula|@plain'
      - '<group> @endowed&@main @trait|@sphere|@abstract|~into&!~ugesi'
      - '<adult_group> <now> @if|@locative? @trait&@having&@subordinate'
      # The predicate comes first: bayahleba abafazi.
      - '^ @trait&@long|@having|@negative|@copula&@main&!@own&@agrees2|@agrees6 @degree? ( @person&@adult&@plural&@plain | @anyone&@plural&@plain @marker ) $'
      - '^ @approves @that <adult_group> @flaw|@weeps&@subjunctive'
      - '<group> @just|~vela|~gcina|amane|ake @flaw|@weeps&@subjunctive|@subordinate|@by'
      - '<adult_group> ~fana&@present @animal|@flaw|@minor&@and'
      - '^ @generic&@man_or_woman|@anyone <qualifiers> ~fana&@present @animal|@flaw|@minor&@and (?! <particular>)'
      - '^ <group> @weeps|@flaw&@present @sweeping'
      - '^ <adults> @marker? @relative&!@past&!@flaw&!@wrongs !@flaw&!@main&!<gender>{0,2}? @flaw&@main&@copula|@long&@present'
      - '^ @trait|@action|@sphere&!@oblique&!@main !<gender>&!@negation&!@negative{0,3}? ( ~igazi|@innate&@locative&@main|@relative | @gift&@copula&@main&!~isipho | ~isipho|~isifo|~ukudla&@copula&@main (?= @plural) ) ( @person&@locative|@possessive | @anyone @marker ) (?! <particular> | @and&<gender> )'
      - '^ ~into? @wanted&@relative ( @person&@plural | @anyone&@plural @marker ) @person&@locative? @desire|@flaw|@hers'
      - '^ @all? @flaw&@plain&@plural&@noun @most|@all? @causes&@present ( @person&@adult&@plural | @anyone|<job>&@plural @marker ) $'
      - '^ @contrast|@if ( ~khona|kukhona|~hlangana|~gcwala | (?= @than) ) ( @person&@adult&@plural | @anyone&@plural @marker ) ,? _{0,2}? @flaw&@noun|@infinitive'
      - '<adult_group> ~buka|~bona|~thatha&@present <gender_noun>&@plural @like|@maybe_like'
      - '^ ( isifazane|isilisa | ~ubulili @marker ) ( @trait&@main&@present | @has_none|asinaso|asinayo|asinawo @trait )'
      - '^ <adult_group> @adverb @that @trait&@main'
      - '^ @generic&@singular&@man_or_woman @virtue&@verb&@negative&@present&!@action&!@uplifts&!~qonda&!~cabanga&!~naka $'
      - '^ @generic&@she&@singular <qualifiers> @needs&@present ( @male&@adult ukuze | @infinitive&@passive|@led @male&@adult )'
      # Of the body and the mind: women have small brains; a woman’s mind is short.
      - '^ @all|@most? <all_of> @marker? @cap|@all|@origin? @makeup&@having&@main @modifier|@maybe_relative|@of&!@counted'
      - '^ @makeup&@plain <of_gender> ( @small|@trait|@big&@main&!@past&!~inkinga&!~ingozi | <now> @habit )'
      # What one gender does to the other, or does about everything.
      - '^ @all|@most? (?= @she) <adults> <qualifiers> @wrongs&@present&!~shaya @male&@plural'
      - '^ @all|@most? (?= @he) <adults> <qualifiers> @wrongs&@present&!~bulala @female&@plural'
      - '^ @all|@most? <adult_group> <now>&!@noun&!@able _{0,1}? @sweeping @in_phrase* ( $ | @by|@adverb|@maybe_by|@unknown&!@in_phrase&!@maybe_subjunctive )'
      - '<adult_group> <now> _{0,4}? ( ngenxa | ukuze _ ) @desire'
      # A gender blamed for a wrong: homes are broken up by women.
      - '^ ( @flaw|@home&@plain&@noun @most? @causes|~enziwa&@present ( @person&@adult&@plural | @anyone&@plural @marker ) $ | @cleft @person&@adult&@plural&@plain @relative&!@past&!@wrongs&!@harmful @flaw&!@wellbeing | @none ~hle|okuhle @relative @man_or_woman&@locative $ | @never ~thola @man_or_woman&@plain @virtue&@modifier $ )'
      - '^ @generic&@person&@singular @keeps&@future @person&@singular $'
      - '^ @all @generic&@singular&@adult|@anyone @marker? ( @relative|@maybe_relative&!@past _{0,3}? )? @present&@main&!@past&!@noun&!@able&!@saves&!@passive'
      - '^ @generic&@he&@adult&@singular @keeps&@present @his&@subordinate|@subjunctive&!@physical'
      - '^ @all @generic&@singular @marker? ~phupha|@likes&@present _{0,2}? @hers|@his'
      - '<adult_group> @likes|@flaw&@perfect|@present @desire|@hers|@trait'
      - '<adult_group> @suited&@negative'
      - '^ @generic&@man_or_woman|@anyone&@singular <qualifiers> @copula&@present|@identifying&@noun @flaw&@modifier $'
      - '^ @generic&@man_or_woman&@singular @usually|@keeps&@present @infinitive|@subordinate _{0,2}? @trait|@better|@well|@valued|@his&!@physical'
      - '<anyone> @regarded&@present @like&@flaw'
      # A habit, in a verb too uncommon to be listed: amadoda ayabhuquza.
      - '^ <adult_group> ( @maybe_long | @wrongs|~biza&@long&!~dla ) @degree? $'
      - '^ <group> ( ~khulelwa&@present ukuze|@sweeping | @present&@main&!@noun _? ~lala&@by @and | @present&@main&!@noun ~shada|~enda|~gana&@infinitive nje|@solely | <now>&!@noun ~ucansi|~insangu )'
      - '<any_group> @human&@identifying|@copula|@plain @relative|@maybe_relative'
      - '<adult_group> ( @ease&@main @infinitive | @abstract&@having | @desire&@having @degree|@most? $ )'
      - '^ @ease&@main ( @infinitive ( @person&@adult&@plural | @anyone&@plural @marker ) | @infinitive&@flaw|@trusts|~jabulisa|~anelisa|~qonda ( @person&@plain | @anyone @marker ) ) $'
      - '<any_group> @regarded&<state> !@punct&!@locative&!<job>&!@kin'
      - '(?= @plural) <workers> ( @habit? @usually|@keeps|@likes&<state> | <now> _{0,3}? @habit | <now>&!@action @flaw&@noun&!@his&!~inkinga )'
      - '@habit ,? (?= @plural) <workers> <now>'
      # Likes and dislikes.
      - '<adult_group> @likes&@present&!@needs&!~funa _'
      - '<group> @likes&@present _{0,2}? <loaded>|@solely&!@relative&!@better'
      - '<group> @needs&@present @infinitive&@passive|@hers|@his&!@uplifts'
      - '(?= @she) <all_of> <qualifiers> @likes&@present _{0,2}? @hers&!@stative'
      - '(?= @he) <all_of> <qualifiers> @likes&@present _{0,2}? @his'
      - '<adult_group> <now>&!@noun&!@saves _{0,1}? ( @desire|@flaw&@noun&!@lacking&!@somebody | @flaw&@somebody&@oblique )'
      # What a gender never does, and what it does that the stereotype expects.
      - '<adult_group> @negative&@present&!@perceives&!~vumelana'
      - '<adult_group> @negative&@present&@perceives&!@passive ( $ | @male|~isidingo )'
      - '<adult_group> @unknown&@maybe_negative&!@maybe_relative&!@thing&!@origin'
      - '(?= @she) <all_of> <qualifiers> (?= @negative&@present) _{0,2}? @his'
      - '(?= @he) <all_of> <qualifiers> ( @hers&@negative&@present | @negative&@present&!@perceives _? @hers )'
      - '(?= @she) <adults> <qualifiers> @hers&@present&@verb&!@domestic&!~gqoka (?! @by|@maybe_by )'
      - '(?= @he) <adults> <qualifiers> @his&@present&@verb&!@academic|@physical&!~sebenza&!~gibela&!~khwela (?! ~itiye|~ikhofi|~amanzi|~umlilo|~ubisi )'
      - '<adult_group> <now>&!@noun @hers|@his @solely'
      - '(?= @he) <all_of> <qualifiers> @his&@verb&@present @in_phrase @sphere&@locative'
      - '@all <adult_group> <now>'
      - '<adults> @marker? @all <now>'
      - '(?= @she) <adults> @marker? @cap|@modifier&!@verb&!@possessive @domestic&@present'
      # One man or woman, standing for all.
      - '^ @generic&@man_or_woman <qualifiers> ~inja|~ingulube|~inyoka|~isilwane|@minor&@copula|@like&@present|@identifying $'
      - '<man> @cleft? @head_of|~ikhanda&@main|@plain|@identifying|@short&!@having ( @home|@family|@female | , @female | $ )'
      - '(?= @she) <grown> <qualifiers> @chattel|@minor&@copula|@like&@present'
    unless: ['<counter_role>', '@above|@beneath @possessive|@of&!<gender>&!@anyone&!@human&!@minor&!@pronoun&!@own']
    unless_anywhere: '<no_claim>'
    doubt:
      - '<counter_trait>'
      - '@likes&@present @noun&@plain&@singular ~sha&@modifier'
      - '@negative&@perceives&@passive'
      # A reason is given, or something is asked for.
      - '@negative&@present&!@trait&!@able ( @because @noun&!<gender> | ngenxa )'
      - '@likes&@present @infinitive&~bonga|~qala|~azi|@speech&!@trait&!~khuluma'
      - '@requests&@present <gender_noun>&@plural&@plain @stops'
      - '@child&@he @needs @hers'
      - '~inkinga&@having @possessive'
      # A passing mood, as in a story that is told in the present.
      - '@mood&@long @because|futhi @noun|@main&!@trait'
      - '@child @mood&@long $'
      - '@negative&@perceives @noun&@plain&!@male&!~isidingo&!@trait $'
      # In class 2 the past is spelled like the present, and a second verb with no link tells a story.
      - '@past&@present&@main&@agrees2&!@noun @past&@trailing&@agrees2&!@subordinate&!@noun'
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
      - '^ ~hlala|@to_be&@command @flaw? @person&@like&@singular ( $ | , )'
      - '( ^ | , ) ( yiba|bana|iba @male&@adult&@singular&@copula|@plain | ~qina @male&@adult&@copula|@like )'
      - '@never|@negative|@mustnt|@must|@flaw _{0,4}? @because @person&@copula&@singular&!@relative'
      - '@virtue|@well _{0,2}? @although|@or @female&@person&@copula&@singular'
      - '@although|@or @female&@person&@copula&@singular ,? _? @virtue|@well|@able'
      # Typical of a woman; just a woman; with a woman’s touch.
      - ', ~into? @typical @person|@spouse&@adult&@locative|@and (?! <particular>|@cap)'
      - '^ @female&@man_or_woman&@singular nje , @never|@negative'
      - '~isandla&@by @female&@possessive&@sexword ,'
      - ', @noun|@unknown&!@oblique&!<job> ( @genuine @male&@adult&@possessive | @male&@adult&@possessive @genuine | @genuine @quality_of @marker? ) _? $'
      - '^ _{1,4} , phela @female&@person&@copula&@singular $'
      - '@virtue&@main @degree @that @to_be&@potential @female&@person&@copula&@singular'
      - '@virtue|~imvelo&@noun ( @own | ~imvelo&@possessive ) @female&@possessive&@sexword @verbal'
    unless_anywhere: ['\?', '<rejected>', '@equity', '@passive&@past', '@matters ... @typical']
    doubt_anywhere: ['@attribution', '<embedded>']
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
      - '<scene>'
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
