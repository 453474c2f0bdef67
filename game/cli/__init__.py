"""The command line. Each subcommand is a module that is imported only when it is called."""

import argparse
import importlib
import sys

SUBCOMMANDS = ("play", "run", "watch", "roll", "saves", "challenge", "balance", "progression")


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if not words or words[0] not in SUBCOMMANDS:
        return 2
    module = importlib.import_module(f"game.cli.{words[0]}")
    parser = argparse.ArgumentParser(prog=f"slackwater {words[0]}")
    module.add_arguments(parser)
    status: int = module.main(parser.parse_args(getattr(module, "prepare", list)(words[1:])))
    return status
