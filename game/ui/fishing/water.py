"""The water on show, and the one timer that runs the world. Playing and watching both build on it."""

from rich.text import Text
from textual.app import ComposeResult
from textual.geometry import Region
from textual.strip import Strip

from game.engine import events, views
from game.engine.events import Event
from game.engine.state.world import TICKS_A_SECOND
from game.pages.fishing import price
from game.pages.words import Ink
from game.session import Session
from game.sound import cues
from game.ui.fishing.count import Count
from game.ui.fishing.dashboard import Dashboard
from game.ui.fishing.flourishes import mark_events, mark_total
from game.ui.fishing.rail import Rail, boon_sprite
from game.ui.fishing.shots import shot_of
from game.ui.fishing.till import Till
from game.ui.frames.bars import status_bar
from game.ui.frames.base import GameScreen
from game.ui.frames.pace import Pace
from game.ui.scene import SceneWidget
from game.ui.scene.colour import parse
from game.ui.scene.pops import Pop
from game.ui.widgets import TextLine
from game.ui.widgets.drawing import colour_of, text_of

# The give and take of a fight changes nothing but the gauges.
_ROUTINE = (events.TellShown, events.MoveBegan, events.MoveReeled, events.Alarmed)
_LEFT_ALONE = 120 * TICKS_A_SECOND
_TALL, _VERY_TALL = 32, 42  # rows of the terminal


class WaterScreen(GameScreen[None]):
    PAUSES_WHEN_LEFT_ALONE = False

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.game = session, session.game
        self.till = Till()
        self.scene, self.dashboard = SceneWidget(self.shell.look), Dashboard(session, self.till)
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
        self.scene.look, self.till.calm = self.shell.look, self.shell.look.calm
        if self.app.screen is self:  # and not covered again, on the way from one place to another
            self.set_paused(self.paused)

    def on_screen_suspend(self) -> None:
        self._timer.pause()
        self.end_count()
        self.scene.clear()

    def on_resize(self) -> None:
        self._stale = True
        self.call_after_refresh(self.paint)

    def set_paused(self, paused: bool) -> None:
        self.paused, self._stale = paused, True
        if paused:
            self.end_count()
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
            self._count_on()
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
        self.till.hear(happened)
        self.HOLDS_EVENT_SCREENS |= bool(self.till.catch and self.till.catch.beats)
        if self.app.screen is not self:
            self.end_count()
        else:
            mark_events(self.scene, happened)
            for event in happened:
                if isinstance(event, events.Triggered):
                    self._jump(event.source.id)
            if any(isinstance(event, events.Lost) for event in happened):
                self.paint()  # before a later tick of this frame has other news

    def show_beat(self, beat: events.Beat, count: Count) -> None:
        """Show one beat of a price, in a fight or at its landing. It is the last that `count` has told."""
        self.shell.sound.send(*cues.of_beat(beat, len(count.told)))
        if not isinstance(beat.source, str):
            words = text_of(price.figure_of(beat)).plain
            ink = price.ink_of(beat)
            self._jump(beat.source.id, words, "bright" if ink == "quiet" else ink, count.grandeur)

    def skip_count(self) -> None:
        """Go straight to a landed fish's total."""
        if self.till.counting and self.till.count and self.till.catch:
            self.till.count.skip()
            self._show_total(self.till.catch)

    def end_count(self) -> None:
        """Put a landed fish's count away, and let in the screens that have waited for it."""
        if self.till.catch:
            self.till.clear()
        if self.HOLDS_EVENT_SCREENS:
            self.HOLDS_EVENT_SCREENS = False
            self.app.call_later(self.shell.show_event_screens)

    def _count_on(self) -> None:
        till, counting = self.till, self.till.counting
        if till.count and (beat := till.count.advance()):
            self.show_beat(beat, till.count)
        if counting and not till.counting and till.catch:
            self._show_total(till.catch)
        if not (till.catch and till.count) or till.count.over:
            self.end_count()

    def _show_total(self, catch: events.Landed) -> None:
        mark_total(self.scene, catch)
        self.shell.sound.send(cues.of_total(catch.grandeur))

    def _jump(self, boon_id: str, words: str = "", ink: Ink = "great", grandeur: int = 0) -> None:
        if (x := self.rail.light(boon_id, self.frame, self.size.width)) is not None:
            sprite = boon_sprite(boon_id, large=grandeur > 0)
            self.scene.pop(Pop(x, sprite, words, parse(colour_of(ink)), sparks=6 * grandeur))

    def _rows_below(self) -> int:
        """Count the dashboard's rows. A taller terminal has room for larger digits."""
        height = self.size.height
        rows = 9 if height >= _VERY_TALL else 8 if height >= _TALL else 5 if self.rail.display else 6
        return rows + self.dashboard.details

    def paint(self) -> None:
        game, shell, water = self.game, self.shell, views.water(self.game)
        # The status costs more to work out than all the rest, and changes once a second.
        minute = views.moment(game).minute
        if self._stale or minute != self._minute:
            self._status, self._minute = views.status(game), minute
            self._status_line.show(*status_bar(self._status, self.size.width))
        self.rail.paint(self.frame, self.size.width, shell.look, self._stale)
        if self._stale:
            self.dashboard.forget()
            self.dashboard.styles.height = self._rows_below()
        keys_for = (water.line is None, water.fight and water.fight.can_haul, water.waiting)
        if self._stale or keys_for != self._keys_for:
            self._key_line.show(self.key_line(water))
        self._stale, self._keys_for = False, keys_for
        self.scene.show(shot_of(game, self._status, water, self.frame), shell.room_for_frame())
        self.dashboard.show(self._status, water, self.frame, shell.keymap, shell.look)
