"""The names that players give."""

from game.engine.core.command import Refused
from game.phrase import printable

LONGEST_NAME = 24


def clean_name(name: str) -> str:
    """Give a name made fit to show. Raises Refused if it is empty or too long."""
    cleaned = " ".join(printable(name).split())
    if not 1 <= len(cleaned) <= LONGEST_NAME:
        raise Refused("A name has from 1 to {longest} letters.", longest=LONGEST_NAME)
    return cleaned


def clipped_name(name: str) -> str:
    """Cut a name to the longest allowed, since an edited save may hold a longer one."""
    return " ".join(name.split())[:LONGEST_NAME]
