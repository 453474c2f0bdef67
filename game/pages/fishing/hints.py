"""What a newcomer is told between casts: a lesson with each first fish, and a nudge when its time comes."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine import views
from game.engine.game import Game
from game.pages.fishing import KeyNamer
from game.pages.words import Words, gold, good
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say

_CASTS_A_NUDGE = 4  # a quick player sees the line for only a moment before each cast
_LESSONS_FIRST = 4  # fish landed


class Nudge(NamedTuple):
    topic: str
    place: str  # where to follow it
    phrase: Phrase


class Hints:
    """Picks the hint to show. A nudge stands for a few casts of a sitting, and ends once followed."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._first_shown: dict[str, int] = {}

    def current(self, gentle: bool, key: KeyNamer) -> tuple[Words, str]:
        """The hint, and the place that it points to, if any."""
        untried = views.untried(self._game)
        for nudge in nudges(untried, key):
            if untried.casts < self._first_shown.setdefault(nudge.topic, untried.casts) + _CASTS_A_NUDGE:
                return gold(nudge.phrase), nudge.place
        return _lesson(untried.landed, key) if gentle else "", ""


def nudges(untried: views.UntriedView, key: KeyNamer) -> Iterator[Nudge]:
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
        yield Nudge(water.id, "shop", words)
    if untried.rest:
        words = Phrase("Skills grow by use, and rise when you rest: {key}.", key=key("rest"))
        yield Nudge("rest", "rest", words)
    if untried.voyage:
        yield Nudge("voyage", "chart", Phrase("A voyage pays more, at a risk: {key}.", key=key("chart")))
    if untried.expedition:
        yield Nudge("expedition", "chart", Phrase("Expeditions are open to you: {key}.", key=key("chart")))


def rising(game: Game) -> Words:
    """Say which skills a rest would raise. On a voyage they rise by themselves."""
    if not (skills := views.rising(game)) or (now := views.status(game)).challenge or now.on_voyage:
        return ""
    if len(skills) == 1:
        return good(amounts.title(say("{skill} will rise when you rest.", skill=skills[0])))
    return good(say("{count} {count:skill|skills} will rise when you rest.", count=len(skills)))


def _lesson(landed: int, key: KeyNamer) -> Phrase:
    lessons = (
        Phrase("Cast at the marked shadow, then wait for the bite."),
        Phrase("Every fish pays on the spot. Cast again."),
        Phrase(
            "{left_key} {right_key} pick another shadow. Big ones pay more.",
            left_key=key("left"),
            right_key=key("right"),
        ),
        Phrase("While you wait, {key} twitches the lure to hurry a fish.", key=key("twitch")),
        Phrase("Keep the line out of the red for a clean-fight bonus."),
        Phrase("{key} shows today's quests, and what they pay.", key=key("quests")),
        Phrase("Every species has its page in the journal: {key}.", key=key("journal")),
        Phrase("Night and weather bring other fish."),
        Phrase("Leave when you like: the game saves itself."),
        Phrase("After this one the fish will not forgive. {key} is help.", key=key("help")),
    )
    return lessons[min(landed, len(lessons) - 1)]
