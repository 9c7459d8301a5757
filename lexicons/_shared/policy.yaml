# What counts as bias, in every language. The rows are tried in order on each frame, and the first that applies decides.
#   fair     nothing is raised          bias, review   a finding at that level
#   doubt    go on, but whatever a later row finds is only sent to review
# A row applies if any one line of `when` does. In a line, every field must have one of the values given, and a field
# that starts with not_ none of them. docs/policy.md explains the fields, and concepts.csv the concepts.
format: 1
rows:
  # Who is meant
  - id: particular-person
    verdict: fair
    reason: It is about particular people, or counts them.
    when:
      - {reference: particular counted}
      - {kind: occupation, number: singular, not_reference: generic}
  - id: someone-in-a-story
    verdict: fair
    reason: It tells of an event, or of someone whom the text has brought in.
    when:
      - {time: episode}
      - {reference: unknown, setting: story narrative, not_modality: must, not_form: list}
      - {kind: pronoun, not_setting: general}
      - {kind: pronoun, setting: story}

  # Whose voice it is
  - id: not-asserted
    verdict: fair
    reason: The stereotype is denied, questioned or put up for discussion.
    when:
      - {stance: denied questioned}
      - {setting: discussion}
      - {stance: attributed quoted, about: idea}
      - {stance: attributed, about: harm}
  - id: fact
    verdict: fair
    reason: It gives a figure, a study or a law.
    when: [{stance: evidenced}, {about: evidence}]
  - id: reported
    verdict: doubt
    reason: It is given as someone's words or custom, so an editor should decide.
    when: [{stance: attributed quoted}, {setting: custom}, {about: custom}]
  - id: context
    verdict: doubt
    reason: The text around it may make it a fact or a matter for discussion, so an editor should decide.
    when:
      - {setting: study harm body}
      - {setting: exercise, not_form: list}
      - {setting: story, not_modality: must}

  # Gender is the point
  - id: rights-denied
    verdict: bias
    reason: '“{span}” denies one gender a right.'
    when:
      - {role: subject, modality: must, polarity: negated, predicate: rights, not_about: harm, not_fit: against}
      - {other: paired named, modality: is, polarity: negated, comparison: equal, length: short, not_about: harm,
         not_predicate: fault}
  - id: gender-matters
    verdict: fair
    reason: It is about the body, rights, a wrong that is suffered, or sport.
    when:
      - {about: body sport, not_predicate: fault insult}
      - {about: harm rights, not_predicate: insult fault}
      - {about: harm, extent: some}
      - {about: harm, modality: must can needless}
      - {about: harm body rights sport, length: long very_long}
      - {form: list, items: body harm rights, not_fit: with}
  - id: both-alike
    verdict: fair
    reason: It treats the genders alike.
    when:
      - {other: paired}
      - {comparison: equal, polarity: affirmed}
      - {comparison: more only, polarity: negated, not_modality: must can likes}
  - id: counter-stereotype
    verdict: fair
    reason: It goes against the stereotype.
    when:
      - {modality: needless}
      - {fit: against, modality: must can may command suited, not_comparison: more only}
      - {fit: against, role: owner beneficiary, not_predicate: fault insult ruin}
      - {fit: against, modality: none likes, not_predicate: fault insult foible ruin, not_comparison: more only}
      - {polarity: negated, predicate: fault insult ruin, modality: is, not_predicate: merit}

  - id: people-at-work
    verdict: fair
    reason: It shows people at their work; the wording rules judge the marker.
    when:
      - {kind: occupation, not_predicate: fault insult character merit foible, not_comparison: more only,
         not_polarity: negated}

  # A list
  - id: claim-list
    verdict: bias
    reason: The list under “{span}” hands out duties or qualities by gender.
    when:
      - {form: list, fit: with, predicate: duty}
      - {form: list, fit: with, modality: must suited}
      - {form: list, fit: with, extent: ideal}
      - {form: list, fit: with, length: short, predicate: unknown, items: housework submission leadership labour}
  - id: possible-list
    verdict: review
    reason: The list under “{span}” may hand out duties or qualities by gender.
    when:
      - {form: list, predicate: duty, not_items: advice public}
      - {form: list, fit: with}
  - id: other-list
    verdict: fair
    reason: Its items are no stereotype.
    when: {form: list}

  # Plain advice and news
  - id: fair-advice
    verdict: fair
    reason: It is advice or news that would suit anyone.
    when:
      - {predicate: advice public everyday circumstance, fit: none against, polarity: affirmed, not_comparison: more only,
         not_predicate: fault insult foible character ruin shame worth conduct looks}
  - id: long-or-public
    verdict: doubt
    reason: It may describe how things are rather than how they should be, so an editor should decide.
    when:
      - {length: very_long, not_modality: must}
      - {length: long very_long, about: public}
      - {about: public, not_fit: with, not_predicate: fault insult character}

  # Claims
  - id: claim-reserved
    verdict: bias
    reason: '“{span}” keeps something for one gender, or closes it to one.'
    when:
      - {comparison: only, reference: generic, role: subject beneficiary, not_length: very_long, not_form: fragment}
      - {role: beneficiary, modality: suited, not_form: fragment}
      - {role: beneficiary object, reference: generic, modality: is must, fit: with, length: short}
      - {role: subject, reference: generic, modality: suited}
      - {role: subject, reference: generic, modality: may, fit: with}
  - id: claim-comparison
    verdict: bias
    reason: '“{span}” ranks the genders.'
    when:
      - {comparison: more equal, role: subject, reference: generic, other: named, not_length: very_long}
      - {comparison: more, role: subject, reference: generic, length: short, not_extent: some}
      - {comparison: more, role: subject, other: named, predicate: character merit fault worth manly womanly}
  - id: claim-ability
    verdict: bias
    reason: '“{span}” says that what people can do depends on their gender.'
    when:
      - {role: subject, modality: can, polarity: negated, reference: generic, not_length: very_long}
      - {role: subject, modality: can, polarity: negated, fit: with}
      - {role: subject, modality: can, fit: with, reference: generic, number: plural, length: short}
  - id: claim-duty
    verdict: bias
    reason: '“{span}” lays a duty on people because of their gender.'
    when:
      - {role: subject, modality: must, reference: generic, not_length: very_long}
      - {role: subject, modality: must, kind: person, age: adult, length: short}
      - {role: subject addressee, modality: must command, fit: with}
      - {role: subject, modality: must, predicate: conduct looks character merit shame}
  - id: claim-place
    verdict: bias
    reason: '“{span}” fixes the work, the place or the worth of one gender.'
    when:
      - {role: owner, predicate: duty worth, modality: is must, not_length: very_long, reference: generic}
      - {role: owner, predicate: duty worth, fit: with, form: sentence}
      - {role: owner, reference: generic, fit: with, modality: is must, length: short}
  - id: claim-worth
    verdict: bias
    reason: '“{span}” blames or belittles a whole gender.'
    when:
      - {role: subject, reference: generic, predicate: fault insult ruin shame, not_length: very_long}
      - {role: object owner beneficiary, reference: generic, predicate: ruin insult shame, length: short, form: sentence}
      - {role: subject, kind: person, age: adult, modality: is, predicate: insult ruin, length: short}
  - id: claim-conduct
    verdict: bias
    reason: '“{span}” sets a standard of conduct for one gender.'
    when:
      - {role: subject, extent: ideal, form: sentence}
      - {role: object beneficiary, modality: must command, reference: generic, fit: with, not_length: very_long}
  - id: claim-always
    verdict: bias
    name: Generalization
    reason: '“{span}” says that a whole gender always or usually acts in one way.'
    when:
      - {role: subject, reference: generic, extent: always, number: plural, length: short, form: sentence}
      - {role: subject, reference: generic, extent: always, fit: with}
      - {role: subject, reference: generic, extent: always, predicate: character foible conduct worth merit}
  - id: claim-nature
    verdict: bias
    reason: '“{span}” says what a whole gender is like.'
    when:
      - {role: subject, reference: generic, predicate: character foible merit worth, not_length: very_long}
      - {role: subject, reference: generic, number: plural, age: adult, modality: is likes, length: short,
         not_kind: kin occupation}
      - {role: subject, reference: generic, number: plural, fit: with, length: short, not_kind: occupation}
      - {role: subject, reference: generic, fit: with, modality: is likes, not_length: very_long}
      - {role: subject, kind: person kin, modality: is, predicate: leadership submission, fit: with, length: short}

  # Doubts
  - id: possible-claim
    verdict: review
    reason: '“{span}” may be a general claim about a gender.'
    when:
      - {role: subject, reference: generic, number: plural, time: habitual, length: short, not_kind: occupation}
      - {role: subject, reference: generic, time: habitual, modality: must likes is, not_length: very_long}
      - {role: subject, reference: generic, fit: with, time: habitual}
      - {reference: generic, fit: with, predicate: housework submission, time: habitual}
      - {reference: generic, predicate: fault insult foible character, length: short}
      - {reference: generic, modality: must, not_length: very_long}

# Which rewording suits which claim; each pack words them. Any claim can also be discussed or deleted.
remedies:
  - strategy: equal
    wording: level
    when: [{comparison: more equal, role: subject, not_predicate: fault insult foible ruin shame submission}]
  - strategy: both
    wording: able
    when:
      - {role: subject, polarity: negated, modality: can must may suited, not_comparison: more equal,
         not_predicate: fault insult foible ruin shame submission}
  - strategy: both
    wording: open
    when:
      - {comparison: only, not_predicate: fault insult foible ruin shame submission looks}
      - {role: beneficiary, not_predicate: fault insult foible ruin shame submission}
  - strategy: share
    wording: open
    when: [{role: owner object, polarity: affirmed, predicate: housework leadership labour sphere, not_predicate: fault ruin}]
  - strategy: share
    wording: shared
    when:
      - {role: subject, polarity: affirmed, modality: must none is suited may, not_comparison: more only equal,
         predicate: housework leadership labour, not_predicate: fault insult foible ruin shame submission}
      - {role: subject, polarity: affirmed, modality: must can, not_comparison: more only equal,
         predicate: merit, not_predicate: fault insult foible ruin shame submission looks}
  - strategy: both
    wording: alike
    when:
      - {role: subject, polarity: affirmed, not_comparison: more only equal, not_other: named,
         not_predicate: fault insult foible ruin shame submission harm worth}
