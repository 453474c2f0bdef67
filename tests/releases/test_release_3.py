"""What release 3 stored opens whole, and plays on from where it stands.

No test here depends on who wins a fight or what a boon does, so retuning the game should break none.
"""

import shutil
from pathlib import Path

import pytest

from game.engine import commands, events, views
from game.engine.game import Game
from game.saves import SaveFolder, read_save
from game.script.challenge.contest import Contest
from game.session.results import Results
from game.settings import load_settings
from tests.releases.test_careers import first
from tests.saves.editing import FIXTURES, document_of
from tests.session.lent import open_run
from tests.support import CATALOG, only

RELEASE = Path(__file__).parent / "3"
SAVES = {
    path.stem.removeprefix("format-3-"): document_of(path) for path in sorted(FIXTURES.glob("format-3-*"))
}
FINISHED, UNFINISHED = "0000-001P", Contest("0000-002G", expedition=True)


def opened(name):
    return Game(CATALOG, read_save(FIXTURES / f"format-3-{name}.toml", CATALOG))


@pytest.fixture
def saves(tmp_path):
    return shutil.copytree(RELEASE / "stored", tmp_path / "saves")


def test_a_pushed_fish_keeps_its_nerve_and_is_fought_out():
    game = opened("pushed-fish")
    assert views.fight(game).nerve > 200
    fish = SAVES["pushed-fish"]["fishing"]["fight"]["fish"]
    assert first(events.Landed | events.Lost, game).species.id == fish["species"]


def test_the_dice_of_the_way_home_lie_as_they_fell():
    game = opened("dice-thrown")
    faces = [event.run.face for event in only(events.ReachRun, game.do(commands.RunHome()))]
    assert faces
    assert set(faces) <= set(SAVES["dice-thrown"]["voyage"]["homeward"]["hand"])


def test_the_settings_open_whole():
    settings, trouble = load_settings(RELEASE / "settings.toml")
    assert (settings.sound, settings.volume, settings.all_places, trouble) == (True, 40, True, None)
    assert settings.keys == {"details": "j"}


@pytest.mark.parametrize("expedition", [False, True])
def test_a_result_keeps_its_score(saves, expedition):
    text = (saves / "challenges" / f"{FINISHED}{'-tide-0' * expedition}-1.txt").read_text(encoding="utf-8")
    best = Results(SaveFolder(saves, CATALOG)).best(Contest(FINISHED, expedition=expedition))
    assert text.splitlines()[2].split()[:2] == ["score", str(best.coins)]


def test_the_unfinished_expedition_goes_on_in_mid_fight(saves):
    session = open_run(saves, UNFINISHED)
    state = session.game.state
    session.close()
    assert (state.angler.name, len(state.expedition.done), bool(state.fishing.fight)) == ("Old Tom", 1, True)
