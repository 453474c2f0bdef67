"""How a result compares: the table of a challenge or a lent expedition, and the card to copy into a chat."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from game.engine import views
from game.engine.catalog import Catalog
from game.engine.game import Game
from game.engine.state.build import Credit
from game.engine.voyage.stops import STOPS
from game.pages.facts import Fact, Figures
from game.pages.words import Sign, Words, gold, named, quiet, toned
from game.phrase import Phrase, printable
from game.text import amounts
from game.text.language import say

Whose = Literal["own", "friend", "par"]
_LEVELS = ("", " II", " III")
_ON_A_CARD = 4  # boons


class Standing(Struct, frozen=True):
    name: str
    coins: int
    locks: int | None  # none in a challenge
    patient: bool
    whose: Whose


class Scoreboard(Struct, frozen=True, kw_only=True):
    code: str
    expedition: bool
    tide: int
    command: str  # that plays it
    standings: tuple[Standing, ...]  # the best first
    streak: int  # days, or for expeditions weeks


def title(board: Scoreboard) -> str:
    if not board.expedition:
        return say("Challenge {code}", code=board.code)
    return say("Expedition {code}, tide {tide}", code=board.code, tide=board.tide)


def table(catalog: Catalog, board: Scoreboard) -> Iterator[Fact]:
    """Par, the player's best and each friend's, and the streak."""
    for row in board.standings:
        yield Sign("", (_who(row), ": ", _in_words(catalog, row)))
    cells = [
        (
            Sign(_who(row)),
            Sign(gold(_locks(catalog, row))),
            Sign(gold(amounts.number(row.coins))),
            Sign(quiet(say("patient") if row.patient else "")),
        )
        for row in board.standings
    ]
    yield Figures(cells, right=[2])
    if not any(row.whose == "own" for row in board.standings):
        yield quiet(say("You have no result yet."))
    if board.streak > 1:
        yield _streak(board)


def card(game: Game, board: Scoreboard, own: Standing) -> list[str]:
    """A few lines of plain text: what was played, how it went, the build, and how to try it."""
    catalog, runs = game.catalog, views.outset(game).past
    if board.expedition:
        trail, credits = _locks(catalog, own), runs[0].credits
    else:
        voyage = views.journal(game).voyages[0]
        trail, credits = "".join(STOPS[kind].glyph for kind in voyage.route), voyage.credits
    pars = [say("par {coins}", coins=row.coins) for row in board.standings if row.whose == "par"]
    notes = [*pars, *([say(_streak(board)).rstrip(".")] if board.streak > 1 else [])]
    lines = [
        f"Slackwater · {title(board)}",
        " · ".join([f"{trail} {printable(own.name)}: {_in_words(catalog, own)}".strip(), *notes]),
        _build(catalog, credits),
        board.command,
    ]
    return [line for line in lines if line]


def _who(row: Standing) -> Words:
    if row.whose == "par":
        return quiet(say("Par"))
    return toned(say("Your best"), "bright") if row.whose == "own" else toned(row.name)


def _locks(catalog: Catalog, row: Standing) -> str:
    return "" if row.locks is None else "■" * row.locks + "□" * (len(catalog.waters) - row.locks)


def _in_words(catalog: Catalog, row: Standing) -> str:
    parts = [amounts.coins(row.coins)]
    if row.locks is not None:
        parts.append(say("{paid} of {all} tolls", paid=row.locks, all=len(catalog.waters)))
    return ", ".join([*parts, *([say("patient")] if row.patient else [])])


def _streak(board: Scoreboard) -> Phrase:
    if board.expedition:
        return Phrase("{count} {count:week|weeks} in a row.", count=board.streak)
    return Phrase("{count} {count:day|days} in a row.", count=board.streak)


def _build(catalog: Catalog, credits: list[Credit]) -> str:
    """The boons that earned the most."""
    ranked = sorted(credits, key=lambda one: -one.coins)
    names = [named(catalog.boons[one.boon]) + _LEVELS[one.level - 1] for one in ranked[:_ON_A_CARD]]
    return ", ".join(names) + (f" +{len(ranked) - _ON_A_CARD}" if ranked[_ON_A_CARD:] else "")
