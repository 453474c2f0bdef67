"""Saves made by release 1 open whole, and play on from where they stand.

No test here depends on who wins a fight or what a boon does, so retuning the game should break none.
"""

import json
from pathlib import Path

import pytest

from game import bots
from game.engine import commands, events, views
from game.engine.game import Game
from game.saves import read_save
from tests.releases.command_line import slackwater
from tests.releases.comparing import differences, successors
from tests.saves.editing import FIXTURES, document_of
from tests.support import CATALOG, MINUTE, only

REPORTS = json.loads((Path(__file__).parent / "1" / "careers.json").read_text(encoding="utf-8"))
SAVES = {name.removeprefix("format-1-"): document_of(FIXTURES / f"{name}.toml") for name in REPORTS}
AFLOAT = [name for name, save in SAVES.items() if "voyage" in save]
FIGHTING = [name for name, save in SAVES.items() if "fight" in save["fishing"]]


def opened(name):
    return Game(CATALOG, read_save(FIXTURES / f"format-1-{name}.toml", CATALOG))


def first(kind, game):
    """The first such event as a bot plays on."""
    happened = bots.perform(game, bots.play(game, "steady", 60 * MINUTE, "voyage"))
    return next(event for event in happened if isinstance(event, kind))


def test_every_fixture_of_format_1_is_here():
    assert {path.stem for path in FIXTURES.glob("format-1-*.toml")} == set(REPORTS)


@pytest.mark.parametrize("name", REPORTS)
def test_it_is_reported_as_release_1_reported_it(name):
    status, out, _ = slackwater("saves", "show", FIXTURES / f"{name}.toml", "--json")
    assert (status, differences(REPORTS[name], json.loads(out))) == (0, [])


@pytest.mark.parametrize("name", AFLOAT)
def test_a_voyage_goes_on_with_its_chart_hold_and_boons(name):
    game, voyage = opened(name), SAVES[name]["voyage"]
    game.tick()
    chart = views.chart(game)
    assert chart.row == len(voyage["path"])
    assert [(stop.row, stop.lane, list(stop.links)) for stop in chart.stops] == [
        (stop["row"], stop["lane"], stop["links"]) for stop in voyage["stops"]
    ]
    assert sorted((fish.species.id, fish.grams, fish.price) for fish in chart.hold) == sorted(
        (fish["species"], fish["grams"], fish["price"]) for fish in voyage["hold"]
    )
    assert [boon.id for boon in views.build(game).boons] == successors("boons", voyage["boons"])

    record = first(events.VoyageEnded, game).record
    assert (record.minute, record.tide) == (voyage["began_minute"], voyage["tide"])
    assert record.ending != "abandoned"
    assert record.rows >= len(voyage["path"])
    assert record.landed >= voyage["landed"]
    assert record.coins + record.lost > 0


@pytest.mark.parametrize("name", FIGHTING)
def test_a_fight_is_fought_out_with_the_same_fish(name):
    game, fight = opened(name), SAVES[name]["fishing"]["fight"]
    game.tick()
    going_on = game.state.fishing.fight
    assert (going_on.fish.grams, going_on.phase) == (fight["fish"]["grams"], fight.get("phase", 0))
    assert abs(going_on.distance - fight["distance"]) < fight["start"] / 10
    assert first(events.Landed | events.Lost, game).species.id == fight["fish"]["species"]


def test_patient_mode_is_still_waiting():
    game = opened("patient")
    before = game.digest
    game.tick(100)
    assert game.digest == before


def test_a_shrine_gives_the_boon_that_it_offered():
    game, offered = opened("shrine"), successors("boons", SAVES["shrine"]["voyage"]["visit"]["offered"])
    assert [card.boon.id for card in views.pick(game).cards] == offered
    game.do(commands.Choose(2))
    assert set(offered) & set(game.state.voyage.boons) == {offered[1]}


def test_a_half_answered_scene_remembers_the_answer_and_takes_another():
    game = opened("half-answered-scene")
    chart = views.chart(game)
    assert chart.scene.id == "grandfathers-hut"
    assert [number for number, choice in enumerate(chart.choices, 1) if choice.done] == [4]
    assert game.refusal(commands.Choose(4))
    assert only(
        events.Narrated, game.do(next(one.offer.command for one in chart.choices if not one.offer.refusal))
    )


def test_a_boat_under_oars_arrives_where_it_was_heading():
    game, voyage = opened("rowing"), SAVES["rowing"]["voyage"]
    assert first(events.Arrived, game).row == len(voyage["path"])
    assert game.state.voyage.path == voyage["path"]


def test_a_strange_mood_makes_its_artifact():
    game = opened("strange-mood")
    game.do(commands.CreateArtifact())
    assert (game.state.bench.artifact.craft, game.state.bench.mood) == ("cooking", None)


def test_the_last_voyage_is_after_the_last_fish_and_a_tide_still_runs():
    assert views.chart(opened("last-voyage")).quarry == CATALOG.last_fish
    assert len(views.chart(opened("tide")).tides) == 1


def test_a_drowned_ironman_stays_drowned_and_leaves_the_journal_to_an_heir():
    game = opened("drowned")
    assert game.refusal(commands.Cast())
    game.do(commands.Inherit("Sigrun"))
    assert game.state.angler.generation == 2
    assert set(game.state.journal.species) == set(SAVES["drowned"]["journal"]["species"])


def test_an_heir_adds_to_the_voyages_of_the_forebear():
    game = opened("heir")
    first(events.VoyageEnded, game)
    assert [record.forebear for record in game.state.journal.voyages[-2:]] == ["Ингрид", None]
