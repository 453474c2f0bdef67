"""The base of every screen program: how it starts, reads input and stops."""

import asyncio
import gc
import math
import os
import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from io import TextIOWrapper
from typing import Any, ClassVar

from rich.color import ColorSystem
from rich.console import RenderableType
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input

from game.phrase import Phrase, printable
from game.settings import load_settings, settings_path
from game.sound import Sound
from game.sound.orders import Hush, Surround
from game.text.language import current_language, say, set_language
from game.ui import theme
from game.ui.key_names import sent_key, textual_name
from game.ui.keys import KeyMap
from game.ui.scene import Colours, Look
from game.ui.terminal.detection import chosen_look, detect_look
from game.ui.terminal.input_queue import InputQueue
from game.ui.terminal.output import OutputFilter
from game.ui.terminal.too_small import TooSmallScreen

_SCREEN = 2  # Textual draws on standard error
_YOUNG_OBJECTS = 5000  # at Python's 700, a frame's strips are still alive when they are looked over
_SWEEP_AFTER = 0.25  # seconds, by when the next screen has been drawn
_NOTICE_SECONDS, _GLANCE_SECONDS = 10, 2
_FOLLOW_EVERY = 0.1  # seconds between looks at what should be heard
_CRASHED, _NOT_SAVED = 1, 2  # exit statuses
_LEFT_BUTTON = 1
_INPUTS = (events.Key, events.MouseEvent, events.Paste)


class TerminalApp(App[None]):
    ENABLE_COMMAND_PALETTE = False  # the game has its own, which is translated
    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]
    LEAST_SIZE: ClassVar[Size] = Size(0, 0)

    def __init__(
        self, calm: bool = False, look: Look | None = None, input_clock: Callable[[], float] = time.monotonic
    ) -> None:
        """Read the settings. `look` stands in for what is detected, and `input_clock` times the keys."""
        self._output: list[LineFilter] = []
        super().__init__()
        self.animation_level = "none"
        self.inputs = InputQueue(self, self._deliver, self._may_repeat, input_clock)
        self.parting_notices: list[Phrase] = []  # for standard error, once the screens have closed
        self.has_failed = False  # whether play could not be saved or recorded
        self.sweeps = False  # whether garbage is collected after each screen: not until that is quick
        self._panicked = False
        self.sound = Sound()
        self.register_theme(theme.THEME)
        # Plain assignment would have every stylesheet parsed a second time before the first frame.
        self.set_reactive(App.theme, theme.THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self.look = self.detected_look = look or detect_look(self.console)
        self.settings, fault = load_settings(settings_path())
        self.calm = calm or self.settings.calm
        self._language = current_language()
        self.apply_settings()
        self.settings_fault = fault or self.keymap.fault

    def apply_settings(self) -> None:
        look = chosen_look(self.detected_look, self.settings, self.calm)
        if not self.look.ascii:
            self._language = current_language()  # to go back to, since ASCII can show only English
        set_language("en" if look.ascii else self._language)
        self.set_look(look)
        self.keymap = self.make_keymap()

    def make_keymap(self) -> KeyMap:
        return KeyMap({}, ())

    def warn(self, notice: Phrase) -> None:
        """Show a notice as a toast, which no news of the game replaces, and print it again at the end."""
        self.parting_notices.append(notice)
        self.notify(printable(say(notice)), severity="warning", timeout=_NOTICE_SECONDS, markup=False)

    def surroundings(self) -> Surround | Hush:
        """Say what should be heard all the while, just now."""
        return Hush()

    def switch_sound(self, on: bool) -> None:
        self.sound.switch(on, self.settings.volume)
        (self._sound_timer.resume if on else self._sound_timer.pause)()

    def action_toggle_sound(self) -> None:
        self.switch_sound(not self.sound.on)
        self.notify(say("Sound is on.") if self.sound.on else say("Sound is off."), timeout=_GLANCE_SECONDS)
        self.set_timer(_GLANCE_SECONDS, self._explain_silence)  # by when a device has opened, or not

    def follow_with_sound(self) -> None:
        if self.screen_stack:
            self.sound.surround(self.surroundings())

    def _explain_silence(self) -> None:
        if fault := self.sound.fault:
            self.notify(say(fault), severity="warning", markup=False)

    def _load_screen_css(self, screen: Screen[Any]) -> None:
        # For each new file, Textual would parse all the others again, and restyle every screen.
        for path in screen.css_path:
            if not self.stylesheet.has_source(str(path), ""):
                self.stylesheet.read(path)
                self.stylesheet.apply(screen)

    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()
        if usual.__name__ != "LinuxDriver":
            return usual
        from game.ui.terminal.posix_driver import PosixDriver

        return PosixDriver

    def room_for_frame(self) -> float:
        """Return how many bytes an animation may send now: on a slow link, few or none. Ask once a frame."""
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
        self._sound_timer = self.set_interval(_FOLLOW_EVERY, self.follow_with_sound, pause=not self.sound.on)
        # These signals skip every kind of clean-up unless they are caught. Windows has no such handlers.
        for name in ("SIGHUP", "SIGTERM", "SIGINT"):
            with suppress(AttributeError, NotImplementedError, RuntimeError):
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self._signalled)
        if sys.platform == "win32" and not self.is_headless:
            from game.ui.terminal.windows import on_console_close

            self._close_handler = on_console_close(lambda: self.call_from_thread(self.close_files))

    def on_unmount(self) -> None:
        self.sound.close()

    def on_exit_app(self) -> None:
        self.workers.cancel_all()  # or the keys behind Ctrl+C would be played after the last save

    def on_ready(self) -> None:
        if not gc.isenabled():
            self.set_timer(1, self._collect_from_now_on)

    def _collect_from_now_on(self) -> None:
        """Start the garbage collector, without what the start has made, so that each collection is short."""
        import_module("game.dice.exact")  # too slow for the first frame, or for the first key that shows odds
        gc.freeze()
        gc.set_threshold(_YOUNG_OBJECTS)
        gc.enable()
        self.sweeps = True

    def collect_garbage_soon(self) -> None:
        """Free a closed screen's reference cycles, of which Python would let megabytes gather."""
        if self.sweeps:
            self.set_timer(_SWEEP_AFTER, gc.collect)

    @property
    def saves_on_quit(self) -> bool:
        return False

    @property
    def exit_status(self) -> int:
        # Textual's own code is 0 after a panic, and after a crash that an exit follows.
        if self._panicked or self._exception:
            return _CRASHED
        return _NOT_SAVED if self.has_failed else 0

    def panic(self, *renderables: RenderableType) -> None:
        self._panicked = True
        super().panic(*renderables)

    def save(self) -> None:
        """Save whatever there is to save."""

    def close_files(self) -> None:
        """Save for the last time, and let go of the files."""

    def _signalled(self) -> None:
        if self.is_headless or os.isatty(_SCREEN):
            self.save()  # first, since a terminal that is about to hang up may not survive being tidied
            self.exit()
            return
        # The terminal has gone. Tidying it can block for ever, and the save would stay locked.
        self.close_files()
        os._exit(self.exit_status)

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, _INPUTS) or isinstance(event, events.MouseMove):
            await super().on_event(event)
        elif event.is_forwarded:
            # It has bubbled up to be matched with a binding, which must be one of the screen that got it.
            if not self.inputs.screen_has_changed:
                await super().on_event(event)
        elif _is_meant(event):
            self.inputs.put(event)

    def screen_keys(self) -> dict[str, str]:
        """Map each key that the screen on show has for itself to the key that does its work just now."""
        return {}

    def may_repeat(self, action: str | None) -> bool:
        """Tell whether a held key goes on acting."""
        return False

    async def _deliver(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            self.set_keymap(self.keymap.for_textual(self.screen_keys()))
            # The character stays as it was typed, and a text field keeps Shift with its arrows.
            if not (isinstance(self.focused, Input) and event.key.isascii()):
                event.key = textual_name(self.keymap.key_of(event))
        await super().on_event(event)

    def on_resize(self, event: events.Resize) -> None:
        self.call_later(self.check_size)

    def check_size(self) -> None:
        small = self.size.width < self.LEAST_SIZE.width or self.size.height < self.LEAST_SIZE.height
        showing = isinstance(self.screen, TooSmallScreen)
        if small and not showing:
            self.push_screen(TooSmallScreen(self.LEAST_SIZE, self.saves_on_quit))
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


def _is_meant(event: events.Event) -> bool:
    """Reject a bare modifier, a stray byte, and every mouse button but the left."""
    if isinstance(event, events.Key):
        return sent_key(event) not in ("", "\N{REPLACEMENT CHARACTER}")
    return not isinstance(event, events.MouseDown | events.MouseUp) or event.button == _LEFT_BUTTON
