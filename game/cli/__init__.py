"""The command line. Each subcommand is a module that is imported only when it is called."""

import os
import sys

from game.cli import console
from game.cli.dispatch import dispatch
from game.cli.statuses import BAD_INPUT, INTERRUPTED
from game.phrase import PhrasedError
from game.text.language import say


def main(argv: list[str] | None = None) -> int:
    """Run a subcommand, and turn whatever stops it into a sentence and an exit status."""
    console.tolerate_any_encoding()
    try:
        status = dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        console.drop_output()
        return 0
    except PhrasedError as error:
        console.complain(say(error.phrase))
    except OSError as error:
        cause = error.strerror or str(error)
        console.complain(f"{error.filename}: {cause}" if error.filename else cause)
        console.flush_or_drop()
    except Exception as error:
        if os.environ.get("SLACKWATER_DEBUG"):
            raise
        console.complain(
            say("The game has a fault: {error}. Set SLACKWATER_DEBUG=1 to see where.", error=repr(error))
        )
    else:
        return status
    return BAD_INPUT
