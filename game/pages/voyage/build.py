"""The build in words: a pick's cards, the stuffs, and what each boon has earned."""

from collections.abc import Iterator, Sequence

from game.engine.boons.stuffs import STUFF_NAMES
from game.engine.catalog import Boon, Catalog, Family
from game.engine.catalog import Entry as CatalogEntry
from game.engine.state.build import Credit
from game.engine.views import BuildView, CardView, PickView
from game.pages.facts import Extra, Fact
from game.pages.page import Entry, Page
from game.pages.voyage import boat, checks
from game.pages.words import (
    Colour,
    Gauge,
    Sign,
    Toned,
    Words,
    bad,
    gold,
    good,
    joined,
    labelled,
    quiet,
    toned,
)
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say

_BAR = 10  # cells
_NAMED = 2  # held boons that a card names; the rest are counted


def pick_page(catalog: Catalog, pick: PickView, build: BuildView) -> Page:
    """The cards, whose `subject` is a CardView, and then skipping and redrawing."""
    if pick.taking:
        return _giving_up(catalog, pick, pick.taking, build)
    cards = [
        Entry(
            boat.boon_name(catalog, card.boon),
            [kind(catalog, card.boon), level(card)],
            [*rules(card.boon), *_fit(card), Extra(*family_rules(catalog, card.boon))],
            offer=card.offer,
            subject=card,
        )
        for card in pick.cards
    ]
    price = say("{count} of {stores} {stores:store|stores}", count=pick.redraw_stores, stores=pick.stores)
    skipping = [checks.changes(pick.skip_gives), *(boat.boon_name(catalog, one) for one in pick.skip_fires)]
    others = [
        Entry(say("Skip"), [joined(skipping, quiet(", "))], offer=pick.skip),
        Entry(say("Reshuffle"), [bad(price)], offer=pick.redraw),
        Entry(Sign(say("See the chart")), opens="ways", extra=True),
    ]
    key = f"pick {' '.join(card.boon.id for card in pick.cards)}"
    return Page(key, entries=[*cards, *others], facts=[_invitation(pick, build)])


def kind(catalog: Catalog, boon: Boon) -> Words:
    """Its family, or a duo's two."""
    families = (catalog.families[one] for one in boon.families)
    return joined((toned(say(one.name), Colour(one.colour)) for one in families), quiet(" + "))


def level(card: CardView) -> Words:
    boon = card.boon
    if card.held:
        return good(say("level {level}", level=boon.level))
    return toned(say("duo"), "great") if boon.partner else toned(say("rare"), "rare") if boon.rare else ""


def rules(boon: Boon) -> list[Words]:
    curse = [labelled(say("Curse:"), bad(say(boon.curse_words)))] if boon.curse else []
    return [toned(boon.words), *curse]


def family_rules(catalog: Catalog, boon: Boon) -> list[Words]:
    """A duo's families are both aboard already, so their rules have been read."""
    if boon.partner:
        return [(kind(catalog, boon), quiet(f". {say('A duo counts as a boon of both its families.')}"))]
    return [family_rule(catalog.families[boon.family])]


def family_rule(family: Family) -> Words:
    most = say("You can have {most}.", most=family.most)
    name = toned(f"{say(family.name)}: ", Colour(family.colour))
    return name, quiet(f"{say(family.words)} {most}")


def stuff(family: Family, count: int, brief: bool = False) -> Words:
    name = say(STUFF_NAMES[family.stuff])
    shown = toned(f"{family.glyph} " if brief else f"{family.glyph} {name} ", Colour(family.colour))
    return Sign(shown, f"{name} "), toned(str(count), "bright")


def stuff_entries(build: BuildView) -> list[Entry]:
    return [Entry(stuff(family, count), facts=[Extra(family_rule(family))]) for family, count in build.stuffs]


def numeral(boon: Boon) -> str:
    """Its level, in Roman numerals so that it is not read as a count. The first is left out."""
    return "I" * boon.level if boon.level > 1 else ""


def held_name(catalog: Catalog, boon: Boon) -> Words:
    return boat.boon_name(catalog, boon), _raised(boon.level)


def _raised(level: int) -> Words:
    return Sign(f" {'I' * level}", f", {say('level {level}', level=level)}") if level > 1 else ""


def held_entries(catalog: Catalog, build: BuildView) -> list[Entry]:
    return [
        Entry(
            held_name(catalog, boon),
            [earned(boon, credit)],
            [*rules(boon), Extra(kind(catalog, boon))],
        )
        for boon, credit in zip(build.boons, build.credits, strict=True)
    ]


def earned(boon: CatalogEntry, credit: Credit) -> Words:
    """Its coins; or for a boon that works by other means, what it made or how often it acted."""
    if credit.coins:
        coins = say("{amount:+}", amount=credit.coins)
        return Sign(gold(coins) if credit.coins > 0 else bad(coins), amounts.coins(credit.coins))
    if credit.made:
        return quiet(say("made {count}", count=credit.made))
    if credit.fired:
        return quiet(say("acted {count} {count:time|times}", count=credit.fired))
    if not isinstance(boon, Boon):
        return quiet(say("retired"))
    return quiet(say("changes the odds" if boon.modifiers or boon.bends else "has not acted"))


def earnings(catalog: Catalog, credits: Sequence[Credit]) -> Iterator[Words]:
    """A line for each boon, the best first."""
    boons = {one.boon: catalog.recorded("boons", one.boon) for one in credits}
    lengths = {
        one.boon: len(say(boons[one.boon].name)) + (one.level + 1) * (one.level > 1) for one in credits
    }
    most = max(one.coins for one in credits)
    for credit in sorted(credits, key=lambda one: (-one.coins, -one.made)):
        boon, gap = boons[credit.boon], " " * (max(lengths.values()) - lengths[credit.boon] + 2)
        bar = (
            (Gauge(credit.coins, most, _BAR, boat.boon_ink(catalog, boon)), Sign(" "))
            if credit.coins > 0
            else ""
        )
        yield boat.boon_name(catalog, boon), _raised(credit.level), Sign(gap, ": "), bar, earned(boon, credit)


def _invitation(pick: PickView, build: BuildView) -> Words:
    if pick.full:
        words = Phrase("All {places} places are taken: a new boon costs you an old one.", places=build.places)
    elif pick.shrine:
        words = Phrase("Old stones, and a bowl of hooks. Take one boon: it lasts the voyage.")
    elif build.boons:
        words = Phrase(
            "Take a boon. You have {held}, and room for {places} in all.",
            held=len(build.boons),
            places=build.places,
        )
    else:
        words = Phrase("Take a boon for this voyage. Boons of one family feed each other.")
    return Toned(say(words), "bright", bold=True)


def _fit(card: CardView) -> Iterator[Fact]:
    """What the card would do with the boons that are held."""
    if card.held:
        now, then = card.held.figures, card.boon.figures
        shifts = [Sign(f"{now[one]} → {then[one]}", f"{now[one]}") for one in now if now[one] != then[one]]
        yield good((Sign("↑ ", say("Until now:") + " "), joined(shifts, ", ")))
    if card.feeds:
        yield good(say("Feeds {boons}.", boons=_some(card.feeds)))
    if card.fed_by:
        yield good(say("Fed by {boons}.", boons=_some(card.fed_by)))
    if card.pays_now:
        stands = say("As things stand, ×{times}.", times=amounts.hundredths(100 + card.pays_now))
        yield gold(stands) if card.pays_now > 0 else bad(stands)
    for idle in card.unused:
        yield quiet(say("Nothing aboard uses {stuff} yet.", stuff=Phrase(STUFF_NAMES[idle])))
    for family in card.opens:
        begins = say("Starts {stuff}.", stuff=Phrase(STUFF_NAMES[family.stuff]))
        yield Sign("" if card.unused else quiet(begins), family_rule(family))


def _some(boons: Sequence[Boon]) -> str:
    names = amounts.listed(say(boon.name) for boon in boons[:_NAMED])
    return (
        say("{boons} and {count} more", boons=names, count=len(boons) - _NAMED) if boons[_NAMED:] else names
    )


def _giving_up(catalog: Catalog, pick: PickView, taking: Boon, build: BuildView) -> Page:
    entries = held_entries(catalog, build)
    for entry, card in zip(entries, pick.cards, strict=True):
        entry.offer = card.offer
    question = Toned(say("Which boon makes way for {boon}?", boon=taking), "bright", bold=True)
    keep = Entry(say("Keep them all"), key="keep", offer=pick.skip)
    return Page("giving up", entries=[*entries, keep], facts=[question], start="keep", scrolls=True)
