"""Turn the bytes that a terminal sends into Textual's events, whatever the bytes are."""

import codecs
from collections.abc import Iterator

from textual._parser import Parser
from textual._xterm_parser import XTermParser
from textual.message import Message

_SIDE_BUTTONS = 128  # the bit of a mouse report that marks "back", "forward" and further buttons


class InputParser(XTermParser):
    def __init__(self) -> None:
        super().__init__()
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def feed_bytes(self, data: bytes) -> Iterator[Message]:
        """Yield the events in `data`. A sequence with impossible numbers in it is dropped."""
        for character in self._decode(data):
            try:
                yield from self.feed(character)
            except (ValueError, ArithmeticError):
                Parser.__init__(self)  # the error has ended the generator that parses

    def parse_mouse_code(self, code: str) -> Message | None:
        """Drop the side buttons, which Textual would take for the left, middle and right ones."""
        report = self._re_sgr_mouse.match(code)
        return None if report and int(report[1]) & _SIDE_BUTTONS else super().parse_mouse_code(code)
