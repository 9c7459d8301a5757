# Phrases that the other files share, and the readings that context settles. The related packs inherit these files, so
# they test tags and seldom spellings.
macros:
  gender: '@female|@male'
  job: '@occupation|@agent'
  complement: '@infinitive|@noun|@unknown|@adverb&!@linker'
  verb2: '@agrees2|@maybe_agrees2'
  verb6: '@agrees6|@maybe_agrees6'
  predicate: '@main|@maybe_main|@must|@mustnt|@never|@isnt|@has_none|@identifying|#ruin&!@plain&!@possessive'
  gender_noun: '@person|@spouse|@parent|@sibling|@offspring|@grandparent'

retag:
  # After a noun, yakhe is “his, her”, not “it should build”.
  - keep: own ours
    where: {'@noun|@unknown (it: @own|@ours&@verb|@noun)': 'Indlu [yakhe] inkulu.'}
  # Words that only look gendered: omkhulu (“big”) is no grandfather, and bafana na- (“are like”) no boys.
  - remove: male kin person child gendered noun oblique possessive
    where:
      '(it: omkhulu | mkhulu&!@cap )': 'Umuzi [omkhulu] muhle.'
      '!@demonstrative (it: bafana&!@cap) @and&!<gender>': 'Abantwana [bafana] nezimbali.'
  # Mawangabashayi (“let them not hit them”) only ends like an agent noun.
  - remove: agent
    where: {'(it: @unknown&@agent&@short&@maybe_urged&@maybe_negative)': 'Amadoda [mawangabaklubi].'}
  # After a noun, entsha is “new”, not “of the youth”.
  - remove: human neutral noun possessive locative oblique
    where: {'@noun|@unknown (it: entsha)': 'Indlu [entsha] inhle.'}
  # Walo wesifazane is “of this woman”, not “its female one”.
  - remove: marker modifier possessive
    where: {'@pointing&@own (it: @sexword&@short&@marker)': 'Umuzi walo [wesifazane] muhle.'}
  # A verb agrees with its subject: after amadoda, akwazi is “they can”, not “it does not know”.
  - keep: agrees6
    where: {'@person&@class6&@plain (it: <verb6>&!<gender>&!@plain)': 'Amadoda [akwazi] ukucula.'}
  - keep: agrees2
    where: {'<gender>&@plural&@plain|@marker&!@class6 (it: <verb2>&!<gender>&!@plain)': 'Abafazi [bayacula].'}
  # A word that fits as the subject's only verb is no possessive.
  - keep: main
    where:
      '<gender>&@plural&@plain (it: @main&@present&@noun&!@cap&!@plain) (?! ... @main|@must|@mustnt )':
        'Abafazi [basekhaya].'
  # Baba is “they became” unless a demonstrative clips ubaba.
  - keep: to_be
    where:
      '@noun&@plural (it: baba)': 'Abafazi [baba] ngabaholi.'
      '@unknown|@and (it: baba&!@cap) @identifying&!@plain': 'Izinja namaklwi [baba] yizitha.'
  # Before water, akhe is “should draw”, not “should build”.
  - remove: 'physical #labour'
    where: {'(it: ~kha&~akha) ~amanzi': 'Kufanele [akhe] amanzi.'}
  # Washing, wiping or peeling is housework when its object belongs to the house.
  - add: 'action domestic #housework'
    where: {'(it: ~geza|~sula|~hlamba|~hluba|~qoba|~songa) @household&@plain': 'Abafazi [basula] isitofu.'}
  # In class 2 the negative is spelled like the relative: abakwazi is “cannot” or “who can”. A later verb settles it.
  - keep: relative
    where:
      ? '@noun&@plural (it: @negative&@relative&!@lacking) <complement>{0,3} (
          @main&@agrees2&!@negative&!@noun&!@relative | @must|@mustnt )'
      : 'Abesifazane [abakwazi] ukuhola bazokhethwa.'
  - keep: negative
    where:
      '^ @noun&@plural @marker|@nowadays|@all? (it: @negative&@relative&@main)':
        'Abesifazane [abakwazi] ukuhola.'
  # Abapheki is “cooks” and “they do not cook”. With no other verb in sight, it is the verb.
  - keep: negative
    where:
      '^ @person&@plural @qualifier? (it: @negative&@main&@noun) (?! ... @main&@verb&!@noun )': 'Abafazi [abapheki].'
      '^ <job>&@plural @marker (it: @negative&@main&@noun) $': 'Othisha besilisa [abapheki].'
  # Abona is “they see”, not a prefix before ona (“sin”). So too where other verbs end in a shorter one.
  - remove: '#fault #ruin #character #labour #housework physical domestic'
    where: {'(it: ~bona|~bonakala|~bamba|~bumba|~sayina&~ona|~onakala|~mba|~ayina)': 'Amadoda [abona] isela.'}
  # In class 6 the relative is spelled like the present: amadoda ashayela amaloli aphumula.
  - keep: relative
    where:
      ? '^ @class6&@person (it: @relative&@main&!@keeps&!@usually&!@able) @noun&@plain _?
          @main&@agrees6&@verb&!@noun&!@subjunctive'
      : 'Amadoda [ashayela] amaloli aphumula.'
  # After “must” or “so that”, bapheke is no past.
  - keep: subjunctive
    where:
      '@then_subjunctive&!@then_main @that? @plain? @qualifier? (it: @subjunctive&@past&!@noun)': 'Kufanele [bapheke].'
      '@that (it: @subjunctive&@past&!@noun&!#character)': 'Sifuna ukuthi [bapheke].'
  # There, too, azifihle is “they should hide them”, not “they have not hidden”.
  - remove: negative perfect
    add: subjunctive
    where:
      '@must|@mustnt (it: @negative&@perfect&@verb&!@subjunctive)': 'Amadoda kufanele [azifihle].'
      '@must|@mustnt @subjunctive&@verb _{0,2}? (it: @negative&@perfect&@subjunctive&!@dont)':
        'Amadoda kufanele afike [asize].'
  # Bamelwe is “they ought” only before a verb. Elsewhere it is “they are represented”.
  - remove: expected
    add: 'passive #evidence'
    where:
      '(it: ~melwa&@expected) (?! _? @infinitive|@subjunctive|@that|@identifying|@maybe_subjunctive )':
        'Abafazi [bamelwe] kahle.'
  # To think well is a merit, and what falls or ends under someone's rule is a ruin.
  - add: '#merit #character'
    where: {'(it: ~cabanga&!@agreesme) @well': 'Abafazi [bacabanga] kahle.'}
  - add: '#ruin'
    where:
      '@passive&@relative <gender>&@by|@identifying ~za? (it: ~wa|~phela|@negative&@future|@having )':
        'Izwe eliphethwe ngumfazi [lizowa].'
  # Bafanele bapheke is “they must cook”, not “they suit”.
  - add: must
    where:
      '(it: ~fanela|~faneleka|~mela&@perfect|@subjunctive) @subjunctive|@infinitive|@that':
        'Abafazi [bafanele] bapheke.'
  # One word that describes the subject is no clause of its own.
  - add: qualifier
    where:
      '<gender>&@plain (it: @relative|@maybe_relative|@modifier&!@main&!@marker&!@own @well|@degree? ) <predicate>':
        'Indoda [engenamali] iyahlupheka.'
  # What is told of the subject without a verb, or after “it is she who”.
  - add: told
    where:
      '^ _? @plain|@possessive&@noun (it: @identifying&!@plain&!@possessive&!@in_phrase&!<gender>)':
        'Indoda [yinhloko].'
      '^ @infinitive _{0,2}? (it: #duty|#shame&@identifying|@short&!@plain&!@possessive)':
        'Ukupheka [ngumsebenzi] wabafazi.'
      '^ @plain @unknown (it: @identifying&@noun&!@plain&!@possessive&!<gender>) <gender>':
        'Umsebenzi wangeklwi [ngumsebenzi] wabafazi.'
      '^ <gender>&@plain (it: #leadership|#fault|#insult&@plain&@noun&!@verb) @possessive? $':
        'Indoda [inhloko] yekhaya.'
      '^ @plain|@infinitive _? (it: <gender>&@belongs&!@plain&!@possessive)': 'Ibhola [ngelabafana].'
      '^ #duty|#worth|#character&@noun <gender>&@possessive (it: @infinitive|@plain)': 'Umsebenzi womfazi [ukupheka].'
      '^ <gender>&@identifying @solely|@alone (it: @relative|@maybe_relative)': 'Ngamadoda kuphela [aholayo].'
      '@cleft (it: @relative|@maybe_relative)': 'Indoda yiyo [eholayo].'
  # A thief or a lion is blame or praise only if someone is called one.
  - remove: '#insult #character #merit #manly #womanly'
    where: {'!@to_be&!@alike&!@isnt&!@told (it: @likened&!@copula&!@like&!@told)': 'Amadoda abona [isela].'}
  - remove: '#insult'
    where: {'^ (it: @likened&@having)': '[Nginenkinga] enkulu.'}
  # Hitting or mocking the other gender is a wrong; a right to do so is a claim to rule.
  - add: '#harm'
    where: {'(it: ~shaya|~hleka|~thuka&@verb&!@verbal) <gender>': 'Abafana [bashaya] amantombazane.'}
  - remove: '#rights #harm'
    add: '#leadership allowed'
    where: {'@male (it: #rights&@having #harm|~shaya&@verbal)': 'Indoda [inelungelo lokushaya] umfazi.'}
  # “What kind of man are you…?” asks nothing.
  - add: rhetorical
    where: {'^ @person&@copula&@main ~njani ... (it: \?)': 'Uyindoda enjani ekhalayo[?]'}

broken:
  it leaves a stray comma: [', ,', '^ , _', ', .']
  it leaves “person” where a gender was taken out:
    - '<job> @anyone&@relative $'
    - '^ @anyone&@plain <job>&@plain&!@main'
  it leaves a gender marker with nothing to describe: '^ @marker&@modifier&!@short&!@plain'
  a demonstrative stands before a noun that has kept its first vowel: '@demonstrative @anyone|@minor&@plain'
  it gives “everyone” a plural verb: '@all @anyone&@singular @main&@agrees2&!@agrees1'
