"""The screen on which the dice for the way home are rolled, and the reaches run."""

from collections import deque

from msgspec.structs import replace
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal

from game.engine import events, views
from game.engine.events import Event
from game.engine.state.world import TICKS_A_SECOND
from game.pages.expedition import toll
from game.pages.voyage import boat, homeward
from game.pages.words import Toned, Words, bad, joined, labelled, quiet
from game.phrase import N_
from game.session import Session
from game.sound import cues
from game.text.language import say
from game.ui.fishing.shots import scenery_of
from game.ui.frames.base import ModalGameScreen
from game.ui.frames.pace import Pace
from game.ui.keys import shared
from game.ui.scene import Shot
from game.ui.scene.noise import noise
from game.ui.voyage.layout import detail_of
from game.ui.voyage.passage import BERTH, Crossing, Passage, slot_width
from game.ui.voyage.pictures import die_rows
from game.ui.widgets import Detail, Menu, TextLine, TextLines
from game.ui.widgets.drawing import drawn, text_of

_FRAMES: dict[type[Event], int] = {
    events.HandRolled: 14,
    events.ReachRun: 12,
    events.VoyageEnded: 16,
    events.ExpeditionEnded: 16,
}
_LOSS_FRAMES = 48  # for a reach that takes fish: time to read which
_STRUCK_AT = 0.3  # of the way through a reach


class HomewardScreen(ModalGameScreen[None]):
    """Each command is done and saved at once. Its events are then shown one by one, and a key skips them."""

    CSS_PATH = "voyage.tcss"
    HOLDS_EVENT_SCREENS = True
    AUTO_FOCUS = ""  # the list would take the key that skips the tumble
    BINDINGS = [shared("confirm", N_("choose")), shared("back", N_("menu"))]
    HELP_TEXT = (N_("Your best dice are placed for you, one at each reach. The odds shown are exact."),)

    def __init__(self, session: Session, happened: list[Event]) -> None:
        super().__init__()
        way, status = views.way_home(session.game), views.status(session.game)
        assert way
        self.session, self._way, self._toll = session, way, views.toll(session.game)
        self._shot = Shot(scenery=scenery_of(status), minute=status.time_of_day, weather=status.weather.id)
        self._unshown = deque(event for event in happened if type(event) in _FRAMES)
        self._passed = 0  # reaches
        self._frame = self._began = 0

    def compose(self) -> ComposeResult:
        yield TextLine(id="title", classes="bar")
        yield Passage(self.shell.look)
        yield TextLines(id="reaches")
        yield TextLine(id="boat", classes="bar")
        with Horizontal(id="choices"):
            yield Menu(numbered=True, right=(1,))
            yield Detail()
        yield TextLine(id="keys", classes="bar")

    def on_mount(self) -> None:
        self._pace = Pace(self.shell.clock)
        self.set_interval(1 / TICKS_A_SECOND, self.advance)
        self._show_events()

    def advance(self) -> None:
        if not self.is_active or not (due := self._pace.due()):
            return
        self._frame += due
        if not self._unshown:
            self._draw_picture()
        elif self._progress < 1:
            self._draw()
        else:
            self._passed += isinstance(self._unshown.popleft(), events.ReachRun)
            self._show_events()

    def action_confirm(self) -> None:
        self._show_events(skip=True) if self._unshown else super().action_confirm()

    def action_back(self) -> None:
        self._show_events(skip=True) if self._unshown else self.shell.action_game_menu()

    def on_click(self) -> None:
        if self._unshown and self._frame > self._began:
            self._show_events(skip=True)

    @on(Menu.Chosen)
    def _answer(self, chosen: Menu.Chosen) -> None:
        if (offer := chosen.entry.offer) and not offer.refusal and self.has_been_seen and not self._unshown:
            self._unshown.extend(one for one in self.session.do(offer.command) or [] if type(one) in _FRAMES)
            self._show_events()

    @property
    def _progress(self) -> float:
        event = self._unshown[0]
        losing = isinstance(event, events.ReachRun) and event.run.fish
        return min(1, (self._frame - self._began) / (_LOSS_FRAMES if losing else _FRAMES[type(event)]))

    def _show_events(self, skip: bool = False) -> None:
        """Begin showing the next event. With none left, ask for an answer, or leave."""
        if skip or self.shell.look.calm:
            self._unshown.clear()
        self._began, menu, way = self._frame, self.query_one(Menu), views.way_home(self.session.game)
        self._way = way or self._way
        if self._unshown:
            if isinstance(self._unshown[0], events.ReachRun):
                self.shell.sound.send(*cues.when_shown(self._unshown[0]))
            menu.show([])
            self.set_focus(None)
        elif way:
            page = homeward.page(way)
            menu.show(page.entries, [entry.key for entry in page.entries].index(page.start))
            self.set_focus(menu)
        else:
            self.shell.open_place("chart") if views.moment(self.session.game).moored else self.close()
            return
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    @on(Menu.Highlighted)
    def _draw(self) -> None:
        way, event = self._way, self._unshown[0] if self._unshown else None
        struck = isinstance(event, events.ReachRun) and self._progress >= _STRUCK_AT
        behind = way.runs[: self._passed + struck]
        lost = way.washed[: sum(run.fish for run in behind)]
        title = Toned(say("The way to the lock" if way.to_a_lock else "The way home"), "bright", bold=True)
        rule = quiet(say("Each point short costs planks and a fish, best first."))
        self.query_one("#title", TextLine).show(text_of(title), text_of(rule))
        self._draw_picture()
        self.query_one("#reaches", TextLines).show(self._reach_rows(isinstance(event, events.HandRolled)))
        due = self._toll and replace(self._toll, takings=way.worth[len(lost)])
        self.query_one("#boat", TextLine).show(
            text_of(joined(boat.homeward_gauges(way, behind), boat.GAP)),
            text_of(labelled(say("Toll"), toll.standing(due)) if due else ""),
        )
        entry = self.query_one(Menu).entry
        facts = list(detail_of(entry)) if entry else []
        if lost:
            facts = [Toned(say("Washed out:"), "bad", bold=True), homeward.washed_out(lost)]
        elif self._toll and entry and entry.key == "run" and self._toll.toll > way.worth[-1]:
            facts.insert(0, toll.verdict(replace(self._toll, takings=way.worth[-1])))
        warning = [bad(self.session.warning)] if self.session.warning else []
        self.query_one(Detail).show(*drawn([*warning, *facts], self.shell.look))
        self.query_one("#keys", TextLine).show(self.key_bar())

    def _reach_rows(self, tumbling: bool) -> list[Text]:
        """Stand each reach's need, die and cost under its picture. The dice come to rest one by one."""
        way, slot = self._way, slot_width(self.app.size.width, len(self._way.reaches))
        resting = (2 * self._progress - 1) * len(way.runs) if tumbling else len(way.runs)
        spare = [say("Spare dice"), " ".join(map(str, way.spare))] if way.spare and not tumbling else ["", ""]
        rows = [_centred(text_of(quiet(words)), BERTH - 1) for words in ("", "", *spare, "", "")]
        for place, (reach, run) in enumerate(zip(way.reaches, way.runs, strict=True)):
            still = place < resting
            bonus = quiet(say(" (die {bonus:+})", bonus=run.pips) if run.pips else "")
            need: Words = Toned(say("need {need}", need=reach.need), "bright", bold=True), bonus
            face = run.face if still else 1 + int(6 * noise(self._frame // 2, place))
            column = (
                *map(text_of, (say(reach.kind.name), need)),
                *die_rows(face, short=still and run.face + run.pips < run.need),
                text_of(homeward.result(run) if still else ""),
            )
            for row, part in zip(rows, column, strict=True):
                row.append(_centred(part, slot))
        return rows

    def _draw_picture(self) -> None:
        frame = 0 if self.shell.look.calm else self._frame
        shot = replace(self._shot, frame=frame if self._unshown else frame // 4 * 4)
        still = Crossing(shot, tuple(reach.kind.look for reach in self._way.reaches), self._passed)
        self.query_one(Passage).show(self._moving(still) if self._unshown else still)

    def _moving(self, still: Crossing) -> Crossing:
        progress = self._progress
        match self._unshown[0]:
            case events.ReachRun(_, run, planks):
                along = still.along + (progress if planks > 0 else min(progress, _STRUCK_AT))
                if not (run.planks or run.fish) or progress < _STRUCK_AT:
                    return replace(still, along=along)
                knock = (1 - progress) / (1 - _STRUCK_AT)
                return replace(still, along=along, knock=knock, splinters=run.planks, fish=run.fish)
            case events.VoyageEnded() | events.ExpeditionEnded() if self._way.sinks:
                return replace(still, along=still.along - 1 + _STRUCK_AT, splinters=8, sunk=progress)
        return still


def _centred(text: Text, width: int) -> Text:
    line = Text.assemble(text)
    line.truncate(width, overflow="ellipsis")
    line.align("center", width)
    return line
