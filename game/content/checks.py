"""What the types cannot check: that ids lead somewhere, and that no content can strand a player."""

import re
from collections.abc import Container, Iterable, Iterator
from typing import get_args

import msgspec

from game.content.files import WHOLE_FILES
from game.content.references import references
from game.dice import DiceError, parse
from game.engine.catalog import Catalog
from game.engine.catalog.angler import Background, WordList
from game.engine.catalog.base import AMOUNT_EFFECTS, ID_EFFECTS, Effects, Entry, Influence
from game.engine.catalog.fish import Answer, Move, Species, Water
from game.engine.catalog.voyage import Choice, Scene
from game.engine.state.harbour import QuestKind
from game.engine.state.voyage import StopKind
from game.phrase import Phrase

# Saves write ids as bare keys, and scripts read them in small letters.
_ID = re.compile("[a-z0-9-]+")
_WILDCARDS = {"boon": "any", "material": "any", "cure": "all"}
_REFUSABLE = {"sleep", "cook", "mend"}  # effects that need a sleepy angler, a fish or a leak


def problems(catalog: Catalog) -> Iterator[tuple[str, str, Phrase]]:
    """Yields (part, key, cause)."""
    parts = msgspec.structs.asdict(catalog)
    known: dict[str, Container[str]] = parts | {
        "flags": catalog.flags,
        "abilities": catalog.skills.keys() | catalog.crafts.keys(),
    }
    yield from _rule_problems(catalog)
    for part, entries in parts.items():
        if part in WHOLE_FILES:
            continue
        for entry in entries.values():
            if not _ID.fullmatch(entry.id):
                yield part, entry.id, Phrase("an id is made of small Latin letters, digits and hyphens")
            for field, ids, target in references(entry):
                for wanted in ids:
                    if wanted is not None and wanted not in known[target]:
                        yield part, entry.id, _dangling(field, wanted, target)
            for effects in _effects(entry):
                yield from ((part, entry.id, cause) for cause in _bad_effects(effects, known))
            yield from ((part, entry.id, cause) for cause in _dead_ends(entry, catalog))


def _rule_problems(catalog: Catalog) -> Iterator[tuple[str, str, Phrase]]:
    rules, stops = catalog.rules, set(get_args(StopKind)) - {"lair"}
    named: tuple[tuple[str, Iterable[str], Container[str], str], ...] = (
        ("body.weary", rules.body.weary, catalog.conditions, "conditions"),
        ("body.hunger", rules.body.hunger, catalog.conditions, "conditions"),
        ("voyage.swaps", rules.voyage.swaps, stops, "stops"),
        ("voyage.rows", [kind for row in rules.voyage.rows for kind in row], stops, "stops"),
    )
    for key, ids, known, target in named:
        yield from (("rules", key, _dangling(key, one, target)) for one in ids if one not in known)
    required: tuple[tuple[str, str, Container[str], Iterable[str]], ...] = (
        ("rules", "shop.supplies", rules.shop.supplies, ("stores", "bandages")),
        ("rules", "fight.wind_up", rules.fight.wind_up, get_args(Answer)),
        ("rules", "quests.rewards", rules.quests.rewards, [k for k in get_args(QuestKind) if k != "earn"]),
        ("words", "words", [name for name, words in catalog.words.items() if words], get_args(WordList)),
    )
    for part, key, given, wanted in required:
        yield from ((part, key, Phrase("it lacks “{id}”", id=one)) for one in wanted if one not in given)
    if len(rules.bench.grades) != len(catalog.grades) - 1:
        yield "rules", "bench.grades", Phrase("it needs a total for each grade but the first")


def _dangling(field: str, wanted: object, target: str) -> Phrase:
    return Phrase("{field} names “{id}”, which is not among the {part}", field=field, id=wanted, part=target)


def _effects(entry: Entry) -> Iterator[Effects]:
    if isinstance(entry, Influence):
        yield from (trigger.effects for trigger in entry.triggers)
    if isinstance(entry, Scene):
        for choice in entry.choices:
            yield from (outcome.effects for outcome in (choice.success, choice.failure) if outcome)


def _bad_effects(effects: Effects, known: dict[str, Container[str]]) -> Iterator[Phrase]:
    for name, value in effects.items():
        if name in AMOUNT_EFFECTS:
            try:
                dice = parse(str(value))
                if dice.minimum is None or dice.maximum is None:
                    yield Phrase("{field} needs a least and a most, to be shown before a choice", field=name)
            except DiceError as error:
                yield Phrase(
                    "{field} has bad dice, “{dice}”: {cause}", field=name, dice=value, cause=error.phrase
                )
        elif name not in ID_EFFECTS:
            yield Phrase("there is no effect called “{name}”", name=name)
        elif value != _WILDCARDS.get(name) and str(value) not in known[ID_EFFECTS[name]]:
            yield _dangling(name, value, ID_EFFECTS[name])


def _is_a_way_out(choice: Choice) -> bool:
    refusable = choice.cost or choice.takes or choice.after or _REFUSABLE & choice.success.effects.keys()
    return not (refusable or choice.stay)


def _dead_ends(entry: Entry, catalog: Catalog) -> Iterator[Phrase]:
    match entry:
        case Scene():
            needs_an_answer = not all(choice.stay for choice in entry.choices)
            if needs_an_answer and not any(map(_is_a_way_out, entry.choices)):
                yield Phrase("it needs a way out that costs nothing")
            if any((choice.check is None) != (choice.failure is None) for choice in entry.choices):
                yield Phrase("a choice needs both a check and a failure, or neither")
        case Move() if set(entry.answers) != set(get_args(Answer)):
            yield Phrase("it needs all four answers")
        case Species() if (entry.weight.minimum or 0) < 1 or entry.weight.maximum is None:
            yield Phrase("its weight needs a least and a most, both above 0")
        case Species() if entry.lair and entry.id not in catalog.pages:
            yield Phrase("a named fish needs a page")
        case Water():
            landing = [one for one in catalog.species.values() if one.water == entry.id and not one.from_row]
            if not (any(one.day for one in landing) and any(one.night for one in landing)):
                yield Phrase("its landing needs fish by day and by night")
            if not catalog.named_fish(entry.id):
                yield Phrase("it needs a named fish")
        case Background() if len({*entry.primary, *entry.major, *entry.minor}) < 12:
            yield Phrase("it names a skill twice")
