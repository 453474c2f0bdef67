"""Verify the result of a challenge or a lent expedition by playing it again."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from game.engine import commands as do
from game.engine.catalog import Catalog
from game.engine.core.command import Refused
from game.engine.game import Game
from game.pages.contest import Result
from game.phrase import Phrase
from game.script.arguments import TICKS_AN_HOUR
from game.script.challenge.contest import LONGEST_HOURS, Contest, final_score
from game.script.challenge.result import Claim, not_a_result, result_of
from game.script.directives import Action, Begin, Bot, Tick, Until
from game.script.errors import ScriptError, ScriptFailedError
from game.script.parser import Line, parse_line
from game.script.runner import claim_phrase, steps

_ON_THE_VOYAGE = (
    *(
        do.Aim,
        do.Cast,
        do.Twitch,
        do.Strike,
        do.SetStance,
        do.Heave,
        do.Haul,
        do.Bait,
        do.Tie,
        do.Carry,
        do.Skip,
        do.RedrawBoons,
        do.Proceed,
        do.SetPatient,
    ),
    *(do.Row, do.Choose, do.Release, do.TurnHome, do.BeginHome, do.Reroll, do.RunHome, do.Ashore),
    *(do.Wait, do.StopWaiting, do.Sleep, do.Bandage, do.Use, do.SpendPoints),
    *(Tick, Until),
)
_ON_AN_EXPEDITION = (do.RunForLair,)


class Verified(Struct, frozen=True):
    contest: Contest
    result: Result
    moves: list[str]


def verify(catalog: Catalog, claim: Claim) -> Verified:
    """Play a result again from its code.

    Raises ScriptFailedError, which says who claimed what, if it is not confirmed.
    """
    if not claim.has_score:
        raise not_a_result()
    try:
        game, moves = _replay(catalog, claim)
        earned = replace(result_of(game, moves), patient=claim.result.patient)
        if earned.coins != claim.result.coins:
            raise ScriptFailedError("Played again, the voyage scores {earned}.", earned=earned.coins)
        if earned.locks != claim.result.locks:
            raise ScriptFailedError(
                "Played again, it pays {count} {count:toll|tolls}.", count=earned.locks or 0
            )
    except (ScriptFailedError, Refused) as error:
        result, contest = claim.result, claim.contest
        claimed = claim_phrase(result.name, result.coins, contest.code, contest.expedition, result.patient)
        objection = Phrase("{claim} {reason}", claim=claimed, reason=error.phrase)
        raise ScriptFailedError("Not confirmed. {reason}", reason=objection) from None
    return Verified(claim.contest, earned, moves)


def is_fair(action: Action, expedition: bool) -> bool:
    return isinstance(action, _ON_THE_VOYAGE) or (expedition and isinstance(action, _ON_AN_EXPEDITION))


def need_fair(line: Line, expedition: bool = False) -> None:
    """Refuse a line that cannot stand in a result."""
    action = line.action.command if isinstance(line.action, Begin) else line.action
    if isinstance(action, Bot):
        raise ScriptFailedError("A bot's play does not count.").at(line.number, line.text)
    if not is_fair(action, expedition):
        raise ScriptFailedError("That is no part of a challenge's voyage.").at(line.number, line.text)


def _replay(catalog: Catalog, claim: Claim) -> tuple[Game, list[str]]:
    """Play the moves to the end of the run. Each is parsed in its turn, so a bad one is found early."""
    if claim.result.rules != catalog.rules.number:
        raise ScriptFailedError(
            "It comes from another version of the rules ({theirs:d}; these are {ours:d}), "
            "so it cannot be checked here.",
            theirs=claim.result.rules,
            ours=catalog.rules.number,
        )
    game, ticks = Game(catalog, claim.contest.start(catalog, claim.result.name)), 0
    played: list[str] = []
    for number, text in claim.moves:
        if final_score(game):
            _refuse_further_move(number, text, claim.contest)
            break
        if not (line := parse_line(text, number)):
            continue
        need_fair(line, claim.contest.expedition)
        for step in steps(game, line):
            ticks += step if isinstance(step, int) else 0
            if ticks > LONGEST_HOURS * TICKS_AN_HOUR:
                raise ScriptFailedError("A challenge lasts {hours} hours at most.", hours=LONGEST_HOURS)
            game.take(step)
        played.append(line.text)
    if not final_score(game):
        raise ScriptFailedError("The voyage is not finished.")
    return game, played


def _refuse_further_move(number: int, text: str, contest: Contest) -> None:
    """Refuse a command after the end. Any other text there is the rest of the sender's letter."""
    line = None
    with suppress(ScriptError):
        line = parse_line(text, number)
    if line:
        need_fair(line, contest.expedition)
        raise ScriptFailedError("The voyage was over by then.").at(number, line.text)
