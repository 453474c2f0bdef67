"""The game's own words."""

from game.engine.catalog.base import Data, Prose


class Term(Data, frozen=True, kw_only=True):
    id: str
    forms: Prose  # how it is written, as assets/glossary.toml describes
    text: Prose
