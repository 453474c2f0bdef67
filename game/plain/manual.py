"""The commands help and what."""

import re
from collections.abc import Iterator

from game.engine.catalog import Catalog
from game.engine.game import Game
from game.pages import glossary
from game.pages.words import Words
from game.phrase import N_
from game.plain.looks import LOOKS, is_on_show
from game.plain.shorthand import ALIASES
from game.script.errors import ScriptError, excerpt, nearest
from game.script.form import Form
from game.script.grammar import VERBS
from game.text.amounts import listed
from game.text.language import say

# What each topic says, and the verbs that it then lists.
_TOPICS = {
    "fishing": (
        N_(
            "Fish show as numbered shadows. Cast at one and time runs on to the bite, where Enter "
            "strikes. A big shadow is worth more, but is slower to bite and may be too heavy for your "
            "rod. To hurry a fish, type twitch and its number: that casts and then twitches the lure."
        ),
        "cast twitch strike haul",
    ),
    "fight": (
        N_(
            "The fish shows each move before it makes it, and waits for your answer. Reel while it "
            "rests and give line when it surges. Enter goes on as you are. The fish is lost at tension "
            "100, at snag 100, or when the hook has no pips left."
        ),
        "reel give lean heave haul",
    ),
    "nerve": (
        N_(
            "The price is coins × nerve. A push that comes off multiplies the nerve. A slip halves it, "
            "and takes a pip off the hook. A quirk changes which answer is best: do as it says."
        ),
        "reel heave bait",
    ),
    "voyage": (
        N_(
            "A voyage is a chart of stops that ends at a named fish. The catch is paid for only when you get "
            "home, and the way home grows riskier with distance, darkness and damage. A wreck loses the hold "
            "and your boons, never your skills or tackle. Stores feed you as the hours pass."
        ),
        "embark row choose release bandage home ashore",
    ),
    "locks": (
        N_(
            "An expedition keeps its boons over several waters. After each lair, home runs for a lock, "
            "where the hold is sold and a toll is due. Buy with choose, and go on with row. A missed "
            "toll or a wreck ends it. For the tolls, type: route"
        ),
        "expedition home repair row ashore",
    ),
    "harbour": (
        N_("The shop, the trainers, the inn and the bench are in every harbour."),
        "buy upgrade travel fit unfit join craft build sing create redraw rename",
    ),
    "skills": (
        N_("Skills grow by use, and rise when you rest, at most every six hours. Those never used go rusty."),
        "wait sleep train spend oath",
    ),
}
_PLACES = {"voyage": "chart", "locks": "expedition", "harbour": "trainers", "skills": "rest"}


def manual(game: Game, topic: str) -> Iterator[str]:
    topic = topic.lower()
    verb = ALIASES.get(topic, topic).partition(" ")[0]
    if not topic:
        yield say(
            "Type a command and press Enter. Enter alone casts, strikes at a bite, and otherwise goes on."
        )
        yield say(
            "To look around: {commands}.", commands=listed(one for one in LOOKS if is_on_show(game, one))
        )
        yield say("To hear every detail, end any of those with: more")
        yield say(
            "Short forms: {aliases}.",
            aliases=listed(f"{short} {full}" for short, full in ALIASES.items() if len(short) < 3),
        )
        yield say("A number alone casts at that shadow, or takes that choice.")
        topics = listed(one for one in _TOPICS if is_on_show(game, _PLACES.get(one, one)))
        yield say("For more, type help and a command, or one of: {topics}.", topics=topics)
        yield say("For the meaning of a game word, type, say: what shadow")
        yield say("To design another angler, quit and run: slackwater new")
        yield say("To save and leave, type: quit")
    elif topic in _TOPICS:
        text, verbs = _TOPICS[topic]
        yield say(text)
        yield from (_usage(form) for verb in verbs.split() for form in VERBS[verb])
    elif verb in LOOKS:
        yield f"{verb}: {say(LOOKS[verb].text)}"
    elif verb in VERBS:
        yield from map(_usage, VERBS[verb])
    elif verb in ("help", "what", "quit"):
        yield from manual(game, "")
    else:
        close = nearest(topic, [*_TOPICS, *LOOKS, *VERBS]) or ""
        raise ScriptError(
            "There is no help on “{word}”. Type: {command}",
            word=excerpt(topic),
            command=f"help {close}".strip(),
        )


def what(catalog: Catalog, asked: str) -> Iterator[Words]:
    """Explain the game words in a question, or else the one that it comes nearest to."""
    terms = {glossary.name_of(term): term for term in catalog.glossary.values()}
    if not (words := re.findall(r"\w+", excerpt(asked))):
        yield say("Type what and one of: {words}.", words=listed(sorted(terms)))
        return
    terms |= catalog.glossary  # the ids are English, in any language
    close = nearest(" ".join(words), terms) or nearest(words[-1], terms)
    found = glossary.terms_in(catalog, " ".join(words)) or ([terms[close]] if close else [])
    if not found:
        raise ScriptError("“{word}” is no game word. For those that are, type: what", word=excerpt(asked))
    yield from map(glossary.explained, found)


def _usage(form: Form) -> str:
    return f"{form.usage}: {say(form.text)}"
