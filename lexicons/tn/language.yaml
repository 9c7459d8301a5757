format: 2
name: setswana
aliases: [tswana, tsn]
abbreviations: [moh, ngk]

slots:
  or: kgotsa

plurals:
  - ['^mm', bab]
  - ['^mo', ba]
  - ['^l[eo]', ma]
  - ['^se', di]
  - ['^(?=r|mma|ceo|chef|tau)', bo]
  - ['^', di]

endings:
  verb:
    variant: []  # Only where words.csv lists one, as apea beside apaya.
    final_e: [['aya$', eye], ['a$', e]]
    perfect: [['aya$', aile], ['ala$', etse], ['ela$', etse], ['ola$', otse], ['ana$', ane], ['tsa$', ditse],
              ['sa$', sitse], ['nya$', ntse], ['wa$', ilwe], ['a$', ile]]
    relative_perfect: [['ala$', etseng], ['ela$', etseng], ['ola$', otseng], ['sa$', sitseng], ['wa$', ilweng],
        ['a$', ileng]]
    final_eng: [['aya$', eyeng], ['(?<=...)a$', eng]]  # Ikobeleng (all of you, submit); mo go apeyeng (in cooking).
    relative: [['a$', ang], ['e$', eng]]

extensions:
  passive: [['(?<=[sdpb])a$', iwa], ['(?<=[^w])a$', wa]]
  long_passive: [['(?<=[^sdpbw])a$', iwa]]  # Tlotliwa beside tlotlwa.
  applied: [['sa$', setsa], ['a$', ela]]
  causative: [['a$', isa]]

# Nouns that no list has. `agent` is surely a person who does something; `doer` only if the verb agrees with a person.
shapes:
  - {match: '^m[om][a-z]{3,}i$', tags: agent, class: 1}
  - {match: '^(?:m[om]|r?ra|set|tona|sefo)[a-z]*(?:-[a-z]+)+$', tags: agent, class: 1}
  - {match:
      '^mo(?:itse|ithuta|dira|direla|tshwara|laola|kwala|letsa|thusa|rekisa|tlhama|tsaya|enj|inj|por|pro)[a-z]{3,}$',
     tags: agent, class: 1}
  - {match: '^ba(?!ng|nts|nn)[a-z]{3,}(?:[dsgtkmn]|tlh|ts)i$', tags: agent, class: 2}
  - {match: '^ba(?:itse|ithuta|dira|direla|tshwara|laola|kwala|enj|inj)[a-z]{3,}$', tags: agent, class: 2}
  - {match: '^[a-z]*(?:[ei]n[gj][ei]n|tekini|thekini|me[ck]h?[ae]ni|saens|sayens)[a-z]*$', tags: doer, class: 1a}
  - {match: '^ra(?:di|ma|mo|me)[a-z]{3,}$', tags: agent, class: 1a}
  - {match: '^se[a-z]{3,}i$', tags: doer, class: 7}
  - {match: '^r?ra(?!t|p[ae]l|rab|raa|lal|nol)[a-z]{4,}$', tags: doer, class: 1a}
  - {match: '^m[om][a-z]{3,}$', tags: doer, class: 1}
  - {match: '^[a-z]{3,}(?:ist|ian|eer|[^aeiou]er|ier|tor|man|ent|ant)$', tags: doer, class: 1a}  # Borrowed as spelled.
  - {match: '^(?:bo[a-z]|pelo)[a-z]{2,}(?<!ile)(?<!tse)$', tags: abstract}  # An unlisted quality.
  - {match: '^[a-z]{2,}(?:[iea]wa|[ie]we|[lst]w[ae]|ngwa)$', tags: passive}  # An unlisted passive verb.
