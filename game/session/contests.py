"""A session with a lent angler: a challenge, or an expedition that can be left and taken up again."""

import secrets
from contextlib import suppress
from pathlib import Path

from game.engine import commands
from game.engine.angler.names import clipped_name
from game.engine.catalog import Catalog
from game.engine.events import Event
from game.engine.game import Game
from game.engine.lending import lent_background
from game.engine.state import State
from game.pages import contest as contest_pages
from game.phrase import Phrase, PhrasedError
from game.saves import SaveFolder, disk
from game.saves.errors import shown
from game.script import ScriptError, parse_script
from game.script.challenge.codes import CODES, code_of
from game.script.challenge.contest import Contest
from game.script.challenge.result import ChallengeRecorder
from game.script.challenge.verdict import claim_in, is_fair, replay
from game.script.files import read_script
from game.session import Session
from game.session.results import Results


def fresh_expedition(catalog: Catalog, background: str, tide: int) -> Contest:
    """A code drawn by chance from those that lend this background."""
    while lent_background(catalog, number := secrets.randbelow(CODES)).id != background:
        pass
    return Contest(code_of(number), True, tide)


class _Unfinished:
    """Saves an expedition as its result so far, so that the finished one can be verified from its start."""

    def __init__(self, recorder: ChallengeRecorder, path: Path) -> None:
        self._recorder, self._path = recorder, path

    def save(self, state: State, /) -> None:
        if self._recorder.score is None:
            self._recorder.write(self._path)

    def close(self) -> None:
        """It holds no file open."""


class ContestSession(Session):
    """The result is written as soon as the voyage or the expedition is over."""

    def __init__(self, folder: SaveFolder, contest: Contest, name: str, patient: bool) -> None:
        self.contest, self.results = contest, Results(folder)
        self.unwritten = ""  # the result's text, if no file could hold it
        self._unfinished, notices = self.results.unfinished_path(contest), []
        game, lines = Game(folder.catalog, contest.start(folder.catalog, clipped_name(name))), list[str]()
        if contest.expedition and self._unfinished.exists():
            try:
                game, lines = _taken_up(folder.catalog, contest, self._unfinished)
            except ScriptError as error:
                notices.append(self._set_aside(error))
        self._result = ChallengeRecorder(game, contest, lines)
        store = _Unfinished(self._result, self._unfinished) if contest.expedition else None
        super().__init__(game, store, self._result)
        if patient and not game.state.fishing.patient:
            self.do(commands.SetPatient(True))
        self.notify(*notices)
        self.listeners.append(self.finish_if_over)

    def do(self, command: commands.Command) -> list[Event] | None:
        """What a result cannot hold is refused, or the play could be neither verified nor taken up again."""
        unrecorded = isinstance(command, commands.SetDate | commands.Rename)
        if unrecorded or self.game.refusal(command) or is_fair(command, self.contest.expedition):
            return super().do(command)
        self.tell(Phrase("That is no part of a challenge's voyage."), "bad")
        return None

    def finish_if_over(self, happened: list[Event]) -> None:
        if self.outcome or not (score := self._result.score):
            return
        values = {"code": self.contest.code, "coins": score.coins}
        self.outcome = [
            Phrase("Expedition {code}: you scored {coins}.", **values)
            if self.contest.expedition
            else Phrase("Challenge {code}: you scored {coins}.", **values)
        ]
        self._write_result()
        self.scoreboard = board = self.results.scoreboard(self.contest)
        state, patient = self.game.state, claim_in(self._result.text()).patient
        own = contest_pages.Standing(state.angler.name, score.coins, score.locks, patient, "own")
        self.card = contest_pages.card(self.game, board, own)

    def _write_result(self) -> None:
        wanted = self.results.next_path(self.contest)
        path: Path | None = wanted
        try:
            self._result.write(wanted)
        except PhrasedError as error:
            self.warning = error.phrase
            self.outcome.append(error.phrase)
            path = disk.write_rescue_copy(wanted.name, self._result.text().encode())
        with suppress(OSError):
            self._unfinished.unlink()
        if not path:
            self.unwritten = self._result.text()
            return
        self.outcome.append(Phrase("The result is in {file}", file=str(path)))
        self.outcome.append(Phrase("Send it to anyone: “slackwater challenge verify FILE” checks it."))

    def _set_aside(self, error: ScriptError) -> Phrase:
        path = self._unfinished
        kept = path.with_name(f"{path.name}.{secrets.token_hex(3)}")
        with disk.writing(kept):
            path.rename(kept)
        return Phrase(
            "The unfinished expedition cannot go on, and starts afresh. {reason} It is kept in {file}",
            reason=error.phrase,
            file=shown(kept),
        )


def _taken_up(catalog: Catalog, contest: Contest, path: Path) -> tuple[Game, list[str]]:
    """The game where it was left, and the lines that led there."""
    text = read_script(path)
    if claim_in(text).contest != contest:
        raise ScriptError("It is the record of another expedition.")
    game = replay(catalog, script := parse_script(text))
    if not game.state.expedition:
        raise ScriptError("The voyage was over by then.")
    return game, [line.text for line in script.lines]
