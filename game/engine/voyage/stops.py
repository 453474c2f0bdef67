"""Every kind of stop on a chart, and their registry. docs/content.md shows how to add one."""

from collections.abc import Callable

from msgspec import Struct

from game.engine.boons.offers import open_pick
from game.engine.catalog import Species
from game.engine.core.chart import ground_here, present_stop
from game.engine.core.world import World
from game.engine.fishing import shadows
from game.engine.fishing.grounds import open_ground
from game.engine.voyage.scene_drawing import open_scene
from game.phrase import N_


class StopDefinition(Struct, frozen=True):
    """How a kind of stop looks and what it does."""

    name: str
    text: str
    glyph: str
    colour: str
    scenes: tuple[str, ...] = ()  # the kinds that it opens; the loader wants a scene of each
    opens: Callable[[World], object] | None = None  # what it does in place of a scene
    always_in_sight: bool = False
    allows_sleep: bool = False
    can_be_stocked: bool = True  # by the `stock` effect
    harder_by_night: bool = False  # for the checks of its scenes


def _open_ground(world: World) -> None:
    ground = ground_here(world.catalog, world.state)
    assert ground
    open_ground(world, ground)


STOPS: dict[str, StopDefinition] = {
    "ground": StopDefinition(
        N_("Fishing"),
        N_("A few casts, and more fish than that to choose from."),
        "~",
        "#9fe3f0",
        opens=_open_ground,
    ),
    "hazard": StopDefinition(
        N_("Hazard"),
        N_("Bad water. You see the odds before you choose a way through."),
        "!",
        "#ff9484",
        scenes=("hazard",),
        harder_by_night=True,
    ),
    "wreck": StopDefinition(
        N_("Sunk boat"), N_("Salvage, for those who dive or pick locks."), "×", "#e0b684", scenes=("wreck",)
    ),
    "encounter": StopDefinition(
        N_("Encounter"),
        N_("Someone, or something, wants a word."),
        "&",
        "#f4b4e4",
        scenes=("encounter", "rival"),
    ),
    "camp": StopDefinition(
        N_("Camp"),
        N_("Dry land: sleep, cook or mend the boat."),
        "▲",
        "#a6dc8c",
        scenes=("camp",),
        allows_sleep=True,
    ),
    "peddler": StopDefinition(
        N_("Peddler"),
        N_("Stores, bandages and news of fish, at a price."),
        "$",
        "#f2c661",
        scenes=("peddler",),
    ),
    "shrine": StopDefinition(
        N_("Shrine"), N_("Choose a boon. The rare ones are found here."), "◆", "#d4c0ff", opens=open_pick
    ),
    "lair": StopDefinition(
        N_("Lair"),
        N_("The named fish of this water, and a long fight."),
        "●",
        "#ff7a8c",
        opens=lambda world: shadows.place(world, quarry(world, world.voyage.last)),
        always_in_sight=True,
        can_be_stocked=False,
    ),
}


def arrive(world: World) -> None:
    """Fill in `world.voyage.visit` with what the angler finds at the stop."""
    if (stop := here(world)).opens:
        stop.opens(world)
    else:
        open_scene(world, *stop.scenes)


def here(world: World) -> StopDefinition:
    """Give the kind of stop where the boat lies."""
    return STOPS[present_stop(world.voyage).kind]


def quarry(world: World, last: bool) -> Species:
    """Give the named fish in the lair of this water's voyage, or of the last voyage."""
    return world.catalog.last_fish if last else world.catalog.named_fish(world.water.id)[0]
