from textual.screen import Screen

from tests.ui.monkey import Monkey
from tests.ui.tour import classes_of_the_ui


async def test_random_input_on_every_screen_crashes_nothing():
    monkey = Monkey(seed=1)
    await monkey.tour(each=10)
    reached = {kind for screen in monkey.reached for kind in screen.__mro__}
    assert [kind.__name__ for kind in classes_of_the_ui(Screen) - reached] == []
