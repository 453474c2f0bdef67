"""The scene as a Line API widget that sends the terminal only what has changed."""

import math
from collections.abc import Sequence

from msgspec.structs import replace
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from game.ui.scene.captions import Card
from game.ui.scene.look import Colours, Look
from game.ui.scene.pops import Pop
from game.ui.scene.scene import ScenePainter
from game.ui.scene.shot import Flourish, Shot
from game.ui.scene.strips import CellRow

_BYTES_A_RUN = 40  # of one style
# With calm, slow changes wait their turn.
_CALM_RUNS_A_FRAME = 11
_LONGEST_REST = 40  # frames


class SceneWidget(Widget):
    """Show the scene. It has no timer: call `show` twenty times a second. It takes no border or padding."""

    DEFAULT_CSS = "SceneWidget { width: 1fr; height: 1fr; }"
    ALLOW_SELECT = False

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.auto_links = False
        self._scene = ScenePainter(80, 16, look)
        self._rows: list[CellRow] = []
        self._card_until = self._banner_until = math.inf
        self._resting_until = self._next_row = 0

    @property
    def look(self) -> Look:
        return self._scene.look

    @look.setter
    def look(self, look: Look) -> None:
        if look != self.look:
            self._start_afresh(look)

    def show(self, shot: Shot, room: float = math.inf) -> None:
        """Draw a frame. With `room` for only so many bytes, some rows are left for the frames that follow."""
        scene = self._scene
        before, scene.shot = scene.shot, shot
        urgent = _cues(before) != _cues(shot) or shot.frame < before.frame
        # The card must not hide a bite.
        if shot.frame >= self._card_until or (shot.line and shot.line.phase in ("nibble", "bite")):
            scene.card = None
        if shot.frame >= self._banner_until:
            scene.banner = ""
        if not room:
            return
        if urgent or (shot.frame == before.frame and shot != before):
            self._repaint(room=room)
        elif not self.look.calm:
            # The detailed rows above the water cost the most, and a rod needs fewer frames than a fish.
            self._repaint(only_below=scene.all_below and shot.frame % 4 != 0, room=room)
        elif shot.frame >= self._resting_until:
            self._repaint(room=room)

    def play(self, flourish: Flourish, species: str | None = None, variant: str | None = None) -> None:
        """Start a flourish. The fish is the latest fight's unless another is named."""
        self._scene.play(flourish, species, variant)
        self._resting_until = 0

    def pop(self, pop: Pop) -> None:
        """Let a picture jump up from the bottom edge, in place of any that is there."""
        others = [each for each in self._scene.pops if each.x != pop.x]
        self._scene.pops = [*others, replace(pop, start=self._scene.shot.frame)]
        self._resting_until = 0

    def show_card(
        self, species: str, lines: Sequence[str], variant: str | None = None, frames: int = 80
    ) -> None:
        """Lay a catch over the sky. The lines are plain text, already translated."""
        self._scene.card = Card(species, variant, tuple(lines))
        self._card_until = self._scene.shot.frame + frames
        self._repaint()

    def clear(self) -> None:
        """Drop the card and the flourishes, which are timed by frames and would outlast any absence."""
        self._scene.card, self._scene.flourishes, self._scene.pops = None, [], []
        self._repaint()

    def show_banner(self, text: str, frames: int | None = 60) -> None:
        """Centre a line at the top. With no `frames` it stays until the next; empty text clears it."""
        self._scene.banner = text
        self._banner_until = math.inf if frames is None else self._scene.shot.frame + frames
        self._repaint()

    def shadow_at(self, x: int, y: int) -> int | None:
        """Return the id of the shadow at a cell of this widget."""
        return self._scene.positions.shadow_at(x, y * 2)

    def on_resize(self) -> None:
        self._start_afresh(self.look)

    def render_line(self, y: int) -> Strip:
        return self._rows[y].strip if y < len(self._rows) else Strip.blank(self.size.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.look.colours is Colours.NONE:
            return super().render_lines(crop)
        # Every cell has its final colours already, so Textual's styling and filters would be wasted work.
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def _start_afresh(self, look: Look) -> None:
        self._scene.fit(*self.size, look)
        stage = self._scene.stage
        self._rows = [CellRow(index, stage.width, look.colours) for index in range(stage.height // 2)]
        self._repaint()

    def _repaint(self, only_below: bool = False, room: float = math.inf) -> None:
        if not self._rows:
            return
        canvas, regions, sent = self._scene.paint(only_below), [], 0
        first_row = self._scene.stage.keel // 2 if only_below else 0
        # The rows that have waited longest go first.
        for row in sorted(self._rows[first_row:], key=lambda row: row.index < self._next_row):
            if sent * _BYTES_A_RUN >= room:
                self._next_row = row.index
                break
            reach, runs = row.update(canvas)
            if reach:
                # Textual redraws from a widget's left edge whatever the region, so one a row is the least.
                regions.append(Region(0, row.index, reach, 1))
                sent += runs
        # A cue that cuts a rest short adds to it, or a busy fight would never be calm.
        now = self._scene.shot.frame
        rest = max(0, self._resting_until - now) + sent // _CALM_RUNS_A_FRAME
        self._resting_until = now + min(rest, _LONGEST_REST)
        if regions:
            self.refresh(*regions)


def _cues(shot: Shot) -> tuple[object, ...]:
    """List the parts of a shot whose change the player must see at once."""
    fight = shot.fight and (shot.fight.move, shot.fight.telling, shot.fight.stance, shot.fight.lamp)
    return (
        shot.scenery,
        shot.site,
        shot.line and shot.line.phase,
        fight,
        [each.aimed for each in shot.shadows],
    )
