"""What the menu behind Esc and the command palette share: a list of things to do."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, ClassVar, NamedTuple

from rich.text import Text

from game.phrase import N_
from game.text.language import say
from game.ui import palette
from game.ui.keys import ACTIONS, Key
from game.ui.screens.base import KeyedScreen
from game.ui.screens.dialogs import DialogScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.widgets import Menu, Row
from game.ui.widgets.bars import PLACES

_PLACES = {
    "shop": N_("Rods, lures, licences, and fittings for the boat."),
    "trainers": N_("Schools that sell lessons, and the Masters."),
    "rest": N_("Sleep or wait. Skills rise when a rest ends."),
    "angler": N_("Your skills, health and character."),
    "bench": N_("Flies, meals, trophies and songs."),
    "quests": N_("Three notices a day, and what they pay."),
    "journal": N_("Fish, moves, feats, and Grandfather's logbook."),
    "chart": N_("A voyage pays more, at a risk."),
}


class Deed(NamedTuple):
    words: str
    do: Callable[[], object]
    aside: str = ""  # its key, or its price
    about: str = ""


class DeedsScreen(DialogScreen):
    """It closes, and then does the chosen deed."""

    KEYS: ClassVar[tuple[Key, ...]] = (Key("confirm", N_("choose")),)

    def __init__(self, behind: KeyedScreen[Any]) -> None:
        super().__init__()
        self.behind, self.menu = behind, Menu(one_click=True, right=[1])

    def place_deeds(self) -> Iterator[Deed]:
        shell = self.shell
        if shell.playing:
            yield Deed(say("Back to the water"), shell.to_water, about=say("The fish have waited for you."))
            for place in PLACES:
                visit = partial(shell.open_place, place)
                yield Deed(say(ACTIONS[place][0]), visit, shell.keymap.name(place), say(_PLACES[place]))

    def game_deeds(self) -> Iterator[Deed]:
        shell, playing = self.shell, self.shell.playing
        settings = say("Language, calm, patient mode and the keys.")
        yield Deed(say("Settings"), lambda: shell.push_screen(SettingsScreen()), about=settings)
        yield Deed(say("Help"), self.behind.action_help, shell.keymap.name("help"), say("How to fish."))
        saved = playing and not playing.game.state.angler.challenge
        leaving = say("You will go on from this very moment.") if saved else say("A challenge is not saved.")
        if playing:
            words = say("Save, and go to the title") if saved else say("Give up the challenge")
            yield Deed(words, shell.to_title, about=leaving)
        yield Deed(say("Save and quit") if saved else say("Quit"), shell.leave, "ctrl+c", leaving)

    def on_menu_chosen(self, message: Menu.Chosen) -> None:
        self.close()
        self.app.call_later(message.value.do)

    def perform(self, action: str) -> bool:
        if action in PLACES and self.shell.playing and self.app.screen is self:
            self.shell.open_place(action)
            return True
        return super().perform(action)


def rows_of(deeds: Iterable[Deed]) -> Iterator[Row]:
    return (Row(deed.words, Text(deed.aside, palette.KEY), value=deed) for deed in deeds)
