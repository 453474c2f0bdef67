"""The frame of the screens that need no career, and two small questions."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.screen import Screen
from textual.widgets import Input

from game.pages.page import Entry
from game.phrase import N_, Phrase, PhrasedError, printable
from game.text.language import say
from game.ui import theme
from game.ui.frames.base import ModalGameScreen
from game.ui.frames.scenery import Scenery
from game.ui.keys import shared
from game.ui.widgets import Detail, Menu, TextLine, TextLines, styled

Option = tuple[str, Callable[[], object]]  # its words, translated, and what it does


class DialogScreen(ModalGameScreen[None]):
    """A heading, a body, a message that wraps, and the key bar."""

    def heading(self) -> str:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def redraw(self) -> None:
        """Fill the body."""

    def compose(self) -> ComposeResult:
        yield TextLine(id="heading", classes="bar")
        with Container(id="body"):
            yield from self.compose_body()
        yield Detail(id="note")
        yield TextLines(id="keys", classes="bar")

    def on_screen_resume(self) -> None:
        if self.app.screen is self:
            self.update()

    def on_resize(self) -> None:
        self.show_keys()

    def update(self) -> None:
        self.redraw()
        self._show_heading()
        self.show_keys()

    def show_progress(self, done: int, total: int) -> None:
        """Say how far some work has come that holds up the screen, and draw that at once."""
        self._show_heading(say("{done} of {total} done", done=done, total=total) if done < total else "")
        self._compositor.update_widgets({self.query_one("#heading"), *self._dirty_widgets})
        Screen._compositor_refresh(self)

    def _show_heading(self, aside: str = "") -> None:
        heading = Text(printable(self.heading()), f"bold {theme.GOLD}")
        self.query_one("#heading", TextLine).show(heading, Text(aside))

    def show_keys(self) -> None:
        self.query_one("#keys", TextLines).show(self.key_rows())

    def tell(self, phrase: Phrase | None, colour: str = theme.BAD) -> None:
        self.query_one("#note", Detail).show(styled(phrase, colour) if phrase else "")

    def attempt(self, callback: Callable[[], Any]) -> bool:
        """Call `callback`, and tell whether it worked. If not, show the reason."""
        try:
            callback()
        except PhrasedError as error:
            self.tell(error.phrase)
            return False
        return True


class ChoiceScreen(DialogScreen):
    """Show some words and a list of options. It closes unless the chosen callback fails."""

    BINDINGS = [shared("confirm", N_("choose"))]

    def __init__(self, heading: str, paragraphs: Sequence[Text | str], options: Sequence[Option]) -> None:
        super().__init__()
        self._heading, self._paragraphs, self._options = heading, paragraphs, options

    def heading(self) -> str:
        return self._heading

    def compose_body(self) -> ComposeResult:
        yield Scenery(self.shell.look)
        with Vertical(id="card"):
            if self._paragraphs:
                yield Detail(id="words")
            yield Menu(numbered=True, one_click=True)

    def redraw(self) -> None:
        for words in self.query("#words").results(Detail):
            words.show(*self._paragraphs)
        self.query_one(Menu).show(Entry(label, subject=callback) for label, callback in self._options)

    @on(Menu.Chosen)
    def _take_choice(self, message: Menu.Chosen) -> None:
        if self.attempt(message.entry.subject):
            self.close()


class _OneLine(Input):
    def _on_paste(self, event: events.Paste) -> None:
        """Join the lines of a paste, of which Input would keep only the first."""
        event.text = printable(" ".join(event.text.splitlines()))


class PromptScreen(DialogScreen):
    """Ask for a line of text, and stay open until `accept` takes it."""

    BINDINGS = [shared("confirm", N_("done")), shared("help", N_("help"))]

    def __init__(self, heading: str, question: str, accept: Callable[[str], object], value: str = "") -> None:
        super().__init__()
        self._heading, self._question, self._accept = heading, question, accept
        self._input = _OneLine(printable(value), max_length=500)
        self._input.cursor_blink = False

    def heading(self) -> str:
        return self._heading

    def compose_body(self) -> ComposeResult:
        yield Scenery(self.shell.look)
        yield Vertical(Detail(id="words"), self._input, id="card")

    def redraw(self) -> None:
        self.query_one("#words", Detail).show(self._question)

    def action_confirm(self) -> None:
        if self.attempt(lambda: self._accept(self._input.value.strip())):
            self.close()
