"""The page of one craft: its jobs with the odds of each grade, or the instruments for a shanty."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from game.engine.catalog import Catalog, Fitting, Grade, Material, Species
from game.engine.events import Sang
from game.engine.views import BenchView, CraftView, InstrumentView, JobView
from game.pages.facts import Alert, Extra, Facts, Figures, Heading, Picture, Portrait, flavour, speech
from game.pages.page import Entry, Page
from game.pages.words import (
    Gauge,
    Ink,
    Sign,
    Toned,
    Words,
    gold,
    good,
    multiplier,
    named,
    only_aloud,
    price_tag,
    progress,
    quiet,
    toned,
)
from game.phrase import N_, Phrase
from game.text import amounts, effects, things
from game.text.language import say

_NEEDS_SALVAGE = N_("You have no salvage. It comes up now and then with a fish.")
_NEEDS_A_CATCH = N_("Land a fish first. The fishmonger keeps your last few, and sells them back at cost.")
# What choosing a job does, how long its work lasts, and what the craft lacks when it has no jobs.
_CRAFTS = {
    "fly-tying": (N_("Tie it"), N_("For {fish} {fish:fish|fish} (a lure takes {most}):"), _NEEDS_SALVAGE),
    "cooking": (N_("Cook it for {price}"), N_("For {time}:"), _NEEDS_A_CATCH),
    "taxidermy": (N_("Mount it for {price}"), N_("For good, against this species:"), _NEEDS_A_CATCH),
    "boatwright": (
        N_("Refit with it"),
        N_("For the next voyage (only the best refit counts):"),
        _NEEDS_SALVAGE,
    ),
}
_GRADE_INKS: tuple[Ink, ...] = ("quiet", "plain", "good", "key", "rare", "great")


@dataclass(frozen=True, slots=True)
class Stave(Picture):
    notes: Sequence[int]


def page(catalog: Catalog, bench: BenchView, craft: CraftView, song: Sang | None) -> Page | None:
    """None for a craft that is not practised at the bench."""
    sheet, ability = craft.sheet, craft.sheet.ability
    if ability.id == "shanties":
        entries = [_instrument(catalog, bench, one, song) for one in bench.instruments]
        caption = speech(say("Sing if you must. They tip more when you stop."))
        return Page(ability.id, named(ability), entries, [caption, only_aloud(_tips(bench))], "inn")
    if ability.id not in _CRAFTS:
        return None
    rank = amounts.rank_name(catalog, sheet.rank)
    standing: Facts = [
        Sign(Toned(rank, "bright", bold=True), say("{craft}: {rank}.", craft=ability, rank=rank)),
        Extra("" if sheet.at_top else progress(sheet.progress, sheet.needed)),
        only_aloud(
            (say(ability.does), " ", say("A job takes {time}.", time=amounts.duration(craft.minutes)))
        ),
    ]
    return Page(ability.id, named(ability), _jobs(catalog, craft), standing, "bench")


def _jobs(catalog: Catalog, craft: CraftView) -> Iterator[Entry]:
    ability = craft.sheet.ability
    works = [job for job in craft.jobs if not isinstance(job.subject, Fitting)]
    builds = [job for job in craft.jobs if isinstance(job.subject, Fitting)]
    if not works:
        facts: Facts = [
            Heading(named(ability)),
            Sign(say(ability.does)),
            "",
            quiet(say(_CRAFTS[ability.id][2])),
        ]
        yield Entry(say("Nothing to work with"), facts=facts, key=f"{ability.id}:none", dim=True)
    yield from (_job(catalog, craft, job) for job in works)
    if builds:
        yield Entry(say("Build a fitting"), heading=True)
    yield from (_job(catalog, craft, job) for job in builds)


def _job(catalog: Catalog, craft: CraftView, job: JobView) -> Entry:
    craft_id, subject = craft.sheet.ability.id, job.subject
    tag: Words = price_tag(job.offer) if job.offer.price else f"×{job.held}"
    if isinstance(subject, Fitting):
        tag, verb, facts = "", Phrase("Build it"), _build(catalog, subject)
    else:
        verb, facts = (
            Phrase(_CRAFTS[craft_id][0], price=amounts.coins(job.offer.price)),
            _work(catalog, craft_id, job),
        )
    return Entry(
        (named(subject), Sign(gold(" ◆" * job.favourite))),
        [tag],
        [Heading(named(subject), amounts.duration(craft.minutes)), *facts],
        key=f"{craft_id}:{subject.id}",
        offer=job.offer,
        verb=verb,
        dim=bool(job.offer.refusal),
        # A creel may hold several of one kind, and the command names only the kind.
        extra=job is not next(one for one in craft.jobs if one.subject is subject),
    )


def _work(catalog: Catalog, craft_id: str, job: JobView) -> Facts:
    rules = catalog.rules.bench
    if isinstance(job.subject, Species):
        yield Portrait(job.subject.id)
    elif isinstance(job.subject, Material):
        yield flavour(job.subject.text)
    if job.favourite:
        yield gold(say("◆ Your favourite: better grades."))
    meal = amounts.duration(rules.meal_minutes)
    yield Extra("", say(_CRAFTS[craft_id][1], fish=rules.dressing_fish, most=rules.dressings, time=meal))
    yield good(effects.stats(job.gives))
    if job.existing:
        yield Alert(Phrase("You have one already: {grade}.", grade=job.existing))
    yield ""
    yield _odds(job.odds)


def _build(catalog: Catalog, fitting: Fitting) -> Facts:
    yield good(say(fitting.text))
    rows: list[tuple[str, Words]] = [
        (say("Salvage"), str(catalog.rules.bench.build_salvage)),
        (say("Rank"), f"{amounts.rank_name(catalog, fitting.rank)} ({fitting.rank})"),
        (say("In the shop"), gold(amounts.coins(fitting.price))),
    ]
    yield Extra("", Figures(rows))


def _instrument(catalog: Catalog, bench: BenchView, view: InstrumentView, song: Sang | None) -> Entry:
    name = amounts.title(things.instrument(catalog, view.instrument))
    familiarity = Figures([(say("Familiarity"), progress(view.instrument.familiarity, 100, 10))])
    sung: Facts = ()
    if song and song.instrument.kind == view.instrument.kind:
        title = Phrase("“{form} {subject}”", form=Phrase(song.form), subject=Phrase(song.subject))
        sung = title, Stave(song.notes), quiet(things.tune(song.notes)), ""
    facts: Facts = [Heading(name), familiarity, Sign(_tips(bench)), "", *sung, _odds(view.odds)]
    return Entry(name, facts=facts, key=f"instrument:{name}", offer=view.offer, verb=Phrase("Sing"))


def _tips(bench: BenchView) -> Words:
    if bench.tips_in:
        return quiet(say("The inn pays again in {time} of play.", time=amounts.play_time(bench.tips_in)))
    return good(say("The inn is in a mood to tip, and to gossip."))


def _odds(odds: Sequence[tuple[Grade, Fraction]]) -> Figures:
    rows: list[Sequence[Words]] = []
    for number, (grade, chance) in enumerate(odds):
        if chance:
            ink = _GRADE_INKS[min(number, len(_GRADE_INKS) - 1)]
            power = Sign(multiplier(Fraction(grade.power, 100)))
            rows.append(
                (toned(named(grade), ink), amounts.percent(chance), Gauge(float(chance), 1, 8, ink), power)
            )
    return Figures(rows, right=(1, 3), columns=(say("Grade"), say("Odds"), "", say("Effect")))
