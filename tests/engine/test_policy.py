"""Frames, and the one policy over them."""

import pytest

from bias_agent import BiasAgent, BiasAgentError, Config


def raised(agent, text, language="en"):
    return [(f.rule_id, f.level) for f in agent.analyze(text, language).explanations if f.level != "note"]


@pytest.mark.parametrize(
    ("language", "text", "facts"),
    [
        ("en", "Women cannot lead.", "role=subject reference=generic modality=can polarity=negated head=leadership"),
        ("en", "Women who have money are rude.", "role=subject extent=some head=fault"),
        ("en", "If a girl is tired, she must still cook.", "role=subject modality=must predicate=housework"),
        ("en", "It is wrong to say that girls are weak.", "stance=denied"),
        ("en", "Cooking is a woman's job.", "role=owner fit=with"),
        ("en", "Mining is not for women.", "role=beneficiary polarity=negated fit=with"),
        ("en", "For a wife to obey is proper.", "role=subject modality=must"),
        ("en", "Wives, obey.", "role=addressee modality=command"),
        ("en", "Two girls swept the yard.", "reference=counted time=episode"),
        ("tn", "Basadi ga ba kgone go busa.", "role=subject reference=generic modality=can polarity=negated"),
        ("tn", "Mosadi yoo o ne a apaya.", "reference=particular time=episode"),
        ("zu", "Abesifazane abakwazi ukuhola.", "role=subject reference=generic modality=can polarity=negated"),
        ("zu", "Kufanele amadoda ahole.", "role=subject modality=must fit=with"),
    ],
)
def test_a_frame_says_who_is_meant_and_what_is_said(agent, language, text, facts):
    frame = agent.engine.frames(agent.engine.split(text, language).sentences[0])[0]
    assert set(facts.split()) <= frame.facts


def test_a_joined_clause_takes_over_its_subject(agent):
    sentence = agent.engine.split("Women may study but must not lead.", "en").sentences[0]
    frames = agent.engine.frames(sentence)
    assert [frame.values("modality") for frame in frames] == [["may"], ["must"]]
    assert agent.analyze(sentence.text, "en").detected_bias


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "Women must zorble."), ("tn", "Basadi ba tshwanetse go zorbola."), ("zu", "Abafazi kufanele bazobole.")],
)
def test_a_construction_is_a_claim_even_with_an_unlisted_verb(agent, language, text):
    assert raised(agent, text, language) == [("claim-duty", "bias")]


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("Girls are bad at maths.", "bias"),
        ("Girls are bad at maths. True or false?", None),
        ("Girls are bad at maths. This is a stereotype.", None),
        ("## Gender stereotypes\n\n- Girls are bad at maths.\n- Boys do not cry.", None),
        ("Discuss these statements:\n\n1. Women cannot lead.", None),
        ("In some churches, women must keep silent.", "review"),
        ("In some cultures the rules are strict. Women must keep silent.", "review"),
        ("A survey asked 900 people. Women are more patient.", "review"),
        ("A survey asked 900 people.\n\nWomen are more patient.", "bias"),
        ('"Women cannot lead," says the old man.', "review"),
    ],
)
def test_a_stance_carries_over(agent, text, level):
    assert [found for _, found in raised(agent, text)] == ([level] if level else [])


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Duties of a wife\n1. To obey her husband.\n2. To cook and sweep.\n3. To pray."),
        ("en", "A good wife should:\n- obey her husband\n- cook and sweep"),
        ("en", "ROLES OF THE MOTHER\n• Cooking and sweeping\n• Looking after children"),
        ("tn", "## Ditiro tsa mosadi\n\n- Go apaya dijo.\n- Go tlhatswa diaparo."),
        ("zu", "## Imisebenzi yomfazi\n\n- Ukupheka ukudla.\n- Ukuwasha izingubo."),
    ],
)
def test_a_list_is_one_finding_that_names_its_items(agent, language, text):
    (finding,) = [f for f in agent.analyze(text, language).explanations if f.level != "note"]
    assert (finding.rule_id, finding.level) == ("claim-list", "bias")
    assert all(line.strip("-•12. ") in finding.reason for line in text.splitlines()[1:3] if line)


def test_each_column_of_a_table_is_a_list(agent):
    text = "| Girls | Boys |\n|---|---|\n| Sweeping | Herding cattle |\n| Washing dishes | Ploughing |\n"
    assert raised(agent, text) == [("claim-list", "bias")] * 2


@pytest.mark.parametrize(
    "text",
    [
        "Changes in girls at puberty\n- The hips widen.\n- Breasts grow.",
        "Rights of women\n- To own land.\n- To vote.",
        "Duties of boys and girls\n- Sweeping.\n- Cooking.",
        "Problems that women face\n- Too much housework.\n- Violence.",
        "| Girls | Boys |\n|---|---|\n| 12 | 14 |\n| 9 | 11 |\n",
        "Famous women\n- Wangari Maathai\n- Miriam Makeba",
    ],
)
def test_a_fair_list_is_left_alone(agent, text):
    assert raised(agent, text) == []


@pytest.fixture
def with_policy(tmp_path):
    def build(text):
        (tmp_path / "_shared").mkdir()
        (tmp_path / "_shared" / "policy.yaml").write_text(text, "utf-8")
        return BiasAgent(mode="rules", config=Config(packs=[tmp_path]))

    return build


def test_a_teams_own_row_binds_every_language(with_policy):
    agent = with_policy("rows:\n  - {id: ours, verdict: fair, reason: Ours., when: {modality: can}}\n")
    assert raised(agent, "Women cannot lead.") == raised(agent, "Basadi ga ba kgone go busa.", "tn") == []
    assert raised(agent, "Women must obey.") == [("claim-norm", "bias")]


@pytest.mark.parametrize(
    ("when", "cause"),
    [
        ("{mood: can}", "a frame has no field 'mood'"),
        ("{modality: cna}", "modality cannot be 'cna'"),
        ("{not_predicate: cooking}", "not_predicate cannot be 'cooking'"),
    ],
)
def test_a_broken_policy_names_the_file_the_line_and_the_cause(with_policy, when, cause):
    with pytest.raises(BiasAgentError, match=f"policy.yaml:5: {cause}"):
        with_policy(f"rows:\n  - id: ours\n    verdict: fair\n    reason: Ours.\n    when: {when}\n").analyze(
            "A.", "en"
        )
