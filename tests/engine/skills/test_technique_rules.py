"""Each technique changes an outcome: the same scene is played without it, and with it."""

import pytest

from game.engine import commands, events, views
from game.engine.angler.conditions import afflict
from game.engine.core.chart import present_stop
from game.engine.core.situations import stuff_count
from game.engine.fishing import fight as fighting
from game.engine.fishing import landing, move_rules
from game.engine.fishing.bait import take_chance
from game.engine.fishing.grounds import casts_left
from game.engine.fishing.price import influence_terms
from tests.support import CATALOG, hook, lie_at, lone_shadow, new_game, only, row_to, settle, stow

PIKE = CATALOG.species["pike"]


def afloat(*carried):
    game = new_game(water="lakes", rod="fibreglass")
    game.state.angler.techniques, game.state.angler.carried = list(carried), list(carried)
    lie_at(game)
    return game


def on_the_line(game, metres=12, twitches=0, **fields):
    shadow = lone_shadow(game, "pike", 3000, metres)
    shadow.twitches, game.state.fishing.shadows, game.state.fishing.aim = twitches, [], None
    fighting.begin(game.world, shadow, 1000)
    fight = game.state.fishing.fight
    fight.fish.variant = None
    settle(game)
    for field, value in fields.items():
        setattr(fight, field, value)
    return fight


def after(game, event, times=1):
    for _ in range(times):
        game.world.emit(event)
        settle(game)
    return game.state.fishing.fight


def share(game, **fields):
    """What the technique makes of the price, in %."""
    found = influence_terms(game.world, game.state, game.state.fishing.fight or on_the_line(game, **fields))
    return found[0].percent if found else 100


def at(game, move, **fields):
    """The terms of a move."""
    return move_rules.terms_for(game.world, on_the_line(game, **fields), CATALOG.moves[move], doubtful=False)


def made_of(game, move):
    return move_rules.move_made(game.world, on_the_line(game), CATALOG.moves[move]).id


def land(game, count):
    for _ in range(count):
        landing.land(game.world, on_the_line(game))
        settle(game)
    return game.state.voyage


def shiny(game, count, metres=12):
    return sum(on_the_line(game, metres).fish.variant == "shiny" for _ in range(count))


def having(game, part, **fields):
    for field, value in fields.items():
        setattr(getattr(game.state, part), field, value)
    settle(game)
    return game


def reach(game, kind):
    row_to(game, kind)
    return game


def one_more(game):
    game.state.voyage.visit.stock = 1
    land(game, 5)
    return casts_left(game.world)


def no_quarter(game):
    fight = on_the_line(game)
    after(game, events.Dared(CATALOG.moves["surge"], 0, 0))
    return 100 * fight.stamina // fight.endurance, fight.distance


def in_a_fight(event, read, times=1, **fields):
    def scene(game):
        on_the_line(game, **fields)
        after(game, event, times)
        return read(game, game.state.fishing.fight)

    return scene


def next_nerve(game):
    return on_the_line(game).nerve


def portage(game):
    present_stop(game.state.voyage).links = [1]
    after(game, events.Arrived("hazard", 1))
    return len(views.chart(game).ways)


def odds_home(game):
    lie_at(game, row=9).damage = 5
    return views.chart(game).way_home.chance


def in_after_it(game):
    landing.lose(game.world, on_the_line(game, distance=1000), "thrown")
    settle(game)
    return len(game.state.voyage.hold)


def with_compliments(game):
    stow(game, 10)
    game.do(commands.Release())
    return next_nerve(game)


def after_you(game):
    stow(game, 100)
    reach(game, "shrine").do(commands.Skip())
    return game.state.voyage.hold[0].price


def brazen_it_out(game):
    trial = events.Trial(CATALOG.skills["stealth"], CATALOG.rules.voyage.dice, 0, 9, 0)
    after(game, events.Tried(trial, (1, 1), 2, False, False, False))
    return stuff_count(game.state.voyage, "luck"), next_nerve(game)


def find_the_lady(game):
    shares = set()
    for _ in range(40):
        game.state.fishing.marks = []
        on_the_line(game)
        shares.add(share(game))
    return min(shares) < 100, max(shares)


def ailing(game):
    afflict(game.world, "bloodlust")
    game.state.skills["hooking"].value = game.state.skills["line-control"].value = 0
    settle(game)
    return at(game, "surge").dare.nerve


def rarity_in_sight(game):
    reach(game, "ground")
    return sum(CATALOG.species[one.species].rarity for one in game.state.fishing.shadows)


PERFECT, SLIP = events.MoveAnswered(), events.Slipped(CATALOG.moves["surge"], "red")

# The scene, and what it comes to without the technique and with it.
OUTCOMES = {
    "long-cast": (lambda game: share(game, metres=19), 100, 110),
    "one-more": (one_more, 1, 2),
    "on-a-sixpence": (lambda game: shiny(game, 8, metres=19), 0, 2),
    "tease": (lambda game: on_the_line(game, twitches=2).nerve, 0, 8),
    "match-the-hatch": (lambda game: share(having(game, "angler", lure=PIKE.taste)), 100, 115),
    "bigger-fish": (
        lambda game: (take_chance(game.world, 1) - CATALOG.rules.bait.takes[0], share(game, baits=1)),
        (0, 100),
        (15, 115),
    ),
    "second-set": (in_a_fight(PERFECT, lambda game, fight: fight.hold, hold=400), 400, 550),
    "cool-head": (in_a_fight(SLIP, lambda game, fight: fight.nerve), 0, 15),
    "iron-wrist": (lambda game: at(game, "surge").dare.tear > 0, True, False),
    "pump-and-wind": (in_a_fight(PERFECT, lambda game, fight: fight.distance, 5), 12_000, 11_000),
    "head-it-off": (lambda game: at(game, "run").dare.ends, False, True),
    "no-quarter": (no_quarter, (100, 12_000), (80, 10_000)),
    "bow-to-the-fish": (lambda game: at(game, "leap").caution, 0, 12),
    "fine-line": (lambda game: at(game, "surge", nerve=150).dare.nerve > 0, False, True),
    "from-the-knees": (in_a_fight(events.Heaved(True), lambda game, fight: fight.nerve), 0, 15),
    "pick-your-moment": (lambda game: at(game, "lull", stamina=0).dare.nerve, 9, 18),
    "sack-of-coal": (in_a_fight(events.Heaved(False), lambda game, fight: share(game), 2), 100, 112),
    "soft-footed": (
        lambda game: (share(game), stuff_count(game.state.voyage, "stillness")),
        (100, 0),
        (108, 1),
    ),
    "unannounced": (share, 100, 115),
    "trolling": (
        lambda game: (
            after(game, events.GroundFished(CATALOG.grounds["reef"]), 3) or len(game.state.voyage.hold)
        ),
        0,
        1,
    ),
    "in-the-stroke": (lambda game: next_nerve(reach(game, "ground")), 0, 20),
    "dead-reckoning": (lambda game: odds_home(game) > odds_home(afloat()), False, True),
    "off-the-chart": (lambda game: lie_at(game, row=6) and share(game), 100, 110),
    "portage": (portage, 1, 3),
    "hidden-pool": (lambda game: casts_left(reach(game, "camp").world), 0, 2),
    "in-after-it": (in_after_it, 0, 1),
    "wreck-fishing": (lambda game: casts_left(reach(game, "wreck").world), 0, 3),
    "swallowed-locket": (lambda game: land(game, 8).salvage > game.world.water.passage.sounding, False, True),
    "poor-box": (lambda game: len(reach(game, "shrine").state.voyage.boons), 0, 1),
    "window-dressing": (share, 100, 108),
    "bakers-dozen": (lambda game: len(land(game, 12).hold), 12, 13),
    "with-compliments": (with_compliments, 0, 40),
    "after-you": (after_you, 100, 108),
    "brazen-it-out": (brazen_it_out, (0, 0), (3, 40)),
    "find-the-lady": (find_the_lady, (False, 100), (True, 124)),
    "grin-and-bear-it": (ailing, 23, 32),
    "make-it-dance": (lambda game: made_of(game, "run"), "run", "leap"),
    "rain-song": (lambda game: share(having(game, "clock", weather="fog")), 100, 120),
    "true-light": (lambda game: made_of(game, "feint"), "feint", "lull"),
    "borrowed-lamp": (lambda game: shiny(having(game, "clock", minute=8 * 60), 8), 0, 1),
    "lullaby": (lambda game: made_of(game, "rush"), "rush", "lull"),
    "the-long-note": (in_a_fight(PERFECT, lambda game, fight: fight.nerve, 2, perfect=3), 0, 6),
}
# The scene, and by how much the technique moves its figure.
SHIFTS = {
    "thumb-on-the-spool": (lambda game: at(game, "surge").dare.risk, -12),
    "know-their-ways": (lambda game: at(game, "run", quirks=["show-off"]).dare.risk, -5),
    "steady-pulse": (lambda game: at(having(game, "fishing", streak=4), "run").dare.risk, -8),
    "read-the-rise": (rarity_in_sight, 1),
}


def test_every_technique_of_a_skill_has_a_scene():
    assert {*OUTCOMES, *SHIFTS} == {one.id for one in CATALOG.techniques.values() if one.skill}


@pytest.mark.parametrize("technique", OUTCOMES)
def test_a_technique_changes_an_outcome(technique):
    scene, without, carrying = OUTCOMES[technique]
    assert (scene(afloat()), scene(afloat(technique))) == (without, carrying)


@pytest.mark.parametrize("technique", SHIFTS)
def test_a_technique_moves_a_figure(technique):
    scene, shift = SHIFTS[technique]
    assert scene(afloat(technique)) - scene(afloat()) == shift


def test_one_that_is_set_aside_does_nothing():
    game = afloat("unannounced")
    game.state.angler.carried = []
    assert share(game) == 100


def test_one_that_bends_the_odds_is_named_beside_them():
    game = afloat("thumb-on-the-spool", "head-it-off")
    bent = at(game, "surge")
    game.state.fishing.fight.terms = bent
    assert [one.id for one in views.fight(game).dare.techniques] == ["thumb-on-the-spool"]


def test_a_fish_really_makes_the_move_that_it_is_talked_into():
    game = afloat("make-it-dance")
    happened = hook(game, "pike", 3000)
    fight = game.state.fishing.fight
    for _ in PIKE.temper.moves:
        fighting.end_move(game.world, fight)
        happened += settle(game)
    shown = {event.move.id for event in only(events.TellShown, happened)}
    assert shown == {"leap" if move == "run" else move for move in PIKE.temper.moves} != {*PIKE.temper.moves}
    assert only(events.Triggered, happened)
