macros:
  # Words that isiZulu and South African Ndebele lack.
  own_word:
    - '~inkazana|~inkazanyana|~owesintwana|~ijaha|~ugwalo|~isitshwala|~isitshebo|~iguma|~umganu|~imuli'
    - '~umbalisi|~umbalisikazi|~ipholisakazi|~iwofisi|~ihofisi|~igadeni|~imota|~inguqu|~umkulu'
    - '~khokhela|~gamula|~watsha|~giga|~tshayela|~nceda|~khangela|~enelisa|~tshengisa'
    - 'kumbe|ikanti|kanengi|khathesi|lamuhla|sibili'
  # Short isiZulu sentences are sometimes taken for Ndebele. A rewrite adds la-, kumbe or abesifazana only
  # where the sentence has a word that settles its language.
  language_in_doubt: '^ (?! ... <own_word> )'

retag:
  # “It is big” and “in a hundred”, not forms of ukhulu, grandfather.
  - remove: male kin gendered
    where: {'(it: kukhulu|ekhulwini)': 'Ukudla [kukhulu].'}
  # Njalo is "always" after a subject, but "and" between two clauses.
  - add: linker then_main
    remove: habit generalization adverb
    where: {'@main _{0,4} ,? (it: njalo) @main|@maybe_main|@plain': 'Abafazi bayahlabela [njalo] bayagida.'}

discuss: 'Kuliqiniso yini, njalo kuqondile yini, ukuthi “{claim}”?'
