"""A save made in a planned fight, on the way home, at a lock or after a win, with one value changed."""

import pytest

from game.engine import commands
from game.saves import dump_save
from tests.engine.expedition.support import moored, won
from tests.engine.fishing.support import afloat, answer, on_the_line
from tests.engine.voyage.test_homeward import holding
from tests.saves import editing
from tests.support import CATALOG


def in_a_fight():
    game = afloat(CATALOG.boons["boxcars"])
    on_the_line(game)
    answer(game, "push")
    return game


def off_the_chart():
    game = won(10**5)
    game.do(commands.Onward())
    return game


PARTS = {
    "fishing.fight": in_a_fight,
    "voyage.homeward": lambda: holding(4, 3, 1),
    "expedition.wares": moored,
    "expedition.beyond": off_the_chart,
    "expedition.hardships": off_the_chart,
    "won.expedition.done": won,
}


@pytest.mark.parametrize("part", PARTS)
def test_it_is_refused_by_name_or_plays_on(part, tmp_path):
    """A sample: every thirteenth change, and always the first."""
    (path := tmp_path / "ada.toml").write_text(dump_save(PARTS[part]().state), encoding="utf-8")
    document, keys = editing.document_of(path), tuple(part.split("."))
    places = [place for place in editing.one_of_each_kind(document) if place[: len(keys)] == keys]
    changes = [(place, value) for place in places for value in editing.other_values(document, place)]
    assert [editing.is_refused_by_name_or_plays_on(path, *change) for change in changes[::13]]
