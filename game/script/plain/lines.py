"""Reports into lines, each offer followed by the command that takes it."""

from collections.abc import Iterable, Iterator

from game.script.grammar import spell
from game.text.language import say
from game.text.reports.line import Line, joined


def written(report: Iterable[str | Line]) -> Iterator[str]:
    for line in report:
        if isinstance(line, str):
            yield line
        elif line.offer.refusal:
            yield joined(
                line.text,
                say(line.offer.refusal),
                say("When you can: {command}", command=spell(line.offer.command)),
            )
        else:
            yield joined(line.text, type_it(spell(line.offer.command)))


def type_it(command: str) -> str:
    """No full stop follows, lest it be typed."""
    return say("Type: {command}", command=command)
