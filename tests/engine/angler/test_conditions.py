from fractions import Fraction

import pytest

from game.engine import commands, events, views
from game.engine.angler.conditions import afflict
from game.engine.core.effective import craft_effect, skill_effect
from tests.support import CATALOG, hook, lie_at, new_game, only, refused, rig, settle, stow, wait

HALF, QUARTER, TIRED = Fraction(1, 2), Fraction(1, 4), Fraction(3, 4)
FRENZIES = {"trance", "rage", "tantrum"}
# What each leaves, and the states of mind that ignore it.
TABLE = {
    **dict.fromkeys(["nauseous", "winded", "stunned", "dizzy", "fevered"], (HALF, FRENZIES)),
    "blinded": (QUARTER, FRENZIES),
    "pain": (QUARTER, FRENZIES | {"strange-mood", "madness"}),
    "tired": (TIRED, FRENZIES),
    "over-exerted": (TIRED**2, FRENZIES),
    "exhausted": (TIRED**3, FRENZIES),
    **dict.fromkeys(["dehydrated", "starving", "drowsy"], (HALF, set())),
    "bloodthirst": (TIRED, set()),
    "bloodlust": (HALF, set()),
}
CAUGHT_IN_SCENES = ["nauseous", "stunned", "dizzy", "fevered", "blinded", "pain", "bloodthirst"]


def held(game):
    return set(game.state.body.conditions)


def suffering(*conditions, **angler):
    game = new_game(**angler)
    for condition in conditions:
        afflict(game.world, condition)
    settle(game)
    return game


def catch_in_a_scene(game, condition):
    scene, number, passing = next(
        (scene, number, outcome is choice.success)
        for scene in CATALOG.scenes.values()
        for number, choice in enumerate((one for one in scene.choices if not one.after), 1)
        for outcome in (choice.success, choice.failure)
        if outcome and outcome.effects.get("condition") == condition
    )
    lie_at(game, scene.id)
    stow(game, 10, 10)
    return rig(game, passing).do(commands.Choose(number))


def test_the_table_names_every_affliction():
    assert {name for name, one in CATALOG.conditions.items() if not one.state_of_mind} == set(TABLE)


@pytest.mark.parametrize("condition", TABLE)
def test_what_a_condition_leaves_and_what_ignores_it(condition):
    leaves, ignored_in = TABLE[condition]
    assert skill_effect(CATALOG, suffering(condition, skills={"wisp": 64}).state, "wisp") == 64 * leaves
    for mind in (*FRENZIES, "strange-mood", "madness"):
        assert views.angler(suffering(condition, mind)).fitness == (1 if mind in ignored_in else leaves)


def test_conditions_multiply_after_rust_and_lower_crafts_too():
    game = suffering("stunned", "dizzy", skills={"reeling": 87}, xp={"cooking": 29_000})
    game.state.skills["reeling"].rust = 1
    assert skill_effect(CATALOG, game.state, "reeling") == 20
    assert craft_effect(CATALOG, game.state, "cooking") == 5


@pytest.mark.parametrize("condition", CAUGHT_IN_SCENES)
def test_a_scene_causes_it_and_time_cures_it(condition):
    game = new_game(coins=1000)
    catch_in_a_scene(game, condition)
    assert condition in held(game)
    minutes = game.state.body.conditions[condition]
    wait(game, minutes - 1)
    assert condition in held(game)
    wait(game, 1)
    assert condition not in held(game)


def test_a_second_lampreys_curse_is_severe():
    game = new_game(coins=1000)
    for _ in range(3):
        catch_in_a_scene(game, "bloodthirst")
        game.state.voyage.damage = 0
    assert held(game) & {"bloodthirst", "bloodlust"} == {"bloodlust"}
    wait(game, 720)
    assert "bloodlust" not in held(game)


def test_a_bandage_cures_wounds_and_nothing_else():
    game = suffering("stunned", "fevered", "blinded", "pain", "dizzy")
    assert refused(game, commands.Bandage()) == "You have no bandages."
    game.state.boat.bandages = 2
    game.do(commands.Bandage())
    assert (held(game), game.state.boat.bandages) == ({"dizzy"}, 1)
    assert "Nothing ails you" in refused(game, commands.Bandage())


def test_the_last_heave_in_the_chest_leaves_the_angler_winded():
    game = new_game()
    for _ in range(CATALOG.rules.fight.breath):
        assert "winded" not in held(game)
        hook(game, "barbel", 1400)
        game.do(commands.Heave())
    assert "winded" in held(game)
    hook(game, "barbel", 1400)
    assert refused(game, commands.Heave()) == "You are out of breath. It comes back with time."
    game.do(commands.Ashore())
    game.tick(20 * CATALOG.conditions["winded"].minutes)
    assert "winded" not in held(game)


def test_work_tires_by_stages_of_which_only_the_worst_applies():
    game, stages = new_game(), []
    while game.state.body.fatigue < 1000:
        hook(game, "roach")
        if held(game) not in stages:
            stages.append(held(game))
    assert stages == [set(), {"tired"}, {"over-exerted"}, {"exhausted"}]


@pytest.mark.parametrize("cure", [lambda game: game.do(commands.Sleep()), lambda game: wait(game, 600)])
def test_rest_cures_fatigue_and_costs_nothing(cure):
    game = new_game(coins=7)
    game.state.body.fatigue = 999
    hook(game, "roach")
    game.state.fishing.reel_in()
    assert held(game) == {"exhausted"}
    cure(game)
    assert (held(game), game.state.angler.coins) == (set(), 7)


def test_staying_up_makes_the_angler_drowsy_until_they_sleep():
    game = new_game()
    for _ in range(CATALOG.rules.body.drowsy_hours):
        assert not held(game)
        wait(game, 60)
    assert held(game) == {"drowsy"}
    game.do(commands.Sleep())
    assert not held(game)


def starved():
    game = new_game(coins=1000)
    lie_at(game, "mother-sundry").stores = 0
    began = [event.condition.id for event in only(events.ConditionBegan, wait(game, 720))]
    assert began == ["dehydrated", "starving"]
    return game


@pytest.mark.parametrize("cure", [commands.Choose(1), commands.TurnHome()])
def test_a_voyage_with_no_stores_starves_until_food_or_home(cure):
    game = rig(starved(), passing=True)
    game.do(cure)
    assert not held(game)


def test_nobody_starves_at_a_landing():
    game = new_game()
    wait(game, 1440)
    assert not held(game)


@pytest.mark.parametrize("hungry", [False, True])
def test_an_appetite_eats_what_its_drawback_says(hungry):
    perk, more = next(
        (perk.id, one.add)
        for perk in CATALOG.perks.values()
        for one in perk.modifiers
        if one.stat == "appetite"
    )
    game = new_game()
    voyage = lie_at(game)
    voyage.stores, game.state.upbringing.perks = 50, [perk] * hungry
    for _ in range(4):
        wait(game, 60 * CATALOG.rules.voyage.meal_hours)
    assert 50 - voyage.stores == 4 * (100 + hungry * more) // 100


def test_losing_fish_after_fish_brings_on_a_rage():
    game = new_game()
    for _ in range(CATALOG.rules.body.rage_after):
        assert not held(game)
        hook(game, "roach")
        game.do(commands.Ashore())
    assert held(game) == {"rage"}
    wait(game, 60)
    assert not held(game)


def test_traits_give_thoughts_and_dark_ones_end_in_a_tantrum():
    game, thoughts = new_game(traits=["hot-headed", "proud"]), []
    for _ in range(2):
        hook(game, "roach")
        thoughts += [event.text for event in only(events.Mused, game.do(commands.Ashore()))]
    assert thoughts.count("That fish did it on purpose.") == 2
    assert "tantrum" in held(game)
    assert views.angler(game).thoughts[0].text == thoughts[-1]


def test_an_idle_thought_is_not_repeated_at_once():
    game = new_game(traits=["restless"])
    assert len(only(events.Mused, game.do(commands.Embark()))) == 1
    game.do(commands.Ashore())
    assert not only(events.Mused, game.do(commands.Embark()))


def test_a_trait_can_bar_a_social_skill():
    game = new_game(coins=15000, traits=["open-handed"])
    game.do(commands.Join("scales-guild"))
    assert "Open-handed" in refused(game, commands.Train("mercantile", "scales-guild"))
    lie_at(game, "mother-sundry")
    assert only(events.Dealt, game.do(commands.Choose(1)))
    assert game.state.skills["mercantile"].uses == 0
