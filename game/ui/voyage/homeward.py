"""The screen on which the way home is played."""

from collections import deque

import msgspec
from msgspec.structs import replace
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from game.engine import events, views
from game.engine.events import Event
from game.engine.state.homeward import MOST_DICE
from game.engine.state.world import TICKS_A_SECOND
from game.pages.expedition import toll
from game.pages.facts import flavour
from game.pages.page import Entry
from game.pages.voyage import boat, homeward
from game.pages.words import Toned, bad, joined, labelled
from game.phrase import N_
from game.session import Session
from game.text.language import say
from game.text.narration import narrate, narrate_all
from game.ui.fishing.shots import scenery_of
from game.ui.frames.base import ModalGameScreen
from game.ui.frames.pace import Pace
from game.ui.keys import shared
from game.ui.scene import Shot
from game.ui.scene.noise import noise
from game.ui.voyage import homeward_rows
from game.ui.voyage.layout import detail_of
from game.ui.voyage.passage import Crossing, Passage
from game.ui.widgets import Detail, TextLine, TextLines, remarks
from game.ui.widgets.drawing import drawn, text_of

_FRAMES: dict[type[Event], int] = {
    events.HandRolled: 14,
    events.Jettisoned: 10,
    events.ReachRun: 18,
    events.VoyageEnded: 16,
    events.ExpeditionEnded: 16,
}
_STRUCK_AT = 0.5  # of the way through a reach
_KEYS = {"reroll": "r", "light": "t", "heaviest": "y", "rest": "x"}
_ANSWERS_WIDTH = 40


class HomewardScreen(ModalGameScreen[None]):
    """Each command is done and saved at once. Its events are then shown one by one, and a key skips them."""

    CSS_PATH = "voyage.tcss"
    HOLDS_EVENT_SCREENS = True
    BINDINGS = [
        shared("confirm", N_("choose")),
        shared("left", action="up"),
        shared("right", action="down"),
        *(Binding(str(number), f"answer('die {number}')") for number in range(1, MOST_DICE + 1)),
        *(Binding(key, f"answer('{entry}')") for entry, key in _KEYS.items()),
        shared("back", N_("menu")),
    ]
    HELP_TEXT = (
        N_(
            "Place one die on each reach, in order. Each pip that it falls short costs planks, and the boat "
            "sinks only when the last is gone. Planks are mended free at home."
        ),
        N_(
            "At each reach a store buys one reroll of all the dice in hand, and one fish thrown overboard "
            "buys pips. The heaviest aboard buys most."
        ),
        N_("The odds are exact, and suppose that the rest is played sensibly."),
    )

    def __init__(self, session: Session, happened: list[Event]) -> None:
        super().__init__()
        way, status = views.way_home(session.game), views.status(session.game)
        assert way
        self.session, self._way = session, way  # as far as it has been shown
        self._faces = [die.run.face for die in way.dice]
        self._shot = Shot(scenery=scenery_of(status), minute=status.time_of_day, weather=status.weather.id)
        self._unshown = deque(event for event in happened if type(event) in _FRAMES)
        self._entries: list[Entry] = []
        self._cursor = ""
        self._frame = self._began = 0
        self._lesson = narrate_all([event for event in happened if isinstance(event, events.Taught)])

    def compose(self) -> ComposeResult:
        yield TextLine(id="title", classes="bar")
        yield Passage(self.shell.look)
        yield TextLines(id="reaches")
        yield TextLines(id="dice")
        yield TextLine(id="boat", classes="bar")
        with Horizontal(id="choices"):
            yield TextLines(id="answers")
            yield Detail()
        yield TextLine(id="keys", classes="bar")

    def on_mount(self) -> None:
        self._pace = Pace(self.shell.clock)
        self.set_interval(1 / TICKS_A_SECOND, self.advance)
        self._show_events()

    def on_resize(self) -> None:
        self._draw()

    def advance(self) -> None:
        if not self.is_active or not (due := self._pace.due()):
            return
        self._frame += due
        if not self._unshown:
            self._draw_picture()
        elif self._progress < 1:
            self._draw()
        else:
            self._take_in(self._unshown.popleft())
            self._show_events()

    def action_up(self) -> None:
        self._step(-1)

    def action_down(self) -> None:
        self._step(1)

    def action_point(self, key: str) -> None:
        """A click moves the cursor, and a second one chooses."""
        if self._unshown or key == self._cursor:
            self.action_answer(key)
        else:
            self._cursor = key
            self._draw()

    def action_confirm(self) -> None:
        self.action_answer(self._cursor)

    def action_answer(self, key: str) -> None:
        if self._unshown:
            self._show_events(skip=True)
        elif (entry := next((one for one in self._entries if one.key == key), None)) and entry.offer:
            self._cursor = key
            if entry.refusal or not self.has_been_seen:
                self._draw()
                return
            happened = self.session.do(entry.offer.command) or []
            self._unshown.extend(event for event in happened if type(event) in _FRAMES)
            self._lesson = []
            self._show_events()

    def action_back(self) -> None:
        if self._unshown:
            self._show_events(skip=True)
        else:
            self.shell.action_game_menu()

    @property
    def _progress(self) -> float:
        return min(1, (self._frame - self._began) / _FRAMES[type(self._unshown[0])])

    def _step(self, by: int) -> None:
        if not self._unshown:
            keys = [entry.key for entry in self._entries]
            self._cursor = keys[(keys.index(self._cursor) + by) % len(keys)]
            self._draw()

    def _show_events(self, skip: bool = False) -> None:
        """Begin showing the next event. With none left, ask for an answer, or leave."""
        while self._unshown and (skip or self.shell.look.calm):
            self._take_in(self._unshown.popleft())
        self._began = self._frame
        if not self._unshown:
            if not (way := views.way_home(self.session.game)):
                moored = views.moment(self.session.game).moored
                self.shell.open_place("chart") if moored else self.close()
                return
            page = homeward.page(way)
            self._way, self._entries, self._cursor = way, list(page.entries), page.start
            self._faces = [die.run.face for die in way.dice]
            self.mark_shown()
        self._draw()

    def _take_in(self, event: Event) -> None:
        """Bring what is shown up to just after an event, since the game may be further on."""
        way, changed = self._way, msgspec.structs.replace
        match event:
            case events.HandRolled(faces):
                self._faces = list(faces)
            case events.Jettisoned(_, price):
                self._way = changed(way, fish=way.fish - 1, worth=max(0, way.worth - price))
            case events.ReachRun(_, run, planks):
                reaches = [*way.reaches]
                reaches[way.at] = changed(reaches[way.at], run=run)
                self._way = changed(
                    way, reaches=tuple(reaches), at=way.at + 1, hull=(max(0, planks), way.hull[1])
                )
                self._faces.remove(run.face)

    def _draw(self) -> None:
        way, width = self._way, self.app.size.width
        event = self._unshown[0] if self._unshown else None
        odds = "" if event else labelled(homeward.goal(way.to_a_lock), homeward.chances(*way.odds))
        title = remarks(self._lesson) or Text(
            say("The way to the lock" if way.to_a_lock else "The way home"), "bold"
        )
        self.query_one("#title", TextLine).show(title, text_of(odds))
        self._draw_picture()
        ahead = way.at if way.hull[0] else -1
        self.query_one("#reaches", TextLines).show(homeward_rows.reach_rows(way.reaches, ahead, width))
        self.query_one("#dice", TextLines).show(self._dice_rows(event, width))
        self.query_one("#boat", TextLine).show(
            text_of(joined(boat.homeward_gauges(way), boat.GAP)), self._toll()
        )
        answers = [] if event else [entry for entry in self._entries if entry.key in _KEYS]
        keys = {entry: self.own_keys().get(key, key) for entry, key in _KEYS.items()}
        self.query_one("#answers", TextLines).show(
            homeward_rows.answer_rows(answers, keys, self._cursor, _ANSWERS_WIDTH)
        )
        self._draw_detail(event)
        self.query_one("#keys", TextLine).show(self.key_bar())

    def _toll(self) -> Text:
        """A fish thrown overboard may be the one that would have paid it."""
        due = views.toll(self.session.game)
        return text_of(labelled(say("Toll"), toll.standing(due))) if due and not due.moored else Text()

    def _dice_rows(self, event: Event | None, width: int) -> list[Text]:
        faces, keys = self._faces, [entry.key for entry in self._entries]
        if not event:
            return homeward_rows.dice_rows(faces, self._way.dice, keys.index(self._cursor), width)
        if isinstance(event, events.HandRolled):
            # They come to rest one after another.
            resting = (2 * self._progress - 1) * len(event.faces)
            faces = [
                face if place < resting else 1 + int(6 * noise(self._frame // 2, place))
                for place, face in enumerate(event.faces)
            ]
        placed = faces.index(event.run.face) if isinstance(event, events.ReachRun) else -1
        return homeward_rows.dice_rows(faces, (), placed, width)

    def _draw_detail(self, event: Event | None) -> None:
        detail = self.query_one(Detail)
        if event:
            remark = None if isinstance(event, events.HandRolled) else narrate(event)
            detail.show(remarks([remark] if remark else []))
            return
        entry = next(one for one in self._entries if one.key == self._cursor)
        facts = list(detail_of(entry))
        if entry.key not in _KEYS:
            facts.insert(0, joined([Toned(entry.label, "bright", bold=True), *entry.cells], ": "))
            facts.append(flavour(self._way.reaches[self._way.at].kind.text))
        if self.session.warning:
            facts.insert(0, bad(self.session.warning))
        detail.show(*drawn(facts, self.shell.look))

    def _draw_picture(self) -> None:
        way, frame = self._way, 0 if self.shell.look.calm else self._frame
        shot = replace(self._shot, frame=frame if self._unshown else frame // 4 * 4)
        still = Crossing(shot, tuple(reach.kind.look for reach in way.reaches), way.at)
        self.query_one(Passage).show(self._moving(still) if self._unshown else still)

    def _moving(self, still: Crossing) -> Crossing:
        progress = self._progress
        match self._unshown[0]:
            case events.Jettisoned():
                return replace(still, thrown=progress)
            case events.ReachRun(_, run, planks):
                along = still.along + (progress if planks > 0 else min(progress, _STRUCK_AT))
                if not run.planks or progress < _STRUCK_AT:
                    return replace(still, along=along)
                return replace(
                    still, along=along, knock=(1 - progress) / (1 - _STRUCK_AT), splinters=run.planks
                )
            case events.VoyageEnded() | events.ExpeditionEnded() if not self._way.hull[0]:
                return replace(still, along=still.along - 1 + _STRUCK_AT, splinters=8, sunk=progress)
        return still
