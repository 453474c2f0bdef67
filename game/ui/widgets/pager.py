"""The strip that names a menu's pages, and turns to the one that is clicked."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text
from textual import on
from textual.message import Message

from game.ui import theme
from game.ui.widgets.styling import button
from game.ui.widgets.text_rows import Clicked, TextLine


class Pager(TextLine):
    @dataclass
    class Turned(Message):
        number: int

    def show_pages(self, titles: Sequence[str], here: int, width: int) -> None:
        """Show every page's name if they fit, or else this one's and a dot for each."""

        def link(words: str, style: str, number: int) -> Text:
            return button(Text(words, style), str(number % len(titles)))

        current = f"bold underline {theme.GOLD}"
        back, forward = link("← ", theme.KEY, here - 1), link(" →", theme.KEY, here + 1)
        names = Text("  ").join(
            link(title, current if at == here else theme.LABEL, at) for at, title in enumerate(titles)
        )
        dots = Text()
        if (back + names + forward).cell_len + 2 > width:
            names = Text(titles[here], current)
            dots = dots.join(link("●" if at == here else "·", theme.LABEL, at) for at in range(len(titles)))
        self.show(Text.assemble(back, names, forward), dots)

    @on(Clicked)
    def _announce_turn(self, message: Clicked) -> None:
        message.stop()
        self.post_message(self.Turned(int(message.action)))
