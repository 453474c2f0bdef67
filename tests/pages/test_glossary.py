import pytest

from game.pages import glossary
from game.pages.voyage import build
from game.text.language import LANGUAGES, say
from game.text.translations import translations
from game.ui.widgets.drawing import text_of
from tests.support import CATALOG
from tests.ui.tour import speaking
from tools import templates


def found(text):
    return [term.id for term in glossary.terms_in(CATALOG, text)]


def test_there_are_sixty_words_at_most():
    assert len(CATALOG.glossary) <= 60


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_has_one_sentence_and_is_found_by_its_own_name(language):
    with speaking(language):
        for term in CATALOG.glossary.values():
            assert say(term.text).endswith(".")
            assert ". " not in say(term.text)
            assert found(glossary.name_of(term)) == [term.id]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_is_one_that_the_game_uses(language):
    content = (one for one in templates.in_catalog(CATALOG) if not one.place.startswith("glossary"))
    sentences = [one.text for one in (*content, *templates.in_source())]
    with speaking(language):
        shown = " | ".join(map(translations(language).of, sentences))
        assert set(CATALOG.glossary) - set(found(shown)) == set()


@pytest.mark.parametrize(
    ("language", "text", "terms"),
    [
        ("en", "PUSH ×1.4. Two slips cost pips", ["push", "slip", "pip"]),
        ("en", "Give\n   line", ["give-line"]),
        ("en", "Slipstream, Lockjaw and a compass", []),
        ("en", "You can hold 5.", []),
        ("en", "You can hold 5 in the hold.", ["hold"]),
        ("ru", "Без риска: +2 куража и пять досок", ["safe-answer", "nerve", "plank"]),
    ],
)
def test_words_are_found_in_any_form_but_not_in_their_everyday_sense(language, text, terms):
    with speaking(language):
        assert found(text) == terms


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_on_a_card_is_explained_in_one_row(language):
    with speaking(language):
        rows = {text_of(row).plain for one in CATALOG.boons.values() for row in build.card_note(CATALOG, one)}
    assert [row for row in rows if len(row) > 78] == []
