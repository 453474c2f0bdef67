"""What every rule works on."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from msgspec import Struct

from game.engine.catalog import Catalog, Influence, Water, WaterRule
from game.engine.catalog.words import Tally
from game.engine.core.daytime import is_night
from game.engine.core.influences import Influences, key_of
from game.engine.core.modifiers import Modifiers
from game.engine.core.situations import rod_limit
from game.engine.core.streams import Stream
from game.engine.events import Event
from game.engine.state import State
from game.engine.state.fishing import Fight
from game.engine.state.voyage import Ending, Voyage
from game.engine.state.world import StreamName

if TYPE_CHECKING:
    from game.engine.core.command import Command
    from game.engine.core.effects import Effect


class Wiring(Struct, frozen=True):
    """What the higher rooms do for the lower ones, which cannot import them. wiring.py fills it in."""

    effects: Mapping[str, "Effect"]
    as_time_passes: tuple[Callable[["World", int], None], ...]  # given the minutes about to pass
    each_hour: tuple[Callable[["World"], None], ...]
    end_leg: Callable[["World", Ending], None]  # of an expedition, in place of a voyage's end
    buy_at_lock: Callable[[int], "Command"]  # what `Choose` does there
    cast_off: Callable[["World"], None]  # from a lock


class World:
    """The state, the content, and the events that nobody has heard yet."""

    def __init__(self, catalog: Catalog, state: State, wiring: Wiring) -> None:
        self.wiring = wiring
        self.catalog = catalog
        self.rules = catalog.rules
        self.state = state
        self.pending: list[Event] = []
        # These matter only until the pending events have been heard, so they are not saved.
        self.fired: set[str] = set()  # the triggers of this chain
        self.acting: Influence | None = None  # whose trigger is at work
        self.ended: Fight | None = None  # the fight that has just been won or lost
        self.fleeing = False  # the way home is being run only to give the voyage up
        self._modifiers = Modifiers(catalog)
        self._influences_key = b""
        self.refresh()

    def refresh(self) -> None:
        """Add up the stats again. The game does so after any event that could have changed them."""
        self.stats = self._modifiers.totals(self.state, self.influences)
        self.rod_limit = rod_limit(self.catalog, self.state, self.stats)
        self.fresh_power: int | None = None  # of the hooked fish, once the fight has worked it out

    def emit(self, event: Event) -> None:
        self.pending.append(event)

    def stream(self, name: StreamName) -> Stream:
        return Stream(self.state.chance, name)

    @property
    def influences(self) -> Influences:
        """Give all that bends the rules, gathered again only when one has come or gone."""
        if (key := key_of(self.state)) != self._influences_key:
            self._influences_key, self._influences = key, Influences(self.catalog, self.state)
        return self._influences

    @property
    def water(self) -> Water:
        return self.catalog.waters[self.state.angler.water]

    @property
    def water_rule(self) -> WaterRule:
        return self.catalog.water_rules[self.water.passage.rule]

    @property
    def night(self) -> bool:
        return is_night(self.catalog, self.state.clock.minute)

    @property
    def voyage(self) -> Voyage:
        """Give the voyage, for rules that only run on one."""
        assert self.state.voyage
        return self.state.voyage

    @property
    def depth(self) -> int:
        """Count the rows of the chart behind the boat; 0 at a landing."""
        return len(self.state.voyage.path) if self.state.voyage else 0

    @property
    def moored(self) -> bool:
        """Say whether the boat lies at a lock."""
        return self.state.expedition is not None and self.state.expedition.moored

    def tally(self, name: Tally) -> int:
        return self.state.journal.tally.get(name, 0)

    def unlocked(self, feat: str | None) -> bool:
        return feat is None or feat in self.state.journal.feats
