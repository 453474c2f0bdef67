"""`slackwater run`: play a script with no screen."""

import argparse
import json
import sys
import textwrap
from pathlib import Path

from game import script as scripts
from game.cli.arguments import whole_number
from game.cli.console import complain, drop_output, notify
from game.cli.progress import progress_bar
from game.cli.statuses import FAILED
from game.content import load_catalog
from game.engine import views
from game.engine.catalog import Catalog
from game.engine.game import Game
from game.engine.state.base import LARGEST_SEED
from game.saves import read_save, write_save
from game.saves.paths import user_path
from game.script import Script, ScriptFailedError
from game.script.arguments import TICKS_AN_HOUR
from game.script.directives import Bot
from game.script.files import read_script
from game.script.report import career_report
from game.text import amounts
from game.text.language import say
from game.text.narration import narrate_all

_USAGE_WIDTH = 28


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("script", metavar="SCRIPT", help=say("a file, or - for standard input"))
    parser.add_argument(
        "--seed",
        type=whole_number(0, LARGEST_SEED),
        metavar="N",
        help=say("the new career's seed, over the script's"),
    )
    parser.add_argument("--load", type=Path, metavar="FILE", help=say("start from this save"))
    parser.add_argument("--save", type=Path, metavar="FILE", help=say("save here, if every line succeeds"))
    parser.add_argument("--json", action="store_true", help=say("print one JSON object"))
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = _language_help()


def main(args: argparse.Namespace) -> int:
    catalog = load_catalog()
    try:
        script, game = open_script(catalog, args.script, args.load, args.seed)
    except ScriptFailedError as error:
        complain(say(error.phrase))
        return FAILED
    if notice := scripts.rules_notice(script, catalog, game.state.angler.name):
        complain(say(notice))
    try:
        (_play_quietly if args.json else _narrate)(game, script)
    except ScriptFailedError as error:
        _report(game, args, error={"line": error.line, "reason": say(error.reason)})
        complain(say(error.phrase))
        if args.save:
            complain(say("Nothing was saved."))
        return FAILED
    if args.save:
        notify([write_save(args.save, game.state, catalog, new_career=not args.load)])
    _report(game, args)
    return 0


def open_script(
    catalog: Catalog, name: str, load: Path | None, seed: int | None = None
) -> tuple[Script, Game]:
    """Read a script and start its game. A recording starts from the save that was written beside it."""
    script = scripts.parse_script(read_script(name))
    beside = scripts.starting_save(user_path(name))
    if (
        not load
        and seed is None
        and script.rules is not None
        and not script.angler_lines
        and beside.is_file()
    ):
        load = beside
    return script, scripts.start_game(script, catalog, seed, read_save(load, catalog) if load else None)


def _play_quietly(game: Game, script: Script) -> None:
    """Play without narration. A terminal is shown how many of the bots' hours have been played."""
    hours = sum(line.action.ticks for line in script.lines if isinstance(line.action, Bot)) // TICKS_AN_HOUR
    began, shown = game.state.clock.played, -1 if sys.stderr.isatty() else hours
    with progress_bar() as progress:
        for step in scripts.steps(game, script):
            game.take(step)
            if shown < (done := (game.state.clock.played - began) // TICKS_AN_HOUR) < hours:
                progress(shown := done, hours)


def _narrate(game: Game, script: Script) -> None:
    for line in script.lines:
        # A bot lands hundreds of fish, so only its great moments are told.
        tones = ("great",) if isinstance(line.action, Bot) else ("plain", "good", "bad", "great")
        for step in scripts.steps(game, Script([line], script.opening)):
            for remark in narrate_all(game.take(step)):
                if remark.tone in tones:
                    _tell(f"{amounts.clock(views.status(game).time_of_day)}  {say(remark.phrase)}")


def _tell(text: str) -> None:
    """Print a line. If the reader has left, the script still goes on to its save and its status."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        drop_output()


def _report(game: Game, args: argparse.Namespace, **more: object) -> None:
    if args.json:
        _tell(json.dumps(career_report(game) | more))
        return
    status = views.status(game)
    _tell(
        say(
            "{name}, level {level}, at {water} on day {day}: {coins} {coins:coin|coins}, "
            "{landed} {landed:fish|fish} landed, {time} of play. Digest {digest}.",
            name=status.name,
            level=status.level,
            water=status.water,
            day=status.day,
            coins=status.coins,
            landed=game.world.tally("landed"),
            time=amounts.play_time(status.played),
            digest=game.digest,
        )
    )


def _language_help() -> str:
    lines = []
    for chapter, entries in scripts.help_chapters().items():
        lines += ["", f"{say(chapter)}:"]
        for usage, text in entries:
            if len(usage) >= _USAGE_WIDTH:
                lines += textwrap.wrap(usage, 78, initial_indent="  ", subsequent_indent="      ")
                usage = ""
            lines.append(f"  {usage:<{_USAGE_WIDTH}}{say(text)}")
    return "\n".join(lines[1:])
