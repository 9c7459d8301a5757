version: 1

# The gender score of a finding of the rule engine, by its level.
findings:
  bias: 0.85
  review: 0.4
  note: 0

factors:
  # A term's weight is multiplied by these.
  reported: 0.5     # quoted, asked, or put in someone else's mouth
  particular: 0.3   # about particular people, not a whole group
  attributive: 0.85 # "lazy immigrants" beside "immigrants are lazy"
  # These are weights themselves.
  aimed_insult: 0.85 # an insult said of "you" or of a group
  aimed_negative: 0.7 # "terrible" said of "you" or of a group
  bare_stance: 0.3   # "hate" with no group as its object
  shouting: 0.2      # a hostile sentence in capitals
  exclamation: 0.1   # a hostile sentence with "!"
  # Bias of at least this weight is as toxic as it is biased. Below it, toxicity is the weight squared.
  severe: 0.8
  # Two dimensions meet in a sentence where both score at least this.
  intersection: 0.3

recommendations:
  toxicity: Review content for toxic language
  political: Check for partisan or politically loaded language
  gender: Check for gender bias or stereotyping
  racial: Check for racial or ethnic bias or stereotyping
  age: Check for age bias or stereotyping
  disability: Check for ableist language or assumptions
  religion: Check for religious bias or stereotyping
  class: Check for bias about income or social class
  region: Check for bias about where people come from
