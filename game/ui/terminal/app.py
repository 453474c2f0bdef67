"""An app that copes with real terminals: bursts of keys, few colours, small windows, slow links, signals."""

import asyncio
import gc
import math
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import TextIOWrapper

from rich.color import ColorSystem
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter
from textual.widget import Widget
from textual.widgets import Input

from game.ui.key_names import sent_key, textual_name
from game.ui.keys import KeyMap
from game.ui.scene import Colours, Look
from game.ui.terminal.detection import detect_look
from game.ui.terminal.input_queue import InputQueue
from game.ui.terminal.output import OutputFilter
from game.ui.terminal.too_small import LEAST, TooSmallScreen

_SCREEN = 2  # Textual draws on standard error
_YOUNG_OBJECTS = 5000  # at Python's 700, a frame's strips are still alive when they are looked over
_SWEEP_AFTER = 0.25  # seconds, by when the next screen has been drawn
_INPUTS = (events.Key, events.MouseEvent, events.Paste)


class TerminalApp(App[None]):
    ENABLE_COMMAND_PALETTE = False  # the game has its own, which is translated
    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(self, look: Look | None, input_clock: Callable[[], float]) -> None:
        self._output: list[LineFilter] = []
        super().__init__()
        self.keymap = KeyMap({}, ())
        self.look = self.detected_look = look or detect_look(self.console)
        self.animation_level = "none"
        self.inputs = InputQueue(self, self._deliver, self._may_repeat, input_clock)
        self.sweeps = False  # until a collection is short

    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()
        if usual.__name__ != "LinuxDriver":
            return usual
        from game.ui.terminal.posix_driver import PosixDriver

        return PosixDriver

    def room_for_frame(self) -> float:
        """The bytes that an animation may send now. Ask once a frame: on a slow link it is few or none."""
        return ask() if (ask := getattr(self._driver, "room", None)) else math.inf

    def set_look(self, look: Look) -> None:
        self.look, self.no_color = look, look.colours is Colours.NONE
        self._output = [OutputFilter(look)] if look.ascii or look.colours is not Colours.TRUE else []
        # The filter reduces the colours, and Rich must not reduce them further by a guess of its own.
        self.console._color_system = ColorSystem.TRUECOLOR
        if self.detected_look.ascii and not look.ascii and isinstance(sys.__stderr__, TextIOWrapper):
            sys.__stderr__.reconfigure(encoding="utf-8")
        for screen in self.screen_stack:
            for widget in screen.walk_children(Widget, with_self=True):
                widget.notify_style_update()
                widget.refresh()

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's own turn named colours into exact ones, and the theme has only exact ones.
        return self._output

    def on_mount(self) -> None:
        self.run_worker(self.inputs.run())
        # These signals skip every kind of clean-up unless they are caught. Windows has no such handlers.
        for name in ("SIGHUP", "SIGTERM", "SIGINT"):
            with suppress(AttributeError, NotImplementedError, RuntimeError):
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self._signalled)
        if sys.platform == "win32" and not self.is_headless:
            from game.ui.terminal.windows import on_console_close

            self._close_handler = on_console_close(lambda: self.call_from_thread(self.close_files))

    def on_exit_app(self) -> None:
        self.workers.cancel_all()  # or the keys behind Ctrl+C would be played after the last save

    def on_ready(self) -> None:
        if not gc.isenabled():
            self.set_timer(1, self._collect_from_now_on)

    def _collect_from_now_on(self) -> None:
        """What the start has made lasts for good. Leaving it out keeps each collection short."""
        gc.freeze()
        gc.set_threshold(_YOUNG_OBJECTS)
        gc.enable()
        self.sweeps = True

    def collect_garbage_soon(self) -> None:
        """A closed screen is a knot of cycles, and left to itself Python lets megabytes of them gather."""
        if self.sweeps:
            self.set_timer(_SWEEP_AFTER, gc.collect)

    @property
    def saves_on_quit(self) -> bool:
        return False

    def leave(self) -> None:
        self.exit()

    def close_files(self) -> None:
        """Save whatever there is, and let go of its files."""

    def _signalled(self) -> None:
        if self.is_headless or os.isatty(_SCREEN):
            self.leave()
            return
        # The terminal has gone. Tidying it can block for ever, and the save would stay locked.
        self.close_files()
        os._exit(0)

    async def action_quit(self) -> None:
        self.leave()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, _INPUTS) or isinstance(event, events.MouseMove):
            await super().on_event(event)
        elif event.is_forwarded:
            # It has bubbled up to be matched with a binding, which must be one of the screen that got it.
            if not self.inputs.screen_has_changed:
                await super().on_event(event)
        elif not isinstance(event, events.Key) or sent_key(event):
            self.inputs.put(event)

    def reserved_keys(self) -> set[str]:
        """The keys that the screen on show has for itself, whatever the player has bound to them."""
        return set()

    def may_repeat(self, action: str | None) -> bool:
        """Whether a held key goes on acting."""
        return False

    async def _deliver(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            self.set_keymap(self.keymap.for_textual(self.reserved_keys()))
            # The character stays as it was typed, and a text field keeps Shift with its arrows.
            if not (isinstance(self.focused, Input) and event.key.isascii()):
                event.key = textual_name(self.keymap.key_of(event))
        await super().on_event(event)

    def on_resize(self, event: events.Resize) -> None:
        self.call_later(self.check_size)

    def check_size(self) -> None:
        small = self.size.width < LEAST.width or self.size.height < LEAST.height
        showing = isinstance(self.screen, TooSmallScreen)
        if small and not showing:
            self.push_screen(TooSmallScreen(self.saves_on_quit))
        elif showing and not small:
            self.pop_screen()

    def _may_repeat(self, event: events.Key, piling_up: bool) -> bool:
        key = self.keymap.key_of(event)
        if isinstance(self.focused, Input) and key not in ("enter", "escape"):
            return True
        # A held key can come faster than it is drawn, and the cursor would run on after it was let go.
        if piling_up or not self.room_for_frame():
            return False
        return key in ("pageup", "pagedown") or self.may_repeat(self.keymap.action(key))
