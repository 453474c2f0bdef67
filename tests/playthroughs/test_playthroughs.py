"""Whole stretches of play. They lean on bots and loose expectations, so that they outlast retuning."""

from pathlib import Path

import pytest

from game.balance.careers import ENDING, Career, play_career
from game.bots import BOTS
from game.cli import main
from game.engine import events
from tests.support import CATALOG, only


@pytest.mark.parametrize("script", sorted(Path(__file__).parent.glob("*.script")), ids=lambda path: path.stem)
def test_a_playthrough_meets_its_expectations(script, capsys):
    assert main(["--lang", "en", "run", str(script)]) == 0, capsys.readouterr().err


def test_a_new_angler_can_win_every_page_and_meet_the_last_fish():
    """The purse spares the hours of earning, which `slackwater progression` measures."""
    log = play_career(Career(profile=BOTS["steady"], seed=3, start_coins=10**6, until=ENDING))
    happened = [event for _, event in log.novelties]
    assert {"titanium", "ocean", ENDING} <= log.goals.keys()
    assert {found.page.id for found in only(events.PageFound, happened)} == set(CATALOG.pages)
    assert len(only(events.SpeciesFound, happened)) >= 35
