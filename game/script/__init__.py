"""One small language for tests, recordings, challenges and the line mode; see docs/scripts.md."""

from game.script.errors import ScriptError, ScriptFailedError
from game.script.grammar import reference, spell
from game.script.parser import Line, Script, parse_line, parse_script
from game.script.recorder import Recorder, starting_save
from game.script.runner import Step, rules_notice, run, start_game, steps

__all__ = [
    "Line",
    "Recorder",
    "Script",
    "ScriptError",
    "ScriptFailedError",
    "Step",
    "parse_line",
    "parse_script",
    "reference",
    "rules_notice",
    "run",
    "spell",
    "start_game",
    "starting_save",
    "steps",
]
