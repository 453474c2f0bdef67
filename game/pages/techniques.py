"""Techniques: those to carry, and those to learn now or soon."""

from dataclasses import replace

from game.engine import views
from game.engine.game import Game
from game.pages.angler.abilities import trained_by
from game.pages.facts import Extra, Facts, Heading
from game.pages.page import Entry, Page
from game.pages.words import (
    DOT,
    Sign,
    Words,
    gold,
    joined,
    labelled,
    named,
    out_of,
    pips,
    price_tag,
    quiet,
    toned,
)
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say

_LISTED = 3  # of those that are still some way off


def goal(known: views.TechniquesView) -> Words:
    """The technique that is fewest points away."""
    if not known.soon:
        return ""
    one = known.soon[0]
    words = Phrase(
        "Learn {technique} at {skill} {at}",
        technique=one.technique,
        skill=one.skill,
        at=one.technique.at,
    )
    return toned(words, "quiet", technique="rare")


def page(game: Game) -> Page:
    known, carrying = views.techniques(game), carrying_page(game, "street")
    soon = [_to_work_for(one, place >= _LISTED) for place, one in enumerate(known.soon)]
    entries = list(carrying.entries)
    for title, group in ((say("To learn now"), [*map(to_learn, known.now)]), (say("To work towards"), soon)):
        entries += [Entry(title, heading=True), *group] if group else []
    return replace(carrying, entries=entries)


def carrying_page(game: Game, room: str) -> Page:
    known = views.techniques(game)
    entries = [
        Entry(
            (Sign(gold("● ") if one.carried else quiet("○ ")), named(one.technique)),
            [Sign("", say("carried") if one.carried else say("set aside"))],
            _about(one),
            key=f"carry:{one.technique.id}",
            offer=one.offer,
            verb=Phrase("Set it aside") if one.carried else Phrase("Carry it"),
        )
        for one in sorted(known.known, key=lambda one: not one.carried)
    ]
    none = Entry(quiet(say("None yet")), facts=[goal(known)], key="carry:")
    places = labelled(say("Carried"), gold(pips(sum(one.carried for one in known.known), known.places)))
    later = (
        quiet(Phrase("one more at angler level {level}", level=known.next_place)) if known.next_place else ""
    )
    return Page("carried", say("Techniques"), entries or [none], [joined([places, later], DOT)], room)


def to_learn(one: views.NewTechniqueView) -> Entry:
    price, key = one.offer.price, f"learn:{one.technique.id}"
    facts = [*_about(one), Extra("", quiet(say("Taught at: {schools}.", schools=named(one.school))))]
    if not one.admitted:
        cells, verb = [quiet(say("members"))], Phrase("See how to join")
        return Entry(named(one.technique), cells, facts, key=key, opens=f"join:{one.school.id}", verb=verb)
    verb = Phrase("Learn it for {price}", price=amounts.coins(price)) if price else Phrase("Learn it")
    return Entry(named(one.technique), [price_tag(one.offer)], facts, key=key, offer=one.offer, verb=verb)


def _about(one: views.KnownTechniqueView | views.NewTechniqueView) -> Facts:
    technique = one.technique
    yield Heading(named(technique), f"{named(one.skill)} {technique.at}" if one.skill else "")
    yield toned(say(technique.words), "bright")


def _to_work_for(one: views.NewTechniqueView, extra: bool) -> Entry:
    at, facts = one.technique.at, [*_about(one), Extra("", trained_by(one.skill.trains))]
    cells = [(Sign("", f"{named(one.skill)} "), quiet(out_of(at - one.short, at)))]
    return Entry(named(one.technique), cells, facts, key=f"learn:{one.technique.id}", extra=extra)
