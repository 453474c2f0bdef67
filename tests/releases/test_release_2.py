"""What release 2 stored opens whole, and plays on from where it stands.

No test here depends on who wins a fight or what a boon does, so retuning the game should break none.
"""

from pathlib import Path

import pytest

from game import bots
from game.engine import commands, events, views
from game.engine.game import Game
from game.pages.journal.history import voyages_page
from game.saves import dump_save, read_save
from tests.releases.command_line import slackwater
from tests.releases.comparing import successors
from tests.releases.test_careers import first
from tests.saves.editing import FIXTURES, document_of, load
from tests.support import CATALOG, MINUTE, only

RELEASE = Path(__file__).parent / "2"
SAVES = {
    path.stem.removeprefix("format-2-"): document_of(path) for path in sorted(FIXTURES.glob("format-2-*"))
}


def opened(name):
    return Game(CATALOG, read_save(FIXTURES / f"format-2-{name}.toml", CATALOG))


def test_a_pick_gives_the_boon_that_it_offered():
    game = opened("pick")
    offered = [card.boon.id for card in views.pick(game).cards]
    assert set(offered) <= set(successors("boons", SAVES["pick"]["voyage"]["visit"]["offered"]))
    game.do(commands.Choose(len(offered)))
    assert offered[-1] in game.state.voyage.boons


@pytest.mark.parametrize("name", ["pick", "ninth-boon", "eight-boons", "eight-boons-third-leg"])
def test_each_boon_or_its_successor_is_still_held_and_has_lost_no_level(name):
    held, voyage = {one.id: one for one in views.build(opened(name)).boons}, SAVES[name]["voyage"]
    assert list(held) == successors("boons", voyage["boons"])
    for boon, level in voyage["build"]["levels"].items():
        assert all(held[one].level >= min(level, held[one].top_level) for one in successors("boons", [boon]))


def test_a_ninth_boon_can_still_be_taken():
    game, voyage = opened("ninth-boon"), SAVES["ninth-boon"]["voyage"]
    while views.pick(game):
        game.do(commands.Choose(1))
    assert set(successors("boons", voyage["visit"]["offered"])) & set(game.state.voyage.boons)


def test_the_journal_names_every_boon_of_every_past_voyage():
    records = reversed(SAVES["long-history"]["journal"]["voyages"])
    for entry, record in zip(voyages_page(opened("long-history")).entries, records, strict=True):
        names = [CATALOG.recorded("boons", boon).name for boon in record["boons"]]
        assert [name for name in names if name not in repr(entry.facts)] == []


def test_an_encounter_can_still_be_answered():
    game = opened("encounter")
    answer = next(one.offer for one in views.chart(game).choices if not one.offer.refusal)
    assert only(events.Narrated, game.do(answer.command))


def test_a_fight_keeps_its_nerve_and_its_quirks():
    game, fight = opened("nerve"), SAVES["nerve"]["fishing"]["fight"]
    shown = views.fight(game)
    assert (shown.nerve, [one.id for one in shown.quirks]) == (
        100 + fight["nerve"],
        successors("quirks", fight["quirks"]),
    )
    assert shown.grip / shown.most_grip >= fight["hold"] / 1000
    assert first(events.Landed | events.Lost, game).species.id == fight["fish"]["species"]


def test_the_way_home_goes_on_with_the_dice_in_hand():
    game, hand = opened("way-home"), SAVES["way-home"]["voyage"]["homeward"]["hand"]
    (ended,) = only(events.VoyageEnded, game.do(commands.RunHome()))
    assert ended.record.runs[0].face in hand


@pytest.mark.parametrize("name", ["second-leg", "lock"])
def test_an_expedition_goes_on_and_gives_back_what_was_left_at_home(name):
    game, run = opened(name), SAVES[name]["expedition"]
    assert game.state.voyage.best.price == run["best"]["price"]
    for _ in bots.perform(game, bots.play(game, "steady", MINUTE, "expedition")):
        pass
    assert [leg.takings for leg in game.state.expedition.done] == [leg["takings"] for leg in run["done"]]
    game.do(commands.Ashore())
    assert game.state.angler.rod == run["left"]["rod"]
    assert game.state.angler.coins > run["left"]["coins"]


@pytest.mark.parametrize(
    ("kind", "file", "score"),
    [("challenge", "result.txt", "1,073"), ("expedition", "expedition-result.txt", "591,663")],
)
def test_a_result_says_whose_it_is_and_why_it_cannot_be_checked(kind, file, score):
    status, out, err = slackwater(kind, "verify", RELEASE / file)
    assert (status, out) == (1, "")
    assert f"Old Tom claims {score} " in err
    assert "another version of the rules (2; " in err


@pytest.mark.parametrize("name", SAVES)
def test_the_scenes_of_past_voyages_count_as_seen(name):
    journal = SAVES[name]["journal"]
    met = [scene for record in journal.get("voyages", []) for scene in record.get("met", [])]
    assert {*met, *journal.get("seen", [])} <= set(opened(name).state.journal.seen)


@pytest.mark.parametrize("name", [name for name, save in SAVES.items() if "voyage" in save])
def test_a_voyage_or_an_expedition_is_played_to_its_end(name):
    game = opened(name)
    assert first(events.VoyageEnded | events.ExpeditionEnded, game).record.ending != "abandoned"
    assert load(dump_save(game.state)) == game.state


@pytest.mark.parametrize(
    ("name", "places"),
    [("harbour", {"chart", "bench", "pond"}), ("lock", {"chart", "expedition"}), ("work-on-call", {"works"})],
)
def test_an_angler_keeps_every_lesson_and_each_place_that_has_been_used(name, places):
    kept = {"rest", "angler", "trainers", "quests", "journal", *SAVES[name]["journal"]["taught"]}
    assert kept | places <= views.unfolded(opened(name))
