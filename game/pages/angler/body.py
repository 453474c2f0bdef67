"""The entries of the angler's sheet for attributes, fatigue, conditions and the bandage."""

from collections.abc import Iterator
from fractions import Fraction

from game.engine.catalog.rules import BodyRules
from game.engine.catalog.words import Stat
from game.engine.views import AnglerView, AttributeView, BodyView, ConditionView
from game.pages.facts import Alert, Extra, Facts, Figures, Heading
from game.pages.page import Entry
from game.pages.words import Gauge, Sign, Words, gold, good, named, names, progress, quiet, toned
from game.phrase import Phrase
from game.text import amounts, effects
from game.text.amounts import percent
from game.text.language import say


def entries(sheet: AnglerView, rules: BodyRules, body: BodyView) -> Iterator[Entry]:
    yield Entry(say("Attributes"), heading=True)
    for one in sheet.attributes:
        yield Entry(
            named(one.attribute),
            [(Sign(gold("" if one.spend.refusal else "+ ")), str(one.value)), Gauge(*one.practice, 6)],
            _attribute(one, sheet),
            key=one.attribute.id,
            offer=one.spend if sheet.points else None,
            verb=Phrase("Spend 1 point of {count}", count=sheet.points) if sheet.points else None,
        )
    yield Entry(say("Health"), heading=True)
    share = f"{sheet.fatigue // 10}%"
    causes = Extra(*about_fatigue(rules, body), "")
    facts: Facts = [Heading(say("Fatigue"), share), causes, _fitness(sheet)]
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


def about_fatigue(rules: BodyRules, body: BodyView) -> Facts:
    yield say("Fights, lessons and rowing tire you. Waiting eases it, and sleep clears it.")
    yield quiet(
        say("Oars tire twice as much by night. From {share}%, a slip hurts you.", share=body.tired_at // 10)
    )
    yield quiet(
        say("Awake for {hours} h; very drowsy at {limit}.", hours=body.awake, limit=rules.drowsy_hours)
    )


def about_spirits(rules: BodyRules) -> Facts:
    yield say(
        "Your thoughts move them, and rowing by night sinks them. In good spirits you tire more slowly."
    )
    yield quiet(say("At {limit}, a tantrum.", limit=rules.tantrum_at))


def fatigue_row(thousandths: int) -> tuple[str, Words]:
    """A row of Figures."""
    return say("Fatigue"), (Gauge(thousandths, 1000, 12, "bad"), f" {thousandths // 10}%")


def _attribute(view: AttributeView, sheet: AnglerView) -> Facts:
    yield Heading(f"{named(view.attribute)} {view.value}")
    yield say(view.attribute.does)
    rows = [
        (amounts.title(effects.stat_name(stat)), _now(stat, amount), _next_step(view, stat))
        for stat, amount in view.gives.items()
    ]
    yield ""
    yield Figures(rows, right=(1, 2), columns=("", say("Now"), say("Next point")))
    abilities = (one.ability for one in (*sheet.skills, *sheet.crafts))
    uses = names(one for one in abilities if one.attribute == view.attribute.id)
    grows = say("Each level gives points to spend. It also grows with: {skills}.", skills=uses)
    yield Extra("", progress(*view.practice), quiet(grows))


def _now(stat: Stat, amount: int) -> Words:
    return effects.stat_value(stat, amount) if amount else Sign(quiet("–"))


def _next_step(view: AttributeView, stat: Stat) -> Words:
    """What the next point makes of a stat, or else the value at which it will next rise."""
    if not (points := view.rises_in.get(stat)):
        return ""
    if points == 1:
        return good(effects.stat_value(stat, view.next_point[stat]))
    return quiet(
        say(
            "{amount} at {value}",
            amount=effects.stat_value(stat, view.gives[stat] + 1),
            value=view.value + points,
        )
    )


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
