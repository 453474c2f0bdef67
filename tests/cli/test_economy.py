import json
from fractions import Fraction

import pytest

from game.balance.invariants import Finding
from game.balance.what_if import WhatIf
from game.cli import main
from game.engine.harbour.shop import upgrade_price
from game.phrase import Phrase


def status(*words):
    try:
        return main(list(words))
    except SystemExit as stop:
        return stop.code


def goals(capsys, *flags):
    assert status("progression", "--json", "--careers", "1", *flags) == 0
    return {goal: times["median"] for goal, times in json.loads(capsys.readouterr().out)["goals"].items()}


def test_balance_prints_the_worth_and_counts_the_content(capsys, catalog):
    assert status("balance", "--json", "--samples", "0") == 0
    report = json.loads(capsys.readouterr().out)
    assert report["waters"]["swamp"] == {"day": 133.9, "night": 162.5}
    assert report["waters"]["lakes"] == {"day": 194, "night": 249}
    for part in ("species", "boons", "fittings", "feats"):
        assert report["content"][part] == len(getattr(catalog, part))
    assert 0 < report["content"]["duos"] < len(catalog.boons)
    assert 0 < report["content"]["encounters"] < len(catalog.scenes)


def test_balance_fails_when_an_invariant_does(capsys, monkeypatch):
    monkeypatch.setattr("game.cli.balance.table_findings", lambda _: [Finding(Phrase("Up is down."), False)])
    assert status("balance", "--samples", "0") == 1
    assert "FAILS   Up is down." in capsys.readouterr().out


def test_a_career_ends_at_the_last_goal_of_its_route(capsys):
    reached = goals(capsys, "--route", "lakes,rod-4")
    assert list(reached) == ["lakes", "rod-4"]
    assert 1 < reached["lakes"] < reached["rod-4"]


def test_a_route_buys_what_its_goal_needs(capsys):
    assert goals(capsys, "--route", "carbon", "--start-coins", "986")["carbon"] < 0.3
    assert goals(capsys, "--route", "carbon", "--start-coins", "0")["carbon"] > 1.5


def test_a_cheaper_licence_comes_sooner(capsys):
    assert (
        goals(capsys, "--route", "lakes", "--loc", "lakes=50")["lakes"]
        < goals(capsys, "--route", "lakes")["lakes"] / 2
    )


def test_daily_sittings_bring_new_quests(capsys):
    assert status("progression", "--careers", "1", "--route", "lakes", "--per-day", "1") == 0
    assert "day " in capsys.readouterr().out


def test_what_if_replaces_prices_and_their_upgrades(catalog):
    changed = WhatIf(
        rods={"carbon": 800},
        lures={"worm": 10},
        rod_upgrades=(1, 2, 3),
        lure_upgrades=(4, 5, 6),
        upgrade_shares=(Fraction("0.125"), Fraction("0.25"), Fraction(1)),
    ).apply(catalog)
    tackle = changed.rods | changed.lures
    costs = {name: [upgrade_price(changed, tackle[name], level) for level in (2, 3, 4)] for name in tackle}
    assert costs["grandfather"] == [1, 2, 3]
    assert costs["bread"] == [4, 5, 6]
    assert costs["carbon"] == [100, 200, 800]
    assert costs["worm"] == [1, 3, 10]
    assert catalog.rods["carbon"].price == 500


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--rod", "bamboo=5", "bamboo"),
        ("--rod", "carbon", "ID=PRICE"),
        ("--loc", "lakes=-1", "whole number"),
        ("--rod-upg", "1,2", "three numbers"),
        ("--upg-mult", "a,b,c", "three shares"),
        ("--route", "lakes,moon", "moon"),
        ("--careers", "0", "whole number"),
    ],
)
def test_a_bad_flag_names_its_cause(capsys, flag, value, cause):
    assert status("progression", flag, value) == 2
    assert cause in capsys.readouterr().err
