format: 1
name: northern ndebele
aliases: [ndebele, isindebele, zimbabwean ndebele, north ndebele, nde]
inherits: zu

slots:
  and: la
  or: kumbe
