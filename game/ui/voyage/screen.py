"""The chart: the departure, and then the voyage from stop to stop."""

from collections.abc import Mapping

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.timer import Timer

from game.engine import commands, views
from game.engine.command import Command
from game.engine.events import Event
from game.engine.state.world import TICKS_A_SECOND
from game.engine.views import ChartView
from game.phrase import N_, Phrase
from game.text import effects
from game.text.narration import narrate
from game.ui.fishing.shots import scenery_of
from game.ui.frames.pace import Pace
from game.ui.frames.place import PlaceScreen
from game.ui.keys import shared
from game.ui.scene.tableau import Tableau
from game.ui.voyage import aboard, stop
from game.ui.voyage.departure import departure_page, departure_picture
from game.ui.voyage.drawing import Position
from game.ui.voyage.epitaph import EpitaphScreen
from game.ui.voyage.gauges import Gauges
from game.ui.voyage.map import ChartMap
from game.ui.voyage.page import Layout, Option, Page
from game.ui.widgets import Detail, Menu

_AFLOAT_ONLY = ("hold", "boons", "wait", "bandage", "turn_home")


class ChartScreen(PlaceScreen):
    CSS_PATH = "voyage.tcss"
    BINDINGS = [
        shared("confirm", N_("choose")),
        Binding("i", "hold", N_("hold")),
        Binding("o", "boons", N_("boons")),
        Binding("z", "wait", N_("wait")),
        Binding("e", "bandage", N_("bandage")),
        Binding("x", "turn_home", N_("home")),
        shared("left"),
        shared("right"),
    ]
    HELP_TEXT = (
        N_(
            "Row from stop to stop, left to right. Fish are richer further out, and the named fish lies at "
            "the end."
        ),
        N_(
            "Nothing is yours until you get home, and that is one roll. It gets harder as you go further, "
            "after dark, and as the hull leaks. With no planks left, the boat sinks at once."
        ),
        N_(
            "You eat stores as the hours pass, and each fight wears the line. A camp mends both the boat "
            "and you."
        ),
        N_(
            "A check adds your skill's bonus to the dice, and passes if it reaches the need. The odds shown "
            "are exact."
        ),
        N_("Left and right scroll the chart. Click a stop to ask about it, and again to row there."),
    )

    def __init__(self) -> None:
        super().__init__()
        self._aside = ""  # hold, boons, wait, ways or home, while one of them covers the stop
        self._outcome: list[Event] = []
        self._unread = False  # the outcome, which a sequel or a full hold would cover
        self._page = Page("", (), ())
        self._pan = 0
        self._rowing_timer: Timer | None = None
        self._pace = Pace(self.shell.clock)

    def compose_body(self) -> ComposeResult:
        yield Tableau(self.shell.look)
        yield ChartMap(self.shell.look)
        yield Gauges()
        yield Detail(id="story")
        with Horizontal(id="choices"):
            yield Menu(numbered=True, right=(1,))
            yield Detail(id="detail")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in _AFLOAT_ONLY or self.has_class("afloat")

    def key_labels(self) -> Mapping[str, str]:
        labels = {}
        if chart := views.chart(self.game):
            if chart.overfull and not self._unread:
                labels["confirm"] = N_("release")
            if chart.bandage.refusal:
                labels["bandage"] = ""
        return labels

    def redraw(self) -> None:
        chart = views.chart(self.game)
        self.set_class(chart is not None, "afloat")
        if chart:
            self.query_one(Gauges).show(self.game.catalog, chart, views.status(self.game).conditions)
        else:
            self.query_one(Tableau).show(*departure_picture(self.game))
        self._show_page(self._voyage_page(chart) if chart else departure_page(self.game))
        self._show_map()
        self._sync_rowing_timer()

    def redraw_frame(self) -> None:
        super().redraw_frame()
        self.query_one("#message").display = bool(self.message_rows())

    def advance(self) -> None:
        """Row for the ticks that are due, and none past the next stop."""
        if self.app.screen is not self or not self._rowing:
            return
        happened = self.session.tick(min(self._pace.due(), views.moment(self.game).lapse_left))
        if self._rowing:
            self._show_map()
            self.redraw_frame()
            return
        self._leave_untold(happened)
        self.update()
        chart = views.chart(self.game)
        if not chart or chart.here == "ground" or (chart.here == "lair" and chart.quarry_held):
            self.close()

    @on(Menu.Highlighted)
    def _show_highlighted(self) -> None:
        self._show_detail()
        self._show_map()

    @on(Menu.Chosen)
    async def _take_choice(self, chosen: Menu.Chosen) -> None:
        option: Option = chosen.value
        if isinstance(option.does, str):
            await self.run_action(option.does)
        elif self.has_been_seen or not option.costs:
            self._command(option.does)

    @on(ChartMap.Clicked)
    def _choose_on_map(self, clicked: ChartMap.Clicked) -> None:
        chart, place, menu = views.chart(self.game), clicked.place, self.query_one(Menu)
        next_row = chart and place.row == chart.row + 1
        unfolding = next_row and any(option.does == "ways" for option in self._page.options)
        if unfolding:
            self.action_ways()
        lanes = [option.lane for option in self._page.options]
        if next_row and place.lane in lanes:
            if menu.index == lanes.index(place.lane) and not unfolding:
                menu.choose()
            menu.select(lanes.index(place.lane))
        elif place.row:
            about = effects.stop_text(place.kind) if place.kind else Phrase("Too far off to make out.")
            self.session.tell(Phrase("{about}", about=about))
            self.redraw_frame()

    def action_back(self) -> None:
        if self._aside:
            self._turn_to("")
        elif not self._rowing:
            self.close()

    def action_fish(self) -> None:
        self.close()

    def action_go_on(self) -> None:
        self._outcome, self._unread = [], False
        self.update()

    def action_heir(self) -> None:
        self.app.push_screen(EpitaphScreen(self.session))

    def action_hold(self) -> None:
        self._turn_to("hold")

    def action_boons(self) -> None:
        self._turn_to("boons")

    def action_wait(self) -> None:
        self._turn_to("wait")

    def action_ways(self) -> None:
        self._turn_to("ways")

    def action_turn_home(self) -> None:
        self._turn_to("home")

    def action_bandage(self) -> None:
        self.do(commands.Bandage())

    def action_left(self) -> None:
        self._scroll(-1)

    def action_right(self) -> None:
        self._scroll(1)

    @property
    def _option(self) -> Option | None:
        option: Option | None = self.query_one(Menu).value
        return option

    @property
    def _rowing(self) -> bool:
        lapse = views.lapse(self.game)
        return lapse is not None and lapse.kind == "row"

    def _command(self, command: Command) -> None:
        before = views.chart(self.game)
        if (happened := self.session.do(command)) is None:
            self.redraw_frame()
            return
        chart = views.chart(self.game)
        if isinstance(command, commands.Choose) and before and chart:
            self._outcome = happened
            self._unread = chart.overfull or chart.scene not in (None, before.scene)
            self._leave_untold(happened)
        elif not isinstance(command, commands.Release):
            self._outcome, self._aside, self._pan = [], "", 0
        self.update()
        back_to_fishing = before and before.overfull and chart and not chart.overfull and chart.fish_here
        if not chart or isinstance(command, commands.Wait) or (back_to_fishing and not chart.scene):
            self.close()

    def _leave_untold(self, happened: list[Event]) -> None:
        untold = (narrate(event) for event in happened if not isinstance(event, stop.TOLD))
        # Room is short, and bad news must not fall off the end.
        self.session.latest = sorted(filter(None, untold), key=lambda remark: remark.tone != "bad")

    def _turn_to(self, aside: str) -> None:
        if views.chart(self.game) and not self._rowing:
            self._aside = "" if aside == self._aside else aside
            self.session.latest = []
            self.update()

    def _scroll(self, rows: int) -> None:
        if chart := views.chart(self.game):
            self._pan = max(min(0, 1 - chart.row), min(self._pan + rows, max(0, chart.rows - chart.row - 3)))
            self._show_map()

    def _voyage_page(self, chart: ChartView) -> Page:
        catalog, conditions = self.game.catalog, views.angler(self.game).conditions
        if self._rowing:
            return stop.rowing_page(chart)
        if self._aside == "boons":
            return aboard.boons_page(catalog, chart, conditions)
        if self._unread and not self._aside:
            return stop.interlude(catalog, self._outcome)
        if self._aside == "hold" or chart.overfull:
            return aboard.hold_page(chart, self.shell.look)
        if self._aside == "home":
            return aboard.home_page(chart, conditions)
        if self._aside:
            return aboard.wait_page(chart) if self._aside == "wait" else stop.ways_page(chart)
        page = stop.stop_page(catalog, chart, self._outcome)
        return page if self._layout(page).fits else stop.stop_page(catalog, chart, self._outcome, folded=True)

    def _layout(self, page: Page) -> Layout:
        return page.layout(self.app.console, self.app.size - (0, len(self.message_rows())))

    def _show_page(self, page: Page) -> None:
        menu, layout = self.query_one(Menu), self._layout(page)
        self.set_class(not layout.fits, "crowded")
        menu.styles.width = layout.list_width
        menu.show(page.rows, None if page.name == self._page.name else page.cursor)
        self._page = page
        self.query_one(ChartMap).styles.height = layout.map_height
        self.query_one("#story", Detail).show(*page.story, *[""] * layout.gap)
        self._show_detail()

    def _show_detail(self) -> None:
        self.query_one("#detail", Detail).show(*self._option.detail if self._option else ())

    def _show_map(self) -> None:
        if not (chart := views.chart(self.game)):
            return
        status, option = views.status(self.game), self._option
        self.query_one(ChartMap).show(
            Position(
                chart,
                scenery_of(status),
                rowed=status.lapse.passed / status.lapse.minutes if status.lapse and self._rowing else 1,
                heading=option.lane if option else None,
                pan=self._pan,
            )
        )

    def _sync_rowing_timer(self) -> None:
        """The timer runs only while the boat moves."""
        if self._rowing and not self._rowing_timer:
            self._pace.restart()
            self._rowing_timer = self.set_interval(1 / TICKS_A_SECOND, self.advance)
        elif self._rowing_timer and not self._rowing:
            self._rowing_timer.stop()
            self._rowing_timer = None
