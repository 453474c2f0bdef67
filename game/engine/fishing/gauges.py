"""The gauges of a fight, and the forces that move them."""

from game.engine.catalog import Species
from game.engine.catalog.base import Reply
from game.engine.catalog.fish import Answer, Reaction, Temper
from game.engine.core.arithmetic import hastened, raised
from game.engine.core.world import World
from game.engine.state.fishing import Fight

FULL = 1000  # of a gauge
STAMINA_UNIT = 100  # stamina is kept finely enough for a small bonus to count


def species_of(world: World, fight: Fight) -> Species:
    return world.catalog.species[fight.fish.species]


def temper_of(world: World, fight: Fight) -> Temper:
    species = world.catalog.species[fight.fish.species]
    return species.phases[fight.phase - 1] if fight.phase else species.temper


def answer_of(fight: Fight) -> Answer:
    if fight.stance == "reel" or fight.stance == "give":
        return fight.stance
    return "along" if fight.side == (1 if fight.stance == "right" else -1) else "against"


def is_pushing(fight: Fight, reply: Reply) -> bool:
    """Say whether an answer is the push. A stance left over from the move before is not."""
    dare = fight.terms.dare
    return dare is not None and reply == dare.answer and (fight.pressed or reply == "heave")


def load(world: World, fight: Fight) -> int:
    """Give the fish's weight in % of what the rod holds."""
    return 100 * fight.fish.grams // world.rod_limit


def is_heavy(world: World, fight: Fight) -> bool:
    return load(world, fight) >= world.rules.fight.heavy or species_of(world, fight).lair


def is_spent(fight: Fight) -> bool:
    """Say whether sound answers would have landed it by now. Such a fish offers no push and
    teaches nothing.
    """
    return not fight.plan and fight.wasted > 0 and fight.wasted >= fight.distance


def power(world: World, fight: Fight) -> int:
    """Give the fish's pull in %, from its species, the water, its weight and its stamina."""
    if (fresh := world.fresh_power) is None:
        heft = 70 + 45 * min(world.rules.plans.desperate_load, load(world, fight)) // 100
        fresh = world.fresh_power = temper_of(world, fight).strength * world.water.pull * heft
    now = raised(fresh * (50 + 50 * fight.stamina // fight.endurance) // 1_000_000, world.stats["pull"])
    return now * world.rules.fight.gentle_power // 100 if fight.gentle else now


def strain(world: World, fight: Fight, reaction: Reaction) -> int:
    """Give the tension that the line tends to."""
    pull = reaction.pull and reaction.pull * power(world, fight) // 100
    return hastened(reaction.tension + pull, world.stats["margin"])


def line_gained(world: World, fight: Fight, gain: int) -> int:
    """Give the line won, in millimetres, for `gain` percent of a tick's plain reeling.

    A tired fish comes faster.
    """
    if gain <= 0:
        return fight.start * gain // (100 * fight.drag)
    speed = raised(gain * (130 - 60 * fight.stamina // fight.endurance), world.stats["reel"])
    return fight.start * speed // (10_000 * fight.drag)


def reel_in(world: World, fight: Fight, gain: int) -> None:
    left = fight.distance - line_gained(world, fight, gain)
    fight.distance = 0 if left < 0 else left if gain > 0 else min(left, 2 * fight.start)


def waste(world: World, fight: Fight, gain: int, instead_of: int) -> None:
    """Note the line that an answer left in the water, against the gain of the sound one."""
    lost = line_gained(world, fight, instead_of) - line_gained(world, fight, gain)
    # Twice over, because a sound answer would also have tired the fish.
    fight.wasted += max(0, 2 * lost)


def drain(world: World, fight: Fight, stamina: int) -> None:
    if stamina < 0:
        fight.stamina = min(fight.endurance, fight.stamina - stamina * STAMINA_UNIT)
    elif fight.stamina:
        left = fight.stamina - raised(stamina * STAMINA_UNIT, world.stats["tire"])
        fight.stamina = left if left > 0 else 0
