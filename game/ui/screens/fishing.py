from game.ui.screens.base import KeyedScreen
from game.ui.widgets.bars import PLACES


class FishingScreen(KeyedScreen[None]):
    def perform(self, action: str) -> bool:
        if action in PLACES:
            self.shell.open_place(action)
        return True

    def advance(self) -> None:
        self.shell.session.tick()
