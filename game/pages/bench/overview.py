"""The bench's pages: the crafts at a glance with the strange mood, and then a page for each craft."""

from collections.abc import Collection, Iterator

from game.engine import events, views
from game.engine.core.daytime import HOUR
from game.engine.game import Game
from game.pages import kit
from game.pages.angler import abilities
from game.pages.bench import jobs
from game.pages.facts import Details, Extra, Facts, Figures, Heading, gains, scene_setting
from game.pages.page import Entry, Page
from game.pages.words import Sign, gold, good, named, only_aloud, progress, quiet, toned
from game.phrase import Phrase
from game.text import amounts, effects, things
from game.text.language import say


def pages(game: Game, song: events.Sang | None = None) -> list[Page]:
    """`song` is the last one sung, which is written out beside its instrument."""
    bench = views.bench(game)
    crafts = [page for craft in bench.crafts if (page := jobs.page(game.catalog, bench, craft, song))]
    caption = Extra(scene_setting(say("Grandfather's bench. Everything is exactly where he lost it.")))
    entries = _entries(game, bench, {page.key for page in crafts})
    return [Page("bench", say("All crafts"), entries, [caption], "bench"), *crafts]


def _entries(game: Game, bench: views.BenchView, with_pages: Collection[str]) -> Iterator[Entry]:
    catalog, sheet = game.catalog, views.angler(game)
    if mood := bench.mood:
        label, left = toned(say("A strange mood"), "rare"), amounts.duration(mood.hours * HOUR)
        yield Entry(label, [left], _mood(mood), key="mood", offer=mood.offer, verb=Phrase("Make it"))
    if made := bench.artifact:
        name = things.artifact(catalog, made)
        facts: Facts = [
            Heading(name, ink="great"),
            Extra(scene_setting(say("You do not remember making it. It is yours for good.")), ""),
            *gains(catalog.crafts[made.craft].artifact_gives),
        ]
        yield Entry(Sign(gold(say("◆ Artifact")), name), facts=facts, key="mood")
    if not views.moment(game).on_voyage:
        yield kit.packing_entry(game, at_the_bench=True)
    for craft in bench.crafts:
        ability = craft.sheet.ability
        count = len({job.subject.id for job in craft.jobs if not job.offer.refusal})
        to_do = only_aloud(say("{count} {count:job|jobs} to do.", count=count) if count else "")
        yield Entry(
            named(ability),
            [quiet(amounts.rank_name(catalog, craft.sheet.rank)), abilities.nearness(craft.sheet)],
            [*abilities.facts(catalog, craft.sheet, sheet), to_do],
            key=f"to:{ability.id}",
            opens=ability.id if ability.id in with_pages else "",
            verb=Phrase("See the jobs") if ability.id in with_pages else None,
        )
    yield Entry("", heading=True)
    pieces = sum(count for _, count in bench.salvage)
    yield Entry(say("Salvage"), [str(pieces)], _salvage(bench, sheet), key="salvage")
    working = len(bench.dressings) + bool(bench.meal) + bool(bench.refit) + len(bench.trophies)
    yield Entry(say("In effect"), [str(working)], _in_effect(bench), key="effects")


def _mood(mood: views.MoodView) -> Facts:
    yield Heading(say("A strange mood"), say("{time} left", time=amounts.duration(mood.hours * HOUR)), "rare")
    yield Phrase("{craft} is all you can think of. You must have:", craft=mood.craft)
    yield ""
    yield Figures([(named(one), progress(held, wanted, 8)) for one, held, wanted in mood.demands])
    yield ""
    yield say("In time, it makes an artifact, and you Legendary. Too late, and you go mad for a while.")
    yield Extra("", quiet(say("Keep fishing: what you need will come up with the catch.")))


def _salvage(bench: views.BenchView, sheet: views.AnglerView) -> Facts:
    yield Heading(say("Salvage"))
    source = quiet(say("It comes up now and then with a fish, and out of sunk boats."))
    yield Extra(source) if bench.salvage else source
    yield ""
    yield Figures(
        [(named(one), str(count), Sign(scene_setting(say(one.text)))) for one, count in bench.salvage]
    )
    favourite = Phrase("◆ Your favourite is {material}: it gives better quality.", material=sheet.favourite)
    yield Extra("", toned(favourite, material="great"))


def _in_effect(bench: views.BenchView) -> Facts:
    yield Heading(say("In effect"))
    for material, grade, fish in bench.dressings:
        yield Phrase(
            "On the lure: {material}, {grade}, for {count} more {count:fish|fish}.",
            material=material,
            grade=grade,
            count=fish,
        )
    if meal := bench.meal:
        yield Phrase("A dish, {grade}, for {time} more.", grade=meal[0], time=amounts.duration(meal[1]))
    if bench.refit:
        yield Phrase("{count} more {count:plank|planks} for the next voyage.", count=bench.refit)
    if not (bench.dressings or bench.meal or bench.refit or bench.trophies):
        yield Extra(quiet(say("Nothing yet. What you make here will be listed.")))
    if bench.gives:
        yield Details(good(effects.stats(bench.gives)))
    if bench.trophies:
        yield ""
        yield say("On the wall:")
        yield Figures([(named(species), say(grade.name)) for species, grade in bench.trophies])
