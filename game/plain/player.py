"""Do what a line asks, then let time run to the next moment that needs an answer."""

from collections.abc import Callable

from game.engine import commands, views
from game.engine.core.command import Command
from game.engine.events import Event
from game.engine.state.world import TICKS_A_SECOND
from game.script import ScriptError, parse_line, steps
from game.script.challenge.verdict import need_fair
from game.script.directives import Begin, Bot, Tick, Until
from game.session import Session

# A lure in empty water could wait for ever.
_LONGEST_SILENCE = 180 * TICKS_A_SECOND


class Player:
    def __init__(self, session: Session) -> None:
        self._session, self._game = session, session.game
        self._happened: list[Event] | None = None
        self.leaving = False
        session.listeners.append(self._hear)

    def take_events(self) -> list[Event] | None:
        """Return the events since the last call, or None if nothing has been done."""
        happened, self._happened = self._happened, None
        return happened

    def play(self, verb: str, rest: str) -> None:
        game = self._game
        if verb == "twitch" and not views.line(game) and not views.fight(game):
            self._cast_and_twitch(rest)
            return
        if not (line := parse_line(f"{verb} {rest}")):
            return
        if line.action == commands.SetPatient(False):
            raise ScriptError("Lines of text are always patient: the fish waits while you read.")
        # A result holds a bot's moves as if they were typed, and would be refused for any other stray line.
        now = views.status(game)
        if now.challenge and now.on_voyage and not isinstance(line.action, commands.Rename):
            need_fair(line, now.toll is not None)
        for step in steps(game, line):
            if self.leaving:
                return
            self.step(step)
        if not isinstance(line.action, Tick | Until | Bot | Begin):
            self._run_on(stop=self._can_twitch if verb == "twitch" else lambda: False)

    def step(self, step: Command | int) -> None:
        if isinstance(step, int):
            self._session.tick(step)
            self._hear([])  # a session tells nobody of a tick without events
        else:
            self._session.do(step)

    def _hear(self, happened: list[Event]) -> None:
        if self._happened is None:
            self._happened = []
        self._happened += happened

    def _cast_and_twitch(self, place: str) -> None:
        line = parse_line(f"cast {place}")
        assert line
        for step in steps(self._game, line):
            self.step(step)
        self._run_on(stop=self._can_twitch)
        if self._can_twitch():
            self.play("twitch", "")

    def _can_twitch(self) -> bool:
        lure = views.line(self._game)
        return lure is not None and lure.can_twitch

    def _run_on(self, stop: Callable[[], bool]) -> None:
        for _ in range(_LONGEST_SILENCE):
            if self.leaving or self._game.standing_still or stop() or not self._under_way():
                return
            self.step(1)

    def _under_way(self) -> bool:
        seen = views.water(self._game)
        fish_to_come = not seen.shadows and seen.stock != 0
        if views.way_home(self._game):
            return False
        return bool(seen.line or seen.fight or fish_to_come or views.lapse(self._game))
