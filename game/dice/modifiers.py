"""The modifiers that act on a single die: rerolls, explosions, floors and caps."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from game.dice import limits
from game.dice.faces import Comparison, Faces, Weighted, merged, total_ways
from game.dice.rolls import Die, Fate, Stream

_Value = TypeVar("_Value", bound=float)


class Reroll:
    """The rerolls of a die. It never stays on a face in `always`, and leaves one in `once` a single time."""

    def __init__(self, faces: Faces, always: Sequence[Comparison], once: Sequence[Comparison]) -> None:
        self.faces, self.always, self.once = faces, always, once
        self.text = "".join(
            letters + test.text.removeprefix("=")
            for letters, tests in (("r", always), ("ro", once))
            for test in tests
        )
        _, self.allowed = _partition([(faces, 1)], always)
        retried, accepted = _partition(self.allowed, once)
        allowed, retries = total_ways(self.allowed), total_ways(retried)
        # Any face can come from the second roll, and an accepted one from the first as well.
        self.outcomes = [(values, retries) for values, _ in retried]
        self.outcomes += [(values, allowed + retries if retries else 1) for values, _ in accepted]
        repeats = sum((1 - allowed / len(faces)) ** (times + 1) for times in range(limits.REROLLS))
        self.average_rerolls = repeats + (1 + repeats) * retries / max(allowed, 1)

    def roll(self, stream: Stream, dice: list[Die]) -> int:
        """Give the face that stands, and add those that were rerolled to `dice`."""
        face = self._roll_allowed(stream, dice)
        if not any(test.met(face) for test in self.once):
            return face
        dice.append(Die(face, 0, Fate.REROLLED))
        return self._roll_allowed(stream, dice)

    def _roll_allowed(self, stream: Stream, dice: list[Die]) -> int:
        for _ in range(limits.REROLLS):
            face = self.faces[stream.randrange(len(self.faces))]
            if not any(test.met(face) for test in self.always):
                return face
            dice.append(Die(face, 0, Fate.REROLLED))
        # Drawing among the allowed faces has the same odds as rolling on, which could take a million tries.
        place = stream.randrange(total_ways(self.allowed))
        for values, _ in self.allowed:
            if place < len(values):
                break
            place -= len(values)
        return values[place]


class Explosion:
    """When a die rolls again and adds. Each extra roll loses `penalty`; compounded rolls are one die."""

    def __init__(self, faces: Faces, trigger: Comparison | None, compounds: bool, penetrates: bool) -> None:
        self.text = "!" + "!" * compounds + "p" * penetrates + (trigger.text if trigger else "")
        self.trigger = trigger or Comparison("=", faces[-1])
        self.compounds, self.penalty = compounds, int(penetrates)


class Clamp(NamedTuple):
    """The least and the most that a die counts."""

    floor: int | None = None
    cap: int | None = None

    @property
    def text(self) -> str:
        return "".join(f"{word}{n}" for word, n in zip(("mi", "ma"), self, strict=True) if n is not None)

    def apply(self, value: _Value) -> int | _Value:
        if self.floor is not None and value < self.floor:
            return self.floor
        return self.cap if self.cap is not None and value > self.cap else value

    def apply_to_all(self, groups: Weighted) -> Weighted:
        for sign, limit in (("<", self.floor), (">", self.cap)):
            if limit is not None:
                beyond, within = Comparison(sign, limit).partition(groups)
                groups = within + merged(beyond, limit)
        return groups


def _partition(groups: Weighted, tests: Sequence[Comparison]) -> tuple[Weighted, Weighted]:
    """Split values into those that meet any of the tests and those that miss them all."""
    hits: Weighted = []
    for test in tests:
        more, groups = test.partition(groups)
        hits += more
    return hits, groups
