# Words that show how a text is laid out. All languages are read together, since layout comes before language.
# Write them in lower case, without accents. Model-labelled.

# A line that ends in one of these is wrapped, whatever starts the next line.
unfinished:
  en: >-
    a, an, the, of, in, on, at, to, for, from, with, by, into, onto, about, between, among, against, under, during,
    through, towards, toward, without, within, upon, near, across, and, or, but, nor, as, than, that, which, whose,
    whom, when, where, while, if, because, although, unless, whether, is, are, was, were, be, been, has, have, had,
    must, should, shall, cannot, every, each, any, his, their, its, our, your, my, called, named, like, mr, mrs, ms, dr
  tn: wa, ya, tsa, la, sa, ga, jwa, lwa, ba, le, kwa, mo, fa, ka, ke, go, e, o, di, se, gore, kgotsa, mme, fela, jaaka
  nguni: futhi, kodwa, noma, ukuthi, uma, ngoba, njalo, kumbe, kufanele, kumele, kunye, kanye, okanye, kwaye, ukuba

# With a capital, one of these starts a sentence. It is no name.
opening:
  en: >-
    a, an, the, this, that, these, those, it, he, she, they, we, you, there, his, her, their, our, your, my, in, on, at,
    to, for, from, with, by, of, as, if, when, where, why, what, who, which, how, but, and, or, so, some, many, most,
    all, every, each, no, not, only, one, after, before, during, because, although, however, also, is, are, was, were,
    do, does, can, must, should, has, have, be, being, women, men, girls, boys, woman, man, wives, husbands, mothers,
    fathers, people, children
  tn: go, ke, o, ba, re, fa, ga, mo, kwa, ka, e, di, basadi, banna, mosadi, monna, basetsana, basimane, batho, bana
  nguni: >-
    uma, nxa, kodwa, kufanele, kumele, abafazi, amadoda, umfazi, indoda, abesifazane, abesilisa, amantombazane,
    amankazana, abafana, abantu, omama, obaba

# A line that holds one of these is part of a sentence rather than a heading.
clause:
  en: >-
    is, are, was, were, has, have, had, must, should, shall, can, cannot, may, will, would, do, does, who, whom, that,
    which, if, when, every, each, any, anyone, everyone, he, she, they, it, we, you
  tn: o, ke, fa, tshwanetse, gore, yo, mongwe
  nguni: uma, nxa, kufanele, kumele, ukuthi, wonke, ngamunye

# A short line announces a list if it starts with one of these and a linking word, or ends in one.
listing:
  en: >-
    duties, duty, roles, role, responsibilities, functions, tasks, chores, jobs, qualities, characteristics, traits,
    attributes, features, rights, obligations, expectations, advantages, disadvantages, benefits, causes, effects,
    types, kinds, examples, reasons, importance, uses, signs, symptoms, changes, problems, challenges, ways, factors,
    aims, objectives, differences, similarities, solutions, sources, stages, taboos
listing_links:
  en: of, for, in, at, by, to, from, on, among, between, expected, performed, played, done, faced, include, includes
listing_late_links:
  en: of, expected, performed, played, done, faced
# These need no linking word, which is a concord.
listing_first:
  tn: ditiro, tiro, maikarabelo, boikarabelo, ditshwanelo, dinonofo, mefuta, dikao, mabaka, mesola, diphetogo, matshwao
  nguni: >-
    imisebenzi, umsebenzi, imilandu, umlandu, izibopho, indima, amalungelo, izimpawu, impawu, iimpawu, izinhlobo,
    inhlobo, imihlobo, izibonelo, izizatho, izizathu, izinguquko, iindima, uxanduva, imbopho

# A line that ends in one of these leads into a list, with or without a colon.
announcing:
  en: follows, following, include, includes, including, namely, below
  tn: latelang, akaretsa
  nguni: elandelayo, ezilandelayo, okulandelayo, alandelayo, kanje

# A line of only these words titles the fragments under it, even with nothing to mark it.
subjects:
  en: >-
    father, fathers, mother, mothers, husband, husbands, wife, wives, man, men, woman, women, boy, boys, girl, girls,
    son, sons, daughter, daughters, child, children, parents, aunt, aunts, uncle, uncles, grandmother, grandfather,
    grandparents, males, females
  tn: rre, mme, borre, bomme, monna, mosadi, banna, basadi, basimane, basetsana, bana, batsadi, malome, rakgadi
  nguni: >-
    ubaba, umama, obaba, omama, indoda, umfazi, amadoda, abafazi, abafana, amantombazane, amankazana, abesilisa,
    abesifazane, abesifazana, abantwana, izingane, abazali, ugogo, ukhulu, umalume, ubabakazi, umalukazana

# How a fragment in a list starts or ends its first word: "To cook", "Go apaya", "Ukupheka", "Cooking".
fragment_words:
  en: to
  tn: go
fragment_prefixes:
  nguni: uku, ukw, uko
fragment_suffixes:
  en: ing

# With a number, a heading of the highest rank.
division:
  en: chapter, unit, topic, lesson, part, section, module, theme
  tn: kgaolo, thuto, karolo, yuniti
  nguni: isahluko, isifundo, isigaba, ingxenye, iyunithi, isihloko

# A heading made only of these words, with at least one of `exercise`, opens an exercise.
exercise:
  en: >-
    exercise, exercises, activity, activities, question, questions, quiz, test, homework, assignment, worksheet,
    practice, drill
  tn: ikatiso, katiso, thutiso, tirwana, ditirwana, dipotso, potso, teko, tlhatlhobo, asaenemente
  nguni: imibuzo, umbuzo, isivivinyo, umsebenzi, umsetshenzana, uhlolo, ukuhlolwa, umhloliso, uvavanyo
exercise_qualifiers:
  en: >-
    revision, review, class, group, pair, oral, written, discussion, essay, exam, examination, multiple, choice,
    structured, short, answer, comprehension, self, end, of, unit, chapter, topic, section, for, and, further, study,
    typical, sample, past, learning, yourself, one, two, three, four, five
  tn: tsa, ya, poeletso, tlhaloganyo, setlhopha
  nguni: wekilasi, wasekhaya, weqembu, yokubukeza, yokuzwisisa

# A line that starts with one of these sets a task.
instruction:
  en: >-
    fill in, complete the, choose the, underline, circle the, tick the, match the, rewrite, calculate, solve, work out,
    find the, simplify, estimate, discuss, debate, explain, describe, define, identify, outline, evaluate, assess,
    analyse, examine the, compare, justify, translate, correct the, change the, give the, write a, write an, write the,
    write down, answer the, say whether, state whether, state the, state any, list the, list any, name the, name any,
    true or false, qn, qsn
  tn: >-
    araba, tlatsa, tlhopha, thalela, nyalanya, kwala, kwalolola, tlhalosa, ranolela, baakanya, balelela, neela,
    boammaaruri kgotsa, nnete kgotsa
  nguni: >-
    phendula, gcwalisa, qedela, khetha, dwebela, qondanisa, bhala, loba, chaza, chasisa, xoxani, xoxisanani, humusha,
    iqiniso noma, iqiniso kumbe

# After a number in brackets, what a question is worth.
marks:
  en: mark, marks
  tn: maduo, matshwao
  nguni: amamaki

# With a number, the start of a caption.
caption:
  en: figure, fig, table, picture, photo, plate, diagram, map, chart, graph, illustration
  tn: setshwantsho, lenaneo, papetla, mmapa
  nguni: isithombe, umfanekiso, umdwebo, ithebula, ithebuli, ibalazwe
