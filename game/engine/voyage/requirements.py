"""What opens a closed choice: a family's boon, a technique, a rank in a craft, or a fish in the hold."""

from game.engine.catalog import Catalog
from game.engine.catalog.voyage import CatchKind, Requirement
from game.engine.core.ranks import rank_of
from game.engine.core.situations import held_boons
from game.engine.core.world import World
from game.engine.state.fishing import Catch
from game.phrase import N_, Phrase

_RARE = 2
_CATCHES: dict[CatchKind, str] = {
    "rare": N_("a rare fish in the hold"),
    "gleaming": N_("a shiny or golden fish in the hold"),
    "predator": N_("a predator in the hold"),
}


def is_met(world: World, required: Requirement) -> bool:
    catalog, state = world.catalog, world.state
    if required.family:
        return any(required.family in boon.families for boon in held_boons(catalog, state))
    if required.technique:
        return required.technique in state.angler.carried
    if required.craft:
        return (rank_of(catalog, state, required.craft) or 0) >= required.rank
    return any(_is_of_kind(catalog, catch, required.catch) for catch in world.voyage.hold)


def describe(catalog: Catalog, required: Requirement) -> Phrase:
    if required.family:
        return Phrase("any {family} boon", family=catalog.families[required.family])
    if required.technique:
        return Phrase("the technique “{technique}”", technique=catalog.techniques[required.technique])
    if required.craft:
        return Phrase("{craft}, rank {rank}", craft=catalog.crafts[required.craft], rank=required.rank)
    assert required.catch
    return Phrase(_CATCHES[required.catch])


def _is_of_kind(catalog: Catalog, catch: Catch, kind: CatchKind | None) -> bool:
    species = catalog.species[catch.species]
    if kind == "gleaming":
        return catch.variant is not None
    return species.predator if kind == "predator" else species.rarity >= _RARE
