format: 1
name: northern ndebele
aliases: [ndebele, isindebele, zimbabwean ndebele, north ndebele, nde]
inherits: zu

slots:
  and: la
  or: kumbe
  future: za

shapes:
  # Borrowed titles are written without a hyphen: iaccountant, amamanager.
  - {match: '^ama\w{4,}(?:er|or|ist|ant)s?$', tags: agent borrowed, class: 6}

endings:
  verb:
    # The relative keeps -yo after a perfect: ohlakaniphileyo.
    relative_perfect: [['elwa$', elweyo], ['wa$', iweyo], ['(?<=..)[ae]la$', eleyo], ['a$', ileyo]]
