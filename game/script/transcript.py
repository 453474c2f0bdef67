"""Write play down as the lines of a script."""

from typing import Protocol

from game.engine.core.command import Command
from game.engine.game import Game
from game.phrase import Phrase
from game.script.arguments import LONGEST_TICK
from game.script.directives import Action, Begin, Tick
from game.script.grammar import LAPSES, spell


class Recording(Protocol):
    """Anything that records play. It is told of each command and run of ticks just after the game."""

    failure: Phrase | None  # why it has stopped

    def command(self, command: Command, /) -> None: ...

    def ticks(self, count: int, /) -> None: ...

    def close(self) -> None: ...


class Transcript:
    """The lines so far, with each run of ticks as one."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.lines: list[str] = []
        self._played = game.state.clock.played
        self._unwritten = 0

    def command(self, command: Command) -> None:
        self._played = self.game.state.clock.played
        self.note(Begin(command) if isinstance(command, LAPSES) else command)

    def ticks(self, count: int) -> None:
        # Ticks that were offered while the world stood still did not happen.
        before, self._played = self._played, self.game.state.clock.played
        self._unwritten += min(count, self._played - before)

    def note(self, action: Action) -> None:
        self.flush_ticks()
        self.lines.append(spell(action))

    def flush_ticks(self) -> None:
        """Write the ticks since the last line as one."""
        while ticks := min(self._unwritten, LONGEST_TICK):
            self._unwritten -= ticks
            self.lines.append(spell(Tick(ticks)))
