"""What the angler can do in a fight."""

from game.engine import events
from game.engine.angler import body
from game.engine.arithmetic import clamp, hastened, raised
from game.engine.command import Command, Refused
from game.engine.fishing import fight as fighting
from game.engine.fishing import landing
from game.engine.state.fishing import Fight, Stance
from game.engine.world import World

_RISK_FOR_EACH = 12  # thousandths of hold lost, for each point of risk


class SetStance(Command, frozen=True):
    """A stance stays until the next, because a terminal never says when a key is let go."""

    menu = False

    stance: Stance

    def check(self, world: World) -> None:
        _fight(world)

    def apply(self, world: World) -> None:
        _fight(world).stance = self.stance
        world.state.fishing.waiting = False


class Heave(Command, frozen=True):
    """Once for each move. During a tell it meets the move, which starts at once."""

    menu = False

    def check(self, world: World) -> None:
        fight = _fight(world)
        if fight.heaved or fight.hauling:
            raise Refused("One heave for each move.")
        if not body.breath(world)[0]:
            raise Refused("You have no breath for it.")

    def apply(self, world: World) -> None:
        fight, dice = _fight(world), world.stream("fight")
        result = world.catalog.moves[fight.move].heave
        world.state.fishing.waiting = False
        if fight.telling:
            fighting.begin_move(world, fight)
        fight.heaved = True
        body.spend_breath(world, 1)
        thrown = dice.chance(heave_risk(world, fight))
        critical = not thrown and result.gain > 0 and dice.chance(critical_chance(world))
        world.emit(events.Heaved(critical))
        if thrown:
            landing.lose(world, fight, "thrown")
            return
        fighting.reel_in(world, fight, heave_gain(world, fight) * (2 if critical else 1))
        fighting.drain(world, fight, result.tire)
        fighting.wear_hook(world, fight, result.wear)
        if result.wear > 0:
            fighting.spoil(fight, "hook")
        fight.tension = tension_after_heave(world, fight)
        if fighting.resolve(world, fight) and result.ends:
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
    if fight.hauling or fight.fish.variant or not record or record.landed < rules.mastered:
        return False
    if fighting.load(world, fight) > rules.haul_load:
        return False
    # Dear fish are always played, or a strong rod would turn hours of the Swamp into one key.
    species = fighting.species_of(world, fight)
    usual = max(world.catalog.waters[water].typical for water in world.state.angler.licences)
    return species.price <= usual and not species.lair


def heave_gain(world: World, fight: Fight) -> int:
    """In % of a tick's plain reeling, short of a critical heave."""
    return raised(100 * world.catalog.moves[fight.move].heave.gain, world.stats["heave"])


def tension_after_heave(world: World, fight: Fight) -> int:
    strain = hastened(world.catalog.moves[fight.move].heave.tension, world.stats["margin"])
    return clamp(fight.tension + strain, 0, fighting.FULL)


def heave_risk(world: World, fight: Fight) -> int:
    """% chance that a heave at this move throws the hook."""
    risk = world.catalog.moves[fight.move].heave.risk
    if not risk or world.stats["hook"] >= 100:
        return 0
    return min(100, risk + (fighting.FULL - fight.hold) // _RISK_FOR_EACH)


def critical_chance(world: World) -> int:
    return world.rules.fight.critical + world.stats["critical"]


def _fight(world: World) -> Fight:
    if not world.state.fishing.fight:
        raise Refused("There is no fish on the line.")
    return world.state.fishing.fight
