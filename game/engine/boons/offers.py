"""Drawing the boons for a pick."""

from collections import Counter
from typing import assert_never

from game.engine import events
from game.engine.boons.holding import as_taken, has_place, level_of, take_boon
from game.engine.catalog import Boon
from game.engine.catalog.influence import Rule
from game.engine.catalog.words import Measure, Situation
from game.engine.core.chart import present_stop, stops_ahead
from game.engine.core.route import legs_beyond
from game.engine.core.situations import held_boons
from game.engine.core.streams import Stream, scramble
from game.engine.core.world import World
from game.engine.state.world import Chance

_NONE_YET: tuple[Measure, ...] = ("alike", "shadows", "grown")  # for a new boon, at the lair


def open_pick(world: World) -> None:
    """Put boons on offer here, other than those already on offer. None comes before pushing is taught."""
    if "nerve" not in world.state.journal.taught:
        return
    visit, count = world.voyage.visit, max(1, world.rules.voyage.offers + world.stats["offers"])
    drawn = draw(world, count, with_rare=present_stop(world.voyage).kind == "shrine")
    visit.offered, visit.taking = [boon.id for boon in drawn], None
    if drawn:
        world.emit(events.BoonsOffered(tuple(as_taken(world, one) for one in visit.offered)))


def draw(world: World, count: int, with_rare: bool, only_new: bool = False) -> list[Boon]:
    """Draw different boons. One is of a family that is held, and no two others share a family.

    `with_rare` makes one of them rare or a duo.
    """
    voyage, dice, boons = world.voyage, _dice(world), world.catalog.boons
    taken = {*voyage.visit.offered, *(voyage.boons if only_new else ())}
    weights = {one: weight for one, weight in pool(world, with_rare).items() if one not in taken}
    held = Counter(family for one in voyage.boons for family in boons[one].families)
    kin = dice.weighted({family: number**2 for family, number in held.items()}) if held else None
    drawn: list[Boon] = []

    def suits(boon: Boon) -> bool:
        if with_rare and len(drawn) == 1:
            return boon.rare or boon.partner is not None
        if boon.rare:
            return False
        if kin and not drawn:
            return kin in boon.families
        return all(boon.family != other.family for other in drawn)

    for _ in range(min(len(weights), count)):
        wanted = {one: weight for one, weight in weights.items() if suits(boons[one])}
        drawn.append(boons[dice.weighted(wanted or weights)])
        del weights[drawn[-1].id]
    return dice.sample(drawn, len(drawn))


def pool(world: World, with_rare: bool = False) -> dict[str, int]:
    """Weigh the boons that could be offered now."""
    rules, voyage, held = world.rules.boons, world.voyage, held_boons(world.catalog, world.state)
    families = {family for boon in held for family in boon.families}
    words = {word for boon in held for word in boon.keywords}
    newcomer = world.tally("boons") < rules.plain_picks
    only_the_lair = not legs_beyond(world) and all(stop.kind != "ground" for stop in stops_ahead(voyage))
    weights = {}
    for boon in world.catalog.boons.values():
        level = level_of(voyage, boon.id)
        if level >= boon.top_level or (only_the_lair and not _acts_at_the_lair(boon)):
            continue
        if level:
            weights[boon.id] = rules.held_weight
        elif not is_open(world, boon) or (newcomer and not boon.plain) or boon.follows not in (None, *words):
            continue
        elif boon.partner:
            weights[boon.id] = rules.duo_weight * families.issuperset(boon.families)
        else:
            weights[boon.id] = rules.rare_weight * with_rare if boon.rare else rules.weight
    return {boon: weight for boon, weight in weights.items() if weight}


def is_open(world: World, boon: Boon) -> bool:
    """Say whether the feat or the request that it waits for is done."""
    return world.unlocked(boon.feat) and boon.request in (None, *world.state.journal.favours)


def _acts_at_the_lair(boon: Boon) -> bool:
    rules: tuple[Rule, ...] = (*boon.pays, *boon.bends)
    return bool(boon.lends) or any(
        _of_a_named_fish(rule.when) and rule.per not in _NONE_YET for rule in rules
    )


def _of_a_named_fish(situation: Situation | None) -> bool:
    """Say whether a situation can hold in a lair."""
    match situation:
        case "first-cast" | "common" | "rare" | "baited" | "tempted" | "same-kind":
            return False
        case None | "day" | "night" | "rain" | "fog" | "deep" | "damaged" | "laden" | "afflicted" | "heavy":
            return True
        case "named" | "fresh" | "near" | "far" | "opening" | "puzzle" | "nervy" | "timid":
            return True
        case "scarred" | "loose" | "quirky" | "unhurried" | "new-kind" | "biggest":
            return True
    assert_never(situation)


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
    """Choose the dice for a pick.

    The first pick changes only once a fish is landed, or setting out again would redraw it for free.
    """
    if world.depth:
        return world.stream("boons")
    seed = scramble(world.state.chance.seed, 100 * world.tally("landed") + world.voyage.visit.redraws)
    return Stream(Chance(seed=seed >> 1), "boons")
