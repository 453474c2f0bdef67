"""What a newcomer is told between casts: how to fish, and then one new idea at a time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine import events, views
from game.engine.catalog import Water
from game.engine.game import Game
from game.pages.fishing import KeyNamer
from game.pages.words import Words, gold, good
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say

_CASTS_A_NUDGE = 4  # a quick player sees the line for only a moment before each cast
_LESSONS_FIRST = 4  # fish landed
_LONG_AT_IT = 150  # fish landed
_LONG_WAIT = 100  # ticks


class Nudge(NamedTuple):
    topic: str
    place: str  # where to follow it, if anywhere
    phrase: Phrase
    at_once: bool = False  # finishes what the player has just begun, so it does not wait its turn


class Hints:
    """Picks the hint to show. A nudge waits its turn, stands for a few casts, and ends once followed."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._first_shown: dict[str, int] = {}
        self._quiet_until = 0  # a tick of play
        self._knows_to_twitch = views.untried(game).landed > _LONG_AT_IT

    def hear(self, happened: Sequence[events.Event]) -> None:
        self._knows_to_twitch |= any(isinstance(event, events.Twitched) for event in happened)

    def suggests_a_twitch(self, line: views.LineView, water: Water) -> bool:
        """On a water where waits are long, when it would help, until the angler has tried it."""
        safe = line.can_twitch and not (line.bolt_chance or line.twitch_costs_a_pip)
        helps = safe and water.bite_ticks >= _LONG_WAIT and not self._knows_to_twitch
        return helps and (
            "twitch" in self._first_shown or self._takes_turn("twitch", views.untried(self._game))
        )

    def current(self, gentle: bool, key: KeyNamer) -> tuple[Words, str]:
        """The hint, and the place that it points to, if any."""
        if nudge := self.nudge(key):
            return gold(nudge.phrase), nudge.place
        return _lesson(self._game, key) if gentle else "", ""

    def nudge(self, key: KeyNamer) -> Nudge | None:
        untried = views.untried(self._game)
        for nudge in _nudges(untried, key):
            shown = nudge.topic in self._first_shown or self._takes_turn(nudge.topic, untried, nudge.at_once)
            if shown and untried.casts < self._first_shown[nudge.topic] + _CASTS_A_NUDGE:
                return nudge
        return None

    def _takes_turn(self, topic: str, untried: views.UntriedView, at_once: bool = False) -> bool:
        """A new topic keeps its distance from the last hint, and from the engine's lessons."""
        time, now = self._game.catalog.rules.time, untried.played
        lessons_are_near = abs(time.lessons_from - now) < time.ticks_an_idea
        if (now < max(self._quiet_until, untried.next_idea_at) or lessons_are_near) and not at_once:
            return False
        self._first_shown[topic], self._quiet_until = untried.casts, now + time.ticks_an_idea
        return True


def _nudges(untried: views.UntriedView, key: KeyNamer) -> Iterator[Nudge]:
    """Point to each thing that could be done now and never has been."""
    if untried.landed <= _LESSONS_FIRST:
        return
    shop = key("shop")
    if untried.tackle:
        yield Nudge("shop", "shop", Phrase("You can afford better tackle. {key} opens the shop.", key=shop))
    if water := untried.licence:
        words = Phrase("You can afford a licence for {water}. See the shop: {key}.", water=water, key=shop)
        yield Nudge("licence", "shop", words)
    for water in untried.waters:
        words = Phrase("A new licence: {water}. Sail from the shop: {key}.", water=water, key=shop)
        yield Nudge(water.id, "shop", words, at_once=True)
    if untried.rest:
        words = Phrase("Skills grow by use, and rise when you rest: {key}.", key=key("rest"))
        yield Nudge("rest", "rest", words)
    if untried.voyage:
        yield Nudge("voyage", "chart", Phrase("A voyage pays more, at a risk: {key}.", key=key("chart")))
    if untried.quests:
        words = Phrase("{key} shows today's quests, and what they pay.", key=key("quests"))
        yield Nudge("quests", "quests", words)
    if untried.expedition:
        yield Nudge("expedition", "chart", Phrase("Expeditions are open to you: {key}.", key=key("chart")))


def rising(game: Game) -> Words:
    """Say which skills a rest would raise, when sleep is to be had. On a voyage they rise by themselves."""
    if not (skills := views.rising(game)) or (now := views.status(game)).challenge or now.on_voyage:
        return ""
    if not views.can_sleep(game):
        return ""
    if len(skills) == 1:
        return good(amounts.title(say("{skill} will rise when you rest.", skill=skills[0])))
    return good(say("{count} {count:skill|skills} will rise when you rest.", count=len(skills)))


def _lesson(game: Game, key: KeyNamer) -> Words:
    """The first fish teach only how to fish."""
    landed = views.untried(game).landed
    if landed == 0:
        return Phrase("Cast at the marked shadow, then wait for the bite.")
    if landed == 1:
        return Phrase("Every fish pays on the spot. Cast again.")
    if landed <= _LESSONS_FIRST:
        return Phrase(
            "{left_key} {right_key} pick another shadow. Big ones pay more.",
            left_key=key("left"),
            right_key=key("right"),
        )
    if landed == game.catalog.rules.cast.gentle_fish - 1:
        return Phrase("After this one the fish will not forgive. {key} is help.", key=key("help"))
    return ""
