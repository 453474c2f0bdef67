"""Verify a challenge's result by playing it again."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine import commands as do
from game.engine.catalog import Catalog
from game.phrase import Phrase
from game.script.arguments import TICKS_AN_HOUR
from game.script.challenge.result import score
from game.script.directives import Begin, Bot, Challenge, Tick, Until
from game.script.errors import ScriptError, ScriptFailedError
from game.script.parser import Line, Script, parse_script
from game.script.runner import DEFAULT_NAME, claim_of, start_game, steps

_LONGEST_HOURS = 12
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


class Verdict(Struct, frozen=True):
    code: str
    name: str
    score: int  # as claimed
    patient: bool
    objection: Phrase | None  # why it is not confirmed


def verify(catalog: Catalog, text: str) -> Verdict:
    """Play a result again from its code. Raises ScriptError if the text is no result at all."""
    script = parse_script(text)
    challenge, claimed = script.challenge, script.score
    if challenge is None or claimed is None or script.rules is None:
        raise ScriptError(
            "This is not a challenge's result, which has “challenge”, “rules” and “score” lines."
        )
    verdict = Verdict(challenge.code, challenge.name or DEFAULT_NAME, claimed, script.patient, None)
    try:
        for line in (*script.makers, *script.lines):
            need_fair(line)
        _replay(catalog, script)
    except ScriptError as error:
        objection = Phrase("{claim} {reason}", claim=claim_of(script), reason=error.phrase)
        return replace(verdict, objection=objection)
    return verdict


def need_fair(line: Line) -> None:
    """Refuse a line that cannot stand in a result."""
    action = line.action.command if isinstance(line.action, Begin) else line.action
    if isinstance(action, Bot):
        raise ScriptFailedError("A bot's play does not count.").at(line.number, line.text)
    if not isinstance(action, (*_ON_THE_VOYAGE, Challenge)):
        raise ScriptFailedError("That is no part of a challenge's voyage.").at(line.number, line.text)


def _replay(catalog: Catalog, script: Script) -> None:
    if script.rules != catalog.rules.number:
        raise ScriptFailedError(
            "It comes from another version of the rules ({theirs:d}; these are {ours:d}), "
            "so it cannot be checked here.",
            theirs=script.rules,
            ours=catalog.rules.number,
        )
    game, ticks = start_game(script, catalog), 0
    for line in script.lines:
        if score(game) is not None:
            raise ScriptFailedError("The voyage was over by then.").at(line.number, line.text)
        for step in steps(game, line):
            ticks += step if isinstance(step, int) else 0
            if ticks > _LONGEST_HOURS * TICKS_AN_HOUR:
                raise ScriptFailedError("A challenge lasts {hours} hours at most.", hours=_LONGEST_HOURS)
            game.take(step)
    if (earned := score(game)) is None:
        raise ScriptFailedError("The voyage is not finished.")
    if earned != script.score:
        raise ScriptFailedError("Played again, the voyage scores {earned}.", earned=earned)
