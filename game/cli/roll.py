"""`slackwater roll`: roll dice, or chart their exact odds."""

import argparse
import json
import os
import random
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from typing import TextIO

from game.cli.arguments import whole_number
from game.cli.statuses import BAD_INPUT
from game.dice import DiceError, Expression, Roll, parse
from game.text import dice as drawing
from game.text.dice import DiceGlyphs, Role, StyledLine
from game.text.histogram import draw_odds
from game.text.language import say

MOST_TIMES = 1_000_000
MOST_DICE = 20_000_000
# JSON gives every total, but the dice of only so many rolls.
DETAILED_ROLLS = 100

_OPTION = re.compile(r"-h$|--(?!d[bf]?\b|d[0-9])[a-z]")
_VALUED_OPTIONS = ("--seed", "--times", "--lang", "--saves")
_MARGIN = "  "
# The terminal's own sixteen colours, which suit a light theme as well as a dark one.
_COLOURS: dict[Role, str] = {
    "faint": "2",
    "strong": "1",
    "good": "1;32",
    "hot": "1;33",
    "bad": "1;31",
    "bar": "36",
    "peak": "33",
}


def prepare(words: list[str]) -> list[str]:
    """Gather all that is not an option into one expression, though it starts with a minus or has spaces."""
    options: list[str] = []
    expression: list[str] = []
    wants_value = False
    for word in words:
        if wants_value or _OPTION.match(word):
            options.append(word)
            wants_value = not wants_value and any(option.startswith(word) for option in _VALUED_OPTIONS)
        elif word != "--":
            expression.append(word)
    return [*options, "--", " ".join(expression)] if expression else options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("expression", metavar="EXPR", help=say("dice, such as 2d6+3, 4d6kh3 or d6!"))
    parser.add_argument("--seed", type=int, metavar="N", help=say("the same seed gives the same rolls"))
    parser.add_argument(
        "--times", type=whole_number(1, MOST_TIMES), default=1, metavar="N", help=say("roll this many times")
    )
    parser.add_argument("--odds", action="store_true", help=say("chart the exact odds instead of rolling"))
    parser.add_argument("--json", action="store_true", help=say("print one JSON object"))


def main(args: argparse.Namespace) -> int:
    width = min(shutil.get_terminal_size().columns, 100) - 2 * len(_MARGIN)
    glyphs = _glyphs(sys.stdout)
    try:
        expression = parse(args.expression)
        if args.json:
            report = _odds_report(expression) if args.odds else _rolls_report(expression, args)
            print(json.dumps(report))
        elif args.odds:
            _show(draw_odds(expression, expression.odds(), glyphs, width), sys.stdout)
        elif args.times == 1:
            _show(drawing.draw_roll(expression, next(_rolls(expression, args)), glyphs, width), sys.stdout)
        else:
            _show(_listing(expression, _rolls(expression, args), glyphs), sys.stdout)
        sys.stdout.flush()
    except DiceError as error:
        _show(drawing.draw_error(error, width), sys.stderr)
        return BAD_INPUT
    if expression.hints and sys.stderr:
        _show(drawing.draw_hints(expression, width), sys.stderr)
    return 0


def _rolls(expression: Expression, args: argparse.Namespace) -> Iterator[Roll]:
    if expression.size * args.times > MOST_DICE:
        error = DiceError("That is too many dice over all the rolls: the limit is {limit}.", limit=MOST_DICE)
        raise error.at(args.expression, 0)
    # Seeded by text, as Random would give 5 and -5 the same rolls.
    stream = random.Random(None if args.seed is None else str(args.seed))
    return (expression.roll(stream) for _ in range(args.times))


def _listing(expression: Expression, rolls: Iterator[Roll], glyphs: DiceGlyphs) -> Iterator[StyledLine]:
    ends = (expression.minimum, expression.maximum)
    total_width = max(3 if end is None else len(str(end)) for end in ends)
    totals = []
    for roll in rolls:
        totals.append(roll.total)
        yield drawing.roll_line(roll, total_width, glyphs)
    yield []
    yield drawing.summary(totals)


def _rolls_report(expression: Expression, args: argparse.Namespace) -> dict[str, object]:
    totals, details = [], []
    for roll in _rolls(expression, args):
        totals.append(roll.total)
        if len(totals) <= DETAILED_ROLLS:
            details.append(
                {
                    "dice": [die._asdict() for die in roll.dice],
                    "degree": roll.degree,
                    "cubed": roll.cubed._asdict() if roll.cubed else None,
                }
            )
    return {"expression": str(expression), "totals": totals, "rolls": details}


def _odds_report(expression: Expression) -> dict[str, object]:
    odds = expression.odds()
    return {
        "expression": str(expression),
        "min": odds.minimum,
        "max": odds.maximum,
        "mean": float(odds.mean),
        "sd": odds.deviation,
        "chances": {total: float(chance) for total, chance in odds.table.items()},
    }


def _glyphs(stream: TextIO) -> DiceGlyphs:
    return drawing.UNICODE if (stream.encoding or "utf-8").lower().startswith("utf") else drawing.ASCII


def _show(lines: Iterable[StyledLine], stream: TextIO) -> None:
    coloured = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    for line in lines:
        text = "".join(
            f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if coloured and role in _COLOURS else text
            for role, text in line
        )
        print((_MARGIN + text).rstrip(), file=stream)
