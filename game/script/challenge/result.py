"""Writes the result of a challenge or a lent expedition: all that was played, and the score."""

from collections.abc import Sequence
from pathlib import Path

from game.engine import commands as do
from game.engine.core.command import Command
from game.engine.game import Game
from game.phrase import Phrase
from game.saves import cannot_write, disk
from game.script.challenge.contest import Contest, final_score
from game.script.directives import Rules, Score
from game.script.errors import ScriptError
from game.script.grammar import spell
from game.script.transcript import Transcript


class ChallengeRecorder:
    """Records a challenge from its start, and writes the result once the voyage is over."""

    def __init__(self, game: Game, contest: Contest, lines: Sequence[str] = ()) -> None:
        """`lines` are those that brought the game to where it is."""
        self.game, self._contest = game, contest
        self.failure: Phrase | None = None  # whoever calls `write` is told of its failure
        self._transcript = Transcript(game)
        self._transcript.lines += lines
        self.score: Score | None = None
        if game.state.fishing.patient and not lines:
            self._transcript.command(do.SetPatient(True))

    def command(self, command: Command) -> None:
        # A date or a new name changes nothing in a challenge.
        if self.score is None and not isinstance(command, do.SetDate | do.Rename):
            self._transcript.command(command)
            self.score = final_score(self.game)

    def ticks(self, count: int) -> None:
        if self.score is None:
            self._transcript.ticks(count)
            self.score = final_score(self.game)

    def close(self) -> None:
        """It holds no file open; this lets it stand wherever a Recorder can."""

    def text(self) -> str:
        angler, rules = self.game.state.angler, self.game.catalog.rules.number
        opening = [spell(self._contest.opening(angler.name)), spell(Rules(rules))]
        if self.score is not None:
            opening.append(spell(self.score))
        self._transcript.flush_ticks()
        return "\n".join([*opening, "", *self._transcript.lines, ""])

    def write(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            disk.write_file(path, self.text().encode())
        except OSError as error:
            raise ScriptError.because(cannot_write(path, error)) from None
