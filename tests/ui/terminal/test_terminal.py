"""Held keys, poor terminals, and the frame that a script is watched in."""

from functools import partial
from pathlib import Path

import pytest
from rich.segment import Segment
from rich.style import Style
from textual import events

import game.ui
from game import script as scripts
from game.ui import theme
from game.ui.fishing.watch import WatchScreen
from game.ui.scene import Colours, Look
from game.ui.terminal.input_parser import InputParser
from game.ui.terminal.output import OutputFilter, in_ascii
from game.ui.terminal.repeats import RepeatFilter
from tests.ui.harness import catalog, new_game, playing


def presses_heard(times):
    repeats = RepeatFilter()
    return [heard for time in times for heard in repeats.press("space", time, time)] + repeats.release()


@pytest.mark.parametrize(("delay", "gap"), [(0.25, 0.03), (0.5, 0.09), (0.66, 0.04)])
def test_a_held_key_is_one_press(delay, gap):
    assert presses_heard([1, *(1 + delay + gap * count for count in range(30))]) == [1]


def test_taps_are_all_heard_even_at_the_pace_of_a_first_repeat():
    taps = [1, 1.13, 1.5, 2, 2.3, 4]
    assert presses_heard(taps) == taps


@pytest.mark.parametrize(
    "junk",
    [b"\x1b[MC\x84*", b"\xff\xc3", b"\x1b[99999999u", b"\x1b[97;1:3u", b"\x1b[<128;5;5M\x1b[<128;5;5m"],
)
async def test_bytes_that_mean_nothing_do_nothing_and_the_next_key_is_read(junk):
    async with playing() as player:
        await player.press(":")
        player.post_bytes(junk + "ёж".encode())
        await player.settle()
        assert player.screen.focused.value == "ёж"
    assert not [event for event in InputParser().feed_bytes(junk) if isinstance(event, events.MouseEvent)]


async def test_only_the_left_button_buys():
    game = new_game()
    game.state.angler.coins = 100_000
    async with playing(game, "shop") as player:
        for button in (2, 2, 3, 3):
            await player.click("► ", button)
        assert game.state.angler.coins == 100_000
        await player.click("► ")
        assert game.state.angler.coins < 100_000


def test_every_sign_that_a_screen_uses_has_a_stand_in():
    sources = "".join(
        path.read_text(encoding="utf-8")
        for path in Path(game.ui.__file__).parent.rglob("*.py")
        if path.stem != "key_names"
    )
    signs = {sign for sign in sources if not sign.isascii() and not sign.isalpha()}
    assert {sign for sign in signs if in_ascii(sign) == "?"} == set()
    assert in_ascii("► Zoë 釣 ██░") == "> Zoe ?? ##."


async def test_without_utf8_every_screen_is_ascii():
    async with playing(look=Look(Colours.NONE, ascii=True)) as player:
        assert "a d aim" in player.text
        for key in "btrcmgnv?":
            assert player.text.isascii()
            await player.press(key)
        assert player.text.isascii()


def test_sixteen_colours_keep_the_selected_row_apart_from_the_page():
    segments = [Segment(" ", Style(bgcolor=colour)) for colour in (theme.PAPER, theme.SELECTED)]
    page, selected = OutputFilter(Look(Colours.BASIC)).apply(segments, None)
    assert page.style.bgcolor.number == 0
    assert 0 < selected.style.bgcolor.number < 8


async def test_a_watched_script_ends_where_a_run_one_does():
    script = scripts.parse_script("seed 4\nwait 1h\nbot steady 40s fish")
    watched, run = (scripts.start_game(script, catalog()) for _ in range(2))
    scripts.run(run, script)
    async with playing(watched, stage=partial(WatchScreen, steps=scripts.steps(watched, script))) as player:
        await player.press("space")
        await player.tick(5)
        assert watched.state.clock.played == 0
        await player.press("space", *["right"] * 6)
        await player.tick(10)
        assert "The script has ended." in player.text
    assert watched.digest == run.digest
