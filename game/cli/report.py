"""The JSON object of `run` and `saves show`. It is made in `game.script`, where `expect` reads it too."""

from game.script.report import career_report

__all__ = ["career_report"]
