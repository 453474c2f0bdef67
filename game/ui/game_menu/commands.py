"""What the menu behind Esc and the command palette share: a list of things to do."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, ClassVar, NamedTuple

from rich.text import Text

from game.phrase import N_
from game.text.language import say
from game.ui import theme
from game.ui.frames.base import GameScreen
from game.ui.frames.dialogs import DialogScreen
from game.ui.keys import Key
from game.ui.settings.screen import SettingsScreen
from game.ui.widgets import Menu, Row


class MenuCommand(NamedTuple):
    words: str
    do: Callable[[], object]
    aside: str = ""  # its key, or its price
    about: str = ""


class CommandListScreen(DialogScreen):
    """It closes, and then does the chosen command."""

    CSS_PATH = "game_menu.tcss"
    KEYS: ClassVar[tuple[Key, ...]] = (Key("confirm", N_("choose")),)

    def __init__(self, behind: GameScreen[Any]) -> None:
        super().__init__()
        self.behind, self.menu = behind, Menu(one_click=True, right=[1])

    def place_commands(self) -> Iterator[MenuCommand]:
        shell = self.shell
        if shell.playing:
            yield MenuCommand(
                say("Back to the water"), shell.to_water, about=say("The fish have waited for you.")
            )
            for name, place in shell.PLACES.items():
                visit = partial(shell.open_place, name)
                yield MenuCommand(say(place.title), visit, shell.keymap.name(name), say(place.about))

    def game_commands(self) -> Iterator[MenuCommand]:
        shell, playing = self.shell, self.shell.playing
        settings = say("Language, calm, patient mode and the keys.")
        yield MenuCommand(say("Settings"), lambda: shell.push_screen(SettingsScreen()), about=settings)
        yield MenuCommand(
            say("Help"), self.behind.action_help, shell.keymap.name("help"), say("How to fish.")
        )
        saved = playing and not playing.game.state.angler.challenge
        leaving = say("You will go on from this very moment.") if saved else say("A challenge is not saved.")
        if playing:
            words = say("Save, and go to the title") if saved else say("Give up the challenge")
            yield MenuCommand(words, shell.to_title, about=leaving)
        yield MenuCommand(say("Save and quit") if saved else say("Quit"), shell.leave, "ctrl+c", leaving)

    def on_menu_chosen(self, message: Menu.Chosen) -> None:
        self.close()
        self.app.call_later(message.value.do)

    def perform(self, action: str) -> bool:
        if action in self.shell.PLACES and self.shell.playing and self.app.screen is self:
            self.shell.open_place(action)
            return True
        return super().perform(action)


def rows_of(commands: Iterable[MenuCommand]) -> Iterator[Row]:
    return (Row(command.words, Text(command.aside, theme.KEY), value=command) for command in commands)
