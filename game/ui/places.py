"""The registry of places. A row here gives a screen its key, its tab, and its lines in the menu and help.

Each screen is imported when it is first opened, which keeps the first frame quick.
"""

from game.phrase import N_
from game.ui.frames.place import PlaceScreen
from game.ui.frames.shell import Place


def _shop() -> PlaceScreen:
    from game.ui.shop.screen import ShopScreen

    return ShopScreen()


def _trainers() -> PlaceScreen:
    from game.ui.trainers.screen import TrainersScreen

    return TrainersScreen()


def _rest() -> PlaceScreen:
    from game.ui.rest.screen import RestScreen

    return RestScreen()


def _angler() -> PlaceScreen:
    from game.ui.angler.screen import AnglerScreen

    return AnglerScreen()


def _bench() -> PlaceScreen:
    from game.ui.bench.screen import BenchScreen

    return BenchScreen()


def _quests() -> PlaceScreen:
    from game.ui.quests.screen import QuestsScreen

    return QuestsScreen()


def _journal() -> PlaceScreen:
    from game.ui.journal.screen import JournalScreen

    return JournalScreen()


def _chart() -> PlaceScreen:
    from game.ui.voyage.screen import ChartScreen

    return ChartScreen()


def _pond() -> PlaceScreen:
    from game.ui.pond.screen import PondScreen

    return PondScreen()


PLACES = {
    "shop": Place(N_("Shop"), "b", N_("Rods, lures, licences, and fittings for the boat."), _shop),
    "trainers": Place(
        N_("Trainers"), "t", N_("Schools that sell lessons, and the Masters."), _trainers, N_("Schools")
    ),
    "rest": Place(N_("Rest"), "r", N_("Sleep or wait. Skills rise when a rest ends."), _rest),
    "angler": Place(N_("Angler"), "c", N_("Your skills, health and character."), _angler),
    "bench": Place(N_("Bench"), "m", N_("Flies, dishes, trophies and shanties."), _bench),
    "quests": Place(N_("Quests"), "g", N_("Three quests a day, and what they pay."), _quests),
    "journal": Place(N_("Journal"), "n", N_("Fish, moves, feats, and Grandfather's logbook."), _journal),
    "pond": Place(N_("Pond"), "y", N_("The fish that you have kept."), _pond),
    "chart": Place(N_("Voyage"), "v", N_("A voyage pays more, at a risk."), _chart),
}
