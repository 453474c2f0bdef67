"""The screens' orders to the process that plays, with a list in its place."""

from types import SimpleNamespace

import msgspec
import pytest

from game.bots import play
from game.engine import events
from game.session import Session
from game.sound import Sound, cues
from game.sound.orders import Hush, Order, Play, Volume
from game.ui.settings.screen import SettingsScreen
from tests.ui.harness import new_game, playing


@pytest.fixture
def orders(monkeypatch):
    sent = []

    def start(sound):
        pipe = SimpleNamespace(write=lambda data: sent.extend(msgspec.json.Decoder(Order).decode_lines(data)))
        sound._process = SimpleNamespace(
            stdin=pipe, poll=lambda: None, communicate=lambda timeout: (b"", None), returncode=0
        )

    monkeypatch.setattr(Sound, "_start", start)
    return sent


async def test_the_title_offers_sound_with_one_key_and_the_choice_is_kept(orders, settings_file):
    async with playing(title=True) as player:
        assert "~ sound" in player.lines[-1]
        assert not orders
        await player.press("~")
        player.app.follow_with_sound()
        assert orders == [Volume(70), cues.TITLE]
        assert "sound = true" in settings_file.read_text()
        await player.press("f2")
        assert not player.app.sound.on
        assert "sound = false" in settings_file.read_text()


async def test_the_opening_offers_sound_and_stays_for_its_key_or_a_click_on_it(orders):
    session = Session(new_game())
    session.is_new = True
    async with playing(session) as player:
        await player.press("~")
        assert player.app.sound.on
        await player.click("~ sound")
        assert not player.app.sound.on
        assert "start fishing" in player.text


async def test_a_pause_stops_the_sound_and_the_pond_has_its_own(orders):
    async with playing() as player:
        await player.press("~", "space")
        assert Play("cast") in orders
        for keys, heard in (("p", Hush()), ("p", cues.around(player.game)), ("y", cues.POND)):
            await player.press(keys)
            player.app.follow_with_sound()
            assert orders[-1] == heard


async def test_a_catch_is_counted_aloud_note_by_note(orders):
    game = new_game()
    catch = next(
        one
        for step in play(game, "steady", 4000)
        for one in game.take(step)
        if isinstance(one, events.Landed)
    )
    beats = tuple(events.Beat("carried", 5, 0, 100, (), coins, 100, coins) for coins in (10, 15, 20))
    async with playing() as player:
        await player.press("~")
        player.app.session.settle([msgspec.structs.replace(catch, beats=beats, grandeur=1)])
        await player.tick(40)
    counted = [Play("landing"), Play("count", 0), Play("count", 1), Play("count", 2), Play("total-1")]
    assert [one for one in orders if isinstance(one, Play)] == counted


async def test_the_volume_is_set_with_left_and_right_and_kept(orders, settings_file):
    async with playing() as player:
        player.app.push_screen(SettingsScreen())
        await player.press("down", "down", "down", "enter", "down", "left", "left", "right")
        assert [one.percent for one in orders if isinstance(one, Volume)] == [70, 60, 50, 60]
        assert "volume = 60" in settings_file.read_text()


async def test_over_ssh_the_settings_say_why_nothing_is_heard(monkeypatch):
    monkeypatch.setenv("SSH_CONNECTION", "here there")
    monkeypatch.delenv("SLACKWATER_SOUND_FILE", raising=False)
    async with playing() as player:
        await player.press("~")
        player.app.push_screen(SettingsScreen())
        await player.settle()
        assert "There is no sound over SSH" in player.text


async def test_the_key_is_only_a_character_in_a_text_field(orders):
    async with playing() as player:
        await player.press(":", "~")
        assert (player.screen.focused.value, player.app.sound.on) == ("~", False)
