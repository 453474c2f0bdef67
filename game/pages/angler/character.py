"""The entries of the angler's sheet for who they are: background, profession, traits and thoughts."""

from collections.abc import Iterator

from game.engine.catalog import Catalog, Perk, Profession, Trait
from game.engine.views import AnglerView, StatusView
from game.pages.facts import Alert, Details, Extra, Facts, Figures, Heading, flavour, scene_setting
from game.pages.page import Entry
from game.pages.words import (
    Colour,
    Gauge,
    Toned,
    multiplier,
    named,
    only_aloud,
    progress,
    quiet,
    toned,
)
from game.phrase import N_, Phrase
from game.text.language import say

REFLEXES = (N_("very quick"), N_("quick"), N_("average"), N_("slow"), N_("very slow"))
IRONMAN = N_("A wreck can drown you. An heir goes on with the journal and one heirloom.")
LEVELLING = N_("Your three primary skills, best two majors and best minor make your level.")


def entries(catalog: Catalog, sheet: AnglerView, status: StatusView) -> Iterator[Entry]:
    background = named(sheet.background) if sheet.background else say("Your own")
    yield Entry(say("Background"), [background], _background(background, sheet), key="background")
    called = status.profession
    yield Entry(
        say("Profession"),
        [toned(named(called), Colour(called.colour))],
        _profession(called),
        key="profession",
    )
    yield Entry(say("Level"), [str(sheet.level)], _level(sheet), key="level")
    yield Entry(say("Thoughts"), [f"{sheet.spirits:+}"], _thoughts(catalog, sheet), key="thoughts")
    yield Entry(say("Traits"), heading=True)
    for trait in sheet.traits:
        yield Entry(named(trait), facts=_trait(catalog, trait), key=f"trait:{trait.id}")
    if sheet.perks:
        yield Entry(say("Advantages and drawbacks"), heading=True)
    for perk in sheet.perks:
        yield Entry(named(perk), [signed(perk.points)], perk_facts(perk), key=perk.id)


def signed(amount: int) -> Toned:
    return toned(f"{amount:+}", "bad" if amount < 0 else "good")


def perk_facts(perk: Perk) -> Facts:
    yield Heading(named(perk), say("advantage") if perk.points > 0 else say("drawback"))
    yield say(perk.text)
    cost = (
        say("You pay for it: skills need more use.")
        if perk.points > 0
        else say("It pays you back: skills need less use.")
    )
    yield Extra("", quiet(cost))


def _background(name: str, sheet: AnglerView) -> Facts:
    yield Heading(name)
    if sheet.background:
        yield flavour(sheet.background.text)
    rows = [
        (say("Class multiplier"), multiplier(sheet.class_multiplier)),
        (say("Reflexes"), say(REFLEXES[sheet.reflexes])),
        (say("Favourite material"), say(sheet.favourite.name)),
    ]
    if sheet.generation > 1:
        rows.append((say("Generation"), str(sheet.generation)))
    yield Details("", Figures(rows))
    if sheet.ironman:
        yield ""
        yield Alert(Phrase("Ironman. {risk}", risk=Phrase(IRONMAN)))
    if sheet.edited:
        yield ""
        yield quiet(say("This save has been edited by hand."))


def _profession(profession: Profession) -> Facts:
    yield Heading(named(profession), ink=Colour(profession.colour))
    yield Extra(say("People call you after whatever you rank highest in, unless you hold an office."))


def _level(sheet: AnglerView) -> Facts:
    yield Heading(say("Level {level}", level=sheet.level))
    yield progress(*sheet.level_progress, ink="great")
    gives = say("Each level gives attribute points, and makes skills a little slower to rise.")
    yield Extra("", gives)
    yield Details("", quiet(say(LEVELLING)))


def _thoughts(catalog: Catalog, sheet: AnglerView) -> Facts:
    gauge = Gauge(sheet.spirits + 100, 200, 12, signed(sheet.spirits).ink)
    yield Heading(say("Spirits"), (gauge, f" {sheet.spirits:+}"))
    moved = say(
        "Your thoughts move them, and rowing by night sinks them. In good spirits you tire more slowly."
    )
    yield Extra(moved)
    yield Details(quiet(say("At {limit}, a tantrum.", limit=catalog.rules.body.tantrum_at)))
    rows = [(signed(one.spirits), Toned(say(one.text), "plain", italic=True)) for one in sheet.thoughts]
    yield Extra(Figures(rows, right=[0]) if rows else quiet(say("Nothing on your mind yet.")))
    if sheet.thoughts:
        yield only_aloud(say("On your mind: {thought}", thought=say(sheet.thoughts[0].text)))


def _trait(catalog: Catalog, trait: Trait) -> Facts:
    yield Heading(named(trait), say("trait"))
    yield scene_setting(say(trait.text))
    yield Extra("", say("You were born so. It colours your thoughts, and never changes."))
    if trait.bars:
        yield ""
        yield Alert(Phrase("{skill} will never grow.", skill=catalog.skills[trait.bars]))
