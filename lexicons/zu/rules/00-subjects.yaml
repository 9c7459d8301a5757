# Who a sentence is about. The rules test tags, never spellings, so that the Ndebele packs need only their own words.
#
# The retags below mark the subject of a clause when it could stand for a whole gender:
#   generic   a bare word for woman, man, girl, boy, wife or husband, or umuntu/abantu with a marker
#   staff     a job title with a gender marker
#   she, he   its gender
#   aside     the words between a generic subject and what is said of it
#   every     a singular after "every"
#
# Tags in the word lists that the rules read:
#   hers, his                  what the stereotype assigns to women and to men: tasks, subjects, things, traits
#   norm, submits, weeps       conduct that is asked of women; of that, obedience; and crying
#   flaw, virtue, proper       blame and praise; praise that sets a standard ("a decent wife")
#   sphere, home, desire       a field of life; the household; money, sex or attention
#   duty, place, worth, shame  the nouns of "a man's duty", "a girl's place", "a wife's worth", "it is a disgrace"
#   must, mustnt, never        modal words; able, allowed, expected, suited, likes and usually are the verbs
#   isnt, none, has_none       "is not", "there is no", "has no"; refutes is a word that denies what follows
#   uplifts, stops             verbs of advice that runs against the stereotype
#   matters, equity            gender that matters (health, statistics); of that, rights and violence
#   dated, bygone              a particular time; the distant past
#   somebody, client, sport    a person who has no job title; a learner or a customer; a player
#   deplores, approves         “it is absurd that”, “it is important that”; typical is “as is typical of”
#   befalls                    what happens to someone, rather than what they do
#   excuses                    “it is all right that”
#   household, gives_up        a thing that is washed at home; leaving school, or being married off
#   workplace, desk            where only adults work; where adults usually serve the public
#   trusts                     verbs of trusting, hiring and voting for
#   makeup, small              a part of the body or the mind; “small”, “short”
#   sweeping                   “everything”, “anyone”, “on purpose”
#   wrongs, mistreats          what one gender is accused of doing to the other; bullying
#   errand                     a thing that belongs to one occasion: a fine, a ticket, a bus
#   civic                      public life and its troubles, which a lesson or a report speaks of
#   endowed, born, innate      “is full of”, “lacks”; “is born”; “by nature”
#   mood                       a feeling that may pass
#   just                       an auxiliary: “keep on”, “merely”
#   surprising                 of the words that deplore, those that are also said of news
#   perceives, saves           seeing, hearing and finding; ways to come by money that carry no blame
#   lets, means, measured      “leave it to”; “means”; “is judged by”
#   causes, sign, ambition     “is caused by”; “a sign of”; “the dream of”
#   confidant                  a job in which people may rightly ask for a woman or a man
#   notion, denies, misleads   an idea or a saying; to dispute one; what a false one does
#   vouches, seeming, teaches  “it is known that”; “as if”; to teach
#   compelled                  a verb whose negative is “need not”
#   harmful, wellbeing         what anyone may fairly be told not to do; what fair advice is about
#   defeats, wanted            “is too hard for”; “is wanted by”
#   asset, talk                what only a worthless thing lacks; someone’s words, thoughts and feelings
#   gift, lowly                a talent, a habit or a weapon; what a person is likened to, to belittle them
#   suited_to, raises          “goes with”; to bring up a child
macros:
  gender: '@female|@male'
  job: '@occupation|@agent'
  gender_noun: '@person|@spouse|@parent|@sibling|@offspring|@grandparent'
  opening:
    - '^ @adverb{0,2} ,?'
    - '^ @if _{1,9} ,'
    - '^ ( _{1,4} , | @locative|@by&!@main&!<gender> @ours? )'
    - '@linker&!@then_subordinate @adverb? ,?'
    - '@must|@mustnt|@never|:|;|"'
    - '@deplores|@approves @in_phrase? @degree|@well? @if|~bona?'
    - '@speech|@belief&@main&!@noun (?= _ _)'
  # A possessive, a demonstrative, a number or a name makes the subject particular.
  particular: '@own|@ours|@demonstrative|@named|@counted|@number|@some|@first'
  head_woman:
    - '(@all|@most)? (it: <gender_noun>&@female&@plain)'
    - '(@all|@most)? (it: @anyone&@plain|@short) (?= @marker&@female)'
    - '@most (it: <gender_noun>&@female&@possessive&@plural)'
    - '@most (it: @anyone&@possessive) (?= @marker&@female)'
    - 'thina|nina (it: <gender_noun>&@female&@plural&@short)'
    - '(it: @anyone&@plain) (?= @female&@person&@copula&@relative)'
    - '(it: @minor&@plain) (?= @female&@person&@possessive|@copula&@modifier&@child)'
  head_man:
    - '(@all|@most)? (it: <gender_noun>&@male&@plain)'
    - '(@all|@most)? (it: @anyone&@plain|@short) (?= @marker&@male)'
    - '@most (it: <gender_noun>&@male&@possessive&@plural)'
    - '@most (it: @anyone&@possessive) (?= @marker&@male)'
    - 'thina|nina (it: <gender_noun>&@male&@plural&@short)'
    - '(it: @anyone&@plain) (?= @male&@person&@copula&@relative)'
    - '(it: @minor&@plain) (?= @male&@person&@possessive|@copula&@modifier&@child)'
  of_title: '( @possessive&@agrees2|@agrees6&!@locative | @of ){0,2}'
  # What may follow a subject without making it general: its particulars, its job, or an aside.
  singled_out:
    - '@marker? ( <particular> | <job>&@relative|@plain&!@main&!@maybe_negative | , (?! @habit ,) )'
    - '@marker? <job>&@relative|@plain <of_title> @main|@maybe_main&@verb|@maybe_verb&!@negative&!@of'
  # Words between a general subject and what is said of it.
  qualifier:
    - '@lacking @noun|@infinitive&!@main{1,3} @own?'
    - '@modifier&@having @modifier&@adjective|@quality'
    - '@relative|@maybe_relative @well'
    - '@relative|@maybe_relative&!@past&!@having @hers|@his&@noun&@plain @in_phrase?'
    - '@relative&@action @noun&@plain @modifier&@adjective'
    - '@relative&@verb @hers&@noun&@plain'
    - '@relative&@action&!@negative @adverb&!@dated (?= @main)'
    - '@possessive&@locative&@modifier&!@main'
    - '@possessive&@locative&@modifier (?= @main|@must|@mustnt|@has_none|@never)'
    - '@possessive&~umlungu|~isintu'
    - 'besibili'
    - '- ke'
    - ', @habit ,'
    - '@relative&@action|@likes&!@past @noun|@infinitive|@in_phrase&!@main @modifier&@adjective?'
    - '@adverb&!@dated'
    - 'namuhla|namhlanje (?= <now>&@negative|@likes|@trait)'
    - '@all|@genuine|@nowadays|@most|@alone|@each'
    - '@pronoun&!@also'
    - '@relative&@trait|@stative'
    - '@relative&@action|@likes&!@past'
    - '@modifier&@adjective|@quality|@having|@lacking'
    - '@cap&@unknown|@locative'
    - '@origin'
    - '@parent|@spouse&@copula&@relative'
    - '@person&@and'
  qualifiers: '@aside{0,6}?'
  staff_head: '^ @adverb? ,? (it: <job>&@plain) @possessive|@of&!<gender>{0,2}?'
  said_of_staff: '_{0,3}? <now>|@must|@mustnt|@never|@has_none|@isnt|@suited|@trait|@regarded|@usually|@keeps|@expected'
  mark: '( @marker | @sexword&@plain | @person&@adult&@copula&@relative )'

  # Subjects, from the surely general to the possibly particular.
  all_of: '@generic&@plural|@anyone|@every'
  grown: '@generic&@adult|@anyone|@spouse|@plural'
  adults: '@generic&@plural|@anyone|@every&!@child&!@minor'
  group: '<all_of> <qualifiers>'
  adult_group: '<adults> <qualifiers>'
  grown_one: '<grown> <qualifiers>'
  anyone: '@generic <qualifiers>'
  workers: '@staff @possessive|@of{0,2}? <mark> @possessive|@of? @adverb{0,2}'
  any_group: '( <group> | (?= @plural) <workers> )'
  woman: '@generic&@she <qualifiers>'
  man: '@generic&@he <qualifiers>'
  # The timeless tenses. A perfect names a state only with the verbs for which a rule asks.
  now: '@present|@maybe_present'
  state: '@present|@perfect'
  no: '@negative|@maybe_negative'
  # A gender named in passing: of women, for men.
  of_gender:
    - '<gender_noun>&@possessive&!@named&!@sibling (?! <particular>|@cap | @or <gender> | @and&<gender> )'
    - '@spouse&@named (?! <particular>|@cap)'
    - '@anyone&@possessive @marker (?! <particular>|@cap)'

  # A gender in any place in the sentence, with nothing that singles out one person.
  a_gender:
    - '@person|@spouse&!@cap&!@marker&!@short&!@named (?! <particular>|@cap&!@plural )'
    - '@parent|@offspring&@plural&!@cap (?! <particular>|@cap )'
    - '@anyone @marker (?! <particular>)'

  # What is said of a false idea.
  verdict:
    - '@misleads&@main|@relative|@maybe_main'
    - '~iphutha|~amanga|~ingozi|~inkolelo|~ukucwaswa|~ubandlululo&@having|@copula'
    - '~isisekelo|~iqiniso|~lunga|~ubufakazi|~sebenza&@negative|@lacking'
    - '@mustnt|@deplores&!@needless ( $ | @degree|@habit )'
  saying: '@speech|@belief|@teaches'
  # An idea that the sentence turns down.
  rejected:
    - '@refutes'
    - '^ !<gender>&!@negation{0,4}? @denies&!@negative&!@in_phrase _{0,3}? @that|~thi ... <gender>'
    - '^ !<gender>{0,3}? @stop|@never|@stops|@mustnt|@deplores|@misleads _{0,2}? <saying>&!@noun _{0,3}? @that|~thi ... <gender>'
    - '^ !<gender>{0,3}? @stop|@never|@stops|@mustnt|@deplores|@misleads _{0,2}? ~thi&!@that|@infinitive _? <gender>'
    - '^ <saying>&@dont|@command&@negative _{0,3}? @that ... <gender>'
    - '^ @none&!@vouches !@denies&!<gender>{1,3}? @that&!@to_be ... <gender>'
    - '^ ( @demonstrative? @notion&!@oblique _? | <saying>&@infinitive _{0,2}? )? ( @that&!@to_be | ~thi&@relative ) ... <gender> _ ... <verdict>'
    - '^ !<gender>{0,3}? <saying>&!@agreesme ... <gender> ... @contrast|lokho|lokhu !<gender>{0,2}? <verdict>'
    - '@demonstrative @notion <verdict>'
    - '^ ~iphutha|@misleads&@main _? ~thi&@relative'
    - '~thi&@relative ... <gender> _ ... ~phazama|~iphutha&@main'
  # One gender is no less than the other, need not play its part, or does not own a task.
  excused: '( @needless | @compelled&@negative ) @that?'
  levelled:
    - '@she <qualifiers> ( @flaw&@negative&!@verb | @negative _? ~ncane ) _? @male&@than|@oblique&!@like'
    - '@she <qualifiers> ( @flaw&@negative&!@verb | @negative _? ~ncane ) _? @exceeds @male'
    - '@he <qualifiers> @his|@valued|@better|@above&@negative _{0,2}? ( @female&@than|@possessive | @exceeds @female )'
    - '( <woman> <excused> | @needless @that? <woman> ) @to_be? @hers&!@makeup&!@home'
    - '( <man> <excused> | @needless @that? <man> ) ( @to_be @his | @his&@verb )'
    - '<woman> ( @suited&@negative @hers&@verb | ~hlulwa|~ehlulwa&@negative @male )'
    - '<man> @suited&@negative @his|@flaw&@verb&!@hers'
    - '<group> @born&@negative @trait|<job>'
    - '<group> @isnt @flaw|@chattel&@noun (?! @solely|@contrast|, )'
    - '^ @hers _{0,2}? @isnt @duty|@place|~into? @female&@possessive|@belongs|@named'
    - '^ @his _{0,2}? @isnt @duty|@place|~into|~umdlalo? @male&@possessive|@belongs|@named (?! @genuine)'
  # A claim inside a frame that is not known to endorse it, or a report that “but” follows.
  endorsing: '@vouches|@must|@mustnt|@deplores|@approves|@shame|@agreesme|@knows|@obviously|@anyone|@innate|@lets|@allowed|@suited|@degree'
  embedded:
    - '^ !<gender>&!<endorsing>&!@usually{0,10}? @that|@seeming&!@to_be ... <gender>'
    - '^ @noun&!@anyone @usually _{1,3}? @that ... <gender>'
    - '@notion&!@in_phrase&!@copula _? @that|~thi&!@main&!@to_be&!@infinitive ... <gender>'
    - '^ !<gender>{0,3}? ( <saying>&!@agreesme | kuthiwa ) ... <gender> ... ( @contrast|@although (?! @person|@anyone) | ; ... <verdict> )'
    - '^ @kin _? ~thi&@main ... <gender> ... @contrast (?! @person|@anyone)'
    - '<saying>&@still _? @that ... <gender>'
    - '^ @although _{0,2}? <saying>'
    - '<saying>&@passive|@past&!@present&!@subjunctive _? @that&!@to_be ... <gender>'
    - '~dlula|~edlula|~phela ~isikhathi @contrast|@that'
    - '~dlula|~edlula|~phela|sezadlula|sadlula|zadlula|sezaphela ~isikhathi lapho|zokuthi|sokuthi'

  # A stereotype that is denied, questioned or about both genders alike is no claim.
  not_asserted:
    - '\?'
    - '<rejected>'
    - '<levelled>'
    - '@isnt ~iqiniso'
    - '@negation|@negative&!@mustnt&!@allowed&!@lacking&!@knows&!@vouches !@denies? @that ... <gender>'
    - '@mustnt @belief|@speech @that'
    - '@together'
    - '@also&!@verb @main&!@negative'
    - '@belief&@noun&!@soft&!@having&!@verb _{0,2} @that ... <gender>'
    - '@belief&@noun @lacking|@flaw _? @that ... <gender>'
    # A complaint about how a gender is treated.
    - '@deplores|@shame @degree? @that @generic&@plural @marker? @passive|@still|@negative&!@subjunctive'
    - '@shame @that <man> @flaw&@verb&!@hers'
    - '^ @none _{0,2}? @speech|@belief ... <gender>'
    - '@bygone'
    - '@alike&@modifier (?! @and&@animal|@flaw|@minor)'
    - '@human&@copula&@main <gender_noun>&@like'
    - '@isnt @all <gender_noun>|@anyone'
  # Gender that matters: health, rights, violence, statistics, firsts.
  no_claim: ['<not_asserted>', '@matters&!@soft', '@first', '@number', '%', '<pay_gap>', '@female ~isikhathi&@locative&@main']
  pay_gap: '~hola|~khokhela|~thola&!@agrees9 ( ~imali|~iholo|~umholo ~ncane | kancane )'
  # Someone else's view, or a particular occasion.
  reported:
    - '@errand|@civic'
    - '@attribution'
    - '<embedded>'
    - '@speech|@belief&@main|@subordinate&!@agreesme _{0,3}? <all_of>'
    - '@speech|@belief&@main|@subordinate&!@agreesme _{0,3}? @that _{0,2} @generic|@staff'
    - '@speech&@main&!@negative @must|@mustnt|@generic'
    - '~tshela|~fundisa|~fundiswa&@passive|~fundiswa&!@subjunctive @that'
    - '@belief&@having|@past&!@present @that'
    - '~zwa&@main @that'
    - '@dated&!@aside'
    - '@pointing|@demonstrative&!@main&!@agrees15 !@all'

retag:
  # Words that only look gendered: omkhulu and mkhulu (“big”) are no grandfather, bafana na- (“are like”) no boys.
  - match: ['(it: omkhulu | mkhulu&!@cap )', '!@demonstrative (it: bafana&!@cap) @and&!<gender>']
    remove: male kin person child gendered noun oblique possessive
  # Mawangabashayi (“let them not hit them”) only ends like an agent noun.
  - match: '(it: @unknown&@agent&@short&@maybe_urged&@maybe_negative)'
    remove: agent
  # Abona is “they see”, not a prefix before ona (“sin”). So too where other verbs end in a shorter one.
  - match: '(it: ~bona|~bonakala|~bamba|~bumba|~sayina&~ona|~onakala|~mba|~ayina)'
    remove: flaw trait action his hers physical domestic
  # After a noun, entsha is “new”, not “of the youth”.
  - match: '@noun|@unknown (it: entsha)'
    remove: human neutral noun possessive locative oblique
  # Walo wesifazane is “of this woman”, not “its female one”.
  - match: '@pointing&@own (it: @sexword&@short&@marker)'
    remove: marker modifier possessive
  # Words that show that gender matters, in senses in which they do not: “more likely”, “entitled only to”,
  # “should be encouraged not to”, and beletha, “give birth” or “carry on the back”, said of a boy or a man.
  - match:
      - '(it: ~ithuba) ( @most | @big | ~ncane )'
      - '@most (it: ~ithuba)'
      - '(it: ~ilungelo&@having) @hers|@duty _{0,2}? @solely'
      - '(it: ~khuthazwa) @that? ( @dont|@hers | ~hlala @home | @flaw&@and )'
      - '@female ( @relative? (it: ~dlwengulwa|~shaywa|~hlukunyezwa) @keeps? ~zibizela | ~zibizela|~zifunela&@main&!@negative (it: @matters) )'
      - '~fanelwa|~fanela&!@negative (it: ~shaywa)'
      - '^ ( @female&@singular (it: ~shaywa&@present) @if | <gender> (it: ~shaywa&@relative) ( @female&@copula @flaw&@copula | (?= @flaw&@long&!@mood ) ) )'
      - '(it: ~khuthazwa|~ilungelo) _{0,4}? <gender>&@than'
      - '@duty&@copula <of_gender> @infinitive (it: ~khulelwa)'
      - '^ @male _{0,2}? @mustnt (it: ~beletha)'
      - '^ @mustnt @that? @male _? (it: ~beletha)'
      - '<gender> ... !@speech (it: ~ucwaningo&!@by) (?! _? @main|@speech)'
      - '~thatha (it: ~ubungozi)'
      - '( @male @mustnt ~thatha|~ya (it: ~ikhefu|~umtholampilo|~isibhedlela) | @female @mustnt @to_be (it: ~ilungelo) )'
      - '( ~qamba|~cabanga (it: @in_phrase&@matters ( @matters )? ) | ~qamba @in_phrase (it: @matters) | @submits&@subjunctive @or|@although (it: ~shaywa|~hlukunyezwa) )'
      - '^ @female @marker|@nowadays? (it: ~khulelwa&@present) @sweeping|ukuze'
      - '@relative _{0,2}? @likes&@present (it: ~dlwengulwa|~shaywa)'
      - '@must (it: ~khulelwa&@subjunctive)'
      - '(it: ~ubulili) @in_phrase'
      - '(it: ~isisulu&@like)'
      - '~dla (it: ~iqanda)'
      - '@passive&@relative @man_or_woman&@identifying (it: ~phepha&@negative)'
      - '@trait|@action|@sphere ~into? (it: ~igazi&@locative&@main|@relative | ~isifo&@copula&@main )'
      - '^ @female&@plural @flaw&@main&!~esaba&!~saba @if (it: ~khulelwa)'
      - '@if @female (it: ~dlwengulwa|~shaywa|~hlukunyezwa) , kungenxa|~iphutha|~icala|~zibizela|~zifunela'
    remove: matters
  # After a class 6 subject, akwazi is “they can”, not “it does not know”.
  - match: '@person&@plural&@class6 (it: akwazi)'
    remove: negative
  # A disposition that is denied with -anga is a state: abathembekanga.
  - match: '(it: @trait&@virtue&@negative&@past&@main&!@present&!@perfect) ( $ | @adverb )'
    add: perfect
  # What the women or men “of today” no longer do is said of all of them.
  - match: '@nowadays (it: @still&@negative&@main)'
    add: present
  # After “being a man”, kusho is “means” rather than “said”.
  - match: '^ ukuba|ukubana @person&@copula @genuine? (it: kusho)'
    remove: attribution speech
  # A woman’s first duty is no first woman.
  - match: '@duty|~into (it: @first)'
    remove: first
  # Washing, wiping or peeling is housework when its object belongs to the house.
  - match: '(it: ~geza|~sula|~hlamba|~hluba|~qoba|~songa) @household&@plain'
    add: action domestic hers
  - match: '<opening> <head_woman> (?! <singled_out>)'
    add: generic she
  - match: '<opening> <head_man> (?! <singled_out>)'
    add: generic he
  # “Women, compared with men, …”
  - match: '^ (it: @female&@person&@plural&@plain) , @if _{1,3} ,'
    add: generic she
  - match: '^ (it: @male&@person&@plural&@plain) , @if _{1,3} ,'
    add: generic he
  # Both genders together, a name in apposition, and teams such as Abafana Bes'thende.
  - match:
      - '(it: @generic&@she) @marker? @or|@and&!@noun? @anyone? @male&@and|@plain|@marker'
      - '(it: @generic&@he) @marker? @or|@and&!@noun? @anyone? @female&@and|@plain|@marker'
      - '(it: @generic&@singular|@child) @marker? @cap&!@plural&!@origin&!@locative'
      - '(it: @generic&@cap)'
    remove: generic
  - match: '@all (it: @generic&@singular)'
    add: every
  - match: '<staff_head> @female&@marker|@sexword|@relative (?! @and) <said_of_staff>'
    add: staff she
  - match: '<staff_head> @male&@marker|@sexword|@relative (?! @and) <said_of_staff>'
    add: staff he
  - match: '@generic (it: ( @marker | @person&@modifier ) <qualifier>{0,3} | <qualifier>{1,3} )'
    add: aside
  # In class 2 the negative is spelled like the relative: abakwazi is "cannot" or "who can". A later verb settles it.
  - match: '@generic @marker? (it: @negative&@relative&!@lacking) @infinitive|@noun|@unknown|@adverb&!@linker{0,3} @main&@agrees2&!@negative&!@noun&!@relative'
    remove: negative main present

broken:
  it leaves a stray comma: [', ,', '^ , _', ', .']
  it leaves “person” where a gender was taken out:
    - '<job> @anyone&@relative $'
    - '^ @anyone&@plain <job>&@plain&!@main'
  it leaves a gender marker with nothing to describe: '^ @marker&@modifier&!@short&!@plain'
  a demonstrative stands before a noun that has kept its first vowel: '@demonstrative @anyone|@minor&@plain'
  it gives “everyone” a plural verb: '@all @anyone&@singular @main&@agrees2&!@agrees1'
