"""Starting an expedition, and each of its legs."""

from msgspec.structs import replace

from game.engine import events
from game.engine.core import ledger
from game.engine.core.command import Command, Refused, known, need_harbour
from game.engine.core.route import waters_of
from game.engine.core.world import World
from game.engine.expedition.tolls import under_way
from game.engine.fishing import shadows
from game.engine.fishing.quirks import rules_of
from game.engine.state.angler import TOP_LEVEL
from game.engine.state.expedition import Expedition, LeftAtHome
from game.engine.state.voyage import Boat, Visit, Voyage
from game.engine.voyage import reaches, recipes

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
        state, catalog, waters = world.state, world.catalog, waters_of(world)
        named = (catalog.named_fish(water.id)[0] for water in waters)
        rules = [world.stream("quirks").pick(rules_of(catalog, fish)).id for fish in named]
        state.expedition = Expedition(charter=self.charter, lair_rules=rules, left=_leave_at_home(world))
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


def highest_tide(world: World) -> int:
    """The hardest that is open to an expedition. Each win opens the next."""
    opened = max((one.tide + 1 for one in world.state.journal.tide_records), default=0)
    return min(len(world.catalog.tides), opened)


def cast_off(world: World) -> None:
    """Leave a lock for the next water."""
    under_way(world).moored = False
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
    # At their top levels, or the first named fish would be too heavy for every expedition.
    angler.rod, angler.rod_level = next(iter(world.catalog.rods)), TOP_LEVEL
    angler.lure, angler.lure_level, angler.tied = next(iter(world.catalog.lures)), TOP_LEVEL, None
    state.boat = Boat()
    return left


def _open_chart(world: World) -> None:
    state, voyage, expedition = world.state, world.voyage, under_way(world)
    leg, rules = len(expedition.done), world.rules.expedition
    if state.angler.challenge:
        # A code then means the same charts for everyone, whatever was drawn on the legs before.
        state.chance.draws["chart"] = state.chance.draws["reaches"] = leg * _DRAWS_A_LEG
    shadows.clear(world)
    state.angler.water = waters_of(world)[leg].id
    voyage.path, voyage.visit, voyage.lair_rule = [], Visit(), expedition.lair_rules[leg]
    voyage.named_landed = False
    voyage.landed = voyage.rowed_past = voyage.revealed = voyage.bearings = 0
    voyage.stops = recipes.draw_chart(world, rules.rows[leg])
    before_the_lock = reaches.draw_reaches(world, rules.rows[leg])
    voyage.reaches = [replace(reach, row=1) for reach in before_the_lock]
    world.refresh()
    voyage.stores = max(voyage.stores, world.rules.voyage.stores + world.stats["stores"]) + state.boat.stores
    state.boat.stores = 0
