"""Assets, read and checked into a catalog."""

from game.content.files import ContentError
from game.content.loader import load_catalog

__all__ = ["ContentError", "load_catalog"]
