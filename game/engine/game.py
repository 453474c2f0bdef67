"""Commands in, events out, and the world tick."""

from game.engine import events, time_skips
from game.engine.angler import body
from game.engine.catalog import Catalog
from game.engine.clock import pass_time
from game.engine.command import Command, need_allowed, refusal
from game.engine.events import Event
from game.engine.fishing import fight, line, shadows
from game.engine.fishing.answers import SetStance
from game.engine.fishing.line import Cast, Twitch
from game.engine.listeners import FEW_LISTENERS, LISTENERS
from game.engine.state import State, digest
from game.engine.state.world import TICKS_A_SECOND
from game.engine.voyage import endings, homeward
from game.engine.world import World
from game.phrase import Phrase

# Most commands and events are of these kinds. They change no stat, so the stats are not added up again.
_ROUTINE = frozenset(
    {
        SetStance,
        Twitch,
        Cast,
        events.LineCast,
        events.ShadowStudied,
        events.LureSeen,
        events.Twitched,
        events.KeptStill,
        events.Nibbled,
        events.Bit,
        events.TellShown,
        events.MoveBegan,
        events.MoveReeled,
        events.MoveAnswered,
        events.Alarmed,
        events.Heaved,
    }
)


# Hearing these changes no stat, unless it sets off more events.
_REPORTS = frozenset({events.Triggered, events.Affected, events.NerveMoved, events.StuffMoved})


class Game:
    """One career. Only `do` and `tick` change it; `game.engine.views` read it."""

    def __init__(self, catalog: Catalog, state: State) -> None:
        self.catalog = catalog
        self.state = state
        self.world = World(catalog, state)

    def do(self, command: Command) -> list[Event]:
        """Raises Refused, having changed nothing, if the command cannot be done."""
        need_allowed(self.world, command)
        command.apply(self.world)
        if command.menu:
            self.state.clock.played += self.catalog.rules.time.menu_ticks
        if refreshed := type(command) not in _ROUTINE:
            self.world.refresh()
        return self._settle(refreshed)

    def take(self, step: Command | int) -> list[Event]:
        """A step of a script or a bot: a command, or a count of ticks."""
        return self.tick(step) if isinstance(step, int) else self.do(step)

    def refusal(self, command: Command) -> Phrase | None:
        return refusal(self.world, command)

    def tick(self, count: int = 1) -> list[Event]:
        """Run whole ticks. None pass while the world stands still."""
        happened: list[Event] = []
        world, state = self.world, self.state
        clock, fishing = state.clock, state.fishing
        for _ in range(count):
            if fishing.waiting or state.angler.epitaph is not None:
                break
            clock.played += 1
            if clock.lapse:
                time_skips.tick(world, clock.lapse)
            elif not (state.voyage and state.voyage.homeward):  # the clock waits for the dice
                if fishing.fight:
                    fight.tick(world, fishing.fight)
                elif fishing.line:
                    line.tick(world, fishing.line)
                if fishing.next_arrival:
                    fishing.next_arrival -= 1
                elif not state.voyage or state.voyage.visit.stock:
                    shadows.admit_if_room(world)
                if state.body.breath_spent:
                    body.breathe(world)
                clock.tick += 1
                if clock.tick == TICKS_A_SECOND:
                    clock.tick = 0
                    shadows.minute_on_the_water(world)
                    pass_time(world, 1)
            if world.pending:
                happened += self._settle()
        return happened

    @property
    def standing_still(self) -> bool:
        """Patient mode waits for an answer, or the angler has drowned."""
        return self.state.fishing.waiting or self.state.angler.epitaph is not None

    @property
    def digest(self) -> str:
        return digest(self.state)

    def _settle(self, refreshed: bool = False) -> list[Event]:
        """Hear the pending events, and all that follow. `refreshed`: the stats are up to date already."""
        world = self.world
        happened: list[Event] = []
        while world.pending:
            batch, world.pending = world.pending, []
            routine = _ROUTINE.issuperset(map(type, batch))
            if not (routine or refreshed):
                world.refresh()
            for event in batch:
                for hear in FEW_LISTENERS.get(type(event), LISTENERS):
                    hear(world, event)
            happened += batch
            refreshed = False
            if not routine:
                if world.pending or not _REPORTS.issuperset(map(type, batch)):
                    world.refresh()
                waiting = len(world.pending)
                endings.end_if_due(world)
                if not world.pending:
                    homeward.go_on(world)
                refreshed = len(world.pending) == waiting  # neither acts without an event
        world.helm_steers = False
        world.fired.clear()
        return happened
