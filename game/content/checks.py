"""Check what the types cannot: that ids lead somewhere, and that no content can strand a player."""

import re
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple, get_args

import msgspec

from game.content.engine_ids import ENGINE_IDS
from game.content.files import WHOLE_FILES
from game.content.references import references
from game.engine.catalog import Catalog, Rules
from game.engine.catalog.angler import Background, WordList
from game.engine.catalog.base import Effects, Entry, KnownIds, unknown_id
from game.engine.catalog.fish import Answer, Move, Species, Water
from game.engine.catalog.home import Work
from game.engine.catalog.influence import Influence
from game.engine.catalog.retired import DISPENSABLE
from game.engine.catalog.voyage import Choice, Scene
from game.engine.effects import EFFECTS
from game.engine.fishing.quirks import rules_of
from game.engine.fishing.tables import ground_table
from game.engine.state.harbour import QuestKind
from game.engine.state.voyage import LANES, StopKind
from game.engine.voyage.stops import STOPS
from game.phrase import Phrase

# Saves write ids as bare keys, and scripts read them in small letters.
_ID = re.compile("[a-z0-9-]+")


class Problem(NamedTuple):
    part: str
    key: str
    cause: Phrase


def find_problems(catalog: Catalog, known: KnownIds, damaged: Container[str]) -> Iterator[Problem]:
    """Find every fault. A check that needs the whole of a `damaged` part waits until that is mended."""
    scene_kinds = [kind for stop in STOPS.values() for kind in stop.scenes]
    known = {**known, "kinds of scene": {*scene_kinds, "sequel"}, "stops": STOPS.keys() - {"lair"}}
    for part, entries in msgspec.structs.asdict(catalog).items():
        for entry in () if part in WHOLE_FILES else entries.values():
            yield from (Problem(part, entry.id, cause) for cause in _entry_faults(entry, known))
    for part, ids in ENGINE_IDS.items():
        missing = (one for one in ids if one not in known[part])
        yield from (Problem(part, one, Phrase("it is missing, and the game needs it")) for one in missing)
    for kind in set(get_args(StopKind)) - STOPS.keys():
        yield Problem("rules", "voyage", Phrase("no kind of stop called “{id}” is defined", id=kind))
    if "rules" not in damaged:
        yield from _rule_problems(catalog.rules, known)
        if "grades" not in damaged and len(catalog.rules.bench.grades) != len(catalog.grades) - 1:
            yield Problem("rules", "bench.grades", Phrase("it needs a total for each grade but the first"))
        for technique in catalog.techniques.values():
            if technique.skill and technique.at not in catalog.rules.techniques.prices:
                yield Problem("techniques", technique.id, unknown_id("at", technique.at, "tiers"))
    if "retired" not in damaged:
        yield from _retired_problems(catalog, known)
    if "boons" not in damaged:
        words = {word for one in catalog.boons.values() if not one.follows for word in one.keywords}
        for boon in catalog.boons.values():
            if boon.follows and boon.follows not in words:
                cause = Phrase("it follows “{word}”, which no other boon's rules have", word=boon.follows)
                yield Problem("boons", boon.id, cause)
    if "words" not in damaged:
        filled = [name for name, words in catalog.words.items() if words]
        yield from _lacking("words", "words", filled, get_args(WordList))
    if "scenes" not in damaged:
        for kind in sorted(set(scene_kinds) - {scene.kind for scene in catalog.scenes.values()}):
            yield Problem(
                "rules", "voyage", Phrase("no scene has the kind “{id}”, which a stop opens", id=kind)
            )
    if "reaches" not in damaged and "waters" not in damaged:
        for water in catalog.waters.values():
            plain = [one for one in catalog.reaches.values() if water.id in one.waters and not one.foul]
            if len(plain) < len(water.passage.home_needs):
                yield Problem("waters", water.id, Phrase("it needs three reaches that are not foul"))
    if "species" not in damaged:
        for water in catalog.waters.values():
            yield from (Problem("waters", water.id, cause) for cause in _missing_fish(water, catalog))
        if "grounds" not in damaged:
            yield from _ground_problems(catalog)


def _lacking(part: str, key: str, given: Container[str], wanted: Iterable[str]) -> Iterator[Problem]:
    return (Problem(part, key, Phrase("it lacks “{id}”", id=one)) for one in wanted if one not in given)


def _rule_problems(rules: Rules, known: KnownIds) -> Iterator[Problem]:
    named: tuple[tuple[str, Iterable[str], str], ...] = (
        ("body.weary", rules.body.weary, "conditions"),
        ("body.hunger", rules.body.hunger, "conditions"),
    )
    for key, ids, part in named:
        yield from (
            Problem("rules", key, unknown_id(key, one, part)) for one in ids if one not in known[part]
        )
    yield from _lacking("rules", "shop.supplies", rules.shop.supplies, ("stores", "bandages"))
    yield from _lacking("rules", "fight.wind_up", rules.fight.wind_up, get_args(Answer))
    rewarded = [kind for kind in get_args(QuestKind) if kind != "earn"]
    yield from _lacking("rules", "quests.rewards", rules.quests.rewards, rewarded)


def _retired_problems(catalog: Catalog, known: KnownIds) -> Iterator[Problem]:
    for part, entries in catalog.retired.items():
        if part in WHOLE_FILES or part not in (*catalog.__struct_fields__, "flags"):
            yield Problem("retired", part, Phrase("the catalog has no such part"))
            continue
        live = getattr(catalog, part)  # not `known`, which holds every id if a file could not be read
        for one in entries.values():
            key = f"{part}.{one.id}"
            if one.id in live:
                yield Problem("retired", key, Phrase("it is retired, but is still in the game"))
            if not one.name and part != "flags":
                yield Problem("retired", key, Phrase("it lacks “{id}”", id="name"))
            if one.successor is None and part not in DISPENSABLE:
                yield Problem("retired", key, Phrase("it lacks “{id}”", id="successor"))
            if one.successor is not None and one.successor not in known[part]:
                yield Problem("retired", key, unknown_id("successor", one.successor, part))


def _entry_faults(entry: Entry, known: KnownIds) -> Iterator[Phrase]:
    if not _ID.fullmatch(entry.id):
        yield Phrase("an id is made of small Latin letters, digits and hyphens")
    for field, ids, part in references(entry):
        for wanted in ids:
            if wanted is not None and wanted not in known[part]:
                yield unknown_id(field, wanted, part)
    for effects in _effects(entry):
        for name, value in effects.items():
            if name in EFFECTS:
                yield from EFFECTS[name].faults(value, known)
            else:
                yield Phrase("there is no effect called “{name}”", name=name)
    yield from _dead_ends(entry, known)


def _effects(entry: Entry) -> Iterator[Effects]:
    if isinstance(entry, Influence):
        yield from (trigger.effects for trigger in entry.triggers)
    if isinstance(entry, Work):
        yield from entry.levels
    if isinstance(entry, Scene):
        for choice in entry.choices:
            yield from (outcome.effects for outcome in (choice.success, choice.failure) if outcome)


def _is_a_way_out(choice: Choice) -> bool:
    refusable = any(EFFECTS[name].may_refuse for name in choice.success.effects if name in EFFECTS)
    return not (refusable or choice.cost or choice.takes or choice.requires or choice.after or choice.stay)


def _dead_ends(entry: Entry, known: KnownIds) -> Iterator[Phrase]:
    """Find the faults within one entry that would strand a player or stop the game."""
    match entry:
        case Scene():
            needs_an_answer = not all(choice.stay for choice in entry.choices)
            if needs_an_answer and not any(map(_is_a_way_out, entry.choices)):
                yield Phrase("it needs a way out that costs nothing")
            if any((choice.check is None) != (choice.failure is None) for choice in entry.choices):
                yield Phrase("a choice needs both a check and a failure, or neither")
            for one in (choice.requires for choice in entry.choices if choice.requires):
                if sum(map(bool, (one.family, one.technique, one.craft, one.catch))) != 1:
                    yield Phrase("a choice requires exactly one of a family, a technique, a craft or a catch")
        case Move() if set(entry.answers) != set(get_args(Answer)):
            yield Phrase("it needs all four answers")
        case Species():
            if (entry.weight.minimum or 0) < 1 or entry.weight.maximum is None:
                yield Phrase("its weight needs a least and a most, both above 0")
            if entry.lair and entry.id not in known["pages"]:
                yield Phrase("a named fish needs a page")
        case Background() if len({*entry.primary, *entry.major, *entry.minor}) < 12:
            yield Phrase("it names a skill twice")


def _missing_fish(water: Water, catalog: Catalog) -> Iterator[Phrase]:
    landing = [one for one in catalog.species.values() if one.water == water.id and not one.from_row]
    if not (any(one.day for one in landing) and any(one.night for one in landing)):
        yield Phrase("its landing needs fish by day and by night")
    if not catalog.named_fish(water.id):
        yield Phrase("it needs a named fish")
    if not all(rules_of(catalog, fish) for fish in catalog.named_fish(water.id)):
        yield Phrase("its named fish needs a rule")


def _ground_problems(catalog: Catalog) -> Iterator[Problem]:
    for water in catalog.waters:
        grounds = [ground for ground in catalog.grounds.values() if water in ground.tables]
        if len(grounds) < LANES:
            yield Problem("waters", water, Phrase("it needs three kinds of ground"))
        for ground in grounds:
            tables = (ground_table(catalog, ground.id, water, night, 1) for night in (False, True))
            if not all(any(not catalog.species[name].arrives for name in table) for table in tables):
                cause = Phrase("its table for “{id}” needs fish by day and by night from the start", id=water)
                yield Problem("grounds", ground.id, cause)
