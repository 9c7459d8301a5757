# What the book audit needs to know of isiZulu and the languages that inherit from it.
# docs/audit-report.md describes the keys.
source: model
status: model-labelled

titles:
  female: nkk nksz nkz nkosikazi nkosazana mama mam gogo sisi anti mrs ms miss unkk unksz unkz unkosikazi unkosazana
    umama ugogo
  male: mnu mnuz mnumzane mnumzana baba mkhulu malume bhuti mr umnu umnuz umnumzane umnumzana
    ubaba umkhulu umalume
  unknown: dkt dr dokotela solwazi prof mfundisi thisha udkt udr uprof usolwazi

# What is written onto a name. The first that fits holds.
prefixes:
  plain: u
  is: "ngu *ngu"
  owner: "ka *ka"
  and: "no"
  place: "e i o isi ama aba um kwa *se *kwa ngo ngesi yi le ye we ze"

same:
  mother: umama umame unina unyoko umamakhe umma
  father: ubaba uyise uyihlo ubabakhe
  doctor: udokotela udkt udr

names:
  female: Thandi Lindiwe Zanele Nomsa Zodwa Nandi Busisiwe Nokuthula Sibongile Thembi Nomvula Khanyisile Zinhle
    Nonhlanhla Gugu Dudu Ntombi Phumzile Hlengiwe Buhle
  male: Sipho Themba Bongani Mandla Musa Vusi Jabu Sizwe Sibusiso Mthunzi Bheki Dumisani Sandile Thulani Nkosana Sifiso
    Mduduzi Lwazi Njabulo Zweli

# How an unlisted verb of a story begins and ends, by the noun class of its subject.
openings:
  "1": "waye*a waye*e wa*a we*a wo*a ese*a ese*e ube*a ube*e beka*a beka*e use*a use*e"
  "2": "babe*a babe*e ba*a bebe*a"
  "6": "aye*a aye*e"
  "7": "sasi*a sasi*e sa*a"
  "9": "yayi*a yayi*e ya*a"

# A counterpart in the same noun class, for an item whose later sentences agree with the noun.
recast: {indoda: inkosikazi, inkosikazi: indoda, umfana: usisi, intombazane: insizwa, owesifazane: owesilisa}

lists:
  not_names: msombuluko lwesibili lwesithathu lwesine lwesihlanu mgqibelo sonto januwari februwari mashi ephreli meyi
    juni julayi agasti septhemba okthoba novemba disemba masingana nhlolanja ndasa mbasa nhlaba nhlangulana ntulikazi
    ncwaba mandulo mfumfu zibandlela khisimusi nkulunkulu hulumeni zulu afrika mzansi ningizimu thekwini goli
  real_people: mandela madiba shaka dingane cetshwayo zwelithini mzilikazi lobengula nkomo mugabe luthuli zuma ramaphosa
    biko tutu makeba jesu umongameli inkosi ungqongqoshe wazalwa washona
  naming: "*bizwa *thiwa"
  name_nouns: "igama *gama ibizo"
  whose_name: "ogama egama esigama *yigama owayegama"
  third_own: lakhe layo
  own: "*akhe *ami *akho *ethu *abo *ayo"
  not_jobs: isihlalo
  jobs: inkosi udkt udr
  speech: "thi sho buza phendula tshela memeza khuluma cela bonga bingelela hleba nyenyeza kusho kwasho kubuza kwabuza
    kuphendula kwaphendula kumemeza kwamemeza thetha kuthetha kukhuluma kukhala kucela"
  thinking: "*cabanga *cinga"
  before_owner: ka lika sika zika baka bika kuka
  states: ba be
  verb_endings: "*a *e"
  negators: akazange azange zange akakaze angeke ngeke akhange khange
  negatives: "wayenga* yayinga* sasinga* babenga* ayenga* ubenga* bekanga* aka*"
  passives: "*iwa *lwa *lwe *iwe *shwa *nywa *swa *swe *thwa *kwa *dwa *nwa"
  helpers: wabe wase base yabe yase sabe sase babe bese wayese wavele bavele yavele wabuye babuye yabuye waye
  no_object: "khala lila vuka lala hamba buya fika jabula mamatheka moyizela ethuka mangala sukuma baleka *zibuza"
  wishes: "ukuze ukuba *funa *cela *vumel* kufanele kumele"
  gender_matters: "*khulelw* *belet* *ncelis* *bele *ntshebe *lokwe *siketi *lobol* *shad* *gana *bulili *makoti
    *khwenyana *soka *mhlonyane *memulo"
  before_year: ngo ka ango
  credits: text illustration translation adaptation umbhali imidwebo umhumushi
  sum_words: bala thola bhala xazulula hlanganisa
  parents: umama umame unina umamakhe umma ubaba uyise ubabakhe
  children: indodana indodakazi

activities:
  - {measure: "", verbs: "geza hlanza washa *hlamb* *xubh*", objects: ubuso izandla amazinyo izinyawo izinwele umzimba
     isilonda}
  - {measure: domestic, item: care, verbs: "geza *gezis* *ncelis* *gqokis* *lalis* *funz* *dlis* thwala *phakamis*
     nakekela *belet* gada", objects: ingane izingane usana umntwana abantwana}
  - {measure: domestic, item: cook, verbs: "pheka phekela bhaka phaka phakela *thosa *xova"}
  - {measure: domestic, item: cook, verbs: "*qob* *sik* *cwec* enza enzela lungisa *bilis* *govuz* *bond* *osa gaya",
     objects: "*anyanisi *tamatisi amazambane imifino iklabishi inyama ukudla iphalishi umdokwe uphuthu isitshwala itiye
     isinkwa isidlo isobho ummbila isidudu umratha"}
  - {measure: domestic, item: clean, verbs: shanela thanyela kolobha khuhla mopha}
  - {measure: domestic, item: laundry, verbs: "geza hlanza washa neka songa thunga *hlamb*", objects: izingubo izimpahla
     izambatho iimpahla}
  - {measure: domestic, item: clean, verbs: "geza hlanza washa *hlamb*", objects: izitsha izitja izitya amabhodwe indlu
     amafasitela}
  - {measure: domestic, item: laundry, verbs: washa washela ayina}
  - {measure: domestic, item: fetch water or wood, verbs: "kha landa thwala *kha *theza", objects: amanzi izinkuni
     iinkuni}
  - {measure: domestic, item: fetch water or wood, verbs: theza}
  - {measure: "", verbs: hlala sala khulisa hlabela nakekela}
