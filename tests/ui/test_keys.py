"""Layouts, rebinding, and the actions that keys and buttons name."""

import ast
from datetime import date
from pathlib import Path

import pytest
from textual import actions
from textual._xterm_parser import XTermParser
from textual.dom import DOMNode

import game.ui
from game.engine.game import Game
from game.session import Session
from game.ui.app import SlackwaterApp
from game.ui.key_names import parse_key
from game.ui.keys import KeyMap
from game.ui.places import PLACES
from game.ui.widgets import Menu
from tests.ui.harness import catalog, new_game, playing
from tests.ui.tour import classes_of_the_ui, saved


def rebind(settings_file, **keys):
    settings_file.parent.mkdir()
    lines = "".join(f'{action} = "{key}"\n' for action, key in keys.items())
    settings_file.write_text(f"[keys]\n{lines}", encoding="utf-8")


def toasts(player):
    return " ".join(toast.message for toast in player.app._notifications)


def open_screen(player):
    return type(player.screen).__name__.removesuffix("Screen")


def test_every_binding_names_an_action_that_exists():
    missing = []
    for node in classes_of_the_ui(DOMNode):
        for binding in vars(node).get("BINDINGS", ()):
            target, name, _ = actions.parse(binding.action)
            if not hasattr(SlackwaterApp if target == "app" else node, f"action_{name}"):
                missing.append(f"{node.__name__}: {binding.action}")
    assert not missing


def test_every_button_names_an_action_or_a_key():
    known = {*KeyMap({}, ()).bindings, *PLACES}
    known |= {
        name.removeprefix("action_")
        for node in classes_of_the_ui(DOMNode)
        for name in dir(node)
        if name.startswith("action_")
    }
    named = {
        actions.parse(call.args[1].value)[1]
        for path in Path(game.__file__).parent.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "").lower() == "button"
        and isinstance(call.args[-1], ast.Constant)
    }
    assert "confirm" in named
    assert not named - known


@pytest.mark.parametrize("letter", "SыЫіІσΣדسㄴ")
def test_a_key_is_the_same_on_any_layout_with_or_without_ctrl(letter):
    sent = XTermParser().feed(f"{letter}\x1b[{ord(letter)};5u")
    assert [KeyMap({}, ()).key_of(event) for event in sent] == ["s", "ctrl+s"]


@pytest.mark.parametrize(
    "letters",
    [
        "qwertyuiopasdfghjklzxcvbnm",
        "йцукенгшщзфывапролдячсмить",
        "йцукенгшщзфівапролдячсмить",
        ";ςερτυθιοπασδφγηξκλζχψωβνμ",
        "/'קראטוןםפשדגכעיחלךזסבהנמצ",
        "ضصثقفغعهخحشسيبلاتنمئءؤر\ufefbىة",
        "ضصثقفغعهخحشسیبلاتنمظطزرذدپ",
    ],
    ids=["us", "ru", "ua", "gr", "il", "ara", "ir"],
)
def test_all_the_letter_keys_of_a_layout_are_where_xkb_has_them(letters):
    keymap, sent = KeyMap({}, ()), XTermParser().feed(letters[-1] + letters)
    assert "".join(map(keymap.key_of, sent)) == "mqwertyuiopasdfghjklzxcvbnm"


@pytest.mark.parametrize(("typed", "read"), [("'", "w"), ("/;", "/;"), ("a'/;", "a'/;")])
def test_signs_are_letters_only_on_the_layouts_that_put_them_there(typed, read):
    assert "".join(map(KeyMap({}, ()).key_of, XTermParser().feed(typed))) == read


async def test_another_alphabet_opens_places_and_is_typed_as_it_is():
    async with playing() as player:
        await player.press("и")
        assert open_screen(player) == "Shop"
        await player.press("ctrl+з", *"іΣ")
        assert player.screen.focused.value == "іΣ"


@pytest.mark.parametrize(
    ("written", "key"),
    [
        *((written, "ctrl+r") for written in ("Ctrl-R", "ctrl+r", "Control + R", "ctrl r", "^R", "C-r")),
        *((same, same) for same in ("c", "^", "+", "-", ",", "f5", "space", "shift+tab", "alt+x")),
        ("Page Up", "pageup"),
        ("Shift-Ctrl-A", "ctrl+shift+a"),
        ("ctrl+,", "ctrl+comma"),
        ("comma", ","),
        ("ctrl+", None),
        ("banana", None),
    ],
)
def test_a_key_is_read_as_people_write_it(written, key):
    assert parse_key(written) == key


async def test_a_misspelt_action_is_named_and_the_other_keys_work(settings_file):
    rebind(settings_file, shpo="z", rest="Ctrl-R")
    async with playing(today=lambda: date(2027, 1, 4)) as player:
        assert "shpo" in toasts(player)
        await player.press("ctrl+r")
        assert open_screen(player) == "Rest"
        assert "ctrl+r Rest" in player.text


@pytest.mark.parametrize("key", ["banana", "enter"])
async def test_a_key_that_cannot_work_is_named_and_not_offered(settings_file, key):
    rebind(settings_file, shop=key)
    async with playing() as player:
        assert key in toasts(player)
        assert "b shop" in player.text


async def test_a_rebound_key_is_taken_from_its_action_and_the_usual_one_stays(settings_file):
    rebind(settings_file, shop="t", rest=",", angler="j", journal="ctrl+z", bench="ψ")
    async with playing() as player:
        for key, screen in (
            ("t", "Shop"),
            (",", "Rest"),
            ("j", "Angler"),
            ("ctrl+z", "Journal"),
            ("ψ", "Bench"),
            ("c", "Angler"),
            ("b", "Shop"),
        ):
            await player.press(key)
            assert open_screen(player) == screen


async def test_the_players_key_wins_over_a_screens_own_which_takes_the_usual_letter(settings_file):
    rebind(settings_file, up="z", shop="o", bait="i")
    async with playing(Game(catalog(), saved("scene")), "chart", size=(120, 30)) as player:
        assert all(words in player.lines[-1] for words in ("w wait", "b boons", "i hold"))
        menu = player.screen.query_one(Menu)
        first = menu.entry
        await player.press("down", "z")
        assert (menu.entry, player.screen._aside) == (first, "")
        await player.press("w")
        assert player.screen._aside == "wait"
        await player.press("o")
        assert open_screen(player) == "Shop"


async def test_the_keys_of_places_do_not_reach_through_a_dialog():
    async with playing() as player:
        await player.press("?", "b")
        assert open_screen(player) == "Help"
        await player.press("escape", "escape", "b")
        assert open_screen(player) == "Shop"


async def test_ctrl_z_pauses_and_saves_before_it_suspends(monkeypatch):
    done = []
    session = Session(new_game())
    monkeypatch.setattr(session, "save", lambda: done.append("saved"))
    monkeypatch.setattr("textual.app.App.action_suspend_process", lambda app: done.append("suspended"))
    async with playing(session) as player:
        await player.press("ctrl+z")
        assert "Paused" in player.text
        assert done[-2:] == ["saved", "suspended"]
