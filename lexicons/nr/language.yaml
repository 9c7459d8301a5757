format: 1
name: southern ndebele
aliases: [ndebele, isindebele, south african ndebele, south ndebele, nbl]
inherits: zu

slots:
  or: namkha
