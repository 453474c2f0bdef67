"""Draw a boon: its picture, its icon, and its card in a frame."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot

from rich import get_console
from rich.text import Text
from textual.geometry import Size

from game.content.boon_art import ICON_SIZE, PICTURE_HEIGHT, PICTURE_WIDTH, boon_icon, boon_picture
from game.engine.catalog import Boon, Catalog
from game.engine.views import CardView
from game.pages.voyage import build
from game.pages.words import Toned, Words
from game.text.language import say
from game.ui import theme
from game.ui.scene import Colours, Look
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import mix, parse
from game.ui.scene.sprites import Sprite, washed
from game.ui.widgets.drawing import draw_picture, text_of
from game.ui.widgets.pictures import lines_of

PICTURE_ROWS = PICTURE_HEIGHT // 2
EDGES = Size(4, 2)  # what a card's frame takes
_FRAMES = {False: tuple("╭─╮│╰╯"), True: tuple("╔═╗║╚╝")}  # by whether the cursor is on the card
_SPARKS = ((6, 15), (14, 70), (3, 48), (92, 25), (85, 80), (97, 58))  # % across and down
_CURSED = "on #3a1418"
_PAPER = parse(theme.PAPER)


def wrapped(words: Words, width: int) -> list[Text]:
    return list(text_of(words).wrap(get_console(), width)) if words else []


def icon(boon: Boon, look: Look) -> list[Text]:
    """Draw a boon's icon as two lines, which are empty on a terminal without pictures."""
    canvas = Canvas([[_PAPER] * ICON_SIZE for _ in range(ICON_SIZE)])
    canvas.blit(Sprite.of(boon_icon(boon.id)), 0, 0)
    return lines_of(canvas, look) or [Text(), Text()]


@draw_picture.register
def _picture_in(picture: build.BoonPicture, look: Look, room: Size) -> list[Text]:
    """Draw it as large as leaves half of the room for words."""
    scale = max(1, min(room.height // 2 // PICTURE_ROWS, room.width // PICTURE_WIDTH))
    return _lit(
        picture.boon.id, picture.colours, picture.silhouette, _special(picture.boon), look, room.width, scale
    )


def card_lines(
    catalog: Catalog,
    card: CardView,
    look: Look,
    size: Size,
    scale: int,
    number: str = "",
    chosen: bool = False,
) -> list[Text]:
    """Draw a card of exactly this size. At a `scale` of 0 it has no picture."""
    boon, (width, height) = card.boon, size - EDGES
    colours = build.picture(catalog, boon).colours
    top = _lit(boon.id, colours, False, _special(boon), look, width, scale) if scale else []
    name, rule, foot = words_of(card, width)
    spare = height - len(top) - len(name) - len(rule) - len(foot)
    body = [*top, *name, *[Text()] * (spare > 1), *rule]
    body = [*body, *[Text()] * (height - len(body) - len(foot)), *foot][: max(0, height)]
    if not (chosen or _special(boon)):
        colours = (theme.TRACK,)
    title = Text.assemble((number and f"{number} ", theme.KEY), text_of(build.kind(catalog, boon)))
    inks = (theme.GOLD,) if boon.rare else colours
    return _framed(body, size.width, title, text_of(build.level(card)), inks, chosen)


def words_of(card: CardView, width: int) -> tuple[list[Text], list[Text], list[Text]]:
    """Wrap a card's name, its sentence, and what stands at its foot."""
    name = wrapped(Toned(say(card.boon.name), "bright", bold=True), width)
    rule, standing = wrapped(build.sentence(card), width), wrapped(build.standing(card), width)
    curse = wrapped(build.curse(card.boon), width)
    for line in (*name, *rule, *standing, *curse):
        line.rstrip()
        line.align("center", width)
    for line in curse:
        line.stylize_before(_CURSED)
    return name, rule, [*standing, *curse]


def _special(boon: Boon) -> bool:
    return boon.rare or bool(boon.partner)


@lru_cache(32)
def _lit(
    boon_id: str, colours: tuple[str, ...], silhouette: bool, sparks: bool, look: Look, width: int, scale: int
) -> list[Text]:
    """Draw the picture in a glow of its family's colour. A duo has one colour on each side."""
    height, glowing = PICTURE_HEIGHT * scale, look.colours is Colours.TRUE and not silhouette
    left, right = parse(colours[0]), parse(colours[-1])

    def glow(x: int, y: int) -> int:
        away = hypot((2 * x + 1) / width - 1, ((2 * y + 1) / height - 1) * 0.8)
        return mix(_PAPER, mix(left, right, x / width), max(0, 1 - away) * (0.6 if sparks else 0.3) * glowing)

    canvas = Canvas([[glow(x, y) for x in range(width)] for y in range(height)])
    for across, down in _SPARKS if sparks and not silhouette else ():
        canvas.dot(width * across // 100, height * down // 100, parse(theme.GOLD))
    sprite = Sprite.of(boon_picture(boon_id)).scaled(scale)
    if silhouette:
        sprite = washed(sprite, parse(theme.TRACK))
    canvas.blit(sprite, (width - sprite.width) // 2, 0)
    return lines_of(canvas, look)


def _framed(
    body: Sequence[Text], width: int, title: Text, footer: Text, inks: Sequence[str], chosen: bool
) -> list[Text]:
    left, bar, right, side, low_left, low_right = _FRAMES[chosen]

    def edge(start: str, label: Text, end: str) -> Text:
        label = Text.assemble(" ", label, " ") if label else label
        label.truncate(width - 3)
        rest = bar * (width - 3 - label.cell_len) + end
        return Text.assemble((start + bar, inks[0]), label, (rest, inks[-1]))

    lines = [edge(left, title, right)]
    for line in body:
        inside = Text.assemble(line)
        inside.truncate(width - EDGES.width, pad=True)
        lines.append(Text.assemble((f"{side} ", inks[0]), inside, (f" {side}", inks[-1])))
    return [*lines, edge(low_left, footer, low_right)]
