"""A session with a lent angler. It is saved as a career is, with its moves beside it for the result."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.engine import commands, events
from game.engine.catalog import Catalog
from game.engine.events import Event
from game.engine.game import Game
from game.engine.lending import lent_background
from game.engine.state import State
from game.pages.contest import Result
from game.phrase import Phrase, PhrasedError
from game.saves import OpenSave, SaveError, SaveFolder, disk
from game.saves.errors import shown
from game.saves.folder import move_aside
from game.saves.paths import lines_of
from game.script.challenge.codes import CODES, code_of
from game.script.challenge.contest import Contest, final_score
from game.script.challenge.result import read_claim, result_of, result_text, shown_name
from game.script.challenge.verdict import is_fair
from game.script.files import read_script
from game.script.transcript import Transcript
from game.session import Session, Store, history, older_runs
from game.session.older_runs import Progress
from game.session.results import Results

_UNRECORDED = (commands.SetDate, commands.Rename)  # they change nothing in a lent run
_OF_A_CAREER = (
    *(events.FeatEarned, events.RecordSet, events.RivalBeaten, events.PageFound, events.RumourHeard),
    *(events.SpeciesFound, events.SpeciesMastered, events.TechniqueOpened, events.PlaceOpened),
)


def fresh_expedition(catalog: Catalog, background: str, tide: int) -> Contest:
    """Draw a code by chance from those that lend this background."""
    while lent_background(catalog, number := secrets.randbelow(CODES)).id != background:
        pass
    return Contest(code_of(number), True, tide)


class _Moves(Transcript):
    """The moves of a lent run. Each save leaves a mark among them, by which a snapshot finds its own."""

    failure: Phrase | None = None

    def __init__(self, game: Game, contest: Contest) -> None:
        super().__init__(game)
        self._contest = contest
        self.whole = True  # they lead from the start to the game as it stands
        self._over = bool(final_score(game)) or _has_rowed_on(game.state)

    def command(self, command: commands.Command) -> None:
        if not (self._over or isinstance(command, _UNRECORDED)):
            super().command(command)
            self._over = bool(final_score(self.game))

    def ticks(self, count: int) -> None:
        if not self._over:
            super().ticks(count)
            self._over = bool(final_score(self.game))

    def close(self) -> None:
        """Do nothing, since the save holds the file."""

    def read(self, path: Path) -> None:
        """Take up the stored moves as far as the mark of the game as it stands, if they have one."""
        try:
            stored = read_script(path).split("\n")
            self.lines = stored[: len(stored) - stored[::-1].index(self._mark())]
        except (PhrasedError, ValueError):
            self.whole = False

    def marked(self) -> bytes | None:
        """Mark the present moment, and give the bytes to store."""
        self.flush_ticks()
        if not self.whole:
            return None
        if self.lines[-1:] != [mark := self._mark()]:
            self.lines.append(mark)
        return "\n".join([*self.lines, ""]).encode()

    def _mark(self) -> str:
        return f"# {self._contest.stem} {self.game.catalog.rules.number} {self.game.digest}"


class ContestSession(Session):
    """Goes on with the unfinished run of a code, or starts one. Its save is kept until its result is safe."""

    def __init__(
        self,
        folder: SaveFolder,
        contest: Contest,
        name: str,
        patient: bool,
        progress: Progress = lambda *_: None,
    ) -> None:
        self.contest, self.results = contest, Results(folder)
        self.result: Result | None = None  # once the run is over
        self.unwritten = ""  # the result's text, if no file could hold it
        self._folder, self._text, self._is_put_away = folder, "", False
        path, notices = self.results.save_path(contest), list[Phrase]()
        replay = path.with_suffix(older_runs.ENDING)
        with suppress(OSError):  # the lock needs the folder; the first save will say what is wrong with it
            path.parent.mkdir(parents=True, exist_ok=True)
        resumed, carried = os.path.exists(path), None
        if resumed:
            self._save = _reopen(folder, contest, path, notices)
        else:
            carried = (
                _carry_over(folder.catalog, replay, notices, progress) if os.path.exists(replay) else None
            )
            self._save = OpenSave(
                path, carried or contest.start(folder.catalog, shown_name(name)), folder.catalog
            )
        game = Game(folder.catalog, self._save.state)
        self._is_stored = _has_rowed_on(game.state)
        self._moves = _Moves(game, contest)
        self._moves.whole = not carried
        if resumed:
            self._moves.read(lines_of(path))
        super().__init__(game, self._save, self._moves)
        self.notify(*notices)
        if not self._moves.whole:
            self.notify(Phrase("This run goes on unranked: its moves can no longer be played again."))
        if patient and not game.state.fishing.patient and not final_score(game):
            self.do(commands.SetPatient(True))
        self.save()
        if not self.unsaved:
            with suppress(OSError):
                move_aside(replay, "old")

    def do(self, command: commands.Command) -> list[Event] | None:
        """Refuse what a result cannot hold. Once a win is stored, the boat may row on."""
        if isinstance(command, commands.Onward):
            fair = self._is_stored
        else:
            fair = not self.result and is_fair(command, self.contest.expedition)
        if fair or isinstance(command, (*_UNRECORDED, commands.SetPatient)) or self.game.refusal(command):
            return super().do(command)
        self.tell(Phrase("That is no part of a challenge's voyage."), "bad")
        return None

    def _news_in(self, happened: list[Event]) -> list[Event]:
        return [event for event in happened if not isinstance(event, _OF_A_CAREER)]

    def _write(self, store: Store) -> object:
        if not final_score(self.game):
            self.result, self.outcome, self.opened, self._is_put_away = None, [], [], False
            return self._save.save(self.game.state, self._moves.marked())
        result = self.result or self._finish()
        if not self._is_stored:
            self._store_result(result)
        if not self._is_put_away:
            self._put_away()
        return None

    def _put_away(self) -> None:
        """Move a run whose result is safe from its save into the history."""
        self._is_put_away = True
        try:
            history.add_run(self._folder, self.game.state)
        except SaveError as error:
            self.notify(Phrase("The run is missing from the history. {cause}", cause=error.phrase))
        self._save.discard()

    def _finish(self) -> Result:
        self._moves.flush_ticks()
        moves = [line for line in self._moves.lines if not line.startswith("#")]
        self.result = result = replace(result_of(self.game, moves), ranked=self._moves.whole)
        if not result.ranked:
            moves = [f"# Unranked: its moves cannot be played again. {self.game.digest}"]
        self._text = result_text(self.contest, result, moves)
        values = {"code": self.contest.code, "coins": result.coins}
        self.outcome = [
            Phrase("Expedition {code}: you scored {coins}.", **values)
            if self.contest.expedition
            else Phrase("Challenge {code}: you scored {coins}.", **values)
        ]
        return result

    def _store_result(self, result: Result) -> None:
        before = self.results.ladder() if result.locks else {}
        try:
            path = self.results.add_own(self.contest, result, self._text)
        except SaveError:
            with suppress(SaveError):  # with the last moment saved, a later start can write the result
                self._save.save(self.game.state, self._moves.marked())
            raise
        self._is_stored = True
        catalog = self.game.catalog
        self.opened = [
            Phrase(
                "{background:cap}: tide {tide} of the ladder is open.",
                background=catalog.backgrounds[name],
                tide=won,
            )
            for name, won in (self.results.ladder() if before else {}).items()
            if before[name] < won <= len(catalog.tides)
        ]
        self.outcome += self.opened
        if result.ranked:
            self.outcome.append(Phrase("The result is in {file}", file=shown(path)))
            self.outcome.append(Phrase("Send it to anyone: “slackwater challenge verify FILE” checks it."))

    def _rescue(self, save: OpenSave) -> None:
        if not self.result or self._is_stored:
            copy = save.rescue(self.game.state, self._moves.marked())
        elif not (copy := disk.write_rescue_copy({f"{self.contest.stem}-rescued.txt": self._text.encode()})):
            self.unwritten = self._text
        if copy:
            self.notify(
                Phrase(
                    "The unsaved run is in {rescue}, a temporary folder. Move its files into {folder} soon.",
                    rescue=shown(copy.parent),
                    folder=shown(self.results.path),
                )
            )


def _has_rowed_on(state: State) -> bool:
    """Say whether an expedition went on after its win, and so after its result was stored."""
    return any(state.expedition or run.legs[run.length :] for run in state.journal.expeditions)


def _reopen(folder: SaveFolder, contest: Contest, path: Path, notices: list[Phrase]) -> OpenSave:
    """Open an unfinished run, going back to its backup if it is damaged."""
    try:
        save = folder.open(path)
    except SaveError as error:
        if not error.backup:
            raise
        folder.restore_backup(path)
        notices.append(Phrase("{cause} The run goes on from there.", cause=error.phrase))
        save = folder.open(path)
    if save.state.angler.challenge != contest.code:
        save.close()
        raise SaveError("{file} is not a save of this run. Move it elsewhere.", file=shown(path))
    return save


def _carry_over(catalog: Catalog, replay: Path, notices: list[Phrase], progress: Progress) -> State | None:
    """Rebuild an expedition that release 2 left unfinished. None if it must start afresh."""
    with suppress(PhrasedError):
        claim = read_claim(read_script(replay))
        lock = min(older_runs.locks_passed(claim), len(catalog.waters) - 1)
        if (
            lock
            and replay.stem == claim.contest.stem
            and (state := older_runs.at_lock(catalog, claim, lock, progress))
        ):
            notices.append(
                Phrase(
                    "The rules have changed. Your expedition goes on from lock {lock}, with new boons.",
                    lock=lock,
                )
            )
            return state
    notices.append(Phrase("The rules have changed. Your expedition starts again from the source."))
    return None
