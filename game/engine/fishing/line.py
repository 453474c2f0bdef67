"""From the cast to the strike."""

from game.engine import events
from game.engine.core.arithmetic import clamp, hastened, percent, raised
from game.engine.core.command import Command, Refused, need_hands_free, numbered
from game.engine.core.world import World
from game.engine.events.fishing import Fright
from game.engine.fishing import fight, grounds, shadows
from game.engine.fishing.bait import take_chance
from game.engine.fishing.hold import need_room
from game.engine.fishing.tables import by_dearness
from game.engine.state.fishing import Line, LinePhase, Shadow
from game.phrase import N_


class Cast(Command, frozen=True):
    menu = False
    moves_stats = False

    place: int | None = None  # among the shadows, from the nearest; none for the one aimed at

    def check(self, world: World) -> None:
        fishing, voyage = world.state.fishing, world.state.voyage
        need_hands_free(world)
        need_room(world)
        if fishing.line:
            raise Refused("The line is out already.")
        if voyage and not grounds.casts_left(world):
            raise Refused("No casts are left here." if voyage.visit.landed else "There are no fish here.")
        if self.place is not None:
            numbered(fishing.shadows, self.place)

    def apply(self, world: World) -> None:
        fishing, rules = world.state.fishing, world.rules.cast
        target = numbered(fishing.shadows, self.place) if self.place else fishing.shadow(fishing.aim)
        distance = shadows.reach(world)
        if target:
            shadows.study(world, target)
            if target.saw_cast:
                fishing.wary_minutes = 0  # casting at a fish again is no way to keep still
            scatter = percent(world.stream("bite").roll(rules.scatter), max(0, 100 - world.stats["accuracy"]))
            distance = clamp(target.distance + scatter, shadows.NEAREST, distance)
        fishing.last_catch = None
        fishing.line = Line(target=target.number if target else None, distance=distance, length=rules.flight)
        world.emit(events.LineCast())


class Twitch(Command, frozen=True):
    """Hurry a fish. A wary one may bolt, and a second twitch costs the hook a pip."""

    menu = False
    moves_stats = False

    def check(self, world: World) -> None:
        if reason := twitch_refusal(world, _line_out(world)):
            raise Refused(reason)

    def apply(self, world: World) -> None:
        line, rules = _line_out(world), world.rules.cast
        target = _target(world, line)
        species = world.catalog.species[target.species]
        target.twitches += 1
        line.twitch_rest = rules.twitch_rest
        line.age += percent(line.whole_wait, raised(rules.twitch_cut, world.stats["twitch"]))
        world.emit(events.Twitched(species))
        if species.wary and not species.lair and world.stream("bite").chance(bolt_chance(world, target)):
            _frighten(world, target, "twitch")


class Strike(Command, frozen=True):
    """Hooks a fish at the bite, frightens it at a nibble, and otherwise only brings the lure back."""

    menu = False

    def check(self, world: World) -> None:
        if _line_out(world).phase == "flying":
            raise Refused("The lure is still in the air.")

    def apply(self, world: World) -> None:
        line = _line_out(world)
        target = world.state.fishing.shadow(line.target)
        world.state.fishing.reel_in()
        if target and line.phase == "bite":
            world.emit(events.Struck(world.catalog.species[target.species]))
            shadows.remove(world, target)
            grounds.stir(world, target)
            fight.begin(world, target)
        elif target and (line.nibbled or target.baits):
            _frighten(world, target, "early")
        else:
            world.emit(events.LineRetrieved())


def twitch_refusal(world: World, line: Line) -> str | None:
    target = world.state.fishing.shadow(line.target)
    if not target or line.phase in ("flying", "sinking"):
        return N_("No fish can see the lure yet.")
    if line.nibbled or line.phase == "bite":
        return N_("It is at the lure already.")
    if target.twitches >= world.rules.cast.twitches:
        return N_("You can twitch only twice for each fish.")
    return N_("Too soon after the last twitch. Let the lure settle.") if line.twitch_rest else None


def bolt_chance(world: World, shadow: Shadow) -> int:
    """Give the % that a twitch frightens this fish away."""
    species = world.catalog.species[shadow.species]
    if not species.wary or species.lair or shadow.baits or shadows.is_gentle(world):
        return 0
    return clamp(percent(world.rules.cast.bolt, 100 - world.stats["calm"]), 0, 100)


def tick(world: World, line: Line) -> None:
    line.age += 1
    if line.twitch_rest:
        line.twitch_rest -= 1
    if line.age < line.length:
        return
    fishing, rules = world.state.fishing, world.rules.cast
    if line.target is None:
        _lie_in_empty_water(world, line)
        return
    target = _target(world, line)
    match line.phase:
        case "flying":
            _enter(line, "sinking", rules.sink * world.catalog.species[target.species].depth)
        case "sinking":
            _show_lure(world, line, target)
        case "nibble":
            _enter(line, "waiting", world.stream("bite").roll(rules.nibble_gap))
        case "waiting" if line.nibbles:
            line.nibbles -= 1
            line.nibbled = True
            _enter(line, "nibble", rules.nibble)
            world.emit(events.Nibbled())
        case "waiting" if target.baits and not world.stream("bite").chance(take_chance(world, target.baits)):
            _frighten(world, target, "robbed")
        case "waiting":
            window = raised(rules.window, world.stats["window"])
            _enter(line, "bite", 2 * window if shadows.is_gentle(world) else window)
            fishing.waiting = fishing.patient
            world.emit(events.Bit())
        case "bite":
            _frighten(world, target, "late")


def _lie_in_empty_water(world: World, line: Line) -> None:
    fishing = world.state.fishing
    if newcomer := fishing.shadow(fishing.aim):
        line.target = newcomer.number
        _enter(line, "sinking", world.rules.cast.sink)
    else:
        _enter(line, "waiting", 1)


def _show_lure(world: World, line: Line, target: Shadow) -> None:
    rules, water, dice = world.rules.cast, world.water, world.stream("bite")
    species = world.catalog.species[target.species]
    if not target.saw_cast:
        target.saw_cast = True
        world.emit(events.LureSeen(species))
    wait = by_dearness(world, species, percent(water.bite_ticks, dice.roll(rules.wait)), rules.dear_wait)
    wait = percent(wait, water.night_bite if world.night else 100)
    wait = raised(wait, rules.miss_wait * abs(line.distance - target.distance))
    line.whole_wait = world.rules.bait.wait if target.baits else hastened(wait, world.stats["bite"])
    line.nibbles = dice.roll(rules.nibbles)
    _enter(line, "waiting", line.whole_wait)


def _frighten(world: World, target: Shadow, cause: Fright) -> None:
    world.state.fishing.reel_in()
    gone = not shadows.is_gentle(world) and not world.catalog.species[target.species].lair
    if gone:
        shadows.remove(world, target)
    if gone and not target.baits:
        shadows.scare(world)
    world.emit(events.Frightened(cause, gone))


def _enter(line: Line, phase: LinePhase, length: int) -> None:
    line.phase, line.age, line.length = phase, 0, length


def _line_out(world: World) -> Line:
    need_hands_free(world)
    if not world.state.fishing.line:
        raise Refused("Cast first.")
    return world.state.fishing.line


def _target(world: World, line: Line) -> Shadow:
    target = world.state.fishing.shadow(line.target)
    assert target, "a shadow stays while the lure is before it"
    return target
