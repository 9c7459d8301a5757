format: 2
name: isixhosa
aliases: [xhosa, xho]
inherits: zu
abbreviations: [nksk, unksk, nonksk, gqr, ugqr, nogqr, kagqr, njing, unjing, umz, njl]

slots:
  allowed: vumelekile
  or: okanye
  copula: ng y
  # The other classes repeat their own prefix: libhinqa, sisidenge, ziintloko.
  class_copula: li si zi lu bu
  not_a: ngo yo lo so zo bo
  future: za
  woman: umfazi
  women: abafazi
  everyone: wonke umntu
  they_lead: bakhokela
  together: kunye

joins:
  # The long vowel of class 10: neentombi, ezinkomeni, ezi ntombi.
  merge: {a+ii: ee, u+ii: wii}
  place: {e+ii: ezi, u+ii: wii}
  clip: {^-+ii: '', ^-+oo: '', a+ii: a, o+a: o, o+i: o, o+ii: o, o+u: o}
  echo: {i+i: i, u+u: u}

# isiZulu plurals stay beside these, for the words that the pack inherits.
plurals:
  - ['^i((?:n|m[bpfv])[^aeiou]*[aeiou])$', 'izi\1']
  - ['^i((?:n|m[bpfv]).*)$', 'ii\1 izi\1']
  - ['^u(?!m)(.*)$', 'oo\1 o\1']

endings:
  noun:
    locative: [['pho$', tsheni], ['mbo$', njeni], ['mo$', nyeni], ['(?<=[aeiou])bo$', tyeni],
        ['(?<=[aeiou])bu$', tyini]]
  verb:
    perfect: [['(?<=.)atha$', ethe]]
    # The relative keeps -yo after a perfect and a negative: okhutheleyo, ongaphekiyo.
    negative_yo: [['wa$', wayo], ['a$', iyo]]
    perfect_yo: [['elwa$', elweyo], ['i?wa$', iweyo], ['(?<=..)[ae]la$', eleyo], ['(?<=..)ana$', eneyo], ['a$', ileyo]]

extensions:
  passive: [['^(.{1,2})a$', '\1iwa'], ['^([aeo][^aeiou]+)a$', '\1iwa'], ['(?<=.)pha$', tshwa], ['(?<=.)bha$', jwa],
            ['(?<=[aeiou])ba$', tywa]]

guess_verbs: {negative_yo: iyo, perfect_yo: ileyo eleyo eneyo iweyo}

shapes:
  - {match: '^oo(?:so|no)\w{4,}$', tags: agent, class: 2a}
  - {match: '^ii[\w-]{4,}$', tags: thing, class: 10}
