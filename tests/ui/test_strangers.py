"""A save comes from a stranger, and whatever they have called things stays text."""

import pytest
from rich.cells import cell_len

from game.engine import views
from game.engine.game import Game
from game.engine.state.journal import Rival
from game.phrase import printable
from game.saves import SaveFolder, dump_save, parse_save
from game.ui.frames.bars import status_bar
from tests.ui.harness import catalog
from tests.ui.tour import Tour, saved, touring

MARKUP, ESCAPE = "[@click=app.quit]x[/]", "\x1b[2J\x1b]0;x\x07"
NAMES = ("[/", MARKUP, "../../x", "CON", ESCAPE, "Рыбак", "釣り人", "x" * 500)
# A tour for each name would be slow, so one name holds them all. What could do harm comes before any cut.
ALL_AT_ONCE = f"[/ \x1b{MARKUP}{{0}}" + " ".join(NAMES)


def christen(state, name=ALL_AT_ONCE):
    state.angler.name = name
    state.journal.rivals = [Rival(name=each, records={"roach": 500}) for each in NAMES]
    if state.voyage:
        state.angler.challenge = state.voyage.visit.rival = name


async def test_odd_names_stay_text_on_every_screen_that_shows_one():
    async with touring() as player:
        tour = Tour(player, christen)
        await tour.folder()
        await tour.career()
        rivals = tour.sights["journal-rivals"].text
        await tour.voyage()
        assert player.app.is_running
    assert all(printable(name)[:12] in rivals for name in NAMES)
    for name, sight in tour.sights.items():
        assert "[/ [@click" in sight.text or name == "sinking", f"{name}:\n{sight.text}"
        for line in sight.text.split("\n"):
            assert line == printable(line)
            assert cell_len(line) <= 80


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_a_name_neither_chooses_a_path_nor_pushes_the_coins_off_the_status_bar(name, tmp_path):
    state = saved("first-cast")
    christen(state, name)
    state = parse_save(dump_save(state).encode(), catalog())
    path = SaveFolder(tmp_path, catalog()).adopt(state).path
    assert path.parent == tmp_path
    assert path.stem.upper() != "CON"
    who, coins = status_bar(views.status(Game(catalog(), state)), 80)
    assert who.plain.startswith(printable(name)[:10])
    assert who.cell_len + coins.cell_len <= 76
