import pytest
from rich.console import Console, Group
from textual.geometry import Size

from game.engine import commands
from game.engine.state.expedition import ExpeditionRecord, Leg
from game.engine.state.journal import SpeciesRecord
from game.engine.views import journal
from game.pages.journal import boons, career
from game.pages.page import find_entry
from game.session import Session
from game.ui.journal import pictures
from game.ui.journal.screen import SECTIONS
from game.ui.scene import Look
from game.ui.widgets.drawing import drawn
from tests.support import CATALOG, lie_at, new_game, stow
from tests.ui.harness import playing

FIRST, SECOND = list(journal(new_game()).species)[:2]


def seasoned():
    session = Session(game := new_game(coins=500))
    game.state.journal.species[FIRST.species.id] = SpeciesRecord(landed=3, grams=420, minute=0)
    game.state.journal.history = [(60, 10, 1, 200), (120, 90, 5, 203)]
    game.state.journal.pages = list(CATALOG.pages)[:1]
    session.do(commands.AddRival("[/] Bo", 4, ((FIRST.species.id, 999),)))
    lie_at(game)
    stow(game, 30)
    session.do(commands.TurnHome())
    return session


async def test_a_landed_fish_has_its_record_and_a_missing_one_only_its_clue():
    game = seasoned().game
    async with playing(game, "journal") as player:
        assert "Record 420 g" in player.text
        assert "▲ [/] Bo: 999 g" in player.text
        await player.press("down")
        assert SECOND.species.clue[:20] in player.text
        assert SECOND.species.name not in player.text.lower()
        assert "Lives in" not in player.text
        game.state.journal.rumours.append(SECOND.species.id)
        await player.press("right", "left")
        assert SECOND.species.name in player.text.lower()
        assert "Lives in" in player.text


async def test_a_past_voyage_is_copied_and_a_rival_dropped():
    async with playing(seasoned().game, "journal") as player:
        await player.press("5", "y")
        assert "1 stop and 1 fish" in player.app.clipboard
        await player.click("Rivals")
        await player.press("delete")
        assert not player.game.state.journal.rivals
        assert "Import a friend's save" in player.text


@pytest.mark.parametrize("section", dict(SECTIONS))
def test_every_row_has_something_to_show(section):
    entries = [entry for entry in dict(SECTIONS)[section](seasoned()).entries if not entry.heading]
    assert entries
    for entry in entries:
        parts = Group(*drawn(entry.facts, Look(), Size(46, 18)))
        assert "".join(part.text for part in Console(width=46).render(parts)).strip()


def test_a_chart_runs_evenly_in_time_however_its_samples_are_spaced():
    assert pictures.columns([(0, 0), (1, 10), (8, 80)], 0, 8, 1) == ["▁▂▃▄▅▆▇█"]


def test_the_pace_is_in_coins_a_minute():
    assert career.gains_a_minute([(60, 100), (120, 300)]) == [(60, 100), (120, 150)]


async def test_a_held_delete_drops_one_rival():
    session = seasoned()
    session.do(commands.AddRival("Cy", 2, ()))
    async with playing(session.game, "journal") as player:
        await player.press("7", "delete")
        await player.hold("delete")
        assert len(player.game.state.journal.rivals) == 1


async def test_the_history_has_expeditions_above_voyages():
    game = seasoned().game
    leg = Leg(water="river", landed=5, named_landed=True, takings=450, purse=0, toll=600, paid=False)
    run = ExpeditionRecord(ending="short", tide=2, length=5, legs=[leg], prize=0, seconds=300)
    game.state.journal.expeditions.append(run)
    async with playing(game, "journal") as player:
        await player.press("5")
        assert player.text.index("Tide 2") < player.text.index("Voyages")
        assert "0/5 tolls" in player.text
        assert "600 unpaid" in player.text


def test_a_boon_gives_its_rule_once_met_and_a_locked_one_what_opens_it():
    def told(boon):
        entry = find_entry([boons.career_boons_page(game)], boon.id)
        parts = Group(*drawn([entry.label, *entry.cells, *entry.facts], Look()))
        return "".join(part.text for part in Console(width=200).render(parts))

    game, romp = new_game(), CATALOG.boons["romp"]
    locked = next(one for one in CATALOG.boons.values() if one.feat)
    assert romp.name not in told(romp)
    assert CATALOG.feats[locked.feat].text in told(locked)
    game.state.journal.boons["romp"] = "won"
    assert romp.text in told(romp)
    assert "won with" in told(romp)
