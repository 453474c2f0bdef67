"""Draw a species' picture as lines of text, for the journal."""

from rich.text import Text

from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import WHITE, brightness, mix
from game.ui.scene.look import Colours, Look
from game.ui.scene.sprites import CLEAR, Sprite, fish, washed
from game.ui.scene.strips import reduced, style_of

_SILHOUETTE = 0x5A6270


def portrait(
    species: str, look: Look, *, variant: str | None = None, silhouette: bool = False, scale: int = 1
) -> list[Text]:
    """Draw a species as lines of equal width, with no background of their own."""
    sprite = fish(species, variant, scale)
    rows = (washed(sprite, _SILHOUETTE) if silhouette else sprite).rows
    rows = [*rows, [CLEAR] * sprite.width]
    lines = []
    for y in range(0, sprite.height, 2):
        line = Text(no_wrap=True)
        for top, bottom in zip(rows[y], rows[y + 1], strict=True):
            inks = [reduced(ink, look.colours) for ink in (top, bottom) if ink != CLEAR]
            if not inks or look.colours is Colours.NONE:
                line.append(_letter(top, bottom))
            elif look.ascii:
                line.append(_letter(top, bottom), style_of(inks[0], None, look.colours))
            else:
                paper = inks[1] if len(inks) == 2 else None
                line.append("▄" if top == CLEAR else "▀", style_of(inks[0], paper, look.colours))
        lines.append(line)
    return lines


def sketch_sprite(canvas: Canvas, sprite: Sprite, x: float, y: float) -> None:
    """Draw a sprite in letters, with its top left corner at a pixel."""
    blank = [CLEAR] * sprite.width
    rows = [blank] * (round(y) % 2) + sprite.rows + [blank]
    for row, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=False), round(y) // 2):
        for column, (top, bottom) in enumerate(zip(upper, lower, strict=True), round(x)):
            if (ink := max(top, bottom)) != CLEAR:
                canvas.write(column, row, _letter(top, bottom), mix(ink, WHITE, 0.3))


def _letter(top: int, bottom: int) -> str:
    if CLEAR in (top, bottom):
        return " " if top == bottom else "," if top == CLEAR else '"'
    return "#%=:"[min(3, int((brightness(top) + brightness(bottom)) * 2))]
