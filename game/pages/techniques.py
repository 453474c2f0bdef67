"""Two pages of techniques: those to learn, now or soon, and those to carry."""

from collections.abc import Iterator

from game.engine import views
from game.engine.game import Game
from game.pages.facts import Extra, Facts, Figures, Heading, scene_setting
from game.pages.page import Entry, Page
from game.pages.words import (
    Sign,
    Words,
    gold,
    good,
    joined,
    named,
    out_of,
    pips,
    price_tag,
    progress,
    quiet,
    toned,
)
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say

_READ_OUT = 3  # of those that are still some way off, unless the listener asks for more


def goal(known: views.TechniquesView) -> Words:
    """The technique that is fewest points away."""
    if not known.soon:
        return ""
    one = known.soon[0]
    words = Phrase(
        "At {skill} {at}: {technique}", technique=one.technique, skill=one.skill, at=one.technique.at
    )
    return toned(words, "quiet", technique="rare")


def learning_page(game: Game, town: views.TrainersView) -> Page:
    known, entries = views.techniques(game), []
    if known.now:
        entries += [Entry(say("To learn now"), heading=True), *(_to_learn(known, one) for one in known.now)]
    if known.soon:
        entries.append(Entry(say("To work towards"), heading=True))
        entries += [_to_work_for(town, one, place >= _READ_OUT) for place, one in enumerate(known.soon)]
    caption = (
        say("A skill opens techniques as it grows.")
        if entries
        else say("They have nothing left to show you.")
    )
    start = next((one.key for one in entries if one.offer and not one.refusal and one.subject), "")
    entries = entries or [Entry(say("All schools"), key="all-learnt", opens="schools", verb=Phrase("Go in"))]
    return Page("learn", say("Techniques"), entries, [scene_setting(caption)], "street", start, scrolls=True)


def carrying_page(game: Game, room: str) -> Page:
    known = views.techniques(game)
    entries = [
        Entry(
            (Sign(gold("● ") if one.carried else quiet("○ ")), named(one.technique)),
            [Sign("", say("carried") if one.carried else say("set aside"))],
            [*_about(one), Extra("", quiet(say("Change them in harbour or at a camp, for nothing.")))],
            key=f"carry:{one.technique.id}",
            offer=one.offer,
            verb=Phrase("Set it aside") if one.carried else Phrase("Carry it"),
        )
        for one in sorted(known.known, key=lambda one: not one.carried)
    ]
    none = Entry(quiet(say("None yet")), facts=[goal(known)], key="carry:")
    later = quiet(Phrase("one more at level {level}", level=known.next_place)) if known.next_place else ""
    caption = joined([gold(pips(_carried(known), known.places)), later], Sign("  ", ", "))
    return Page("carried", say("Carried"), entries or [none], [caption], room, scrolls=True)


def _carried(known: views.TechniquesView) -> int:
    return sum(one.carried for one in known.known)


def _about(one: views.KnownTechniqueView | views.NewTechniqueView) -> Facts:
    technique = one.technique
    yield Heading(named(technique), f"{named(one.skill)} {technique.at}" if one.skill else "")
    yield toned(say(technique.words), "bright")


def _terms(one: views.NewTechniqueView) -> Figures:
    rows: list[tuple[str, Words]] = [(say("School"), named(one.school))]
    rows.append((say("Price"), amounts.coins(one.offer.price)))
    if one.members_price < one.offer.price:
        rows.append((say("Members"), amounts.coins(one.members_price)))
    return Figures(rows)


def _to_learn(known: views.TechniquesView, one: views.NewTechniqueView) -> Entry:
    facts, key = [*_about(one), "", _terms(one)], f"learn:{one.technique.id}"
    if _carried(known) >= known.places:
        facts.append(Extra("", quiet(say("To carry it, you would set another aside."))))
    if not one.admitted:
        cells, verb = [quiet(say("members"))], Phrase("See how to join")
        return Entry(named(one.technique), cells, facts, key=key, opens=f"join:{one.school.id}", verb=verb)
    price = one.offer.price
    return Entry(
        named(one.technique),
        [price_tag(one.offer)],
        facts,
        key=key,
        offer=one.offer,
        verb=Phrase("Learn it for {price}", price=amounts.coins(price)) if price else Phrase("Learn it"),
        subject=one.technique,
    )


def _to_work_for(town: views.TrainersView, one: views.NewTechniqueView, extra: bool) -> Entry:
    """Choosing it takes a lesson in its skill, if one would help."""
    value, lesson = one.technique.at - one.short, next(_lessons(town, one), None)
    facts = [*_about(one), "", Extra(progress(value, one.technique.at, ink="rare"), _terms(one), "")]
    entry = Entry(
        named(one.technique),
        [(Sign("", f"{named(one.skill)} "), quiet(out_of(value, one.technique.at)))],
        key=f"learn:{one.technique.id}",
        extra=extra,
    )
    if lesson and lesson.ready:
        facts.append(Extra(good(say("▲ It will rise when you rest."))))
    elif lesson:
        odds = Phrase("A lesson's chance of a point: {chance}.", chance=amounts.percent(lesson.chance))
        facts.append(quiet(odds))
        entry.offer, entry.refusal = lesson.offer, lesson.offer.refusal
        entry.verb = Phrase("Take a lesson for {price}", price=amounts.coins(lesson.offer.price))
    else:
        facts.append(Extra(quiet(say(one.skill.trains))))
    entry.facts = tuple(facts)
    return entry


def _lessons(town: views.TrainersView, one: views.NewTechniqueView) -> Iterator[views.LessonView]:
    """In its skill, wherever the angler is let in: those on offer now first, and then the cheapest."""
    lessons = (
        lesson
        for school in town.schools
        for lesson in school.lessons
        if lesson.skill is one.skill and lesson.taught and (school.member or school.school.kind == "shrine")
    )
    return iter(sorted(lessons, key=lambda lesson: (bool(lesson.offer.refusal), lesson.offer.price)))
