"""One small language for tests, recordings, challenges and the line mode; see docs/scripts.md."""

# mypy: implicit-reexport
from game.script.errors import ScriptError, ScriptFailedError
from game.script.grammar import help_chapters, spell
from game.script.parser import Script, parse_line, parse_script
from game.script.recorder import Recorder, starting_save
from game.script.runner import Step, rules_notice, run, start_game, steps
