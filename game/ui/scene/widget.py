"""The scene as a Line API widget that sends the terminal only what has changed."""

import math
from collections.abc import Sequence

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from game.ui.scene.canvas import Canvas
from game.ui.scene.look import Colours, Look
from game.ui.scene.notices import Card
from game.ui.scene.scene import Scene
from game.ui.scene.shot import Moment, Shot
from game.ui.scene.strips import strip_of

# With calm, slow changes wait their turn; a run of style takes about forty bytes.
_CALM_RUNS_A_FRAME = 14


class SceneWidget(Widget):
    """Has no timer: call `show` twenty times a second. It takes no border or padding."""

    DEFAULT_CSS = "SceneWidget { width: 1fr; height: 1fr; }"
    ALLOW_SELECT = False

    def __init__(
        self, look: Look | None = None, *, id: str | None = None, classes: str | None = None
    ) -> None:
        """Without a look, it takes the best that the terminal has."""
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self._detect_look = look is None
        self._scene = Scene(80, 16, look or Look())
        self._canvas: Canvas | None = None
        self._strips: list[Strip] = []
        self._card_until = self._banner_until = math.inf
        self._resting_until = 0

    @property
    def look(self) -> Look:
        return self._scene.look

    @look.setter
    def look(self, look: Look) -> None:
        self._detect_look = False
        self._start_afresh(look)

    def show(self, shot: Shot) -> None:
        scene = self._scene
        before, scene.shot = scene.shot, shot
        urgent = _cues(before) != _cues(shot) or shot.frame < before.frame
        # The card must not hide a bite.
        if shot.frame >= self._card_until or (shot.line and shot.line.phase in ("nibble", "bite")):
            scene.card = None
        if shot.frame >= self._banner_until:
            scene.banner = ""
        if urgent or not self.look.calm or shot.frame >= self._resting_until:
            self._repaint()

    def play(self, moment: Moment | str, species: str | None = None, variant: str | None = None) -> None:
        """Start a moment. The fish is the latest fight's unless another is named."""
        self._scene.play(Moment(moment), species, variant)

    def show_card(
        self, species: str, lines: Sequence[str], variant: str | None = None, frames: int = 80
    ) -> None:
        """Lay a catch over the sky. The lines are plain text, already translated."""
        self._scene.card = Card(species, variant, tuple(lines))
        self._card_until = self._scene.shot.frame + frames
        self._repaint()

    def hide_card(self) -> None:
        self._scene.card = None
        self._repaint()

    def show_banner(self, text: str, frames: int | None = 60) -> None:
        """Centre a line at the top. With no `frames` it stays until the next; empty text clears it."""
        self._scene.banner = text
        self._banner_until = math.inf if frames is None else self._scene.shot.frame + frames
        self._repaint()

    def shadow_at(self, x: int, y: int) -> int | None:
        """The id of the shadow at a cell of this widget."""
        return self._scene.blocking.shadow_at(x, y * 2)

    def on_mount(self) -> None:
        if self._detect_look:
            self._start_afresh(Look.detect(self.app.console, no_color=self.app.no_color))

    def on_resize(self) -> None:
        self._start_afresh(self.look)

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.look.colours is Colours.NONE:
            return super().render_lines(crop)
        # Every cell has its final colours already, so Textual's styling and filters would be wasted work.
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def _start_afresh(self, look: Look) -> None:
        self._scene.fit(*self.size, look)
        self._canvas = None
        self._repaint()

    def _repaint(self) -> None:
        if not self.size.area:
            return
        old, new = self._canvas, self._scene.paint()
        if old is None:
            self._strips = [Strip.blank(new.width)] * (new.height // 2)
        regions, runs = [], 0
        for row in range(new.height // 2):
            if reach := new.width if old is None else _last_change(old, new, row):
                self._strips[row] = strip_of(new, row, self.look.colours)
                # Textual redraws from a widget's left edge whatever the region, so one a row is the least.
                regions.append(Region(0, row, reach, 1))
                runs += len(self._strips[row].crop(0, reach)) if self.look.calm else 0
        self._canvas, self._resting_until = new, self._scene.shot.frame + runs // _CALM_RUNS_A_FRAME
        if regions:
            self.refresh(*regions)


def _cues(shot: Shot) -> tuple[object, ...]:
    """What the player must see at once."""
    fight = shot.fight and (shot.fight.move, shot.fight.telling)
    return shot.scenery, shot.line and shot.line.phase, fight, [each.aimed for each in shot.shadows]


def _last_change(old: Canvas, new: Canvas, row: int) -> int:
    """How many cells of a row, from the left, hold all its changes."""
    reach = 0
    for y in (2 * row, 2 * row + 1):
        before, after = old.pixels[y], new.pixels[y]
        if before != after:
            reach = max(reach, next(x for x in range(new.width, 0, -1) if before[x - 1] != after[x - 1]))
    changed = old.glyphs.get(row, {}).items() ^ new.glyphs.get(row, {}).items()
    return max([reach, *(x + 1 for x, _ in changed)])
