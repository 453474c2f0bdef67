"""Reads pages out as lines of text: one to an entry, ending with the command that takes its offer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias, assert_never

from game.engine import commands
from game.engine.core.command import Command
from game.pages.facts import Alert, Extra, Fact, Figures, Heading, Picture, Shift, warnings_in
from game.pages.page import Entry, Page
from game.pages.words import Button, Gauge, Sign, Toned, Words
from game.phrase import Phrase
from game.script.grammar import spell
from game.text.amounts import title
from game.text.language import say

Told: TypeAlias = Page | Entry | Fact

# A screen reader would name each of these.
_ORNAMENTS = re.compile("[▲▼◆●○►] ?")


def written(told: Iterable[Told], in_full: bool = False) -> Iterator[str]:
    """A line for each fact and entry. Whatever is marked as extra is left out, unless `in_full`."""
    for one in told:
        if isinstance(one, Page):
            yield from written(one.facts, in_full)
            yield from _run_on(one) if one.run_on and not in_full else written(_listed(one, in_full), in_full)
        elif isinstance(one, Entry):
            yield from filter(None, [_entry(one, in_full)])
        elif isinstance(one, str):
            yield from filter(None, [aloud(one)])  # it may end with a command, so it gets no full stop
        else:
            yield from filter(None, [_fact(one, in_full)])


def aloud(words: Words) -> str:
    return _ORNAMENTS.sub("", _spoken(words)).strip()


def one_line(*facts: Fact) -> str:
    """Several facts as the sentences of one line."""
    return " ".join(title(said) for fact in facts if (said := _fact(fact, in_full=False)))


def type_it(command: str) -> str:
    """Tell the player to type a command. No full stop follows, since it might be typed too."""
    return say("Type: {command}", command=command)


def _listed(page: Page, in_full: bool) -> list[Entry]:
    return [entry for entry in page.entries if in_full or not entry.extra]


def _run_on(page: Page) -> list[str]:
    lines: list[str] = []
    open_line = False
    for entry in _listed(page, in_full=False):
        line = _entry(entry, in_full=False)
        bare = line == _entry(Entry(entry.label, entry.cells), in_full=False)
        if open_line and bare and not entry.heading:
            lines[-1] += f" {line}"
        else:
            lines.append(line)
        open_line = bare
    return [line.strip() for line in lines if line]


def _entry(entry: Entry, in_full: bool) -> str:
    said = [_sentence(_row((entry.label, *entry.cells)))]
    for fact in entry.facts:
        if not isinstance(fact, Heading):
            said.append(_fact(fact, in_full))
        elif in_full and aloud(fact.aside) not in said[0]:
            said.append(_sentence(title(aloud(fact.aside))))
    if entry.offer and entry.verb:
        said.append(_sentence(aloud(entry.verb)))
    if entry.refusal:
        said.append(say(entry.refusal))
    if entry.offer:
        command = _spell_numbered(entry.offer.command)
        said.append(say("When you can: {command}", command=command) if entry.refusal else type_it(command))
    return " ".join(filter(None, said))


def _fact(fact: Fact, in_full: bool) -> str:
    match fact:
        case Extra():
            kept = fact.facts if in_full else warnings_in(fact.facts)
            return " ".join(filter(None, (_fact(one, in_full) for one in kept)))
        case Heading():
            return _sentence(_row((fact.title, fact.aside)))
        case Figures():
            return " ".join(filter(None, (_sentence(_figure(row, fact.columns)) for row in fact.rows)))
        case Alert():
            return _sentence(aloud(fact.phrase))
        case Picture():
            return ""
        case _:
            return _sentence(aloud(fact))


def _figure(row: Sequence[Words] | Shift, columns: Sequence[str]) -> str:
    if isinstance(row, Shift):
        said = say("{what} from {before} to {after}", what=row.label, before=row.before, after=row.after)
        return said if row.before != row.after else ""
    if not columns:
        return _row(row)
    cells = zip(columns[1:], row[1:], strict=True)
    return _row([row[0], *((name.lower(), " ", cell) for name, cell in cells if aloud(cell))])


def _row(cells: Iterable[Words]) -> str:
    label, *values = [said for cell in cells if (said := aloud(cell))] or [""]
    return f"{label.rstrip(':.')}: {', '.join(values)}" if values else label


def _sentence(text: str) -> str:
    return text if not text or text[-1] in ".!?…:”»" else f"{text}."


def _spoken(words: Words) -> str:
    match words:
        case str():
            return words
        case Phrase():
            return say(words)
        case Toned():
            return _spoken(words.words)
        case Sign():
            return _spoken(words.aloud)
        case Gauge() | Button():
            return ""
        case tuple():
            return "".join(map(_spoken, words))
        case _:
            assert_never(words)


def _spell_numbered(command: Command) -> str:
    """Spell a command, keeping the 1 that a script may leave out: a numbered list is clearer with it."""
    first = command in (commands.Row(1), commands.Sing(1), commands.Release(1))
    return f"{spell(command)} 1" if first else spell(command)
