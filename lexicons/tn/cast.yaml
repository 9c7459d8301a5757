# What the book audit needs to know of Setswana. docs/audit-report.md describes the keys.
source: model
status: model-labelled

titles:
  female: mma mme moh mohumagadi mmê ausi nkoko rakgadi mmangwane mrs ms miss
  male: rre rra rrê ntate abuti malome rangwane ntatemogolo rremogolo mr
  unknown: ngaka ngk dr kgosi moruti morutabana mogokgo mooki tautona

same:
  mother: mme mma mama mmaagwe mmagwe mmaago mmago mmaabo mmabo mmaetsho mmaarona
  father: rre rra ntate papa rraagwe rragwe rraago rrago rraabo rrabo rraetsho rraarona
  man: monna monnamogolo
  doctor: ngaka ngk dr

names:
  female: Naledi Dineo Boitumelo Kefilwe Masego Palesa Refilwe Lorato Keitumetse Tshegofatso Kelebogile Gaone Sethunya
    Malebogo Kedibone Mmapula Onalenna Goitseone
  male: Kabelo Thabo Tebogo Tumelo Kagiso Pule Tshepo Mothusi Thapelo Modise Kgotso Thato Odirile Molefi Letlhogonolo
    Oratile

lists:
  not_names: mosupologo labobedi laboraro labone labotlhano matlhatso lamatlhatso tshipi latshipi sontaga ferikgong
    tlhakole mopitlwe moranang motsheganong seetebosigo phukwi phatwe lwetse diphalane ngwanatsele sedimonthole
    keresemose modimo setswana sekgoa seesimane botswana aforika borwa gaborone batswana motswana puso palamente iyo ijo
    ao ee nnyaa dumela
  real_people: mandela khama seretse masire mogae masisi boko sechele bathoen sebele plaatje tautona kgosi tona jesu
    tsetswe tlhokafetse
  place_before: kwa ko mo wa ya la tsa jwa
  naming: bidiwa bidiwang bitswa bitswang
  name_nouns: leina
  third_own: gagwe
  owner_link: wa ga ba
  own: gagwe me gago rona bone bona lona yona yone ena ene tsona tsone
  owners: mmaagwe mmagwe rraagwe rragwe mmaago rraago nkokoagwe malomaagwe rakgadiagwe rangwanaagwe mmangwanaagwe
    mmaagwemogolo rraagwemogolo morwadia morwa mogatsa
  speech: re rile rialo bolela bolelela botsa araba raya goa goeletsa bua kopa bitsa leboga dumedisa ngongorega goelela
    gakolola kgalema
  before_owner: ga wa ya la tsa jwa sa lwa
  prepositions: go mo kwa ko ka jaaka
  concords: o a ba e di le se bo lo
  helpers: ne ile ntse tla tle tlile setse kile nama tlhola ke neng ntseng iseng ise ya tsa wa la
  before_verb: o a ba e di bo lo mo re ka sa se
  small_verbs: tla tle tlile ya ile re fa wa ja nwa
  relative_endings: "*ng"
  passives: "*iwa *lwa *lwe *swe *swa *ngwa *ngwe *iwe *wang *weng"
  not_jobs: tlhogo setulo
  not_people: mongwe modimo
  negators: sa se iseng ise
  thinking: akanya nagana
  states: na nale le nna nne nnile sena leng
  having: na nale sena
  copulas: ke
  speaker_after: ga
  verb_endings: "*a *e *ang *eng"
  infinitive: go
  links: mme gore fela ebile gonne erile jaaka
  gender_matters: imile ima moimana boimana pelegi tshola tshotse anyisa mabele ditedu mosese mesese bogadi nyala nyetse
    nyalwa nyetswe lenyalo bojale bogwera bong motsetse monyadi monyadiwa
  before_year: ka wa
  credits: text illustration translation adaptation mokwadi ditshwantsho moranodi phetolelo
  sum_words: bala balela batla tlhakanya kwala rarabolola
  parents: mme mma mama mmaagwe mmagwe rre rra ntate rraagwe rragwe
  children: morwa morwawe morwaagwe morwaake morwadi morwadie morwadiagwe morwadiake

activities:
  - {measure: "", verbs: tlhatswa hlatswa phepafatsa, objects: sefatlhego diatla matsogo meno maoto dinao moriri mmele
     ntho}
  - {measure: domestic, item: care, verbs: tlhatswa tlhapis* jes* fepa apes* belega belege robats* tlhokomela kuka
     tsholetsa amusa anyis*, objects: lesea masea ngwana bana}
  - {measure: domestic, item: cook, verbs: apaya apeela pheha apei* apey* gadik* duba}
  - {measure: domestic, item: cook, verbs: seg* kgabel* kgabetlel* obol* dira baakany* bedis* fudu* bes* baka tshol*
     sila thuga, objects: eie dieie anyanese ditamati ditapole merogo morogo nama dijo motogo bogobe phaletshe tee
     borotho dikuku sefitlholo dilalelo mabele mmidi pitsa}
  - {measure: domestic, item: clean, verbs: feela fiela phepafatsa kgapha}
  - {measure: domestic, item: laundry, verbs: tlhatswa hlatswa aneg* men* roka, objects: diaparo dikobo mosese hempe
     dihempe}
  - {measure: domestic, item: laundry, verbs: aena}
  - {measure: domestic, item: clean, verbs: tlhatswa hlatswa}
  - {measure: domestic, item: fetch water or wood, verbs: ga gelela rwal* rwele, objects: metsi dikgong}
  - {measure: "", verbs: nna sala}
