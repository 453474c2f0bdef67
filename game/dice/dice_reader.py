"""Read one term of dice, from its die letter to its last modifier."""

import re
from typing import Literal

from game.dice import limits
from game.dice.dice_terms import DiceTerm, ThreeDice
from game.dice.errors import DiceError
from game.dice.faces import NAMED_FACES, Comparison, Faces
from game.dice.modifiers import Clamp, Explosion, Reroll
from game.dice.scanner import Scanner
from game.dice.selection import Selection, SelectionStep
from game.dice.terms import Arithmetic, Repeat, Term
from game.phrase import printable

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
    rf"|\s*(?P<explode>!!?|[x*](?!{_OPERAND}))(?P<penetrate>p)?"
    r"|\s*(?:(?P<reroll>ro?)|(?P<floor>min?)|(?P<cap>max?))(?![a-z]{2})"
    r"|\s*(?P<compare>(?=[<>=≥≤]))"
)
_AMOUNT = re.compile(r"\s*(?:([0-9]+)|\(\s*([0-9]+)\s*\))")
_COMPARISON = re.compile(r"\s*(>=|<=|==|[<>=≥≤])")
_SIGNED_NUMBER = re.compile(r"\s*(-?[0-9]+)")
_SIGNS = {"≥": ">=", "≤": "<=", "==": "="}
_ENDS: dict[str, Literal["h", "l", "c"]] = {"h": "h", "l": "l", "c": "c"}


class DiceReader:
    """Gather the modifiers of one term, which may come in any order."""

    reroll: Reroll | None = None
    explosion: Explosion | None = None
    explosion_position = 0
    clamp: Clamp | None = None
    test: Comparison | None = None

    def __init__(self, scanner: Scanner, count: int | None, start: int) -> None:
        self.scanner, self.start = scanner, start
        self.counted = count is not None
        self.count = 1 if count is None else count
        self.prefix = "d" if self.count == 1 else f"{self.count}d"
        self.steps: list[SelectionStep] = []
        # The dice still in play, and how many of them the current run of like steps has taken.
        self.in_play, self.taken = self.count, 0
        if self.count > limits.DICE:
            raise scanner.locate(limits.too_many_dice(), start)

    def block(self, minus: bool) -> Term | None:
        """Read block dice, such as 2db, if they come next."""
        match = self.scanner.take(_BLOCK)
        if not match:
            return None
        if minus and match["side"] == "for":
            error = DiceError("The minus gives the choice to the opponent, so it cannot go with 'for'.")
            raise self.scanner.locate(error, match.start("side"))
        against = minus or match["side"] == "against"
        self._add_step(
            SelectionStep("keep", "o" if against else "c", 1, " against" if against else ""), self.start
        )
        return self._unmodified(DiceTerm(self.prefix + "b", self.count, range(1, 7), Selection(self.steps)))

    def dice(self) -> Term:
        scanner = self.scanner
        if not self.counted and scanner.typed.startswith("d10x", self.start) and scanner.take(_PRODUCT):
            d10 = DiceTerm("d10", 1, range(1, 11))
            return self._unmodified(Arithmetic("*", d10, d10))
        if match := scanner.take(_THREE):
            three = ThreeDice(cubed=bool(match["cubed"]))
            return self._unmodified(three if self.count == 1 else Repeat(self.count, three))
        sides, faces = self._faces()
        while match := scanner.take(_MODIFIER):
            self._modify(match, faces)
        if self.explosion:
            self._check_stops(self.explosion, faces)
        return DiceTerm(
            self.prefix + sides,
            self.count,
            faces,
            Selection(self.steps) if self.steps else None,
            reroll=self.reroll,
            explosion=self.explosion,
            clamp=self.clamp,
            test=self.test,
        )

    def _unmodified(self, term: Term) -> Term:
        """Refuse a modifier after one of the forms that take none. There, x and * always multiply."""
        match = _MODIFIER.match(self.scanner.text, self.scanner.position)
        if match and match["explode"] not in ("x", "*"):
            form = self.scanner.typed[self.start : self.scanner.position]
            error = DiceError(
                "{form} is a form of its own, and takes no modifier or test.", form=printable(form)
            )
            raise self.scanner.locate(error)
        return term

    def _check_stops(self, explosion: Explosion, faces: Faces) -> None:
        if not explosion.trigger.partition([(faces, 1)])[1]:
            error = DiceError("This die always explodes, and would never stop.")
        elif self.reroll and not explosion.trigger.partition(self.reroll.outcomes)[1]:
            error = DiceError("After its rerolls this die always explodes, and would never stop.")
        else:
            return
        raise self.scanner.locate(error, self.explosion_position)

    def _faces(self) -> tuple[str, Faces]:
        match = self.scanner.take(_DIE)
        if not match:  # 8k6 has no die letter.
            return "10", range(1, 11)
        if match["fudge"]:
            name = "F.1" if match["fudge"] == "f.1" else "F"
            return name, NAMED_FACES[name]
        if not match.lastgroup and self.scanner.text.startswith(("d", "l", "h"), match.end()):
            raise self.scanner.locate(DiceError("Write the sides before a drop, as in 4d6d1."))
        sides = 100 if match["percent"] else int(match["sides"] or 6)
        if sides == 0:
            raise self.scanner.locate(DiceError("A die needs at least one face."), match.start("sides"))
        if sides > limits.SIDES:
            error = DiceError("That is too many sides: the limit is {limit}.", limit=limits.SIDES)
            raise self.scanner.locate(error, match.start("sides"))
        return str(sides), NAMED_FACES.get(str(sides), range(1, sides + 1))

    def _modify(self, match: re.Match[str], faces: Faces) -> None:
        position = match.end() - len(match[0].lstrip())
        if match["explode"]:
            if self.explosion:
                raise self.scanner.locate(DiceError("These dice already explode."), position)
            compounds, penetrates = match["explode"] == "!!", bool(match["penetrate"])
            self.explosion = Explosion(faces, self._comparison(), compounds, penetrates)
            self.explosion_position = position
        elif match["reroll"]:
            self._add_reroll(faces, match["reroll"] == "ro", position)
        elif match["floor"] or match["cap"]:
            self._add_clamp(bool(match["floor"]), position)
        elif match["end"]:
            text = match["sign"] + match["end"].upper()
            self._add_step(
                SelectionStep("drop" if text[0] == "-" else "double", _ENDS[match["end"]], 1, text), position
            )
        elif letters := match["select"] or match["drop"]:
            amount = self._amount(optional=len(letters) == 2)
            letters = {"k": "kh", "d": "dl"}.get(letters, letters)
            step = SelectionStep(
                "keep" if letters[0] == "k" else "drop", _ENDS[letters[1]], amount, f"{letters}{amount}"
            )
            self._add_step(step, position)
        elif self.test:
            raise self.scanner.locate(DiceError("These dice already have a test."), position)
        else:
            self.test = self._comparison()

    def _add_reroll(self, faces: Faces, once: bool, position: int) -> None:
        missing = DiceError("Say which faces to reroll, as in 4d6r1 or 4d6r<3.")
        test = self._comparison() or Comparison("=", self._number(missing))
        tests = ([*self.reroll.always], [*self.reroll.once]) if self.reroll else ([], [])
        tests[once].append(test)
        self.reroll = Reroll(faces, *tests)
        if not self.reroll.allowed:
            raise self.scanner.locate(DiceError("This die always rerolls, and would never stop."), position)

    def _add_clamp(self, is_floor: bool, position: int) -> None:
        floor, cap = self.clamp or Clamp()
        if is_floor and floor is not None:
            raise self.scanner.locate(DiceError("These dice already have a floor."), position)
        if not is_floor and cap is not None:
            raise self.scanner.locate(DiceError("These dice already have a cap."), position)
        limit = self._number(DiceError("A floor or a cap needs a number, as in 4d6mi2 or 2d6ma5."))
        floor, cap = self.clamp = Clamp(limit, cap) if is_floor else Clamp(floor, limit)
        if floor is not None and cap is not None and floor > cap:
            error = DiceError("The floor of {floor} is above the cap of {cap}.", floor=floor, cap=cap)
            raise self.scanner.locate(error, position)

    def _amount(self, optional: bool) -> int:
        if match := self.scanner.take(_AMOUNT):
            return int(match[1] or match[2])
        if optional:
            return 1
        raise self.scanner.locate(DiceError("Say how many dice to keep or drop, as in 4d6k3."))

    def _comparison(self) -> Comparison | None:
        sign = self.scanner.take(_COMPARISON)
        if not sign:
            return None
        target = self._number(DiceError("A test needs a number, as in 5d10>=8."))
        return Comparison(_SIGNS.get(sign[1], sign[1]), target)

    def _number(self, missing: DiceError) -> int:
        match = self.scanner.take(_SIGNED_NUMBER)
        if not match:
            raise self.scanner.locate(missing)
        if abs(int(match[1])) >= limits.LARGEST:
            raise self.scanner.locate(limits.too_large(), match.start(1))
        return int(match[1])

    def _add_step(self, step: SelectionStep, position: int) -> None:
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
            raise self.scanner.locate(error, position)
        self.steps.append(step)
