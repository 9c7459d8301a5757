# Where isiXhosa differs from isiZulu, for the book audit.
source: model
status: model-labelled

titles:
  female: makhulu dadobawo makazi nkszn kumkanikazi ukumkanikazi umakhulu
  male: tata tatomkhulu tat tatomncinci kumkani ukumkani utata
  unknown: gqirha gqr titshala njing

same:
  father: utata utatakhe ubawo
  doctor: ugqirha

names:
  female: Nomvula Zoleka Asanda Nosipho Thandeka Bulelwa Noluthando Vuyokazi Zintle Nomsa Babalwa Ntombizodwa
  male: Luvuyo Mncedisi Sipho Xolani Mzwandile Lonwabo Siyabonga Vuyani Themba Mandla Zolani Mlungisi

lists:
  not_names: mvulo lwesibini cawa thixo xhosa mzantsi kapa bhayi monti
  speech: khwaza thetha xelela cenga cebisa thembisa sebeza bulela bulisa chaza watsho utsho yatsho batsho kutsho
  jobs: ukumkani ukumkanikazi
  helpers: uye uthe bathe yaye iye waza baza yaza
  no_object: ncuma othuka vuya phakama goduka
  wishes: kufuneka
  parents: utata ubawo
  children: unyana intombi
  sum_words: dibanisa thabatha sombulula fumana

activities:
  - {measure: domestic, item: clean, verbs: tshayela coca}
  - {measure: domestic, item: laundry, verbs: "*hlamb* *vas* oneka thunga", objects: impahla iimpahla}
