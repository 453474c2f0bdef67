"""The chart: the departure, and then the voyage from stop to stop."""

from collections.abc import Mapping
from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.timer import Timer

from game.engine import commands, views
from game.engine.core.command import Command
from game.engine.events import Event, SkillRose
from game.engine.state.world import TICKS_A_SECOND
from game.engine.views import ChartView
from game.engine.voyage.stops import STOPS
from game.pages.page import Page
from game.pages.voyage import aboard, body, build, stop, ways
from game.pages.voyage.departure import departure_page
from game.phrase import N_, Phrase
from game.text.narration import narrate
from game.ui.fishing.shots import scenery_of
from game.ui.frames.pace import Pace
from game.ui.frames.place import PlaceScreen
from game.ui.keys import shared
from game.ui.scene import Shot
from game.ui.scene.tableau import Sitter, Tableau
from game.ui.scene.vignette import Vignette
from game.ui.voyage.cards import Cards
from game.ui.voyage.drawing import Position
from game.ui.voyage.epitaph import EpitaphScreen
from game.ui.voyage.gauges import Gauges, gauge_lines
from game.ui.voyage.homeward import HomewardScreen
from game.ui.voyage.layout import Layout, detail_of, layout_of, without_details
from game.ui.voyage.map import ChartMap
from game.ui.voyage.sights import sight_of
from game.ui.widgets import Detail, Menu
from game.ui.widgets.drawing import drawn

_NOT_IN_A_FIGHT = ("kit", "wait", "home")
_CARDS_AND_MAP, _LEAST_MAP = 35, 9  # rows


class ChartScreen(PlaceScreen):
    CSS_PATH = "voyage.tcss"
    BINDINGS = [
        shared("confirm", N_("choose")),
        Binding("i", "aside('hold')", N_("hold")),
        Binding("o", "aside('boons')", N_("boons")),
        Binding("u", "aside('kit')", N_("kit")),
        Binding("e", "bandage", N_("bandage")),
        Binding("x", "aside('home')", N_("home")),
        shared("lure", N_("lure"), action="tie"),
        shared("details", N_("numbers")),
        Binding("z", "aside('wait')", N_("wait")),
        shared("left", action="pan(-1)"),
        shared("right", action="pan(1)"),
    ]
    HELP_TEXT = (
        N_(
            "Row from stop to stop. The fish are dearer further out, and the way home is harder. Tie on a"
            " lure before you row, since it draws the fish that you will find."
        ),
        N_("A choice with odds adds your skill's bonus to the dice. The odds shown are exact."),
        N_("Left and right scroll the chart. Click a stop to ask about it, and again to row there."),
    )

    def __init__(self) -> None:
        super().__init__()
        self._aside = ""  # hold, boons, kit, wait, ways or home, while one of them covers the stop
        self._outcome: list[Event] = []
        self._unread = False  # the outcome, which a sequel or a full hold would cover
        self._page = Page("")
        self._pan = 0
        self._details = False
        self._gauge_lines = 0
        self._rowing_timer: Timer | None = None
        self._pace = Pace(self.shell.clock)

    def compose_body(self) -> ComposeResult:
        self.set_class(self.game.state.voyage is not None, "afloat")  # before there is much to restyle
        yield Tableau(self.shell.look)
        yield ChartMap(self.shell.look)
        yield Vignette(self.shell.look)
        yield Gauges()
        yield Cards(self.game.catalog, self.shell.look)
        yield Detail(id="story")
        with Horizontal(id="choices"):
            yield Menu(numbered=True, right=(1,))
            yield Detail(id="detail")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not action.startswith(("aside", "bandage", "tie")) or self.has_class("afloat")

    def key_labels(self) -> Mapping[str, str]:
        labels = {}
        if chart := views.chart(self.game):
            if chart.overfull and not self._unread:
                labels["confirm"] = N_("release")
            if chart.bandage.refusal:
                labels["bandage"] = ""
            if not any(way.ground and way.ground.lure for way in chart.ways) or chart.awaits_answer:
                labels["tie"] = ""
            if not {"kit", "bench"} & views.unfolded(self.game):
                labels["aside('kit')"] = ""
            if chart.toll:
                labels["aside('home')"] = N_("route")
            if chart.fighting:
                labels |= {f"aside('{aside}')": "" for aside in _NOT_IN_A_FIGHT}
        return labels

    def redraw(self) -> None:
        if views.way_home(self.game):
            self._play_the_way_home([])
            return
        chart = views.chart(self.game)
        self.set_class(chart is not None, "afloat")
        if chart:
            self._show_gauges(chart)
            self._drop_chatter(chart)
        else:
            self._show_landing()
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
            if self.shell.room_for_frame():
                self._show_map()
                self.redraw_frame()
            return
        self._tell_the_rest(happened)
        self.update()
        chart = views.chart(self.game)
        if not chart or chart.here == "ground" or (chart.here == "lair" and chart.quarry_held):
            self.close()

    @on(Menu.Highlighted)
    def _show_highlighted(self) -> None:
        self._show_detail()
        self._show_map()

    @on(Menu.Chosen)
    @on(Cards.Chosen)
    async def _take_choice(self, chosen: Menu.Chosen | Cards.Chosen) -> None:
        entry = chosen.entry
        if entry.opens:
            self._open_aside(entry.opens)
        elif entry.action:
            await self.run_action(entry.action)
        elif entry.offer and (
            self.has_been_seen or not (entry.offer.price or isinstance(chosen, Cards.Chosen))
        ):
            self._command(entry.offer.command)

    @on(ChartMap.Clicked)
    def _choose_on_map(self, clicked: ChartMap.Clicked) -> None:
        chart, place, menu = views.chart(self.game), clicked.place, self.query_one(Menu)
        next_row = chart and place.row == chart.row + 1
        unfolding = next_row and any(entry.opens == "ways" for entry in menu.entries)
        if unfolding:
            self.action_aside("ways")
        keys, wanted = [entry.key for entry in menu.entries], ways.way_key(place.lane)
        if next_row and wanted in keys:
            if menu.index == keys.index(wanted) and not unfolding:
                menu.choose()
            menu.select(keys.index(wanted))
        elif place.row:
            about = Phrase(STOPS[place.kind].text if place.kind else "Too far off to make out.")
            self.session.tell(place.ground.words if place.ground else about)
            self.redraw_frame()

    def action_back(self) -> None:
        if self._aside:
            self.action_aside("")
        elif not self._rowing:
            self.close()

    def action_details(self) -> None:
        self._details = not self._details
        self.update()

    def action_fish(self) -> None:
        self.close()

    def action_go_on(self) -> None:
        self._outcome, self._unread = [], False
        self.update()

    def action_heir(self) -> None:
        self.app.push_screen(EpitaphScreen(self.session))

    def action_route(self) -> None:
        if not self._rowing:
            self.shell.open_route()

    def action_aside(self, aside: str) -> None:
        """Open a side page. An expedition has no way home, so that key shows its route."""
        if aside == "home" and views.toll(self.game):
            self.action_route()
        else:
            self._open_aside(aside)

    def _open_aside(self, aside: str) -> None:
        """Cover the stop with another page, or uncover it if that page is already open."""
        chart = views.chart(self.game)
        if chart and not self._rowing and not (chart.fighting and aside in _NOT_IN_A_FIGHT):
            self._aside = "" if aside == self._aside else aside
            self.session.latest = []
            self.update()

    def action_bandage(self) -> None:
        self.do(commands.Bandage())

    def action_tie(self) -> None:
        """Tie on the next lure, and so see what it would draw at the grounds ahead."""
        box = views.tackle_box(self.game)
        tied = next(place for place, one in enumerate(box) if one.tied)
        if len(box) > 1 and not self._rowing:
            self.session.do(box[(tied + 1) % len(box)].offer.command)
            self.session.latest = []  # the page says it
            self.update()

    def action_pan(self, rows: int) -> None:
        if chart := views.chart(self.game):
            self._pan = max(min(0, 1 - chart.row), min(self._pan + rows, max(0, chart.rows - chart.row - 3)))
            self._show_map()

    @property
    def _rowing(self) -> bool:
        lapse = views.lapse(self.game)
        return lapse is not None and lapse.kind == "row"

    def _command(self, command: Command) -> None:
        before = views.chart(self.game)
        if (happened := self.session.do(command)) is None:
            self.redraw_frame()
            return
        if views.way_home(self.game):
            self._play_the_way_home(happened)
            return
        chart = views.chart(self.game)
        if isinstance(command, commands.Choose) and before and chart:
            self._outcome = happened
            self._unread = chart.overfull or chart.scene not in (None, before.scene)
            self._unread |= bool(before.scene and chart.picking)
            self._tell_the_rest(happened)
        elif not isinstance(command, commands.Release):
            self._outcome, self._aside, self._pan = [], "", 0
        self.update()
        released = before and before.overfull and chart and not chart.overfull
        back_to_fishing = released and chart and chart.fish_here and not chart.scene
        if isinstance(command, commands.Pack):
            self.query_one(Menu).select(0)
        elif (before and not chart) or isinstance(command, commands.Wait) or back_to_fishing:
            self.close()

    def _play_the_way_home(self, happened: list[Event]) -> None:
        if self.app.screen is self:
            self.app.switch_screen(HomewardScreen(self.session, happened))

    def _tell_the_rest(self, happened: list[Event]) -> None:
        """Put in the message line whatever the page does not tell."""
        told = (*stop.IN_AN_OUTCOME, SkillRose)  # a night's skills have a screen of their own
        untold = (narrate(event) for event in happened if not isinstance(event, told))
        # Room is short, and bad news must not fall off the end.
        self.session.latest = sorted(
            filter(None, untold), key=lambda remark: (remark.tone != "bad", remark.tone == "quiet")
        )

    def _drop_chatter(self, chart: ChartView) -> None:
        """Drop the quiet remarks, such as thoughts, if the page and the map cannot spare them lines."""
        latest = self.session.latest
        if any(one.tone == "quiet" for one in latest) and self._layout(self._voyage_page(chart)).squeezed:
            self.session.latest = [one for one in latest if one.tone != "quiet"]

    def _voyage_page(self, chart: ChartView) -> Page:
        catalog = self.game.catalog
        if self._rowing:
            return stop.rowing_page(chart)
        if self._aside == "boons":
            return aboard.boons_page(self.game)
        if self._unread and not self._aside:
            return stop.outcome_page(catalog, self._outcome, chart.typical)
        if self._aside == "hold" or chart.overfull:
            return aboard.hold_page(chart)
        if self._aside == "kit":
            return body.kit_page(self.game)
        if self._aside == "home":
            return aboard.home_page(chart)
        if self._aside:
            return aboard.wait_page(chart) if self._aside == "wait" else stop.ways_page(chart)
        if (pick := views.pick(self.game)) and (held := views.build(self.game)):
            return build.pick_page(catalog, pick, held)
        page = stop.stop_page(catalog, chart, self._outcome)
        if not self._layout(without_details(page)).fits:
            page = stop.stop_page(catalog, chart, self._outcome, folded=True)
        return replace(page, facts=[*page.facts, ways.bearings(chart)])

    def _as_shown(self, page: Page) -> Page:
        return page if self._details else without_details(page)

    def _layout(self, page: Page) -> Layout:
        size = self.app.size - (0, len(self.message_rows()) + self._gauge_lines)
        return layout_of(self._as_shown(page), self.app.console, size, self.shell.look)

    def _show_page(self, page: Page) -> None:
        menu, layout, page = self.query_one(Menu), self._layout(page), self._as_shown(page)
        menu.styles.width = layout.list_width
        start = [entry.key for entry in page.entries].index(page.start) if page.start else 0
        menu.show(page.entries, None if page.key == self._page.key else start)
        self._page = page
        self.query("ChartMap, Vignette").set_styles(height=layout.map_height)
        self.query_one("#story", Detail).show(*drawn(page.facts, self.shell.look), *[""] * layout.gap)
        self._show_detail()
        self._show_cards(page)

    def _show_cards(self, page: Page) -> None:
        """Show a pick's cards in place of the list, and on a small screen of the map too."""
        cards, picking = self.query_one(Cards), page.key.startswith("pick ")
        alone = picking and self.app.size.height < _CARDS_AND_MAP
        self.update_classes({"picking": picking, "cards-alone": alone})
        if picking and (held := views.build(self.game)):
            cards.show(page, held)
            above = max(1, self.app.size.height - _CARDS_AND_MAP + _LEAST_MAP)
            self.query("ChartMap, Vignette").set_styles(height=above)
        self.set_focus(cards if picking else self.query_one(Menu))

    def _show_gauges(self, chart: ChartView) -> None:
        conditions, width = views.status(self.game).conditions, self.app.size.width
        for crowded in (False, True):
            lines = gauge_lines(self.game.catalog, chart, conditions, width, self._details, crowded)
            self._gauge_lines = len(lines)
            if self._layout(self._voyage_page(chart)).fits:
                break
        self.query_one(Gauges).show(lines)

    def _show_detail(self) -> None:
        entry = self.query_one(Menu).entry
        self.query_one("#detail", Detail).show(*drawn(detail_of(entry) if entry else (), self.shell.look))

    def _show_landing(self) -> None:
        """Show the boat at the landing, and under it the fish at the end of the voyage."""
        status = views.status(self.game)
        departure = [one for one in views.departures(self.game) if not (one.last and one.offer.refusal)][-1]
        water, weather = status.water.id, status.weather.id
        shot = Shot(scenery=water, minute=status.time_of_day, weather=weather, afloat=True, rod=status.rod)
        self.query_one(Tableau).show(shot, Sitter(departure.quarry.id, silhouette=not departure.page_found))

    def _show_map(self) -> None:
        if not (chart := views.chart(self.game)):
            return
        status, entry = views.status(self.game), self.query_one(Menu).entry
        rowed = status.lapse.passed / status.lapse.minutes if status.lapse and self._rowing else 1
        heading = next((way.lane for way in chart.ways if entry and entry.offer == way.offer), None)
        # The map comes back whenever a way on is being weighed.
        sight = sight_of(chart, status) if heading is None and not (self._aside or self._pan) else None
        self.set_class(sight is not None, "pictured")
        if sight:
            self.query_one(Vignette).show(sight)
        self.query_one(ChartMap).show(Position(chart, scenery_of(status), rowed, heading, self._pan))

    def _sync_rowing_timer(self) -> None:
        """Run the timer only while the boat moves."""
        if self._rowing and not self._rowing_timer:
            self._pace.restart()
            self._rowing_timer = self.set_interval(1 / TICKS_A_SECOND, self.advance)
        elif self._rowing_timer and not self._rowing:
            self._rowing_timer.stop()
            self._rowing_timer = None
