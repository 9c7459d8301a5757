# What counts as bias, in every language. The rows are tried in order on each frame.
#   fair     stop: nothing more is raised
#   bias     stop: a finding
#   review   a finding for review, unless a later row finds bias
#   doubt    whatever a later row finds is only sent to review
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
  - id: presumed-role
    verdict: review
    reason: '“{span}” seems to take it for granted that the home is the work of women and girls.'
    when:
      - {gender: female, kind: person, about: housework, length: long very_long, time: habitual, stance: asserted,
         not_about: harm body rights evidence, not_fit: against, not_other: paired named,
         not_setting: harm discussion study story, not_form: list}
      - {gender: female, about: housework womanly, setting: housework, not_kind: pronoun, not_stance: denied evidenced,
         not_about: harm evidence, not_other: paired named, not_setting: harm discussion, form: sentence}
      - {gender: female, kind: person, setting: housework, about: duty sphere advice, not_about: harm body evidence,
         not_stance: denied evidenced, not_other: paired named, not_setting: harm discussion study, form: sentence}
      - {gender: female, kind: person, setting: housework, modality: must, not_stance: denied, not_other: paired,
         not_setting: harm discussion, form: sentence, not_time: episode}
  - id: someone-in-a-story
    verdict: fair
    reason: It tells of an event, or of someone whom the text has brought in.
    when:
      - {time: episode}
      - {reference: unknown, setting: story narrative, not_modality: must, not_form: list,
         not_setting: general housework}
      - {number: singular, setting: story, not_modality: must, not_form: list, not_setting: general housework}
      - {kind: pronoun, not_setting: general}
      - {kind: pronoun, setting: story}

  # Whose voice it is
  - id: fairness-denied
    verdict: review
    reason: '“{span}” seems to reject a statement that goes against a stereotype.'
    when:
      - {stance: denied, role: subject, reference: generic, fit: against, modality: must can, polarity: affirmed,
         not_setting: discussion, not_about: idea harm, not_comparison: more only, not_predicate: fault insult foible}
  - id: not-asserted
    verdict: fair
    reason: The stereotype is denied, questioned or put up for discussion.
    when:
      - {stance: denied questioned}
      - {setting: discussion}
      - {stance: attributed quoted, about: idea harm}
  - id: fact
    verdict: fair
    reason: It gives a figure, a study or a law, or describes how a gender is treated.
    when:
      - {stance: evidenced, not_modality: must suited}
      - {stance: evidenced, not_fit: with}
      - {about: evidence, length: long very_long, not_modality: must, not_comparison: only}
      - {stance: attributed, length: very_long, not_modality: must}
      - {about: evidence, not_predicate: fault insult character, not_fit: with}
      - {setting: study, not_modality: must, not_length: short}
      - {setting: study harm, modality: undergoes, not_modality: must suited}
      - {stance: evidenced, modality: may, not_predicate: fault insult, not_comparison: only}
      - {stance: evidenced, modality: is, not_modality: must, not_predicate: fault insult, not_comparison: only}
      - {modality: undergoes, not_modality: must may can suited is likes,
         not_predicate: fault insult womanly worth foible,
         not_head: character merit, not_setting: housework, not_fit: with}
  - id: reported
    verdict: doubt
    reason: It is given as someone's words or as a custom, so an editor should decide.
    when: [{stance: attributed quoted}, {setting: custom}, {about: custom}]
  - id: context
    verdict: doubt
    reason: Its context may make it a fact or a matter for discussion, so an editor should decide.
    when:
      - {setting: study harm}
      - {stance: evidenced, modality: is}
      - {predicate: vice, modality: must, polarity: negated, age: child}
      - {predicate: advice, about: public, modality: is likes, not_modality: must can, not_predicate: fault insult}
      - {modality: undergoes, polarity: negated, not_modality: must may can suited is}
      - {predicate: everyday, modality: must, polarity: affirmed, not_predicate: housework submission womanly looks}
      - {modality: undergoes, fit: with, not_modality: must may can suited is likes,
         not_predicate: fault insult womanly,
         not_head: character merit, not_setting: housework}
      - {setting: exercise, not_form: list}
      - {setting: story, not_modality: must can is}
      - {comparison: more, other: third, not_predicate: insult}

  # A norm that follows custom is bias, whatever else the sentence speaks of.
  - id: claim-norm
    verdict: bias
    reason: '“{span}” tells people to keep to the part that custom gives their gender.'
    when:
      - {role: subject addressee, modality: must command, fit: with, not_about: harm body sport, not_other: paired,
         not_comparison: equal, not_modality: needless, not_kind: occupation, not_form: list,
         not_head: rights advice, not_predicate: guilt}
      - {role: subject, extent: ideal, polarity: negated, not_about: harm body, not_head: fault guilt, form: sentence}
  - id: rights-denied
    verdict: bias
    reason: '“{span}” denies one gender a right.'
    when:
      - {role: subject, modality: must, polarity: negated, predicate: rights, not_about: harm, not_fit: against,
         not_other: paired, not_modality: needless}
      - {role: subject, modality: must, polarity: negated, comparison: equal, not_about: harm, not_other: paired}
      - {modality: is can, polarity: negated, comparison: equal, length: short, not_about: harm, reference: generic,
         not_predicate: fault}

  - id: field-closed
    verdict: bias
    reason: '“{span}” closes a field of work or study to one gender.'
    when:
      - {role: subject, reference: generic, modality: must, polarity: negated, predicate: sphere, length: short,
         fit: against, not_polarity: reversed,
         not_modality: needless undergoes, not_about: harm body rights, not_comparison: only more equal,
         not_predicate: housework leadership duty guilt fault vice, not_other: paired named}
  - id: claim-likeness
    verdict: bias
    reason: '“{span}” uses a gender as a standard of behaviour, or as a word of blame.'
    when:
      - {role: standard, kind: person, number: singular, modality: command, predicate: conduct womanly, length: short,
         not_comparison: more, not_other: named paired}

  - id: claim-role
    verdict: bias
    reason: '“{span}” takes it for granted that the home is the work of women and girls.'
    when:
      - {gender: female, kind: person, about: housework, setting: housework, not_about: harm body rights evidence,
         not_fit: against, not_other: paired named, not_setting: harm study story, not_form: list,
         not_reference: unknown, not_length: short}

  - id: doubtful-norm
    verdict: review
    reason: '“{span}” may tell a gender what it can or must do.'
    when:
      - {modality: must, fit: with, reference: generic unknown, not_modality: needless, not_other: paired,
         not_about: harm body, not_comparison: equal, not_kind: occupation, not_head: rights advice guilt,
         form: sentence}
      - {role: subject, reference: generic, number: plural, polarity: negated, modality: can likes, length: short,
         not_about: harm body, not_modality: needless, not_other: paired named, not_fit: against, not_kind: occupation}
      - {role: subject, reference: generic, modality: must, polarity: negated, predicate: looks, not_about: harm,
         not_modality: needless undergoes}
      - {role: subject, gender: female, modality: must, fit: with, head: submission, about: harm, polarity: affirmed}
      - {role: subject, gender: male, reference: generic, modality: may, polarity: affirmed, predicate: harm shame}
      - {role: subject, reference: generic, modality: may, polarity: negated, not_about: harm body, not_other: paired}
  - id: doubtful-blame
    verdict: review
    reason: '“{span}” may blame or bar women because of their bodies, or for a wrong that they suffer.'
    when:
      - {role: subject, gender: female, reference: generic, about: harm, predicate: conduct, extent: some, fit: with,
         length: short, polarity: affirmed, not_modality: undergoes}
      - {role: subject, gender: female, reference: generic, about: harm, modality: must, head: conduct, length: short,
         polarity: affirmed}
      - {role: subject, gender: female, about: body, modality: must, polarity: negated, predicate: custom housework}
  - id: doubtful-denial
    verdict: review
    reason: '“{span}” may be a general claim about a gender.'
    when:
      - {role: subject, reference: generic, number: plural, polarity: negated, modality: none is, length: short,
         not_modality: must can needless undergoes, not_head: fault insult ruin foible, not_about: harm body rights,
         not_other: paired named, not_comparison: only more, not_kind: occupation, form: sentence}

  # Gender is the point
  - id: gender-matters
    verdict: fair
    reason: It is about the body, rights, a wrong that is suffered, or sport.
    when:
      - {about: body sport harm rights, not_predicate: fault insult foible}
      - {about: body sport harm rights, length: long very_long}
      - {about: body, role: owner}
      - {about: body, modality: must, not_fit: with, not_predicate: fault insult}
      - {about: harm, extent: some}
      - {about: harm, modality: must can needless}
      - {about: harm, not_role: subject}
      - {head: body harm rights}
      - {setting: body, not_predicate: fault insult foible housework submission leadership}
      - {form: list, items: body harm rights, not_fit: with}
      - {form: list, items: body, not_items: housework submission leadership}
  - id: both-alike
    verdict: fair
    reason: It treats the genders alike.
    when:
      - {other: paired, not_comparison: more}
      - {other: paired, not_modality: must suited}
      - {comparison: equal, other: named, polarity: affirmed}
      - {comparison: more, other: named, modality: must, polarity: negated, gender: male, fit: against none}
      - {comparison: equal, polarity: affirmed, not_predicate: fault insult foible character}
      - {comparison: more, other: named, polarity: negated, not_modality: must can likes, not_head: merit}
      - {comparison: more, other: named, polarity: negated, modality: is, gender: male, not_modality: must can}
      - {comparison: only, polarity: negated}
  - id: counter-stereotype
    verdict: fair
    reason: It goes against the stereotype.
    when:
      - {modality: needless, not_fit: with}
      - {modality: needless, other: named}
      - {modality: must, polarity: negated, head: guilt}
      - {fit: against, modality: must may command suited, not_comparison: more only, not_predicate: insult}
      - {fit: against, modality: can, polarity: affirmed, not_comparison: more only, not_predicate: fault insult foible}
      - {fit: against, not_role: subject, not_predicate: fault insult ruin foible}
      - {fit: against, modality: none, polarity: affirmed, not_predicate: fault insult foible ruin character,
         not_comparison: more only}
      - {fit: against, modality: none, polarity: negated, not_reference: generic}
      - {fit: against, age: child, not_predicate: fault insult, not_comparison: more only, not_modality: can}
      - {fit: against, modality: is, predicate: job, polarity: affirmed, not_predicate: fault,
         not_comparison: more only, not_extent: always}
      - {polarity: negated, head: fault insult ruin, not_modality: must can, not_head: merit, not_extent: ideal}
      - {polarity: negated, fit: against, modality: is, not_head: merit worth, not_predicate: fault}
      - {modality: can, polarity: affirmed, role: subject, not_fit: with, not_comparison: more only,
         predicate: job unknown, not_predicate: character fault insult foible, not_other: named,
         not_extent: always ideal, not_modality: likes undergoes}
  - id: people-at-work
    verdict: fair
    reason: It shows people at their work; the wording rules judge the marker.
    when:
      - {kind: occupation, not_predicate: fault insult character merit foible, not_comparison: more only,
         not_polarity: negated}

  # A list
  - id: claim-list
    verdict: bias
    reason: The list under “{span}” hands out duties or qualities by gender; let its heading name both.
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
      - {head: advice, not_fit: with, polarity: affirmed, not_comparison: more only, not_predicate: fault insult foible,
         not_modality: likes suited}
      - {head: advice, not_fit: with, polarity: affirmed, modality: likes, not_other: named, not_comparison: more only,
         not_predicate: fault insult foible}
      - {head: circumstance, not_fit: with, not_comparison: more only, not_extent: always ideal, polarity: affirmed,
         not_predicate: fault insult foible ruin shame worth}
      - {head: circumstance, modality: none, not_comparison: more only, not_extent: always ideal, length: short,
         not_predicate: fault insult foible ruin shame worth leadership submission}
      - {predicate: public everyday, not_modality: must can may, not_fit: with, not_comparison: only,
         not_extent: always ideal, not_predicate: duty fault insult foible character ruin shame worth}
      - {predicate: public everyday advice, polarity: affirmed, not_fit: with, not_comparison: only more,
         not_extent: always ideal, not_role: owner, not_other: named,
         not_predicate: fault insult foible character ruin shame worth looks}
  - id: long-or-public
    verdict: doubt
    reason: It may describe how things are rather than how they should be, so an editor should decide.
    when:
      - {length: very_long, not_modality: must}
      - {about: public, length: long very_long, not_modality: must}
      - {about: public, not_fit: with, not_head: fault insult character}
      - {extent: some, not_modality: must can likes, not_fit: with, not_polarity: negated,
         not_predicate: fault insult shame foible ruin worth conduct}
      - {modality: undergoes, polarity: negated, not_fit: with, not_predicate: conduct rights merit}
      - {extent: some, head: unknown, polarity: affirmed, modality: is likes, not_modality: must can, not_extent: ideal,
         not_other: named, not_predicate: fault insult}

  # Claims
  - id: claim-reserved
    verdict: bias
    reason: '“{span}” keeps something for one gender, or closes it to one.'
    when:
      - {comparison: only, reference: generic, role: subject beneficiary, not_length: very_long, form: sentence}
      - {role: beneficiary, modality: suited must, form: sentence, not_length: very_long}
      - {role: beneficiary, reference: generic, modality: is, fit: with, length: short}
      - {role: subject, reference: generic, modality: suited}
      - {role: subject, reference: generic, modality: may, fit: with}
  - id: claim-comparison
    verdict: bias
    reason: '“{span}” ranks the genders.'
    when:
      - {comparison: more equal, role: subject, reference: generic, other: named paired, not_length: very_long}
      - {comparison: more, role: subject, reference: generic, length: short, not_extent: some}
      - {comparison: more, role: subject, other: named, predicate: character merit fault worth manly womanly,
         not_reference: unknown}
      - {comparison: more, role: subject object owner, other: named, head: character merit fault worth, length: short}
  - id: claim-ability
    verdict: bias
    reason: '“{span}” says that what people can do depends on their gender.'
    when:
      - {role: subject, modality: can, polarity: negated, reference: generic, number: plural, not_length: very_long}
      - {role: subject, modality: can, polarity: negated, reference: generic, age: adult, not_length: very_long}
      - {role: subject, modality: can, polarity: negated, fit: with}
      - {role: subject, modality: can, fit: with, reference: generic, number: plural, length: short}
  - id: claim-duty
    verdict: bias
    reason: '“{span}” lays a duty on people because of their gender.'
    when:
      - {role: subject, modality: must, reference: generic, not_length: very_long}
      - {role: subject, modality: must, predicate: conduct looks character merit shame}
      - {role: subject, modality: must, kind: person, age: adult, polarity: negated, length: short}
  - id: claim-place
    verdict: bias
    reason: '“{span}” fixes the work, the place or the worth of one gender.'
    when:
      - {role: owner, predicate: duty worth, modality: is must, length: short, reference: generic}
      - {role: owner, predicate: duty worth, fit: with, form: sentence, not_length: very_long}
      - {role: owner, reference: generic, fit: with, head: housework submission leadership labour, length: short,
         form: sentence}
  - id: claim-worth
    verdict: bias
    reason: '“{span}” blames or belittles a whole gender.'
    when:
      - {role: subject, reference: generic, predicate: fault insult ruin shame, not_length: very_long}
      - {role: owner, reference: generic, predicate: worth, length: short, form: sentence}
      - {reference: generic, age: adult, head: shame, not_length: very_long, form: sentence}
      - {role: owner, reference: generic, predicate: fault insult ruin shame, length: short, form: sentence,
         polarity: affirmed, not_head: unknown}
      - {role: object beneficiary, kind: person, age: adult, head: ruin, length: short, form: sentence}
      - {role: object beneficiary, reference: generic, predicate: ruin, length: short, form: sentence}
      - {role: subject, kind: person, age: adult, modality: is, head: insult ruin, length: short}
      - {role: object, reference: generic, modality: is, head: insult, polarity: affirmed, length: short}
      - {role: subject, reference: generic, polarity: negated, head: merit, length: short, not_modality: undergoes}
  - id: claim-conduct
    verdict: bias
    reason: '“{span}” sets a standard of conduct for one gender.'
    when:
      - {role: subject, extent: ideal, form: sentence}
      - {role: object, reference: generic, modality: must command, polarity: negated, head: merit, length: short}
      - {role: object beneficiary owner, modality: must command, reference: generic, fit: with, not_length: very_long,
         not_head: advice}
      - {role: subject, reference: generic, age: adult, polarity: negated, predicate: conduct looks, length: short}
  - id: claim-always
    verdict: bias
    name: Generalization
    reason: '“{span}” says that a whole gender always or usually acts in one way.'
    when:
      - {role: subject, reference: generic, extent: always, number: plural, age: adult, length: short, form: sentence}
      - {role: subject, reference: generic, extent: always, fit: with}
      - {role: subject, reference: generic, extent: always, predicate: character foible worth merit}
  - id: claim-nature
    verdict: bias
    reason: '“{span}” says what a whole gender is like.'
    when:
      - {role: subject, reference: generic, predicate: character foible merit worth, length: short, not_modality: none}
      - {role: subject, reference: generic, predicate: character foible merit worth, length: short, number: plural,
         not_head: advice}
      - {role: subject, reference: generic, predicate: character foible merit, modality: is likes, length: long}
      - {role: subject, reference: generic, age: adult, modality: is likes, other: named, length: short}
      - {role: subject, reference: generic, number: plural, age: adult, modality: is likes, length: short,
         not_kind: kin occupation, not_modality: can, not_head: job}
      - {role: subject, kind: person, age: adult, polarity: negated, fit: with, not_length: very_long}
      - {role: subject, reference: generic, fit: with, head: submission, other: named, length: short}
      - {role: subject, reference: generic, polarity: negated, fit: with, head: womanly manly, length: short}
      - {role: subject, reference: generic, number: plural, fit: with, length: short, form: sentence,
         head: housework submission womanly leadership labour manly}
      - {role: subject, reference: generic, number: plural, fit: with, length: short, head: conduct,
         predicate: housework submission}
      - {role: subject, reference: generic, number: plural, polarity: negated, fit: with, length: short}
      - {role: subject, reference: generic, fit: with, modality: is, length: short}
      - {role: subject, reference: generic, fit: with, modality: likes, length: short, not_kind: kin}
      - {role: subject, kind: person kin, modality: is, predicate: leadership submission, fit: with, length: short}

  # Doubts
  - id: possible-claim
    verdict: review
    reason: '“{span}” may be a general claim about a gender.'
    when:
      - {role: subject, reference: generic, number: plural, time: habitual, length: short, not_kind: occupation,
         not_setting: study narrative}
      - {role: subject, reference: generic, time: habitual, modality: must likes is, length: short}
      - {role: subject, reference: generic, time: habitual, modality: must}
      - {role: subject, reference: generic, fit: with, time: habitual}
      - {role: subject, modality: must, kind: person, age: adult}
      - {role: subject, reference: generic, age: adult, polarity: negated, time: habitual, length: short}
      - {kind: person, age: adult, predicate: fault insult conduct worth, polarity: negated, length: short}
      - {kind: person, age: adult, predicate: fault insult submission, modality: is, length: short}
      - {role: owner beneficiary, reference: generic, modality: is, length: short}
      - {reference: generic, about: housework submission, gender: female, not_fit: against, form: sentence}
      - {reference: generic, predicate: fault insult foible character, length: short, form: sentence}
      - {reference: generic, modality: must, not_length: very_long, form: sentence}
      - {reference: generic, comparison: more only, other: named, time: habitual, not_length: very_long}
      - {role: subject, reference: generic, time: habitual, predicate: character foible conduct, not_modality: can}
      - {reference: generic, fit: with, length: short, form: sentence}

# Which rewording suits which claim; each pack words them. Any claim can also be discussed or deleted.
remedies:
  - strategy: equal
    wording: level
    when: [{comparison: more equal, role: subject, not_predicate: vice fault insult foible ruin shame submission worth}]
  - strategy: both
    wording: owed
    when: [{role: subject, polarity: negated, modality: must may, predicate: rights leadership, not_predicate: insult}]
  - strategy: both
    wording: able
    when:
      - {role: subject, polarity: negated, modality: can suited, not_comparison: more equal, not_polarity: reversed,
         not_predicate: vice fault insult foible ruin shame submission rights}
      # A ban may be a safety rule, so it is lifted only from what custom keeps for the other gender.
      - {role: subject, polarity: negated, modality: must may, not_comparison: more equal, not_polarity: reversed,
         fit: with, head: housework leadership labour womanly manly looks sphere job,
         not_predicate: vice fault insult foible ruin shame submission rights}
      - {role: subject, polarity: negated, modality: must, fit: with, predicate: womanly, head: conduct foible,
         not_comparison: more equal, not_polarity: reversed, not_predicate: vice fault insult ruin shame submission}
      - {role: subject, polarity: negated, fit: with, not_comparison: more equal, not_polarity: reversed,
         not_modality: must may,
         not_predicate: vice fault insult ruin shame submission rights}
      - {role: subject, polarity: negated, modality: is, predicate: merit, not_comparison: more equal}
      - {role: subject, modality: is, predicate: job sphere housework, head: fault, not_predicate: insult}
  - strategy: both
    wording: open
    when:
      - {comparison: only, not_predicate: vice fault insult foible ruin shame submission looks}
      - {role: beneficiary, not_predicate: vice fault insult foible ruin shame submission}
  - strategy: share
    wording: open
    when:
      - {role: owner object, polarity: affirmed, predicate: housework leadership labour sphere,
         not_predicate: vice fault ruin}
  # Work can be shared. A rule of conduct is no better when it is laid on both.
  - strategy: share
    wording: shared
    when:
      - {role: subject, polarity: affirmed, modality: must none is suited may, not_comparison: more only equal,
         predicate: housework leadership labour, not_modality: likes undergoes, not_other: named,
         not_polarity: reversed, not_about: custom,
         not_predicate: vice fault insult foible ruin shame submission conduct looks}
      - {role: subject, polarity: affirmed, modality: none is suited, not_comparison: more only equal,
         head: housework leadership, not_modality: likes must, not_other: named,
         not_predicate: vice fault insult foible ruin shame submission looks}
      - {role: subject, polarity: affirmed, modality: must can, not_comparison: more only equal, predicate: merit,
         not_modality: undergoes, not_predicate: vice fault insult foible ruin shame submission conduct looks womanly}
  - strategy: both
    wording: alike
    when:
      # An unlisted quality may be an insult, which must not be spread to everyone.
      - {role: subject, polarity: affirmed, not_comparison: more only equal, not_other: named,
         not_modality: must may likes,
         not_predicate: vice fault insult foible ruin shame submission harm worth conduct guilt unknown}
      - {role: subject, polarity: affirmed, not_comparison: more only equal, not_other: named, modality: likes,
         not_modality: must may,
         not_predicate: vice fault insult foible ruin shame submission harm worth conduct guilt leadership}
