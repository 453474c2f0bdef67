"""Reads one handful of dice, from its die letter to its last modifier."""

import re
from typing import Literal

from game.dice import limits
from game.dice.errors import DiceError
from game.dice.faces import NAMED_FACES, Comparison, Explosion, Faces
from game.dice.handfuls import Handful, ThreeDice
from game.dice.scanner import Scanner
from game.dice.selection import Selection, Step
from game.dice.terms import Arithmetic, Repeat, Term

# A number, a die or a bracket: what makes an x or a * before it multiply.
_OPERAND = r"\s*(?:[0-9(д]|d(?![hl]))"
_PRODUCT = re.compile(rf"d10x(?!{_OPERAND})")
_BLOCK = re.compile(r"[dд]b(?:\s*(?P<side>for|against))?")
_THREE = re.compile(r"[dд](?:(?P<cubed>6(?:³|\^3))|0*666)(?![0-9])")
_DIE = re.compile(r"[dд](?:\s*(?P<sides>[0-9]+)|(?P<percent>%)|(?P<fudge>f(?:\.[12](?![0-9]))?))?")
_MODIFIER = re.compile(
    # After a space a bare d is more likely a forgotten plus, as in 6d6 d4, than a drop.
    r"(?:\s*(?P<select>k[hlc]?|d[hl])|(?P<drop>d))"
    r"|\s*(?P<sign>[-+])\s*(?P<end>[lh])"
    rf"|\s*(?P<explode>!|[x*](?!{_OPERAND}))(?P<penetrate>p)?"
    r"|\s*(?P<compare>(?=[<>=≥≤]))"
)
_AMOUNT = re.compile(r"\s*(?:([0-9]+)|\(\s*([0-9]+)\s*\))")
_COMPARISON = re.compile(r"\s*(>=|<=|==|[<>=≥≤])")
_TARGET = re.compile(r"\s*(-?[0-9]+)")
_SIGNS = {"≥": ">=", "≤": "<=", "==": "="}
_ENDS: dict[str, Literal["h", "l", "c"]] = {"h": "h", "l": "l", "c": "c"}


class DiceReader:
    def __init__(self, scanner: Scanner, count: int | None, start: int) -> None:
        self.scanner, self.start = scanner, start
        self.counted = count is not None
        self.count = 1 if count is None else count
        self.prefix = "d" if self.count == 1 else f"{self.count}d"
        self.steps: list[Step] = []
        self.explosion: Explosion | None = None
        self.test: Comparison | None = None
        # The dice still in play, and how many of them the current run of like steps has taken.
        self.in_play, self.taken = self.count, 0
        if self.count > limits.DICE:
            raise scanner.blame(limits.too_many_dice(), start)

    def block(self, minus: bool) -> Term | None:
        match = self.scanner.take(_BLOCK)
        if not match:
            return None
        if minus and match["side"] == "for":
            error = DiceError("The minus gives the choice to the opponent, so it cannot go with 'for'.")
            raise self.scanner.blame(error, match.start("side"))
        against = minus or match["side"] == "against"
        self._add(Step("keep", "o" if against else "c", 1, " against" if against else ""), self.start)
        return Handful(self.prefix + "b", self.count, range(1, 7), selection=Selection(self.steps))

    def dice(self) -> Term:
        scanner = self.scanner
        if not self.counted and scanner.typed.startswith("d10x", self.start) and scanner.take(_PRODUCT):
            d10 = Handful("d10", 1, range(1, 11))
            return Arithmetic("*", d10, d10)
        if match := scanner.take(_THREE):
            three = ThreeDice(cubed=bool(match["cubed"]))
            return three if self.count == 1 else Repeat(self.count, three)
        sides, faces = self._faces()
        while match := scanner.take(_MODIFIER):
            self._modify(match, faces)
        selection = Selection(self.steps) if self.steps else None
        return Handful(self.prefix + sides, self.count, faces, self.explosion, selection, self.test)

    def _faces(self) -> tuple[str, Faces]:
        match = self.scanner.take(_DIE)
        if not match:  # 8k6 has no die letter.
            return "10", range(1, 11)
        if match["fudge"]:
            name = "F.1" if match["fudge"] == "f.1" else "F"
            return name, NAMED_FACES[name]
        if not match.lastgroup and self.scanner.text.startswith(("d", "l", "h"), match.end()):
            raise self.scanner.blame(DiceError("Write the sides before a drop, as in 4d6d1."))
        sides = 100 if match["percent"] else int(match["sides"] or 6)
        if sides == 0:
            raise self.scanner.blame(DiceError("A die needs at least one face."), match.start("sides"))
        if sides > limits.SIDES:
            error = DiceError("That is too many sides: the limit is {limit}.", limit=limits.SIDES)
            raise self.scanner.blame(error, match.start("sides"))
        return str(sides), NAMED_FACES.get(str(sides), range(1, sides + 1))

    def _modify(self, match: re.Match[str], faces: Faces) -> None:
        position = match.end() - len(match[0].lstrip())
        if match["explode"]:
            if self.explosion:
                raise self.scanner.blame(DiceError("These dice already explode."), position)
            self.explosion = Explosion(faces, self._comparison(), bool(match["penetrate"]))
            if not self.explosion.stops:
                raise self.scanner.blame(
                    DiceError("This die always explodes, and would never stop."), position
                )
        elif match["end"]:
            text = match["sign"] + match["end"].upper()
            self._add(Step("drop" if text[0] == "-" else "double", _ENDS[match["end"]], 1, text), position)
        elif letters := match["select"] or match["drop"]:
            amount = self._amount(optional=len(letters) == 2)
            letters = {"k": "kh", "d": "dl"}.get(letters, letters)
            step = Step(
                "keep" if letters[0] == "k" else "drop", _ENDS[letters[1]], amount, f"{letters}{amount}"
            )
            self._add(step, position)
        elif self.test:
            raise self.scanner.blame(DiceError("These dice already have a test."), position)
        else:
            self.test = self._comparison()

    def _amount(self, optional: bool) -> int:
        if match := self.scanner.take(_AMOUNT):
            return int(match[1] or match[2])
        if optional:
            return 1
        raise self.scanner.blame(DiceError("Say how many dice to keep or drop, as in 4d6k3."))

    def _comparison(self) -> Comparison | None:
        sign = self.scanner.take(_COMPARISON)
        if not sign:
            return None
        target = self.scanner.take(_TARGET)
        if not target:
            raise self.scanner.blame(DiceError("A test needs a number, as in 5d10>=8."))
        if abs(int(target[1])) >= limits.LARGEST:
            raise self.scanner.blame(limits.too_large(), target.start(1))
        return Comparison(_SIGNS.get(sign[1], sign[1]), int(target[1]))

    def _add(self, step: Step, position: int) -> None:
        if self.steps and (last := self.steps[-1].action) != step.action:
            after = {"keep": self.taken, "drop": self.in_play - self.taken, "double": self.in_play}
            self.in_play, self.taken = after[last], 0
        self.taken += step.amount
        if self.taken > self.in_play:
            error = DiceError(
                "That keeps or drops {wanted} {wanted:die|dice} out of only {count}.",
                wanted=self.taken,
                count=self.in_play,
            )
            raise self.scanner.blame(error, position)
        self.steps.append(step)
