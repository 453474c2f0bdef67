"""Fit a save to content that has changed since it was written: skills are added, and ids are retired."""

from collections.abc import Callable

from msgspec import inspect

from game.engine.catalog import Catalog
from game.engine.state import State
from game.engine.state.angler import AttributeState, SkillState
from game.saves.parsing import Document
from game.saves.reading import nearest_name
from game.saves.shapes import state_shape, unwrap

# The keys that only remember. An unknown id anywhere else is something in play, and is refused.
_HISTORY = ("journal.", "voyage.met.", "bench.trophies.", "fishing.since_variant.")
_RETIRED = object()


def add_new_abilities(catalog: Catalog, state: State) -> None:
    """Give the angler each missing skill and attribute, as a beginner has it. Crafts need no entry."""
    rules, upbringing = catalog.rules.growth, state.upbringing
    # A skill that the angler was brought up in cannot be new, so its absence is left to be refused.
    old = {*upbringing.primary, *upbringing.major, *upbringing.minor}
    state.skills = {
        skill: state.skills.get(skill) or SkillState(value=int(rules.other.mean))
        for skill in catalog.skills
        if skill in state.skills or skill not in old
    }
    state.attributes = {
        name: state.attributes.get(name) or AttributeState(value=rules.attribute_start)
        for name in catalog.attributes
    }


def drop_retired_ids(catalog: Catalog, document: Document, edited: bool) -> None:
    """Remove from the history each id that the catalog lacks, with whatever cannot stand without it.

    In an `edited` save, an id that is close to a known one is a typo, and is left to be refused.
    """

    def is_retired(name: str, shape: inspect.Type, key: str) -> bool:
        part = unwrap(shape)[1].get("ref")
        if not part or not key.startswith(_HISTORY) or name in (ids := getattr(catalog, part)):
            return False
        return not (edited and nearest_name(name, ids))

    _prune(document, state_shape(), "", is_retired)


def _prune(
    value: object, shape: inspect.Type, key: str, is_retired: Callable[[str, inspect.Type, str], bool]
) -> object:
    """Changes tables and lists in place. A value of the wrong type is left for the reader to name."""
    match value, unwrap(shape)[0]:
        case str(name), _ if is_retired(name, shape, key):
            return _RETIRED
        case list(items), inspect.ListType(item_type=item):
            items[:] = [one for one in items if _prune(one, item, key, is_retired) is not _RETIRED]
        case dict(table), inspect.DictType(key_type=names, value_type=item):
            for name in list(table):
                if is_retired(name, names, key) or _prune(table[name], item, key, is_retired) is _RETIRED:
                    del table[name]
        case dict(table), inspect.StructType(fields=fields):
            for field in fields:
                if _prune(table.get(field.name), field.type, f"{key}{field.name}.", is_retired) is _RETIRED:
                    if field.required:
                        return _RETIRED
                    del table[field.name]
    return value
