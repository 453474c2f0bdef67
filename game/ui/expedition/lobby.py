"""Before a challenge or a lent expedition: its table, another code, friends' results and the ladder."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial

from rich.console import Group
from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widgets import Static

from game.engine.catalog import Background
from game.engine.lending import lent_background
from game.pages import contest as contest_pages
from game.pages.expedition.route import RouteMap
from game.pages.facts import Fact, Heading
from game.pages.page import Entry
from game.pages.words import Words, bad, gold, labelled, named, names, pips, quiet
from game.phrase import N_, Phrase
from game.saves.paths import dropped_path
from game.script.challenge.codes import number_of
from game.script.challenge.contest import Contest, play_for_par
from game.session import streaks
from game.session.contests import ContestSession, fresh_expedition
from game.session.results import Results
from game.text.language import say
from game.ui import theme
from game.ui.expedition.card import MOST_FRIENDS, CardScreen
from game.ui.expedition.panorama import panorama
from game.ui.frames.dialogs import DialogScreen, PromptScreen
from game.ui.frames.scenery import Scenery
from game.ui.keys import shared
from game.ui.widgets import Detail, Menu
from game.ui.widgets.drawing import drawn

_BELOW = 21  # rows for all but the route
_FOR_A_KEY = 0.05  # seconds for which the bot stands aside


class LobbyScreen(DialogScreen):
    CSS_PATH = "expedition.tcss"
    BINDINGS = [shared("confirm", N_("choose")), shared("left"), shared("right"), shared("help", N_("help"))]
    HELP_TEXT = (
        N_("A code fixes the angler and the charts. Par is what a steady bot makes of it."),
        N_("A friend's result is played again, move by move, before it joins the table."),
    )

    def __init__(self, expedition: bool) -> None:
        super().__init__()
        self._results = Results(self.shell.folder)
        self._contest = streaks.current(expedition)
        self._with_par: set[Contest] = set()

    def heading(self) -> str:
        return say("Expedition") if self._contest.expedition else say("Challenge")

    def compose_body(self) -> ComposeResult:
        yield Static(id="panorama", markup=False)
        with Horizontal():
            yield Menu(right=(1,))
            with Vertical(id="notes"):
                yield Detail(id="about")
                if not self._contest.expedition:
                    yield Scenery(self.shell.look)

    def on_resize(self) -> None:
        self._draw_route()

    def _draw_route(self) -> None:
        catalog, size = self.shell.catalog, self.app.size
        room = Size(size.width - 2, min(size.height // 2, size.height - _BELOW))
        route = RouteMap(tuple(zip(catalog.waters, catalog.rules.expedition.tolls, strict=True)), boat=0)
        picture = self.query_one("#panorama", Static)
        picture.display = self._contest.expedition
        picture.update(Group(*panorama(catalog, route, self.shell.look, room), ""))

    def redraw(self) -> None:
        self._draw_route()
        self.query_one(Menu).show(self._entries())
        if self._contest not in self._with_par:
            self._find_par(self._contest)

    @work(exclusive=True)
    async def _find_par(self, contest: Contest) -> None:
        """Play the bot between keys. A thread would slow them, and could not be stopped by another code."""
        for _ in play_for_par(self.shell.catalog, contest):
            await asyncio.sleep(_FOR_A_KEY if self.shell.inputs.unsettled else 0)
        self._with_par.add(contest)
        self.call_later(self.on_screen_resume)

    @on(Menu.Highlighted)
    def _show_highlighted(self, message: Menu.Highlighted) -> None:
        self.query_one("#about", Detail).show(*drawn(message.entry.facts, self.shell.look))

    @on(Menu.Chosen)
    def _take_choice(self, message: Menu.Chosen) -> None:
        self.attempt(message.entry.subject)

    def action_left(self) -> None:
        self._turn_tide(-1)

    def action_right(self) -> None:
        self._turn_tide(1)

    def _entries(self) -> Iterator[Entry]:
        contest, about = self._contest, list(self._about())

        def row(words: str, does: Callable[[], object], aside: Words = "") -> Entry:
            return Entry(words, [aside], about, subject=does)

        begin = say("Go on") if self._results.is_unfinished(contest) else say("Set out")
        yield row(begin, partial(self._start, contest), quiet(contest.code))
        for other in self._results.other_unfinished(contest):
            facts = [Heading(contest_pages.title(self._results.scoreboard(other, with_par=False)))]
            yield Entry(say("Go on"), [quiet(other.code)], facts, subject=partial(self._start, other))
        if contest.expedition:
            yield row(say("Tide"), partial(self._turn_tide, 1), f"← {contest.tide} →")
        if self._results.best(contest):
            yield row(say("Your card"), partial(self._show_card, contest))
        yield row(say("Another code…"), self._ask_for_code)
        yield row(say("Import a result…"), self._ask_for_file)
        if contest.expedition:
            yield from (Entry("", heading=True), Entry(say("The ladder"), heading=True))
            backgrounds = self.shell.catalog.backgrounds
            yield from (self._rung(backgrounds[name], won) for name, won in self._results.ladder().items())

    def _about(self) -> Iterator[Fact]:
        contest, catalog = self._contest, self.shell.catalog
        board = self._results.scoreboard(contest, with_par=contest in self._with_par)
        current = contest.code == streaks.current(contest.expedition).code
        when = say("this week's") if contest.expedition else say("today's")
        yield Heading(contest_pages.title(board), when if current else "", "great")
        if contest.expedition:
            yield say("Five waters, and a toll at every lock. It takes about half an hour, and saves itself.")
            yield labelled(say("You are lent:"), named(lent_background(catalog, number_of(contest.code))))
            yield from self._newest_tide(contest.tide)
        else:
            yield say("One voyage with a lent angler. You score what you bring home.")
        if current:
            yield quiet(say("The next code comes at {time}.", time=streaks.next_turn(contest.expedition)))
        yield ""
        yield from contest_pages.table(catalog, board, MOST_FRIENDS)

    def _rung(self, background: Background, won: int) -> Entry:
        """Make a row of the ladder. `won` counts tide 0 too, so it is also the tide to take next."""
        catalog = self.shell.catalog
        tide = min(won, len(catalog.tides))
        facts: list[Fact] = [
            Heading(named(background), say("tide {tide}", tide=tide), "great"),
            quiet(say(background.text)),
            names(catalog.skills[skill] for skill in background.primary),
            "",
            say("A fresh code. Win it, and this background's next tide opens."),
            *self._newest_tide(tide),
        ]
        record = gold(pips(won, len(catalog.tides) + 1))
        return Entry(
            named(background),
            [record],
            facts,
            subject=lambda: self._start(fresh_expedition(catalog, background.id, tide)),
        )

    def _newest_tide(self, tide: int) -> Iterator[Fact]:
        for newest in list(self.shell.catalog.tides.values())[:tide][-1:]:
            yield bad(Phrase("Tide {number} adds this. {tide}", number=tide, tide=newest.words))

    def _start(self, contest: Contest) -> None:
        def accept(name: str) -> None:
            self.app.call_later(self.attempt, partial(self._enter, contest, self._results.keep_name(name)))

        if name := self._results.name():
            self._enter(contest, name)
        else:
            self.app.push_screen(PromptScreen(self.heading(), say("What name goes on your results?"), accept))

    def _enter(self, contest: Contest, name: str) -> None:
        session = ContestSession(
            self.shell.folder, contest, name, self.shell.settings.patient, self.show_progress
        )
        if not session.result:
            self.shell.enter(session)
            return
        # It had ended already, and only its result was still to be written.
        session.close()
        self._results = session.results
        notes = [*session.outcome[1:], *session.take_notices()]
        self.app.push_screen(CardScreen(session.results.scoreboard(contest), session.result, notes))

    def _show_card(self, contest: Contest) -> None:
        if best := self._results.best(contest):
            self.app.push_screen(CardScreen(self._results.scoreboard(contest), best))

    def _turn_tide(self, step: int) -> None:
        if self._contest.expedition:
            tide = (self._contest.tide + step) % (len(self.shell.catalog.tides) + 1)
            self._contest = Contest(self._contest.code, True, tide)
            self.update()

    def _ask_for_code(self) -> None:
        def accept(code: str) -> None:
            self._contest = Contest.found_in(code, self._contest.expedition, self._contest.tide)

        self.app.push_screen(
            PromptScreen(self.heading(), say("Type a code, or paste a friend's card."), accept)
        )

    def _ask_for_file(self) -> None:
        def accept(file: str) -> None:
            verified = self._results.add_friend(dropped_path(file))
            self._contest = verified.contest
            self.tell(Phrase("Confirmed: {name}.", name=verified.result.name), theme.GOOD)

        self.app.push_screen(
            PromptScreen(self.heading(), say("Type the path of a result, or drop the file here."), accept)
        )
