"""Play a script on the water, with pause and speed keys."""

from collections.abc import Iterator

from rich.text import Text
from textual.binding import Binding

from game.engine import views
from game.engine.core.command import Command
from game.phrase import N_, PhrasedError
from game.session import Session
from game.text.language import say
from game.ui import theme
from game.ui.fishing.water import WaterScreen
from game.ui.keys import shared

_SPEEDS = (1, 2, 4, 8, 16, 64, 256)
_LINGER = 16  # frames after a menu's command, which takes no ticks and would flash past


class WatchScreen(WaterScreen):
    BINDINGS = [
        shared("act", N_("pause"), "pause"),
        shared("left", N_("slower"), "speed(-1)"),
        shared("right", N_("faster"), "speed(1)"),
        shared("back", N_("quit"), "app.quit"),
        shared("pause"),
        shared("down", action="speed(-1)"),
        shared("up", action="speed(1)"),
        Binding("q", "app.quit"),
    ]
    HELP_TEXT = (N_("You are watching a script. Nothing here is saved."),)

    def __init__(self, session: Session, steps: Iterator[Command | int]) -> None:
        super().__init__(session)
        self._steps, self._speed = steps, 0
        self._ticks = self._lingering = 0
        self._over = False

    def step(self) -> None:
        budget = _SPEEDS[self._speed]
        while budget > 0 and not self._over:
            if self._lingering:
                spent = min(budget, self._lingering)
                self._lingering -= spent
            elif self._ticks:
                spent = min(budget, self._ticks)
                self._ticks -= spent
                self.session.tick(spent)
            else:
                spent = 0
                self._take_next()
            budget -= spent

    def key_line(self, water: views.WaterView) -> Text:
        state = say("the end") if self._over else say("paused") if self.paused else f"×{_SPEEDS[self._speed]}"
        return self.key_bar().append(f"   ► {state}", theme.GOLD)

    def may_repeat(self, action: str | None) -> bool:
        return False

    def action_pause(self) -> None:
        self.set_paused(not self.paused)

    def action_palette(self) -> None:
        """Keep the palette shut, since any command would put the script out of step."""

    def action_speed(self, by: int) -> None:
        self._speed = max(0, min(len(_SPEEDS) - 1, self._speed + by))
        self.set_paused(self.paused)

    def _take_next(self) -> None:
        try:
            step = next(self._steps, None)
        except PhrasedError as error:
            self.session.warning, step = error.phrase, None
        if step is None:
            self._over = True
            self.scene.show_banner(say("The script has ended."), None)
            self.set_paused(False)
        elif isinstance(step, int):
            self._ticks = step
        else:
            self.session.do(step)
            self._lingering = _LINGER if step.menu else 0
