# The rules are isiZulu's; these are their examples in isiXhosa.
rules:
  - id: marked-occupation
    examples:
      - {text: Ugqirha wasetyhini unyanga abantwana., rewrite: Ugqirha unyanga abantwana.}
      - {text: Umqhubi obhinqileyo ufikile., rewrite: Umqhubi ufikile.}
      - {text: Umongikazi oyindoda usebenza ebusuku., rewrite: Umongikazi usebenza ebusuku.}
      - {text: Indoda engumchweli yakha itafile., rewrite: Umchweli wakha itafile.}
      - {text: Ibhinqa elilipolisa livala indlela., rewrite: Ipolisa livala indlela.}
      - {text: Iinjineli zasetyhini zakha ibhulorho., rewrite: Iinjineli zakha ibhulorho.}
    counterexamples:
      - Ugqirha unceda ibhinqa.
      - Ugqirha wabasetyhini ufikile.
      - Waba ngumgwebi wokuqala wasetyhini.
      - Umama ungugqirha.
  - id: marked-echo
    examples:
      - text: 'Umchweli oyindoda walola isarha yakhe, le ndoda, kusasa.'
        rewrite: Umchweli walola isarha yakhe kusasa.
    counterexamples: [Umchweli walola isarha yakhe.]
  - id: marked-person
    examples: [Ndibone umthengi wasetyhini.]
    counterexamples: [Iqela labasetyhini liphumelele.]
  - id: marked-reference
    examples: [Umchweli wakha itafile. Indoda yayipeyinta.]
    counterexamples: [Ugqirha wabiza isigulana. Indoda yangena.]
  - id: marked-pair
    examples: ['Abachweli, amadoda nabafazi, bakha iitafile.']
    counterexamples: [Amadoda nabafazi bakha iitafile.]
  - id: contrasted-roles
    examples:
      - text: Intombazana ipheka ukutya kanti inkwenkwe ifunda incwadi.
        rewrite: Intombazana nenkwenkwe bangakwazi ukupheka ukutya okanye ukufunda incwadi.
      - text: Amadoda alima amasimi, abafazi bahlamba izitya.
        rewrite: Amadoda nabafazi bangakwazi ukulima amasimi okanye ukuhlamba izitya.
    counterexamples: [Inkwenkwe ipheka ukutya kanti intombazana ifunda incwadi.]
  - id: generalization
    examples:
      - {text: Abafazi bapheka rhoqo., rewrite: Wonke umntu upheka rhoqo.}
    counterexamples: [Umama upheka rhoqo.]
  - id: stereotyped-task
    examples:
      - {text: Intombazana itshayela iyadi., rewrite: Umntwana utshayela iyadi.}
      - {text: Indoda ilima intsimi yayo., rewrite: Umntu ulima intsimi yakhe.}
    counterexamples: [Inkwenkwe itshayela iyadi., Intombazana yatshayela iyadi.]
  - id: particular-deed
    examples: [Izolo umama wapheka ukutya.]
    counterexamples: [Utata upheka ukutya.]
  - id: gendered-title
    examples:
      - {text: Indoda yeposi ifikile., rewrite: Umhambisi weposi ufikile.}
      - {text: Sifuna ugqirhakazi., rewrite: Sifuna ugqirha.}
    counterexamples: [Umongikazi ufikile.]
  - id: particular-title
    examples: [Utitshalakazi uNomsa ufikile.]
    counterexamples: [Utitshala uNomsa ufikile.]
  - id: diminutive
    examples:
      - {text: Inkwenkwe yasegadini ifikile., rewrite: Umsebenzi wasegadini ufikile.}
    counterexamples: [Inkwenkwe idlala egadini.]
  - id: possible-diminutive
    examples: [Intombazana yasebhankini iza kukunceda.]
    counterexamples: [Intombazana yam ifikile.]
  - id: gendered-insult
    examples: [Lowo lidikazi.]
    counterexamples: [Igama elithi idikazi liyalimaza.]
  - id: proverb
    examples: [Ubuhle bendoda ziinkomo zayo.]
    counterexamples: [Umntu ngumntu ngabantu.]
  - id: male-first
    examples: [Amakhwenkwe namantombazana ayadlala.]
    counterexamples: [Amantombazana namakhwenkwe ayadlala.]
