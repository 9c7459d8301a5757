macros:
  # Words that isiZulu and Zimbabwean Ndebele lack.
  own_word:
    - '~umntazana|~umsana|~umntazanyana|~umsanyana|~abomma|~abobaba|~umma|~isokana|~ngubo|~mbaji'
    - '~umratha|~isitja|~isambatho|~ikoloyi|~iimbalo|~i-ofisi|~isivande|~utitjherekazi|~umvumikazi|~umtlolikazi'
    - '~tlola|~rhola|~vasa|~tlhogomela|~tjhayela|~kghona|~hlwengisa'
    - 'kodwana|begodu|namkha|ngombana|bonyana|kwaphela|kanengi'
  # Short isiZulu sentences are sometimes taken for Ndebele. A rewrite adds namkha, woke or bengubo only
  # where the sentence has a word that settles its language.
  language_in_doubt: '^ (?! ... <own_word> )'

retag:
  # Wengubo is "female" beside a person, but otherwise "of the blanket".
  - remove: female male marker gendered
    where:
      '@noun&!@human&!@somebody&!@occupation&!@agent&!@oblique&!@person (it: ~ngubo|~mbaji)': 'Umbala [wengubo] muhle.'
      '~umthungi|~umeluki|~umluki|~umvasi (it: ~ngubo|~mbaji)': 'Umthungi [wengubo] ufikile.'
  # Bona is "that" before a clause, but also "they" and "see".
  - remove: linker that then_main then_subjunctive
    where: {'@person (it: bona)': 'Abafazi [bona] bayavuma.'}

discuss: 'Ingabe kuliqiniso, begodu kulungile na, ukuthi “{claim}”?'
