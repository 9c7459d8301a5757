format: 2
name: northern ndebele
aliases: [ndebele, isindebele, zimbabwean ndebele, north ndebele, nde]
inherits: zu

slots:
  must: kumele
  and: la
  or: kumbe
  future: za
  woman: owesifazana
  women: abesifazana
  able: yenelisa
  they_lead: bakhokhela

endings:
  verb:
    # The relative keeps -yo after a perfect: ohlakaniphileyo.
    negative_yo: [['wa$', wayo], ['a$', iyo]]
    relative_perfect: [['elwa$', elweyo], ['wa$', iweyo], ['(?<=..)[ae]la$', eleyo], ['a$', ileyo]]

guess_verbs: {negative_yo: iyo, relative_perfect: ileyo eleyo iweyo}
