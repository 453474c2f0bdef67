"""Reads out an expedition's route, and its locks."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine import events, views
from game.engine.game import Game
from game.pages.expedition import lock, route, summary
from game.pages.voyage import build
from game.plain.lines import Told
from game.text.language import say


def route_in_words(game: Game) -> Iterator[Told]:
    if not (run := views.expedition(game)):
        yield route.outset_page(game, views.outset(game).highest_tide)
        yield say("For other terms, type, say: expedition tide 1 charter night-mail")
        return
    yield from (route.route_page(run), *(at_a_lock(game, in_full=True) if run.lock else route.ahead(run)))
    yield say("To give up, type: ashore")


def at_a_lock(game: Game, in_full: bool) -> Iterator[Told]:
    """Read out the wares on arriving, and after that only the purse and the way on."""
    run, pick, held = views.expedition(game), views.pick(game), views.build(game)
    assert run
    assert run.lock
    if pick and held:
        yield build.pick_page(game.catalog, pick, held)
        return
    page = lock.lock_page(game, run, run.lock)
    if in_full:
        yield page
    else:
        yield from (next(iter(page.facts)), replace(list(page.entries)[-1], facts=()))
        yield say("For what is on sale, type: chart")


def expedition_ended(game: Game, ended: events.ExpeditionEnded) -> Iterator[Told]:
    now, onward = views.status(game), views.outset(game).onward
    yield summary.headline(game.catalog, now.name, ended.record)
    yield from summary.account(game.catalog, ended.record, lent=bool(now.challenge))
    yield from summary.opened(game, [ended])
    if not onward.refusal:
        yield route.rowing_on(onward)
        yield say("To stop here, type: quit") if now.challenge else ""
