"""The build in words: a boon's card, a pick, and what each boon has earned."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.engine.catalog import Boon, Catalog
from game.engine.catalog import Entry as CatalogEntry
from game.engine.state.build import Credit
from game.engine.state.fishing import Step
from game.engine.views import BuildView, CardView, PickView
from game.pages import glossary
from game.pages.facts import Extra, Picture
from game.pages.page import Entry, Page
from game.pages.voyage import boat, checks
from game.pages.words import Colour, Gauge, Ink, Sign, Toned, Words, bad, gold, good, joined, quiet, toned
from game.phrase import Phrase
from game.text import amounts
from game.text.language import pieces, say

_BAR = 10  # cells
GIVING_UP = "pick to give up"


@dataclass(frozen=True, slots=True)
class BoonPicture(Picture):
    boon: Boon
    colours: tuple[str, ...]  # of its families
    silhouette: bool = False


def picture(catalog: Catalog, boon: Boon, silhouette: bool = False) -> BoonPicture:
    return BoonPicture(boon, tuple(catalog.families[one].colour for one in boon.families), silhouette)


def card_words(card: CardView) -> list[Words]:
    """Word a card, a paragraph each: its sentence, any curse, and where it stands."""
    return [words for words in (sentence(card), curse(card.boon), standing(card)) if words]


def sentence(card: CardView) -> Words:
    """Word a card's rule. A figure that a new level changes is given as old and new."""
    before = card.before.words_at(card.typical) if card.before else None
    return _rising(card.boon.words_at(card.typical), before, "plain")


def curse(boon: Boon) -> Words:
    if not boon.curse:
        return ""
    return Toned(say("Curse:"), "bad", bold=True), " ", bad(say(boon.curse_words))


def standing(card: CardView) -> Words:
    """Tell what a boon that counts or grows would do to the next fish."""
    if card.asleep:
        return bad(say("Asleep on this leg."))
    if not card.now or card.now == Step(by=card.boon.id):  # "+0" would make a new card look useless
        return ""
    return _rising(_now(card.boon, card.now), _now(card.boon, card.was) if card.was else None, "great")


def kind(catalog: Catalog, boon: Boon) -> Words:
    """Name its family, or a duo's two."""
    families = (catalog.families[one] for one in boon.families)
    return joined((toned(say(one.name), Colour(one.colour)) for one in families), quiet(" + "))


def rarity(boon: Boon) -> Words:
    if boon.partner:
        return toned((Sign("◆◆ "), say("rare boon")), "rare")
    return gold((Sign("★ "), say("rare boon"))) if boon.rare else ""


def level(card: CardView) -> Words:
    """Give the level that taking it would bring, or else its rarity."""
    if card.before:
        return good((Sign("↑ "), say("level {level}", level=card.boon.level)))
    return rarity(card.boon)


def about_family(catalog: Catalog, boon: Boon) -> Words:
    if boon.partner:
        return quiet(say("It is offered only when you have a boon of each kind named at its top."))
    return quiet(say(catalog.families[boon.family].text))


def card_note(catalog: Catalog, boon: Boon) -> list[Words]:
    """Explain the game words on a card, a row each, and then its family."""
    terms = glossary.terms_in(catalog, f"{say(boon.words)} {say(boon.curse_words) if boon.curse else ''}")
    return [*map(glossary.gist, terms), about_family(catalog, boon)]


def numeral(boon: Boon) -> str:
    """Give its level in Roman numerals, so that it is not read as a count. The first is left out."""
    return "I" * boon.level if boon.level > 1 else ""


def held_name(catalog: Catalog, boon: Boon) -> Words:
    return boat.boon_name(catalog, boon), _raised(boon.level)


def pick_page(catalog: Catalog, pick: PickView, build: BuildView) -> Page:
    """List the cards, whose `subject` is a CardView, and then skipping and redrawing."""
    if pick.taking:
        return giving_up_page(catalog, pick, build)
    cards = [
        Entry(
            boat.boon_name(catalog, card.boon),
            [kind(catalog, card.boon), level(card)],
            [*card_words(card), Extra(about_family(catalog, card.boon))],
            offer=card.offer,
            subject=card,
        )
        for card in pick.cards
    ]
    price = say("−{count} {count:store|stores}", count=pick.redraw_stores)
    skipping = [checks.changes(pick.skip_gives), *(boat.boon_name(catalog, one) for one in pick.skip_fires)]
    others = [
        Entry(say("Skip"), [joined(skipping, quiet(", "))], offer=pick.skip),
        Entry(say("Reshuffle"), [bad(price)], offer=pick.redraw),
        Entry(Sign(say("See the chart")), opens="ways", extra=True),
    ]
    key = f"pick {' '.join(card.boon.id for card in pick.cards)}"
    held = amounts.listed(say(boon.name) for boon in build.boons)
    holding = [Sign("", say("Boons: {boons}.", boons=held))] if held else []
    return Page(key, entries=[*cards, *others], facts=[_invitation(pick, build), *holding])


def giving_up_page(catalog: Catalog, pick: PickView, build: BuildView) -> Page:
    """Ask which held boon goes. The last entry keeps them all, and its `subject` is the new card."""
    assert pick.taking
    entries, new = held_entries(catalog, build), pick.taking
    for entry, card in zip(entries, pick.cards, strict=True):
        entry.offer = card.offer
    question = Toned(say("Which boon will you give up for {boon}?", boon=new.boon), "bright", bold=True)
    keep = Entry(say("Keep them all"), key="keep", offer=pick.skip, subject=new)
    facts = [question, joined(card_words(new), " ")]
    return Page(GIVING_UP, entries=[*entries, keep], facts=facts, start="keep", scrolls=True)


def held_entries(catalog: Catalog, build: BuildView) -> list[Entry]:
    return [
        Entry(
            held_name(catalog, card.boon),
            [earned(card.boon, credit)],
            [*card_words(card), Extra(kind(catalog, card.boon))],
            subject=card,
        )
        for card, credit in zip(build.cards, build.credits, strict=True)
    ]


def earned(boon: CatalogEntry, credit: Credit) -> Words:
    """Give the coins that it has added; or for a boon that works by other means, how often it acted."""
    if credit.coins:
        told = say("earned {count}" if credit.coins > 0 else "cost {count}", count=abs(credit.coins))
        return gold(told) if credit.coins > 0 else bad(told)
    if credit.fired:
        return quiet(say("acted {count} {count:time|times}", count=credit.fired))
    if not isinstance(boon, Boon):
        return quiet(say("retired"))
    return quiet(say("has not acted" if boon.pays or boon.triggers else "always at work"))


def earnings(catalog: Catalog, credits: Sequence[Credit]) -> Iterator[Words]:
    """Give a line for each boon, the best first."""
    boons = {one.boon: catalog.recorded("boons", one.boon) for one in credits}
    lengths = {
        one.boon: len(say(boons[one.boon].name)) + (one.level + 1) * (one.level > 1) for one in credits
    }
    most = max(one.coins for one in credits)
    for credit in sorted(credits, key=lambda one: -one.coins):
        boon, gap = boons[credit.boon], " " * (max(lengths.values()) - lengths[credit.boon] + 2)
        bar = (
            (Gauge(credit.coins, most, _BAR, boat.boon_ink(catalog, boon)), Sign(" "))
            if credit.coins > 0
            else ""
        )
        yield boat.boon_name(catalog, boon), _raised(credit.level), Sign(gap, ": "), bar, earned(boon, credit)


def _now(boon: Boon, step: Step) -> Phrase:
    if any(pay.coins for pay in boon.pays):
        return Phrase("Now +{coins} {coins:coin|coins}.", coins=step.coins)
    if any(pay.nerve for pay in boon.pays):
        return Phrase("Now +{nerve} nerve.", nerve=amounts.hundredths(step.nerve))
    return Phrase("Now ×{times}.", times=amounts.hundredths(step.times))


def _rising(words: Phrase, before: Phrase | None, ink: Ink) -> Words:
    """Word a phrase, with the old figure beside each that differs from the one `before`."""
    if not before:
        return toned(words, ink)
    old = dict(pieces(before))
    return tuple(
        Sign(
            (quiet(old[blank]), good("→"), Toned(new, "good", bold=True)),
            say("{new} (was {old})", new=new, old=old[blank]),
        )
        if blank and old[blank] != new
        else toned(new, ink)
        for blank, new in pieces(words)
    )


def _raised(level: int) -> Words:
    return Sign(f" {'I' * level}", f", {say('level {level}', level=level)}") if level > 1 else ""


def _invitation(pick: PickView, build: BuildView) -> Words:
    if pick.full:
        words = say("Take a boon. You have no room, so a new one replaces one of yours.")
    elif pick.shrine:
        words = say("Old stones, and a bowl of hooks. Take one boon: it lasts the voyage.")
    elif build.boons:
        words = say("Take a boon.")
    else:
        words = say("Take a boon. It lasts the voyage, and you can hold {places}.", places=build.places)
    return Toned(words, "bright", bold=True)
