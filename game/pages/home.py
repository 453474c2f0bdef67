"""The quest board's other pages, the people and the works, and the page that calls on a work afloat."""

from collections.abc import Iterator

from game.engine import views
from game.engine.catalog import Catalog, Water
from game.engine.game import Game
from game.pages.facts import Extra, Fact, Heading, scene_setting
from game.pages.page import Entry, Page
from game.pages.voyage.aboard import back
from game.pages.voyage.checks import changes
from game.pages.words import (
    DOT,
    Sign,
    Toned,
    Words,
    bad,
    gold,
    good,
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


def pages(game: Game) -> list[Page]:
    """None until somebody has spoken up, so that a newcomer's board has only the day's quests."""
    shown = views.unfolded(game)
    if "people" not in shown or not (people := views.people(game)):
        return []
    caption = scene_setting(say("Nobody here is in a hurry."))
    folk = Page("people", say("People"), [_person(game.catalog, one) for one in people], [caption], "quay")
    folk.start = next((entry.key for entry in folk.entries if entry.offer and not entry.refusal), "")
    building = "works" in shown and not views.moment(game).on_voyage
    return [folk, works_page(game)] if building else [folk]


def works_page(game: Game) -> Page:
    harbour = views.harbour_works(game)
    calls = say("Calls on each voyage: {count}.", count=max(1, harbour.calls))
    return Page("works", say("Works"), map(_work, harbour.works), [scene_setting(calls)], "harbour")


def calls_page(game: Game) -> Page:
    harbour = views.harbour_works(game)
    entries = [
        Entry(
            named(one.work), facts=[say(one.work.call), changes(one.does)], key=one.work.id, offer=one.offer
        )
        for one in harbour.works
    ]
    left = Phrase("The harbour can help. Calls left on this voyage: {count}.", count=harbour.calls)
    return Page("calls", entries=[back(), *entries], facts=[left], scrolls=True)


def wanted(catalog: Catalog, request: views.RequestView) -> Words:
    """The fish, and each thing that its catching must have."""
    wants, fish = request.request.wants, request.species
    terms = [say(catalog.waters[fish.water].name)]
    terms += [say(one.name) for one in (request.ground, request.lure) if one]
    terms += [say("by night") if wants.light == "night" else say("by day")] if wants.light else []
    terms += [say("on live bait")] if wants.baited else []
    terms += [say("nerve ×{times}", times=amounts.hundredths(100 + wants.nerve))] if wants.nerve else []
    count = " ", out_of(request.caught, wants.count)
    return joined(
        [(Toned(named(fish), "bright", bold=True), count), *(toned(one, "key") for one in terms)], DOT
    )


def said(prose: str) -> Words:
    return Toned(say("“{words}”", words=say(prose)) if prose[0] != "(" else say(prose), "plain", italic=True)


def _person(catalog: Catalog, one: views.PersonView) -> Entry:
    request = one.open
    ready = request is not None and request.caught >= request.request.wants.count
    state = gold(say("caught")) if ready else quiet(named(request.species)) if request else ""
    return Entry(
        named(one.person),
        [Sign(state), pips(len(one.done), one.steps)],
        _about(catalog, one),
        key=one.person.id,
        offer=request.offer if request and ready else None,
        verb=Phrase("Bring it round") if ready else None,
        subject=one,
        room=one.person.room,
    )


def _about(catalog: Catalog, one: views.PersonView) -> Iterator[Fact]:
    yield Heading(named(one.person), say(one.open.request.name) if one.open else "")
    if not one.done:
        yield Extra(quiet(say(one.person.text)))
    if request := one.open:
        yield from (said(request.request.ask), "", wanted(catalog, request))
        if request.taste and not request.lure and not request.request.wants.baited:
            yield quiet(say("Its lure: {lure}.", lure=request.taste))
        yield labelled(say("For this:"), _rewards(request))
    elif isinstance(lacking := one.waits_for, Water):
        yield quiet(Phrase("More when you have a licence for {water}.", water=lacking))
    elif lacking:
        yield quiet(Phrase("More when you own: {lure}.", lure=lacking))
    else:
        yield said(one.done[-1].thanks)
    if one.remark:
        yield Extra("", quiet(say("“{words}”", words=say(one.remark))))


def _rewards(request: views.RequestView) -> Words:
    parts: list[Words] = [gold(amounts.coins(request.coins))]
    parts += [f"{say(material.name)} ×{count}" for material, count in request.materials]
    parts += [toned(say("technique: {name}", name=request.technique), "rare")] if request.technique else []
    parts += [toned(say("a new boon: {boon}", boon=boon), "rare") for boon in request.boons]
    return joined(parts, ", ")


def _work(one: views.WorkView) -> Entry:
    price, top = one.offer.price if one.offer else 0, len(one.work.levels)
    verb = Phrase("Enlarge it for {price}", price=amounts.coins(price)) if one.level else Phrase("Build it")
    buildable = one.offer is not None and not one.level and not one.offer.refusal
    tag = good(say("ready")) if buildable else price_tag(one.offer) if one.offer and price else ""
    return Entry(
        named(one.work),
        [pips(one.level, top), tag],
        _about_work(one),
        key=one.work.id,
        offer=one.offer,
        verb=verb if one.offer else None,
        dim=not (one.level or buildable),
    )


def _about_work(one: views.WorkView) -> Iterator[Fact]:
    yield from (Heading(named(one.work)), Extra(Toned(say(one.work.text), "quiet", italic=True), ""))
    yield labelled(say("On a voyage:"), toned(say(one.work.call), "bright"))
    if one.does:
        yield changes(one.does)
    if one.would_do:
        yield labelled(say("Enlarged:"), changes(one.would_do)) if one.level else changes(one.would_do)
    if not one.level:
        needs = [(say(material.name), held, count) for material, held, count in one.materials]
        needs += [(say("trophies"), one.trophies, one.work.trophies)] if one.work.trophies else []
        told = [
            (good if held >= count else bad)((f"{name} ", out_of(min(held, count), count)))
            for name, held, count in needs
        ]
        yield from ("", labelled(say("It takes:"), joined(told, ", ")))
