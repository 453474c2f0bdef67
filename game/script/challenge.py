"""Challenges: one voyage that is the same for everyone, and a result that anyone can check."""

from pathlib import Path

from msgspec import Struct

from game.engine import commands as do
from game.engine.catalog import Catalog
from game.engine.command import Command
from game.engine.game import Game
from game.phrase import Phrase
from game.script.blanks import TICKS_AN_HOUR
from game.script.codes import clean_code, todays_code
from game.script.directives import Begin, Bot, Challenge, Rules, Score, Tick, Until
from game.script.errors import ScriptError, ScriptFailedError
from game.script.grammar import spell
from game.script.loadout import challenge_state
from game.script.parser import Line, Script, parse_script
from game.script.runner import DEFAULT_NAME, start_game, steps, take
from game.script.transcript import Transcript

__all__ = ["ChallengeRecorder", "Verdict", "challenge_state", "clean_code", "score", "todays_code", "verify"]

_LONGEST_HOURS = 12
_ON_THE_VOYAGE = (
    *(do.Aim, do.Cast, do.Twitch, do.Strike, do.SetStance, do.Heave, do.Haul, do.Proceed, do.SetPatient),
    *(do.Row, do.Choose, do.Release, do.TurnHome, do.Ashore),
    *(do.Wait, do.StopWaiting, do.Sleep, do.Bandage, do.SpendPoints),
    *(Tick, Until),
)


def score(game: Game) -> int | None:
    """The coins that the voyage brought home; None until it is over."""
    voyages = game.state.journal.voyages
    return voyages[-1].coins if game.state.angler.challenge and voyages and not game.state.voyage else None


class ChallengeRecorder:
    """Made on a fresh challenge, and told of each command and run of ticks just after it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._transcript = Transcript(game)
        self._score: int | None = None
        if game.state.fishing.patient:
            self._transcript.command(do.SetPatient(True))

    def command(self, command: Command) -> None:
        # A date or a new name changes nothing in a challenge.
        if self._score is None and not isinstance(command, do.SetDate | do.Rename):
            self._transcript.command(command)
            self._score = score(self.game)

    def ticks(self, count: int) -> None:
        if self._score is None:
            self._transcript.ticks(count)
            self._score = score(self.game)

    def close(self) -> None:
        """It holds no file open; this lets it stand wherever a Recorder can."""

    def text(self) -> str:
        angler, rules = self.game.state.angler, self.game.catalog.rules.number
        opening = [spell(Challenge(angler.challenge or "", angler.name)), spell(Rules(rules))]
        if self._score is not None:
            opening.append(spell(Score(self._score)))
        self._transcript.catch_up()
        return "\n".join([*opening, "", *self._transcript.lines, ""])

    def write(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(self.text(), encoding="utf-8", newline="\n")
        except OSError as error:
            raise ScriptError("Cannot write {file}: {cause}.", file=path, cause=error.strerror) from None


class Verdict(Struct, frozen=True):
    code: str
    name: str
    score: int  # as claimed
    patient: bool
    objection: Phrase | None

    @property
    def confirmed(self) -> bool:
        return self.objection is None


def verify(catalog: Catalog, text: str) -> Verdict:
    """Play a result again from its code. Raises ScriptError if the text is no result at all."""
    script = parse_script(text)
    challenge, claimed = script.challenge, script.score
    if challenge is None or claimed is None or script.rules is None:
        raise ScriptError(
            "This is not a challenge's result, which has “challenge”, “rules” and “score” lines."
        )
    objection = None
    try:
        for line in (*script.makers, *script.lines):
            _need_fair(line)
        _replay(catalog, script)
    except ScriptError as error:
        objection = error.phrase
    patient = any(line.action == do.SetPatient(True) for line in script.lines)
    return Verdict(challenge.code, challenge.name or DEFAULT_NAME, claimed, patient, objection)


def _need_fair(line: Line) -> None:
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
            take(game, step)
    if (earned := score(game)) is None:
        raise ScriptFailedError("The voyage is not finished.")
    if earned != script.score:
        raise ScriptFailedError("Played again, the voyage scores {earned}.", earned=earned)
