"""A user's pack with one rule, which doubts the made-up word `zibble`, whatever the shipped rules become."""

_RULE = """rules:
  - {id: zibble, name: Gendered Wording, category: Gendered Wording, kind: wording, level: review,
     reason: It may be an insult., match: '(word: zibble)'}
"""
_WORDS = "word,category,gender,source,status\nzibble,gendered,female,test,user\n"


def write_doubtful_pack(folder):
    (folder / "en/rules").mkdir(parents=True)
    (folder / "en/rules/zibble.yaml").write_text(_RULE)
    (folder / "en/words.csv").write_text(_WORDS)
    return folder
