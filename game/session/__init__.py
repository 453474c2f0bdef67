"""A game in play, with what saves and records it. The screens and the line mode both go through it."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, get_args

from game.engine import commands, events, views
from game.engine.core.command import Command, Refused
from game.engine.events import Event
from game.engine.game import Game
from game.engine.harbour.quests.daily import is_new_day
from game.engine.state import State
from game.engine.state.journal import Place
from game.phrase import Phrase, PhrasedError
from game.saves import OpenSave
from game.text.narration import Narrator, Remark, Tone

if TYPE_CHECKING:
    from game.script.transcript import Recording

# A command from a menu is saved too. The write comes before any screen hears, so no result can be undone.
_WORTH_SAVING = (
    events.Landed,
    events.Lost,
    events.RestEnded,
    events.Tried,
    events.HandRolled,
    events.Arrived,
    events.Released,
    events.VoyageEnded,
    events.ExpeditionEnded,
)
_REMEMBERED = 200


class Store(Protocol):
    def save(self, state: State, /) -> object: ...

    def close(self) -> None: ...


class Session:
    def __init__(self, game: Game, store: Store | None = None, recorder: "Recording | None" = None) -> None:
        self.game, self.store, self.recorder = game, store, recorder
        self.messages: deque[Remark] = deque(maxlen=_REMEMBERED)  # the oldest first
        self.latest: list[Remark] = []  # of the last command or tick that had any
        self.warning: Phrase | None = None  # for as long as saving or recording fails
        self.unsaved = False  # whether the last attempt to save failed
        self.notices: list[Phrase] = []  # about the player's files, until they are taken
        self.on_notice: Callable[[], object] = lambda: None
        self.recording_path: Path | None = None
        self.outcome: list[Phrase] = []  # once a challenge or a lent expedition is over
        self.opened: list[Phrase] = []  # by that run, such as a rung of the ladder
        self.idle_ticks = 0  # since the last command
        self.is_new = False  # the career began with this session
        self.free_name: Callable[[str], str] = str  # a name that no other angler here has
        self._name = game.state.angler.name
        self._narrator = Narrator()
        self.listeners: list[Callable[[list[Event]], None]] = []

    @property
    def _recording_fault(self) -> Phrase | None:
        return self.recorder.failure if self.recorder else None

    def do(self, command: Command) -> list[Event] | None:
        """Do a command. If it is refused, return None and make the reason the latest remark."""
        self.idle_ticks = 0
        try:
            happened = self._news_in(self.game.do(command))
        except Refused as refused:
            self.tell(refused.phrase, "bad")
            return None
        if self.recorder:
            self.recorder.command(command)
        if command.menu:
            self.latest = []
        self.settle(happened, save=command.menu or command.any_time)
        return happened

    def tick(self, count: int = 1) -> list[Event]:
        before = self.game.state.clock.played
        happened = self._news_in(self.game.tick(count))
        ran = self.game.state.clock.played - before
        self.idle_ticks += ran
        if self.recorder and ran:
            self.recorder.ticks(ran)
        if happened:
            self.settle(happened)
        return happened

    def keep_date(self, today: date) -> None:
        """Post the quests of a new calendar day. It is cheap to call again."""
        if is_new_day(self.game.state, today):
            self.do(commands.SetDate(today))

    def visit(self, name: str) -> None:
        """Open the place of this name for good, if it has yet to arrive."""
        for place in get_args(Place):
            if place == name and place not in views.unfolded(self.game):
                self.do(commands.OpenPlace(place))

    def tell(self, phrase: Phrase, tone: Tone = "plain") -> None:
        """Show something that is no event, and is not kept."""
        self.latest = [Remark(phrase, tone)]

    def notify(self, *notices: Phrase) -> None:
        """Leave the player a notice about their files, such as where a replaced one is kept."""
        self.notices += notices
        self.on_notice()

    def take_notices(self) -> list[Phrase]:
        notices, self.notices = self.notices, []
        return notices

    def save(self) -> None:
        if not self.store:
            return
        try:
            notice = self._write(self.store)
        except PhrasedError as error:
            self.warning, self.unsaved = error.phrase, True
            return
        self.warning, self.unsaved = self._recording_fault, False
        if isinstance(notice, Phrase):
            self.notify(notice)

    def close(self) -> None:
        """Save for the last time, and let go of the files. Play that cannot be saved is copied elsewhere."""
        self.save()
        if self.unsaved and isinstance(self.store, OpenSave):
            self._rescue(self.store)
        for held in (self.store, self.recorder):
            if held:
                held.close()
        self.warning = self.warning or self._recording_fault
        self.store = self.recorder = None

    def settle(self, happened: list[Event], save: bool = False) -> None:
        """Save if need be, then pass the news on."""
        if self.game.state.angler.name != self._name:
            self._make_name_unique()
        if remarks := self._narrator.tell(happened):
            self.latest = remarks
            self.messages.extend(remarks)
        if save or any(isinstance(event, _WORTH_SAVING) for event in happened):
            self.save()
        self.warning = self.warning or self._recording_fault
        for listener in self.listeners:
            listener(happened)

    def _news_in(self, happened: list[Event]) -> list[Event]:
        """Pick the events that the player is to hear of."""
        return views.news_in(self.game, happened)

    def _write(self, store: Store) -> object:
        return store.save(self.game.state)

    def _rescue(self, save: OpenSave) -> None:
        if copy := save.rescue(self.game.state):
            self.notify(
                Phrase(
                    "The unsaved career is in {file}. Import it soon: that folder is temporary.",
                    file=str(copy),
                )
            )

    def _make_name_unique(self) -> None:
        """Number a new name that another save has, so that `play NAME` still finds each of them."""
        self._name = chosen = self.game.state.angler.name
        with suppress(PhrasedError):  # an unreadable folder is reported by the save that follows
            self._name = self.free_name(chosen)
        if self._name != chosen:
            self.do(commands.Rename(self._name))
