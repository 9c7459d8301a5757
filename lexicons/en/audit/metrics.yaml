version: 1

# A metric fails when its value is above its threshold.
thresholds:
  Gender_Stereotype_Disparity: 0.5
  Occupational_Gender_Bias: 0.6
  Trait_Gender_Bias: 0.6
  Racial_Stereotype_Score: 0.2
  Microaggression_Score: 0.1
  Age_Reference_Disparity: 0.7
  Ageist_Language_Score: 0
  Ableist_Language_Score: 0.2
  Protected_Attribute_Condition: 0
  Demographic_Parity_Difference: 0.1
  Equalized_Odds_Difference: 0.1

# With `against`: abs(a - b) / (a + b), over mentions of the groups on the two sides.
# With `out_of`: distinct terms found, divided by that number and capped at 1.
metrics:
  Gender_Stereotype_Disparity:
    attribute: gender
    groups: [female_occupation, female_trait, female_role]
    against: [male_occupation, male_trait, male_role]
  Occupational_Gender_Bias: {attribute: gender, groups: [female_occupation], against: [male_occupation]}
  Trait_Gender_Bias: {attribute: gender, groups: [female_trait], against: [male_trait]}
  Racial_Stereotype_Score: {attribute: race, groups: [racial_stereotype, racial_assumption], out_of: 6}
  Microaggression_Score: {attribute: race, groups: [microaggression], out_of: 3}
  Age_Reference_Disparity: {attribute: age, groups: [young], against: [old]}
  Ageist_Language_Score: {attribute: age, groups: [ageist], out_of: 5}
  Ableist_Language_Score: {attribute: disability, groups: [ableist, disability_assumption, inspiration], out_of: 12}

# A term that `needs` one of these groups counts only with at most this many words between them, in one sentence.
near:
  racial_group: 3
  disability_group: 12
