"""No text is cut, clipped or left to scroll on the smallest terminal, in any language."""

from functools import cache, partial

import pytest
from rich.console import Console
from textual.geometry import Size

from game.engine import views
from game.engine.game import Game
from game.engine.state.voyage import Visit
from game.pages.fishing import nerve
from game.pages.voyage import aboard, stop
from game.phrase import Phrase
from game.text.language import LANGUAGES
from game.ui.journal.screen import SECTIONS
from game.ui.new_angler.screen import NewAnglerScreen
from game.ui.scene import Look
from game.ui.voyage import gauges
from game.ui.voyage.layout import layout_of, without_details
from game.ui.widgets import Detail, Menu, drawing
from game.ui.widgets.columns import Columns
from game.ui.widgets.list_detail import ListDetail
from game.ui.widgets.text_rows import room_beside
from tests.support import CATALOG, copy_of, lie_at, new_game, provide, rig, stow
from tests.ui.tour import cut, old_hand, saved, speaking, touring

SMALLEST = Size(80, 23)
CONSOLE = Console(width=SMALLEST.width)


@pytest.fixture(params=LANGUAGES)
def language(request):
    with speaking(request.param):
        yield request.param


def drawn(parts, width):
    """The lines that these paragraphs make. Most, like the rows of a picture, need no wrapping."""
    lines = []
    for part in parts:
        plain = getattr(part, "plain", part)
        if isinstance(plain, str) and len(plain) <= width:
            lines += plain.split("\n")
        else:
            wrapped = CONSOLE.render_lines(part, CONSOLE.options.update(width=width, markup=False), pad=False)
            lines += ["".join(segment.text for segment in line) for line in wrapped]
    return lines


def pane_faults(name, parts, room):
    lines = drawn(parts, room.width)
    excess = len(lines) - room.height
    return cut("\n".join(lines)) + [f"{name}: {excess} lines too many"] * (excess > 0)


def list_faults(rows, width, **options):
    columns = Columns(rows, **options)
    lines = [columns.line(at, width - 1) for at in range(len(rows))]
    return [fault for line in lines for fault in cut(line.plain) or [line.plain] * (line.cell_len >= width)]


def page_faults(name, page):
    layout = layout_of(without_details(page), CONSOLE, SMALLEST - (0, 3), Look())  # less the gauges
    return list_faults(page.entries, layout.list_width, numbered=True) + [f"{name} scrolls"] * (
        not layout.fits
    )


@cache
def every_scene():
    """(The scene, the chart, what has just happened), before each choice and after each of its results."""
    game = new_game(water="ocean", coins=500_000)
    lie_at(game, row=3)
    stow(game, 900, 1200, 1500)
    skies = {passing: rig(game, passing).catalog for passing in (True, False)}
    moments, ready = [], game.state
    for scene in CATALOG.scenes.values():
        game = Game(CATALOG, copy_of(ready))
        game.state.voyage.visit = Visit(scene=scene.id, rival="Old Bram")
        moments.append((scene, chart := views.chart(game), ()))
        for required in (choice.requires for choice in scene.choices if choice.requires):
            provide(game, required)
            moments.append((scene, chart := views.chart(game), ()))
        for choice in (choice for choice in chart.choices if not choice.offer.refusal):
            for passing in (True, False) if choice.trial else (True,):
                after = Game(skies[passing], copy_of(game.state))
                outcome = after.do(choice.offer.command)
                moments.append((scene, views.chart(after), outcome))
    return moments


def test_the_measures_notice_what_does_not_fit():
    assert cut("Pike\nA very long na…") == ["A very long na…"]
    assert pane_faults("pane", ["word " * 10], Size(10, 4)) == ["pane: 1 lines too many"]


def test_every_scene_fits_with_its_choices_and_with_what_comes_of_each(language):
    faults = set()
    for scene, chart, outcome in every_scene():
        if chart and chart.scene in (None, scene):
            page = stop.stop_page(CATALOG, chart, outcome, folded=True)
        else:
            page = stop.outcome_page(CATALOG, outcome, CATALOG.waters["ocean"].typical)
        faults.update(page_faults(scene.id, page))
    assert not sorted(faults)


def test_every_boon_fits_aboard(language):
    game = new_game()
    voyage = lie_at(game)
    voyage.boons, voyage.tide = list(CATALOG.boons), len(CATALOG.tides)
    game.state.boat.fitted = list(CATALOG.fittings)
    game.state.body.conditions = dict.fromkeys(CATALOG.conditions, 0)
    assert not page_faults("aboard", aboard.boons_page(game))


def test_the_gauges_fit_on_the_worst_of_nights(language):
    game = new_game(water="ocean")
    voyage = lie_at(game, row=CATALOG.waters["ocean"].passage.rows - 1)
    stow(game, *[9000] * 25)
    voyage.damage, voyage.boons = 7, list(CATALOG.boons)[:8]
    game.state.clock.minute += views.chart(game).light_changes_in
    chart, width = views.chart(game), SMALLEST.width
    for left, right in gauges.gauge_lines(CATALOG, chart, (), width, details=False):
        assert left.cell_len <= room_beside(right, width)


def list_detail_faults(screen):
    """Measured against the panes of the real screen, without drawing it for each row."""
    pane = screen.query_one(ListDetail)
    width, column = pane.menu.size.width, pane.query_one("#notes").size
    faults = []
    for page in pane.pages:
        faults += list_faults(page.entries, width)
        caption = drawing.drawn(page.facts, screen.shell.look)
        faults += pane_faults(f"the caption of {page.key}", caption, Size(width - 2, 3))
        for item in (entry for entry in page.entries if not entry.heading):
            verdict = drawn(pane.verdict(item), column.width - 2)
            room = Size(column.width - 2, column.height - len(verdict))
            faults += pane_faults(
                f"{page.key}: {item.key}", drawing.drawn(item.facts, screen.shell.look), room
            )
            faults += verdict[3:]
    return faults


def journal_faults(screen, sections):
    width, room = screen.query_one(Menu).size.width, screen.query_one(Detail).size
    faults = []
    for page in (make(screen.session) for _, make in sections):
        faults += [] if page.key == "messages" else list_faults(page.entries, width)
        # Grandfather's pages are meant to be long.
        for entry in (one for one in page.entries if not one.heading and page.key != "logbook"):
            parts = drawing.drawn(entry.facts, screen.shell.look, room)
            faults += pane_faults(drawing.text_of(entry.label).plain, parts, room)
    return faults


def in_each_language(screen, measure):
    """Opening a screen costs more than measuring it, so one serves for all."""
    faults = []
    for language in LANGUAGES:
        with speaking(language):
            screen.redraw()
            faults += [f"{language}: {fault}" for fault in measure(screen)]
    return faults


async def test_every_row_of_every_menu_fits_with_its_explanation():
    game, beginner, faults = Game(CATALOG, old_hand()), new_game(), []
    journal = game.state.journal
    for skill in game.state.skills.values():
        skill.unused = 2000
    async with touring(game, SMALLEST) as player:
        for place in ("shop", "trainers", "rest", "angler", "bench", "quests"):
            player.app.open_place(place)
            await player.settle()
            for angler in (beginner, Game(CATALOG, saved("late-career")), game):
                player.app.session.game = angler
                faults += in_each_language(player.screen, list_detail_faults)
        player.app.open_place("journal")
        await player.settle()
        record, journal.species, journal.rumours = journal.species["roach"], {}, list(CATALOG.species)
        faults += in_each_language(player.screen, partial(journal_faults, sections=SECTIONS[:1]))
        journal.species = dict.fromkeys(CATALOG.species, record)
        journal.moves, journal.pages = list(CATALOG.moves), list(CATALOG.pages)
        faults += in_each_language(player.screen, partial(journal_faults, sections=SECTIONS))
        await player.app.push_screen(NewAnglerScreen())
        await player.settle()
        faults += in_each_language(player.screen, list_detail_faults)
    assert not sorted(set(faults))


async def test_a_long_message_is_shown_whole():
    game = new_game()
    lie_at(game)
    async with touring(game, SMALLEST) as player:
        for place in ("chart", "shop"):
            player.app.open_place(place)
            await player.settle()
            player.app.session.tell(Phrase("{words}", words="on and " * 15 + "finis"))
            player.screen.update()
            await player.settle()
            assert "finis" in player.lines[-2]
            assert "esc" in player.lines[-1]


def test_every_ground_fits_at_a_fork_with_all_its_fish_known(language):
    faults = []
    for water in CATALOG.waters:
        game = new_game(water=water)
        game.state.angler.lure, game.state.journal.rumours = "spinner", list(CATALOG.species)
        voyage = lie_at(game, row=4)
        for ground in (one for one in CATALOG.grounds.values() if water in one.tables):
            for place in voyage.stops[1:-1]:
                place.kind, place.ground, place.marked = "ground", ground.id, True
            faults += page_faults(f"{ground.id}, {water}", stop.stop_page(CATALOG, views.chart(game)))
    assert not faults


def test_every_quirk_fits_on_one_row(language):
    rows = [drawing.text_of(nerve.quirk(one)) for one in CATALOG.quirks.values()]
    assert [row.plain for row in rows if row.cell_len > SMALLEST.width - 2] == []
