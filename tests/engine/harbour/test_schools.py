from fractions import Fraction

import pytest

from game.engine import commands, events, views
from game.engine.harbour.schools import lesson_price
from tests.support import CATALOG, new_game, only, refused, rest, wait

CASTING = commands.Train("casting", "anglers-guild")


def test_four_guilds_four_shrines_and_an_order_cover_every_skill():
    schools = CATALOG.schools.values()
    kinds = [school.kind for school in schools]
    assert (kinds.count("guild"), kinds.count("order")) == (4, 1)
    assert kinds.count("shrine") >= 4
    assert {skill for school in schools for skill in school.skills} == set(CATALOG.skills)
    assert len({frozenset(school.skills) for school in schools}) == len(schools)
    assert all(bool(school.skills) == (school.kind != "order") for school in schools)


@pytest.mark.parametrize(
    ("level", "value", "member", "price"),
    [(1, 0, True, 50), (1, 17, True, 67), (1, 49, True, 99), (1, 17, False, 268), (7, 0, False, 1400)],
)
def test_prices(level, value, member, price):
    assert lesson_price(CATALOG.rules.lessons, level, value, member) == price


def test_a_shrine_teaches_strangers_at_four_times_the_price():
    def paid(joined):
        game = new_game(coins=10**4, skills={"swimming": 17})
        if joined:
            game.do(commands.Join("weir-shrine"))
        game.do(commands.Train("swimming", "weir-shrine"))
        return -game.state.ledger["schools"] - joined * CATALOG.schools["weir-shrine"].admission.fee

    assert (paid(joined=False), paid(joined=True)) == (268, 67)


def test_a_guild_teaches_only_its_own_skills_to_its_own_members():
    game = new_game(coins=10**4)
    assert refused(game, commands.Train("rowing", "ferry-guild")) == "Members only."
    assert "does not teach" in refused(game, commands.Train("rowing", "anglers-guild"))


@pytest.mark.parametrize("school", list(CATALOG.schools))
def test_every_school_can_be_joined_on_its_terms(school):
    game, terms = new_game(background="peasant"), CATALOG.schools[school].admission
    assert refused(game, commands.Join(school))
    game.state.angler.coins = terms.fee
    if terms.skill:
        game.state.skills[terms.skill].value = terms.at
    if terms.tally:
        game.state.journal.tally[terms.tally] = terms.at
    game.do(commands.Join(school))
    assert (game.state.angler.schools, game.state.angler.coins) == ([school], 0)


def test_a_lesson_gives_ten_to_twenty_times_the_multiplier():
    given = set()
    for seed in range(80):
        game = new_game(seed, coins=100)
        game.do(commands.Train("heaving", "anglers-guild"))
        given.add(game.state.skills["heaving"].uses)
    assert given == set(range(80, 161, 8))


def test_a_lesson_takes_three_tiring_hours_and_the_point_comes_at_a_rest():
    game = new_game(coins=100, skills={"casting": 10})
    assert not only(events.SkillRose, game.do(CASTING))
    assert game.state.clock.minute == 180
    assert game.state.body.fatigue > 0
    rest(game)
    assert game.state.skills["casting"].value == 11


def test_the_next_lesson_at_any_school_is_twelve_hours_after_the_end():
    game, other = new_game(coins=10**4), commands.Train("hooking", "heron-shrine")
    game.do(CASTING)
    wait(game, 719)
    assert refused(game, other) == refused(game, CASTING) == "The next lesson is in 0h 01m."
    wait(game, 1)
    assert only(events.LessonTaken, game.do(other))


def test_no_trainer_takes_a_skill_at_50():
    assert only(events.LessonTaken, new_game(coins=10**4, skills={"casting": 49}).do(CASTING))
    game = new_game(coins=10**4, skills={"casting": 50})
    assert refused(game, CASTING) == "No trainer takes a skill at 50 or more."


def test_a_school_keeps_its_hours():
    game, lesson = new_game(coins=10**4), commands.Train("wisp", "lamp-shrine")
    wait(game, 179)
    assert refused(game, lesson) == "Closed until 17:00."
    wait(game, 1)
    assert game.refusal(lesson) is None


def test_the_chance_that_a_lesson_earns_a_point():
    game = new_game(skills={"swimming": 40})  # needs 16, which five of the eleven rolls give
    lessons = [lesson for school in views.trainers(game).schools for lesson in school.lessons]
    assert {lesson.chance for lesson in lessons if lesson.skill.id == "swimming"} == {Fraction(5, 11)}
