"""What the angler knows of a fishing ground before rowing to it."""

from game.engine.catalog import Ground, Species, Tackle
from game.engine.fishing import lures, tables
from game.engine.views.offer import View
from game.engine.world import World


class DwellerView(View, frozen=True, kw_only=True):
    """A species in the journal that lives at a ground."""

    species: Species
    share: int  # % of the shadows, with the lure that is tied
    taste: Tackle | None  # if it is known
    too_big: bool  # as a rule, for the rod


class GroundView(View, frozen=True, kw_only=True):
    ground: Ground
    casts: int  # before boons and the water's rule
    dwellers: tuple[DwellerView, ...]  # the dearest first
    strangers: int  # species there that are not in the journal


def ground_view(world: World, ground: Ground, row: int, night: bool) -> GroundView:
    weights = tables.drawn_weights(
        world, tables.ground_table(world.catalog, ground.id, world.water.id, night, row)
    )
    journal, whole = world.state.journal, sum(weights.values())
    known = [
        world.catalog.species[name] for name in weights if name in journal.species or name in journal.rumours
    ]
    return GroundView(
        ground=ground,
        casts=ground.casts,
        dwellers=tuple(
            DwellerView(
                species=species,
                share=100 * weights[species.id] // whole,
                taste=lures.known_taste(world, species),
                too_big=species.weight.mean > tables.safe_weight(world),
            )
            for species in sorted(known, key=lambda one: -one.price)
        ),
        strangers=len(weights) - len(known),
    )
