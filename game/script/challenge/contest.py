"""What players can be compared on: a challenge, or a lent expedition against some tide."""

from datetime import date, timedelta
from functools import lru_cache

from msgspec import Struct

from game.bots import play
from game.engine.catalog import Catalog
from game.engine.game import Game
from game.engine.lending import lent_state
from game.engine.state import State
from game.script.arguments import TICKS_AN_HOUR
from game.script.challenge.codes import daily_code, number_of, weekly_code
from game.script.challenge.loadout import challenge_state
from game.script.directives import Challenge, Lent, Score

LONGEST_HOURS = 12
_PAR_BOT = "steady"


class Contest(Struct, frozen=True):
    code: str  # a clean one
    expedition: bool = False
    tide: int = 0  # of an expedition; a challenge's comes from its code

    @classmethod
    def of_the_day(cls, day: date, expedition: bool) -> "Contest":
        """That day's challenge, or that week's expedition."""
        return cls(weekly_code(day) if expedition else daily_code(day), expedition)

    @property
    def stem(self) -> str:
        """What the names of its files begin with."""
        return f"{self.code}-tide-{self.tide}" if self.expedition else self.code

    @property
    def command(self) -> str:
        """The command line that plays it."""
        tide = f" --tide {self.tide}" if self.tide else ""
        return f"slackwater {'expedition' if self.expedition else 'challenge'} {self.code}{tide}"

    def opening(self, name: str) -> Challenge | Lent:
        return Lent(self.tide, self.code, name) if self.expedition else Challenge(self.code, name)

    def start(self, catalog: Catalog, name: str) -> State:
        if self.expedition:
            return lent_state(catalog, number_of(self.code), self.tide, name, self.code)
        return challenge_state(catalog, self.code, name)


def final_score(game: Game) -> Score | None:
    """Of a lent angler; None until the voyage or the expedition is over."""
    state = game.state
    if not state.angler.challenge or state.voyage:
        return None
    if state.journal.expeditions:
        return Score(state.journal.expeditions[-1].takings, state.journal.expeditions[-1].locks)
    return Score(state.journal.voyages[-1].coins) if state.journal.voyages else None


@lru_cache(maxsize=32)
def par(catalog: Catalog, contest: Contest) -> Score:
    """What the steady bot makes of it. An expedition takes it a second or two."""
    game = Game(catalog, contest.start(catalog, "Par"))
    for step in play(game, _PAR_BOT, LONGEST_HOURS * TICKS_AN_HOUR, "voyage"):
        game.take(step)
        if score := final_score(game):
            return score
    return Score(0)


def streak(played: set[str], today: date, expedition: bool) -> int:
    """The days, or the weeks, in a row whose codes are among those played. The present one can wait."""
    step = timedelta(days=7 if expedition else 1)
    day = today if Contest.of_the_day(today, expedition).code in played else today - step
    count = 0
    while Contest.of_the_day(day - count * step, expedition).code in played:
        count += 1
    return count
