"""Starting an expedition, and each of its legs."""

from game.engine import events
from game.engine.boons import holding
from game.engine.catalog import Water
from game.engine.core import chart, ledger
from game.engine.core.command import Command, Refused, known, need_hands_free, need_harbour
from game.engine.core.influences import hardship_here
from game.engine.core.listening import hears
from game.engine.core.route import rows_of, waters_of
from game.engine.core.world import World
from game.engine.expedition import lock_wares, tolls
from game.engine.expedition.tolls import under_way
from game.engine.fishing import shadows
from game.engine.fishing.quirks import rules_of
from game.engine.state.angler import TOP_LEVEL
from game.engine.state.expedition import Expedition, LeftAtHome
from game.engine.state.voyage import Boat, Visit, Voyage
from game.engine.voyage import reaches, recipes, sailing, scenes

_DRAWS_A_LEG = 10**6


class BeginExpedition(Command, frozen=True):
    """Leave the purse, tackle and boat at home, and set out from the River's source."""

    tide: int = 0
    charter: str | None = None

    def check(self, world: World) -> None:
        need_harbour(world)
        if len(world.state.angler.licences) < (needed := world.rules.expedition.fewest_legs):
            raise Refused("Expeditions open with {count} licences.", count=needed)
        if not 0 <= self.tide <= (highest := highest_tide(world)):
            if not highest:
                raise Refused("Win an expedition to open the first tide.")
            raise Refused("Tide {highest} is the highest that is open to you.", highest=highest)
        if self.charter and not world.unlocked(feat := known(world.catalog.charters, self.charter).feat):
            raise Refused("It opens with the feat “{feat}”.", feat=world.catalog.feats[feat])

    def apply(self, world: World) -> None:
        state, waters = world.state, waters_of(world)
        state.expedition = Expedition(charter=self.charter, lair_rules=[], left=_leave_at_home(world))
        for water in waters:
            _add_leg(world, water)
        state.voyage = Voyage(
            tide=self.tide,
            stores=0,
            began_played=state.clock.played,
            began_minute=state.clock.minute,
            visit=Visit(),
            stops=[],
        )
        _open_chart(world)
        world.emit(events.Embarked(world.water, self.tide, False))


class RunForLair(Command, frozen=True):
    """With the toll covered, pass by the rest of the leg's stops."""

    def check(self, world: World) -> None:
        if not world.state.expedition or world.moored:
            raise Refused("That is for the legs of an expedition.")
        need_hands_free(world)
        if world.depth >= world.voyage.stops[-1].row - 1:
            raise Refused("There is nothing left to pass by.")
        if scenes.awaits_answer(world):
            raise Refused("This needs an answer first.")
        if tolls.takings(world) < tolls.next_toll(world):
            raise Refused("The hold does not cover the toll yet.")

    def ticks(self, world: World) -> int:
        return world.rules.time.fork_ticks

    def apply(self, world: World) -> None:
        voyage = world.voyage
        while (ahead := chart.ways_on(voyage)[0]).kind != "lair":
            voyage.path.append(ahead.lane)
            voyage.skipped += 1
        sailing.row_to(world, ahead)


class Onward(Command, frozen=True):
    """After a win, row on off the chart, against tolls that double."""

    def check(self, world: World) -> None:
        need_harbour(world)
        if not world.state.won:
            raise Refused("That is for an expedition that you have only just won.")

    def apply(self, world: World) -> None:
        state, won = world.state, world.state.won
        assert won
        won.expedition.left = _leave_at_home(world)
        state.expedition, state.voyage, state.angler.rod, state.won = (
            won.expedition,
            won.voyage,
            won.rod,
            None,
        )
        shadows.clear(world)
        last = won.expedition.done[-1]
        ledger.move_at_once(state, last.purse + last.takings - last.toll)
        state.angler.water = last.water
        go_beyond(world)


@hears(events.LineCast, events.Embarked, events.Travelled)
def hear(world: World, event: events.Event) -> None:
    world.state.won = None


def go_beyond(world: World) -> None:
    """Add a leg off the chart, and moor at the lock before it."""
    _add_leg(world, world.water)
    under_way(world).beyond += 1
    moor(world)


def moor(world: World) -> None:
    """Tie up at the lock of the leg just paid for."""
    voyage, expedition = world.voyage, under_way(world)
    expedition.moored = True
    voyage.appetite = voyage.unfed = 0  # meals are free at a lock, as at a landing
    voyage.hold, voyage.salvage, voyage.homeward, voyage.visit = [], 0, None, Visit()
    world.state.fishing.last_catch = None
    world.refresh()
    expedition.wares = lock_wares.stock_the_lock(world, expedition.done[-1].toll)
    on_sale = (holding.as_taken(world, ware.boon) for ware in expedition.wares if ware.boon)
    world.emit(events.BoonsOffered(tuple(on_sale)))


def _add_leg(world: World, water: Water) -> None:
    """Draw a leg's named fish's rule, and a hardship that the last few legs have not had."""
    run, dice, catalog = under_way(world), world.stream("quirks"), world.catalog
    run.lair_rules.append(dice.pick(rules_of(catalog, catalog.named_fish(water.id)[0])).id)
    recent = [*(done.hardship for done in run.done), *run.hardships][-len(catalog.waters) :]
    leg = len(run.lair_rules)
    due = [one for one in catalog.hardships.values() if one.from_leg <= leg]
    fixed = [one.id for one in due if one.always and one.from_leg == leg]
    run.hardships.append(
        dice.pick(fixed or [one.id for one in due if not one.always and one.id not in recent])
    )


def highest_tide(world: World) -> int:
    """Give the hardest tide that is open to an expedition. Each win opens the next."""
    opened = max((one.tide + 1 for one in world.state.journal.tide_records), default=0)
    return min(len(world.catalog.tides), opened)


def cast_off(world: World) -> None:
    """Leave a lock for the next water."""
    run, voyage = under_way(world), world.voyage
    run.moored, run.wares = False, []
    if voyage.boons and (hardship := hardship_here(world.catalog, world.state)) and hardship.best_first:
        best = max(holding.credits_of(voyage), key=lambda credit: credit.coins).boon
        voyage.boons.sort(key=lambda boon: boon != best)
    _open_chart(world)
    world.emit(events.LegBegan(world.water, len(under_way(world).done) + 1))


def _leave_at_home(world: World) -> LeftAtHome:
    state, angler = world.state, world.state.angler
    left = LeftAtHome(
        coins=angler.coins,
        water=angler.water,
        rod=angler.rod,
        rod_level=angler.rod_level,
        lure=angler.lure,
        lure_level=angler.lure_level,
        tied=angler.tied,
        boat=state.boat,
    )
    ledger.move_at_once(state, -angler.coins)
    angler.rod, angler.rod_level = world.rules.expedition.rod, TOP_LEVEL
    angler.lure, angler.lure_level, angler.tied = world.rules.expedition.lure, TOP_LEVEL, None
    state.boat = Boat()
    return left


def _open_chart(world: World) -> None:
    state, voyage, expedition = world.state, world.voyage, under_way(world)
    leg = len(expedition.done)
    if state.angler.challenge:
        # A code then means the same charts for everyone, whatever was drawn on the legs before.
        state.chance.draws["chart"] = state.chance.draws["reaches"] = leg * _DRAWS_A_LEG
    shadows.clear(world)
    state.angler.water = waters_of(world)[leg].id
    voyage.path, voyage.visit, voyage.lair_rule = [], Visit(), expedition.lair_rules[leg]
    voyage.named_landed = False
    voyage.landed = voyage.skipped = voyage.revealed = voyage.bearings = 0
    rows = rows_of(world, world.water)
    voyage.stops, voyage.reaches = recipes.draw_chart(world, rows), reaches.draw_reaches(world, rows)
    world.refresh()
    voyage.stores = max(voyage.stores, world.rules.voyage.stores + world.stats["stores"])
