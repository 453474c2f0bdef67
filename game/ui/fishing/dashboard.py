"""Draws the rows under the water. Each is worked out only as often as it can change."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any, TypeVar

from rich.text import Text

from game.engine import events, views
from game.engine.views import FightView, StatusView, WaterView
from game.pages.fishing import fight as fight_words
from game.pages.fishing import hints, nerve, outlook
from game.pages.fishing import water as water_words
from game.pages.voyage import body, ways
from game.pages.words import DOT, Button, Words, bad, joined, quiet
from game.phrase import Phrase
from game.session import Session
from game.text.language import say
from game.ui.fishing import cues
from game.ui.fishing.controls import key_namer
from game.ui.fishing.gauges import fight_gauges
from game.ui.fishing.ticker import Ticker
from game.ui.keys import KeyMap
from game.ui.scene import Look
from game.ui.widgets.drawing import text_of
from game.ui.widgets.text_rows import TextRow, TextRows, room_beside

T = TypeVar("T")
Pair = tuple[Text, Text]
_BLANK = Text()
_FLASH_FRAMES, _RECKONING_FRAMES = 16, 16


class Dashboard(TextRows):
    """From the top: the cue; the gauges or the aimed shadow; the last events; the outlook."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._ticker = session, Ticker(self.app.console)
        self._hints = hints.Hints(session.game)
        self._memo: dict[str, tuple[object, Any]] = {}
        self._shown: tuple[StatusView, WaterView, int, KeyMap, Look] | None = None
        self._new_moves: set[str] = set()  # first met in this fight
        self._flash: tuple[Words, int] = ("", 0)  # nerve just won or spilt, and the frame
        self._catch: events.Landed | None = None  # whose reckoning is on show
        self._caught_at = 0
        self.leads_to_chart: Phrase | None = None  # why there can be no cast

    def forget(self) -> None:
        """Something has happened, so the slow rows must be worked out afresh."""
        self._memo.clear()

    def hear(self, happened: list[events.Event]) -> None:
        frame = self._shown[2] if self._shown else 0
        self._hints.hear(happened)
        for event in happened:
            if isinstance(event, events.Hooked | events.Rowed | events.RestEnded):
                self._catch = None
            elif isinstance(event, events.MoveLearnt):
                self._new_moves.add(event.move.id)
            elif isinstance(event, events.Arrived | events.VoyageEnded | events.ExpeditionEnded):
                self._ticker = Ticker(self.app.console)  # the last stop's news stays behind
                self._catch = None
            elif isinstance(event, events.Lost | events.LineCast):
                self._ticker.hushed = isinstance(event, events.Lost)

    def show(self, status: StatusView, water: WaterView, frame: int, keymap: KeyMap, look: Look) -> None:
        self._shown = status, water, frame, keymap, look
        width, height = self.outer_size
        if not height:
            return
        last = self._cached("outlook", width, lambda: self._outlook(status, width))
        if fight := water.fight:
            top = [*self._fight(fight, status, frame, keymap, look), self._stakes(fight, frame, keymap)]
            notes = self._notes(fight, water.waiting, keymap)
        else:
            self._new_moves.clear()
            top, notes = self._between_fights(status, water, frame, keymap), []
        room = height - len(top) - 1
        self._ticker.follow(self._session.latest, frame, width - 2, room)
        log = [(row, _BLANK) for row in self._ticker.rows(room)]
        if self._ticker.is_news(frame):
            notes = [note for note in notes if note[0].plain not in log[-1][0].plain]
        if notes:
            # A note goes before old news. Fresh news is kept, and the note then takes the outlook's row.
            spare = room - self._ticker.is_news(frame)
            log[: min(spare, len(notes))] = notes[:spare]
            last = notes[spare] if len(notes) > spare else last
        if warning := self._session.warning:
            last = text_of(bad(warning)), _BLANK
        self.show_lines([*top, *log, last])

    def on_resize(self) -> None:
        self.forget()
        # While the game is paused, no next frame will come to fill the rows.
        if self._shown:
            self.show(*self._shown)

    def _fight(
        self, fight: FightView, status: StatusView, frame: int, keymap: KeyMap, look: Look
    ) -> list[TextRow]:
        turn = (
            fight.move.id,
            fight.telling,
            fight.stance,
            fight.advised,
            fight.hauling,
            fight.dare,
            fight.daring,
            fight.doubt,
            fight.side,
        )
        waiting = self._session.game.standing_still
        rules, beat = self._session.game.catalog.rules.fight, frame // (5 if look.calm else 2)
        cue = self._cached(
            "cue", (turn, waiting), lambda: cues.fight_cue(fight, status.water, waiting, keymap)
        )
        bars = self._cached("gauges", beat, lambda: fight_gauges(fight, rules, self.outer_size.width, look))
        return [cue, *bars]

    def _stakes(self, fight: FightView, frame: int, keymap: KeyMap) -> Pair:
        game = self._session.game
        waiting = game.standing_still
        flash = self._flash[0] if frame < self._flash[1] + _FLASH_FRAMES else ""

        def stakes() -> Pair:
            return self._price_and_prompt(fight, flash, waiting)

        beat = frame // 6 if fight.gentle else (fight.stance, waiting, fight.trance)
        return self._cached("stakes", (beat, fight.move.id, fight.dare, fight.nerve, flash), stakes)

    def _price_and_prompt(self, fight: FightView, flash: Words, waiting: bool) -> Pair:
        """A key must be seen to answer, and a game that waits must say so. So the bar gives way first."""
        price, most = fight.price, 1000
        whole, bare = nerve.stakes(fight, price, most, flash), nerve.stakes(fight, price, most, flash, bar=0)
        *fuller, least = fight_words.standings(fight, waiting)
        for stakes, standing in (*product((whole, bare), fuller), (whole, least), (bare, least)):
            left, right = _pair(stakes, standing)
            if left.cell_len <= (room := room_beside(right, self.outer_size.width)):
                return left, right
        left = left.copy()
        left.truncate(room, overflow="ellipsis")
        return left, right

    def _notes(self, fight: FightView, waiting: bool, keymap: KeyMap) -> list[Pair]:
        """The advice of the moment, and then the quirks."""
        new_move = fight.move.id in self._new_moves and not fight.gentle
        advice = fight_words.advice(fight, waiting, new_move, key_namer(keymap))
        quirks = [nerve.quirk(one) for one in fight.quirks if one is not fight.doubt]

        def notes() -> list[Pair]:
            weary = body.weary_warning(self._session.game)
            return [_pair(one, "") for one in (advice, *quirks, weary) if text_of(one)]

        return self._cached("notes", advice, notes)

    def _between_fights(
        self, status: StatusView, water: WaterView, frame: int, keymap: KeyMap
    ) -> list[TextRow]:
        line = water.line
        rising, conditions = self._cached("body", (), lambda: self._body(status))
        if lapse := status.lapse:
            return [_pair(water_words.time_skip(lapse), water_words.time_left(lapse)), (rising, conditions)]
        shadow = next(
            (each for each in water.shadows if (each.number == line.target if line else each.aimed)), None
        )
        about = self._cached("shadow", shadow, lambda: text_of(water_words.shadow(shadow)))
        if line:
            slow = self._hints.suggests_a_twitch(line, status.water)
            doing = line.phase, line.nibbled, line.target, slow
            cue = self._cached("line", doing, lambda: cues.line_cue(line, water.gentle, keymap, slow))
        elif self.leads_to_chart:
            cue = cues.chart_cue(self.leads_to_chart, keymap)
        else:
            cue = self._cached("idle", (), lambda: self._idle_cue(water.gentle, keymap))
        if bait := self._cached("bait", (), lambda: self._bait(keymap)):
            cue = cue[: cues.BADGE_WIDTH + 1] + bait
        rows: list[TextRow] = [
            (cue, _BLANK if line else rising),
            (_BLANK if self.leads_to_chart else about, conditions),
        ]
        rows += [
            self._cached(f"quirk {one.id}", (), partial(_pair, nerve.quirk(one), ""))
            for one in (shadow.quirks if shadow else ())
        ]
        if (ground := water.ground) and water.stock and len(rows) < self.outer_size.height - 1:
            room = max(1, self.outer_size.height - 2 - len(rows))
            rows += self._cached(
                "ground", (ground.id, room), lambda: self._wrapped(ways.character(ground), room)
            )
        return rows

    def _wrapped(self, words: Words, room: int) -> list[Pair]:
        """On as many rows as it needs, or cut short on one if there are not so many."""
        lines = text_of(words).wrap(
            self.app.console, self.outer_size.width - 2, no_wrap=False, overflow="fold"
        )
        return [(line, _BLANK) for line in lines] if len(lines) <= room else [_pair(words, "")]

    def _bait(self, keymap: KeyMap) -> Text:
        offer = views.bait(self._session.game)
        return cues.bait_cue(offer, keymap) if offer else _BLANK

    def _body(self, status: StatusView) -> Pair:
        rising = hints.rising(self._session.game)
        return _pair(Button(rising, "rest"), Button(water_words.conditions(status), "angler"))

    def _idle_cue(self, gentle: bool, keymap: KeyMap) -> Text:
        hint, place = self._hints.current(gentle, key_namer(keymap))
        return cues.idle_cue(Button(hint, place) if place else hint, gentle, keymap)

    def _outlook(self, status: StatusView, width: int) -> Pair:
        """At a landing, as many of the open quests as fit beside the next purchase."""
        game = self._session.game
        if chart := views.chart(game):
            return _pair(Button(outlook.afloat(chart), "chart"), Button(outlook.stop_number(chart), "chart"))
        goal = text_of(Button(outlook.next_purchase(game, status.coins), "shop"))
        quests, room, line = outlook.open_quests(game), room_beside(goal, width), Text()
        for shown in range(len(quests), 0, -1):
            line = text_of(Button((quiet(say("Today:") + " "), joined(quests[:shown], DOT)), "quests"))
            if line.cell_len <= room:
                break
        line.truncate(room, overflow="ellipsis")
        return line, goal

    def _cached(self, name: str, key: object, make: Callable[[], T]) -> T:
        if name not in self._memo or self._memo[name][0] != key:
            self._memo[name] = key, make()
        made: T = self._memo[name][1]
        return made


def _pair(left: Words, right: Words) -> Pair:
    return text_of(left), text_of(right)
