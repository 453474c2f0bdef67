"""Drawing the boons for a pick."""

from collections import Counter

from game.engine import events
from game.engine.boons.holding import as_taken, has_place, level_of, take_boon
from game.engine.boons.prospects import Prospects
from game.engine.boons.stuffs import STUFFS
from game.engine.catalog import Boon
from game.engine.catalog.boons import stuffs_made, stuffs_used
from game.engine.core.chart import present_stop
from game.engine.core.situations import held_boons, held_families
from game.engine.core.streams import Stream, scramble
from game.engine.core.world import World
from game.engine.state.world import Chance

_GAP = 2  # levels


def open_pick(world: World) -> None:
    """Put boons on offer here, other than any that are on offer already.

    One is of a family that is held, most likely the largest, and gives it what it lacks.
    At a shrine one is rare or a duo. With no boon held, each uses the stuff of a different family.
    """
    voyage, dice, boons = world.voyage, _dice(world), world.catalog.boons
    shrine = present_stop(voyage).kind == "shrine"
    weights = {one: weight for one, weight in pool(world, shrine).items() if one not in voyage.visit.offered}
    held = Counter(family for one in voyage.boons for family in boons[one].families)
    kin = dice.weighted({family: count**3 for family, count in held.items()}) if held else None
    drawn: list[Boon] = []

    def suits(boon: Boon) -> bool:
        if shrine and len(drawn) == 1:
            return boon.rare or boon.partner is not None
        if kin:
            return bool(drawn) or (kin in boon.families and _fills_a_gap(world, boon, kin))
        return bool(stuffs_used(boon, STUFFS)) and all(boon.family != other.family for other in drawn)

    for _ in range(min(len(weights), max(1, world.rules.voyage.offers + world.stats["offers"]))):
        wanted = {one: weight for one, weight in weights.items() if suits(boons[one])}
        drawn.append(boons[dice.weighted(wanted or weights)])
        del weights[drawn[-1].id]
    voyage.visit.offered, voyage.visit.taking = [boon.id for boon in dice.sample(drawn, len(drawn))], None
    if drawn:
        world.emit(events.BoonsOffered(tuple(as_taken(world, one) for one in voyage.visit.offered)))


def pool(world: World, shrine: bool = False) -> dict[str, int]:
    """The boons that could be offered now, with their weights."""
    rules, voyage, prospects = world.rules.boons, world.voyage, Prospects(world)
    families = {family.id for family in held_families(world.catalog, world.state)}
    weights = {}
    for boon in world.catalog.boons.values():
        level = level_of(voyage, boon.id)
        if level >= boon.top_level or not (
            level or (world.unlocked(boon.feat) and boon.request in (None, *world.state.journal.favours))
        ):
            continue
        if (boon.partner and not families.issuperset(boon.families)) or (boon.rare and not (shrine or level)):
            continue
        if not prospects.allow(boon):
            continue
        if level:
            weights[boon.id] = rules.held_weight
        elif boon.partner:
            weights[boon.id] = rules.duo_weight
        else:
            weights[boon.id] = rules.rare_weight if boon.rare else rules.weight
    return weights


def grant_boon(world: World, boon: Boon | None) -> None:
    """Give a boon outside a pick, or else one by chance. One that has no place is put on offer."""
    if boon and level_of(world.voyage, boon.id) < boon.top_level:
        if has_place(world, boon.id):
            take_boon(world, boon)
        elif boon.id not in world.voyage.visit.offered:
            world.voyage.visit.offered.append(boon.id)
    elif weights := {
        one: weight
        for one, weight in pool(world).items()
        if has_place(world, one) and one not in world.voyage.visit.offered
    }:
        take_boon(world, world.catalog.boons[world.stream("boons").weighted(weights)])


def _fills_a_gap(world: World, boon: Boon, family: str) -> bool:
    """Where the users of a family's stuff outnumber its makers by two, a maker; and the other way about."""
    stuff, held = (world.catalog.families[family].stuff,), held_boons(world.catalog, world.state)
    gap = sum(one.level * (len(stuffs_used(one, stuff)) - len(stuffs_made(one, stuff))) for one in held)
    return abs(gap) < _GAP or bool((stuffs_made if gap > 0 else stuffs_used)(boon, stuff))


def _dice(world: World) -> Stream:
    """The first pick changes only once a fish is landed, or setting out again would redraw it for free."""
    if world.depth:
        return world.stream("boons")
    seed = scramble(world.state.chance.seed, 100 * world.tally("landed") + world.voyage.visit.redraws)
    return Stream(Chance(seed=seed >> 1), "boons")
