"""The pond in a career: keep the fish just landed, and name or free the others."""

from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding

from game.engine import commands, views
from game.pages.pond import name_of, pond_page
from game.phrase import N_, PhrasedError
from game.text.language import say
from game.ui.frames.dialogs import ChoiceScreen, Option, PromptScreen
from game.ui.frames.place import PlaceScreen
from game.ui.keys import shared
from game.ui.pond.widget import PondPicture
from game.ui.widgets import Detail, Menu
from game.ui.widgets.drawing import drawn


class PondScreen(PlaceScreen):
    CSS_PATH = "pond.tcss"
    BINDINGS = [
        shared("up", N_("up")),
        shared("down", N_("down")),
        shared("confirm", N_("choose")),
        Binding("x", "free", N_("let go")),
    ]
    HELP_TEXT = (
        N_("Come here just after a catch to keep the fish. You give up its price. Nothing in the pond dies."),
        N_("“slackwater pond” shows it in a window of its own, and a friend's pond too."),
    )

    def compose_body(self) -> ComposeResult:
        yield from (PondPicture(self.shell.look), Detail(), Menu(right=(2,)))

    def redraw(self) -> None:
        page, self._residents = pond_page(self.game), views.pond(self.game).residents
        self.query_one(Detail).show(*drawn(page.facts, self.shell.look))
        self.query_one(Detail).display, self.query_one(Menu).display = bool(page.facts), bool(page.entries)
        self.query_one(Menu).show(page.entries)
        self._show_chosen()

    @on(Menu.Highlighted)
    def _show_chosen(self) -> None:
        entry = self.query_one(Menu).entry
        self.query_one(PondPicture).show(
            self._residents, entry.subject.number if entry and entry.subject else None
        )

    @on(Menu.Chosen)
    def _take_choice(self, message: Menu.Chosen) -> None:
        entry = message.entry
        if fish := entry.subject:
            self.app.push_screen(
                PromptScreen(
                    name_of(fish), say("What is it called?"), partial(self._rename, fish), name_of(fish)
                )
            )
        elif entry.offer and self.has_been_seen:
            self.do(entry.offer.command)

    def _rename(self, fish: views.ResidentView, name: str) -> None:
        command = commands.NameFish(fish.number, name)
        if refusal := self.game.refusal(command):
            raise PhrasedError.because(refusal)
        self.session.do(command)

    def action_free(self) -> None:
        entry = self.query_one(Menu).entry
        if entry and (fish := entry.subject):
            options: list[Option] = [
                (say("Not yet"), lambda: None),
                (say("Let it go"), partial(self.session.do, fish.free.command)),
            ]
            self.app.push_screen(ChoiceScreen(name_of(fish), [], options))
