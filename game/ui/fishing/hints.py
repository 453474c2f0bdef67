"""What a newcomer is told between casts: a hint with each first fish, and a nudge when its time comes."""

from collections.abc import Iterator

from rich.text import Text

from game.engine import views
from game.engine.game import Game
from game.engine.state.world import TICKS_A_SECOND
from game.phrase import Phrase
from game.ui import theme
from game.ui.keys import KeyMap
from game.ui.widgets import button, styled

_CASTS_A_NUDGE = 4  # a quick player sees the line for only a moment before each cast
_READY_FOR_A_VOYAGE = 8 * 60 * TICKS_A_SECOND


class Hints:
    """A nudge stands for a few casts of one sitting, and never returns once it has been followed."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._first_shown: dict[str, int] = {}

    def line(self, gentle: bool, keymap: KeyMap) -> Text:
        casts, landed = self._game.world.tally("casts"), self._game.world.tally("landed")
        # The lessons in fishing itself come first.
        for topic, place, words in _nudges(self._game, keymap) if landed > 4 else ():
            if casts < self._first_shown.setdefault(topic, casts) + _CASTS_A_NUDGE:
                return button(Text.assemble(styled(words, theme.GOLD)), place)
        return styled(_lesson(landed, keymap)) if gentle else Text()


def _nudges(game: Game, keymap: KeyMap) -> Iterator[tuple[str, str, Phrase]]:
    """Each thing that could be done now and never has been: its topic, the place for it, and the words."""
    state, name = game.state, keymap.name
    if state.voyage or state.angler.challenge or state.angler.generation > 1:
        return
    if "tackle" not in state.ledger and (goal := views.next_goal(game)) and not goal.offer.refusal:
        yield "shop", "shop", Phrase("You can afford better tackle. {key} opens the shop.", key=name("shop"))
    if water_for_sale := views.second_water(game):
        words = Phrase(
            "You can afford a licence for {water}. See the shop: {key}.",
            water=water_for_sale,
            key=name("shop"),
        )
        yield "licence", "shop", words
    fished = {game.catalog.species[each].water for each in state.journal.species}
    for water in state.angler.licences:
        if water != state.angler.water and water not in fished:
            words = Phrase(
                "A new licence: {water}. Sail from the shop: {key}.",
                water=game.catalog.waters[water],
                key=name("shop"),
            )
            yield water, "shop", words
    status = views.status(game)
    if status.day == 1 and views.rising(game) and not views.rest(game).sleep.refusal:
        yield "rest", "rest", Phrase("Skills grow by use, and rise when you rest: {key}.", key=name("rest"))
    if not game.world.tally("voyages") and state.clock.played >= _READY_FOR_A_VOYAGE and not status.night:
        yield "voyage", "chart", Phrase("A voyage pays more, at a risk: {key}.", key=name("chart"))


def _lesson(landed: int, keymap: KeyMap) -> Phrase:
    name = keymap.name
    lessons = (
        Phrase("Cast at the marked shadow, then wait for the bite."),
        Phrase("Every fish pays on the spot. Cast again."),
        Phrase(
            "{left_key} {right_key} pick another shadow. Big ones pay more.",
            left_key=name("left"),
            right_key=name("right"),
        ),
        Phrase("While you wait, {key} twitches the lure to hurry a fish.", key=name("up")),
        Phrase("Keep the line out of the red for a clean-fight bonus."),
        Phrase("{key} shows today's quests, and what they pay.", key=name("quests")),
        Phrase("Every species has its page in the journal: {key}.", key=name("journal")),
        Phrase("Night and weather bring other fish."),
        Phrase("Leave when you like: the game saves itself."),
        Phrase("After this one the fish will not forgive. {key} is help.", key=name("help")),
    )
    return lessons[min(landed, len(lessons) - 1)]
