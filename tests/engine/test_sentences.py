"""Every boon, technique, quirk, tide, charter and hardship does what its sentence says.

The tables are written from the sentences, and take only the figures from the catalog.
"""

import re
from itertools import product

import pytest

from game.engine import commands, events, views
from game.engine.angler.conditions import afflict
from game.engine.catalog.influence import coins_of
from game.engine.core.arithmetic import percent, raised, rounded
from game.engine.core.chart import present_stop
from game.engine.core.daytime import minutes_until
from game.engine.expedition import tolls
from game.engine.fishing import tables
from game.engine.fishing.bait import take_chance
from game.engine.fishing.grounds import casts_left
from game.engine.voyage import reaches
from tests.engine.fishing.support import (
    COMMON,
    NAMED,
    RARE,
    UNCOMMON,
    afloat,
    answer,
    beats_by,
    fill_hold,
    fought,
    landed,
    on_the_line,
)
from tests.support import CATALOG, lapse, lone_shadow, only, settle

PARTS = ("boons", "techniques", "quirks", "tides", "charters", "hardships")
SOURCES = {name: one for part in PARTS for name, one in getattr(CATALOG, part).items()}
RULES, TYPICAL = CATALOG.rules, CATALOG.waters["lakes"].typical
PIPS, LAKES = RULES.nerve.pips, CATALOG.waters["lakes"]


def levels(names):
    boons = CATALOG.boons
    return [
        pytest.param(boons[name].at(level) if name in boons else SOURCES[name], id=f"{name}-{level}")
        for name in names
        for level in range(1, getattr(SOURCES[name], "top_level", 1) + 1)
    ]


# Ways to set the scene. Each takes the game and the figures.


def holding(*species, **fish):
    return lambda game, figures: fill_hold(game, *species, **fish)


def having(part, **fields):
    def change(game, figures):
        for field, value in fields.items():
            setattr(game.state.voyage.visit if part == "visit" else getattr(game.state, part), field, value)

    return change


def after(*fights, **fish):
    return lambda game, figures: [fought(game, answers, **fish) for answers in fights]


def night(game, figures):
    game.state.clock.minute += minutes_until(CATALOG, game.state.clock.minute, 20 * 60)


def rows_out(count):
    return having("voyage", path=[1] * count)


def its_lure(game, figures):
    game.state.angler.lure = CATALOG.species["tench"].taste


def fish_short(by):
    return lambda game, figures: fill_hold(game, *[RARE] * (figures["fish"] - by))


def released(game, figures):
    fill_hold(game, COMMON).do(commands.Release())


def failed_check(game, figures):
    trial = events.Trial(CATALOG.skills["stealth"], RULES.voyage.dice, 0, 9, 0)
    game.world.emit(events.Tried(trial, (1, 1), 2, False, False, False))


def ailing(game, figures):
    afflict(game.world, "bloodthirst")


def scene(*changes, **fight):
    def play(game, figures):
        for change in changes:
            change(game, figures)
        settle(game)
        return landed(game, **fight)

    return play


# Steps of a price, as (coins, nerve, times).


def coins(count=1):
    return lambda figures: (count * coins_of(figures["coins"], TYPICAL), 0, 100)


def nerve(count=1):
    return lambda figures: (0, count * figures["nerve"], 100)


def times(count=1, name="times"):
    return lambda figures: (0, 0, rounded(100 * figures[name] ** count, 100**count))


def fixed(nerve=0, times=100):
    return lambda figures: (0, nerve, times)


PLAIN, PUSHES, SLIP = scene(), scene(answers="push push push"), scene(answers="slip safe safe")
MIXED, OF_RARE, OF_NAMED = scene(answers="safe push safe"), scene(species=RARE), scene(species=NAMED)
SECOND_FISH, ALIKE = scene(having("visit", landed=[RARE])), scene(holding(COMMON))
HEAVES = scene(answers="push push push", moves="leap surge lull")
DEEP = LAKES.passage.rows // 2 + 1
NOTHING, HALF = fixed(times=0), fixed(times=50)

# A fight in which it moves the price, the steps that it makes there, and a fight in which it makes none.
PRICES = {
    "matched-set": (scene(holding(COMMON, RARE, COMMON)), [nerve(2)], scene(holding(RARE))),
    "stockpile": (scene(after("safe safe", "push slip")), [coins(2)], PLAIN),
    "small-change": (PLAIN, [coins()], scene(species=UNCOMMON)),
    "dug-in": (scene(holding(RARE, COMMON)), [times()], scene(holding(COMMON, RARE))),
    "ballast": (scene(fish_short(0)), [times()], scene(fish_short(1))),
    "lodge": (scene(having("voyage", damage=3)), [coins(RULES.voyage.hull - 3)], None),
    "great-dam": (scene(holding(RARE, COMMON, RARE)), [times(3)], PLAIN),
    "on-the-slate": (scene(having("voyage", stores=4)), [coins(4)], scene(having("voyage", stores=0))),
    "against-rule-nine": (scene(baits=1), [times()], PLAIN),
    "a-bit-further": (scene(rows_out(3)), [nerve(3)], None),
    "talking-the-whole-time": (scene(twitches=2), [coins(2)], PLAIN),
    "connoisseur": (OF_RARE, [times()], scene(species=UNCOMMON)),
    "first-of-its-kind": (scene(holding(RARE)), [times()], ALIKE),
    "early-bird": (PLAIN, [times()], SECOND_FISH),
    "spear": (scene(holding(RARE, grams=1999)), [times()], scene(holding(RARE, grams=2000))),
    "field-guide": (scene(holding(RARE, COMMON, RARE)), [coins(2)], PLAIN),
    "the-long-wait": (scene(others=3), [nerve(3)], PLAIN),
    "to-its-taste": (scene(its_lure, species="tench"), [times()], scene(species="tench")),
    "spoiling-for-it": (scene(quirks=["sprinter", "iron-jaw"]), [nerve(2)], PLAIN),
    "follow-the-birds": (scene(after("safe", "safe", species=RARE)), [nerve(2)], scene(after("safe"))),
    "the-one": (OF_NAMED, [times()], OF_RARE),
    "mirror-water": (OF_RARE, [times()], scene(species=UNCOMMON)),
    "wide-awake": (scene(night), [times()], PLAIN),
    "soft-hands": (MIXED, [nerve()] * 2, PUSHES),
    "give-and-take": (MIXED, [coins()] * 2, PUSHES),
    "otters-grace": (PLAIN, [times()], SLIP),
    "on-a-roll": (scene(after("safe", "slip", "safe", "push")), [nerve(2)], scene(after("safe", "slip"))),
    "white-horses": (scene(moves="surge lull run", quirks=["bulldog"]), [nerve()], PLAIN),
    "running-start": (SLIP, [nerve(PIPS - 1)], None),
    "in-spate": (scene(answers="safe safe push"), [nerve(2)], PUSHES),
    "red-line": (scene(answers="push slip push"), [coins()] * 2, SLIP),
    "breaking-strain": (scene(answers="push slip push push"), [times()], scene(answers="slip push safe")),
    "old-scars": (SLIP, [times()], PUSHES),
    "seven-hundred-teeth": (scene(answers="push slip push"), [times()] * 2, SLIP),
    "grudge": (scene(after("slip slip")), [coins(2)], SLIP),
    "by-a-thread": (scene(answers="slip " * (PIPS - 1)), [times()], SLIP),
    "strong-back": (HEAVES, [nerve()] * 2, PUSHES),
    "deep-hunger": (scene(after("push slip push")), [nerve(2)], PUSHES),
    "tooth-and-nail": (PUSHES, [times()] * 3, scene(answers="safe")),
    "long-cast": (scene(distance=24), [times()], scene(distance=5)),
    "tease": (scene(twitches=2), [nerve(2)], PLAIN),
    "match-the-hatch": (scene(its_lure, species="tench"), [times()], scene(species="tench")),
    "cool-head": (SLIP, [nerve()], PUSHES),
    "bow-to-the-fish": (scene(moves="leap surge leap"), [nerve()] * 2, HEAVES),
    "sack-of-coal": (HEAVES, [nerve()] * 2, PUSHES),
    "soft-footed": (PLAIN, [times()], scene(twitches=1)),
    "unannounced": (PLAIN, [times()], SECOND_FISH),
    "in-the-stroke": (PLAIN, [nerve()], SECOND_FISH),
    "off-the-chart": (scene(rows_out(DEEP)), [times()], scene(rows_out(DEEP - 1))),
    "window-dressing": (scene(holding(RARE)), [times()], ALIKE),
    "rain-song": (scene(having("clock", weather="fog")), [times()], PLAIN),
    "the-long-note": (scene(answers="safe push safe safe safe"), [nerve()], MIXED),
    "tide-1": (PLAIN, [times()], scene(species=UNCOMMON)),
    "short-change": (OF_RARE, [HALF], PLAIN),
    "glut": (PLAIN, [NOTHING], scene(species=UNCOMMON)),
    "bailiff": (PLAIN, [NOTHING], SECOND_FISH),
    "one-of-each": (ALIKE, [NOTHING], scene(holding(RARE))),
    "faint-praise": (PLAIN, [HALF], SLIP),
    "night-mail": (scene(night), [times()], None),
    "bounty": (PLAIN, [times(name="miss")], None),
    "museum": (ALIKE, [times(name="miss")], None),
    "courteous": (scene(answers="safe push safe", quirks=["courteous"]), [fixed(nerve=10)] * 2, PLAIN),
}


def steps(source, catch):
    return [(beat.added_coins, beat.added_nerve, beat.times) for beat in beats_by(source, catch)]


@pytest.mark.parametrize("source", levels(PRICES))
def test_it_moves_the_price_as_it_says_and_only_when_it_says(source):
    acts, expected, idle = PRICES[source.id]
    assert steps(source, acts(afloat(source), source.figures)) == [step(source.figures) for step in expected]
    assert not idle or not steps(source, idle(afloat(source), source.figures))


def sixes(faces):
    return faces.count(6)


# A fight, the number of dice that it shows (None if they explode), and the step that those faces make.
DICE = {
    "to-the-flame": (MIXED, lambda f: f["dice"], lambda f, faces: (0, 0, 100 * 2 ** sixes(faces))),
    "long-odds": (PLAIN, lambda f: f["dice"], lambda f, faces: (0, 0, 100 * 2 ** sixes(faces))),
    "boxcars": (PLAIN, lambda f: 2, lambda f, faces: coins(sum(faces))(f)),
    "fickle-wind": (PLAIN, lambda f: 1, lambda f, faces: (0, 0, f["times"] if faces[0] > 3 else 50)),
    "powder-keg": (PLAIN, None, lambda f, faces: nerve(sum(faces))(f)),
    "moonglade": (scene(answers="safe push"), lambda f: 2, lambda f, faces: nerve(max(faces))(f)),
    "devils-own": (SLIP, lambda f: 1, lambda f, faces: times(faces[0] > 3)(f)),
    "bonfire": (scene(holding(*[RARE] * 4)), lambda f: 4, lambda f, faces: times(sixes(faces))(f)),
    "find-the-lady": (PLAIN, lambda f: 1, lambda f, faces: nerve(sixes(faces))(f)),
}


@pytest.mark.parametrize("source", levels(DICE))
def test_its_dice_move_the_price_by_the_faces_shown(source):
    (fight, count, step), game, seen = DICE[source.id], afloat(source), set()
    for _ in range(200):
        game.state.voyage.hold = []
        (beat,) = beats_by(source, catch := fight(game, source.figures))
        assert steps(source, catch) == [step(source.figures, beat.faces)]
        assert len(beat.faces) == (count(source.figures) if count else 1 + sixes(beat.faces))
        if {1, 6} <= (seen := seen | set(beat.faces)):
            return
    pytest.fail("its dice never showed both a one and a six")


def tell(move, *changes, before="", left=1, **fish):
    """Bring a fight to the tell of this move, after some answers to runs and with some moves left."""

    def play(game, figures):
        for change in changes:
            change(game, figures)
        settle(game)
        moves = ["run"] * len(before.split()) + [move] * left
        fight = on_the_line(game, " ".join(moves), **fish)
        for how in before.split():
            answer(game, how)
        return fight

    return play


def at_nerve(move, hundredths):
    return tell(move, having("fishing", carried=hundredths - 100))


def less(count=1):
    return lambda figures: -count * figures["risk"]


LEAP, MORE = tell("leap"), less(-1)

# A tell at which it moves the risk, by how many points, and one at which it does not.
RISKS = {
    "apex": (tell("leap", species=RARE), less(), LEAP),
    "steer-by-the-moon": (tell("leap", night), less(), LEAP),
    "slipstream": (tell("leap", before="safe push safe"), less(2), LEAP),
    "lockjaw": (LEAP, less(), None),
    "head-it-off": (tell("run"), less(), LEAP),
    "no-quarter": (tell("leap", before="push"), less(), tell("leap", before="slip")),
    "thumb-on-the-spool": (tell("surge"), less(), LEAP),
    "fine-line": (at_nerve("leap", 200), less(), at_nerve("leap", 199)),
    "know-their-ways": (tell("leap", quirks=["iron-jaw"]), less(), LEAP),
    "grin-and-bear-it": (tell("leap", ailing), less(), LEAP),
    "steady-pulse": (tell("leap", having("fishing", streak=9)), less(5), LEAP),
    "tide-3": (LEAP, MORE, None),
    "tide-8": (at_nerve("leap", 200), MORE, at_nerve("leap", 199)),
    "chop": (LEAP, MORE, None),
}


def without(source):
    """Give what is left in force without it: for a tide, the one before."""
    tides = list(CATALOG.tides.values())
    return tides[: tides.index(source)][-1:] if source in tides else []


@pytest.mark.parametrize("source", levels(RISKS))
def test_it_moves_the_risk_as_it_says_and_only_when_it_says(source):
    def risks(at):
        return [at(afloat(*held), source.figures).terms.dare.risk for held in (without(source), [source])]

    acts, shift, idle = RISKS[source.id]
    plain, bent = risks(acts)
    assert bent == max(RULES.nerve.least_risk, plain + shift(source.figures))
    assert bent != plain
    assert not idle or len(set(risks(idle))) == 1


# Things to look at. Each takes the game and the figures.


def after_all(*steps):
    """Do each in turn, and give what the last does."""

    def look(game, figures):
        for step in steps[:-1]:
            step(game, figures)
            settle(game)
        return steps[-1](game, figures)

    return look


def reach(kind):
    def row(game, figures):
        for stop in game.state.voyage.stops[1:-1]:
            stop.kind, stop.ground, stop.marked = kind, None, False
        lapse(game, commands.Row())

    return row


def first_price(*steps):
    return after_all(holding(RARE, price=10_000), *steps, lambda game, _: game.state.voyage.hold[0].price)


def gains(name="more", sign=1):
    return lambda plain, figures: percent(plain, 100 + sign * figures[name])


def plus(name_or_amount, sign=1):
    return lambda plain, figures: plain + sign * figures.get(name_or_amount, name_or_amount)


def becomes(value):
    return lambda plain, figures: value


def skip(game, figures):
    game.state.voyage.visit.offered = ["lodge"]
    game.do(commands.Skip())


def take_lodge(game, figures):
    game.state.voyage.visit.offered = ["lodge"]
    game.do(commands.Choose(1))


def held_after(count, *changes, **fight):
    def look(game, figures):
        for _ in range(figures.get(count, count)):
            fought(game, "safe", **fight)
        return len(game.state.voyage.hold)

    return after_all(*changes, look)


def gleaming(variant, *changes, **fish):
    def look(game, figures):
        return sum(
            landed(game, "safe", **fish).variant is CATALOG.variants[variant]
            for _ in range(2 * figures["fish"])
        )

    return after_all(*changes, look)


def moves_made(species):
    return lambda game, figures: len(on_the_line(game, None, species).plan)


def pips(game, figures):
    return on_the_line(game).grip


def pips_after(answers, *changes, moves=None, **fish):
    def look(game, figures):
        fight = on_the_line(game, moves or "surge " * 6, **fish)
        for how in answers.split():
            answer(game, how)
        return fight.grip

    return after_all(*changes, look)


def gain_at(move, **fish):
    return lambda game, figures: tell(move, **fish)(game, figures).terms.dare.times - 100


def about(share):
    """A gain is shown in steps of 0.05, and skills add a little to it."""
    return lambda plain, figures: pytest.approx(percent(plain, share), abs=2 + 3 * share / 100)


def made_of(move):
    return lambda game, figures: [tell(move, species=one)(game, figures).move for one in (COMMON, NAMED)]


def casts(game, figures):
    return casts_left(game.world)


def in_sight(game, figures):
    return len(game.state.fishing.shadows)


def rarity(game, figures):
    return sum(CATALOG.species[one.species].rarity for one in game.state.fishing.shadows)


def all_common(game, figures):
    game.state.fishing.shadows = [lone_shadow(game, COMMON) for _ in range(7)]
    game.world.emit(events.Arrived("ground", 1))


def named_in_sight(game, figures):
    game.state.journal.rumours = [COMMON, RARE]
    return [bool(lone_shadow(game, one) and views.water(game).shadows[0].species) for one in (COMMON, RARE)]


def unobservant(game, figures):
    game.state.skills["watercraft"].value = 0


def stamina_left(game, figures):
    on_the_line(game, "lull lull")
    answer(game, "safe")
    return views.fight(game).stamina


def stat(name):
    return lambda game, figures: game.world.stats[name]


def dice_home(game, figures):
    return sum(reaches.handful(game.world, game.world.night).values())


def damage(game, figures):
    return game.state.voyage.damage


def lose(game, figures):
    assert only(events.Lost, fought(game, "slip " * on_the_line(game).grip))


def offered(game, figures):
    reach("shrine")(game, figures)
    return len(views.pick(game).cards)


def next_nerve(game, figures):
    return on_the_line(game).nerve


def grounds_fished(game, figures):
    for _ in range(2 * figures["grounds"]):
        game.world.emit(events.GroundFished(CATALOG.grounds["reef"]))
        settle(game)
    return len(game.state.voyage.hold)


def portage(game, figures):
    present_stop(game.state.voyage).links = [1]
    game.world.emit(events.Arrived("hazard", 1))
    settle(game)
    return len(views.chart(game).ways)


def one_on_a_home_die(game, figures):
    return reaches.course_of(game.world, reaches.way_from(game.world, 1, False)).die.odds().table[1]


def with_boons(*boons):
    return lambda game, figures: game.state.voyage.boons.extend(boons)


def acted(*boons, answers="safe push"):
    """Count the steps that each of these boons makes in a fight."""

    def look(game, figures):
        catch = landed(game, answers)
        return [len(beats_by(CATALOG.boons[one], catch)) for one in boons]

    return after_all(with_boons(*boons), look)


def grown(boon, *steps):
    return after_all(with_boons(boon), *steps, lambda game, _: game.state.voyage.build.grown.get(boon, 0))


def casts_after_clean_fights(game, figures):
    game.state.voyage.visit.stock = 1
    held_after("fights")(game, figures)
    return casts(game, figures) > 0 and game.state.voyage.visit.stock + in_sight(game, figures)


TRIO = ("soft-hands", "red-line", "wide-awake")

# What to look at, and what it becomes from what it is without the source.
OTHERS = [
    ("smoke-rack", first_price(reach("shrine")), gains()),
    ("heat", first_price(reach("shrine")), gains("less", -1)),
    ("driftwood", first_price(skip), gains()),
    ("after-you", first_price(skip), gains()),
    ("mill-wheel", first_price(after("safe push")), gains()),
    ("curio-cabinet", first_price(after("safe", "safe")), gains()),
    (
        "dam-the-stream",
        after_all(holding(COMMON), lambda game, _: tables.present_table(game.world)[COMMON]),
        lambda plain, _: 5 * plain,
    ),
    ("fish-trap", held_after(2), plus(1)),
    ("river-dance", held_after("fish"), plus(1)),
    ("bakers-dozen", held_after(12), plus(1)),
    ("great-dam", lambda game, _: views.chart(game).hold_size, plus(-6)),
    ("mirror-water", lambda game, _: landed(game).price, becomes(0)),
    ("white-knuckles", acted(*TRIO), becomes([2, 1, 0])),
    ("romp", acted(*TRIO), becomes([2, 1, 0])),
    ("water-wolf", acted(*TRIO), becomes([1, 2, 0])),
    ("water-wolf", grown("deep-hunger", after("push")), becomes(2)),
    ("eclipse", acted(*TRIO), becomes([1, 1, 1])),
    ("no-thanks", acted(*TRIO), becomes([0, 1, 0])),
    ("no-thanks", first_price(with_boons("mill-wheel"), after("safe")), becomes(10_000)),
    ("cold-shoulder", acted(*TRIO), becomes([1, 0, 0])),
    ("cold-shoulder", grown("deep-hunger", after("push")), becomes(0)),
    ("tight-purse", acted("soft-hands", "give-and-take", "red-line"), becomes([1, 0, 0])),
    ("old-sleeper", acted("soft-hands", "red-line"), becomes([0, 1])),
    ("envy", acted("soft-hands", "red-line"), becomes([0, 1])),
    ("new-broom", acted("soft-hands", "red-line"), becomes([1, 0])),
    ("slack-water", moves_made(RARE), plus("moves")),
    ("greased-reel", moves_made(COMMON), plus("moves")),
    ("short-tempers", moves_made(NAMED), plus(-1)),
    ("battering-ram", lambda game, _: landed(game, "slip").nerve, becomes(100)),
    ("wishing-well", gleaming("golden", species=RARE), becomes(2)),
    ("wing-dust", gleaming("shiny"), becomes(2)),
    ("on-a-sixpence", gleaming("shiny", distance=24), becomes(2)),
    ("borrowed-lamp", gleaming("shiny", night), becomes(2)),
    ("a-light-left-on", after_all(night, dice_home), plus("dice")),
    ("tide-9", dice_home, plus(-1)),
    ("toms-lamp", pips_after("slip", night), becomes(PIPS)),
    ("iron-wrist", pips_after("slip"), becomes(PIPS)),
    ("second-set", pips_after("slip " * (PIPS - 1) + "safe safe"), becomes(2)),
    ("tooth-and-nail", pips_after("safe push", moves="surge run run"), plus(-1)),
    ("heronry", after_all(reach("ground"), lambda game, _: game.state.voyage.visit.spare), plus("shadows")),
    ("heronry", after_all(unobservant, named_in_sight), becomes([True, True])),
    ("pump-and-wind", stamina_left, lambda plain, f: pytest.approx(plain - 10 * f["stamina"], abs=1)),
    ("murk", named_in_sight, becomes([False, False])),
    ("tide-4", after_all(reach("ground"), in_sight), plus(-1)),
    (
        "thin-water",
        after_all(reach("ground"), lambda game, f: in_sight(game, f) - casts(game, f)),
        becomes(0),
    ),
    ("fussy-eater", after_all(all_common, rarity), plus("shadows")),
    ("read-the-rise", after_all(all_common, rarity), plus(1)),
    ("one-more-cast", after_all(reach("ground"), casts), plus("casts")),
    ("collier", after_all(reach("ground"), casts), plus(1)),
    ("hidden-pool", after_all(reach("camp"), casts), plus(1)),
    ("hidden-pool", after_all(reach("shrine"), casts), plus(1)),
    ("wreck-fishing", after_all(reach("wreck"), casts), plus("casts")),
    ("one-more", casts_after_clean_fights, plus(1)),
    ("charmed-life", lambda game, f: LEAP(game, f).terms.dare.risk, lambda plain, _: percent(plain, plain)),
    ("charmed-life", after_all(after("slip"), damage), plus(1)),
    ("in-spate", lambda game, f: LEAP(game, f).terms.dare.tear, plus(1)),
    ("eyes-before-belly", pips, plus(-1)),
    (
        "eyes-before-belly",
        stat("size"),
        lambda plain, f: pytest.approx(raised(100 + plain, f["more"]) - 100, abs=1),
    ),
    ("tide-10", pips, plus(-1)),
    ("rusty-hooks", pips, plus(-2)),
    ("wager", pips, becomes(1)),
    ("wager", gain_at("leap"), about(200)),
    ("pick-your-moment", gain_at("lull"), about(150)),
    ("bigger-fish", lambda game, _: take_chance(game.world, 3), plus("take")),
    ("from-the-knees", lambda game, _: on_the_line(game) and views.fight(game).breath, plus("breath")),
    ("trolling", grounds_fished, becomes(2)),
    ("dead-reckoning", one_on_a_home_die, lambda plain, _: plain**2),
    ("portage", portage, becomes(3)),
    ("in-after-it", after_all(lose, held_after(0)), plus(1)),
    (
        "swallowed-locket",
        after_all(held_after("fish"), lambda game, _: game.state.voyage.salvage > 0),
        becomes(True),
    ),
    (
        "poor-box",
        after_all(with_boons("lodge"), reach("shrine"), lambda game, _: game.state.voyage.build.levels),
        becomes({"lodge": 2}),
    ),
    ("with-compliments", after_all(released, next_nerve), plus("nerve")),
    ("brazen-it-out", after_all(failed_check, next_nerve), plus("nerve")),
    ("make-it-dance", made_of("run"), becomes(["leap", "run"])),
    ("true-light", made_of("feint"), becomes(["lull", "feint"])),
    ("lullaby", made_of("rush"), becomes(["lull", "rush"])),
    ("lullaby", made_of("sulk"), becomes(["lull", "sulk"])),
    ("tide-2", after_all(take_lodge, lambda game, _: game.state.voyage.stores), plus(-1)),
    ("tide-5", after_all(lose, damage), plus(2)),
    ("tide-6", lambda game, _: on_the_line(game).length, lambda plain, _: pytest.approx(0.75 * plain, abs=1)),
    ("tide-7", offered, plus(-1)),
    ("pilgrim", offered, plus("offers")),
    ("pilgrim", lambda game, _: views.chart(game).hull[1], plus("planks", -1)),
    (
        "gulls",
        after_all(
            holding(RARE),
            holding(UNCOMMON, price=1),
            after("slip"),
            lambda game, _: [one.species for one in game.state.voyage.hold],
        ),
        becomes([RARE, COMMON]),
    ),
]


@pytest.mark.parametrize(
    ("source", "look", "expected"),
    [pytest.param(*one.values, look, to, id=one.id) for name, look, to in OTHERS for one in levels([name])],
)
def test_it_changes_what_it_says(source, look, expected):
    plain, changed = (look(afloat(*held), source.figures) for held in (without(source), [source]))
    assert plain != changed == expected(plain, source.figures)


def test_the_collier_raises_the_tolls():
    game = afloat(collier := CATALOG.charters["collier"])
    assert tolls.next_toll(game.world) == raised(RULES.expedition.tolls[0], collier.figures["more"])


@pytest.mark.parametrize("source", levels(["lucky-streak"]))
def test_lucky_streak_counts_every_six_of_every_boon_and_none_of_a_technique(source):
    rollers = [CATALOG.boons[one] for one in ("boxcars", "powder-keg", "long-odds")]
    game, rolled = afloat(source, *rollers, CATALOG.techniques["find-the-lady"]), 0
    for _ in range(40):
        game.state.voyage.hold = []
        catch = landed(game, "safe")
        assert steps(source, catch) == [nerve(rolled)(source.figures)] * bool(rolled)
        rolled += sum(sixes(beat.faces) for one in rollers for beat in beats_by(one, catch))
    assert rolled


def test_loaded_dice_keep_the_better_of_two_rolls():
    game, wins = afloat(wind := CATALOG.boons["fickle-wind"], CATALOG.boons["loaded-dice"]), 0
    for _ in range(200):
        game.state.voyage.hold = []
        wins += beats_by(wind, landed(game, "safe"))[0].times > 100
    assert wins / 200 == pytest.approx(0.75, abs=0.11)


def test_an_eclipse_is_only_for_boons():
    game = afloat(mail := CATALOG.charters["night-mail"], CATALOG.boons["eclipse"])
    assert steps(mail, landed(game)) == [times(name="miss")(mail.figures)]


# For each quirk that changes a safe answer: the moves, and what answers them safely.
ANSWERS = {
    "soft-mouth": ("sulk", "reel"),
    "old-hand": ("surge surge surge surge", "give reel give reel"),
    "contrary": ("run", "along"),
    "spitter": ("leap", "reel"),
    "bulldog": ("surge", "against"),
    "dead-weight": ("sulk", "give"),
    "one-way-bridge": ("roll roll roll roll", "along along against against"),
    "vow-of-silence": ("headshake", "give"),
    "no-prayer-twice": ("surge run surge run", "give against reel reel"),
    "lamps-out": ("run surge", "against give"),
    "false-lights": ("dazzle run", "against along"),
    "deep-mourning": ("feint", "give"),
    "on-its-hinges": ("kite kite", "against along"),
    "bolted": ("sulk surge", "give against"),
    "return-the-salute": ("tailwalk", "heave"),
    "no-retreat": ("leap surge tailwalk", "reel against against"),
    "those-who-give": ("roll kite", "give give"),
    "forty-years": ("surge surge surge", "give reel give"),
}


@pytest.mark.parametrize("quirk", ANSWERS)
def test_a_quirks_own_answer_is_safe_and_the_usual_one_slips(quirk):
    def slips(replies):
        game = afloat()
        fight, happened = on_the_line(game, moves, quirks=[quirk]), []
        for reply in replies:
            sides = {"against": -1, "along": 1}
            key = ("right" if sides[reply] * (fight.side or 1) > 0 else "left") if reply in sides else reply
            happened += answer(game, key) if game.state.fishing.fight else []
        return len(only(events.Slipped, happened)), fight.safes

    moves, replies = ANSWERS[quirk]
    assert slips(replies.split()) == (0, len(moves.split()))
    assert slips([CATALOG.moves[move].safe for move in moves.split()])[0] or quirk == "lamps-out"


def of_push(field, move, *changes, **fight):
    return lambda quirks: getattr(
        tell(move, *changes, quirks=quirks, **fight)(afloat(), {}).terms.dare, field, None
    )


def gain_of(move):
    return lambda quirks: gain_at(move, quirks=quirks)(afloat(), {})


def pips_of(answers, moves):
    return lambda quirks: pips_after(answers, moves=moves, quirks=quirks)(afloat(), {})


def after_a_fight(look, answers, **fish):
    def play(quirks):
        game = fill_hold(afloat(), RARE, UNCOMMON, COMMON)
        fought(game, answers, quirks=quirks, **fish)
        return look(game, {})

    return play


SAFER, RISKIER = (lambda plain, odd: odd < plain), (lambda plain, odd: odd > plain)
A_PIP_LESS, SAME = (lambda plain, odd: odd == plain - 1), (lambda plain, odd: odd == plain)
GONE, A_PIP_MORE = (lambda plain, odd: plain and odd is None), (lambda plain, odd: odd == plain + 1)


def gains_about(share):
    return lambda plain, odd: odd == about(share)(plain, {})


# What to look at, and how it stands without the quirk and with it.
QUIRKS = [
    *(
        (name, of_push("risk", move), GONE)
        for name, move in product(("soft-mouth", "vow-of-silence"), ("lull", "leap"))
    ),
    ("sprinter", of_push("risk", "surge"), lambda plain, odd: odd == max(RULES.nerve.least_risk, plain - 25)),
    ("show-off", gain_of("leap"), gains_about(200)),
    ("slow-burner", of_push("risk", "leap"), SAFER),
    ("slow-burner", of_push("risk", "leap", before="safe"), RISKIER),
    ("boat-shy", of_push("risk", "leap", left=3), SAFER),
    ("boat-shy", of_push("risk", "leap", before="safe safe"), RISKIER),
    ("foxing", of_push("risk", "lull"), RISKIER),
    ("foxing", gain_of("lull"), gains_about(400)),
    ("iron-jaw", pips_of("slip", "surge surge"), A_PIP_MORE),
    ("faint-heart", of_push("risk", "leap"), RISKIER),
    ("faint-heart", of_push("risk", "leap", before="push"), SAFER),
    ("haughty", gain_of("leap"), gains_about(200)),
    ("haughty", pips_of("safe safe", "surge run run"), A_PIP_LESS),
    ("hothead", of_push("risk", "leap", having("fishing", carried=99)), SAFER),
    ("hothead", of_push("risk", "leap", having("fishing", carried=100)), RISKIER),
    ("paper-lip", of_push("risk", "leap"), SAFER),
    ("paper-lip", pips_of("slip", "surge surge"), lambda plain, odd: plain > odd == 0),
    *(
        ("loose-hook", pips_of("safe safe", f"{move} lull lull"), A_PIP_LESS)
        for move in ("surge", "run", "leap")
    ),
    ("courteous", of_push("risk", "leap"), RISKIER),
    ("penance", of_push("risk", "leap"), SAFER),
    ("penance", pips_of("slip", "surge surge"), A_PIP_LESS),
    ("broadside", after_a_fight(damage, "slip"), A_PIP_MORE),
    ("the-toll", after_a_fight(held_after(0), "safe", species=NAMED), lambda plain, odd: odd < plain),
    ("the-toll", after_a_fight(held_after(0), "push", species=NAMED), SAME),
    *(
        (name, pips_of(answers, f"{move} lull lull"), relation)
        for name, move in (("forty-hooks", "roll"), ("rusty-latch", "kite"), ("grandfathers-hook", "surge"))
        for answers, relation in (("safe safe", A_PIP_LESS), ("safe push", SAME))
    ),
]


@pytest.mark.parametrize(("quirk", "look", "relation"), QUIRKS, ids=[one[0] for one in QUIRKS])
def test_a_quirk_changes_what_it_says(quirk, look, relation):
    assert relation(look([]), look([quirk]))


def test_every_one_is_in_a_table_and_no_two_share_an_id():
    tested = {*PRICES, *DICE, *RISKS, *ANSWERS, *(one[0] for one in (*OTHERS, *QUIRKS))}
    gifts = {one.id for one in CATALOG.techniques.values() if not one.skill}
    assert SOURCES.keys() - gifts == (tested | {"lucky-streak", "loaded-dice"}) - gifts
    ids = [name for part in (*PARTS, "dishes", "grounds", "water_rules") for name in getattr(CATALOG, part)]
    assert len(ids) == len(set(ids)), "a step of a price names its source by its id alone"


def test_every_figure_is_in_its_sentence_and_each_level_differs():
    for boon in CATALOG.boons.values():
        assert set(re.findall(r"\{(\w+)", boon.text + boon.curse)) == set(boon.figures), boon.id
        each = [boon.at(level) for level in range(1, boon.top_level + 1)]
        assert (
            len({str(one.words_at(100)) for one in each})
            == len({repr(one.rules) for one in each})
            == len(each)
        )
