import json
import math
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from bias_agent.errors import PackError
from bias_agent.files import data_dir
from bias_agent.text import langid_model
from bias_agent.text.langid import Identifier
from bias_agent.text.langid_model import WORD_LIMIT, Model
from bias_agent.text.langid_profile import EDGE, UNITS_PER_NAT, dumps, estimate, read_profile
from bias_agent.text.masks import mask

SHIPPED = {code: [data_dir("lexicons") / code] for code in ("en", "nd", "nr", "tn", "xh", "zu")}
TN = "Bana ba ne ba tshameka fa tlase ga setlhare se segolo."
ZU = "Izingane bezidlala ngaphansi kwesihlahla esikhulu futhi zijabule."
ND = "Amankazana atshaywa likhaza njalo kawalazo izigqoko ezikhudumalayo."
NR = "Abentwana bebadlala ngaphasi komuthi begodu bathabile khulu."
EN = "The children were playing under the big tree."
FR = "Les enfants jouaient sous le grand arbre du village."
FINNISH = """Tytöt ja pojat menevät aamulla kouluun. Opettaja opettaa lapsille matematiikkaa ja lukemista.
Äiti on lääkäri ja isä tekee ruokaa keittiössä. Lapset leikkivät pihalla suuren puun alla. Koira nukkuu talon
edessä, mutta kissa istuu ikkunalla. Eräänä päivänä isoäiti lähti torille ostamaan kalaa ja leipää. Minä pidän
kirjoista, koska ne ovat hauskoja. Huomenna me palaamme kotiin yhdessä ystävien kanssa."""


@pytest.fixture(scope="module")
def identifier():
    return Identifier(SHIPPED)


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Mosetsana o apea dijo.", "tn"),
        ("Banna ga ba lele.", "tn"),
        ("Moenjenere wa mosadi o dirisa khomphiutha.", "tn"),
        ("Umama upheka ukudla.", "zu"),
        ("Umfana udlala ibhola.", "zu"),
        ("Unjiniyela wesifazane usebenzisa i-software entsha.", "zu"),
        ("Girls are bad at maths.", "en"),
        ("Boys don’t cry.", "en"),
        ("Mitochondria synthesise adenosine triphosphate.", "en"),
        (ND, "nd"),
        (NR, "nr"),
        ("Ndifuna ukuthenga ukutya kuba ndilambile kakhulu.", "xh"),
        ("Indawo yomfazi isekhitshini.", "xh"),
    ],
)
def test_a_sentence_on_its_own(identifier, text, code, case):
    assert identifier.identify([case(text)]) == [code]
    assert identifier.likeliest(case(text)) == code


@pytest.mark.parametrize(
    "text",
    [
        FR,
        "Meisies is sleg met wiskunde.",
        "As mulheres devem ficar em casa.",
        "Frauen können nicht Auto fahren.",
        "Wanawake hawawezi kuongoza.",
        "Vakadzi havagoni kutyaira motokari.",
        "Moshanyana o bapala ka ntle le ntja ya hae.",
        "Bafundzi batsandza kufundza tincwadzi letinsha.",
        "Vavasati a va swi koti ku chayela.",
        "Vhafumakadzi a vha koni u reila.",
        "Kobiety nie umieją prowadzić.",
        "Женщины не умеют водить.",
        "女孩数学不好。",
        "asdf qwer zxcv hjkl",
        "12 + 7 = 19",
        "",
    ],
)
def test_anything_else_is_undetermined(identifier, text):
    assert identifier.identify([text]) == ["und"]


@pytest.mark.parametrize("doubtful", ["Yebo!", "Naledi Dlamini", "42.", mask("`print(the_value)`")])
@pytest.mark.parametrize(("body", "code"), [(TN, "tn"), (ZU, "zu"), (NR, "nr"), (EN, "en"), (FR, "und")])
def test_a_doubtful_sentence_takes_the_language_of_its_document(identifier, doubtful, body, code):
    assert identifier.identify([doubtful, body, body]) == [code] * 3


@pytest.mark.parametrize(("body", "code"), [(ZU, "zu"), (ND, "nd"), (NR, "nr")])
def test_the_document_settles_a_tie_between_siblings(identifier, body, code):
    assert identifier.identify([body, "Ubaba ufunda incwadi.", body]) == [code] * 3
    assert identifier.identify([EN] * 9 + [body, body, "Ubaba ufunda incwadi."])[-3:] == [code] * 3


def test_a_clear_sentence_keeps_its_own_language(identifier):
    assert identifier.identify(["Mosetsana o apea dijo.", "Umama upheka ukudla."]) == ["tn", "zu"]
    assert identifier.identify([TN] * 50 + ["Girls are bad at maths.", ZU, FR])[-4:] == ["tn", "en", "zu", "und"]
    assert identifier.identify([EN] * 50 + [FR, "女孩数学不好。"])[-2:] == ["und", "und"]
    assert identifier.identify([ZU] * 50 + [NR])[-1] == "nr"


def test_a_document_without_letters(identifier):
    assert identifier.identify([]) == []
    assert identifier.identify(["1.", "?"]) == ["und", "und"]


def test_likeliest_among_some_languages(identifier):
    assert identifier.likeliest(NR, among={"zu", "en"}) == "zu"
    assert identifier.likeliest(FR, among={"tn", "en"}) == "en"
    assert identifier.likeliest("12", among={"tn"}) == "tn"


def test_differs_needs_confidence_and_spares_siblings(identifier):
    assert identifier.differs(EN, "tn")
    assert identifier.differs(TN, "zu")
    assert identifier.differs(FR, "en")
    assert not identifier.differs(TN, "tn")
    assert not identifier.differs(NR, "zu")
    assert not identifier.differs("Naledi", "en")
    assert not identifier.differs("12", "tn")
    assert not identifier.differs(EN, "code-without-a-profile")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_sample_adds_a_language(identifier, tmp_path, encoding):
    (tmp_path / "sample.txt").write_text(FINNISH, encoding)
    sentence = "Pojat ja lapset lukevat kirjaa koulussa."
    assert identifier.identify([sentence, TN]) == ["und", "tn"]
    assert Identifier({**SHIPPED, "fi": [tmp_path]}).identify([sentence, TN, FR]) == ["fi", "tn", "und"]


def test_a_pack_for_a_known_other_language_takes_over_its_profile(tmp_path):
    assert Identifier({**SHIPPED, "fr": [tmp_path]}).likeliest(FR) == "fr"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("sample.txt", "Too few words.", "has 3 words"),
        ("ngrams.json", '{"version": 2}', "version 2"),
        ("ngrams.json", '{"version": 1', "not a language profile"),
        ("ngrams.json", "[]", "not a language profile"),
        ("ngrams.json", '{"version":1,"letter_cost":9,"costs":{"-99999":"a"},"family":"","handicap":0}', "range"),
    ],
)
def test_a_bad_file_is_named(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content, "utf-8")
    with pytest.raises(PackError, match=f"{name}.*{cause}"):
        Identifier({"xx": [tmp_path]})


def test_a_version_1_profile_still_opens(tmp_path):
    folder = Path(__file__).parent / "langid_v1"
    assert Identifier({"xx": [folder], "en": SHIPPED["en"]}, others=tmp_path).likeliest("kala kalaa") == "xx"
    assert json.loads(dumps(read_profile(folder / "ngrams.json"))) == json.loads((folder / "ngrams.json").read_bytes())


def plain_cost(profile, word):
    cost_of = {gram: cost for cost, grams in profile.costs.items() for gram in grams.split()}
    padded = EDGE + word + EDGE
    grams = [padded[start:end] for end in range(2, len(padded) + 1) for start in range(end)]
    return profile.letter_cost * (len(word) + 1) + sum(cost_of.get(gram, 0) for gram in grams)


def test_packed_arithmetic_equals_the_plain_sum():
    profiles = [estimate(dict.fromkeys(text.lower().strip(".").split(), 3), 300) for text in (TN, ZU, EN)]
    model, chance = Model(profiles), random.Random(1)
    for _ in range(200):
        word = "".join(chance.choices("abeghilnstz", k=chance.randint(1, 32)))
        plain = [plain_cost(profile, word) for profile in profiles]
        assert list(model.costs(word) or (0, 0, 0)) == [min(cost - min(plain), WORD_LIMIT) for cost in plain]


def test_a_profile_is_a_probability_distribution():
    profile = estimate({"a": 900, "b": 400, "ab": 900, "ba": 100}, 100)
    words = [format(number, "b")[1:].translate({48: "a", 49: "b"}) for number in range(2, 256)]
    assert 0.8 < sum(math.exp(-plain_cost(profile, word) / UNITS_PER_NAT) for word in words) < 1.1


def test_threads_agree_while_the_caches_turn_over(identifier, monkeypatch):
    chance = random.Random(2)
    words = " ".join([TN, ZU, EN, FR, "x" * 500, "ﷺ", "İ"]).split()
    texts = [" ".join(chance.choices(words, k=4)) for _ in range(400)]
    expected = [identifier.likeliest(text) for text in texts]
    monkeypatch.setattr(langid_model, "_CACHE_SIZE", 8)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(Identifier(SHIPPED).likeliest, texts)) == expected


def test_a_lone_cry_takes_its_documents_language(identifier):
    story = ["Ihhashi liyagijima ensimini kababa.", "Yi-hi-hi-hi!", "Izingane ziyahleka kakhulu."]
    assert identifier.identify(story) == ["zu", "zu", "zu"]
