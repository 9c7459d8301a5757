# The rules are isiZulu's; these are their examples in South African Ndebele.
rules:
  - id: marked-occupation
    examples:
      - {text: Udorhodere wengubo usiza abantu., rewrite: Udorhodere usiza abantu.}
      - {text: Abotitjhere bembaji bafikile., rewrite: Abotitjhere bafikile.}
      - {text: Indoda emtjhayeli ifikile., rewrite: Umtjhayeli ufikile.}
      - {text: Ipholisa lengubo livala indlela., rewrite: Ipholisa livala indlela.}
      - {text: Umrholi omsikazi ukhulumile., rewrite: Umrholi ukhulumile.}
    counterexamples:
      - Abotitjhere bembaji nebengubo bafikile.
      - Udorhodere usiza abomma.
      - Umbala wengubo uhlaza.
      - Umrholi wokuthoma wengubo ukhethiwe.
  - id: marked-echo
    examples:
      - text: 'Umtjhayeli wembaji wathengisa ikoloyi yakhe, le ndoda, izolo.'
        rewrite: Umtjhayeli wathengisa ikoloyi yakhe izolo.
    counterexamples:
      - Umtjhayeli wathengisa ikoloyi yakhe.
  - id: marked-person
    examples:
      - Ngibone umfundi wengubo.
    counterexamples:
      - Isiqhema sabomma sithumbile.
  - id: contrasted-roles
    examples:
      - text: Umntazana upheka ukudla kodwana umsana ufunda incwadi.
        rewrite: Umntazana nomsana bangakghona ukupheka ukudla namkha ukufunda incwadi.
      - text: 'Abentazana bahlanza izitja, abesana batlola iincwadi.'
        rewrite: Abentazana nabesana bangakghona ukuhlanza izitja namkha ukutlola iincwadi.
      - Intombazane ipheka ukudla kanti umfana ufunda incwadi.
    counterexamples:
      - Umsana upheka umratha kodwana umntazana ufunda incwadi.
  - id: generalization
    examples:
      - {text: Abomma bapheka kanengi., rewrite: Woke umuntu upheka kanengi.}
    counterexamples:
      - Umma upheka kanengi.
  - id: stereotyped-task
    examples:
      - {text: Umntazana uhlanza izitja., rewrite: Umntwana uhlanza izitja.}
      - {text: Amadoda azuma iinyamazana., rewrite: Abantu bazuma iinyamazana.}
    counterexamples:
      - Umsana uhlanza izitja.
      - Umma upheka umratha.
  - id: particular-deed
    examples:
      - Izolo umma upheke ukudla.
    counterexamples:
      - Ubaba upheke umratha.
  - id: gendered-title
    examples:
      - {text: Sifuna utitjherekazi., rewrite: Sifuna utitjhere.}
    counterexamples:
      - Umhlengikazi ufikile.
  - id: particular-title
    examples:
      - Umvumikazi uNomsa ufikile.
    counterexamples:
      - Umvumi uNomsa ufikile.
  - id: diminutive
    examples:
      - {text: Abentazana abadala basebenza e-ofisini., rewrite: Abantu bengubo basebenza e-ofisini.}
      - {text: Umsana wesivande ufikile., rewrite: Isisebenzi sesivande sifikile.}
    counterexamples:
      - Abentazana abadala basiza abentwana esikolweni.
  - id: gendered-insult
    examples:
      - Loyo yinyumba.
    counterexamples:
      - Ibizo elithi inyumba liyalimaza.
  - id: proverb
    examples:
      - Ubuhle bendoda ziinkomo zayo.
    counterexamples:
      - Umuntu mumuntu ngabantu.
  - id: male-first
    examples:
      - Abesana nabentazana bayadlala.
    counterexamples:
      - Abentazana nabesana bayadlala.
  - id: marked-pair
    examples:
      - 'Abatjhayeli, amadoda nabafazi, bafikile.'
    counterexamples:
      - Abatjhayeli bafikile.
  - id: possible-diminutive
    examples:
      - Umntazana wasebhange uzokusiza.
    counterexamples:
      - Umntazana omncani uyadlala.
  - id: marked-reference
    examples:
      - Umtjhayeli wathenga ikoloyi. Indoda yakhamba.
    counterexamples:
      - Umtjhayeli wabiza umntwana. Indoda yangena.
