import pytest

from bias_agent.book_audit.census import take_census

LISTED = {"sipho": "male", "thandi": "female", "grace": "female", "thabo": "male"}


def census(agent, language, text, listing=None):
    return take_census(agent.engine, agent.engine.split(text, language).sentences, listing or {})


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "Sipho and Grace walked home.", "Sipho:u, Grace:u"),
        ("en", "Sipho ran home. He was late.", "Sipho:m"),
        ("en", "Sipho and Grace ran home. She was late.", "Sipho:u, Grace:u"),
        ("en", "Lebo helped her.", "Lebo:u"),
        ("en", "Lebo called his sister Refilwe. Refilwe came.", "Lebo:m, Refilwe:f"),
        ("en", "Mr Dube met Mrs Dube. Mr. Dube smiled.", "Mr Dube:m, Mrs Dube:f"),
        ("en", "Mrs King arrived.", "Mrs King:f"),
        ("en", "Lebo Dube arrived. Lebo was a tall girl.", "Lebo Dube:f"),
        ("en", "They had a son. The son's name was Lebo.", "Lebo:m"),
        ("en", "Lebo, a little girl, waved. The girl ran off.", "Lebo:f"),
        ("en", "Lebo's mother called. Mum was tired.", "Lebo:u, mother:f"),
        ("en", "Sipho's mother met Grace's mother.", "Sipho:u, mother:f, Grace:u, mother (2):f"),
        ("en", "The postman waved. The postman smiled. The postman left.", "postman:m"),
        ("en", "The driver stopped. She waved.", "driver:f"),
        ("en", "The hare slept. He snored.", "hare:m"),
        ("en", "On Monday the bus left Durban. Water boils.", ""),
        ("en", "Illustration: Vusi Dube", ""),
        ("en", "The sisters Lebo, Mpho and Neo sang.", "Lebo:f, Mpho:f, Neo:f"),
        ("en", "A woman must rest. The girls sang.", ""),
        ("tn", "Mma Dube o ne a goroga. RraMolefe a tsamaya.", "Mma Dube:f, Rra Molefe:m"),
        ("tn", "Mmaagwe Thabo o ne a apaya dijo.", "mmaagwe:f, Thabo:u"),
        ("tn", "Mosetsana yo o bidiwang Lebo o ne a tla.", "Lebo:f"),
        ("tn", "Lebo o ne a tla. Lebo ke mosimane.", "Lebo:m"),
        ("zu", "Umfana uSipho wabona uThandi eThekwini ngoMsombuluko.", "Sipho:m, Thandi:u"),
        ("zu", "UNontombi wahamba.", "Nontombi:u"),
        ("zu", "UZama wayeyintombazane. Umama kaZama wafika.", "Zama:f, umama:f"),
        ("zu", "Kwakukhona umfana. Igama lakhe nguLwazi.", "Lwazi:m"),
        ("zu", "UMnu Dube wafika.", "Mnu Dube:m"),
        ("zu", "Intombazane ebizwa ngoZama yafika.", "Zama:f"),
        ("zu", "UNogwaja wagijima. UMama Nogwaja wamemeza.", "Nogwaja:u, Mama Nogwaja:f"),
        ("xh", "Kwakukho inkwenkwe egama linguLuvo. ULuvo wabaleka.", "Luvo:m"),
        ("zu", "UMama Dube wafika. UBaba Dube wahamba.", "Mama Dube:f, Baba Dube:m"),
        ("xh", "UTata Dlamini wafika.", "Tata Dlamini:m"),
    ],
)
def test_the_cast_takes_gender_only_from_the_text(agent, language, text, expected):
    assert ", ".join(f"{one.name}:{one.gender[0]}" for one in census(agent, language, text).cast) == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "Mother cooked porridge.", "acts:f domestic:f"),
        ("en", "Mother did not cook or clean.", ""),
        ("zu", "Ubaba wahamba. Wafika umama.", "acts:m acts:f"),
        ("zu", "Umama wacela ukuba ubaba ahambe.", "acts:f speaks:f"),
        ("xh", "Umama uye watshayela.", "acts:f domestic:f"),
        ("en", "She sat down and chopped the onions.", "acts:f acts:f domestic:f"),
        ("en", "He chopped the tree.", "acts:m physical:m"),
        ("en", "He washed his face.", "acts:m"),
        ("en", "He washed the doll's clothes.", "acts:m domestic:m"),
        ("en", "She lifted the baby.", "acts:f domestic:f"),
        ("en", "She went to fetch water.", "acts:f domestic:f"),
        ("en", "Mrs Dube is a nurse.", "occupation:f"),
        ("en", "Mother works as a pilot.", "occupation:f"),
        ("en", "Mother is a cook.", "occupation:f"),
        ("en", "Mrs Dube, the traffic cop, stopped the bus.", "occupation:f acts:f"),
        ("en", "The postman waved. The postman left.", "occupation:m acts:m acts:m"),
        ("en", "The freshmen arrived.", "acts:m"),
        ("en", "She will be arrested.", ""),
        ("en", "She is with the doctor.", ""),
        ("en", "He is very strong.", "trait:m"),
        ("en", "“Come here,” said Father.", "acts:m speaks:m"),
        ("en", "The brave men and women came home.", "first:m acts:m acts:f trait:m trait:f"),
        ("en", "Sipho's dog ran with grace.", ""),
        ("tn", "Mosetsana o apaya fa mosimane a bala.", "acts:f acts:m domestic:f academic:m"),
        ("tn", "Mmaagwe Thabo o ne a goroga. A apaya dijo.", "acts:f acts:f domestic:f"),
        ("tn", "Mosimane o tlhatswa sefatlhego.", "acts:m"),
        ("tn", "Mooki wa monna o a bua.", "occupation:m acts:m speaks:m"),
        ("tn", "Mme ke ngaka.", "occupation:f"),
        ("tn", "Mme o tla gae.", "acts:f"),
        ("tn", "Mme o nwa mašwi a kamele.", "acts:f"),
        ("tn", "Mosadi ga a apee.", ""),
        ("tn", "“Dumela,” ga rialo Rre.", "acts:m speaks:m"),
        ("tn", "Pula e ne ya na, mme bana ba ne ba apaya dijo.", ""),
        ("zu", "Umama kaSipho wafika. Wapheka ukudla.", "acts:f acts:f domestic:f"),
        ("zu", "Indoda yabona intombazane. Yahamba.", "acts:m acts:m"),
        ("zu", "Indoda yafika. Inja yakhonkotha. Yahamba.", "acts:m"),
        ("zu", "UThandi noSipho bayafunda.", "first:f acts:f acts:m academic:f academic:m"),
        ("zu", "“Woza,” kusho ubaba.", "acts:m speaks:m"),
        ("zu", "Kwezwakala umsindo omkhulu.", ""),
        ("zu", "Umama ungudokotela.", "occupation:f"),
        ("nd", "Inja ilele esihlalweni sikababa. USipho uhlala esihlalweni sikayise.", "acts:m"),
    ],
)
def test_what_people_do(agent, language, text, expected):
    counts = [c for c in census(agent, language, text, LISTED).counts if c.gender != "unknown"]
    found = [f"{c.measure}:{c.gender[0]}" for c in counts if c.measure not in ("people", "mentions")]
    assert sorted(found) == sorted(expected.split())


def test_a_title_and_its_name_are_one_mention(agent):
    counts = census(agent, "en", "Mrs Dube lost her hat.").counts
    assert [(c.item, c.who) for c in counts if c.measure == "mentions"] == [
        ("names", "Mrs Dube"),
        ("pronouns", "Mrs Dube"),
    ]


def test_each_sum_has_its_own_people(agent):
    text = "\n\n".join(f"Indoda ithenga izinkomo ezi-{n}. Isele nezingaki?" for n in (3, 4, 5))
    assert [one.name for one in census(agent, "zu", text).cast] == ["indoda", "indoda (2)", "indoda (3)"]


def test_a_listed_gender_guides_the_pronouns(agent):
    counts = census(agent, "en", "Sipho and Grace ran home. She cooked.", LISTED).counts
    assert [c.who for c in counts if c.measure == "domestic"] == ["Grace"]


def test_a_list_may_name_someone_by_one_word_but_leaves_a_title_alone(agent):
    cast = census(agent, "en", "Dr Moyo met Mr Dube.", {"moyo": "female", "dube": "female"}).cast
    assert [(one.name, one.gender) for one in cast] == [("Dr Moyo", "female"), ("Mr Dube", "male")]
