"""The command line. Each subcommand is a module that is imported only when it is called."""

import gc


def main(argv: list[str] | None = None) -> int:
    """Run a subcommand, and return its exit status."""
    try:
        gc.disable()  # until the subcommand runs: imports make no garbage, and looking for some is slow
        # Imported here, so that Ctrl+C while the game is loading is no traceback either.
        from game.cli.dispatch import run_command

        return run_command(argv)
    except KeyboardInterrupt:
        return 130
    finally:
        gc.enable()
