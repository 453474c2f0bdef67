"""What the menu behind Esc and the command palette share: a list of things to do."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from textual import on

from game.pages.page import Entry
from game.pages.words import toned
from game.phrase import N_
from game.text.language import say
from game.ui.frames.base import GameScreen
from game.ui.frames.dialogs import DialogScreen
from game.ui.frames.shell import Shell, place_bindings
from game.ui.keys import shared
from game.ui.places import PLACES
from game.ui.settings.screen import SettingsScreen
from game.ui.widgets import Menu


@dataclass(frozen=True)
class MenuCommand:
    words: str
    do: Callable[[], object]
    aside: str = ""  # its key, or its price
    about: str = ""
    costs: bool = False

    def __call__(self) -> object:
        return self.do()


class CommandListScreen(DialogScreen):
    """It closes, and then does the chosen command."""

    CSS_PATH = "game_menu.tcss"
    BINDINGS = [shared("confirm", N_("choose")), *place_bindings(PLACES)]

    def __init__(self, behind: GameScreen[Any]) -> None:
        super().__init__()
        self.behind, self.menu = behind, Menu(one_click=True, right=[1])

    @on(Menu.Chosen)
    def _run_chosen(self, message: Menu.Chosen) -> None:
        if self.has_been_seen or not message.entry.subject.costs:
            self.close()
            self.app.call_later(message.entry.subject.do)


def place_commands(shell: Shell) -> Iterator[MenuCommand]:
    if shell.playing:
        yield MenuCommand(
            say("Back to the water"), shell.to_water, about=say("The fish have waited for you.")
        )
        for name, place in shell.open_places.items():
            visit = partial(shell.open_place, name)
            yield MenuCommand(say(place.title), visit, shell.keymap.name(name), say(place.about))


def game_commands(shell: Shell) -> Iterator[MenuCommand]:
    settings = say("Language, calm, patient mode and the keys.")
    yield MenuCommand(say("Settings"), lambda: shell.push_screen(SettingsScreen()), about=settings)
    yield MenuCommand(say("Help"), shell.action_help, shell.keymap.name("help"), say("How to fish."))
    leaving = say("You will go on from this very moment.")
    if shell.playing:
        words = say("Save, and go to the title")
        ending = say("This ends the recording.") if shell.playing.recording_path else ""
        yield MenuCommand(words, partial(shell.save_then, shell.to_title), about=f"{leaving} {ending}")
    yield MenuCommand(say(shell.quit_label), partial(shell.save_then, shell.exit), "ctrl+c", leaving)


def entries_of(commands: Iterable[MenuCommand]) -> Iterator[Entry]:
    return (Entry(command.words, [toned(command.aside, "key")], subject=command) for command in commands)
