"""The journal's page of all boons: those met, taken and won with, and what opens the rest."""

from collections.abc import Iterator, Sequence

from game.engine import views
from game.engine.catalog import Catalog, Feat, Request
from game.engine.game import Game
from game.engine.views import KnownBoonView
from game.pages.facts import Extra, Fact, Heading
from game.pages.page import Entry, Page
from game.pages.voyage import build
from game.pages.words import DOT, Colour, Ink, Sign, Toned, Words, joined, out_of, quiet, toned
from game.phrase import N_
from game.text.language import say

# A mark, a word, a sentence and a colour.
_STANDINGS: dict[str, tuple[str, str, str, Ink]] = {
    "met": ("○", N_("only met"), N_("You have been offered it, and have never taken it."), "quiet"),
    "taken": (
        "●",
        N_("taken before"),
        N_("You have taken it, but not yet won an expedition with it."),
        "plain",
    ),
    "won": ("★", N_("won with"), N_("You have won an expedition with it."), "great"),
}


def career_boons_page(game: Game) -> Page:
    return boons_page(game.catalog, views.all_boons(game), views.status(game).water.typical)


def boons_page(catalog: Catalog, known: Sequence[KnownBoonView], typical: int) -> Page:
    """List the boons under their families, and then the duos. Coins are for a fish of the `typical` price."""
    groups: list[tuple[str, Ink, list[KnownBoonView]]] = [
        (say(family.name), Colour(family.colour), [one for one in known if one.boon.families == (family.id,)])
        for family in catalog.families.values()
    ]
    groups.append((say("Duos"), "rare", [one for one in known if one.boon.partner]))
    entries = []
    for name, ink, boons in groups:
        met = sum(bool(one.standing) for one in boons)
        entries.append(Entry(Toned(name, ink, bold=True), [out_of(met, len(boons))], heading=True))
        ordered = sorted(boons, key=lambda one: (not one.standing, not one.locked_by))
        entries += [_entry(catalog, one, typical) for one in ordered]
    return Page("all boons", entries=entries)


def _entry(catalog: Catalog, one: KnownBoonView, typical: int) -> Entry:
    boon, seen = one.boon, bool(one.standing)
    name = say(boon.name) if seen or one.locked_by else "? ? ?"
    note: Words = quiet(say("locked")) if one.locked_by else ""
    if one.standing:
        mark, word, _, ink = _STANDINGS[one.standing]
        note = toned((say(word), Sign(f" {mark}")), ink)
    kind = joined([build.rarity(boon), build.kind(catalog, boon)], DOT)
    facts = [build.picture(catalog, boon, not seen), Heading(name, kind), "", *_about(catalog, one, typical)]
    label = name if seen or one.locked_by else Sign(name, say("Not yet found"))
    return Entry(label, [note], facts, key=boon.id, subject=boon, dim=not seen, extra=not seen)


def _about(catalog: Catalog, one: KnownBoonView, typical: int) -> Iterator[Fact]:
    if one.standing:
        yield toned(one.boon.words_at(typical))
        yield from filter(None, [build.curse(one.boon)])
        yield Sign(" ")
        yield Sign(quiet(say(_STANDINGS[one.standing][2])))
    match one.locked_by:
        case Feat() as feat:
            yield quiet(say("A feat opens it: {feat}.", feat=feat))
            yield toned(say(feat.text))
        case Request() as request:
            yield say("{person} gives it, in return for a favour.", person=catalog.people[request.person])
        case None if not one.standing:
            yield Extra(quiet(say("You have not been offered it yet.")))
