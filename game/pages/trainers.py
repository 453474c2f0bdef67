"""The trainers' pages: three things worth having now, the techniques, and a directory of the schools."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from game.engine import views
from game.engine.catalog import Catalog, School
from game.engine.game import Game
from game.pages import techniques
from game.pages.facts import Details, Extra, Fact, Facts, Heading, flavour, scene_setting, speech
from game.pages.page import Entry, Page
from game.pages.words import Sign, gold, good, named, names, price_tag, progress, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts, things
from game.text.language import say

_OFFERS = 3
_NEAR = 5  # of the techniques to come, the nearest so many make a school worth joining
_KINDS = (N_("Learn a technique"), N_("Take a lesson"), N_("Join a school"))
_MEMBERS_GET = {
    "guild": N_("It teaches only its members: {skills}."),
    "shrine": N_("Members pay much less for: {skills}."),
}


def pages(game: Game) -> list[Page]:
    town, known = views.trainers(game), views.techniques(game)
    schools = [*(_school(game.catalog, one) for one in town.schools), _oath(game.catalog, town)]
    lessons = [_lesson(game.catalog, known, one) for one in _best_lessons(town).values()]
    caption = scene_setting(say("Everyone on this street knows better."))
    directory = [*schools, Entry(say("Lessons"), heading=True), *lessons]
    offers = list(_offers(game.catalog, town, known))
    start = next((one.key for one in offers if one.offer and not one.refusal), "")
    return [
        Page("offers", say("For you"), offers, [caption], "street", start),
        techniques.page(game),
        Page("schools", say("Schools"), directory, [caption], "street"),
    ]


def school_entries(game: Game, school: School) -> list[Entry]:
    """List the way into one school, and its own lessons."""
    view, known = (
        next(one for one in views.trainers(game).schools if one.school is school),
        views.techniques(game),
    )
    return [_school(game.catalog, view), *(_lesson(game.catalog, known, one) for one in view.lessons)]


def _offers(catalog: Catalog, town: views.TrainersView, known: views.TechniquesView) -> Iterator[Entry]:
    """Pick the best of each kind, and then the next best where a kind has none."""
    best, wanted = _best_lessons(town), {one.skill.id for one in (*known.now, *known.soon[:_NEAR])}
    learnable = sorted((one for one in known.now if one.admitted), key=lambda one: one.offer.price)
    towards = (best[one.skill.id] for one in known.soon if one.skill.id in best)
    joinable = (one for one in town.schools if not one.member and one.admission >= one.school.admission.at)
    schools = (one for one in joinable if wanted & set(one.school.skills))
    useful = sorted(schools, key=lambda one: (one.join.price, -len(wanted & set(one.school.skills))))
    kinds = (
        map(techniques.to_learn, learnable),
        (_lesson(catalog, known, one) for one in towards if one.admitted and not one.ready),
        (_school(catalog, one) for one in useful),
    )
    ranked = [sorted(kind, key=lambda entry: bool(entry.refusal)) for kind in kinds]
    picked = [entry.key for row in zip_longest(*ranked) for entry in row if entry][:_OFFERS]
    for title, kind in zip(_KINDS, ranked, strict=True):
        if entries := [replace(one, key=f"offer:{one.key}") for one in kind if one.key in picked]:
            yield from (Entry(say(title), heading=True), *entries)
    if not picked:
        yield Entry(say("All schools"), facts=[say("They have nothing left to show you.")], opens="schools")


def _best_lessons(town: views.TrainersView) -> dict[str, views.LessonView]:
    """Find, by skill, the cheapest lesson that can be had now, or else the likeliest to be had later."""
    lessons = [lesson for school in town.schools for lesson in school.lessons if lesson.taught]
    ranked = sorted(lessons, key=lambda one: (bool(one.offer.refusal), not one.admitted, one.offer.price))
    return {one.skill.id: next(best for best in ranked if best.skill is one.skill) for one in lessons}


def _lesson(catalog: Catalog, known: views.TechniquesView, lesson: views.LessonView) -> Entry:
    skill, time = lesson.skill, amounts.duration(catalog.rules.lessons.minutes)
    odds = Phrase(
        "With a lesson: {chance} to reach {value} at your next rest.",
        chance=amounts.percent(lesson.chance),
        value=lesson.value + 1,
    )
    facts: list[Fact] = [
        Heading(f"{named(skill)} {lesson.value}", named(lesson.school)),
        Extra(say(skill.does), ""),
    ]
    facts.append(
        good(say("▲ It will rise when you rest, lesson or no. Keep your coins.") if lesson.ready else odds)
    )
    for technique in (one.technique for one in known.soon if one.skill is skill):
        opens = Phrase(
            "At {at} you can learn {technique}: {rule}",
            at=technique.at,
            technique=technique,
            rule=technique.words,
        )
        facts += ["", toned(opens, technique="rare")]
    facts.append(
        Details("", quiet(say("A lesson takes {time}, and counts as practice. Members pay less.", time=time)))
    )
    return Entry(
        named(skill),
        [price_tag(lesson.offer)],
        facts,
        key=f"lesson:{skill.id}",
        offer=lesson.offer,
        verb=Phrase("Take a lesson: {price}, {time}", price=amounts.coins(lesson.offer.price), time=time),
        room=lesson.school.id,
    )


def _school(catalog: Catalog, one: views.SchoolView) -> Entry:
    school, fee = one.school, one.join.price
    key, facts = f"join:{school.id}", _about_school(catalog, one)
    if one.member:
        return Entry(named(school), [gold(say("a member"))], facts, key=key, room=school.id)
    verb = Phrase("Join for {price}", price=amounts.coins(fee)) if fee else Phrase("Join")
    cells = [price_tag(one.join) if fee else ""]
    return Entry(named(school), cells, facts, key=key, offer=one.join, verb=verb, room=school.id)


def _about_school(catalog: Catalog, one: views.SchoolView) -> Facts:
    school = one.school
    yield from (
        Heading(named(school)),
        speech(say(school.greeting)) if one.member else flavour(school.text),
        "",
    )
    if one.lessons:
        yield say(_MEMBERS_GET[school.kind], skills=names(lesson.skill for lesson in one.lessons))
        hours = "–".join(amounts.clock(hour * 60) for hour in school.hours)
        yield Details(
            quiet(say("Lessons: {hours}.", hours=hours if school.hours != (0, 24) else say("day and night")))
        )
    else:
        office, count = next(reversed(catalog.professions.values())), catalog.rules.lessons.office_homecomings
        yield Phrase("A member with {count} homecomings is appointed {office}.", count=count, office=office)
    if one.admission < school.admission.at and not one.member:
        yield from ("", things.admission(catalog, school), Sign(progress(one.admission, school.admission.at)))


def _oath(catalog: Catalog, town: views.TrainersView) -> Entry:
    rules, name = catalog.rules.growth, say("The Masters' oath")
    lifts = Phrase(
        "Skills stop at {top}, and once a primary skill is there the rest stop at {lower}. "
        "The oath lifts both limits to {lifted}.",
        top=rules.ceiling,
        lower=rules.lower_ceiling,
        lifted=rules.oath_ceiling,
    )
    facts: Facts = [Heading(name), speech(say("So you know everything. Good. Now we can begin.")), "", lifts]
    if town.oath_taken:
        return Entry(gold(say("◆ You have taken the oath")), facts=facts, key="oath", room="masters")
    return Entry(name, facts=facts, key="oath", offer=town.oath, verb=Phrase("Swear it"), room="masters")
