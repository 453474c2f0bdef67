"""Reports into lines, each offer followed by the command that takes it."""

from collections.abc import Iterable, Iterator

from game.engine import commands
from game.engine.command import Command
from game.script.grammar import spell
from game.text.language import say
from game.text.reports.base import OfferLine, joined


def written(report: Iterable[str | OfferLine]) -> Iterator[str]:
    for line in report:
        if isinstance(line, str):
            yield line
        elif line.offer.refusal:
            yield joined(
                line.text,
                say(line.offer.refusal),
                say("When you can: {command}", command=_in_a_list(line.offer.command)),
            )
        else:
            yield joined(line.text, type_it(_in_a_list(line.offer.command)))


def type_it(command: str) -> str:
    """No full stop follows, lest it be typed."""
    return say("Type: {command}", command=command)


def _in_a_list(command: Command) -> str:
    """A script may leave out a 1, but the first of a numbered list is clearer with it."""
    first = command in (commands.Row(1), commands.Sing(1), commands.Release(1))
    return f"{spell(command)} 1" if first else spell(command)
