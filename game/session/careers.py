"""Start a session from a save or a new angler, with no screen."""

import secrets
from functools import partial
from pathlib import Path

from game.engine import commands
from game.engine.creation import Design, new_career
from game.engine.game import Game
from game.saves import OpenSave, SaveFolder
from game.session import Session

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
