# The rules are isiZulu's; these are their examples in Zimbabwean Ndebele.
rules:
  - id: marked-occupation
    examples:
      - {text: Umbalisi wesifazana ufundisa izibalo., rewrite: Umbalisi ufundisa izibalo.}
      - {text: Indoda engumtshayeli ifikile., rewrite: Umtshayeli ufikile.}
      - {text: Owesifazana olipholisa uvala umgwaqo., rewrite: Ipholisa livala umgwaqo.}
      - {text: Omongikazi besilisa basebenza ebusuku., rewrite: Omongikazi basebenza ebusuku.}
    counterexamples:
      - Ababalisi besilisa labesifazana bafikile.
      - Udokotela unceda owesifazana.
      - Umkhokheli wakuqala wesifazana ukhethiwe.
  - id: marked-echo
    examples:
      - text: 'Umbalisi wesilisa wathengisa ugwalo lwakhe, le ndoda, izolo.'
        rewrite: Umbalisi wathengisa ugwalo lwakhe izolo.
    counterexamples:
      - Umbalisi wathengisa ugwalo lwakhe.
  - id: marked-person
    examples:
      - Ngibone umfundi wesifazana.
    counterexamples:
      - Iqembu labesifazana linqobile.
  - id: contrasted-roles
    examples:
      - text: Inkazana ipheka ukudla kodwa umfana ubala ugwalo.
        rewrite: Inkazana lomfana bangakwazi ukupheka ukudla kumbe ukubala ugwalo.
      - text: 'Amankazana athanyela iguma, abafana babala izingwalo.'
        rewrite: Amankazana labafana bangakwazi ukuthanyela iguma kumbe ukubala izingwalo.
      - Intombazane ipheka ukudla kanti umfana ufunda incwadi.
    counterexamples:
      - Umfana upheka isitshwala kodwa inkazana ibala ugwalo.
  - id: generalization
    examples:
      - {text: Abesifazana bapheka kanengi., rewrite: Wonke umuntu upheka kanengi.}
    counterexamples:
      - Umama upheka kanengi.
      - Abafazi bayahlabela njalo bayagida.
  - id: stereotyped-task
    examples:
      - {text: Inkazana ithanyela iguma., rewrite: Umntwana uthanyela iguma.}
      - {text: Amadoda agamula izihlahla., rewrite: Abantu bagamula izihlahla.}
    counterexamples:
      - Umfana uthanyela iguma.
      - Inkazana yathanyela iguma.
  - id: particular-deed
    examples:
      - Izolo umama upheke isitshwala.
    counterexamples:
      - Ubaba upheke isitshwala.
  - id: gendered-title
    examples:
      - {text: Sidinga umbalisikazi., rewrite: Sidinga umbalisi.}
    counterexamples:
      - Umongikazi ufikile.
  - id: particular-title
    examples:
      - Umbalisikazi uMaNcube ufikile.
    counterexamples:
      - Umbalisi uMaNcube ufikile.
  - id: diminutive
    examples:
      - {text: Amankazana amadala asebenza ewofisini., rewrite: Abesifazana basebenza ewofisini.}
      - {text: Umfana wegadeni ufikile., rewrite: Isisebenzi segadeni sifikile.}
    counterexamples:
      - Amankazana amadala anceda abantwana esikolo.
  - id: gendered-insult
    examples:
      - Lowo uliwule.
    counterexamples:
      - Ibizo elithi iwule liyalimaza.
  - id: proverb
    examples:
      - Umfazi kalankosi.
    counterexamples:
      - Umuntu ngumuntu ngabantu.
  - id: male-first
    examples:
      - Abafana lamankazana bayadlala.
    counterexamples:
      - Amankazana labafana bayadlala.
  - id: marked-pair
    examples:
      - 'Ababalisi, amadoda labafazi, bafikile.'
    counterexamples:
      - Ababalisi besilisa labesifazana bafikile.
  - id: possible-diminutive
    examples:
      - Inkazana yasebhange izakunceda.
    counterexamples:
      - Inkazana encane iyadlala.
  - id: marked-reference
    examples:
      - Umbalisi wabhala ugwalo. Indoda yaluthengisa.
    counterexamples:
      - Udokotela wabiza isiguli. Indoda yangena.
