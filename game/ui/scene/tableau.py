"""A still or slowly moving picture of a water, with one fish in it."""

from functools import lru_cache

from msgspec import Struct

from game.ui.scene.backdrop import BackdropSpec, backdrop
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import FOAM, WHITE
from game.ui.scene.look import Look
from game.ui.scene.picture import Picture
from game.ui.scene.portrait import portrait
from game.ui.scene.scene import ScenePainter
from game.ui.scene.shot import Shot
from game.ui.scene.sketch import sketch_backdrop
from game.ui.scene.sprites import CLEAR, LAMP, Sprite, fish, swimming, washed

_NARROWEST = 80  # columns
_SHADOW = 0x0A101C
_HOOK = 0xF8C040  # Grandfather's, in the last fish's picture


class Sitter(Struct, frozen=True):
    species: str
    silhouette: bool = False
    gone: float = 0  # how far it has swum away, from 0 to 1


class Tableau(Picture):
    def __init__(self, look: Look, deserted: bool = False) -> None:
        super().__init__(look)
        self._deserted = deserted
        self._shot: Shot | None = None
        self._sitter: Sitter | None = None

    def show(self, shot: Shot, sitter: Sitter | None = None) -> None:
        self._shot, self._sitter = shot, sitter
        self.repaint()

    def paint(self, columns: int, rows: int) -> Canvas | None:
        if not (shot := self._shot):
            return None
        # A shore that is squeezed looks worse than one that is cut off.
        scene, sitter = ScenePainter(max(columns, _NARROWEST), rows, self.look, shot), self._sitter
        if self._deserted:
            empty = sketch_backdrop if self.look.sketched else backdrop
            canvas = empty(BackdropSpec.of(shot, scene.stage, self.look)).copy()
        else:
            canvas = scene.paint()
        if columns < canvas.width:
            canvas = canvas.left(columns)
        if sitter and sitter.gone == 1:  # the light that somebody has left on
            canvas.disc(canvas.width * 0.66, scene.stage.surface - 1, 1, LAMP, 0.45)
            canvas.dot(canvas.width * 0.66, scene.stage.surface - 1, WHITE)
        elif sitter:
            self._paint_sitter(canvas, sitter, scene.stage.surface, shot.frame)
        return canvas

    def _paint_sitter(self, canvas: Canvas, sitter: Sitter, surface: int, frame: int) -> None:
        depth = canvas.height - surface
        x, y = canvas.width * (0.5 + 0.55 * sitter.gone), surface + depth * (0.5 + 0.3 * sitter.gone)
        if self.look.sketched:
            lines = portrait(sitter.species, self.look, silhouette=sitter.silhouette)
            for down, line in enumerate(lines, round(y / 2 - len(lines) / 2)):
                canvas.write(x - line.cell_len // 2, down, line.plain, FOAM)
            return
        roomy = depth >= 26 and 2 * fish(sitter.species).width < canvas.width
        sprite = fish(sitter.species, None, 2 if roomy else 1)
        if sitter.silhouette:
            sprite = washed(sprite, _SHADOW)
        if sitter.gone:
            sprite = swimming(_unhooked(sprite), 1, wag=(0, 1, 0, -1)[frame // 4 % 4])
        canvas.centre(sprite, x, y, 1 - sitter.gone**2)


@lru_cache(2)
def _unhooked(sprite: Sprite) -> Sprite:
    return sprite.recoloured(lambda ink: CLEAR if ink == _HOOK else ink)
