"""The trainers' pages: techniques, a directory of the schools, their lessons, and the Masters."""

from collections.abc import Iterator

from game.engine import views
from game.engine.catalog import Catalog
from game.engine.game import Game
from game.pages import techniques
from game.pages.facts import Extra, Facts, Figures, Heading, flavour, scene_setting, speech
from game.pages.page import Entry, Page
from game.pages.words import (
    Colour,
    Gauge,
    Sign,
    Words,
    gold,
    good,
    named,
    names,
    only_aloud,
    price_tag,
    progress,
    quiet,
    toned,
)
from game.phrase import N_, Phrase
from game.text import amounts, things
from game.text.amounts import percent
from game.text.language import say

_KINDS = {
    "guild": N_("A guild: it teaches members only."),
    "shrine": N_("A shrine: it teaches anyone, and members for much less."),
    "order": N_("An order: it teaches nothing."),
}


def pages(game: Game) -> list[Page]:
    town = views.trainers(game)
    schools = (_school(game.catalog, town, one) for one in town.schools)
    own = techniques.learning_page(game, town), techniques.carrying_page(game, "street")
    return [*own, _directory(game, town), *schools, _masters(game, town)]


def _directory(game: Game, town: views.TrainersView) -> Page:
    entries = [
        Entry(
            named(one.school),
            [
                Sign(gold("◆"), say("a member")) if one.member else "",
                good(say("open")) if one.open else quiet(say("shut")),
            ],
            _about_school(game.catalog, town, one),
            key=f"to:{one.school.id}",
            opens=one.school.id,
            verb=Phrase("Go in"),
        )
        for one in town.schools
    ]
    sworn, oath = [Sign(gold("◆" * town.oath_taken))], _about_oath(game, town)
    masters = Entry(
        say("The Masters"), sworn, oath, key="to:masters", opens="masters", verb=Phrase("Go in"), extra=True
    )
    terms = say(
        "A lesson takes {time}, and counts as practice. Members pay less.",
        time=amounts.duration(town.lesson_minutes),
    )
    caption = (
        say("Your head is full. The next lesson is in {time}.", time=amounts.duration(town.cooldown))
        if town.cooldown
        else Sign(say("Everyone on this street knows better. ◆ marks where you belong."))
    )
    facts = scene_setting(caption), only_aloud(terms)
    return Page("schools", say("All schools"), [*entries, masters], facts, "street")


def _key(school: views.SchoolView, lesson: views.LessonView) -> str:
    return f"{school.school.id}:{lesson.skill.id}"


def _school(catalog: Catalog, town: views.TrainersView, one: views.SchoolView) -> Page:
    school, key, facts = one.school, f"join:{one.school.id}", _about_school(catalog, town, one)
    if one.member:
        first = Entry(gold(say("◆ You are a member")), facts=facts, key=key)
    else:
        fee = one.join.price
        verb = Phrase("Join for {price}", price=amounts.coins(fee)) if fee else Phrase("Join")
        cells = "", "", price_tag(one.join) if fee else ""
        first = Entry(Sign(say("Join"), named(school)), cells, facts, key=key, offer=one.join, verb=verb)
    shut = say("The door is shut until {time}.", time=amounts.clock(school.hours[0] * 60))
    caption = speech(say(school.greeting)) if one.open else scene_setting(shut)
    return Page(school.id, named(school), [first, *_lessons(catalog, town, one)], [caption], school.id)


def _lessons(catalog: Catalog, town: views.TrainersView, one: views.SchoolView) -> Iterator[Entry]:
    if one.lessons:
        columns = say("Now"), say("Odds"), say("Price")
        yield Entry(Sign(say("Lesson")), [Sign(name) for name in columns], heading=True)
    for lesson in one.lessons:
        odds = Sign(percent(lesson.chance), say("odds {chance}", chance=percent(lesson.chance)))
        gain = Sign(good("▲")) if lesson.ready else odds
        terms = gain, price_tag(lesson.offer)
        yield Entry(
            named(lesson.skill),
            [str(lesson.value), *(terms if lesson.taught else [Sign("-")] * 2)],
            _about_lesson(catalog, town, lesson),
            key=_key(one, lesson),
            offer=lesson.offer,
            verb=Phrase("Take it for {price}", price=amounts.coins(lesson.offer.price))
            if lesson.taught
            else None,
            dim=bool(lesson.offer.refusal),
        )


def _about_lesson(catalog: Catalog, town: views.TrainersView, lesson: views.LessonView) -> Facts:
    yield Heading(f"{named(lesson.skill)} {lesson.value}")
    yield Extra(say(lesson.skill.does), "")
    if lesson.ready:
        yield good(say("▲ It will rise when you rest, lesson or no. Keep your coins."))
    else:
        yield Extra(
            quiet(say("The chance that this lesson earns a point at your next rest:")),
            (Gauge(float(lesson.chance), 1, 20, "good", thick=True), " ", percent(lesson.chance)),
        )
    least, most = lesson.uses
    rows = [
        (say("Uses so far"), progress(*lesson.progress, width=10)),
        (say("It gives"), say("{least} to {most} uses", least=least, most=most)),
        (say("It takes"), say("{time}, and tires you", time=amounts.duration(town.lesson_minutes))),
        (say("The next"), say("{time} later", time=amounts.duration(catalog.rules.lessons.cooldown))),
    ]
    yield Extra("", Figures(rows))


def _about_school(catalog: Catalog, town: views.TrainersView, one: views.SchoolView) -> Facts:
    school = one.school
    opens, closes = school.hours
    yield Heading(named(school))
    yield flavour(school.text)
    yield Extra("", say(_KINDS[school.kind]))
    if one.lessons:
        hours = f"{amounts.clock(opens * 60)}–{amounts.clock(closes * 60)}"
        rows: list[tuple[str, Words]] = [
            (say("Hours"), say("day and night") if closes - opens == 24 else hours),
            (say("Teaches"), names(lesson.skill for lesson in one.lessons)),
        ]
        yield Figures(rows)
    yield ""
    if one.member:
        yield Sign(gold(say("◆ You are a member")))
    else:
        yield things.admission(catalog, school)
        if school.admission.at:
            yield progress(one.admission, school.admission.at)
    if school.kind == "order":
        office, (have, need) = next(reversed(catalog.professions.values())), town.office_progress
        appointment = (
            Phrase("You hold its office: {office}.", office=office)
            if town.office
            else Phrase("A member with {count} homecomings is appointed {office}.", count=need, office=office)
        )
        yield ""
        yield toned(appointment, office=Colour(office.colour))
        yield progress(have, need, ink=Colour(office.colour))


def _masters(game: Game, town: views.TrainersView) -> Page:
    facts = _about_oath(game, town)
    entry = (
        Entry(gold(say("◆ You have taken the oath")), facts=facts, key="oath")
        if town.oath_taken
        else Entry(say("The Masters' oath"), (), facts, key="oath", offer=town.oath, verb=Phrase("Swear it"))
    )
    caption = speech(say("So you know everything. Good. Now we can begin."))
    return Page("masters", say("The Masters"), [entry], [caption], "masters")


def _about_oath(game: Game, town: views.TrainersView) -> Facts:
    rules = game.catalog.rules.growth
    yield Heading(say("The Masters' oath"))
    yield Phrase(
        "Skills stop at {top}, and once a primary skill is there the rest stop at {lower}. "
        "The oath lifts both limits to {lifted}.",
        top=rules.ceiling,
        lower=rules.lower_ceiling,
        lifted=rules.oath_ceiling,
    )
    yield Extra(
        "", quiet(say("Up there points come slowly, do less, and only hard fish teach you anything."))
    )
    if not town.oath_taken:
        best = max(views.angler(game).skills, key=lambda skill: skill.value)
        yield Extra(
            "",
            quiet(Phrase("Your best skill: {skill}", skill=best.ability)),
            progress(best.value, rules.ceiling, ink="rare"),
        )
