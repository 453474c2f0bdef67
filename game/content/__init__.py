"""Read and check the assets, and make the catalog of them."""

from game.content.files import ContentError
from game.content.loader import load_catalog

__all__ = ["ContentError", "load_catalog"]
