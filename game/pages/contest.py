"""How a result compares: the table of a challenge or a lent expedition, and the card to copy into a chat."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from game.engine.catalog import Catalog
from game.pages.facts import Fact, Figures
from game.pages.words import Sign, Words, gold, quiet, toned
from game.phrase import Phrase, printable
from game.text import amounts
from game.text.language import say

Whose = Literal["own", "friend", "par"]
_LEVELS = ("", " II", " III")
_ON_A_CARD = 4  # boons


class Result(Struct, frozen=True, kw_only=True):
    """How a lent run went. It names no ids, so it outlives any change of content."""

    name: str
    coins: int
    locks: int | None = None  # none in a challenge
    patient: bool = False
    rules: int
    ranked: bool = True  # false if its moves cannot be played again from the start
    route: str = ""  # a challenge's stops, as glyphs
    build: tuple[tuple[str, int], ...] = ()  # each boon's name and level, the best earner first


class Scoreboard(Struct, frozen=True, kw_only=True):
    code: str
    expedition: bool
    tide: int
    command: str  # that plays it
    standings: tuple[tuple[Whose, Result], ...]  # the best first
    streak: int  # days, or for expeditions weeks


def title(board: Scoreboard) -> str:
    if not board.expedition:
        return say("Challenge {code}", code=board.code)
    return say("Expedition {code}, tide {tide}", code=board.code, tide=board.tide)


def table(catalog: Catalog, board: Scoreboard, most_friends: int | None = None) -> Iterator[Fact]:
    """List par, the player's best, friends' results and the streak."""
    friends = [place for place, (whose, _) in enumerate(board.standings) if whose == "friend"]
    left_out = set(friends[most_friends:] if most_friends else ())
    rows = [row for place, row in enumerate(board.standings) if place not in left_out]
    for whose, result in rows:
        yield Sign("", (_who(whose, result), ": ", _in_words(catalog, result)))
    cells = [
        (
            Sign(_who(whose, result)),
            Sign(gold(_locks(catalog, result))),
            Sign(gold(amounts.number(result.coins))),
            Sign(quiet(", ".join(_marks(catalog, result)))),
        )
        for whose, result in rows
    ]
    yield Figures(cells, right=[2])
    if left_out:
        yield quiet(say("And {count} more from friends.", count=len(left_out)))
    if not any(whose == "own" for whose, _ in rows):
        yield quiet(say("You have no result yet."))
    if board.streak > 1:
        yield _streak(board)


def card(catalog: Catalog, board: Scoreboard, own: Result) -> list[str]:
    """Write a few lines of plain text: what was played, how it went, the build, and how to try it."""
    pars = [say("par {coins}", coins=par.coins) for whose, par in board.standings if whose == "par"]
    notes = [*pars, *([say(_streak(board)).rstrip(".")] if board.streak > 1 else [])]
    trail = own.route or _locks(catalog, own)
    boons = ", ".join(amounts.title(say(name)) + _LEVELS[level - 1] for name, level in own.build[:_ON_A_CARD])
    lines = [
        f"Slackwater · {title(board)}",
        " · ".join([f"{trail} {own.name}: {_in_words(catalog, own)}".strip(), *notes]),
        boons + (f" +{len(own.build) - _ON_A_CARD}" if own.build[_ON_A_CARD:] else ""),
        board.command,
    ]
    return [printable(line) for line in lines if line]


def _who(whose: Whose, result: Result) -> Words:
    if whose == "par":
        return quiet(say("Par"))
    return toned(say("Your best"), "bright") if whose == "own" else toned(result.name)


def _locks(catalog: Catalog, result: Result) -> str:
    return "" if result.locks is None else ("■" * result.locks).ljust(len(catalog.waters), "□")


def _marks(catalog: Catalog, result: Result) -> Iterator[str]:
    if result.patient:
        yield say("patient")
    if not result.ranked:
        yield say("unranked")
    elif result.rules != catalog.rules.number:
        yield say("rules {number:d}", number=result.rules)


def _in_words(catalog: Catalog, result: Result) -> str:
    parts = [amounts.coins(result.coins)]
    if result.locks is not None:
        parts.append(say("{paid} of {all} tolls", paid=result.locks, all=len(catalog.waters)))
    return ", ".join([*parts, *_marks(catalog, result)])


def _streak(board: Scoreboard) -> Phrase:
    if board.expedition:
        return Phrase("{count} {count:week|weeks} in a row.", count=board.streak)
    return Phrase("{count} {count:day|days} in a row.", count=board.streak)
