"""A still or slowly moving picture of a water, with one fish in it."""

from dataclasses import dataclass
from functools import cache

from textual.strip import Strip
from textual.widget import Widget

from game.ui.scene import Look, Shot, portrait
from game.ui.scene.backdrop import Setting, backdrop
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import FOAM, WHITE
from game.ui.scene.scene import Scene
from game.ui.scene.sketch import sketch_backdrop
from game.ui.scene.sprites import CLEAR, LAMP, Sprite, fish, swimming, washed
from game.ui.scene.strips import strips_of

_SHADOW = 0x0A101C
_HOOK = 0xF8C040  # Grandfather's, in the last fish's picture


@dataclass(frozen=True)
class Sitter:
    species: str
    silhouette: bool = False
    gone: float = 0  # how far it has swum away, from 0 to 1


class Tableau(Widget):
    ALLOW_SELECT = False

    def __init__(self, look: Look, deserted: bool = False) -> None:
        super().__init__()
        self._look, self._deserted = look, deserted
        self._subject: tuple[Shot, Sitter | None] | None = None
        self._strips: list[Strip] = []

    def show(self, shot: Shot, sitter: Sitter | None = None) -> None:
        self._subject = shot, sitter
        if not self.size.area:
            return
        scene = Scene(self.size.width, self.size.height, self._look)
        scene.shot = shot
        scene.fit(self.size.width, self.size.height, self._look)
        if self._deserted:
            empty = sketch_backdrop if self._look.sketched else backdrop
            canvas = empty(Setting.of(shot, scene.stage, self._look)).copy()
        else:
            canvas = scene.paint()
        if sitter and sitter.gone == 1:  # the light that somebody has left on
            canvas.disc(canvas.width * 0.66, scene.stage.surface - 1, 1, LAMP, 0.45)
            canvas.dot(canvas.width * 0.66, scene.stage.surface - 1, WHITE)
        if sitter and sitter.gone < 1:
            self._paint(canvas, sitter, scene.stage.surface, shot.frame)
        self._strips = strips_of(canvas, self._look.colours)
        self.refresh()

    def on_resize(self) -> None:
        if self._subject:
            self.show(*self._subject)

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)

    def _paint(self, canvas: Canvas, sitter: Sitter, surface: int, frame: int) -> None:
        depth = canvas.height - surface
        x, y = canvas.width * (0.5 + 0.55 * sitter.gone), surface + depth * (0.5 + 0.3 * sitter.gone)
        if self._look.sketched:
            lines = portrait(sitter.species, self._look, silhouette=sitter.silhouette)
            for down, line in enumerate(lines, round(y / 2 - len(lines) / 2)):
                canvas.write(x - line.cell_len // 2, down, line.plain, FOAM)
            return
        sprite = fish(sitter.species, None, 2 if depth >= 26 else 1)
        if sitter.silhouette:
            sprite = washed(sprite, _SHADOW)
        if sitter.gone:
            sprite = swimming(_unhooked(sprite), 1, wag=(0, 1, 0, -1)[frame // 4 % 4])
        canvas.centre(sprite, x, y, 1 - sitter.gone**2)


@cache
def _unhooked(sprite: Sprite) -> Sprite:
    return sprite.recoloured(lambda ink: CLEAR if ink == _HOOK else ink)
