"""Everything that can be done just now, found by typing."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.widgets import Input

from game.engine import commands, views
from game.engine.command import Command
from game.phrase import N_
from game.text import amounts
from game.text.language import say
from game.ui.game_menu.commands import CommandListScreen, MenuCommand, rows_of
from game.ui.keys import Key


class PaletteScreen(CommandListScreen):
    KEYS = (Key("confirm", N_("choose")), Key("help", N_("help"), "f1"))
    HELP_TEXT = (N_("Type any part of what you want to do."),)

    def heading(self) -> str:
        return say("All commands")

    def compose_body(self) -> ComposeResult:
        self._input = Input(placeholder=say("Type to search"), max_length=60)
        self._input.cursor_blink = False
        yield self._input
        yield self.menu

    def redraw(self) -> None:
        self.menu.show(rows_of(self._matches()))

    def _matches(self) -> Iterator[MenuCommand]:
        behind, wanted = self.behind, self._input.value.casefold().split()
        own = [
            MenuCommand(
                amounts.title(say(key.label)), partial(behind.perform, key.action), behind.name_of(key)
            )
            for key in behind.keys()  # noqa: SIM118
            if key.label and key.key
        ]
        shortcuts = self._shortcuts() if self.shell.playing else ()
        every = (*own, *self.place_commands(), *self.game_commands(), *shortcuts)
        return (command for command in every if all(word in command.words.casefold() for word in wanted))

    def on_input_changed(self) -> None:
        self.menu.index = 0
        self.redraw()

    def on_input_submitted(self) -> None:
        self.action_confirm()

    def action_palette(self) -> None:
        self.close()

    def _shortcuts(self) -> Iterator[MenuCommand]:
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
                yield MenuCommand(words, partial(self._do, command), amounts.coins(price) if price else "")

    def _do(self, command: Command) -> None:
        self.shell.to_water()
        self.shell.session.do(command)
