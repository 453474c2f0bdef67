"""Give a loaded state the successors of the retired ids that it holds.

Records of the past keep their ids. Whatever else is replaced or lost is noted in `journal.retired`.
"""

from collections import Counter
from typing import Any

from msgspec import inspect

from game.engine.catalog import Catalog
from game.engine.fishing.quirks import rules_of
from game.engine.state import State
from game.engine.state.build import Credit
from game.engine.state.expedition import Expedition
from game.engine.state.voyage import Visit, Voyage
from game.saves.shapes import state_shape, unwrap

RECORDS = ("journal.voyages", "journal.expeditions", "journal.tide_records", "journal.seen", "voyage.met")
# Records show only the names of these. A fish or a water is also drawn, so there it needs its successor.
_KEPT_IN_RECORDS = ("backgrounds", "boons", "charters", "reaches", "scenes")


def replace_retired_ids(catalog: Catalog, state: State) -> None:
    succession = _Succession(catalog)
    if state.voyage:
        _merge_boons(succession, state.voyage)
        _reopen_scene(catalog, state.voyage.visit)
    if state.expedition:
        _replace_lair_rules(succession, state.expedition)
    succession.replace(state, state_shape(), "")
    if not succession.replaced:
        return
    bench, journal = state.bench, state.journal
    bench.creel = list({catch.species: catch for catch in bench.creel}.values())
    bench.dressings = list({dressing.material: dressing for dressing in bench.dressings}.values())
    journal.retired += sorted(succession.replaced - set(journal.retired))


class _Succession:
    """Finds successors, and remembers which ids it has replaced."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.replaced: set[str] = set()

    def live_id(self, part: str, name: str) -> str | None:
        """Give the id itself, or if it is retired, its successor or None."""
        if not (retired := self.catalog.retired.get(part, {}).get(name)):
            return name
        self.replaced.add(f"{part}.{name}")
        return retired.successor

    def replace(self, value: Any, shape: inspect.Type, key: str) -> Any:
        """Replace the retired ids in a value. It gives None if the value needs one that has no successor."""
        shape, marks = unwrap(shape)
        match value, shape:
            case str(), _ if "ref" in marks:
                kept = key.startswith(RECORDS) and marks["ref"] in _KEPT_IN_RECORDS
                return value if kept else self.live_id(marks["ref"], value)
            case list(), inspect.ListType(item_type=item):
                items = [new for one in value if (new := self.replace(one, item, key)) is not None]
                renamed_ids = "ref" in unwrap(item)[1] and items != value
                return list(dict.fromkeys(items)) if renamed_ids else items
            case tuple(), inspect.TupleType(item_types=shapes):
                return tuple(self.replace(*pair, key) for pair in zip(value, shapes, strict=True))
            case dict(), inspect.DictType(key_type=names, value_type=item):
                table: dict[str, Any] = {}
                for old, one in value.items():
                    if name := self.replace(old, names, key):
                        table[name] = _greater(table.get(name), self.replace(one, item, key))
                return table
            case _, inspect.StructType(fields=fields) if value is not None:
                for field in fields:
                    new = self.replace(getattr(value, field.name), field.type, f"{key}{field.name}.")
                    if new is None and field.required:
                        return None
                    setattr(value, field.name, new)
        return value


def _greater(one: Any, other: Any) -> Any:
    """Join what two ids held when they come to share a key: the higher of each number, and both lists."""
    if one is None:
        return other
    if isinstance(one, int | str):  # a boon that was "won" is more than "taken", and that than "met"
        return max(one, other)
    if isinstance(one, list):
        return list(dict.fromkeys(one + other))
    return type(one)(
        **{name: _greater(getattr(one, name), getattr(other, name)) for name in one.__struct_fields__}
    )


def _merge_boons(succession: _Succession, voyage: Voyage) -> None:
    """Add up the levels and the earnings of boons that come to be one."""
    boons, build, visit = succession.catalog.boons, voyage.build, voyage.visit
    named = {*voyage.boons, *visit.offered, *(one.boon for one in build.credits)}
    if named <= boons.keys():
        return
    heirs = {boon: heir for boon in named if (heir := succession.live_id("boons", boon))}
    levels, credits = Counter[str](), dict[str, Credit]()
    for boon in filter(heirs.get, voyage.boons):
        levels[heirs[boon]] += build.levels.get(boon, 1)
    for old in (one for one in build.credits if one.boon in heirs):
        credit = credits.setdefault(heirs[old.boon], Credit(boon=heirs[old.boon]))
        credit.coins += old.coins
        credit.fired += old.fired
    voyage.boons, build.credits = list(levels), list(credits.values())
    build.levels = {boon: min(level, boons[boon].top_level) for boon, level in levels.items() if level > 1}
    offered = dict.fromkeys(heirs[boon] for boon in visit.offered if boon in heirs)
    visit.offered = [boon for boon in offered if levels[boon] < boons[boon].top_level]
    visit.taking = None  # there may now be a place for it, so the pick is made again


def _reopen_scene(catalog: Catalog, visit: Visit) -> None:
    """Forget the answers given to a retired scene, since its successor has other choices."""
    if visit.scene and visit.scene not in catalog.scenes:
        visit.chosen = []


def _replace_lair_rules(succession: _Succession, expedition: Expedition) -> None:
    """Give every leg a live rule: the successor, or else the first of that leg's named fish."""
    catalog = succession.catalog
    for leg, (rule, water) in enumerate(zip(expedition.lair_rules, catalog.waters, strict=False)):
        first = rules_of(catalog, catalog.named_fish(water)[0])[0]
        expedition.lair_rules[leg] = succession.live_id("quirks", rule) or first.id
