"""The command palette: everything that can be done just now, found by typing."""

from collections.abc import Iterator
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.command import Hit, Hits, Provider
from textual.containers import Vertical
from textual.widgets import Input

from game.engine import commands, views
from game.engine.core.command import Command
from game.phrase import N_
from game.text import amounts
from game.text.language import say
from game.ui.frames.base import GameScreen
from game.ui.frames.scenery import Scenery
from game.ui.frames.shell import Shell
from game.ui.game_menu.commands import (
    CommandListScreen,
    MenuCommand,
    entries_of,
    game_commands,
    place_commands,
)
from game.ui.keys import shared


class PaletteScreen(CommandListScreen):
    """Lists the hits of a provider. Textual's own palette has English built in, and no column for prices."""

    BINDINGS = [shared("confirm", N_("choose")), shared("help", N_("help"))]
    HELP_TEXT = (N_("Type any part of what you want to do."),)

    def heading(self) -> str:
        return say("All commands")

    def compose_body(self) -> ComposeResult:
        self._input = Input(placeholder=say("Type to search"), max_length=60)
        self._input.cursor_blink = False
        yield Vertical(self._input, self.menu, id="search")
        yield Scenery(self.shell.look)

    def redraw(self) -> None:
        self.call_later(self._search)

    @on(Input.Changed)
    async def _search(self) -> None:
        hits = [hit async for hit in GameCommands(self.behind).search(self._input.value)]
        found = (hit.command for hit in sorted(hits, reverse=True))
        self.menu.show(entries_of(one for one in found if isinstance(one, MenuCommand)), 0)

    def action_palette(self) -> None:
        self.close()


class GameCommands(Provider):
    """The keys of the screen behind, the places, the game's menu, and shortcuts."""

    @property
    def shell(self) -> Shell:
        assert isinstance(self.app, Shell)
        return self.app

    async def search(self, query: str) -> Hits:
        """A command must hold every word typed, so that a slip finds nothing rather than something else."""
        words, matcher = query.casefold().split(), self.matcher(query.strip())
        for command in self._commands():
            if all(word in command.words.casefold() for word in words):
                yield Hit(matcher.match(command.words) if words else 0, command.words, command)

    def _commands(self) -> Iterator[MenuCommand]:
        if isinstance(screen := self.screen, GameScreen):
            for binding in screen.own_bindings():
                if label := screen.label_of(binding):
                    run = partial(screen.run_action, binding.action)
                    yield MenuCommand(amounts.title(label), run, screen.name_of(binding))
        yield from place_commands(self.shell)
        yield from game_commands(self.shell)
        if self.shell.playing:
            yield from self._shortcuts()

    def _shortcuts(self) -> Iterator[MenuCommand]:
        """What would otherwise take a visit to a menu. Only what can be done now is offered."""
        game = self.shell.session.game
        rest, patient, moment = views.rest(game), views.status(game).patient, views.moment(game)
        pace = say("Patient mode off") if patient else say("Patient mode on")
        wishes: list[tuple[str, Command, int]] = []
        if "rest" in self.shell.open_places:
            wishes += [
                (say("Sleep"), commands.Sleep(), 0),
                (say("Wait until dawn"), commands.Wait(rest.dawn_in), 0),
                (say("Wait until dusk"), commands.Wait(rest.dusk_in), 0),
            ]
        wishes.append((pace, commands.SetPatient(not patient), 0))
        for water in game.catalog.waters.values():
            wishes.append((say("Travel to {water}", water=water), commands.Travel(water.id), 0))
        if goal := views.next_goal(game):
            words = (
                say("Upgrade: {item}", item=goal.item) if goal.level else say("Buy: {item}", item=goal.item)
            )
            wishes.append((words, goal.offer.command, goal.offer.price))
        if moment.fighting and not moment.on_voyage:
            wishes.append((say("Let the fish go"), commands.Ashore(), 0))
        for words, command, price in wishes:
            if not game.refusal(command):
                yield MenuCommand(
                    words, partial(self._do, command), amounts.coins(price) if price else "", costs=price > 0
                )

    def _do(self, command: Command) -> None:
        self.shell.to_water()
        self.shell.session.do(command)
