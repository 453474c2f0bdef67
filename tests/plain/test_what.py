import io

import pytest

from game.plain import play
from game.session import Session
from tests.support import new_game
from tests.ui.tour import speaking


def answer(typed):
    out = io.StringIO()
    play(Session(new_game()), print, io.StringIO(f"{typed}\n"), out)
    return out.getvalue().splitlines()[-1]


@pytest.mark.parametrize("asked", ["pip", "PIPS", "is a pip?", "“pip”", "pipp", "are pipps"])
def test_what_forgives_case_plurals_and_near_misses(asked):
    assert answer(f"what {asked}").startswith("Pip: one of the hook's lives")


@pytest.mark.parametrize("asked", ["кураж", "Куражом", "кураш", "nerve"])
def test_what_takes_either_language_in_russian(asked):
    with speaking("ru"):
        assert answer(f"what {asked}").startswith("Кураж: число")


def test_what_alone_lists_the_words_and_a_strange_word_is_refused():
    assert "boon, breath, challenge" in answer("what")
    assert answer("what xylophone") == "“xylophone” is no game word. For those that are, type: what"
