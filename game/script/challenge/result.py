"""Write and read the result of a lent run: three opening lines, and then every move."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from game.engine.angler.names import clipped_name
from game.engine.game import Game
from game.engine.voyage.stops import STOPS
from game.pages.contest import Result
from game.phrase import printable
from game.script.challenge.contest import Contest, final_score
from game.script.directives import Challenge, Lent, Rules, Score
from game.script.errors import ScriptError
from game.script.grammar import spell
from game.script.parser import parse_line
from game.script.runner import DEFAULT_NAME

_MOST_LINES = 100_000
_MARGIN = " \t>|`\xa0\u200b\u200e\u200f\u2060\ufeff\x1a"  # what mail and chat put around a line
_LINE = re.compile("([^\r\n\x85\u2028\u2029]*)(?:\r\n|.|$)", re.DOTALL)
_RULES = re.compile(r"rules\s+\d", re.IGNORECASE)
# A chat may put the sender and the time before the first line.
_OPENING = re.compile(r"^(?:rules|score)\s+\d.*|\b(?:challenge\s|expedition\s+lent\b).*", re.IGNORECASE)


class Claim(Struct, frozen=True):
    """A result as it was read, with nothing checked."""

    contest: Contest
    result: Result
    has_score: bool
    moves: list[tuple[int, str]]  # each with its line's number; a signature may follow the last

    def words(self) -> Iterator[list[str]]:
        """Split each move into words. Unlike parsing, this works on commands that have since been retired."""
        return (_words(text) for _, text in self.moves)


def read_claim(text: str) -> Claim:
    """Find a result in a text, which may be quoted or be part of a letter. Raises ScriptError."""
    lines = list(_lines(text))
    rules_at = next((place for place, (_, line) in enumerate(lines) if _RULES.match(line)), len(lines))
    opening: dict[type, object] = {}
    first, end = max(0, rules_at - 2), 0
    for place, (number, written) in enumerate(lines[first : rules_at + 3], first):
        if not (found := _OPENING.search(written)):
            continue
        try:
            if line := parse_line(found[0], number):
                opening[type(line.action)], end = line.action, place + 1
        except ScriptError:
            if place >= rules_at - 1:  # an earlier line may be the letter's own
                raise
    match opening.get(Lent) or opening.get(Challenge), opening.get(Rules):
        case Lent(tide, str(code), name), Rules(rules):
            contest = Contest(code, True, tide)
        case Challenge(code, name), Rules(rules):
            contest = Contest(code)
        case _:
            raise not_a_result()
    score = score if isinstance(score := opening.get(Score), Score) else None
    result = Result(
        name=shown_name(name or ""),
        coins=score.coins if score else 0,
        locks=score.locks if score else None,
        patient=_is_patient(line for _, line in lines[end:]),
        rules=rules,
    )
    return Claim(contest, result, score is not None, lines[end:])


def result_of(game: Game, moves: Iterable[str]) -> Result:
    """Sum up a lent run that is over."""
    score, journal = final_score(game), game.state.journal
    assert score
    run = journal.expeditions[-1] if journal.expeditions else journal.voyages[-1]
    credits = sorted(run.credits, key=lambda one: -one.coins)
    boons = game.catalog.boons
    return Result(
        name=game.state.angler.name,
        coins=score.coins,
        locks=score.locks,
        patient=_is_patient(moves),
        rules=game.catalog.rules.number,
        route="" if journal.expeditions else "".join(STOPS[kind].glyph for kind in journal.voyages[-1].route),
        build=tuple((boons[one.boon].name, one.level) for one in credits),
    )


def result_text(contest: Contest, result: Result, moves: Iterable[str]) -> str:
    opening = (contest.opening(result.name), Rules(result.rules), Score(result.coins, result.locks))
    return "\n".join([*map(spell, opening), "", *moves, ""])


def shown_name(name: str) -> str:
    """Make a stranger's name safe to show."""
    return clipped_name(printable(name)).strip() or DEFAULT_NAME


def not_a_result() -> ScriptError:
    return ScriptError("This is not a challenge's result, which has “challenge”, “rules” and “score” lines.")


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that is not blank or a comment, with its number."""
    for number, found in enumerate(_LINE.finditer(text), 1):
        if number > _MOST_LINES:
            raise ScriptError("A result has {most} lines at most.", most=_MOST_LINES)
        if (line := found[1].strip(_MARGIN).strip()) and line[0] != "#":
            yield number, line


def _words(move: str) -> list[str]:
    return move.partition("#")[0].lower().split()


def _is_patient(moves: Iterable[str]) -> bool:
    """Say whether the moves were played in patient mode. Only that mode writes `go`."""
    return any(_words(move) in (["patient", "on"], ["go"]) for move in moves)
