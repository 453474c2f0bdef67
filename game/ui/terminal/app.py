"""An app that copes with real terminals: held keys, few colours, no UTF-8, small windows and signals."""

import asyncio
import gc
import os
import signal
from collections.abc import Sequence
from contextlib import suppress

from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.timer import Timer
from textual.widgets import Input

from game.ui.keys import KeyMap, key_of
from game.ui.scene import Colours, Look
from game.ui.terminal.output import OutputFilter
from game.ui.terminal.repeats import REPEAT_GAP, RepeatFilter
from game.ui.terminal.too_small import LEAST, TooSmallScreen

_SCREEN = 2  # Textual draws on standard error
_YOUNG_OBJECTS = 5000  # at Python's 700, a frame's strips are still alive when they are looked over
_SWEEP_AFTER = 0.25  # seconds, by when the next screen has been drawn
_ALWAYS_REPEAT = ("pageup", "pagedown")


class TerminalApp(App[None]):
    ENABLE_COMMAND_PALETTE = False  # the game has its own, which is translated

    def __init__(self, look: Look | None) -> None:
        self._output: list[LineFilter] = []
        super().__init__()
        self.keymap = KeyMap({}, {})
        self.look = look or Look.detect(self.console, no_color=self.no_color)
        if self.look.ascii or self.look.colours is not Colours.TRUE:
            self._output.append(OutputFilter(self.look))
        self.animation_level = "none"
        self._repeats = RepeatFilter[events.Key]()
        self._doubt: Timer | None = None
        self.sweeps = False  # until a collection is short

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's own turn named colours into exact ones, and the palette has only exact ones.
        return self._output

    def on_mount(self) -> None:
        # These signals skip every kind of clean-up unless they are caught. Windows has no such handlers.
        for name in ("SIGHUP", "SIGTERM", "SIGINT"):
            with suppress(AttributeError, NotImplementedError, RuntimeError):
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self._signalled)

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

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key) or event.is_forwarded:
            await super().on_event(event)
        elif (key := key_of(event)) in ("ctrl+c", "ctrl+q"):
            self.leave()
        elif key:
            for press in self._repeats.press(key, event.time, event, self._may_repeat(key)):
                await super().on_event(press)
            if self._doubt:
                self._doubt.stop()
            if self._repeats.doubtful:
                self._doubt = self.set_timer(REPEAT_GAP, self.release_keys)

    async def release_keys(self) -> None:
        for press in self._repeats.release():
            await super().on_event(press)

    def on_resize(self, event: events.Resize) -> None:
        self.call_later(self.check_size)

    def check_size(self) -> None:
        small = self.size.width < LEAST.width or self.size.height < LEAST.height
        showing = isinstance(self.screen, TooSmallScreen)
        if small and not showing:
            self.push_screen(TooSmallScreen())
        elif showing and not small:
            self.pop_screen()

    def _may_repeat(self, key: str) -> bool:
        if key in _ALWAYS_REPEAT or (isinstance(self.focused, Input) and key not in ("enter", "escape")):
            return True
        return bool((ask := getattr(self.screen, "may_repeat", None)) and ask(self.keymap.action(key)))
