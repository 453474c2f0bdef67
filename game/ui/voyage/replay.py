"""A run's best catch, counted up again beside its picture."""

from collections.abc import Callable

from rich.text import Text

from game.engine import views
from game.engine.catalog import Catalog
from game.engine.state.fishing import BestCatch
from game.engine.state.world import TICKS_A_SECOND
from game.pages.voyage import summary
from game.ui.fishing.count import Count
from game.ui.frames.pace import Pace
from game.ui.scene import Look, portrait
from game.ui.widgets.drawing import text_of
from game.ui.widgets.text_rows import TextRows

_GRANDEUR = 2
_GAP = 3  # cells after the picture
_FOR_THE_COUNT = 50  # cells; with fewer left, the picture goes


class Replay(TextRows):
    """Count a best catch once when mounted, and again at `restart` or a click. Set its height in CSS."""

    DEFAULT_CSS = "Replay { height: 6; width: 1fr; }"

    def __init__(self, catalog: Catalog, best: BestCatch, look: Look, clock: Callable[[], float]) -> None:
        super().__init__()
        self._catalog, self._best, self._look, self._pace = catalog, best, look, Pace(clock)
        self._count = self._fresh_count()

    def on_mount(self) -> None:
        self._timer = self.set_interval(1 / TICKS_A_SECOND, self.advance)
        self.restart()

    def on_resize(self) -> None:
        self._draw()

    def on_click(self) -> None:
        self.restart()

    def restart(self) -> None:
        self._count = self._fresh_count()
        self._pace.restart()
        self._timer.resume()
        self._draw()

    def advance(self) -> None:
        face = self._count.face
        for _ in range(self._pace.due()):
            self._count.advance()
        if self._count.over:
            self._timer.pause()
        if self._count.face != face:
            self._draw()

    def _fresh_count(self) -> Count:
        """Begin from the fish's worth. A record that has no steps has only its price."""
        best = self._best
        beats = views.replay(self._catalog, best)
        return Count(best.worth if beats else best.price, beats, _GRANDEUR, self._look.calm)

    def _draw(self) -> None:
        best, width, height = self._best, self.outer_size.width - 2, self.outer_size.height - 1
        if width <= 0 or height <= 0:
            return
        sizes = (portrait(best.species, self._look, variant=best.variant, scale=scale) for scale in (2, 1))
        fitting = (
            one for one in sizes if len(one) <= height + 1 and one[0].cell_len + _FOR_THE_COUNT <= width
        )
        fish = next(fitting, [])
        indent = fish[0].cell_len + _GAP if fish else 0
        fish = [*[Text()] * ((height + 1 - len(fish)) // 2), *fish, *[Text()] * (height + 1)]
        told = [
            text_of(summary.best_catch(self._catalog, best)),
            *self._count.rows(width - indent, height, self._look),
        ]
        rows = zip(fish, told, strict=False)
        self.show_lines(
            [(Text.assemble(left, " " * (indent - left.cell_len), right), Text()) for left, right in rows]
        )
