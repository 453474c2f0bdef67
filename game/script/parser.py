"""Parse text into a Script. All of it is read before any of it is played."""

from typing import TypeVar

from msgspec import Struct

from game.engine.creation import Design
from game.script.directives import Action, Begin, Challenge, Lent, Opening, Rules, Seed
from game.script.errors import ScriptError, excerpt, nearest
from game.script.form import FormMismatch, mismatch_error
from game.script.grammar import BEGIN, LAPSES, SYNONYMS, VERBS
from game.script.words import Word, split_lines, split_words

_Kind = TypeVar("_Kind")


class Line(Struct, frozen=True):
    action: Action
    text: str
    number: int = 0  # none for a line typed at a prompt


class Script(Struct):
    """The lines to play, and what its opening lines said."""

    lines: list[Line] = []
    opening: dict[type, Line] = {}

    def opened(self, kind: type[_Kind]) -> _Kind | None:
        """Find the opening line of this kind, if the script has one."""
        return next((line.action for line in self.opening.values() if isinstance(line.action, kind)), None)

    @property
    def rules(self) -> int | None:
        return rules.number if (rules := self.opened(Rules)) else None

    @property
    def angler_lines(self) -> list[Line]:
        """List the lines that make an angler, and so cannot go with a save."""
        return [line for kind, line in self.opening.items() if kind in (Seed, Design, Challenge, Lent)]


def parse_script(text: str) -> Script:
    """Read a whole script. Raises ScriptError, with the line, at the first mistake."""
    script = Script()
    for number, written in enumerate(split_lines(text), 1):
        if not (line := parse_line(written, number)):
            continue
        if not isinstance(line.action, Opening):
            script.lines.append(line)
        elif earlier := script.opening.get(type(line.action)):
            raise ScriptError("Line {line:d} has said that already.", line=earlier.number).at(
                number, line.text
            )
        else:
            script.opening[type(line.action)] = line
            if script.lines and line in script.angler_lines:
                raise misplaced_opening().at(number, line.text)
    return script


def parse_line(text: str, number: int = 0) -> Line | None:
    """Read one line, giving None for a blank line or a comment. Raises ScriptError."""
    try:
        words = split_words(text)
        return Line(_read(words), " ".join(word.text for word in words), number) if words else None
    except ScriptError as error:
        raise error.at(number, text) from None


def misplaced_opening() -> ScriptError:
    return ScriptError("That can only open a script, before anything is played.")


def _read(words: list[Word]) -> Action:
    if words[0].key != BEGIN or [word.key for word in words[1:2]] == ["home"]:
        return _read_form(words)
    if words[1:] and isinstance(command := _read_form(words[1:]), LAPSES):
        return Begin(command)
    raise ScriptError("“begin” goes before wait, travel, row or home.")


def _read_form(words: list[Word]) -> Action:
    verb = words[0].text.lower()
    if [word.key for word in words[:2]] == ["format", "="]:
        raise ScriptError("This is a save, not a script. To start from a save, use --load.")
    if not (forms := VERBS.get(SYNONYMS.get(verb, verb))):
        raise _unknown_verb(verb)
    for form in forms:
        try:
            return form.read(words[1:])
        except FormMismatch as mismatch:
            last = mismatch
    raise mismatch_error(forms, last)


def _unknown_verb(verb: str) -> ScriptError:
    if close := nearest(verb, [*VERBS, *SYNONYMS, BEGIN]):
        return ScriptError(
            "There is no command “{word}”. Did you mean “{close}”?", word=excerpt(verb), close=close
        )
    return ScriptError(
        "There is no command “{word}”. “slackwater run --help” lists them.", word=excerpt(verb)
    )
