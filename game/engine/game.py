"""Commands in, events out, and the world tick."""

from game.engine.catalog import Catalog
from game.engine.core.clock import pass_time
from game.engine.core.command import Command, need_allowed, refusal
from game.engine.core.world import World
from game.engine.events import Event
from game.engine.fishing import fight, line, shadows
from game.engine.harbour import time_skips
from game.engine.state import State, digest
from game.engine.state.world import TICKS_A_SECOND
from game.engine.voyage import endings, homeward
from game.engine.wiring import WIRING, listeners_of
from game.phrase import Phrase


class Game:
    """One career. Only `do` and `tick` change it; `game.engine.views` read it."""

    def __init__(self, catalog: Catalog, state: State) -> None:
        self.catalog = catalog
        self.state = state
        self.world = World(catalog, state, WIRING)
        self.all_places = False  # a setting, which only views read

    def do(self, command: Command) -> list[Event]:
        """Do a command and return its events, or raise Refused, having changed nothing."""
        need_allowed(self.world, command)
        ticks = command.ticks(self.world)
        command.apply(self.world)
        self.state.clock.played += ticks
        if command.moves_stats:
            self.world.refresh()
        return self._settle()

    def take(self, step: Command | int) -> list[Event]:
        """Take a step of a script or a bot: a command, or a count of ticks."""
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
        """Say whether patient mode waits for an answer, or the angler has drowned."""
        return self.state.fishing.waiting or self.state.angler.epitaph is not None

    @property
    def digest(self) -> str:
        return digest(self.state)

    def _settle(self) -> list[Event]:
        """Hear the pending events, and all that follow from them."""
        world = self.world
        happened: list[Event] = []
        while world.pending:
            batch, world.pending = world.pending, []
            moves_stats = any(event.moves_stats for event in batch)
            if moves_stats:
                world.refresh()
            for event in batch:
                for hear in listeners_of(type(event)):
                    hear(world, event)
            happened += batch
            if moves_stats:
                world.refresh()
                endings.end_if_due(world)
                if not world.pending:
                    homeward.arrive_if_through(world)
        world.fleeing = False
        world.fired.clear()
        return happened
