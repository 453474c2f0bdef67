"""What a newcomer is told between casts: how to fish, and then why each place or idea has arrived."""

from typing import get_args

from game.engine import events, views
from game.engine.game import Game
from game.engine.state.journal import Place, Topic
from game.pages.fishing import KeyNamer
from game.pages.words import Button, Words, gold, good
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say
from game.text.narration import narrate

_LESSONS_FIRST = 4  # fish landed
# Each line, and the place or command that its key stands for.
ARRIVALS: dict[Topic, tuple[str, str]] = {
    "rest": (N_("A skill is ready to rise, and will when you rest: {key}."), "rest"),
    "chart": (N_("You are ready for a voyage. It pays more, at a risk: {key}."), "chart"),
    "angler": (N_("You have points to spend on your angler: {key}."), "angler"),
    "trainers": (N_("The trainers have something to teach you: {key}."), "trainers"),
    "quests": (N_("The harbour pays for three quests a day: {key}."), "quests"),
    "journal": (N_("Your journal has the fish that you know, and clues to the rest: {key}."), "journal"),
    "twitch": (N_("Fish here are slow to bite. After a cast, {key} hurries them."), "twitch"),
    "bench": (N_("Salvage has come up with your catch. Use it at the bench: {key}."), "bench"),
    "taste": (N_("Each lure draws the fish that like it. To change yours: {key}."), "lures"),
    "bait": (N_("Live bait stakes your last catch on a bigger fish: {key}."), "bait"),
    "people": (N_("Somebody at the quest board has a favour to ask: {key}."), "quests"),
    "feats": (N_("Feats open new boons and fittings. The journal lists yours: {key}."), "journal"),
    "pond": (N_("A fish that you have just landed can live in your pond: {key}."), "pond"),
    "expedition": (N_("You hold enough licences for an expedition over several waters: {key}."), "chart"),
    "pack": (N_("The bench can pack a kit for your next voyage: {key}."), "bench"),
    "works": (N_("The harbour has works for you to build. See the quest board: {key}."), "quests"),
}


def arrival(topic: Topic | None, key: KeyNamer) -> Words:
    """Say why a place or an idea has come."""
    if topic not in ARRIVALS:
        return ""
    line, action = ARRIVALS[topic]
    return gold(Phrase(line, key=key(action)))


def standing(game: Game, key: KeyNamer) -> Words:
    """Keep the latest arrival in view for a while. Pushing comes in mid-fight, with no time to read."""
    if (topic := views.fresh_idea(game)) == "nerve" and (lesson := narrate(events.Taught(topic))):
        return gold(lesson.phrase)
    words = arrival(topic, key)
    return Button(words, ARRIVALS[topic][1]) if topic in get_args(Place) and topic in ARRIVALS else words


def rising(game: Game) -> Words:
    """Say which skills a rest would raise, when sleep is to be had. On a voyage they rise by themselves."""
    if "rest" not in views.unfolded(game) or views.moment(game).on_voyage or views.fresh_idea(game):
        return ""
    if not (skills := views.rising(game)) or not views.can_sleep(game) or views.status(game).challenge:
        return ""
    if len(skills) == 1:
        return good(amounts.title(say("{skill} will rise when you rest.", skill=skills[0])))
    return good(say("{count} {count:skill|skills} will rise when you rest.", count=len(skills)))


def first_steps(game: Game, key: KeyNamer) -> Words:
    """Teach how to fish and where the shop is, over the first few fish."""
    now, gentle = views.newcomer(game), game.catalog.rules.cast.gentle_fish
    if now.landed == 0:
        return Phrase("Cast at the marked shadow, then wait for the bite.")
    if now.landed == 1:
        return Phrase("Every fish pays on the spot. Cast again.")
    if now.landed <= _LESSONS_FIRST:
        return Phrase(
            "{left_key} {right_key} pick another shadow. Big ones pay more.",
            left_key=key("left"),
            right_key=key("right"),
        )
    if now.landed == gentle - 1:
        return Phrase("After this one, wrong answers can lose a fish. {key} is help.", key=key("help"))
    if now.landed < gentle and not now.has_shopped and (goal := views.next_goal(game)):
        words = Phrase("You can afford better tackle. {key} opens the shop.", key=key("shop"))
        return "" if goal.offer.refusal else gold(words)
    return ""
