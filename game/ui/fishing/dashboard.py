"""Draws the rows under the water. Each is worked out only as often as it can change."""

from collections.abc import Callable
from typing import Any, TypeVar

from rich.text import Text

from game.engine import events, views
from game.engine.views import FightView, ShadowView, StatusView, WaterView
from game.pages import story
from game.pages.fishing import fight as fight_words
from game.pages.fishing import hints, nerve, outlook
from game.pages.fishing import water as water_words
from game.pages.voyage import body, ways
from game.pages.words import DOT, Button, Words, bad, joined, quiet
from game.phrase import Phrase
from game.session import Session
from game.text.language import say
from game.ui.fishing import cues, gauges
from game.ui.fishing.controls import key_namer
from game.ui.fishing.ticker import Ticker
from game.ui.fishing.till import Till
from game.ui.keys import KeyMap
from game.ui.scene import Look
from game.ui.widgets.drawing import text_of
from game.ui.widgets.text_rows import TextRows, room_beside

T = TypeVar("T")
Pair = tuple[Text, Text]
_BLANK = Text()
_LEAST_ROWS = 5


class Dashboard(TextRows):
    """From the top: the cue; the price or the aimed shadow; a note or the news; the outlook."""

    def __init__(self, session: Session, till: Till) -> None:
        super().__init__()
        self._session, self._till, self._ticker = session, till, Ticker(self.app.console)
        self._memo: dict[str, tuple[object, Any]] = {}
        self._shown: tuple[StatusView, WaterView, int, KeyMap, Look] | None = None
        self._new_moves: set[str] = set()  # first met in this fight
        self.leads_to_chart: Phrase | None = None  # why there can be no cast
        self.details = False  # all the numbers are on show, on a row of their own

    def forget(self) -> None:
        """Something has happened, so the slow rows must be worked out afresh."""
        self._memo.clear()

    def hear(self, happened: list[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.MoveLearnt):
                self._new_moves.add(event.move.id)
            elif isinstance(event, events.Arrived | events.VoyageEnded | events.ExpeditionEnded):
                self._ticker = Ticker(self.app.console)  # the last stop's news stays behind
            elif isinstance(event, events.Lost | events.LineCast):
                self._ticker.hushed = isinstance(event, events.Lost)

    def show(self, status: StatusView, water: WaterView, frame: int, keymap: KeyMap, look: Look) -> None:
        self._shown = status, water, frame, keymap, look
        height = self.outer_size.height - self.details
        if height < _LEAST_ROWS:
            return
        if water.fight:
            rows = self._fight(water.fight, status, frame, keymap, look, height)
        else:
            self._new_moves.clear()
            rows = self._between_fights(status, water, frame, keymap, look, height)
        rows += [(_BLANK, _BLANK)] * (height - len(rows))
        if warning := self._session.warning:
            rows[-1] = _pair(bad(warning), "")
        if self.details:
            rows.append(self._cached("details", frame // 5, lambda: self._details(water)))
        self.show_lines(rows)

    def on_resize(self) -> None:
        self.forget()
        # While the game is paused, no next frame will come to fill the rows.
        if self._shown:
            self.show(*self._shown)

    def _fight(
        self, fight: FightView, status: StatusView, frame: int, keymap: KeyMap, look: Look, height: int
    ) -> list[Pair]:
        game, width, count = self._session.game, self.outer_size.width - 2, self._till.of_fight(fight)
        move = fight.move.id, fight.moves, fight.judged, fight.dare, fight.doubt, fight.alarm
        turn = move, fight.telling, fight.stance, fight.advised, fight.hauling, fight.daring, fight.side
        cue = self._cached("cue", turn, lambda: cues.fight_cue(fight, status.water, keymap))
        notes = self._notes(fight, frame, keymap, max(1, height - 7))[: height - 3]
        tall, waiting = height - 1 - max(1, len(notes)), game.standing_still

        def price() -> list[Pair]:
            product = self._cached("product", count.face, lambda: gauges.price_row(fight, count))
            hook = self._cached("hook", (move, fight.grip), lambda: gauges.hook_row(fight))
            tension = gauges.tension_row(fight, game.catalog.rules.fight, width // 4, look)
            stance = self._cached("stance", (fight.stance, waiting), lambda: _stance(fight, waiting))
            rows = count.beside([product, hook, tension], width, tall, look)
            lowest = next((row for row in rows if tension.plain in row.plain), rows[-1])
            return [(row, stance if row is lowest else _BLANK) for row in rows]

        beat = frame // (5 if look.calm else 2), fight.stance, waiting, count.face, tall
        return [(cue, _BLANK), *self._cached("price", beat, price), *((row, _BLANK) for row in notes)]

    def _notes(self, fight: FightView, frame: int, keymap: KeyMap, room: int) -> list[Text]:
        """Choose what matters most. Advice and quirks give way to fresh news, unless they are needed."""
        game, new_move = self._session.game, fight.move.id in self._new_moves and not fight.gentle
        advice = fight_words.advice(fight, game.standing_still, new_move, key_namer(keymap))
        news = self._news(frame, room)
        if len(news) > room:  # no remark may crowd out the price and the tension
            news = [*news[: room - 1], Text(" ").join(news[room - 1 :])]
            news[-1].truncate(self.outer_size.width - 2, overflow="ellipsis")

        def standing() -> list[list[Text]]:
            quirks = [nerve.quirk(one) for one in nerve.quirks_by_bearing(fight) if one is not fight.doubt]
            return [self._wrapped(one) for one in (*quirks, body.weary_warning(game)) if one]

        notes = [self._cached("advice", advice, lambda: self._wrapped(advice))]
        notes += self._cached("notes", fight.move.id, standing)
        asked = fight.telling or fight.alarm or (fight.doubt and not fight.judged)
        notes.insert(0 if self._ticker.is_news(frame) and not asked else len(notes), news)
        rows: list[Text] = []
        for note in notes:
            rows += note if not rows or len(rows) + len(note) <= room else []
        return rows

    def _between_fights(
        self, status: StatusView, water: WaterView, frame: int, keymap: KeyMap, look: Look, height: int
    ) -> list[Pair]:
        rising, conditions = self._cached("body", (), lambda: self._body(status))
        width, count = self.outer_size.width, self._till.count
        if lapse := status.lapse:
            top = [_pair(water_words.time_skip(lapse), water_words.time_left(lapse)), (rising, conditions)]
        else:
            top = [(self._cue(status, water, keymap), _BLANK if water.line else rising)]
            if count and self._till.catch:
                rows = self._cached("count", count.face, lambda: count.rows(width - 2, height - 2, look))
                news = self._news(frame, 1 if count.done else 0)
                return [*top, *((row, _BLANK) for row in (*rows[: height - 1 - len(news)], *news))][:height]
            shadow = _shadow_in_mind(water)
            about, *notes = self._cached("shadow", shadow, lambda: self._about(shadow, water))
            top += [(about, conditions), *((row, _BLANK) for row in notes[: height - 4])]
        last = self._cached("outlook", (width, frame // 20), lambda: self._outlook(status, width, keymap))
        last = last[-max(1, height - len(top) - 1) :]
        room = height - len(top) - len(last)
        news = self._news(frame, room)
        rows_below = [(row, _BLANK) for row in [_BLANK] * (room - len(news)) + news]
        return [*top, *rows_below, *last][:height]

    def _cue(self, status: StatusView, water: WaterView, keymap: KeyMap) -> Text:
        if line := water.line:
            doing = line.phase, line.nibbled, line.target, line.can_twitch
            return self._cached("line", doing, lambda: cues.line_cue(line, water.gentle, keymap))
        why = self.leads_to_chart
        cue = self._cached(
            "idle", why, lambda: cues.chart_cue(why, keymap) if why else self._idle_cue(water.gentle, keymap)
        )
        # The stake would give the total away.
        bait = None if self._till.counting else self._cached("bait", (), lambda: self._bait(keymap))
        return cue[: cues.BADGE_WIDTH + 1] + bait if bait else cue

    def _about(self, shadow: ShadowView | None, water: WaterView) -> list[Text]:
        """Describe the shadow, and then give its quirks' rules, or else the ground's."""
        if self.leads_to_chart:
            return [_BLANK]
        rules = [nerve.quirk(one) for one in (shadow.quirks if shadow else ())]
        rules += [ways.character(water.ground)] if water.ground and not rules else []
        rows = (row for rule in rules for row in self._wrapped(rule))
        return [text_of(water_words.shadow(shadow, in_full=False)), *rows]

    def _details(self, water: WaterView) -> Pair:
        game = self._session.game
        if fight := water.fight:
            readings = fight_words.readings(fight, game.catalog.rules.fight, in_full=True)
            return _pair(joined([readings, nerve.outcomes(views.outcomes(game))], DOT), "")
        shadow = _shadow_in_mind(water)
        return _pair(water_words.whereabouts(shadow) if shadow else "", "")

    def _news(self, frame: int, room: int) -> list[Text]:
        self._ticker.follow(self._session.latest, frame, self.outer_size.width - 2, room)
        return self._ticker.rows(room, frame)

    def _wrapped(self, words: Words) -> list[Text]:
        text = text_of(words)
        return list(text.wrap(self.app.console, self.outer_size.width - 2)) if text else []

    def _bait(self, keymap: KeyMap) -> Text:
        """Offer live bait, unless it is a losing bet. Its key works either way."""
        game = self._session.game
        offer = "bait" in views.unfolded(game) and views.bait(game)
        return (
            cues.bait_cue(offer, keymap)
            if offer and offer.worth * offer.chance > 100 * offer.stake
            else _BLANK
        )

    def _body(self, status: StatusView) -> Pair:
        rising = hints.rising(self._session.game)
        return _pair(Button(rising, "rest"), Button(water_words.conditions(status), "angler"))

    def _idle_cue(self, gentle: bool, keymap: KeyMap) -> Text:
        hint = hints.first_steps(self._session.game, key_namer(keymap)) if gentle else ""
        return cues.idle_cue(hint, gentle, keymap)

    def _outlook(self, status: StatusView, width: int, keymap: KeyMap) -> list[Pair]:
        """At a landing, give what has just arrived or else the errands, over the story's next step."""
        game = self._session.game
        if chart := views.chart(game):
            afloat, stop = outlook.afloat(chart), outlook.stop_number(chart)
            return [_pair(Button(afloat, "chart"), Button(stop, "chart"))]
        arrived, step = hints.standing(game, key_namer(keymap)), _pair(story.next_step(game), "")
        return [step, _pair(arrived, "")] if arrived else [self._errands(status, width), step]

    def _errands(self, status: StatusView, width: int) -> Pair:
        """Give as many of the open quests as fit beside the next purchase."""
        game = self._session.game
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


def _stance(fight: FightView, waiting: bool) -> Text:
    return text_of(fight_words.stance(fight, waiting))


def _shadow_in_mind(water: WaterView) -> ShadowView | None:
    """Find the shadow that the lure is near, or else the one that is aimed at."""
    line = water.line
    return next(
        (each for each in water.shadows if (each.number == line.target if line else each.aimed)), None
    )


def _pair(left: Words, right: Words) -> Pair:
    return text_of(left), text_of(right)
