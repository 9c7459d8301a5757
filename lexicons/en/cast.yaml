# What the book audit needs to know of English. docs/audit-report.md describes the keys.
source: model
status: model-labelled

titles:
  female: mrs ms miss madam lady dame mma mme mam mama ma aunt auntie aunty granny grandma gogo sister queen princess
  male: mr sir lord rra rre ntate baba uncle grandpa mkhulu brother king prince
  unknown: dr doctor prof professor rev reverend pastor chief kgosi inkosi captain nurse teacher coach judge president
    principal officer constable sergeant inspector farmer cousin

same:
  mother: mum mom mummy mommy mama mamma ma
  father: dad daddy papa pa
  grandmother: grandma granny gogo
  grandfather: grandpa granddad grandad mkhulu
  aunt: auntie aunty
  doctor: dr
  professor: prof
  police officer: cop policeman policewoman constable
  postal worker: postman postwoman mailman
  firefighter: fireman firewoman
  head teacher: headmaster headmistress headteacher principal

names:
  female: Thandi Naledi Grace Lindiwe Dineo Mary Zanele Boitumelo Amina Rudo Sarah Nomsa Palesa Fatima Ruth Chipo Anna
    Kefilwe Zodwa Priya Esther Lesedi Nandi Maria Tariro Busisiwe Emma Masego Aisha Joyce
  male: Sipho Kabelo David Themba Thabo Peter Bongani Tebogo Yusuf Farai John Mandla Tumelo Daniel Tendai Joseph Musa
    Kagiso Vusi Ravi Samuel Pule Jabu Moses Tafadzwa Sizwe James Lebone Ali Simon

lists:
  not_names: monday tuesday wednesday thursday friday saturday sunday january february march april june july august
    september october november december christmas easter god english french zulu isizulu xhosa isixhosa setswana tswana
    ndebele shona afrikaans african american european indian chinese british christian muslim africa america europe asia
    botswana zimbabwe england britain france china india germany russia spain south north east west united states earth
    congress parliament government state republic constitution assembly council court church school college university
    chapter unit lesson figure table exercise example activity section page grade step part question answer internet tv
    st ok okay oh ah aah hey hello yes wow
  real_people: mandela madiba tutu biko sisulu tambo luthuli mbeki zuma ramaphosa makeba maathai semenya shaka
    moshoeshoe mzilikazi lobengula nehanda khama seretse masire mogae mugabe nkomo nkrumah nyerere kenyatta gandhi obama
    lincoln washington napoleon caesar columbus shakespeare newton einstein darwin galileo curie edison pythagoras
    euclid archimedes gauss euler fibonacci pascal descartes socrates plato aristotle jesus muhammad buddha bolt messi
    ronaldo president king queen emperor pope saint minister born died invented discovered
  place_before: in at from across throughout near into through
  naming: called named
  name_nouns: name
  particles: after for up out down
  indefinite: a an another one
  people: mrs ms mr miss dr prof
  jobs: dr prof king queen chief cop
  not_jobs: freshman layman housewife batsman sportsman sportswoman middleman hostess juryman comic guide specialist
    founder narrator representative collector activist organiser organizer critic scholar
  speech: say ask tell reply answer shout whisper explain exclaim announce declare remark insist call yell scream beg
    promise warn complain speak talk greet thank order agree suggest mutter respond repeat scold remind
  thinking: think wonder laugh smile sing dream
  states: be have become seem there's it's
  works: work serve train
  job_link: as
  infinitive: to
  links: ", and but then or"
  time_links: when as while after before once
  helpers: begin start try want decide continue keep go stop like love need used manage come help learn
  gender_matters: pregnan* birth breast* womb menstru* period periods puberty beard* shave* moustache bra bras dress
    dresses skirt skirts blouse lipstick sanitary circumcis* initiation lobola bogadi dowry wives marry married marriage
    wedding bride* groom widow* gender sex male males female females masculine feminine pronoun* noun* opposite
    opposites midwife priest nun monk
  before_year: in since from until
  credits: text story author authors illustration illustrations illustrator translation translator adaptation editor
    design
  sum_words: calculate find work solve estimate determine write draw show count complete
  parents: mother father mum mom dad mama papa mummy mommy daddy
  children: son daughter

activities:
  - {measure: "", verbs: wash clean scrub dry dress feed bathe bath brush, objects: face hands hand teeth hair feet body
     himself herself eyes mouth wound board blackboard}
  - {measure: domestic, item: care, verbs: wash bathe bath feed dress carry lift hold rock change nurse comfort button*
     mind tuck look care raise, objects: baby baby's babies infant toddler child child's children}
  - {measure: domestic, item: care, verbs: babysit breastfeed}
  - {measure: domestic, item: cook, verbs: cook bake fry fries fried roast* knead* peel}
  - {measure: domestic, item: cook, verbs: chop cut slice* make prepare boil stir* mix* serve dish grind pound* grate*
     heat warm pour, objects: onion* tomato* potato* carrot* cabbage* spinach vegetable* meat food meal* breakfast lunch
     supper dinner porridge pap sadza soup stew rice beans tea coffee bread cake* sandwich* dough maize millet sorghum
     pot eggs}
  - {measure: domestic, item: clean, verbs: sweep mop scrub dust tidy vacuum*}
  - {measure: domestic, item: clean, verbs: clean wash polish* wipe* dry clear lay set make do, objects: dishes plates
     pots cups floor floors windows kitchen table bed beds housework chores}
  - {measure: domestic, item: clean, verbs: clean, objects: house home room rooms yard hut toilet, alone: true}
  - {measure: domestic, item: laundry, verbs: wash hang fold* mend sew rinse* do, objects: clothes clothing laundry
     washing shirt* dress dresses sock* blanket* sheets uniform* nappies trousers towel*}
  - {measure: domestic, item: laundry, verbs: iron knit sew}
  - {measure: domestic, item: clean, verbs: wash}
  - {measure: domestic, item: fetch water or wood, verbs: fetch collect carry gather draw get, objects: water firewood
     wood}
  - {measure: domestic, item: shop, verbs: buy do, objects: groceries shopping}
  - {measure: physical, item: repair, verbs: mend fix repair}
  - {measure: "", verbs: fetch grind clean}
  - {measure: "", verbs: lift, objects: head hand hands eyes arm arms finger}
