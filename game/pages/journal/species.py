"""The journal's page of fish: those found, those rumoured, and clues to the rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from game.engine import views
from game.engine.catalog import Catalog, Species
from game.engine.game import Game
from game.engine.views import SpeciesView
from game.pages.facts import Extra, Fact, Picture
from game.pages.page import Entry, Page
from game.pages.words import DOT, Sign, Toned, Words, gold, joined, labelled, named, out_of, quiet, toned
from game.phrase import Phrase
from game.text import amounts, things
from game.text.language import say


@dataclass(frozen=True, slots=True)
class Plate(Picture):
    """A picture of a fish in its own water."""

    species: Species
    silhouette: bool


def species_page(game: Game) -> Page:
    """List the fish under their waters, the present one first. A fish's subject is its water."""
    here, entries = views.status(game).water.id, []
    ordered = sorted(views.journal(game).species, key=lambda one: one.species.water != here)
    for water, group in groupby(ordered, key=lambda one: one.species.water):
        fish = list(group)
        found = [say(one.species.name) for one in fish if one.landed]
        label = Toned(named(game.catalog.waters[water]), "key", bold=True)
        facts = [Phrase("Found: {fish}.", fish=amounts.listed(found))] if found else []
        entries.append(Entry(label, [out_of(len(found), len(fish))], facts, heading=True))
        entries += [_entry(game.catalog, one) for one in fish]
    return Page("fish", entries=entries)


def _entry(catalog: Catalog, one: SpeciesView) -> Entry:
    name = named(one.species) if one.landed or one.rumoured else Sign("? ? ?", say("Not yet found"))
    note = amounts.weight(one.record) if one.record else say("rumour") if one.rumoured else ""
    plate, title = Plate(one.species, silhouette=not one.landed), Extra(_title(one, name))
    about = [Extra(*_landed(catalog, one))] if one.landed else _missing(catalog, one)
    facts: list[Fact] = [plate, title, *about, Extra(*_rivals(one))]
    return Entry(
        name, [note], facts, key=one.species.id, subject=catalog.waters[one.species.water], dim=not one.landed
    )


def _title(one: SpeciesView, name: Words) -> Words:
    rarity, price = things.rarity_name(one.species.rarity), one.species.price
    worth = say("{rarity:cap}, and worth about {price}.", rarity=rarity, price=price).removesuffix(".")
    kind = Sign(say("{rarity} species", rarity=rarity), worth)
    marks = joined([kind, say("well known")] if one.mastered else [kind], DOT)
    variants = (gold((Sign("  ◆ ", ", "), say(variant.name))) for variant in one.variants)
    return Sign((Toned(name, "bright", bold=True), "  ")), quiet(marks), *variants


def _landed(catalog: Catalog, one: SpeciesView) -> Iterator[Fact]:
    yield Toned(say(one.species.journal), "plain", italic=True)
    yield _habits(catalog, one)
    if one.record and one.record_at:
        day, minute = one.record_at
        record = Phrase(
            "Record {weight}: day {day}, {time}. Landed {count}.",
            weight=amounts.weight(one.record),
            day=day,
            time=amounts.clock(minute),
            count=one.landed,
        )
        yield toned(record, "quiet", weight="great")
        moves = (say(catalog.moves[move].name) for move in one.species.temper.moves)
        yield labelled(say("Its moves:"), joined(moves, Sign(" → ", ", ")))


def _habits(catalog: Catalog, one: SpeciesView) -> Words:
    notes = [things.habitat(catalog, one.species)]
    notes += [say("Its lure: {lure}.", lure=one.taste)] if one.taste else []
    notes += [say("Takes live bait.")] if one.species.predator else []
    return toned(" ".join(notes), "key")


def _missing(catalog: Catalog, one: SpeciesView) -> Iterator[Fact]:
    yield Toned(things.clue(one.species), "plain", italic=True)
    if one.rumoured:
        yield _habits(catalog, one)
    else:
        yield Extra(quiet(say("Peddlers sell rumours of where such fish live.")))


def _rivals(one: SpeciesView) -> Iterator[Words]:
    for name, grams in one.rivals:
        ahead = grams > (one.record or 0)
        yield toned(f"{'▲' if ahead else '▼'} {name}: {amounts.weight(grams)}", "bad" if ahead else "good")
