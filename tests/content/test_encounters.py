"""What the scenes must offer between them: real decisions, fair odds, stakes, and occasions for skills."""

from collections import Counter
from functools import cache
from itertools import permutations
from statistics import mean

import pytest

from game.bots.answering import expected_worth
from game.bots.worth import usual_fish, worth_of
from game.engine import views
from game.engine.state.voyage import Visit
from game.engine.voyage.trials import scene_trial
from tests.support import CATALOG, lie_at, new_game, settle, some_boons, stow

SCENES = [scene for scene in CATALOG.scenes.values() if scene.kind not in ("camp", "peddler")]
ENCOUNTERS = [scene for scene in SCENES if scene.kind == "encounter"]
TONGUES = {"river": "nixie", "lakes": "nixie", "swamp": "wisp", "sea": "siren", "ocean": "siren"}
FIELD_SKILLS = ["climbing", "swimming", "lockpicking", "medical", "mercantile", "etiquette", "streetwise"]
# What the `steady` bot's careers have on the River, Lakes, Swamp, Sea and Ocean, with their attributes' help.
USUAL_SKILLS = {
    ("etiquette", "streetwise", "nixie", "wisp", "siren"): (4, 5, 10, 14, 19),
    ("climbing", "swimming", "lockpicking"): (4, 6, 13, 20, 25),
    ("medical", "mercantile", "stealth", "piloting"): (14, 15, 22, 28, 35),
    ("rowing",): (15, 16, 28, 40, 52),
}
USUAL_GAFFING = (0, 15, 650, 2000, 3300)  # XP
# The row, the prices in the hold, the planks lost and the stores left.
EARLY, MIDWAY, LATE = (2, [300, 500], 0, 6), (5, [300, 500, 700] * 2, 2, 2), (8, [300, 500, 700] * 4, 5, 1)


def boat_at(stage, **angler):
    row, hold, damage, stores = stage
    game = new_game(water="lakes", **angler)
    voyage = lie_at(game, row=row)
    voyage.damage, voyage.stores, voyage.boons = damage, stores, some_boons(1)
    stow(game, *hold)
    return game


def answers(game, scene):
    """The chart with this scene open, and each answer beside its view."""
    game.state.voyage.visit = Visit(scene=scene.id)
    chart = views.chart(game)
    return chart, list(zip([one for one in scene.choices if not one.after], chart.choices, strict=True))


def at_best(chart, shown):
    """What an answer brings if it goes well, less its price, in % of the hold's average fish."""
    return worth_of(chart, shown.success + shown.takes) - 100 * shown.offer.price / usual_fish(chart)


@cache
def usual_angler(water):
    at = list(CATALOG.waters).index(water)
    skills = {skill: values[at] for group, values in USUAL_SKILLS.items() for skill in group}
    game = new_game(water=water, skills=skills, xp={"gaffing": USUAL_GAFFING[at]})
    lie_at(game)
    return game


def chance_on(water, scene, choice):
    """The usual angler's chance, over all the rows of a voyage."""
    game, chances = usual_angler(water), []
    for row in range(1, CATALOG.waters[water].passage.rows):
        game.state.voyage.path = [1] * row
        chances.append(scene_trial(game.world, scene, choice).chance)
    return mean(chances)


def usual_chance(scene, choice):
    return (
        mean(chance_on(one, scene, choice) for one in scene.waters or CATALOG.waters) if choice.check else 1
    )


def share_offering(effect):
    gains = [[one.success.effects.get(effect, 0) for one in scene.choices] for scene in SCENES]
    return mean(max(amounts) > 0 for amounts in gains), max(map(max, gains))


def test_an_ordinary_check_is_passed_between_half_and_85_percent_of_the_time():
    checks = [(scene, one) for scene in CATALOG.scenes.values() for one in scene.choices if one.check]
    assert [
        (scene.id, one.label) for scene, one in checks if not 0.5 <= usual_chance(scene, one) <= 0.85
    ] == []
    for water in CATALOG.waters:
        here = [chance_on(water, scene, one) for scene, one in checks if water in (scene.waters or [water])]
        assert 0.6 <= mean(here) <= 0.75, water
        assert mean(0.45 <= chance <= 0.9 for chance in here) >= 0.95, water


def test_the_surer_of_two_answers_brings_less():
    game, wrong = boat_at(MIDWAY), []
    for scene in SCENES:
        chart, pairs = answers(game, scene)
        open_to_all = [
            (usual_chance(scene, one), at_best(chart, shown), one.label)
            for one, shown in pairs
            if not (one.requires or one.success.then)
        ]
        for (sure, brings, label), (less_sure, other, _) in permutations(open_to_all, 2):
            if sure > less_sure + 0.1 and brings > other:
                wrong.append((scene.id, label, int(brings), int(other)))
    assert wrong == []


def test_the_answers_of_a_scene_bring_different_kinds_of_thing():
    game, alike = boat_at(MIDWAY), []
    for scene in SCENES:
        chart, pairs = answers(game, scene)
        gains = [
            max((worth_of(chart, (change,)), change.effect) for change in shown.success)
            for one, shown in pairs
            if not one.requires
        ]
        kinds = Counter(effect for worth, effect in gains if worth > 0)
        alike += [(scene.id, effect) for effect, count in kinds.items() if count > 1]
    assert alike == []


def test_no_answer_is_sure_to_lose_more_than_time_and_temper():
    games, losing = [boat_at(stage) for stage in (EARLY, MIDWAY, LATE)], []
    for scene in SCENES:
        stages = [answers(game, scene) for game in games]
        for at, (one, _) in enumerate(stages[0][1]):
            is_free = not (one.cost or one.takes or one.check)
            if is_free and {*one.success.effects} <= {"minutes", "fatigue", "spirits", "flag", "unflag"}:
                continue
            if (best := max(at_best(chart, pairs[at][1]) for chart, pairs in stages)) <= 0:
                losing.append((scene.id, one.label, int(best)))
    assert losing == []


def test_a_haggle_that_comes_off_pays_more_than_the_fish_however_dear_they_are():
    game = boat_at((5, [3230, 3230], 0, 6))
    chart, pairs = answers(game, CATALOG.scenes["mother-sundry"])
    assert [at_best(chart, shown) > 0 for one, shown in pairs if one.takes] == [True]


def test_an_empty_boat_can_answer_every_scene():
    game = new_game(water="lakes")
    lie_at(game).stores = game.state.boat.bandages = 0
    settle(game)
    assert [one.id for one in SCENES if all(shown.offer.refusal for _, shown in answers(game, one)[1])] == []


@pytest.mark.parametrize(("effect", "one_in", "most"), [("stock", 6, 2), ("bearings", 8, 1)])
def test_casts_and_dice_for_home_are_seldom_offered_and_few(effect, one_in, most):
    assert share_offering(effect) == (pytest.approx(1 / one_in, abs=0.02), most)


def test_most_failures_cost_planks_or_stores():
    failures = [one.failure.effects for scene in SCENES for one in scene.choices if one.failure]
    assert mean(one.get("hull", 0) < 0 for one in failures) > 0.5
    assert mean(min(one.get("hull", 0), one.get("stores", 0)) < 0 for one in failures) > 0.9


def test_no_answer_that_anyone_can_give_is_always_the_best():
    experts = [{"skills": dict.fromkeys(list(CATALOG.skills)[at::3], 60)} for at in range(3)]
    anglers = [{}, *experts, {"xp": {"gaffing": 9000}}]
    games, settled = [boat_at(stage, **angler) for stage in (EARLY, LATE) for angler in anglers], []
    for scene in ENCOUNTERS:
        charts = [answers(game, scene) for game in games]
        best, *others = {
            max(pairs, key=lambda pair: expected_worth(chart, pair[1]))[0].label for chart, pairs in charts
        }
        if not others and not any(one.requires for one in scene.choices if one.label == best):
            settled.append((scene.id, best))
    assert settled == []


def test_a_third_of_the_encounters_have_a_choice_to_be_opened_and_every_family_and_craft_opens_one():
    required = [choice.requires for scene in ENCOUNTERS for choice in scene.choices if choice.requires]
    assert 3 * sum(any(choice.requires for choice in scene.choices) for scene in ENCOUNTERS) >= len(
        ENCOUNTERS
    )
    assert {one.family for one in required} == {None, *CATALOG.families}
    assert {one.craft for one in required} == {None, *CATALOG.crafts}


@pytest.mark.parametrize("water", CATALOG.waters)
def test_every_water_has_occasions_for_every_field_skill_and_none_has_a_quarter_of_them(water):
    scenes = [
        scene
        for scene in CATALOG.scenes.values()
        if scene.kind in ("encounter", "hazard", "wreck") and water in (scene.waters or [water])
    ]
    checks = Counter(skill for scene in scenes for skill in scene.skills)
    assert [skill for skill in (*FIELD_SKILLS, TONGUES[water]) if 9 * checks[skill] < len(scenes)] == []
    assert 4 * max(checks.values()) < checks.total()


def test_the_conditions_that_play_seldom_brings_can_be_chosen_for_a_price():
    chosen = {choice.success.effects.get("condition") for scene in ENCOUNTERS for choice in scene.choices}
    assert chosen >= {
        "blinded",
        "bloodthirst",
        "bloodlust",
        "dizzy",
        "drowsy",
        "fevered",
        "nauseous",
        "tantrum",
    }
