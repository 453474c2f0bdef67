"""`slackwater expedition`: go over all five waters with a lent angler. It has the forms of `challenge`."""

import argparse

from game.cli.arguments import whole_number
from game.cli.challenge import add_contest_arguments, run_contest
from game.text.language import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_contest_arguments(parser, " [--tide N]", say("this week's, in UTC, unless you give one"))
    parser.add_argument(
        "--tide", type=whole_number(0, 10), default=0, metavar="N", help=say("the tide to play against")
    )


def main(args: argparse.Namespace) -> int:
    return run_contest(args, expedition=True, tide=args.tide)
