"""Every kind of stop on a chart, and their registry. docs/content.md shows how to add one."""

from abc import abstractmethod
from typing import Protocol

from game.engine.boons.offers import open_pick
from game.engine.catalog import Species
from game.engine.core.chart import ground_here, present_stop
from game.engine.core.world import World
from game.engine.fishing import shadows
from game.engine.fishing.grounds import open_ground
from game.engine.state.voyage import StopKind
from game.engine.voyage.scene_drawing import open_scene
from game.phrase import N_


class StopDefinition(Protocol):
    """How a kind of stop looks and what it does. It is a protocol so that mypy finds a missing part."""

    id: StopKind
    name: str
    text: str
    glyph: str
    colour: str

    always_in_sight: bool = False
    allows_sleep: bool = False
    can_be_stocked: bool = True  # by the `stock` effect
    harder_by_night: bool = False  # for the checks of its scenes

    @abstractmethod
    def arrive(self, world: World) -> None:
        """Fill in `world.voyage.visit` with what the angler finds."""

    def scene_kinds(self) -> tuple[str, ...]:
        """List the kinds of scene that it opens. The loader wants a scene of each."""
        return ()


class SceneStop(StopDefinition):
    """A stop that opens one of the scenes whose `kind` is its id."""

    def arrive(self, world: World) -> None:
        open_scene(world, *self.scene_kinds())

    def scene_kinds(self) -> tuple[str, ...]:
        return (self.id,)


class FishingGround(StopDefinition):
    id = "ground"
    name = N_("Fishing")
    text = N_("A few casts, and more fish than that to choose from.")
    glyph, colour = "~", "#9fe3f0"

    def arrive(self, world: World) -> None:
        ground = ground_here(world.catalog, world.state)
        assert ground
        open_ground(world, ground)


class Hazard(SceneStop):
    id = "hazard"
    name = N_("Hazard")
    text = N_("Bad water. You see the odds before you choose a way through.")
    glyph, colour = "!", "#ff9484"
    harder_by_night = True


class Wreck(SceneStop):
    id = "wreck"
    name = N_("Hulk")
    text = N_("Salvage, for those who dive or pick locks.")
    glyph, colour = "×", "#e0b684"


class Encounter(SceneStop):
    id = "encounter"
    name = N_("Encounter")
    text = N_("Someone, or something, wants a word.")
    glyph, colour = "&", "#f4b4e4"

    def scene_kinds(self) -> tuple[str, ...]:
        return (self.id, "rival")


class Camp(SceneStop):
    id = "camp"
    name = N_("Camp")
    text = N_("Dry land: sleep, cook or mend the boat.")
    glyph, colour = "▲", "#a6dc8c"
    allows_sleep = True


class Peddler(SceneStop):
    id = "peddler"
    name = N_("Peddler")
    text = N_("Stores, bandages and rumours, at a price.")
    glyph, colour = "$", "#f2c661"


class Shrine(StopDefinition):
    id = "shrine"
    name = N_("Shrine")
    text = N_("Choose a boon. The rare ones are found here.")
    glyph, colour = "◆", "#d4c0ff"

    def arrive(self, world: World) -> None:
        open_pick(world)


class Lair(StopDefinition):
    """The last stop of every chart, and no other."""

    id = "lair"
    name = N_("Lair")
    text = N_("The named fish of this water, and a long fight.")
    glyph, colour = "●", "#ff7a8c"
    always_in_sight = True
    can_be_stocked = False

    def arrive(self, world: World) -> None:
        shadows.place(world, quarry(world, world.voyage.last))


_ALL: tuple[StopDefinition, ...] = (
    FishingGround(),
    Hazard(),
    Wreck(),
    Encounter(),
    Camp(),
    Peddler(),
    Shrine(),
    Lair(),
)
STOPS: dict[str, StopDefinition] = {stop.id: stop for stop in _ALL}


def here(world: World) -> StopDefinition:
    """Give the kind of stop where the boat lies."""
    return STOPS[present_stop(world.voyage).kind]


def quarry(world: World, last: bool) -> Species:
    """Give the named fish in the lair of this water's voyage, or of the last voyage."""
    return world.catalog.last_fish if last else world.catalog.named_fish(world.water.id)[0]
