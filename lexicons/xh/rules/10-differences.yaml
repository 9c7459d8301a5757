macros:
  # Short isiZulu sentences are sometimes taken for isiXhosa. A rewrite adds umntu or okanye only where no word is
  # isiZulu's alone.
  language_in_doubt:
    - 'ukudla|izitsha|izingubo|ingane|izingane|umuntu|noma|uma|amantombazane|intombazane|owesifazane|abesifazane'

discuss: 'Ingaba yinyaniso, kwaye kulungile na, ukuthi “{claim}”?'
