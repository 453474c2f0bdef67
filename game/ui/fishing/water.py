"""The water on show, and the one timer that runs the world. Playing and watching both build on it."""

from rich.text import Text
from textual.app import ComposeResult
from textual.geometry import Region
from textual.strip import Strip

from game.engine import events, views
from game.engine.events import Event
from game.engine.state.world import TICKS_A_SECOND
from game.session import Session
from game.ui.fishing.dashboard import Dashboard
from game.ui.fishing.flourishes import mark_events
from game.ui.fishing.rail import Rail
from game.ui.fishing.shots import shot_of
from game.ui.frames.bars import status_bar
from game.ui.frames.base import GameScreen
from game.ui.frames.pace import Pace
from game.ui.scene import SceneWidget
from game.ui.widgets import TextLine

# The give and take of a fight changes nothing but the gauges.
_ROUTINE = (events.TellShown, events.MoveBegan, events.MoveReeled, events.MoveAnswered, events.Alarmed)
_LEFT_ALONE = 120 * TICKS_A_SECOND


class WaterScreen(GameScreen[None]):
    CSS_PATH = "fishing.tcss"
    VERTICAL_BREAKPOINTS = [(0, "-short"), (28, "-tall"), (40, "-very-tall")]
    PAUSES_WHEN_LEFT_ALONE = False

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.game = session, session.game
        self.scene, self.dashboard = SceneWidget(self.shell.look), Dashboard(session)
        self.rail = Rail(self.game)
        self._status_line, self._key_line = TextLine(classes="bar"), TextLine(classes="bar")
        self.paused = False
        self.frame = 0
        self._pace = Pace(self.shell.clock)
        self._status, self._stale = views.status(self.game), True
        self._minute = -1
        self._keys_for: object = None

    def compose(self) -> ComposeResult:
        yield from (self._status_line, self.scene, self.rail, self.dashboard, self._key_line)

    def render_lines(self, crop: Region) -> list[Strip]:
        # The widgets cover every cell, so styling a background twenty times a second would be wasted.
        return [Strip.blank(crop.width)] * crop.height

    def on_mount(self) -> None:
        self._timer = self.set_interval(1 / TICKS_A_SECOND, self.advance, pause=True)
        self.session.listeners.append(self.hear)

    def on_unmount(self) -> None:
        self.session.listeners.remove(self.hear)

    def on_screen_resume(self) -> None:
        self.scene.look = self.shell.look
        self.set_paused(self.paused)

    def on_screen_suspend(self) -> None:
        self._timer.pause()
        self.scene.clear()

    def on_resize(self) -> None:
        self._stale = True
        self.call_after_refresh(self.paint)

    def set_paused(self, paused: bool) -> None:
        self.paused, self._stale = paused, True
        self.session.idle_ticks = 0
        self._pace.restart()
        (self._timer.pause if paused else self._timer.resume)()
        self.paint()

    def advance(self) -> None:
        """Run the ticks that are due, and paint once."""
        if self.paused or self.app.screen is not self or not (due := self._pace.due()):
            return
        for _ in range(due):
            self.frame += 1
            self.step()
        if self.PAUSES_WHEN_LEFT_ALONE and self.session.idle_ticks >= _LEFT_ALONE:
            self.set_paused(True)
        self.paint()

    def step(self) -> None:
        """Let one twentieth of a second pass."""
        raise NotImplementedError

    def key_line(self, water: views.WaterView) -> Text:
        raise NotImplementedError

    def hear(self, happened: list[Event]) -> None:
        self._stale |= not all(isinstance(event, _ROUTINE) for event in happened)
        self.dashboard.hear(happened)
        self.rail.hear(happened, self.frame)
        if self.app.screen is self:
            mark_events(self.scene, happened)
            if any(isinstance(event, events.Lost) for event in happened):
                self.paint()  # before a later tick of this frame has other news

    def paint(self) -> None:
        game, shell, water = self.game, self.shell, views.water(self.game)
        # The status costs more to work out than all the rest, and changes once a second.
        minute = views.moment(game).minute
        if self._stale or minute != self._minute:
            self._status, self._minute = views.status(game), minute
            self._status_line.show(*status_bar(self._status, self.size.width))
        if self._stale:
            self.dashboard.forget()
        self.rail.paint(self.frame, self.size.width, self._stale)
        keys_for = (water.line is None, water.fight and water.fight.can_haul, water.waiting)
        if self._stale or keys_for != self._keys_for:
            self._key_line.show(self.key_line(water))
        self._stale, self._keys_for = False, keys_for
        self.scene.show(shot_of(game, self._status, water, self.frame), shell.room_for_frame())
        self.dashboard.show(self._status, water, self.frame, shell.keymap, shell.look)
