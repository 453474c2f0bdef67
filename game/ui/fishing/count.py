"""Counts a price up, beat by beat, and draws it. It has no timer: call `advance` twenty times a second.

count = Count(best.worth, views.replay(catalog, best), grandeur=2, calm=look.calm)
if beat := count.advance(): ...  # the one moment at which that beat happens
rows.show(count.rows(width, 3, look))
"""

from collections import deque
from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from game.engine.events import Beat
from game.pages.fishing import price
from game.pages.words import Ink, quiet
from game.text import amounts
from game.ui.fishing.digits import large
from game.ui.scene import Look
from game.ui.widgets import packed
from game.ui.widgets.drawing import colour_of, text_of

# In frames, by grandeur: one beat, all the beats at most, and the look at the total afterwards.
_BEAT, _WHOLE, _LINGER = (6, 8, 11, 14), (40, 70, 110, 150), (24, 40, 55, 70)
_QUICKEST, _FLASH = 3, 3
_TALLEST = 5  # rows of digits
_NARROWEST, _GAP = 11, 3  # cells: three digits, so that the words beside them seldom move
_SHIMMER: tuple[Ink, ...] = ("great", "bright", "rare", "key")


class Count:
    def __init__(
        self, coins: int, beats: Sequence[Beat] = (), grandeur: int = 0, calm: bool = False, nerve: int = 100
    ) -> None:
        """Start from `coins` × `nerve`. The grander it is, from 0 to 3, the longer it takes."""
        self.coins, self.nerve, self.grandeur, self._calm = coins, nerve, grandeur, calm
        self.told: list[Beat] = []
        self._waiting = deque(beats)
        self._from = self._to = (coins * nerve + 50) // 100
        self._pace = max(_QUICKEST, min(_BEAT[grandeur], _WHOLE[grandeur] // max(1, len(beats))))
        self._age = 0 if grandeur else self._pace  # frames of this beat; a grand count draws breath first

    @property
    def done(self) -> bool:
        """Tell whether every beat has been told, and the price has come to rest."""
        return not self._waiting and self._age >= self._pace

    @property
    def over(self) -> bool:
        """Tell whether the total has also been on show for long enough."""
        return self.done and self._age >= self._pace + _LINGER[self.grandeur]

    @property
    def price(self) -> int:
        """Give the price as it is shown just now, on its way to the latest beat's."""
        climbed = self._pace if self._calm else min(self._pace, 2 * self._age + 1)
        return self._from + (self._to - self._from) * climbed // self._pace

    @property
    def face(self) -> object:
        """Give something that changes whenever `rows` would."""
        return self.price, self._ink, len(self.told), self.over

    def add(self, beat: Beat) -> None:
        self._waiting.append(beat)

    def advance(self) -> Beat | None:
        """Let a frame pass, and return the beat that falls on it, if one does."""
        self._age += 1
        return self._next() if self._waiting and self._age >= self._pace else None

    def skip(self, beats: int | None = None) -> None:
        """Pass over so many beats at once, or all of them."""
        for _ in range(len(self._waiting) if beats is None else beats):
            self._next()
        self._age = self._pace

    def rows(self, width: int, height: int, look: Look) -> list[Text]:
        """Draw the price, with its coins and nerve and as many of the latest beats as there is room for."""
        digits = large(self.price, height, width // 2, look.ascii)
        beats = [price.beat_words(beat, at == len(self.told)) for at, beat in enumerate(self.told, 1)]
        trail = packed(map(text_of, beats), width - _indent(digits))
        product = price.product(self.coins, self.nerve) if beats else quiet(amounts.coins(self.coins))
        room = min(height, _TALLEST) - 1
        return self.beside([text_of(product), *trail[max(0, len(trail) - room) :]], width, height, look)

    def beside(self, words: Sequence[Text], width: int, height: int, look: Look) -> list[Text]:
        """Draw the price on `height` rows, with other rows of words to its right."""
        digits, style = large(self.price, height, width // 2, look.ascii), f"bold {colour_of(self._ink)}"
        above = [Text()] * (height > _TALLEST)
        beside = [Text()] * (len(digits) == _TALLEST and len(words) < _TALLEST) + [*words]
        rows = zip_longest(digits, beside, range(height), fillvalue="")
        drawn = [
            Text.assemble((str(left).ljust(_indent(digits)), style), right or "") for left, right, _ in rows
        ]
        return [*above, *drawn][:height]

    @property
    def _ink(self) -> Ink:
        if not self.told or self.over:
            return "great"
        if not self.done and price.ink_of(self.told[-1]) == "bad":
            return "bad"
        if self.done and not self._calm:
            return _SHIMMER[self._age // _FLASH % (self.grandeur + 1)]
        return "bright" if self._age < _FLASH and not self._calm else "great"

    def _next(self) -> Beat:
        self.told.append(beat := self._waiting.popleft())
        self._from, self._to, self._age = self._to, beat.price, 0
        self.coins, self.nerve = beat.coins, beat.nerve
        return beat


def _indent(digits: Sequence[str]) -> int:
    return max(_NARROWEST, len(digits[0])) + _GAP
