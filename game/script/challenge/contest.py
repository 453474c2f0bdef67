"""What players can be compared on: a challenge, or a lent expedition against some tide."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from msgspec import Struct

from game.bots import play
from game.engine.catalog import Catalog
from game.engine.game import Game
from game.engine.lending import lent_state
from game.engine.state import State
from game.script.arguments import TICKS_AN_HOUR
from game.script.challenge.codes import clean_code, daily_code, number_of, weekly_code
from game.script.challenge.loadout import challenge_state
from game.script.directives import Challenge, Lent, Score
from game.script.errors import ScriptError

LONGEST_HOURS = 12
_PAR_BOT = "steady"
# A code, and its tide as a card's title, a command line or a file's name gives it.
_MENTION = re.compile(r"\b(\w{4}-\w{4})\b(?:(?:,\s+\w+\s+|\s+--tide\s+|-tide-)(10|[0-9])\b)?")
_pars: dict[tuple[Catalog, "Contest"], Score] = {}


class Contest(Struct, frozen=True):
    code: str  # a clean one
    expedition: bool = False
    tide: int = 0  # of an expedition; a challenge's comes from its code

    @classmethod
    def of_the_day(cls, day: date, expedition: bool) -> "Contest":
        """Make that day's challenge, or that week's expedition."""
        return cls(weekly_code(day) if expedition else daily_code(day), expedition)

    @classmethod
    def found_in(cls, text: str, expedition: bool, tide: int = 0) -> "Contest":
        """Read a bare code, or find one in a card or a file's name. The arguments are defaults."""
        for found in _MENTION.finditer(text):
            with suppress(ScriptError):
                code = clean_code(found[1])
                if found[2] or "slackwater" in text.lower():
                    return cls(code, bool(found[2]) or "slackwater expedition" in text, int(found[2] or 0))
                return cls(code, expedition, tide)
        return cls(clean_code(text), expedition, tide)

    @property
    def stem(self) -> str:
        """Give the start of its files' names."""
        return f"{self.code}-tide-{self.tide}" if self.expedition else self.code

    @property
    def command(self) -> str:
        """Write the command line that plays it."""
        tide = f" --tide {self.tide}" if self.tide else ""
        return f"slackwater {'expedition' if self.expedition else 'challenge'} {self.code}{tide}"

    def opening(self, name: str) -> Challenge | Lent:
        return Lent(self.tide, self.code, name) if self.expedition else Challenge(self.code, name)

    def start(self, catalog: Catalog, name: str) -> State:
        if self.expedition:
            return lent_state(catalog, number_of(self.code), self.tide, name, self.code)
        return challenge_state(catalog, self.code, name)


def final_score(game: Game) -> Score | None:
    """Give a lent angler's score, or None until the run is over."""
    state = game.state
    if not state.angler.challenge or state.voyage:
        return None
    if state.journal.expeditions:
        return Score(state.journal.expeditions[-1].takings, state.journal.expeditions[-1].locks)
    return Score(state.journal.voyages[-1].coins) if state.journal.voyages else None


def par(catalog: Catalog, contest: Contest) -> Score:
    """Give the steady bot's score. An expedition takes it a second or two, the first time."""
    return next(filter(None, play_for_par(catalog, contest)))


def play_for_par(catalog: Catalog, contest: Contest) -> Iterator[Score | None]:
    """Yield None after each of the bot's steps, so that a screen can do other work, and then its score."""
    if (catalog, contest) not in _pars:
        game = Game(catalog, contest.start(catalog, "Par"))
        for step in play(game, _PAR_BOT, LONGEST_HOURS * TICKS_AN_HOUR, "voyage"):
            game.take(step)
            if final_score(game):
                break
            yield None
        _pars[catalog, contest] = final_score(game) or Score(0)
    yield _pars[catalog, contest]
