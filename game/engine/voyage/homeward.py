"""Playing the way home: a handful of dice, and one placed on each reach."""

from game.engine import events
from game.engine.core.command import Command, Refused, need_voyage, numbered
from game.engine.core.world import World
from game.engine.fishing import hold
from game.engine.state.fishing import Catch
from game.engine.state.homeward import MOST_PIPS, Homeward, Run
from game.engine.voyage import endings, home_solver, reaches


class BeginHome(Command, frozen=True):
    """Turn for home, and roll the dice. There is no turning back."""

    def check(self, world: World) -> None:
        need_voyage(world)
        hold.need_room(world)
        if expedition := world.state.expedition:
            if expedition.moored:
                raise Refused("You are at the lock. Row on when you are ready.")
            if world.depth < world.voyage.stops[-1].row:
                raise Refused("An expedition does not turn back. The lock is beyond the lair.")

    def apply(self, world: World) -> None:
        voyage = world.voyage
        count = reaches.dice_count(world, world.depth, world.night, len(voyage.hold))
        voyage.reaches, voyage.homeward = reaches.all_reaches(world), reaches.terms(world)
        voyage.visit.offered, voyage.visit.taking, voyage.visit.scene = [], None, None
        world.state.fishing.reel_in()
        if world.depth:
            _roll(world, count, again=False)
        else:
            endings.come_home(world)


class TurnHome(Command, frozen=True):
    """Play the way home, or the rest of it, with sensible answers."""

    on_the_way_home = True

    def check(self, world: World) -> None:
        if not under_way(world):
            BeginHome().check(world)

    def apply(self, world: World) -> None:
        world.helm_steers = True
        (next_answer(world) if under_way(world) else BeginHome()).apply(world)


class Reroll(Command, frozen=True):
    """Pay a store to roll again all the dice in hand, once at each reach."""

    on_the_way_home = True

    def check(self, world: World) -> None:
        homeward = _need_homeward(world)
        if homeward.rerolled:
            raise Refused("There is time for one reroll at each reach.")
        if not homeward.free_rerolls and not world.voyage.stores:
            raise Refused("You have too few stores.")

    def apply(self, world: World) -> None:
        homeward = _need_homeward(world)
        if homeward.free_rerolls:
            homeward.free_rerolls -= 1
        else:
            world.voyage.stores -= 1
        homeward.rerolled = True
        _roll(world, len(homeward.hand), again=True)


class Jettison(Command, frozen=True):
    """Throw a fish overboard for pips on the reach ahead, once at each reach."""

    on_the_way_home = True

    number: int = 1  # from the cheapest

    def check(self, world: World) -> None:
        if _need_homeward(world).lightened:
            raise Refused("There is time to throw one fish at each reach.")
        numbered(world.voyage.hold, self.number)

    def apply(self, world: World) -> None:
        homeward, catch = _need_homeward(world), numbered(hold.cheapest_first(world), self.number)
        homeward.lightened, homeward.jettisoned = lift_of(world, catch), catch.price
        world.voyage.hold.remove(catch)
        world.emit(events.Jettisoned(world.catalog.species[catch.species], catch.price, homeward.lightened))


class PlaceDie(Command, frozen=True):
    """What `Choose` does on the way home."""

    number: int  # from the highest

    def check(self, world: World) -> None:
        numbered(_need_homeward(world).hand, self.number)

    def apply(self, world: World) -> None:
        homeward = _need_homeward(world)
        run = run_with(world, homeward.hand.pop(self.number - 1))
        world.voyage.damage += run.planks
        homeward.runs.append(run)
        homeward.rerolled, homeward.lightened, homeward.jettisoned = False, 0, 0
        world.emit(events.ReachRun(world.catalog.reaches[run.kind], run, reaches.planks_left(world)))


def under_way(world: World) -> Homeward | None:
    return world.state.voyage.homeward if world.state.voyage else None


def flee(world: World) -> None:
    """Play the way home with sensible answers, and give up the voyage at its end."""
    world.state.clock.lapse, world.fleeing = None, True
    TurnHome().apply(world)


def go_on(world: World) -> None:
    """Once all that has happened has been heard: arrive, or take the next step of `TurnHome`."""
    if not under_way(world):
        return
    if not reaches.reaches_ahead(world):
        (endings.abandon if world.fleeing else endings.come_home)(world)
    elif world.helm_steers:
        # Each step is as the player's own would be: it takes as long, and begins a chain of triggers.
        world.fired.clear()
        next_answer(world).apply(world)
        world.state.clock.played += world.rules.time.menu_ticks


def plan(world: World) -> home_solver.Plan:
    homeward = _need_homeward(world)
    course, means = position(world)
    return home_solver.plan(course, means, tuple(homeward.hand), not homeward.rerolled, homeward.lightened)


def position(world: World) -> tuple[home_solver.Course, home_solver.Means]:
    course = reaches.course_of(world, reaches.reaches_ahead(world))
    return course, reaches.means_with(world, len(_need_homeward(world).hand))


def next_answer(world: World) -> Reroll | Jettison | PlaceDie:
    """The sensible one."""
    best = plan(world)
    if best.reroll:
        return Reroll()
    return Jettison(to_throw(world)[best.throw]) if best.throw else PlaceDie(best.die + 1)


def to_throw(world: World) -> dict[home_solver.Cargo, int]:
    """The numbers of the only fish worth throwing: the cheapest light one, and the heaviest."""
    found: dict[home_solver.Cargo, int] = {}
    for number, catch in enumerate(hold.cheapest_first(world), 1):
        found.setdefault("heaviest" if catch is _heaviest(world) else "light", number)
    return found


def lift_of(world: World, catch: Catch) -> int:
    """The pips that throwing a fish buys."""
    return world.rules.home.lift[catch is _heaviest(world)] + reaches.terms(world).jettison


def run_with(world: World, face: int) -> Run:
    """How the reach ahead would go with this die."""
    homeward, reach = _need_homeward(world), reaches.reaches_ahead(world)[0]
    pips, knock = min(homeward.pips + homeward.lightened, MOST_PIPS), world.catalog.reaches[reach.kind].knock
    return Run(
        kind=reach.kind,
        need=reach.need,
        face=face,
        pips=pips,
        planks=home_solver.blow(reach.need - face - pips, knock, homeward.armour),
        jettisoned=homeward.jettisoned,
    )


def _heaviest(world: World) -> Catch:
    return max(hold.cheapest_first(world), key=lambda catch: catch.grams)


def _roll(world: World, count: int, again: bool) -> None:
    die, stream = reaches.course_of(world, []).die, world.stream("home")
    hand = sorted((home_solver.face_of(stream.roll(die)) for _ in range(count)), reverse=True)
    _need_homeward(world).hand = hand
    world.emit(events.HandRolled(tuple(hand), again))


def _need_homeward(world: World) -> Homeward:
    if not (homeward := under_way(world)):
        raise Refused("That is for the way home.")
    return homeward
