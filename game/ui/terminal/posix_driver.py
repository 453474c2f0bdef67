"""Drive a Unix terminal: read its input, measure how fast it takes output, and suspend on Ctrl+Z."""

import os
import select
import signal
import termios
import time
from contextlib import suppress
from functools import cached_property

from textual import events
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from game.ui.terminal.detection import in_gnu_screen
from game.ui.terminal.input_parser import InputParser
from game.ui.terminal.link import Link

_SCREEN = 2  # Textual draws on standard error
_WHERE_IS_THE_CURSOR = "\x1b[6n"
_LAST_ANSWER_WITHIN = 1.5  # seconds
_POLL = 0.1  # seconds; a lone Esc and the order to stop are noticed this often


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
        """Ask the terminal a question. Textual calls this at the end of each frame."""
        if self._asking and self.link.answers:
            self._ask()

    def run_input_thread(self) -> None:
        parser = InputParser()
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], _POLL)[0]:
                if not (data := self._read()):
                    os.kill(os.getpid(), signal.SIGHUP)  # a closed terminal does not always send it
                    return
                for message in parser.feed_bytes(data):
                    self.process_message(message)
            for message in parser.tick():
                self.process_message(message)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def _sigtstp_application(self, *_: object) -> None:
        """Stop the whole job, as a terminal does, so that the shell sees `make play` stop too.

        Where no shell could continue the job, the system ignores the signal and the game comes straight back.
        """
        self.suspend_application_mode()
        handlers = {one: signal.signal(one, signal.SIG_DFL) for one in (signal.SIGTSTP, signal.SIGCONT)}
        os.killpg(os.getpgrp(), signal.SIGTSTP)
        with suppress(termios.error):
            termios.tcdrain(self.fileno)  # after `bg`, this stops the job again until `fg`
        for number, handler in handlers.items():
            signal.signal(number, handler)
        self._must_signal_resume = True
        self.resume_application_mode()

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
