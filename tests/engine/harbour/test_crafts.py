from collections import Counter
from fractions import Fraction

import pytest

from game.engine import commands, events, views
from game.engine.core.ranks import rank_for_xp, rank_of
from game.engine.harbour.quality import grade_odds, job_minutes, roll_grade
from tests.support import (
    CATALOG,
    MINUTE,
    fight_out,
    hook,
    lie_at,
    new_game,
    only,
    refused,
    settle,
    stow,
    wait,
)

RANK_20 = 29_000
TIE = commands.Work("fly-tying", "silk")


@pytest.mark.parametrize(("rank", "xp"), [(1, 500), (2, 1100), (14, 16_100), (15, 18_000), (115, 713_000)])
def test_the_experience_for_a_rank(rank, xp):
    assert [rank_for_xp(CATALOG, "gaffing", amount) for amount in (xp - 1, xp)] == [rank - 1, rank]


def test_top_ranks():
    tops = {craft: rank_for_xp(CATALOG, craft, 713_000) for craft in CATALOG.crafts}
    trades = dict.fromkeys(["fly-tying", "cooking", "taxidermy", "boatwright"], 20)
    assert tops == trades | {"shanties": 15, "gaffing": 115}


def test_the_names_of_ranks_and_grades():
    assert ", ".join(rank.name for rank in CATALOG.ranks.values()) == (
        "Dabbling, Novice, Adequate, Competent, Skilled, Proficient, Talented, Adept, Expert, "
        "Professional, Accomplished, Great, Master, High Master, Grand Master, Legendary"
    )
    assert list(CATALOG.grades) == ["plain", "well-made", "fine", "superior", "exceptional", "masterwork"]


def test_a_craft_has_no_rank_until_its_first_job_which_uses_salvage():
    game = new_game()
    assert rank_of(CATALOG, game.state, "fly-tying") is None
    assert refused(game, TIE) == "You have no silk."
    game.state.bench.salvage["silk"] = 1
    (reached,) = only(events.RankReached, game.do(TIE))
    assert (reached.craft.id, reached.rank) == ("fly-tying", 0)
    assert game.state.bench.salvage == {}


def test_a_catch_is_bought_back_for_the_bench_once():
    game = new_game()
    hook(game, "roach")
    fight_out(game)
    game.do(commands.Work("cooking", "roach"))
    assert game.state.angler.coins == 0
    assert "among your recent catches" in refused(game, commands.Work("taxidermy", "roach"))
    wait(game, CATALOG.rules.bench.meal_minutes - 1)
    assert views.bench(game).meal
    wait(game, 1)
    assert not views.bench(game).meal


def test_a_higher_rank_works_faster_and_a_legendary_job_is_nearly_instant():
    minutes = [job_minutes(new_game(xp={"cooking": xp}).world, "cooking") for xp in (1, 3500, 16_100, 18_000)]
    assert minutes == sorted(set(minutes), reverse=True)
    assert minutes[-1] == 1


def test_rank_20_makes_exceptional_or_better_but_for_a_rare_failure():
    plain, *middling, exceptional, masterwork = grade_odds(new_game(xp={"cooking": RANK_20}).world, "cooking")
    assert 0 < plain <= Fraction(1, 100)
    assert middling == [0, 0, 0]
    assert masterwork > Fraction(1, 4)
    assert plain + exceptional + masterwork == 1


@pytest.mark.parametrize("xp", [1, 9500, 18_000])
def test_a_favourite_material_lifts_the_lower_grades_but_not_the_masterwork(xp):
    world = new_game(xp={"fly-tying": xp}).world
    usual, favourite = (grade_odds(world, "fly-tying", liked) for liked in (False, True))
    assert favourite[-1] == usual[-1]
    assert sum(grade * (favourite[grade] - usual[grade]) for grade in range(6)) > 0


def test_the_odds_of_each_grade_are_the_true_ones():
    world = new_game(xp={"cooking": 6800}).world
    made = Counter(roll_grade(world, "cooking") for _ in range(3000))
    assert [made[grade] / 3000 for grade in range(6)] == pytest.approx(
        grade_odds(world, "cooking"), abs=0.025
    )


def test_a_dressing_wears_out():
    game = new_game()
    plain = game.world.stats["hook"]
    game.state.bench.salvage["silk"] = 1
    game.do(TIE)
    game.state.bench.dressings[0].fish = 1
    assert game.world.stats["hook"] > plain
    hook(game, "roach")
    assert only(events.DressingWornOut, fight_out(game))
    assert game.world.stats["hook"] == plain


def test_a_boatwright_builds_a_fitting_from_salvage():
    build = commands.Build("oak-strakes")
    assert "boatwright ranked" in refused(new_game(), build)
    game = new_game(xp={"boatwright": 9500})
    assert "of salvage" in refused(game, build)
    game.state.bench.salvage["brass"] = CATALOG.rules.bench.build_salvage
    game.do(build)
    assert (game.state.boat.fitted, game.state.bench.salvage) == (["oak-strakes"], {})


def test_cooking_and_mending_at_a_camp_are_jobs():
    game = new_game()
    voyage = lie_at(game, "a-dry-spot")
    assert refused(game, commands.Choose(2)) == "There is no fish to cook."
    assert refused(game, commands.Choose(3)) == "The hull is sound."
    voyage.damage, game.state.bench.salvage["brass"] = 5, 1
    stow(game, 90, 10)
    game.do(commands.Choose(2))
    game.do(commands.Choose(3))
    assert [fish.price for fish in voyage.hold] == [90]
    assert voyage.damage < 5
    assert set(game.state.crafts) == {"cooking", "boatwright"}


def test_a_shanty_pays_and_teaches_once_in_ten_minutes_of_play():
    game = new_game()

    def gains():
        return game.state.angler.coins, game.state.crafts["shanties"].xp

    game.do(commands.Sing(2))
    first = gains()
    assert [one.familiarity > 0 for one in game.state.bench.instruments] == [False, True, False]
    game.state.clock.played = 10 * MINUTE - 1
    assert not only(events.Sang, game.do(commands.Sing(2)))[0].paid
    assert gains() == first
    game.state.clock.played = 10 * MINUTE
    game.do(commands.Sing(2))
    assert all(now > before > 0 for now, before in zip(gains(), first, strict=True))
    assert game.state.angler.earned == 0


def in_a_mood():
    game = new_game(xp={"cooking": 6800, "gaffing": 2000}, traits=["proud", "patient"])
    while not game.state.bench.mood:
        game.state.clock.slept_at = None
        game.do(commands.Sleep())
    return game


def never_again(game):
    for _ in range(30):
        game.state.clock.slept_at = None
        assert not only(events.MoodStruck, game.do(commands.Sleep()))


def test_a_strange_mood_makes_an_artifact_and_a_legend():
    game = in_a_mood()
    assert "It demands more" in refused(game, commands.CreateArtifact())
    game.state.bench.salvage = dict(game.state.bench.mood.demands)
    (made,) = only(events.ArtifactMade, game.do(commands.CreateArtifact()))
    assert (made.artifact.craft, made.artifact.material) == ("cooking", "pearl")
    assert game.state.crafts["cooking"].xp == 18_000
    assert (game.state.bench.salvage, game.state.body.conditions) == ({}, {})
    never_again(game)


def test_a_failed_mood_leaves_a_passing_madness():
    game = in_a_mood()
    for _ in range(CATALOG.rules.bench.mood_hours):
        assert "strange-mood" in game.state.body.conditions
        wait(game, 60)
    assert "madness" in game.state.body.conditions
    assert refused(game, commands.CreateArtifact()) == "You can do that only in a strange mood."
    never_again(game)
    assert not game.state.body.conditions


def test_mending_spares_what_a_mood_demands():
    game = in_a_mood()
    game.state.bench.mood.demands = {"pearl": 2}
    game.state.bench.salvage = {"pearl": 2, "amber": 1}
    lie_at(game, "a-dry-spot").damage = 1
    settle(game)
    game.do(commands.Choose(3))
    assert game.state.bench.salvage == {"pearl": 2}
