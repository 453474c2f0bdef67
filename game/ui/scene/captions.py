"""Paint words over the sky: the catch card and the banner."""

import unicodedata
from collections.abc import Sequence

from msgspec import Struct
from rich.cells import cell_len, set_cell_size

from game.phrase import printable
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import GOLD, WHITE
from game.ui.scene.look import Look
from game.ui.scene.particles import label
from game.ui.scene.sprites import fish
from game.ui.scene.stage import Stage

PAPER, _PLATE, _INK, _RIM = 0x141B2A, 0x24425C, 0xD8DEE8, 0x8FA4BC
_RIMS = {"golden": GOLD, "shiny": 0xC8B4FF}
_ASCII = str.maketrans({"·": "-", "–": "-", "—": "-", "×": "x", "’": "'", "‘": "'", "“": '"', "”": '"'})


class Card(Struct, frozen=True):
    species: str
    variant: str | None
    lines: Sequence[str]


def paint_banner(canvas: Canvas, text: str, look: Look) -> None:
    text = f"  {fitted(text, canvas.width - 4, look)}  "
    label(canvas, (canvas.width - cell_len(text)) // 2, 0, text, GOLD, PAPER)


def paint_card(canvas: Canvas, stage: Stage, card: Card, look: Look, row: int) -> None:
    """Paint the catch card at the top right, from `row` down."""
    if look.sketched:
        _sketch_card(canvas, card, look, row)
        return
    sprite = fish(card.species, card.variant, stage.scale)
    plate = sprite.width + 2
    lines = [fitted(line, canvas.width - plate - 6, look) for line in card.lines]
    width = plate + max(map(cell_len, lines), default=0) + 4
    rows = max(len(lines) + 2, (sprite.height + 3) // 2)
    left, top = canvas.width - width - 1, row * 2
    for y in range(top, top + rows * 2):
        canvas.bar(left, y, width, _RIMS.get(card.variant or "", _RIM))
        if top < y < top + rows * 2 - 1:
            canvas.bar(left + 1, y, width - 2, PAPER)
            canvas.bar(left + 1, y, plate, _PLATE)
    canvas.blit(sprite, left + 2, top + (rows * 2 - sprite.height) // 2)
    for index, line in enumerate(lines):
        ink = _INK if index else _RIMS.get(card.variant or "", WHITE)
        canvas.write(left + plate + 2, row + (rows - len(lines)) // 2 + index, line, ink)


def _sketch_card(canvas: Canvas, card: Card, look: Look, row: int) -> None:
    lines = [fitted(line, canvas.width - 13, look) for line in card.lines]
    width = max(map(cell_len, lines), default=0)
    rule = f"+{'-' * (width + 9)}+"
    body = [f"| {'' if n else '<o))><':6} {set_cell_size(line, width)} |" for n, line in enumerate(lines)]
    for index, text in enumerate((rule, *body, rule)):
        label(canvas, canvas.width - len(rule) - 1, row + index, text, WHITE, PAPER)


def fitted(text: str, room: int, look: Look) -> str:
    text = unicodedata.normalize("NFC", printable(text))
    if look.ascii:
        text = unicodedata.normalize("NFKC", text).translate(_ASCII).encode("ascii", "replace").decode()
    return text if cell_len(text) <= room else set_cell_size(text, max(room - 3, 0)) + "..."
