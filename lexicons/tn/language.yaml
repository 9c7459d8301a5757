format: 1
name: setswana
aliases: [tswana, tsn]

slots:
  or: kgotsa

plurals:
  - ['^mo', ba]
  - ['^le', ma]
  - ['^se', di]
  - ['^', di]

endings:
  verb:
    variant: []
    negative: [['a$', e]]
    perfect: [['ala$', etse], ['ela$', etse], ['ola$', otse], ['tsa$', ditse], ['sa$', sitse], ['a$', ile]]
    relative: [['a$', ang]]

extensions:
  passive: [['a$', wa]]
  applied: [['a$', ela]]
  causative: [['a$', isa]]

shapes:
  - {match: '^m[om]\w{2,}i$', tags: agent, class: 1}
  - {match: '^ba\w{2,}i$', tags: agent, class: 2}
