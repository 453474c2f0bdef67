"""The rows under the water, drawn by the Line API: each is sent only when it changes."""

from collections.abc import Callable, Hashable

from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from game.engine import views
from game.engine.views import FightView, StatusView, WaterView
from game.phrase import Phrase
from game.session import Session
from game.ui import palette
from game.ui.fishing import cues, outlook
from game.ui.fishing.gauges import fight_gauges, heave_line, manner_line
from game.ui.fishing.hints import Hints
from game.ui.fishing.ticker import Ticker
from game.ui.keys import KeyMap
from game.ui.scene import Look
from game.ui.widgets import Clicked, styled
from game.ui.widgets.text_line import spread, strip_of

Pair = tuple[Text, Text]
_BLANK = Text()


class Dashboard(Widget):
    """From the top: the cue; the gauges or the aimed shadow; the last events; the outlook."""

    ALLOW_SELECT = False

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.auto_links = False
        self._session, self._ticker = session, Ticker(self.app.console)
        self._hints = Hints(session.game)
        self._rows: dict[int, tuple[Pair, Strip]] = {}
        self._memo: dict[str, tuple[Hashable, Pair]] = {}
        self._shown: tuple[StatusView, WaterView, int, KeyMap, Look] | None = None
        self._new_move: str | None = None
        self.leads_to_chart: Phrase | None = None  # why there can be no cast

    def forget(self) -> None:
        """Something has happened, so the slow rows must be worked out afresh."""
        self._memo.clear()

    def show(self, status: StatusView, water: WaterView, frame: int, keymap: KeyMap, look: Look) -> None:
        self._shown = status, water, frame, keymap, look
        width, height = self.size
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
                    "stakes", (frame // 5, fight.move.id), lambda: self._stakes(fight, keymap)
                )
        else:
            self._new_move = None
            top = self._between_fights(status, water, keymap)
        if warning := self._session.warning:
            last = styled(warning, palette.BAD), _BLANK
        for y, pair in enumerate([*top, *log, last]):
            self._put(y, pair)

    def on_resize(self) -> None:
        self._rows.clear()
        self.forget()
        # While the game is paused, no next frame will come to fill the rows.
        if self._shown:
            self.show(*self._shown)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        event.stop()
        if action := event.style.meta.get("action"):
            self.post_message(Clicked(action))

    def render_line(self, y: int) -> Strip:
        return self._rows[y][1] if y in self._rows else self._strip(_BLANK)

    def render_lines(self, crop: Region) -> list[Strip]:
        # With no border or padding, Textual's own styling of each row would be wasted work.
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def _fight(
        self, fight: FightView, status: StatusView, frame: int, keymap: KeyMap, look: Look
    ) -> list[Pair]:
        turn = (fight.move.id, fight.telling, fight.stance, fight.alarm, fight.can_heave, fight.hauling)
        waiting = self._session.game.standing_still
        rules, beat = self._session.game.catalog.rules.fight, frame // (5 if look.calm else 2)
        cue = self._cached(
            "cue", (turn, waiting), lambda: cues.fight_cue(fight, status.water, waiting, keymap)
        )
        bars = self._cached("gauges", beat, lambda: fight_gauges(fight, rules, self.size.width, look))
        return [cue, (bars[0], _BLANK), (bars[1], _BLANK)]

    def _stakes(self, fight: FightView, keymap: KeyMap) -> Pair:
        game = self._session.game
        return heave_line(views.heave(game), game.catalog.rules.fight, keymap), manner_line(fight)

    def _advice(self, fight: FightView, waiting: bool, keymap: KeyMap) -> Text | None:
        # The journal has a move from the moment that it begins, but it is new until it ends.
        if fight.telling:
            met = fight.move.id in self._session.game.state.journal.moves
            self._new_move = None if met or fight.gentle else fight.move.id
        return cues.fight_advice(fight, waiting, self._new_move == fight.move.id, keymap)

    def _between_fights(self, status: StatusView, water: WaterView, keymap: KeyMap) -> list[Pair]:
        game, line = self._session.game, water.line
        rising, conditions = self._cached(
            "body", (), lambda: (outlook.rising_line(game), outlook.conditions_line(status))
        )
        if status.lapse:
            return [cues.lapse_cue(status.lapse), (rising, conditions)]
        shadow = next(
            (each for each in water.shadows if (each.number == line.target if line else each.aimed)), None
        )
        about = self._cached("shadow", shadow, lambda: (outlook.shadow_line(shadow), _BLANK))[0]
        if line:
            cue = cues.line_cue(line, water.gentle, keymap)
        elif self.leads_to_chart:
            cue = cues.chart_cue(self.leads_to_chart, keymap)
        else:
            hint, _ = self._cached("hint", (), lambda: (self._hints.line(water.gentle, keymap), _BLANK))
            cue = cues.idle_cue(hint, water.gentle, keymap)
        return [(cue, _BLANK if line else rising), (_BLANK if self.leads_to_chart else about, conditions)]

    def _outlook(self, water: WaterView) -> Pair:
        game = self._session.game
        chart = views.chart(game)
        return (
            outlook.voyage_line(chart, water.stock or 0)
            if chart
            else outlook.landing_line(game, self.size.width)
        )

    def _cached(self, name: str, key: Hashable, make: Callable[[], Pair]) -> Pair:
        if name not in self._memo or self._memo[name][0] != key:
            self._memo[name] = key, make()
        return self._memo[name][1]

    def _strip(self, text: Text) -> Strip:
        strip = strip_of(text, self.size.width, self.app.console).apply_style(self.rich_style)
        for each in self.app.get_line_filters():
            strip = strip.apply_filter(each, self.background_colors[1])
        return strip

    def _put(self, y: int, pair: Pair) -> None:
        if y not in self._rows or self._rows[y][0] != pair:
            width = self.size.width
            self._rows[y] = pair, self._strip(spread(*pair, width))
            self.refresh(Region(0, y, width, 1))
