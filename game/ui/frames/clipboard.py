"""Copy text to the clipboard, or show it to be selected where there is none."""

from contextlib import suppress
from typing import Any

from rich.text import Text
from textual.app import App, ComposeResult
from textual.widgets import Static

from game.phrase import Phrase
from game.text.language import say
from game.ui import theme
from game.ui.frames.dialogs import DialogScreen


def copy_or_show(app: App[Any], text: str) -> bool:
    """Return whether the text is surely on the clipboard. If not, it has been put on screen."""
    import pyperclip

    app.copy_to_clipboard(text)  # some terminals obey this even over SSH, but none says whether it did
    with suppress(pyperclip.PyperclipException, OSError, UnicodeError):
        pyperclip.copy(text)
        if pyperclip.paste().split() == text.split():
            return True
    app.push_screen(SelectScreen(text))
    return False


class SelectScreen(DialogScreen):
    """Bare text, with nothing beside it that a selection would pick up."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def heading(self) -> str:
        return say("Select the text to copy it")

    def compose_body(self) -> ComposeResult:
        yield Static(Text(self._text))

    def redraw(self) -> None:
        self.tell(Phrase("No clipboard answered. In most terminals, hold Shift and drag."), theme.LABEL)
