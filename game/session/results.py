"""The folder of results: the player's own, friends' that have been verified, and unfinished expeditions.

Bests, streaks and the ladder are all read from these files, so there is no second record to fall out of step.
"""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from itertools import count
from pathlib import Path

from game.engine.lending import lent_background
from game.pages.contest import Scoreboard, Standing, Whose
from game.phrase import PhrasedError
from game.saves import SaveFolder, disk
from game.script import ScriptFailedError
from game.script.challenge.codes import number_of
from game.script.challenge.contest import Contest, par, streak
from game.script.challenge.verdict import Verdict, claim_in, verify
from game.script.files import read_script

_UNFINISHED = ".unfinished"


def utc_today() -> date:
    return datetime.now(UTC).date()


class Results:
    def __init__(self, folder: SaveFolder) -> None:
        self._catalog, self._own = folder.catalog, folder.path / "challenges"
        self._friends = self._own / "friends"

    def next_path(self, contest: Contest) -> Path:
        paths = (self._own / f"{contest.stem}-{attempt}.txt" for attempt in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def unfinished_path(self, contest: Contest) -> Path:
        return self._own / f"{contest.stem}{_UNFINISHED}"

    def unfinished(self) -> list[Contest]:
        """The latest first."""
        found = [
            (path.stat().st_mtime, claim.contest) for path, claim in _claims(self._own, f"*{_UNFINISHED}")
        ]
        return [contest for _, contest in sorted(found, key=lambda one: -one[0])]

    def add_friend(self, file: str | Path) -> Verdict:
        """Keep a copy of a result, once playing it again has confirmed it."""
        text = read_script(file)
        verdict = verify(self._catalog, text)
        if verdict.objection:
            raise ScriptFailedError("Not confirmed. {reason}", reason=verdict.objection)
        data = text.encode()
        path = self._friends / f"{verdict.contest.stem}-{hashlib.sha256(data).hexdigest()[:12]}.txt"
        with disk.writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            disk.write_file(path, data)
        return verdict

    def scoreboard(self, contest: Contest, with_par: bool = True) -> Scoreboard:
        """Each friend's best, the player's own, and par. Results under other rules are not compared."""
        folders: dict[Whose, Path] = {"own": self._own, "friend": self._friends}
        rows = [
            Standing(claim.name, claim.score, claim.locks, claim.patient, whose)
            for whose, folder in folders.items()
            for _, claim in _claims(folder, f"{contest.stem}-*.txt")
            if claim.contest == contest and claim.rules == self._catalog.rules.number
        ]
        if with_par:
            score = par(self._catalog, contest)
            rows.append(Standing("", score.coins, score.locks, False, "par"))
        best: dict[tuple[str, str], Standing] = {}
        for row in sorted(rows, key=lambda row: (row.locks or 0, row.coins), reverse=True):
            best.setdefault((row.whose, row.name if row.whose == "friend" else ""), row)
        played = {one.contest.code for one in self._own_claims(contest.expedition)}
        return Scoreboard(
            code=contest.code,
            expedition=contest.expedition,
            tide=contest.tide,
            command=contest.command,
            standings=tuple(best.values()),
            streak=streak(played, utc_today(), contest.expedition),
        )

    def ladder(self) -> dict[str, int]:
        """For each background, how many tides it has won in order from tide 0."""
        catalog = self._catalog
        won = {
            (lent_background(catalog, number_of(one.contest.code)).id, one.contest.tide)
            for one in self._own_claims(expedition=True)
            if one.locks == len(catalog.waters)
        }
        return {
            name: next(tide for tide in count() if (name, tide) not in won) for name in catalog.backgrounds
        }

    def _own_claims(self, expedition: bool) -> list[Verdict]:
        return [claim for _, claim in _claims(self._own, "*.txt") if claim.contest.expedition == expedition]


def _claims(folder: Path, pattern: str) -> Iterator[tuple[Path, Verdict]]:
    """A file that is no result is passed over."""
    for path in sorted(folder.glob(pattern)):
        with suppress(PhrasedError):
            if path.is_file():
                yield path, claim_in(read_script(path))
