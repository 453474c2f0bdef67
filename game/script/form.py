"""One way to write a line. The same pattern reads it, spells it and shows it in the help.

In a pattern, `at` is a word that must be there, `school:ID` is a field and the kind of argument that fills
it, and `slot:rod|lure` is a field with few values. Groups in brackets may be left out or come in any order,
and a group of one plain word is a field that the word switches on.
"""

import re
from typing import Any, NamedTuple

import msgspec

from game.script.arguments import ARGUMENTS, Argument, one_of
from game.script.directives import Action
from game.script.errors import ScriptError, excerpt
from game.script.words import Word


class PatternWord(NamedTuple):
    field: str | None
    argument: Argument
    label: str


class FormMismatch(Exception):
    """The words are not of this form, though they may be of another with the same verb."""

    def __init__(self, left: list[Word]) -> None:
        self.word = excerpt(left[0].text) if left else None


class Form:
    def __init__(self, pattern: str, kind: type[Action], text: str, **fixed: object) -> None:
        self.kind, self.text, self.fixed = kind, text, fixed
        self.verb, *required = pattern.partition("[")[0].split()
        self.required = [_pattern_word(word) for word in required]
        self.optional = [_group(group.split()) for group in re.findall(r"\[(.*?)\]", pattern)]

    @property
    def usage(self) -> str:
        groups = (f"[{' '.join(part.label for part in group)}]" for group in self.optional)
        return " ".join([self.verb, *(part.label for part in self.required), *groups])

    def read(self, words: list[Word]) -> Action:
        """Read the words after the verb as an action. Raises FormMismatch if they do not fit."""
        left, unused = list(words), list(self.optional)
        fields = self.fixed | _take(self.required, left)
        while left:
            # A group that opens with a word of its own goes before one that would take any word.
            fitting = [group for group in unused if group[0].argument.width(left)]
            if not fitting:
                raise FormMismatch(left)
            group = next((group for group in fitting if group[0].label == left[0].key), fitting[0])
            unused.remove(group)
            fields |= _take(group, left)
        make: Any = self.kind
        action: Action = make(**fields)
        return action

    def write(self, action: Action) -> str | None:
        """Write the line for an action, or give None if this form cannot say it."""
        if type(action) is not self.kind or any(getattr(action, f) != v for f, v in self.fixed.items()):
            return None
        defaults = {field.name: field.default for field in msgspec.structs.fields(action)}
        parts = list(self.required)
        for group in self.optional:
            if any(part.field and getattr(action, part.field) != defaults[part.field] for part in group):
                parts += group
        words = (
            part.argument.write(getattr(action, part.field)) if part.field else part.label for part in parts
        )
        return " ".join([self.verb, *words])


def _pattern_word(word: str) -> PatternWord:
    field, _, kind = word.partition(":")
    if not kind:
        return PatternWord(None, one_of(word), word)
    if kind not in ARGUMENTS:
        return PatternWord(field, one_of(*kind.split("|")), kind)
    labels = {"ID": field.upper(), "IDS": f"{field.upper()[:-1]},…", "SWITCH": "on|off"}
    return PatternWord(field, ARGUMENTS[kind], labels.get(kind, kind))


def _group(words: list[str]) -> list[PatternWord]:
    if len(words) > 1 or ":" in words[0]:
        return [_pattern_word(word) for word in words]
    switch = words[0]
    return [PatternWord(switch, one_of(switch)._replace(read=bool, write=lambda _: switch), switch)]


def _take(parts: list[PatternWord], left: list[Word]) -> dict[str, object]:
    fields = {}
    for part in parts:
        if not left or not (width := part.argument.width(left)):
            raise FormMismatch(left)
        if part.field:
            fields[part.field] = part.argument.read(" ".join(word.text for word in left[:width]))
        del left[:width]
    return fields


def mismatch_error(forms: list[Form], mismatch: FormMismatch) -> ScriptError:
    usage = "; ".join(form.usage for form in forms)
    if mismatch.word is None:
        return ScriptError("Something is missing. Write: {usage}", usage=usage)
    return ScriptError("“{word}” does not belong here. Write: {usage}", word=mismatch.word, usage=usage)
