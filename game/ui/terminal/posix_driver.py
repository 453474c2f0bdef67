"""Textual's driver for Unix terminals, with a watch on how fast they take what is sent."""

import select
import time
from functools import cached_property

from textual import events
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from game.ui.terminal.detection import in_gnu_screen
from game.ui.terminal.link import Link

_SCREEN = 2  # Textual draws on standard error
_WHERE_IS_THE_CURSOR = "\x1b[6n"
_LAST_ANSWER_WITHIN = 1.5  # seconds


class PosixDriver(LinuxDriver):
    _asking = False

    @cached_property
    def link(self) -> Link:
        return Link()

    def room(self) -> float:
        has_room = select.select([], [_SCREEN], [], 0)[1]
        return self.link.room(time.monotonic(), buffer_full=not has_room)

    def start_application_mode(self) -> None:
        # While the mouse is on, GNU screen holds back a lone Esc until the next key.
        self._mouse = self._mouse and not in_gnu_screen()
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._asking = True
        self._ask()

    def write(self, data: str) -> None:
        self.link.sent(len(data.encode(errors="replace")), time.monotonic())
        super().write(data)

    def flush(self) -> None:
        """Textual calls this at the end of each frame."""
        if self._asking and self.link.answers:
            self._ask()

    def process_message(self, message: Message) -> None:
        if isinstance(message, events.CursorPosition):
            self.link.answered(time.monotonic())
        else:
            super().process_message(message)

    def _ask(self) -> None:
        self.link.asked(time.monotonic())
        self.write(_WHERE_IS_THE_CURSOR)

    def disable_input(self) -> None:
        """Wait for the last answers first, or they would be typed into the player's shell."""
        deadline = time.monotonic() + _LAST_ANSWER_WITHIN * (self._asking and self.link.answers)
        self._asking = False
        while self.link.awaits_answer and time.monotonic() < deadline:
            time.sleep(0.01)
        super().disable_input()
