"""The lent runs that have been played here, and the boons met on them.

They are stored as the journal of a save, so they have a save's checks, backup and migrations.
"""

import os
from copy import deepcopy
from pathlib import Path

from game.engine.catalog import Catalog
from game.engine.state import State
from game.engine.state.journal import Journal
from game.saves import OpenSave, SaveFolder

_STANDINGS = ("met", "taken", "won")


def history_path(folder: SaveFolder) -> Path:
    return folder.path / "challenges" / "history" / "runs.toml"


def add_run(folder: SaveFolder, ended: State) -> None:
    """Enter a lent run that is over. Raises SaveError."""
    path, state = history_path(folder), deepcopy(ended)
    state.won = None
    is_first = not os.path.exists(path)
    with OpenSave(path, state if is_first else None, folder.catalog) as save:
        if not is_first:
            _carry_over(folder.catalog, save.state.journal, state.journal)
        save.save(state)


def _carry_over(catalog: Catalog, past: Journal, latest: Journal) -> None:
    # A run that rowed on was entered at its win, and takes that entry's place.
    wins = [
        [leg.takings for leg in run.legs[: run.length]]
        for run in latest.expeditions
        if run.legs[run.length :]
    ]
    earlier = [run for run in past.expeditions if [leg.takings for leg in run.legs] not in wins]
    latest.expeditions = [*earlier, *latest.expeditions][-catalog.rules.expedition.kept :]
    latest.voyages = [*past.voyages, *latest.voyages][-catalog.rules.expedition.kept :]
    for boon, standing in past.boons.items():
        latest.boons[boon] = max(standing, latest.boons.get(boon, standing), key=_STANDINGS.index)
