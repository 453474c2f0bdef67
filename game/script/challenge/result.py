"""A challenge's score, and the writing of its result."""

from pathlib import Path

from game.engine import commands as do
from game.engine.command import Command
from game.engine.game import Game
from game.phrase import Phrase
from game.saves import cannot_write, disk
from game.script.directives import Challenge, Rules, Score
from game.script.errors import ScriptError
from game.script.grammar import spell
from game.script.transcript import Transcript


def score(game: Game) -> int | None:
    """The coins that the voyage brought home; None until it is over."""
    voyages = game.state.journal.voyages
    return voyages[-1].coins if game.state.angler.challenge and voyages and not game.state.voyage else None


class ChallengeRecorder:
    """Records a challenge from its start, and writes the result once the voyage is over."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.failure: Phrase | None = None  # nothing is written until the end
        self._transcript = Transcript(game)
        self.score: int | None = None
        if game.state.fishing.patient:
            self._transcript.command(do.SetPatient(True))

    def command(self, command: Command) -> None:
        # A date or a new name changes nothing in a challenge.
        if self.score is None and not isinstance(command, do.SetDate | do.Rename):
            self._transcript.command(command)
            self.score = score(self.game)

    def ticks(self, count: int) -> None:
        if self.score is None:
            self._transcript.ticks(count)
            self.score = score(self.game)

    def close(self) -> None:
        """It holds no file open; this lets it stand wherever a Recorder can."""

    def text(self) -> str:
        angler, rules = self.game.state.angler, self.game.catalog.rules.number
        opening = [spell(Challenge(angler.challenge or "", angler.name)), spell(Rules(rules))]
        if self.score is not None:
            opening.append(spell(Score(self.score)))
        self._transcript.flush_ticks()
        return "\n".join([*opening, "", *self._transcript.lines, ""])

    def write(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            disk.write_file(path, self.text().encode())
        except OSError as error:
            raise ScriptError.because(cannot_write(path, error)) from None
