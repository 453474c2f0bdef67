"""Ids that a release had, and that a save may still hold."""

from game.engine.catalog.base import Entry, Prose

# A career can do without one of these. Of any other part, a retired id needs a successor.
DISPENSABLE = (
    *("backgrounds", "boons", "charters", "conditions", "dishes", "feats", "fittings", "flags", "grounds"),
    "hardships",
    *("quirks", "requests", "scenes", "schools", "techniques", "traits", "works"),
)


class Retired(Entry, frozen=True, kw_only=True):
    """An entry that has left the game. Records keep its name, and a save that holds it gets the successor."""

    name: Prose = ""  # a flag has none
    successor: str | None = None
