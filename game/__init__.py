"""Slackwater, a roguelite fishing adventure for the terminal.

These names are the library, for bots and tools; see docs/library.md. Each is imported at its first use,
since every start of the game passes through this file.
"""

# Type checkers know this name, and importing it from typing would come before Ctrl+C is handled.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from game import bots, dice, saves, script
    from game.content import load_catalog
    from game.engine import commands, events, views
    from game.engine.catalog import Catalog
    from game.engine.core.command import Refused
    from game.engine.creation import Design
    from game.engine.game import Game
    from game.engine.state import State
    from game.library import open_career, save_career, start_career

__all__ = [
    "Catalog",
    "Design",
    "Game",
    "Refused",
    "State",
    "bots",
    "commands",
    "dice",
    "events",
    "load_catalog",
    "open_career",
    "save_career",
    "saves",
    "script",
    "start_career",
    "views",
]

# As pkgutil.resolve_name reads them. Without the colon it would hide a failed import, and ask here again.
_SOURCES = {
    "Catalog": "game.engine.catalog:Catalog",
    "Design": "game.engine.creation:Design",
    "Game": "game.engine.game:Game",
    "Refused": "game.engine.core.command:Refused",
    "State": "game.engine.state:State",
    "load_catalog": "game.content:load_catalog",
    **{name: f"game.library:{name}" for name in ("open_career", "save_career", "start_career")},
    **{name: f"game.engine.{name}:" for name in ("commands", "events", "views")},
    **{name: f"game.{name}:" for name in ("bots", "dice", "saves", "script")},
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _SOURCES:
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        from pkgutil import resolve_name

        globals()[name] = found = resolve_name(_SOURCES[name])
        return found

    def __dir__():
        return sorted({*globals(), *__all__})
