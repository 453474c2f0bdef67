"""The tides that a voyage or an expedition is taken against."""

from game.engine.catalog import Catalog, Tide
from game.engine.state import State


def tides_against(catalog: Catalog, state: State) -> list[Tide]:
    return list(catalog.tides.values())[: state.voyage.tide] if state.voyage and state.voyage.tide else []


def skill_cap(catalog: Catalog, state: State) -> int | None:
    """Give the most that any skill counts for just now."""
    return min((tide.skill_cap for tide in tides_against(catalog, state) if tide.skill_cap), default=None)
