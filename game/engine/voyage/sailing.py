"""Setting out, and rowing from stop to stop."""

from game.engine import events
from game.engine.angler import mishaps
from game.engine.core import chart
from game.engine.core.arithmetic import clamp, hastened
from game.engine.core.command import Command, Refused, need_harbour, need_voyage, numbered
from game.engine.core.world import World
from game.engine.fishing import shadows
from game.engine.fishing.quirks import rules_of
from game.engine.state.voyage import Stop, Visit, Voyage
from game.engine.state.world import TimeSkip
from game.engine.voyage import reaches, recipes, scenes, stops, water_rules
from game.engine.voyage.stops import quarry


class Embark(Command, frozen=True):
    """Start a voyage from this landing."""

    tide: int = 0
    last: bool = False  # after the fish that grandfather never landed

    def check(self, world: World) -> None:
        need_harbour(world)
        catalog, pages = world.catalog, world.state.journal.pages
        if self.last:
            if missing := sum(page not in pages for page in catalog.pages if page != catalog.last_fish.id):
                raise Refused("The logbook still lacks {missing} {missing:page|pages}.", missing=missing)
            if world.water.id != catalog.last_fish.water:
                raise Refused(
                    "The last voyage leaves from {water}.", water=catalog.waters[catalog.last_fish.water]
                )
        highest = highest_tide(world)
        if not 0 <= self.tide <= highest:
            if not highest:
                raise Refused("Tides open once you have finished the story.")
            raise Refused("Tide {highest} is the highest that is open to you.", highest=highest)

    def apply(self, world: World) -> None:
        state, boat = world.state, world.state.boat
        shadows.clear(world)
        state.voyage = Voyage(
            last=self.last,
            tide=self.tide,
            refit=boat.refit,
            stores=0,
            began_played=state.clock.played,
            began_minute=state.clock.minute,
            lair_rule=world.stream("quirks").pick(rules_of(world.catalog, quarry(world, self.last))).id,
            reaches=reaches.draw_reaches(world, world.water.passage.rows),
            visit=Visit(),
            stops=recipes.draw_chart(world),
        )
        world.refresh()
        state.voyage.stores = max(0, world.rules.voyage.stores + world.stats["stores"] + boat.stores)
        boat.stores = boat.refit = 0
        world.emit(events.Embarked(world.water, self.tide, self.last))


class Row(Command, frozen=True):
    """Row to one of the next stops, or from a lock to the next leg."""

    way: int = 1  # among the ways on, from the top of the chart

    def check(self, world: World) -> None:
        need_voyage(world)
        if world.moored:
            numbered(["the gates"], self.way)
            return
        if not (ways := chart.ways_on(world.voyage)):
            if world.state.expedition:
                raise Refused("Only the lock is beyond the lair. Run for it.")
            raise Refused("There is nothing beyond the lair. Turn for home.")
        if scenes.awaits_answer(world):
            raise Refused("This needs an answer first.")
        if water_rules.is_closed(world, numbered(ways, self.way)):
            raise Refused("You cannot row there until high water.")

    def ticks(self, world: World) -> int:
        return world.rules.time.fork_ticks

    def apply(self, world: World) -> None:
        if world.moored:
            world.wiring.cast_off(world)
        else:
            row_to(world, numbered(chart.ways_on(world.voyage), self.way))


def row_to(world: World, stop: Stop) -> None:
    """Leave for a stop of the next row."""
    voyage = world.voyage
    shadows.clear(world)
    caught = mishaps.roll_exposures(world)
    voyage.path.append(stop.lane)
    voyage.visit = Visit(caught=caught, marked=water_rules.is_marked(world, stop))
    world.state.clock.lapse = TimeSkip(kind="row", minutes=leg_minutes(world))


def highest_tide(world: World) -> int:
    """Give the hardest tide that is unlocked; 0 before the ending."""
    ended = world.catalog.last_fish.id in world.state.journal.pages
    return min(len(world.catalog.tides), world.tally("tides") + 1) if ended else 0


def leg_minutes(world: World) -> int:
    """Give the game time that rowing to the next stop takes."""
    return clamp(hastened(world.rules.voyage.leg, world.stats["pace"]), 1, 6 * world.rules.voyage.leg)


def arrive(world: World, minutes: int) -> None:
    """End a leg that took so many minutes, and open the stop that it led to."""
    stop = chart.present_stop(world.voyage)
    # The first leg is under sail, or setting out and turning back would be a free lesson in rowing.
    if stop.row > 1:
        world.emit(events.Rowed(minutes))
    world.refresh()
    stops.arrive(world)
    world.emit(events.Arrived(stop.kind, stop.row))
