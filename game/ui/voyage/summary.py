"""How a voyage went."""

from collections.abc import Iterator, Sequence

from rich.align import Align
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from game.engine import views
from game.engine.catalog import Catalog
from game.engine.events import Tried
from game.engine.state.voyage import Ending, VoyageRecord
from game.engine.state.world import TICKS_A_SECOND
from game.phrase import N_, Phrase, printable
from game.session import Session
from game.text import amounts, things
from game.text.amounts import percent
from game.text.language import say
from game.ui import theme
from game.ui.frames.base import ModalGameScreen
from game.ui.frames.pace import Pace
from game.ui.keys import shared
from game.ui.scene import Look, portrait
from game.ui.scene.noise import noise
from game.ui.voyage.checks import beside_dice, dice, trial_line, verdict
from game.ui.voyage.epitaph import EpitaphScreen
from game.ui.voyage.gauges import boon_name
from game.ui.voyage.route import Route, route_glyphs
from game.ui.widgets import Detail, TextLine, styled
from game.ui.widgets.notes import labelled

_SUSPENSE = 22  # frames for which the dice tumble
ENDINGS: dict[Ending, tuple[str, str]] = {
    "home": (N_("Home"), theme.GOOD),
    "finale": (N_("Home"), theme.GOLD),
    "wrecked": (N_("Wrecked"), theme.BAD),
    "drowned": (N_("Drowned"), theme.BAD),
    "abandoned": (N_("Given up"), theme.LABEL),
}


def shared_text(catalog: Catalog, name: str, record: VoyageRecord, rolls: Sequence[Tried] = ()) -> str:
    lines = [f"Slackwater  {route_glyphs(record).plain}", *things.voyage_summary(catalog, name, record)]
    lines += [f"{verdict(roll).plain} ({percent(roll.trial.chance)})" for roll in rolls]
    return "\n".join(map(printable, lines))


class SummaryScreen(ModalGameScreen[None]):
    CSS_PATH = "voyage.tcss"
    BINDINGS = [shared("confirm", N_("go on")), Binding("y", "copy", N_("copy as text"))]
    HELP_TEXT = (N_("The journal keeps your latest voyages, and can copy any of them."),)

    def __init__(self, session: Session, record: VoyageRecord, rolls: Sequence[Tried] = ()) -> None:
        super().__init__()
        self.session, self.record, self.rolls = session, record, rolls
        self.angler = views.status(session.game).name
        self._sunk = record.ending in ("wrecked", "drowned")  # then the last roll is the swim
        self._tumbling = 0

    def compose(self) -> ComposeResult:
        yield TextLine(id="title", classes="bar")
        yield Detail()
        yield TextLine(id="keys", classes="bar")

    def on_mount(self) -> None:
        if len(self.rolls) > self._sunk and not self.shell.look.calm:
            self._tumbling = _SUSPENSE
        self._pace = Pace(self.shell.clock)
        self._timer = self.set_interval(1 / TICKS_A_SECOND, self.advance)
        self._show_throw() if self._tumbling else self._show_all()

    def advance(self) -> None:
        if self._tumbling:
            self._tumbling = max(0, self._tumbling - self._pace.due())
            self._show_throw() if self._tumbling else self._show_all()

    def _show_throw(self) -> None:
        """The roll is made and saved already: this is only the wait to see it."""
        roll, turn = self.rolls[0], self._tumbling // 2
        faces = [1 + int(6 * noise(turn, die)) for die in range(len(roll.faces))]
        self.query_one("#title", TextLine).show(Text(say("You turn for home…"), "bold"))
        self.query_one(Detail).show(
            Route(self.record, self.shell.look), "", dice(faces), "", trial_line(roll.trial)
        )

    def _show_all(self) -> None:
        self._tumbling = 0
        self._timer.stop()
        record, catalog = self.record, self.session.game.catalog
        headline = printable(things.voyage_summary(catalog, self.angler, record)[0])
        self.query_one("#title", TextLine).show(Text(headline, f"bold {ENDINGS[record.ending][1]}"))
        account = Table.grid(padding=(0, 2), expand=True)
        account.add_column(ratio=1)
        account.add_column(no_wrap=True)
        account.add_row(Group(*_account(catalog, record)), Group(*_best(catalog, record, self.shell.look)))
        self.query_one(Detail).show(Route(record, self.shell.look), "", *self._dice(), account)
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(
            shared_text(self.session.game.catalog, self.angler, self.record, self.rolls)
        )
        copied = Text(say("Sent to the clipboard."), theme.GOOD)
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False), copied)

    def action_confirm(self) -> None:
        if self._tumbling:
            self._show_all()
        elif self.record.ending == "drowned":
            self.app.push_screen(EpitaphScreen(self.session), lambda _: self.close())
        else:
            self.close()

    def action_back(self) -> None:
        self.action_confirm()

    def _dice(self) -> Iterator[RenderableType]:
        if self._sunk and len(self.rolls) == 1:
            yield Text(say("The last plank gave way."), theme.BAD)
        for roll in self.rolls:
            swim = self._sunk and roll is self.rolls[-1]
            what = N_("The swim for shore, at {chance}.") if swim else N_("The roll for home, at {chance}.")
            yield from (beside_dice(roll, styled(Phrase(what, chance=percent(roll.trial.chance)))), "")


def _account(catalog: Catalog, record: VoyageRecord) -> Iterator[Text]:
    paid = Text(amounts.coins(record.coins), f"bold {theme.GOLD}")
    if record.lost:
        paid.append("  ").append(
            say("Lost to the water: {coins} {coins:coin|coins}.", coins=record.lost), theme.BAD
        )
    yield paid
    yield styled(
        Phrase(
            "{rows} {rows:stop|stops} and {fish} {fish:fish|fish}, in {time}.",
            rows=record.rows,
            fish=record.landed,
            time=amounts.play_time(record.seconds * TICKS_A_SECOND),
        )
    )
    if record.tide:
        yield styled(Phrase("It was against tide {tide}.", tide=record.tide))
    if record.named_landed and record.ending != "finale":
        yield styled(Phrase("Landed {fish}.", fish=catalog.named_fish(record.water)[0]), theme.RARE)
    if record.boons:
        yield Text("  ").join(boon_name(catalog, catalog.boons[one]) for one in record.boons)
    if record.met:
        yield labelled(say("Met:"), Text(" · ".join(say(catalog.scenes[one].name) for one in record.met)))


def _best(catalog: Catalog, record: VoyageRecord, look: Look) -> Iterator[RenderableType]:
    if best := record.best:
        name = amounts.fish_name(catalog.species[best.species], catalog.variants.get(best.variant or ""))
        yield from map(Align.center, portrait(best.species, look, variant=best.variant))
        yield Align.center(Text(f"{amounts.title(name)}, {amounts.weight(best.grams)}", theme.BRIGHT))
