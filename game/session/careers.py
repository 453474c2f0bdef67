"""Starts a session from a save, a new angler or a challenge, with no screen.

The script language is imported only for a challenge, to keep it out of the start of every other game.
"""

import os
import secrets
from datetime import UTC, datetime
from functools import partial
from itertools import count
from pathlib import Path

from game.engine import commands
from game.engine.angler.creation import Design, clipped_name, new_career
from game.engine.events import Event
from game.engine.game import Game
from game.phrase import Phrase, PhrasedError
from game.saves import OpenSave, SaveFolder, disk
from game.session import Session
from game.text.language import say

_SEEDS = 10**9  # short enough to pass on


def resume(folder: SaveFolder, path: Path) -> Session:
    save = folder.open(path)
    return _in_folder(folder, Game(folder.catalog, save.state), save)


def begin(folder: SaveFolder, design: Design, patient: bool, seed: int | None = None) -> Session:
    seed = secrets.randbelow(_SEEDS) if seed is None else seed
    game = Game(folder.catalog, new_career(folder.catalog, seed, design))
    game.do(commands.SetPatient(patient))
    session = _in_folder(folder, game, folder.create(game.state))
    session.is_new = True
    return session


def _in_folder(folder: SaveFolder, game: Game, save: OpenSave) -> Session:
    session = Session(game, save)
    session.free_name = partial(folder.free_name, but_for=save.path)
    folder.mark_played(save.path)
    session.notify(*folder.take_notices())
    return session


def challenger_name(folder: SaveFolder) -> str:
    """The name under which a challenge is taken: that of the angler last played."""
    entry = SaveFolder(folder.path, folder.catalog).last_played()
    return entry.name if entry else say("Angler")


def todays_code() -> str:
    from game.script.challenge.codes import daily_code

    return daily_code(datetime.now(UTC).date())


class ChallengeSession(Session):
    """A lent angler, who is never saved. The result is written as soon as the voyage is over."""

    def __init__(self, folder: SaveFolder, code: str, name: str, patient: bool) -> None:
        from game.script.challenge import codes, loadout, result

        self.code = codes.clean_code(code)
        game = Game(folder.catalog, loadout.challenge_state(folder.catalog, self.code, clipped_name(name)))
        game.do(commands.SetPatient(patient))
        self._result = result.ChallengeRecorder(game)
        super().__init__(game, recorder=self._result)
        self.unwritten = ""  # the result's text, if no file could hold it
        self._results = folder.path / "challenges"
        self.listeners.append(self.finish_if_over)

    def finish_if_over(self, happened: list[Event]) -> None:
        if self.outcome or (score := self._result.score) is None:
            return
        paths = (self._results / f"{self.code}-{attempt}.txt" for attempt in count(1))
        self.outcome = [Phrase("Challenge {code}: you scored {coins}.", code=self.code, coins=score)]
        wanted = next(each for each in paths if not os.path.lexists(each))
        path: Path | None = wanted
        try:
            self._result.write(wanted)
        except PhrasedError as error:
            self.warning = error.phrase
            self.outcome.append(error.phrase)
            path = disk.write_rescue_copy(wanted.name, self._result.text().encode())
        if not path:
            self.unwritten = self._result.text()
            return
        self.outcome.append(Phrase("The result is in {file}", file=str(path)))
        self.outcome.append(Phrase("Send it to anyone: “slackwater challenge verify FILE” checks it."))
