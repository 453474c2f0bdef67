"""The rail: the boons that are held, each by picture and name, lit while it acts."""

from collections.abc import Collection
from functools import cache
from textwrap import wrap

from rich.text import Text

from game.content.boon_art import ICON_SIZE, boon_icon, boon_picture
from game.engine import views
from game.engine.catalog import Catalog
from game.engine.game import Game
from game.engine.views import BuildView, CardView
from game.pages.fishing import price
from game.pages.words import named
from game.text.language import say
from game.ui import theme
from game.ui.scene import Look
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import parse
from game.ui.scene.pops import POP_FRAMES
from game.ui.scene.sprites import Sprite, washed
from game.ui.widgets.drawing import text_of
from game.ui.widgets.pictures import lines_of
from game.ui.widgets.styling import button
from game.ui.widgets.text_rows import TextRows

_LEAST_NAME = 3  # cells


@cache
def boon_sprite(boon_id: str, large: bool = False) -> Sprite:
    return Sprite.of((boon_picture if large else boon_icon)(boon_id))


def rail_rows(
    catalog: Catalog, held: BuildView, width: int, look: Look, lit: Collection[str] = ()
) -> list[Text]:
    """Draw the boons side by side, on two rows."""
    rows, slot = [Text(), Text()], _slot(held, width)
    for place, card in enumerate(held.cards):
        cells, boon = min(slot, width - place * slot), card.boon
        colour = theme.LABEL if card.asleep else catalog.families[boon.family].colour
        icon = _icon(boon.id, card.asleep, look) or [Text("◆", colour), Text(" ")]
        room = cells - icon[0].cell_len - 1
        style = f"bold reverse {colour}" if boon.id in lit else colour
        for row, picture, words in zip(rows, icon, _caption(card, room), strict=True):
            cell = Text.assemble(picture, " ", (words, style))
            cell.truncate(cells, overflow="crop", pad=True)
            row.append_text(cell)
    return rows


def _slot(held: BuildView, width: int) -> int:
    """Share the width among the places. An older save may hold more boons than there are places."""
    return (width + 1) // max(held.places, len(held.boons))


def _caption(card: CardView, room: int) -> tuple[str, str]:
    """Set a name on two rows, or on one above how the boon stands."""
    if room < _LEAST_NAME:
        return "", ""
    name = named(card.boon) + (f" {'I' * card.boon.level}" if card.boon.level > 1 else "")
    # A cell is left before the next picture, unless a word needs it.
    first, *rest = wrap(name, room - (max(map(len, name.split())) < room))
    if card.asleep:
        return _cut(name, room), _cut(say("asleep"), room)
    if rest or not (now := card.now):
        return first, _cut(" ".join(rest), room)
    standing = text_of(price.figure(now.coins, now.nerve, now.times)).plain
    return first, standing if len(standing) < room else ""


def _cut(words: str, room: int) -> str:
    return words if len(words) <= room else f"{words[: room - 1]}…"


@cache
def _icon(boon_id: str, asleep: bool, look: Look) -> list[Text]:
    canvas = Canvas([[parse(theme.PAPER)] * ICON_SIZE for _ in range(ICON_SIZE)])
    sprite = boon_sprite(boon_id)
    canvas.blit(washed(sprite, parse(theme.TRACK), 0.8) if asleep else sprite, 0, 0)
    return lines_of(canvas, look)


class Rail(TextRows):
    """Show the rail. It takes its rows only while boons are held."""

    DEFAULT_CSS = "Rail { height: 2; width: 1fr; }"

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self.display = game, False
        self._held: BuildView | None = None
        self._lit: dict[str, int] = {}  # boons, with the frame at which each goes out
        self._shown: object = None

    def light(self, boon_id: str, frame: int, width: int) -> int | None:
        """Light a boon, and return the column at which it stands. None if it is not on the rail."""
        ids = [boon.id for boon in self._held.boons] if self._held else []
        if not self._held or boon_id not in ids:
            return None
        self._lit[boon_id] = frame + POP_FRAMES
        return 1 + ids.index(boon_id) * _slot(self._held, width - 1)

    def paint(self, frame: int, width: int, look: Look, stale: bool) -> None:
        if stale:
            self._held = views.build(self._game)
            self.display = bool(self._held and self._held.boons)
        lit = {name for name, until in self._lit.items() if until > frame}
        if self._held and (shown := (self._held.cards, lit, width, look, say("asleep"))) != self._shown:
            self._shown, rows = shown, rail_rows(self._game.catalog, self._held, width - 1, look, lit)
            self.show_lines([(button(row, "chart"), Text()) for row in rows])
