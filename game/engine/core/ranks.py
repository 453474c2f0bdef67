"""Ranks, which crafts earn by experience and field skills show by their value."""

from game.engine.catalog import Catalog, Entry
from game.engine.state import State
from game.engine.state.angler import Rustable


def xp_for_rank(catalog: Catalog, rank: int) -> int:
    """Count the experience that a rank takes, from nothing."""
    rules = catalog.rules.bench
    return rank * rules.rank_base + rules.rank_step * rank * (rank + 1) // 2


def rank_for_xp(catalog: Catalog, craft: str, xp: int) -> int:
    rank, top = 0, catalog.crafts[craft].top
    while rank != top and xp >= xp_for_rank(catalog, rank + 1):
        rank += 1
    return rank


def rank_of(catalog: Catalog, state: State, ability: str) -> int | None:
    """Give a craft's rank, or None if it was never practised."""
    if ability in state.skills:
        return state.skills[ability].value * catalog.rules.growth.legendary // catalog.rules.growth.ceiling
    craft = state.crafts.get(ability)
    return rank_for_xp(catalog, ability, craft.xp) if craft else None


def title_of(catalog: Catalog, rank: int) -> tuple[Entry, int]:
    """Say what a rank is called, and how far it lies past the last that has a name."""
    titles = list(catalog.ranks.values())
    beyond = max(0, rank - len(titles) + 1)
    return titles[rank - beyond], beyond


def rustable(state: State, ability: str) -> Rustable | None:
    return state.skills.get(ability) or state.crafts.get(ability)
