# What the verifier refuses in a rewrite, whoever made it.
broken:
  a verb does not agree with its subject:
    - 'they @adverb* @third'
    - 'they @adverb* @present and|or|, @plural&!@verb&!@animate'
    - 'they @adverb* @present <word>{1,6} and|or @plural&!@verb&!@animate @determiner|@accusative&!that'
    - '( ^ | @linker|@punct ) @third&@auxiliary they'
    - '( ^ | @linker&!@and ) the|all|good? @animate&@plural&!@verb&!@genitive&!fish&!sheep @adverb* @third&!@noun'
    - "( ^ | @linker ) everyone|everybody|anyone|someone|nobody @adverb* are|were|have|do|don't|aren't"
    - "( ^ | @linker ) @indefinite|the|every|each person|child|parent @adverb* are|were|have|don't|aren't"
  an article does not fit the word after it:
    - 'a @vowel'
    - 'an @role&!@vowel&!@unknown&@neutral'
    - '@indefinite|every|each people|children|everyone'
    - 'the|all everyone'
    - '@indefinite|the ( $ | , | @indefinite|the )'
  a pronoun has the wrong form:
    - 'theirself|theirselves'
    - 'them own'
    - 'them or|/ theirs'
    - 'theirs @indefinite|the|some'
    - '@be|@animate @ing theirs'
    - 'their ( $ | , | @indefinite|the|to|and )'
    - 'they|their|them or|/ they|their|them|@pronoun'
    - '@pronoun or|/ they|their|them'
  it names the same people twice:
    - 'people|children|everyone|person and|or|than people|children|everyone|person'
    - 'people|children <word>{1,6} than people|children'
  it makes the same insult about everyone:
    - 'people|children|everyone|everybody|humans @be <degree>{0,3} #fault'
    - 'people|everyone|everybody|anyone should|must? ~stay|~belong|~remain in|at the? kitchen|home'
  it leaves a stray comma:
    - ', ,|.'
