"""The screen on which a named fish swims out to meet the boat."""

from msgspec.structs import replace
from textual.app import ComposeResult

from game.engine import views
from game.engine.game import Game
from game.engine.state.world import TICKS_A_SECOND
from game.pages.voyage import lair
from game.phrase import N_
from game.ui.fishing.shots import shot_of
from game.ui.frames.base import ModalGameScreen
from game.ui.frames.pace import Pace
from game.ui.keys import shared
from game.ui.scene import Entrance, SceneWidget
from game.ui.widgets import Detail, TextLine
from game.ui.widgets.drawing import text_of

_FRAMES = 3 * TICKS_A_SECOND


class EntranceScreen(ModalGameScreen[None]):
    """The words are all there from the first frame, so nothing is missed by going on at once."""

    CSS_PATH = "event_screens.tcss"
    BINDINGS = [shared("confirm", N_("go on"), action="back"), shared("act", action="back")]
    HELP_TEXT = (N_("The named fish of this water, and a long fight."),)

    def __init__(self, game: Game, chart: views.ChartView) -> None:
        super().__init__()
        self._chart, self._frame = chart, 0
        self._lair = replace(shot_of(game, views.status(game), views.water(game), 0), shadows=())

    def compose(self) -> ComposeResult:
        yield SceneWidget(self.shell.look)
        yield Detail()
        yield TextLine(id="keys", classes="bar")

    def on_mount(self) -> None:
        self.query_one(Detail).show(*map(text_of, lair.entrance(self._chart)))
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False))
        self._pace = Pace(self.shell.clock)
        self._paint()
        self.set_interval(1 / TICKS_A_SECOND, self.advance)

    def advance(self) -> None:
        if self.app.screen is self and (due := self._pace.due()):
            self._frame += due
            self._paint()

    def on_click(self) -> None:
        self.close()

    def _paint(self) -> None:
        entrance = Entrance(self._chart.quarry.id, min(1000, 1000 * self._frame // _FRAMES))
        shot = replace(self._lair, frame=self._frame, entrance=entrance)
        self.query_one(SceneWidget).show(shot, self.shell.room_for_frame())
