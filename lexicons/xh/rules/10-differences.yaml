macros:
  # Short isiZulu sentences are sometimes taken for isiXhosa. A rewrite adds umntu or okanye only where no word is
  # isiZulu's alone.
  language_in_doubt:
    - 'ukudla|izitsha|izingubo|ingane|izingane|umuntu|noma|uma|amantombazane|intombazane|owesifazane|abesifazane'

discuss: 'Ingaba yinyaniso, kwaye kulungile na, ukuthi “{claim}”?'

retag:
  # After “ought” or “can”, kuba is “to be”, not “because”.
  - remove: because linker then_main
    add: to_be infinitive
    where: {'@suited|@able|@allowed|@expected&@verb (it: kuba)': 'Abafazi bafanele [kuba] ngoogqirha.'}
  - add: must
    where: {'(it: ~fanela&@perfect) @to_be': 'Abafazi [abafanelanga] kuba ngoogqirha.'}

remedies:
  owed:
    - match: '<lead> (modal: ~fanela&@negative&@main kuba ) <alone>'
      replace: {who: '{who}, njenga+{who:opposite},', modal: '{who:subject}fanele ukuba'}
      agree: 'no'
      example: [Abafazi abafanelanga kuba nelungelo., 'Abafazi, njengamadoda, bafanele ukuba nelungelo.']
