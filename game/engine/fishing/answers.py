"""What the angler can do in a fight."""

from game.engine import events
from game.engine.angler import body
from game.engine.core.arithmetic import clamp, hastened, raised
from game.engine.core.command import Command, Refused
from game.engine.core.world import World
from game.engine.events.fishing import Mistake
from game.engine.fishing import fight as fighting
from game.engine.fishing import gauges, nerve, plans
from game.engine.fishing.move_rules import sound_reply
from game.engine.state.fishing import Fight, Stance


class SetStance(Command, frozen=True):
    """A stance stays until the next, because a terminal never says when a key is let go."""

    menu = False
    moves_stats = False

    stance: Stance

    def check(self, world: World) -> None:
        _fight(world)

    def apply(self, world: World) -> None:
        fight = _fight(world)
        fight.stance, fight.pressed = self.stance, True
        if world.state.fishing.waiting and fight.plan and fight.telling:
            fight.age = max(fight.age, fight.length - 1)  # by turns, the time to think has been had
        world.state.fishing.waiting = False


class Heave(Command, frozen=True):
    """Once for each move. During a tell it meets the move, which starts at once."""

    menu = False

    def check(self, world: World) -> None:
        fight = _fight(world)
        if fight.heaved or fight.hauling or (fight.judged and heave_is_the_push(fight)):
            raise Refused("You can heave only once in each of the fish's moves.")
        if not body.breath(world)[0]:
            raise Refused("You are out of breath. It comes back with time.")

    def apply(self, world: World) -> None:
        fight, dice = _fight(world), world.stream("fight")
        result = world.catalog.moves[fight.move].heave
        world.state.fishing.waiting = False
        if fight.telling:
            fighting.begin_move(world, fight)
        fight.heaved = True
        body.spend_breath(world, 1)
        tension = tension_after_heave(world, fight)
        # A heave that means nothing here leaves the stance to be judged.
        counts = heave_is_the_push(fight) or "heave" in (
            world.catalog.moves[fight.move].safe,
            fight.terms.wants,
        )
        mistake = nerve.judge(world, fight, "heave") if counts and not fight.judged else None
        if fight.plan and fight.judged:
            fight.length = fight.age + world.rules.nerve.crux + plans.ticks_after_judging(world)
        critical = not mistake and result.gain > 0 and dice.chance(critical_chance(world))
        world.emit(events.Heaved(critical))
        if not mistake:
            gauges.reel_in(world, fight, heave_gain(world, fight) * (2 if critical else 1))
            gauges.drain(world, fight, result.tire)
            fight.tension = tension
            if result.loosens and not counts:
                nerve.slip(world, fight, "hook")
        ends = (mistake or result.ends) and not fight.plan
        if fighting.resolve(world, fight, mistake or _rash(world, fight)) and ends:
            fighting.end_move(world, fight)


class Haul(Command, frozen=True):
    """Brings in a fish that holds no surprises, for the plain price."""

    menu = False

    def check(self, world: World) -> None:
        if not can_haul(world, _fight(world)):
            raise Refused(
                "Only a plain, light, cheap fish can be hauled, once you have landed {count} of its kind.",
                count=world.rules.fight.mastered,
            )

    def apply(self, world: World) -> None:
        fight = _fight(world)
        fight.hauling, fight.stance, fight.alarm = True, "reel", None
        world.state.fishing.waiting = False


class Proceed(Command, frozen=True):
    """In patient mode, go on as you are."""

    menu = False

    def apply(self, world: World) -> None:
        world.state.fishing.waiting = False


class SetPatient(Command, frozen=True):
    menu = False
    any_time = True

    on: bool

    def apply(self, world: World) -> None:
        fishing = world.state.fishing
        fishing.patient = self.on
        fishing.waiting = fishing.waiting and self.on


def can_haul(world: World, fight: Fight) -> bool:
    rules, record = world.rules.fight, world.state.journal.species.get(fight.fish.species)
    special = fight.plan or fight.steps or fight.fish.variant or fight.quirks or fight.baits
    if fight.hauling or special or not record or record.landed < rules.mastered:
        return False
    if gauges.load(world, fight) > rules.haul_load:
        return False
    # Dear fish are always played, or a strong rod would turn hours of the Swamp into one key.
    species = gauges.species_of(world, fight)
    usual = max(world.catalog.waters[water].typical for water in world.state.angler.licences)
    return species.price <= usual and not species.lair


def heave_gain(world: World, fight: Fight) -> int:
    """Give a heave's line, in % of a tick's plain reeling, short of a critical heave."""
    return raised(100 * world.catalog.moves[fight.move].heave.gain, world.stats["heave"])


def heave_is_the_push(fight: Fight) -> bool:
    """Say whether a heave is the push of this move."""
    return fight.terms.dare is not None and fight.terms.dare.answer == "heave"


def tension_after_heave(world: World, fight: Fight) -> int:
    strain = hastened(world.catalog.moves[fight.move].heave.tension, world.stats["margin"])
    most = world.rules.fight.red if fight.plan else gauges.FULL  # on a voyage, only the last pip loses a fish
    if heave_is_the_push(fight) or (fight.plan and (fight.judged or sound_reply(world, fight) == "heave")):
        most = max(fight.tension, fighting.brink(world))
    return clamp(fight.tension + strain, 0, most)


def _rash(world: World, fight: Fight) -> Mistake:
    """Say what to blame if a heave that was not judged a slip loses the fish all the same."""
    return Mistake("answer", world.catalog.moves[fight.move], "heave", sound_reply(world, fight))


def critical_chance(world: World) -> int:
    return world.rules.fight.critical + world.stats["critical"]


def _fight(world: World) -> Fight:
    if not world.state.fishing.fight:
        raise Refused("There is no fish on the line.")
    return world.state.fishing.fight
