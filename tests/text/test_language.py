import polib
import pytest

from game.content import load_catalog
from game.phrase import Phrase
from game.text import language, translations
from game.text.amounts import fish_phrase
from game.text.language import pieces, say

CATALOG = load_catalog()
ROACH, GUDGEON, GOLDEN = CATALOG.species["roach"], CATALOG.species["gudgeon"], CATALOG.variants["golden"]
RUSSIAN = {
    (None, "roach"): "плотва",
    ("gender", "roach"): "f",
    ("acc", "roach"): "плотву",
    (None, "gudgeon"): "пескарь",
    (None, "golden"): "золотой",
    ("f", "golden"): "золотая",
    ("f acc", "golden"): "золотую",
    (None, "{variant} {fish}"): "{variant:~fish} {fish}",
    (None, "Caught {fish}."): "{fish:cap} {fish:пойман/поймана/поймано}.",
    (None, "Take {fish}."): "{fish:cap acc} берём.",
    (None, "{count} {count:fish|fish}"): "{count} {count:рыба|рыбы|рыб}",
}


@pytest.fixture(autouse=True)
def _russian(tmp_path, monkeypatch):
    file = polib.POFile()
    file.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=3; plural=n==1 ? 0 : n<5 ? 1 : 2;",
    }
    file.extend(
        polib.POEntry(msgctxt=context, msgid=text, msgstr=ours) for (context, text), ours in RUSSIAN.items()
    )
    (tmp_path / "locale" / "ru").mkdir(parents=True)
    file.save(str(tmp_path / "locale" / "ru" / "text.po"))
    monkeypatch.setattr(translations, "ASSETS", tmp_path)
    monkeypatch.setattr(language, "_language", "ru")
    translations.translations.cache_clear()
    yield
    translations.translations.cache_clear()


def test_a_verb_agrees_with_the_gender_of_a_name():
    assert say("Caught {fish}.", fish=ROACH) == "Плотва поймана."
    assert say("Caught {fish}.", fish=GUDGEON) == "Пескарь пойман."


def test_only_the_name_is_coloured_as_a_value():
    assert [text for blank, text in pieces(Phrase("Caught {fish}.", fish=ROACH)) if blank] == ["Плотва"]


def test_a_case_and_a_gender_reach_into_a_nested_phrase():
    assert say("Take {fish}.", fish=fish_phrase(ROACH)) == "Плотву берём."
    assert say("Take {fish}.", fish=fish_phrase(ROACH, GOLDEN)) == "Золотую плотву берём."
    assert say("Caught {fish}.", fish=fish_phrase(ROACH, GOLDEN)) == "Золотая плотва поймана."


def test_a_case_that_is_missing_falls_back_on_the_name():
    assert say("Take {fish}.", fish=GUDGEON) == "Пескарь берём."


def test_a_players_text_is_never_translated():
    assert say("Take {fish}.", fish="roach") == "Roach берём."


def test_counts_take_three_forms_and_an_untranslated_sentence_makes_do_with_two():
    assert [say("{count} {count:fish|fish}", count=count) for count in (1, 2, 5)] == [
        "1 рыба",
        "2 рыбы",
        "5 рыб",
    ]
    assert say("{count} {count:oar|oars}", count=5) == "5 oars"


def test_empty_prose_stays_empty():
    assert say("") == ""
