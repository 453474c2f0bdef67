from game.content import load_catalog
from tools import messages, templates


def test_every_word_that_a_player_reads_has_a_russian_translation_that_fits_its_blanks():
    catalog = load_catalog()
    found = [*templates.in_catalog(catalog), *templates.in_source()]
    assert list(messages.check(templates.ROOT / "assets" / "locale" / "ru", found, catalog)) == []
