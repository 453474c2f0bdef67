"""Verify the result of a challenge or a lent expedition by playing it again."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine import commands as do
from game.engine.catalog import Catalog
from game.engine.game import Game
from game.phrase import Phrase
from game.script.arguments import TICKS_AN_HOUR
from game.script.challenge.contest import LONGEST_HOURS, Contest, final_score
from game.script.directives import Action, Begin, Bot, Challenge, Lent, Score, Tick, Until
from game.script.errors import ScriptError, ScriptFailedError
from game.script.parser import Line, Script, parse_script
from game.script.runner import DEFAULT_NAME, claim_of, start_game, steps
from game.script.words import split_lines

_HEAD = 8  # lines, among which a result has its claim and any “patient on” that it began with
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
    *(do.Row, do.Choose, do.Release, do.TurnHome, do.BeginHome, do.Reroll, do.Jettison, do.Ashore),
    *(do.Wait, do.StopWaiting, do.Sleep, do.Bandage, do.Use, do.SpendPoints),
    *(Tick, Until),
)
_AT_A_LOCK = (do.Buy, do.Upgrade, do.Provision, do.Fit, do.Train, do.Repair)


class Verdict(Struct, frozen=True):
    contest: Contest
    name: str
    rules: int
    score: int  # as claimed
    locks: int | None
    patient: bool
    objection: Phrase | None = None  # why it is not confirmed


def claim_in(text: str) -> Verdict:
    """What a result written by the game claims, read quickly and not checked. It may have no score yet."""
    lines = split_lines(text)
    telling = [line for line in ("go", "patient on") if line in lines[_HEAD:]]
    return _claim(parse_script("\n".join([*lines[:_HEAD], *telling])))


def verify(catalog: Catalog, text: str) -> Verdict:
    """Play a result again from its code. Raises ScriptError if the text is no result at all."""
    script = parse_script(text)
    verdict = _claim(script)
    if script.score is None:
        raise _no_result()
    try:
        _need_score(final_score(replay(catalog, script)), Score(verdict.score, verdict.locks))
    except ScriptError as error:
        objection = Phrase("{claim} {reason}", claim=claim_of(script), reason=error.phrase)
        return replace(verdict, objection=objection)
    return verdict


def is_fair(action: Action, expedition: bool) -> bool:
    return isinstance(action, (*_ON_THE_VOYAGE, *((*_AT_A_LOCK, Lent) if expedition else (Challenge,))))


def need_fair(line: Line, expedition: bool = False) -> None:
    """Refuse a line that cannot stand in a result."""
    action = line.action.command if isinstance(line.action, Begin) else line.action
    if isinstance(action, Bot):
        raise ScriptFailedError("A bot's play does not count.").at(line.number, line.text)
    if not is_fair(action, expedition):
        raise ScriptFailedError("That is no part of a challenge's voyage.").at(line.number, line.text)


def replay(catalog: Catalog, script: Script) -> Game:
    """Play a result, finished or not, refusing all that is not fair."""
    for line in (*script.makers, *script.lines):
        need_fair(line, script.lent is not None)
    if script.rules != catalog.rules.number:
        raise ScriptFailedError(
            "It comes from another version of the rules ({theirs:d}; these are {ours:d}), "
            "so it cannot be checked here.",
            theirs=script.rules,
            ours=catalog.rules.number,
        )
    game, ticks = start_game(script, catalog), 0
    for line in script.lines:
        if final_score(game):
            raise ScriptFailedError("The voyage was over by then.").at(line.number, line.text)
        for step in steps(game, line):
            ticks += step if isinstance(step, int) else 0
            if ticks > LONGEST_HOURS * TICKS_AN_HOUR:
                raise ScriptFailedError("A challenge lasts {hours} hours at most.", hours=LONGEST_HOURS)
            game.take(step)
    return game


def _claim(script: Script) -> Verdict:
    if script.rules is None:
        raise _no_result()
    if (lent := script.lent) and lent.code:
        contest, name = Contest(lent.code, True, lent.tide), lent.name
    elif challenge := script.challenge:
        contest, name = Contest(challenge.code), challenge.name
    else:
        raise _no_result()
    return Verdict(
        contest, name or DEFAULT_NAME, script.rules, script.score or 0, script.locks, script.patient
    )


def _need_score(earned: Score | None, claimed: Score) -> None:
    if not earned:
        raise ScriptFailedError("The voyage is not finished.")
    if earned.coins != claimed.coins:
        raise ScriptFailedError("Played again, the voyage scores {earned}.", earned=earned.coins)
    if earned.locks != claimed.locks:
        raise ScriptFailedError("Played again, it pays {count} {count:toll|tolls}.", count=earned.locks or 0)


def _no_result() -> ScriptError:
    return ScriptError("This is not a challenge's result, which has “challenge”, “rules” and “score” lines.")
