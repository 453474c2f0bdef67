"""`expect KEY OP VALUE`: what a script may ask about the game, and how the answer is compared."""

import operator
import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import get_args

from game.engine import views
from game.engine.game import Game
from game.engine.state import Account
from game.script.directives import Expect
from game.script.errors import ScriptError, ScriptFailedError, excerpt, nearest
from game.script.report import career_report

_COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = r"[-+]?[0-9]{1,20}(\.[0-9]{1,20})?"


def known_values(game: Game) -> dict[str, object]:
    """Gather what `expect` can ask about: the report's keys, with dots for its tables, and some more."""
    state, status = game.state, views.status(game)
    angler, voyage = state.angler, state.voyage
    moment = {
        "rod": angler.rod,
        "lure": angler.lure,
        "licences": {water: water in angler.licences for water in game.catalog.waters},
        "attributes": {name: attribute.value for name, attribute in state.attributes.items()},
        "points": angler.points,
        "species": len(state.journal.species),
        "pages": len(state.journal.pages),
        "records": dict.fromkeys(game.catalog.species, 0),
        "ledger": dict.fromkeys(get_args(Account), 0),
        "requests": len(state.journal.favours),
        "works": sum(state.journal.works.values()),
        "quests": len(state.quests.today),
        "day": status.day,
        "night": status.night,
        "weather": state.clock.weather,
        "fatigue": state.body.fatigue,
        "shadows": len(state.fishing.shadows),
        "line-out": state.fishing.line is not None,
        "fighting": state.fishing.fight is not None,
        "patient": state.fishing.patient,
        "on-voyage": voyage is not None,
        "on-expedition": state.expedition is not None,
        "tolls": len(state.expedition.done) if state.expedition else 0,
        "row": len(voyage.path) if voyage else 0,
        "hold": len(voyage.hold) if voyage else 0,
        "drowned": angler.epitaph is not None,
    }
    return dict(_flattened(moment)) | dict(_flattened(career_report(game)))


def is_met(expect: Expect, known: Mapping[str, object]) -> bool:
    """Test an expectation. Raises ScriptError for an unknown key or a value of the wrong kind."""
    found, wanted = _look_up(expect.key, known), expect.value.strip().lower()
    if isinstance(found, int | float) and not isinstance(found, bool):
        if not re.fullmatch(_NUMBER, wanted):
            raise ScriptError("Compare “{key}” with a plain number, such as 1500 or 1.25.", key=expect.key)
        return bool(_COMPARISONS[expect.operator](Fraction(str(found)), Fraction(wanted)))
    if expect.operator not in ("==", "!="):
        raise ScriptError("“{key}” is not a number, so compare it with == or !=.", key=expect.key)
    if isinstance(found, bool) and wanted not in _TRUTHS:
        raise ScriptError("Compare “{key}” with true or false.", key=expect.key)
    same = found == _TRUTHS[wanted] if isinstance(found, bool) else str(found).lower() == wanted
    return same == (expect.operator == "==")


def check_expectation(game: Game, expect: Expect) -> None:
    """Check an `expect` line. Raises ScriptFailedError, with the value found, unless it is met."""
    known = {"digest": game.digest} if expect.key == "digest" else known_values(game)
    if not is_met(expect, known):
        found = _look_up(expect.key, known)
        shown = str(found).lower() if isinstance(found, bool) else str(found)
        raise ScriptFailedError("Not so: {key} is {found}.", key=expect.key, found=shown)


def _look_up(key: str, known: Mapping[str, object]) -> object:
    if (tidy := key.replace("_", "-")) in known:
        return known[tidy]
    within = (name for name in known if name.startswith(f"{tidy}."))
    if close := next(within, None) or nearest(tidy, known):
        raise ScriptError("There is no key “{key}”. Did you mean “{close}”?", key=excerpt(key), close=close)
    tables = dict.fromkeys(name.partition(".")[0] for name in known)
    raise ScriptError("There is no “{id}”. Choose from: {ids}.", id=excerpt(key), ids=", ".join(tables))


def _flattened(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in table.items():
        key = prefix + name.replace("_", "-")
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{key}.")
        else:
            yield key, len(value) if isinstance(value, list) else value
