"""The angler's sheet: skills, crafts, the body and the character."""

from collections.abc import Sequence

from game.pages.angler import character, sheet
from game.pages.page import Page
from game.phrase import N_
from game.ui.frames.list_detail import ListDetailScreen
from game.ui.frames.scenery import Scenery


class AnglerScreen(ListDetailScreen):
    HELP_TEXT = (
        N_("Skills grow by use. The bar fills as you use one; at ▲ it will rise when you rest."),
        N_("A figure in brackets is what rust and conditions leave of a skill. Its true value is safe."),
        N_("A skill that is long unused rusts, and works at less than its value until you use it again."),
        character.LEVELLING,
    )

    def picture(self) -> Scenery:
        return Scenery(self.shell.look)

    def pages(self) -> Sequence[Page]:
        return sheet.pages(self.game)
