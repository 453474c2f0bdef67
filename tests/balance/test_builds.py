import json

import pytest
from msgspec.structs import replace

from game.balance import builds
from game.bots import BOTS, leanings, picking
from game.cli.balance_boons import print_boons
from game.engine import commands, views
from tests.support import CATALOG, lie_at, new_game, settle


def haul(coins):
    return builds.Haul(coins, 1, (), ())


def test_a_gain_is_of_paired_voyages():
    assert builds.gain([haul(150), haul(600)], [haul(100), haul(400)]) == builds.Gain(0.5, 0)
    assert builds.gain([haul(300), haul(300)], [haul(100), haul(300)]) == builds.Gain(
        0.5, pytest.approx(0.75)
    )


def test_the_report_has_every_boon_and_the_pair(monkeypatch, capsys):
    pair = "field-guide", "otters-grace"  # they change prices and not play, so one voyage shows their worth
    few = replace(CATALOG, boons={one: CATALOG.boons[one] for one in pair})
    monkeypatch.setattr("game.balance.snapshots.load_catalog", lambda: few)

    def first_few(run, jobs, _):
        return [run(job) for job in jobs[: 4 if jobs[0].boons == () else 1]]

    monkeypatch.setattr(builds, "run_all", first_few)
    report = builds.report_boons(1)
    assert report.pairs[pair].mean > report.alone["field-guide"].mean > 0
    assert report.taken["field-guide"][0] > 0
    print_boons(few, report, as_json=True)
    assert json.loads(capsys.readouterr().out)["boons"]["field-guide"].keys() == {
        "adds",
        "error",
        "taken",
        "offered",
    }
    print_boons(few, report, as_json=False)
    assert "Field guide" in capsys.readouterr().out


@pytest.mark.parametrize("bot", ["steady", "expert"])
def test_bots_pick_what_feeds_their_build(bot):
    game = new_game(water="lakes")
    voyage = lie_at(game)
    voyage.boons, voyage.visit.offered = (
        ["red-line", "breaking-strain"],
        ["long-legs", "first-bite", "sawpit"],
    )
    settle(game)
    assert picking.answer(game, BOTS[bot], views.pick(game)) == commands.Choose(2)


def test_bots_play_as_their_boons_ask():
    game = new_game()
    voyage = lie_at(game)
    assert (leanings.may_twitch(game), leanings.leaning(game)) == (True, (0, 0))
    voyage.boons, voyage.build.stuffs = ["statue", "on-a-roll", "red-line"], {"flow": 10}
    assert not leanings.may_twitch(game)
    assert min(leanings.leaning(game)) > 0
