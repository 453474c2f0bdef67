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
_SECONDS_AN_IDEA = 120  # of play, before the next is put to a newcomer
_LONG_AT_IT = 150  # fish landed
_LONG_WAIT = 100  # ticks
_FIRST_TIP, _TIP_STANDS = 4 * 60, 8 * 60  # seconds of play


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
        self._quiet_until = 0  # a second of play
        self._knows_to_twitch = views.untried(game).landed > _LONG_AT_IT

    def hear(self, happened: Sequence[events.Event]) -> None:
        """A lesson of the engine's is a new idea too, and the next nudge waits for it to sink in."""
        if any(isinstance(event, events.Taught) for event in happened):
            self._quiet_until = views.untried(self._game).seconds + _SECONDS_AN_IDEA
        self._knows_to_twitch |= any(isinstance(event, events.Twitched) for event in happened)

    def suggests_a_twitch(self, line: views.LineView, water: Water) -> bool:
        """On a water where waits are long, when it would help, until the angler has tried it."""
        safe = line.can_twitch and not line.bolt_chance
        return safe and water.bite_ticks >= _LONG_WAIT and not self._knows_to_twitch

    def current(self, gentle: bool, key: KeyNamer) -> tuple[Words, str]:
        """The hint, and the place that it points to, if any."""
        if nudge := self.nudge(key):
            return gold(nudge.phrase), nudge.place
        return _lesson(self._game, key) if gentle else "", ""

    def nudge(self, key: KeyNamer) -> Nudge | None:
        untried = views.untried(self._game)
        for nudge in (*_nudges(untried, key), *_tips(untried, key)):
            if nudge.topic not in self._first_shown:
                if untried.seconds < self._quiet_until and not nudge.at_once:
                    continue
                self._first_shown[nudge.topic] = untried.casts
                self._quiet_until = untried.seconds + _SECONDS_AN_IDEA
            if untried.casts < self._first_shown[nudge.topic] + _CASTS_A_NUDGE:
                return nudge
        return None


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
    if untried.expedition:
        yield Nudge("expedition", "chart", Phrase("Expeditions are open to you: {key}.", key=key("chart")))


def rising(game: Game) -> Words:
    """Say which skills a rest would raise, when sleep is to be had. On a voyage they rise by themselves."""
    if not (skills := views.rising(game)) or (now := views.status(game)).challenge or now.on_voyage:
        return ""
    if views.rest(game).sleep.refusal:
        return ""
    if len(skills) == 1:
        return good(amounts.title(say("{skill} will rise when you rest.", skill=skills[0])))
    return good(say("{count} {count:skill|skills} will rise when you rest.", count=len(skills)))


def _tips(untried: views.UntriedView, key: KeyNamer) -> Iterator[Nudge]:
    """What is good to know but never urgent. Each has its own few minutes early in a career."""
    if not untried.newcomer:
        return
    twitch = Phrase("While you wait, {key} twitches the lure to hurry a fish.", key=key("twitch"))
    quests = Phrase("{key} shows today's quests, and what they pay.", key=key("quests"))
    journal = Phrase("Every species has its page in the journal: {key}.", key=key("journal"))
    tips = (
        Nudge("twitch", "", twitch),
        Nudge("quests", "quests", quests),
        Nudge("clean", "", Phrase("Keep the line out of the red for a clean-fight bonus.")),
        Nudge("journal", "journal", journal),
        Nudge("saving", "", Phrase("Leave when you like: the game saves itself.")),
        Nudge("weather", "", Phrase("Night and weather bring other fish.")),
    )
    for turn, tip in enumerate(tips):
        if 0 <= untried.seconds - _FIRST_TIP - 2 * turn * _SECONDS_AN_IDEA < _TIP_STANDS:
            yield tip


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
