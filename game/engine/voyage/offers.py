"""Drawing the boons for a pick."""

from game.engine import events
from game.engine.catalog import Boon
from game.engine.situations import held_families
from game.engine.state.world import Chance
from game.engine.streams import Stream, scramble
from game.engine.voyage.boons import as_taken, has_place, level_of, take_boon
from game.engine.voyage.chart import present_stop
from game.engine.voyage.prospects import Prospects
from game.engine.world import World


def open_pick(world: World) -> None:
    """Put boons on offer here, other than any that are on offer already. A shrine has a rare one."""
    voyage, dice = world.voyage, _dice(world)
    shrine = present_stop(voyage).kind == "shrine"
    weights = {
        boon: weight for boon, weight in pool(world, shrine).items() if boon not in voyage.visit.offered
    }
    boons = world.catalog.boons
    drawn: list[str] = []
    for place in range(max(1, world.rules.voyage.offers + world.stats["offers"])):
        wanted = weights
        if shrine and not place:
            wanted = {one: weight for one, weight in weights.items() if boons[one].rare or boons[one].partner}
        elif not voyage.boons:
            families = {boons[one].family for one in drawn}
            wanted = {one: weight for one, weight in weights.items() if boons[one].family not in families}
        if weights:
            drawn.append(dice.weighted(wanted or weights))
            del weights[drawn[-1]]
    voyage.visit.offered, voyage.visit.taking = drawn, None
    if drawn:
        world.emit(events.BoonsOffered(tuple(as_taken(world, boon) for boon in drawn)))


def pool(world: World, shrine: bool = False) -> dict[str, int]:
    """The boons that could be offered now, with their weights."""
    rules, voyage, prospects = world.rules.boons, world.voyage, Prospects(world)
    families = {family.id for family in held_families(world.catalog, world.state)}
    weights = {}
    for boon in world.catalog.boons.values():
        level = level_of(voyage, boon.id)
        if level >= boon.top_level or not (level or world.unlocked(boon.feat)):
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
            weight = rules.kin_weight if boon.family in families else rules.weight
            weights[boon.id] = weight * rules.rare_weight // 100 if boon.rare else weight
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


def _dice(world: World) -> Stream:
    """The first pick changes only once a fish is landed, or setting out again would redraw it for free."""
    if world.depth:
        return world.stream("boons")
    seed = scramble(world.state.chance.seed, 100 * world.tally("landed") + world.voyage.visit.redraws)
    return Stream(Chance(seed=seed >> 1), "boons")
