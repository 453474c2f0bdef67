"""Start, open and save a career in one call. `import game` offers these; see docs/library.md."""

from pathlib import Path

from game.content import load_catalog
from game.engine.catalog import Catalog
from game.engine.creation import Design, new_career
from game.engine.game import Game
from game.saves import read_save, write_save


def start_career(angler: str | Design, seed: int = 0, catalog: Catalog | None = None) -> Game:
    """Start a career, for a name or a whole design. Raises Refused for one that breaks the rules."""
    catalog = catalog or load_catalog()
    design = Design(angler) if isinstance(angler, str) else angler
    return Game(catalog, new_career(catalog, seed, design))


def open_career(path: Path | str, catalog: Catalog | None = None) -> Game:
    """Open the career in a save, or raise SaveError. Playing it does not change the file."""
    catalog = catalog or load_catalog()
    return Game(catalog, read_save(path, catalog))


def save_career(career: Game, path: Path | str) -> None:
    """Write a save that the game can open. Raises SaveError, and leaves the old file, if it cannot."""
    write_save(path, career.state, career.catalog)
