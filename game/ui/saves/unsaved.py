"""Ask what to do when the player leaves a career that cannot be saved."""

from collections.abc import Callable

from rich.text import Text

from game.phrase import N_, Phrase, PhrasedError
from game.session import Session
from game.text.language import say
from game.ui import theme
from game.ui.frames.dialogs import ChoiceScreen
from game.ui.widgets import styled


class UnsavedScreen(ChoiceScreen):
    HELP_TEXT = (N_("Mend the cause in another window, and try again. The world waits."),)

    def __init__(self, session: Session, leave: Callable[[], object]) -> None:
        def try_again() -> None:
            session.save()
            if session.unsaved:
                raise PhrasedError("It still cannot be saved.")
            leave()

        paragraphs: list[Text | str] = [
            styled(session.warning or Phrase(""), theme.BAD),
            Text(),
            say("If you leave now, the game will try to keep a copy in a temporary folder."),
        ]
        options = [(say("Stay"), lambda: None), (say("Try again"), try_again), (say("Leave anyway"), leave)]
        super().__init__(say("Your play is not saved"), paragraphs, options)
