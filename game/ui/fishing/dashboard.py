"""The rows under the water. Each is worked out only as often as it can change."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from rich.text import Text

from game.engine import events, views
from game.engine.views import FightView, StatusView, WaterView
from game.phrase import Phrase
from game.session import Session
from game.ui import theme
from game.ui.fishing import cues, outlook
from game.ui.fishing.gauges import fight_gauges, heave_line, manner_line
from game.ui.fishing.hints import Hints
from game.ui.fishing.ticker import Ticker
from game.ui.keys import KeyMap
from game.ui.scene import Look
from game.ui.widgets import styled
from game.ui.widgets.text_rows import TextRow, TextRows

T = TypeVar("T")
Pair = tuple[Text, Text]
_BLANK = Text()


class Dashboard(TextRows):
    """From the top: the cue; the gauges or the aimed shadow; the last events; the outlook."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._ticker = session, Ticker(self.app.console)
        self._hints = Hints(session.game)
        self._memo: dict[str, tuple[Hashable, Any]] = {}
        self._shown: tuple[StatusView, WaterView, int, KeyMap, Look] | None = None
        self._new_moves: set[str] = set()  # first met in this fight
        self.leads_to_chart: Phrase | None = None  # why there can be no cast

    def forget(self) -> None:
        """Something has happened, so the slow rows must be worked out afresh."""
        self._memo.clear()

    def hear(self, happened: list[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.MoveLearnt):
                self._new_moves.add(event.move.id)
            elif isinstance(event, events.Arrived | events.VoyageEnded):
                self._ticker = Ticker(self.app.console)  # the last stop's news stays behind
            elif isinstance(event, events.Lost | events.LineCast):
                self._ticker.hushed = isinstance(event, events.Lost)

    def show(self, status: StatusView, water: WaterView, frame: int, keymap: KeyMap, look: Look) -> None:
        self._shown = status, water, frame, keymap, look
        width, height = self.outer_size
        if not height:
            return
        room = height - (4 if water.fight else 3)
        self._ticker.follow(self._session.latest, frame, width - 2, room)
        log = [(row, _BLANK) for row in self._ticker.rows(room)]
        last = self._cached("outlook", width, lambda: self._outlook(water))
        if fight := water.fight:
            top = self._fight(fight, status, frame, keymap, look)
            if advice := self._advice(fight, water.waiting, keymap):
                # A named fish's cry must be heard, so then the advice takes the outlook's row.
                if fight.species.lair and self._ticker.is_news(frame):
                    last = advice, _BLANK
                else:
                    log = [(advice, _BLANK), *log[1:]]
            elif room > 1 or not self._ticker.is_news(frame):
                log[0] = self._cached(
                    "stakes", (frame // 6, fight.move.id), lambda: self._stakes(fight, keymap)
                )
        else:
            self._new_moves.clear()
            top = self._between_fights(status, water, keymap)
        if warning := self._session.warning:
            last = styled(warning, theme.BAD), _BLANK
        self.show_lines([*top, *log, last])

    def on_resize(self) -> None:
        self.forget()
        # While the game is paused, no next frame will come to fill the rows.
        if self._shown:
            self.show(*self._shown)

    def _fight(
        self, fight: FightView, status: StatusView, frame: int, keymap: KeyMap, look: Look
    ) -> list[TextRow]:
        turn = (fight.move.id, fight.telling, fight.stance, fight.advised, fight.hauling)
        waiting = self._session.game.standing_still
        rules, beat = self._session.game.catalog.rules.fight, frame // (5 if look.calm else 2)
        cue = self._cached(
            "cue", (turn, waiting), lambda: cues.fight_cue(fight, status.water, waiting, keymap)
        )
        bars = self._cached("gauges", beat, lambda: fight_gauges(fight, rules, self.outer_size.width, look))
        return [cue, *bars]

    def _stakes(self, fight: FightView, keymap: KeyMap) -> Pair:
        game = self._session.game
        return heave_line(views.heave(game), game.catalog.rules.fight, keymap), manner_line(fight)

    def _advice(self, fight: FightView, waiting: bool, keymap: KeyMap) -> Text | None:
        new_move = fight.move.id in self._new_moves and not fight.gentle
        return cues.fight_advice(fight, waiting, new_move, keymap)

    def _between_fights(self, status: StatusView, water: WaterView, keymap: KeyMap) -> list[TextRow]:
        game, line = self._session.game, water.line
        rising, conditions = self._cached(
            "body", (), lambda: (outlook.rising_line(game), outlook.conditions_line(status))
        )
        if status.lapse:
            return [cues.lapse_cue(status.lapse), (rising, conditions)]
        shadow = next(
            (each for each in water.shadows if (each.number == line.target if line else each.aimed)), None
        )
        about = self._cached("shadow", shadow, lambda: outlook.shadow_line(shadow))
        if line:
            cue = cues.line_cue(line, water.gentle, keymap)
        elif self.leads_to_chart:
            cue = cues.chart_cue(self.leads_to_chart, keymap)
        else:
            hint = self._cached("hint", (), lambda: self._hints.line(water.gentle, keymap))
            cue = cues.idle_cue(hint, water.gentle, keymap)
        return [(cue, _BLANK if line else rising), (_BLANK if self.leads_to_chart else about, conditions)]

    def _outlook(self, water: WaterView) -> Pair:
        game = self._session.game
        chart = views.chart(game)
        return (
            outlook.voyage_line(chart, water.stock or 0)
            if chart
            else outlook.landing_line(game, self.outer_size.width)
        )

    def _cached(self, name: str, key: Hashable, make: Callable[[], T]) -> T:
        if name not in self._memo or self._memo[name][0] != key:
            self._memo[name] = key, make()
        made: T = self._memo[name][1]
        return made
