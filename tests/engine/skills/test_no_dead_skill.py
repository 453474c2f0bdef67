"""For each skill and craft: play trains it, and more of it gives a better outcome."""

import pytest

from game.engine import commands, events, views
from game.engine.angler.conditions import afflict
from game.engine.state.fishing import Catch
from game.engine.state.harbour import Dressing
from tests.support import (
    CATALOG,
    catch,
    fight_out,
    hook,
    lie_at,
    lone_shadow,
    new_game,
    only,
    rig,
    row_to,
    settle,
    stow,
    tick_until,
)

# What a stop that tests the skill gives, passed and failed: its own uses, and 3 × the multiplier.
AT_A_STOP = {
    "piloting": (16, 16),
    "climbing": (7, 7),
    "lockpicking": (7, 7),
    "etiquette": (4, 4),
    "streetwise": (4, 4),
    "nixie": (48, 46),
    "wisp": (48, 46),
    "siren": (48, 46),
}


def uses(game, skill):
    return game.state.skills[skill].uses


def facing(ability, plea=False, **angler):
    """A game at a scene that tests the ability, and the number of that choice."""
    scene, number = next(
        (scene, number)
        for scene in CATALOG.scenes.values()
        for number, choice in enumerate((one for one in scene.choices if not one.after), 1)
        if choice.check and choice.check.skill == ability and choice.plea == plea
    )
    game = new_game(coins=1000, **angler)
    lie_at(game, scene.id)
    stow(game, 10, 10, 10)
    return game, number


def at_the_bench(craft, seed=1, **angler):
    game = new_game(seed, coins=100, **angler)
    game.state.bench.salvage["silk"] = 1
    game.state.bench.creel = [Catch(species="roach", grams=300, price=20)]
    subject = "roach" if craft in ("cooking", "taxidermy") else "silk"
    return game, game.do(commands.Sing() if craft == "shanties" else commands.Work(craft, subject))


def test_a_catch_trains_the_anglers_skills():
    game = new_game()
    lone_shadow(game, "barbel", 1500)
    happened = catch(game)
    moves = [event.move.id for event in only(events.MoveBegan, happened)]
    assert [uses(game, skill) for skill in ("casting", "watercraft", "hooking")] == [1, 1, 1]
    assert uses(game, "reeling") == moves.count("lull") > 0
    assert uses(game, "line-control") == moves.count("surge") > 0
    assert uses(game, "heaving") == 1 + moves.count("lull")


@pytest.mark.parametrize(("dressings", "expected"), [((), 2), (("silk",), 4), (("silk", "amber"), 6)])
def test_two_twitches_a_fish_train_luring_once_for_each_effect(dressings, expected):
    game = new_game(water="lakes")
    game.state.bench.dressings = [Dressing(material=name, grade=0, fish=9) for name in dressings]
    lone_shadow(game, "pike", 1000)
    catch(game, twitch=True)
    assert uses(game, "luring") == expected


@pytest.mark.parametrize("wary", [1, 3])
def test_ten_minutes_near_wary_fish_train_stealth_however_many(wary):
    game = new_game()
    shadows = [lone_shadow(game, "chub") for _ in range(wary)] + [lone_shadow(game, "roach")]
    game.state.fishing.shadows = shadows
    game.do(commands.Cast())
    game.state.fishing.line.length = 10**6
    game.tick(199)
    assert uses(game, "stealth") == 0
    game.tick()
    assert uses(game, "stealth") == 1


def test_each_minute_at_the_oars_trains_rowing_four_times():
    game = new_game()
    row_to(game, "shrine")
    assert uses(game, "rowing") == 0
    before = game.state.clock.minute
    row_to(game, "shrine")
    assert uses(game, "rowing") == 4 * (game.state.clock.minute - before)
    assert uses(game, "watercraft") == 1


@pytest.mark.parametrize("skill", AT_A_STOP)
@pytest.mark.parametrize("passing", [True, False])
def test_a_check_trains_its_skill_whether_it_passes_or_fails(skill, passing):
    game, number = facing(skill)
    rig(game, passing).do(commands.Choose(number))
    assert uses(game, skill) == AT_A_STOP[skill][not passing]


@pytest.mark.parametrize("skill", ["etiquette", "streetwise"])
def test_a_plea_is_a_use_even_late_in_a_talk(skill):
    game, number = facing(skill, plea=True)
    game.state.voyage.visit.tested = [skill]
    game.do(commands.Choose(number))
    assert uses(game, skill) == 1


def test_each_minute_in_the_water_trains_swimming():
    game, number = facing("swimming")
    minutes = sum(event.minutes for event in only(events.Swam, game.do(commands.Choose(number))))
    assert uses(game, "swimming") == minutes + 3 > 3


def test_deals_train_mercantile_once_a_visit():
    game = new_game(coins=1000)
    lie_at(game, "tench-and-nephew")
    game.do(commands.Choose(1))
    game.do(commands.Choose(2))
    assert uses(game, "mercantile") == 1
    stow(game, 10)
    rig(game, passing=True).do(commands.TurnHome())
    assert uses(game, "mercantile") == 2


def test_a_bandage_trains_medical():
    game = new_game()
    game.state.boat.bandages = 1
    afflict(game.world, "stunned")
    game.do(commands.Bandage())
    assert uses(game, "medical") == 1


@pytest.mark.parametrize("craft", ["fly-tying", "cooking", "taxidermy", "boatwright", "shanties"])
def test_a_job_gives_about_150_experience(craft):
    game, _ = at_the_bench(craft)
    assert 130 <= game.state.crafts[craft].xp <= 170


def test_beasts_and_named_fish_train_gaffing():
    game, number = facing("gaffing")
    game.do(commands.Choose(number))
    assert 130 <= game.state.crafts["gaffing"].xp <= 170
    game = new_game(rod="carbon")
    hook(game, "tollkeeper")
    fight_out(game)
    assert 130 <= game.state.crafts["gaffing"].xp <= 170


def miss(game):
    lone_shadow(game, "roach", distance=22)
    game.do(commands.Cast())
    return abs(views.line(game).distance - 22)


def wait_for_a_bite(game):
    lone_shadow(game, "barbel")
    game.do(commands.Cast())
    tick_until(game, events.Bit)
    return game.state.clock.played


def unnamed_shadows(game):
    game.state.journal.rumours = list(CATALOG.species)
    return sum(
        lone_shadow(game, name) and not views.water(game).shadows[0].species for name in CATALOG.species
    )


def missed_bite(game):
    wait_for_a_bite(game)
    return bool(only(events.Frightened, game.tick(CATALOG.rules.cast.window * 14 // 10)))


def length_of_a_fight(game):
    hook(game, "barbel", 1400)
    fight_out(game)
    return game.state.clock.played


def strain(game):
    hook(game, "roach")
    game.tick(20)
    return views.fight(game).tension


def plain_heave(game):
    hook(game, "barbel", 1400)
    return not only(events.Heaved, game.do(commands.Heave()))[0].critical


def bolted(game):
    lone_shadow(game, "chub")
    game.do(commands.Cast())
    tick_until(game, events.LureSeen)
    return bool(only(events.Frightened, game.do(commands.Twitch())))


def daylight_spent(game):
    row_to(game, "shrine")
    return game.state.clock.minute


def wrecked(game):
    voyage = lie_at(game)
    stow(game, 100, 100, 100)
    voyage.damage = 99
    game.world.emit(events.Narrated("", ""))
    return only(events.VoyageEnded, settle(game))[0].record.lost


def peddlers_price(game):
    lie_at(game, "tench-and-nephew")
    return views.chart(game).choices[0].offer.price


def minutes_ill(game):
    afflict(game.world, "fevered")
    return views.angler(game).conditions[0].minutes


@pytest.mark.parametrize(
    ("skill", "harm"),
    [
        ("casting", miss),
        ("luring", wait_for_a_bite),
        ("watercraft", unnamed_shadows),
        ("hooking", missed_bite),
        ("reeling", length_of_a_fight),
        ("line-control", strain),
        ("heaving", plain_heave),
        ("stealth", bolted),
        ("rowing", daylight_spent),
        ("swimming", wrecked),
        ("mercantile", peddlers_price),
        ("medical", minutes_ill),
    ],
)
def test_more_of_a_skill_spares_the_angler_something(skill, harm):
    poor, good = (sum(harm(new_game(seed, skills={skill: value})) for seed in range(12)) for value in (5, 95))
    assert good < poor


@pytest.mark.parametrize("skill", [*AT_A_STOP, "swimming", "stealth", "mercantile", "medical"])
def test_more_of_a_skill_gives_better_odds_in_its_checks(skill):
    def chance(value):
        game, number = facing(skill, skills={skill: value})
        return views.chart(game).choices[number - 1].trial.chance

    assert chance(5) < chance(50)


@pytest.mark.parametrize(
    ("craft", "benefit"),
    [
        ("fly-tying", lambda game: game.world.stats["hook"]),
        ("cooking", lambda game: game.world.stats["wind"]),
        ("taxidermy", lambda game: hook(game, "roach") and game.world.stats["tire"]),
        ("boatwright", lambda game: lie_at(game) and views.chart(game).hull[1]),
        ("shanties", lambda game: game.state.angler.coins),
    ],
)
def test_a_higher_rank_makes_something_better(craft, benefit):
    poor, good = (
        sum(benefit(at_the_bench(craft, seed, xp={craft: xp})[0]) for seed in range(4)) for xp in (1, 18_000)
    )
    assert good > poor


def test_a_good_gaffer_lands_a_heavy_fish_sooner_and_fends_off_beasts():
    def ticks_and_chance(xp):
        game = new_game(xp={"gaffing": xp})
        for _ in range(10):
            hook(game, "barbel", 2500)
            fight_out(game)
        beast, number = facing("gaffing", xp={"gaffing": xp})
        return game.state.clock.played, views.chart(beast).choices[number - 1].trial.chance

    (slow, poor), (quick, good) = ticks_and_chance(1), ticks_and_chance(18_000)
    assert quick < slow
    assert good > poor


def test_a_good_gaffer_has_more_pips_against_a_named_fish():
    def pips(xp):
        game = new_game(rod="carbon", xp={"gaffing": xp})
        hook(game, "tollkeeper")
        return views.fight(game).grip

    assert pips(18_000) > pips(1)
