"""The entries of the angler's sheet for attributes, fatigue, conditions and the bandage."""

from collections.abc import Iterator
from fractions import Fraction

from game.engine.catalog.rules import BodyRules
from game.engine.views import AnglerView, AttributeView, BodyView, ConditionView
from game.pages.angler.abilities import just_now
from game.pages.facts import Alert, Details, Extra, Facts, Figures, Heading
from game.pages.page import Entry
from game.pages.words import Gauge, Sign, Words, gold, good, named, names, quiet, toned
from game.phrase import Phrase
from game.text import amounts
from game.text.amounts import percent
from game.text.language import say


def entries(sheet: AnglerView, rules: BodyRules, body: BodyView) -> Iterator[Entry]:
    yield Entry(say("Attributes"), heading=True)
    for one in sheet.attributes:
        yield Entry(
            named(one.attribute),
            [(Sign(gold("" if one.spend.refusal else "+ ")), str(one.value))],
            _attribute(one),
            key=one.attribute.id,
            offer=one.spend if sheet.points else None,
            verb=Phrase("Spend 1 point of {count}", count=sheet.points) if sheet.points else None,
        )
    yield Entry(say("Health"), heading=True)
    share = f"{sheet.fatigue // 10}%"
    causes = say("Fights, lessons and rowing tire you. Waiting eases it, and sleep clears it.")
    awake = say("Awake for {hours} h; very drowsy at {limit}.", hours=body.awake, limit=rules.drowsy_hours)
    facts: Facts = [Heading(say("Fatigue"), share), Extra(causes, ""), _fitness(sheet), Details(quiet(awake))]
    yield Entry(say("Fatigue"), [share, Gauge(sheet.fatigue, 1000, 6, "bad")], facts, key="fatigue")
    for held in sheet.conditions:
        name = toned(named(held.condition), "rare" if held.ignored or held.condition.state_of_mind else "bad")
        left = say("{time} left", time=amounts.duration(held.minutes)) if held.minutes else ""
        cell = Sign(f"×{skill_left(held)}" if skill_left(held) else "", left)
        facts = [Heading(named(held.condition), left), *_condition(held, sheet)]
        yield Entry(name, [cell], facts, key=held.condition.id)
    yield Entry(
        say("Bandages"),
        [str(sheet.bandages)],
        _bandage(sheet),
        key="bandage",
        offer=sheet.bandage,
        verb=Phrase("Use a bandage"),
        dim=bool(sheet.bandage.refusal),
    )


def skill_left(held: ConditionView) -> str:
    """What a condition leaves of every skill, or no words if it is not felt."""
    share = Fraction(*held.condition.leaves)
    return "" if held.ignored or share == 1 else percent(share)


def cure(held: ConditionView) -> str:
    return say(held.condition.cure)


def _attribute(view: AttributeView) -> Facts:
    yield Heading(f"{named(view.attribute)} {view.value}")
    yield say(view.attribute.does)
    yield Extra("", just_now(view.gives))


def _condition(view: ConditionView, sheet: AnglerView) -> Facts:
    yield ""
    yield Figures([(say("Cause"), say(view.condition.text)), (say("Cure"), cure(view))])
    yield ""
    if view.ignored:
        yield good(say("In your present state of mind you do not feel it."))
    elif share := skill_left(view):
        yield Alert(Phrase("It leaves {share} of every skill.", share=share))
    yield Extra(_fitness(sheet))


def _bandage(sheet: AnglerView) -> Facts:
    yield Heading(say("Bandages"), str(sheet.bandages))
    yield Extra(say("One cures every wound at once, and trains Medical. The shop sells them."))
    if wounds := [one.condition for one in sheet.conditions if one.condition.bandage]:
        yield ""
        yield good(say("It would cure: {conditions}.", conditions=names(wounds)))


def _fitness(sheet: AnglerView) -> Words:
    if sheet.fitness == 1:
        return good(say("Nothing holds your skills back."))
    return toned(Phrase("All told, your skills work at {share}.", share=percent(sheet.fitness)), share="bad")
