"""The rail: the stuffs' counts and the boons in one row, on which each lights when it acts."""

from collections.abc import Collection

from rich.text import Text

from game.engine import events, views
from game.engine.catalog import Boon, Catalog
from game.engine.game import Game
from game.engine.views import BuildView
from game.pages.voyage import build
from game.pages.words import Colour, Words, toned
from game.text.language import say
from game.ui.widgets import TextLine, packed
from game.ui.widgets.drawing import text_of
from game.ui.widgets.styling import button

_LIT_FRAMES = 24
_GAP = Text("  ")


def rail(catalog: Catalog, held: BuildView, width: int, lit: Collection[str] = ()) -> Text:
    """Without room for every name, each boon is a diamond, and those that are lit are named after them."""

    def lamp(words: Words, name: str) -> Text:
        text = text_of(words)
        text.stylize("bold reverse" if name in lit else "")
        return text

    def diamond(boon: Boon) -> Text:
        sign = f"◆{build.numeral(boon)}"
        return lamp(toned(sign, Colour(catalog.families[boon.family].colour)), boon.id)

    def counts(brief: bool) -> list[Text]:
        return []

    names = [lamp(build.held_name(catalog, one), one.id) for one in held.boons]
    line = _GAP.join([*counts(False), *names])
    if line.cell_len > width:
        line = _GAP.join([*counts(True), *names])
    if line.cell_len > width:
        stuffs = counts(brief=_GAP.join(counts(False)).cell_len > width // 2)
        named = [
            Text(say(one.name), catalog.families[one.family].colour) for one in held.boons if one.id in lit
        ]
        line = _GAP.join([*stuffs, Text(" ").join(map(diamond, held.boons)), *named])
    return line


def rail_in_full(catalog: Catalog, held: BuildView, width: int) -> list[Text]:
    """Every boon by name, on as many rows as that takes."""
    names = (build.held_name(catalog, one) for one in held.boons)
    return packed(map(text_of, names), width)


class Rail(TextLine):
    """It takes a row only while boons are held."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self.display = game, False
        self._lit: dict[str, int] = {}  # boons and stuffs, with the frame at which each goes out
        self._shown: object = None

    def hear(self, happened: list[events.Event], frame: int) -> None:
        for event in happened:
            if isinstance(event, events.Triggered):
                self._lit[event.source.id] = frame + _LIT_FRAMES

    def paint(self, frame: int, width: int, stale: bool) -> None:
        lit = {name for name, until in self._lit.items() if until > frame}
        if stale or lit != self._shown:
            self._shown, held = lit, views.build(self._game)
            self.display = bool(held and held.boons)
            if held:
                self.show(button(rail(self._game.catalog, held, width - 2, lit), "chart"))
