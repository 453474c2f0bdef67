"""What the scenes must offer between them: decisions, occasions for skills, and conditions."""

from collections import Counter
from functools import cache

import pytest

from game.bots.answering import expected_worth
from game.engine import views
from game.engine.state.voyage import Visit
from tests.support import CATALOG, lie_at, new_game, settle, stow

ENCOUNTERS = [scene for scene in CATALOG.scenes.values() if scene.kind == "encounter"]
TONGUES = {"river": "nixie", "lakes": "nixie", "swamp": "wisp", "sea": "siren", "ocean": "siren"}
FIELD_SKILLS = ["climbing", "swimming", "lockpicking", "medical", "mercantile", "etiquette", "streetwise"]


@cache
def worths():
    """For each encounter and each of several boats and anglers, what a bot makes of each answer."""
    found = {scene.id: [] for scene in ENCOUNTERS}
    early, late = (2, [200, 300, 400], 0, 6), (8, [200, 300, 400, 500, 900] * 3, 6, 1)
    experts = [(early, {"skills": dict.fromkeys(list(CATALOG.skills)[at::3], 60)}) for at in range(3)]
    experts.append((early, {"xp": {"gaffing": 9000}}))
    for (row, hold, damage, stores), angler in [(early, {}), (late, {}), *experts]:
        game = new_game(water="lakes", **angler)
        voyage = lie_at(game, row=row)
        voyage.damage, voyage.stores = damage, stores
        stow(game, *hold)
        settle(game)
        for scene in ENCOUNTERS:
            voyage.visit = Visit(scene=scene.id)
            chart = views.chart(game)
            found[scene.id].append([expected_worth(game, chart, one) for one in chart.choices])
    return found


def test_a_third_of_the_encounters_have_a_choice_to_be_opened_and_every_family_and_craft_opens_one():
    required = [choice.requires for scene in ENCOUNTERS for choice in scene.choices if choice.requires]
    assert 3 * sum(any(choice.requires for choice in scene.choices) for scene in ENCOUNTERS) >= len(
        ENCOUNTERS
    )
    assert {one.family for one in required} == {None, *CATALOG.families}
    assert {one.craft for one in required} == {None, *CATALOG.crafts}


def test_no_answer_that_anyone_can_give_is_always_the_best():
    settled = []
    for scene in ENCOUNTERS:
        best, *others = {row.index(max(row)) for row in worths()[scene.id]}
        if not others and not scene.choices[best].requires:
            settled.append((scene.id, scene.choices[best].label))
    assert settled == []


def test_no_encounter_has_answers_that_are_all_as_good():
    spreads = {scene: max(max(row) - min(row) for row in rows) for scene, rows in worths().items()}
    assert [scene for scene, spread in spreads.items() if spread < 100] == []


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
