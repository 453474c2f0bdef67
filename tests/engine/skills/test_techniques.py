"""Learning techniques and carrying them, and the checks and sleep of a voyage that feed them."""

from pathlib import Path

import pytest

from game.engine import commands, events, views
from game.engine.angler.skills.growth import places, uses_to_rise
from game.engine.core.ledger import reconcile
from game.engine.fishing import landing
from game.engine.game import Game
from game.pages.fishing import hints
from game.saves import parse_save
from tests.support import CATALOG, fresh_game, hook, lie_at, new_game, only, refused, rest, row_to, settle

FIXTURES = Path(__file__).parents[2] / "saves" / "fixtures"


def ready(game, skill):
    game.state.skills[skill].uses = uses_to_rise(CATALOG, game.state, skill)
    return game


@pytest.mark.parametrize("skill", CATALOG.skills.values(), ids=lambda skill: skill.id)
def test_each_skill_has_its_techniques(skill):
    ladder = [one.at for one in CATALOG.techniques.values() if one.skill == skill.id]
    assert ladder == ([25, 50, 100] if skill.group == "angler" else [25, 50])


@pytest.mark.parametrize(
    ("background", "carried"),
    [
        ("angler", {"long-cast", "second-set", "pump-and-wind"}),
        ("ferryhand", {"trolling", "dead-reckoning", "pump-and-wind"}),
        ("poacher", {"soft-footed", "tease", "second-set"}),
        ("peasant", set()),
    ],
)
def test_a_background_starts_with_those_of_its_primaries(background, carried):
    angler = fresh_game(background=background).state.angler
    assert set(angler.carried) == set(angler.techniques) == carried


def test_a_school_teaches_past_its_lessons_at_any_hour_and_strangers_pay_fourfold():
    (_, first), (_, second), _ = CATALOG.rules.techniques.tiers
    joining = CATALOG.schools["lamp-shrine"].admission.fee
    game = new_game(coins=4 * second + joining + first, skills={"medical": 60})
    assert refused(game, commands.Learn("steady-pulse", "scales-guild")) == "Members only."
    assert "does not teach" in refused(game, commands.Learn("steady-pulse", "heron-shrine"))
    game.do(commands.Learn("steady-pulse"))  # at the Lamp, which is shut by day
    assert (game.state.angler.coins, game.state.clock.minute) == (joining + first, 0)
    game.do(commands.Join("lamp-shrine"))
    game.do(commands.Learn("grin-and-bear-it"))
    assert game.state.angler.coins == 0
    assert refused(game, commands.Learn("steady-pulse")) == "You know it already."


def test_it_needs_the_skill_the_coins_and_a_harbour():
    game = new_game(coins=CATALOG.rules.techniques.tiers[0][1] - 1, skills={"luring": 24})
    assert refused(game, commands.Learn("tease")) == "It needs Luring 25, and you have 24."
    game.state.skills["luring"].value = 25
    assert refused(game, commands.Learn("tease")) == "You need 1 more coin."
    lie_at(game)
    assert "Not on a voyage" in refused(game, commands.Learn("tease"))


def test_a_fourth_needs_a_place_and_they_are_changed_only_where_one_could_sleep():
    game = fresh_game()
    game.state.angler.techniques.append("tease")
    assert "Set one aside" in refused(game, commands.Carry("tease"))
    assert refused(game, commands.Carry("portage")) == "You have not learnt it."
    row_to(game, "shrine")
    assert "at a camp" in refused(game, commands.Carry("long-cast", on=False))
    row_to(game, "camp")
    game.do(commands.Carry("long-cast", on=False))
    game.do(commands.Carry("tease"))
    assert game.state.angler.carried == ["second-set", "pump-and-wind", "tease"]


def test_the_check_that_opens_a_technique_or_a_place_says_so_once():
    game = new_game(skills={"luring": 24})
    while views.angler(game).level_progress[0] < 14 or views.angler(game).level < 2:
        game.state.skills["casting"].value += 1
    happened = rest(ready(game, "luring"))
    assert [event.technique.id for event in only(events.TechniqueOpened, happened)] == ["tease"]
    assert only(events.PlaceOpened, happened) == [events.PlaceOpened(4)]
    assert places(CATALOG, game.state) == 4
    assert not only(events.TechniqueOpened | events.PlaceOpened, rest(ready(game, "luring")))


def test_an_angler_from_release_1_learns_at_once_all_that_the_skills_allow():
    game = Game(CATALOG, parse_save((FIXTURES / "format-1-late-career.toml").read_bytes(), CATALOG))
    game.do(commands.Ashore())
    game.state.angler.coins += 50_000
    reconcile(game.state)
    allowed, minute = views.techniques(game).now, game.state.clock.minute
    assert {one.technique.id for one in allowed if not one.offer.price} == set(
        fresh_game().state.angler.carried
    )
    for one in allowed:
        if not one.admitted:
            game.do(commands.Join(one.school.id))
        game.do(one.offer.command)
    assert len(game.state.angler.techniques) == len(allowed) > 3
    assert game.state.clock.minute == minute


def test_a_leg_ends_in_a_check_but_only_after_360_minutes():
    game = ready(new_game(), "casting")
    before = game.state.skills["casting"].value
    assert not only(events.SkillsChecked, row_to(game, "shrine"))
    game.state.clock.minute = 360
    (rose,) = only(events.SkillsRoseAfloat, row_to(game, "shrine"))
    assert (CATALOG.skills["casting"], before + 1) in rose.skills
    assert not only(events.SkillsChecked, row_to(ready(game, "casting"), "shrine"))


def test_a_camp_gives_one_sleep_whatever_the_harbours_timer_says():
    game = new_game()
    game.do(commands.Sleep())
    slept_at = game.state.clock.slept_at
    row_to(game, "camp")
    assert only(events.Slept, game.do(commands.Sleep()))
    assert refused(game, commands.Sleep()) == "You have slept here already."
    assert game.state.clock.slept_at == slept_at


def test_a_ground_that_is_fished_out_is_a_test_of_its_skills():
    game = new_game()
    lie_at(game)
    game.world.emit(events.GroundFished(CATALOG.grounds["white-water"]))
    settle(game)
    used = {name: skill.uses for name, skill in game.state.skills.items() if skill.uses}
    assert used == {"line-control": 12, "piloting": 15, "climbing": 6}


def test_points_above_25_sharpen_a_push():
    plain, skilled = (new_game(skills={"hooking": value, "line-control": value}) for value in (25, 45))
    gained = [skilled.world.stats[stat] - plain.world.stats[stat] for stat in ("nerve", "daring")]
    hones = CATALOG.skills["hooking"].hones["nerve"], CATALOG.skills["line-control"].hones["daring"]
    assert gained == [20 * points // 100 for points in hones]


def test_nobody_is_told_to_rest_on_a_voyage():
    told = []
    for afloat in (False, True):
        game = ready(new_game(), "casting")
        if afloat:
            lie_at(game)
        game.state.skills["casting"].uses -= 1
        game.world.emit(events.LureSeen(CATALOG.species["roach"]))
        told.append((len(only(events.SkillReady, settle(game))), bool(hints.rising(game))))
    assert told == [(1, True), (0, False)]


def test_a_named_fish_is_a_test_of_every_angling_skill():
    game = new_game(rod="titanium")
    hook(game, CATALOG.named_fish("river")[0].id)
    for skill in game.state.skills.values():
        skill.uses = 0
    landing.land(game.world, game.state.fishing.fight)
    settle(game)
    used = {name: skill.uses for name, skill in game.state.skills.items() if skill.uses}
    assert used == {"casting": 3, "luring": 3, "hooking": 6, "reeling": 6, "line-control": 12, "heaving": 24}
