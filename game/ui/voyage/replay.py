"""A run's best catch, counted up again beside its picture."""

from collections.abc import Callable

from rich.text import Text
from textual import getters

from game.engine import views
from game.engine.catalog import Catalog
from game.engine.state.fishing import BestCatch
from game.engine.state.world import TICKS_A_SECOND
from game.pages.fishing import price
from game.pages.voyage import summary
from game.sound import cues
from game.ui.fishing.count import Count
from game.ui.frames.pace import Pace
from game.ui.frames.shell import Shell
from game.ui.scene import Look, portrait
from game.ui.widgets.drawing import text_of
from game.ui.widgets.text_rows import TextRows

_GRANDEUR = 2
_GAP = 3  # cells after the picture
_NARROWEST = 48  # cells, for the price and its words


class Replay(TextRows):
    """Count a best catch once when mounted, and again at `restart` or a click. Set its height in CSS."""

    DEFAULT_CSS = "Replay { height: 6; width: 1fr; }"
    shell = getters.app(Shell)

    def __init__(self, catalog: Catalog, best: BestCatch, look: Look, clock: Callable[[], float]) -> None:
        super().__init__()
        self._catalog, self._best, self._look, self._pace = catalog, best, look, Pace(clock)
        self._count = self._fresh_count()
        self._fish: list[Text] = []

    def on_mount(self) -> None:
        self._timer = self.set_interval(1 / TICKS_A_SECOND, self.advance)
        self.restart()

    def on_resize(self) -> None:
        self._fish = self._fitting_fish()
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
            counting = not self._count.done
            if beat := self._count.advance():
                self.shell.sound.send(*cues.of_beat(beat, len(self._count.told)))
            elif counting and self._count.done and self._count.told:
                self.shell.sound.send(cues.of_total(1))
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
        width, height = self.outer_size.width - 2, self.outer_size.height
        if width <= 0 or height <= 1:
            return
        fish = self._fish
        indent = fish[0].cell_len + _GAP if fish else 0
        caption = text_of(summary.best_catch(self._catalog, self._best))
        told = [caption, *self._count.rows(width - indent, height - 1, self._look)]
        beside = [*[Text()] * ((height + 1 - len(fish)) // 2), *fish, *[Text()] * height]
        pairs = zip(beside, told, strict=False)
        rows = [Text.assemble(left, " " * (indent - left.cell_len), right) for left, right in pairs]
        self.show_lines([(row, Text()) for row in rows])

    def _fitting_fish(self) -> list[Text]:
        """Draw the fish as large as leaves room for every step of the count, or not at all."""
        (whole := self._fresh_count()).skip()
        steps = [text_of(price.beat_words(beat)).plain for beat in whole.told]
        for scale in (2, 1):
            fish = portrait(self._best.species, self._look, variant=self._best.variant, scale=scale)
            rest, height = self.outer_size.width - 2 - fish[0].cell_len - _GAP, self.outer_size.height
            if len(fish) <= height and rest >= _NARROWEST:
                shown = "\n".join(row.plain[:rest] for row in whole.rows(rest, height - 1, self._look))
                if all(shown.count(step) >= steps.count(step) for step in steps):
                    return fish
        return []
