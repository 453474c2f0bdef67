"""Which fish have quirks, and which rule a named fish keeps."""

from game.engine.catalog import Catalog, Quirk, Species
from game.engine.core.world import World

_MOST = 2


def draw_quirks(world: World, species: Species, baits: int = 0) -> list[str]:
    """Draw a shadow's quirks.

    Fish far out have them, and so do those that take live bait and the dear ones of late waters.
    """
    rules, voyage = world.rules.quirks, world.state.voyage
    if species.lair:
        return [voyage.lair_rule] if voyage and voyage.lair_rule else []
    if world.tally("landed") < rules.after:
        return []
    chance = max(0, world.depth - 1) * rules.each_row + baits * rules.each_bait + world.stats["quirky"]
    if not voyage:
        chance += world.water.quirky if species.price > world.water.typical else 0
    elif world.water.licence:
        chance += rules.afloat
    drawn: list[Quirk] = []
    while len(drawn) < _MOST and chance > 0 and world.stream("quirks").chance(chance):
        if fitting := [quirk for quirk in quirks_for(world.catalog, species) if _can_join(quirk, drawn)]:
            drawn.append(world.stream("quirks").pick(fitting))
        chance -= rules.second
    return [quirk.id for quirk in drawn]


def quirks_for(catalog: Catalog, species: Species) -> list[Quirk]:
    """List the quirks that would change this species' fight."""
    moves = set(species.temper.moves)
    return [
        quirk
        for quirk in catalog.quirks.values()
        if not quirk.fish and any(not bend.moves or moves.intersection(bend.moves) for bend in quirk.bends)
    ]


def rules_of(catalog: Catalog, named_fish: Species) -> list[Quirk]:
    return [quirk for quirk in catalog.quirks.values() if quirk.fish == named_fish.id]


def _can_join(quirk: Quirk, others: list[Quirk]) -> bool:
    """Say whether a fish can have this quirk too.

    One quirk that changes a safe answer is enough to keep in mind.
    """
    return all(quirk is not other and not (quirk.misleads and other.misleads) for other in others)
