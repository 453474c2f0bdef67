"""Two ways to reach everything: the menu behind Esc, and the command palette."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Input

from game.engine import commands, views
from game.engine.command import Command
from game.phrase import N_
from game.text import amounts
from game.text.language import say
from game.ui import palette
from game.ui.keys import ACTIONS, Key
from game.ui.screens.base import KeyedScreen
from game.ui.screens.dialogs import DialogScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.widgets import Menu, Row
from game.ui.widgets.bars import PLACES


class Deed(NamedTuple):
    words: str
    do: Callable[[], object]
    aside: str = ""  # its key, or its price


class GameMenuScreen(DialogScreen):
    KEYS: ClassVar[tuple[Key, ...]] = (Key("confirm", N_("choose")),)
    HELP_TEXT = (N_("The world stands still while any menu is open. The game has saved itself."),)

    def __init__(self, behind: KeyedScreen[Any]) -> None:
        super().__init__()
        self._behind = behind

    def heading(self) -> str:
        return say("Paused")

    def compose_body(self) -> ComposeResult:
        yield Menu(one_click=True, right=[1])

    def redraw(self) -> None:
        rows = (Row(deed.words, Text(deed.aside, palette.KEY), value=deed) for deed in self.deeds())
        self.query_one(Menu).show(rows)

    def deeds(self) -> Iterator[Deed]:
        shell = self.shell
        if shell.playing:
            yield Deed(say("Back to the water"), shell.to_water)
            for place in PLACES:
                yield Deed(say(ACTIONS[place][0]), partial(shell.open_place, place), shell.keymap.name(place))
        yield Deed(say("Settings"), lambda: shell.push_screen(SettingsScreen()))
        yield Deed(say("Help"), self._behind.action_help, shell.keymap.name("help"))
        unsaved = shell.playing is not None and shell.playing.game.state.angler.challenge is not None
        if shell.playing:
            yield Deed(
                say("Give up the challenge") if unsaved else say("Save, and go to the title"), shell.to_title
            )
        yield Deed(
            say("Save and quit") if shell.playing and not unsaved else say("Quit"), shell.leave, "ctrl+c"
        )

    def on_menu_chosen(self, message: Menu.Chosen) -> None:
        self.close()
        self.app.call_later(message.value.do)

    def perform(self, action: str) -> bool:
        if action in PLACES and self.shell.playing and self.app.screen is self:
            self.shell.open_place(action)
            return True
        return super().perform(action)


class PaletteScreen(GameMenuScreen):
    KEYS = (Key("confirm", N_("choose")), Key("help", N_("help"), "f1"))
    HELP_TEXT = (N_("Type any part of what you want to do."),)

    def heading(self) -> str:
        return say("All commands")

    def compose_body(self) -> ComposeResult:
        self._input = Input(placeholder=say("Type to search"), max_length=60)
        self._input.cursor_blink = False
        yield self._input
        yield from super().compose_body()

    def deeds(self) -> Iterator[Deed]:
        behind, wanted = self._behind, self._input.value.casefold().split()
        own = [
            Deed(amounts.title(say(key.label)), partial(behind.perform, key.action), behind.name_of(key))
            for key in behind.keys()  # noqa: SIM118
            if key.label and key.key
        ]
        every = (*own, *super().deeds(), *(self._shortcuts() if self.shell.playing else ()))
        return (deed for deed in every if all(word in deed.words.casefold() for word in wanted))

    def on_input_changed(self) -> None:
        self.query_one(Menu).index = 0
        self.redraw()

    def on_input_submitted(self) -> None:
        self.action_confirm()

    def action_down(self) -> None:
        self.query_one(Menu).step(1, wrap=True)

    def action_up(self) -> None:
        self.query_one(Menu).step(-1, wrap=True)

    def action_palette(self) -> None:
        self.close()

    def _shortcuts(self) -> Iterator[Deed]:
        """What would otherwise take a visit to a menu. Only what can be done now is offered."""
        game = self.shell.session.game
        rest, patient = views.rest(game), game.state.fishing.patient
        wishes: list[tuple[str, Command, int]] = [
            (say("Sleep"), commands.Sleep(), 0),
            (say("Wait until dawn"), commands.Wait(rest.dawn_in), 0),
            (say("Wait until dusk"), commands.Wait(rest.dusk_in), 0),
            (
                say("Patient mode off") if patient else say("Patient mode on"),
                commands.SetPatient(not patient),
                0,
            ),
        ]
        for water in game.catalog.waters.values():
            wishes.append((say("Travel to {water}", water=water), commands.Travel(water.id), 0))
        if goal := views.next_goal(game):
            words = (
                say("Upgrade: {item}", item=goal.item) if goal.level else say("Buy: {item}", item=goal.item)
            )
            wishes.append((words, goal.offer.command, goal.offer.price))
        if game.state.fishing.fight and not game.state.voyage:
            wishes.append((say("Let the fish go"), commands.Ashore(), 0))
        for words, command, price in wishes:
            if not game.refusal(command):
                yield Deed(words, partial(self._do, command), amounts.coins(price) if price else "")

    def _do(self, command: Command) -> None:
        self.shell.to_water()
        self.shell.session.do(command)
