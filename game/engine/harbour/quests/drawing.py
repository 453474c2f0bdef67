"""Drawing quests that suit the angler's stage."""

from collections.abc import Collection
from itertools import accumulate
from typing import get_args

from game.engine.catalog import Species, Water
from game.engine.catalog.rules import QuestRules
from game.engine.core.arithmetic import clamp, percent, raised, rounded
from game.engine.core.world import World
from game.engine.fishing.tables import safe_weight, table, tempted
from game.engine.state.harbour import RAREST_TARGET, Quest, QuestKind

_SHARE = 10_000

_Shares = list[tuple[Species, int]]


def scale_for(rules: QuestRules, earned: int) -> int:
    """Give the multiplier on goals and rewards: round((earned / base) ^ (a/b)), found with whole numbers."""
    above, below = rules.scale_power
    scale = 1
    while (
        scale < rules.scale_top
        and (2 * scale + 1) ** below * rules.scale_base**above <= 2**below * earned**above
    ):
        scale += 1
    return scale


def rarity_for(scale: int) -> int:
    """Give the least rarity that a quest for a rare fish asks for."""
    return clamp(len(str(scale + 1)), 1, RAREST_TARGET)


def draw_quests(
    world: World, water: Water, count: int, kept: Collection[Quest], avoid: str = ""
) -> list[Quest]:
    """Draw quests of kinds not among those `kept`. One of the day's fills a sitting, and none is longer."""
    dice, (shortest, longest) = world.stream("quests"), world.rules.quests.minutes
    shares = _shares(world, water)
    offers = [
        (quest, 10 * _catches(world, water, shares, quest) // water.pace)
        for quest in _candidates(world, water, shares)
    ]
    filled = any(quest.kind in ("species", "shiny") for quest in kept)
    drawn: list[Quest] = []
    for _ in range(count):
        taken = {avoid, *(quest.kind for quest in (*kept, *drawn))}
        free = [(quest, minutes) for quest, minutes in offers if quest.kind not in taken]
        low, high = (0, shortest) if filled else (shortest, longest)
        misses = [max(low - minutes, minutes - high, 0) for _, minutes in free]
        fitting = [quest for (quest, _), miss in zip(free, misses, strict=True) if miss == min(misses)]
        kind = dice.pick([kind for kind in get_args(QuestKind) if any(one.kind == kind for one in fitting)])
        drawn.append(dice.pick([quest for quest in fitting if quest.kind == kind]))
        filled = True
    scale = scale_for(world.rules.quests, world.state.angler.earned)
    for quest in drawn:
        quest.reward = quest.reward or dice.roll(world.rules.quests.rewards[quest.kind]) * scale
    return drawn


def bonus_for(world: World) -> int:
    """Give the reward for finishing all of the day's quests."""
    rules = world.rules.quests
    return world.water.quest_bonus + rules.bonus * scale_for(rules, world.state.angler.earned)


def _candidates(world: World, water: Water, shares: _Shares) -> list[Quest]:
    rules = world.rules.quests
    scale = scale_for(rules, world.state.angler.earned)
    always = table(world.catalog, water.id, False).keys() & table(world.catalog, water.id, True).keys()
    quests = [
        Quest(kind="earn", goal=goal * scale, reward=percent(goal * scale, rules.earn_reward))
        for goal in rules.earn
    ]
    quests += [
        Quest(kind="cast", goal=percent(goal, 100 + rules.cast_growth * scale), reward=0)
        for goal in rules.cast
    ]
    quests += [
        Quest(kind="species", goal=goal, reward=0, water=water.id, species=species.id)
        for species, _ in shares
        if species.id in always
        for goal in rules.species
    ]
    quests.append(Quest(kind="rare", goal=1, reward=0, least=rarity_for(scale)))
    quests.append(Quest(kind="shiny", goal=1, reward=0))
    if shares:
        quests.append(Quest(kind="heavy", goal=1, reward=0, water=water.id, least=_heavy(world, shares)))
    return quests


def _shares(world: World, water: Water) -> _Shares:
    """Give each species that the rod can hold, with its share of a day's shadows at the landing, on this
    lure.
    """
    tables = [tempted(world, table(world.catalog, water.id, night)) for night in (False, True)]
    limit = safe_weight(world)
    shares = [
        (
            species,
            sum(_SHARE * weights.get(species.id, 0) // sum(weights.values()) for weights in tables) // 2,
        )
        for species in world.catalog.species.values()
        if not species.arrives and _usual_grams(world, species) <= limit
    ]
    return [(species, share) for species, share in shares if share]


def _usual_grams(world: World, species: Species) -> int:
    return raised(int(species.weight.mean), world.stats["size"])


def _heavy(world: World, shares: _Shares) -> int:
    """Give the grams that count as heavy: a multiple of the median, up to the heaviest
    species' usual weight.
    """
    weights = sorted((_usual_grams(world, species), share) for species, share in shares)
    half = sum(share for _, share in weights) // 2
    up_to = accumulate(share for _, share in weights)
    median = next(grams for (grams, _), share in zip(weights, up_to, strict=True) if share > half)
    return max(1, rounded(min(percent(median, world.rules.quests.heavy), weights[-1][0]), 100)) * 100


def _catches(world: World, water: Water, shares: _Shares, quest: Quest) -> int:
    """Give about how many catches a quest takes."""
    match quest.kind:
        case "cast":
            return quest.goal
        case "earn":
            return quest.goal // water.typical
        case "shiny":
            share = sum(raised(one.chance, world.stats["luck"]) for one in world.catalog.variants.values())
        case "species":
            share = sum(share for species, share in shares if species.id == quest.species)
        case "rare":
            share = sum(share for species, share in shares if species.rarity >= quest.least)
        case "heavy":
            share = sum(
                share for species, share in shares if _usual_grams(world, species) >= quest.least - 50
            )
    # The median wait for n of something is about n less a third, over its chance.
    return (3 * quest.goal - 1) * _SHARE // (3 * max(1, share))
