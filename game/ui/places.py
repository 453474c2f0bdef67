"""The registry of places. A row here gives a screen its key, its tab, and its lines in the menu and help.

Each screen is imported when it is first opened, which keeps the first frame quick.
"""

from collections.abc import Callable
from pkgutil import resolve_name

from game.phrase import N_
from game.ui.frames.place import PlaceScreen
from game.ui.frames.shell import Place


def _screen(package: str, name: str) -> Callable[[], PlaceScreen]:
    return lambda: resolve_name(f"game.ui.{package}.screen:{name}")()


PLACES = {
    "shop": Place(
        N_("Shop"),
        "b",
        N_("Rods, lures, licences, and fittings for the boat."),
        _screen("shop", "ShopScreen"),
    ),
    "trainers": Place(
        N_("Trainers"),
        "t",
        N_("Schools that sell lessons, and the Masters."),
        _screen("trainers", "TrainersScreen"),
        N_("Schools"),
    ),
    "rest": Place(
        N_("Rest"), "r", N_("Sleep or wait. Skills rise when a rest ends."), _screen("rest", "RestScreen")
    ),
    "angler": Place(
        N_("Angler"), "c", N_("Your skills, health and character."), _screen("angler", "AnglerScreen")
    ),
    "bench": Place(
        N_("Bench"), "m", N_("Flies, dishes, trophies and shanties."), _screen("bench", "BenchScreen")
    ),
    "quests": Place(
        N_("Quests"), "g", N_("Three quests a day, and what they pay."), _screen("quests", "QuestsScreen")
    ),
    "journal": Place(
        N_("Journal"),
        "n",
        N_("Fish, moves, feats, and Grandfather's logbook."),
        _screen("journal", "JournalScreen"),
    ),
    "pond": Place(N_("Pond"), "y", N_("The fish that you have kept."), _screen("pond", "PondScreen")),
    "chart": Place(N_("Voyage"), "v", N_("A voyage pays more, at a risk."), _screen("voyage", "ChartScreen")),
}
