"""A still picture of the angler's water, for the room that a large terminal has to spare."""

from textual import getters

from game.engine import views
from game.engine.core.daytime import HOUR
from game.ui.frames.shell import Shell
from game.ui.scene import Shot
from game.ui.scene.canvas import Canvas
from game.ui.scene.tableau import Tableau

DUSK = 17 * HOUR + 35
FEWEST_ROWS = 9  # any fewer, and the shore is squeezed out of shape


class Scenery(Tableau):
    """Show the angler's water, or outside a career the river at dusk. With too little room it is blank."""

    shell = getters.app(Shell)

    def paint(self, columns: int, rows: int) -> Canvas | None:
        self._strips = []
        if rows < FEWEST_ROWS:
            return None
        self.look, self._shot = self.shell.look, Shot(scenery="river", minute=DUSK)
        if session := self.shell.playing:
            status = views.status(session.game)
            self._shot = Shot(scenery=status.water.id, minute=status.time_of_day, rod=status.rod)
        return super().paint(columns, rows)
