"""Draws a boon's picture as lines."""

from rich.text import Text

from game.content.boon_art import boon_icon, boon_picture
from game.ui import theme
from game.ui.scene import Look
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import parse
from game.ui.scene.sprites import Sprite
from game.ui.widgets.pictures import lines_of


def boon_lines(boon_id: str, look: Look, small: bool = False) -> list[Text]:
    sprite = Sprite.of((boon_icon if small else boon_picture)(boon_id))
    canvas = Canvas([[parse(theme.PAPER)] * sprite.width for _ in range(sprite.height)])
    canvas.blit(sprite, 0, 0)
    return lines_of(canvas, look)
