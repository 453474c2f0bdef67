"""The page of one craft: its jobs with the odds of each grade, or the instruments for a shanty."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from game.engine.catalog import Catalog, Fitting, Grade, Material
from game.engine.core.arithmetic import percent
from game.engine.events import Sang
from game.engine.views import BenchView, CraftView, InstrumentView, JobView, WareView
from game.pages import kit
from game.pages.facts import (
    Alert,
    Details,
    Extra,
    Facts,
    Figures,
    Heading,
    Picture,
    Portrait,
    flavour,
    speech,
)
from game.pages.page import Entry, Page
from game.pages.words import (
    Sign,
    Toned,
    Words,
    gold,
    good,
    joined,
    labelled,
    multiplier,
    named,
    only_aloud,
    price_tag,
    progress,
    quiet,
)
from game.phrase import N_, Phrase
from game.text import amounts, effects, things
from game.text.language import say

_NEEDS_SALVAGE = N_("You have no salvage. It comes up now and then with a fish.")
_NEEDS_A_CATCH = N_("Land a fish first. The fishmonger keeps your last few, and sells them back at cost.")
# What choosing a job does, how long its work lasts, and what the craft lacks when it has no jobs.
_CRAFTS = {
    "fly-tying": (N_("Tie it"), N_("For {fish} {fish:fish|fish} (a lure takes {most}):"), _NEEDS_SALVAGE),
    "cooking": (N_("Cook it for {price}"), N_("You eat the other half. For {time}:"), _NEEDS_A_CATCH),
    "taxidermy": (
        N_("Mount it for {price}"),
        N_("Its other side hangs on the wall. Against this species, for good:"),
        _NEEDS_A_CATCH,
    ),
    "boatwright": (
        N_("Refit with it"),
        N_("For the next voyage (only the best refit counts):"),
        _NEEDS_SALVAGE,
    ),
}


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
        Details("" if sheet.at_top else progress(sheet.progress, sheet.needed)),
        only_aloud(
            (say(ability.does), " ", say("A job takes {time}.", time=amounts.duration(craft.minutes)))
        ),
    ]
    return Page(ability.id, named(ability), _jobs(catalog, bench, craft), standing, "bench")


def _jobs(catalog: Catalog, bench: BenchView, craft: CraftView) -> Iterator[Entry]:
    ability = craft.sheet.ability
    flies = [job for job in craft.jobs if job.makes and job.makes[0].kind == "fly"]
    works = [job for job in craft.jobs if not isinstance(job.subject, Fitting) and job not in flies]
    builds = [job for job in craft.jobs if isinstance(job.subject, Fitting)]
    if not works:
        facts: Facts = [
            Heading(named(ability)),
            Sign(say(ability.does)),
            "",
            quiet(say(_CRAFTS[ability.id][2])),
        ]
        yield Entry(say("Nothing to work with"), facts=facts, key=f"{ability.id}:none", dim=True)
    for title, group in (("", works), (say("A fly that calls"), flies), (say("Build a fitting"), builds)):
        if title and group:
            yield Entry(title, heading=True)
        yield from (_job(catalog, bench, craft, job) for job in group)


def _job(catalog: Catalog, bench: BenchView, craft: CraftView, job: JobView) -> Entry:
    craft_id, subject = craft.sheet.ability.id, job.subject
    tag: Words = price_tag(job.offer) if job.offer.price else f"×{job.held}" if job.held else ""
    makes = job.makes[0] if job.makes else None
    if makes and makes.kind == "fly":
        tag = Sign(quiet(f"~{amounts.number(makes.coins)}"))
    if isinstance(subject, Fitting):
        tag, verb, facts = "", Phrase("Build it"), _build(catalog, subject)
    else:
        verb, facts = (
            Phrase(_CRAFTS[craft_id][0], price=amounts.coins(job.offer.price)),
            _for_the_kit(catalog, bench, craft_id, job) if makes else _work(catalog, craft_id, job),
        )
    return Entry(
        (named(subject), Sign(gold(" ◆" * job.favourite))),
        [Sign(quiet(named(makes.dish))), tag] if makes and makes.dish else [tag],
        [
            Heading(kit.subject_of(makes) if makes else named(subject), amounts.duration(craft.minutes)),
            *facts,
        ],
        key=f"{craft_id}:{subject.id}",
        offer=job.offer,
        verb=verb,
        dim=bool(job.offer.refusal),
        # A creel may hold several of one kind, and the command names only the kind.
        extra=job is not next(one for one in craft.jobs if one.subject is subject),
    )


def _work(catalog: Catalog, craft_id: str, job: JobView) -> Facts:
    if isinstance(job.subject, Material):
        yield flavour(job.subject.text)
    if job.favourite:
        yield gold(say("◆ Your favourite: better quality."))
    yield Extra("", _lasts(catalog, craft_id))
    yield good(effects.stats(job.gives))
    if job.existing:
        yield Alert(Phrase("You have one already: {grade}.", grade=job.existing))
    yield ""
    planks = (percent(job.gives.get("hull", 0), grade.power) for grade, _ in job.odds)
    yield from _odds(
        job.odds, [effects.stat("hull", count) for count in planks] if "hull" in job.gives else ()
    )


def _for_the_kit(catalog: Catalog, bench: BenchView, craft_id: str, job: JobView) -> Facts:
    ware = job.makes[0]
    yield only_aloud(named(ware.dish) if ware.dish else "")
    yield good(kit.purpose(ware))
    yield from _replacing(bench, ware)
    yield ""
    yield from _odds(job.odds, [kit.measure(one) for one in job.makes])
    if job.gives:
        yield Details("", quiet(f"{_lasts(catalog, craft_id)} {effects.stats(job.gives)}"))
    yield Portrait(job.subject.id)


def _replacing(bench: BenchView, ware: WareView) -> Facts:
    for old in bench.kit:
        if old.kind == ware.kind:
            name = kit.subject_of(old) or kit.measure(old)
            yield Alert(
                Phrase("In place of the one in your kit: {thing}, {grade}.", thing=name, grade=old.grade)
            )


def _lasts(catalog: Catalog, craft_id: str) -> str:
    rules = catalog.rules.bench
    meal = amounts.duration(rules.meal_minutes)
    return say(_CRAFTS[craft_id][1], fish=rules.dressing_fish, most=rules.dressings, time=meal)


def _build(catalog: Catalog, fitting: Fitting) -> Facts:
    yield good(say(fitting.text))
    yield Extra("", Figures([(say("Salvage"), str(catalog.rules.bench.build_salvage))]))


def _instrument(catalog: Catalog, bench: BenchView, view: InstrumentView, song: Sang | None) -> Entry:
    name = amounts.title(things.instrument(catalog, view.instrument))
    familiarity = Figures([(say("Familiarity"), progress(view.instrument.familiarity, 100, 10))])
    sung: Facts = ()
    if song and song.instrument.kind == view.instrument.kind:
        title = Phrase("“{form} {subject}”", form=Phrase(song.form), subject=Phrase(song.subject))
        sung = title, Stave(song.notes), quiet(things.tune(song.notes)), ""
    facts = [Heading(name), Sign(_tips(bench)), "", *sung, Details(familiarity)]
    if not bench.tips_in:
        facts += [
            good(kit.purpose(view.makes[0])),
            *_odds(view.odds, [kit.measure(one) for one in view.makes]),
        ]
    return Entry(name, facts=facts, key=f"instrument:{name}", offer=view.offer, verb=Phrase("Sing"))


def _tips(bench: BenchView) -> Words:
    if bench.tips_in:
        return quiet(say("The inn pays again in {time} of play.", time=amounts.play_time(bench.tips_in)))
    return good(say("The inn is in a mood to tip, and to gossip."))


def _odds(odds: Sequence[tuple[Grade, Fraction]], results: Sequence[str] = ()) -> Facts:
    """Name the likeliest grade. `results` says what each would make; without it, a multiplier is shown."""
    powers = results or [multiplier(Fraction(grade.power, 100)) for grade, _ in odds]
    rows = [(grade, chance, power) for (grade, chance), power in zip(odds, powers, strict=True) if chance]
    grade, _, power = max(rows, key=lambda row: row[1])
    yield labelled(say("Most likely:"), joined([say(grade.name), power if results else ""], ", "))
    table = [(named(grade), amounts.percent(chance), power) for grade, chance, power in rows]
    yield Details(Figures(table, right=(1, 2), columns=(say("Quality"), say("Odds"), say("Effect"))))
