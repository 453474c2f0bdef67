"""Keep somebody else's angler as a rival."""

from game.engine.angler.names import clipped_name
from game.engine.angler.skills.growth import level
from game.engine.catalog import Catalog
from game.engine.identity import AddRival
from game.engine.state import State


def as_rival(catalog: Catalog, state: State) -> AddRival:
    """Make the command that enters this angler's records in another's journal."""
    records = state.journal.species
    return AddRival(
        name=clipped_name(state.angler.name),
        level=max(1, level(catalog, state)),
        records=tuple((species, records[species].grams) for species in catalog.species if species in records),
    )
