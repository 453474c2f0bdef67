"""The guess at a terminal's colours and characters, and the settings that overrule it."""

import os
from types import SimpleNamespace

import pytest
from rich.color import ColorType
from rich.console import Console

from game.settings import load_settings
from game.text.language import current_language
from game.ui.scene import Colours, Look
from game.ui.terminal.detection import detect_look
from tests.ui.harness import playing
from tests.ui.tour import speaking

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no TERM and no locale variables")


@pytest.fixture
def guess(monkeypatch):
    def guess(variables, stream="utf-8", installed="UTF-8"):
        for name in ("TERM", "COLORTERM", "NO_COLOR", "STY", "TMUX", "LC_ALL", "LC_CTYPE", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for pair in variables.split():
            monkeypatch.setenv(*pair.split("="))
        monkeypatch.setattr("sys.__stderr__", SimpleNamespace(encoding=stream))
        monkeypatch.setattr("locale.getencoding", lambda: installed)
        return detect_look(Console(force_terminal=True))

    return guess


@posix_only
@pytest.mark.parametrize(
    ("variables", "colours"),
    [
        ("TERM=xterm-256color COLORTERM=truecolor", "true"),
        ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=", "true"),
        ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", "none"),
        ("TERM=screen.xterm-256color COLORTERM=truecolor STY=1.pts", "256"),
        ("TERM=screen COLORTERM=truecolor", "256"),
        ("TERM=screen COLORTERM=truecolor STY=1.pts TMUX=outer", "256"),
        ("TERM=screen-256color COLORTERM=truecolor TMUX=inner", "true"),
        ("TERM=xterm-256color", "256"),
        ("TERM=linux", "16"),
    ],
)
def test_the_colours_are_guessed(guess, variables, colours):
    assert guess(variables).colours == colours


@posix_only
@pytest.mark.parametrize(
    ("variables", "stream", "installed", "ascii"),
    [
        ("LANG=C.UTF-8", "utf-8", "UTF-8", False),
        ("LANG=C.UTF-8", "iso8859-1", "UTF-8", True),
        ("LC_ALL=C LANG=C.UTF-8", "utf-8", "ANSI_X3.4-1968", True),
        ("LC_ALL=uk_UA.utf8", "utf-8", "ANSI_X3.4-1968", False),
    ],
)
def test_utf8_takes_a_stream_and_a_locale_that_need_not_be_installed(
    guess, variables, stream, installed, ascii
):
    assert guess(variables, stream, installed).ascii is ascii


def kinds_of_colour(player):
    styles = [segment.style for strip in player.screen._compositor.render_strips() for segment in strip]
    return {colour.type for style in styles if style for colour in (style.color, style.bgcolor) if colour}


async def test_fewer_colours_show_at_once_on_every_open_screen_and_are_kept(settings_file):
    async with playing() as player:
        assert ColorType.TRUECOLOR in kinds_of_colour(player)
        await player.press(":", *"settings", "enter", *["down"] * 7, "enter", "enter")
        assert ColorType.TRUECOLOR not in kinds_of_colour(player)
        await player.press("escape")
        assert ColorType.TRUECOLOR not in kinds_of_colour(player)
    assert load_settings(settings_file)[0].colours == "256"


async def test_the_settings_overrule_the_guess(settings_file):
    settings_file.parent.mkdir()
    settings_file.write_text("colours = 256\nascii = true\n")
    async with playing(look=Look(Colours.NONE)) as player:
        assert player.app.look == Look(Colours.INDEXED, ascii=True)
        assert player.text.isascii()


async def test_ascii_is_in_english_and_gives_the_language_back():
    with speaking("ru"):
        async with playing(title=True) as player:
            await player.press("6", *["down"] * 8, "enter", "escape")
            assert player.text.isascii()
            assert "Start fishing" in player.text
            await player.press("6", *["down"] * 8, "enter")
            assert current_language() == "ru"
