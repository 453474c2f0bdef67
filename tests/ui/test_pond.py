"""The pond: its rules, its screen and its command."""

from pathlib import Path

from game.cli import main
from game.engine import commands, views
from game.engine.events import Bit
from game.engine.state.journal import POND_PLACES, Resident
from game.saves import dump_save, read_save
from tests.support import CATALOG, fight_out, hook, new_game, refused
from tests.ui.harness import playing

LATE = Path(__file__).parent.parent / "saves" / "fixtures" / "format-1-late-career.toml"


def after_a_catch():
    game = new_game()
    hook(game, "chub", 1234)
    fight_out(game)
    return game


def test_keeping_a_fish_gives_up_its_price():
    game = after_a_catch()
    game.do(commands.Keep())
    (fish,) = views.pond(game).residents
    assert (fish.species.id, fish.grams, game.state.angler.coins) == ("chub", 1234, 0)
    assert refused(game, commands.Keep()) == "That needs a fish that you have only just landed."


def test_an_angler_from_release_1_finds_their_records_swimming():
    journal = read_save(LATE, CATALOG).journal
    records = {name: one.grams for name, one in journal.species.items() if not CATALOG.species[name].lair}
    assert {one.species: one.grams for one in journal.pond} == records


def test_a_full_pond_and_every_work_make_a_small_save():
    game = after_a_catch()
    game.state.journal = read_save(LATE, CATALOG).journal
    fish = Resident(species="walking-catfish", grams=10**6, variant="golden", name="Ж" * 24, nickname=9)
    game.state.journal.pond, game.state.journal.works = [fish] * POND_PLACES, dict.fromkeys(CATALOG.works, 4)
    game.state.journal.favours = list(CATALOG.requests)
    assert refused(game, commands.Keep()) == "The pond is full. Let one go first."
    assert len(dump_save(game.state).encode()) < 60_000


async def test_a_fish_is_kept_named_and_freed_on_screen_and_its_name_stays_text():
    game = after_a_catch()
    async with playing(game, "pond") as player:
        assert "Keep it: chub, for" in player.text
        await player.press("enter", "enter")
        await player.enter("[/]\x1b[31m Bob")
        assert player.text.count("[/][31m Bob") == 2
        await player.press("x", "2")
        assert "The pond is empty." in player.text


def test_the_command_prints_a_friends_pond_and_takes_no_lock(tmp_path, capsys):
    game = after_a_catch()
    game.state.journal.pond = [Resident(species="pike", grams=4000, name="Мурка\x1b[2J")]
    (path := tmp_path / "friend.toml").write_text(dump_save(game.state), encoding="utf-8")
    assert main(["--lang", "en", "pond", str(path), "--print"]) == 0
    printed = capsys.readouterr().out
    assert "Мурка[2J" in printed
    assert "\x1b" not in printed
    assert list(tmp_path.glob("*friend*")) == [path]


async def test_the_bell_rings_at_a_bite_only_if_it_is_wanted(monkeypatch):
    async with playing() as player:
        rung = []
        monkeypatch.setattr(player.app, "bell", lambda: rung.append(1))
        for wanted in (False, True):
            player.app.settings.bell = wanted
            player.screen.hear([Bit()])
        assert rung == [1]
