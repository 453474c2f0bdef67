"""Reads out an expedition's route, and its locks."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine import views
from game.engine.game import Game
from game.pages.expedition import lock, route
from game.plain.lines import Told
from game.text.amounts import coins
from game.text.language import say


def route_in_words(game: Game) -> Iterator[Told]:
    if not (run := views.expedition(game)):
        yield route.outset_page(game, views.outset(game).highest_tide)
        yield say("For other terms, type, say: expedition tide 1 charter night-mail")
        return
    yield lock.lock_page(game, run, run.lock) if run.lock else route.route_page(run)
    yield say("To give up, type: ashore")


def at_a_lock(game: Game, in_full: bool) -> Iterator[Told]:
    """The errands are told on arriving, and after that only how things stand."""
    run = views.expedition(game)
    assert run
    assert run.lock
    page = lock.lock_page(game, run, run.lock)
    entries = [entry for entry in page.entries if entry.key in (*lock.ERRANDS, "onward")]
    yield say("You have {coins}.", coins=coins(run.next.purse))
    yield replace(page, entries=entries if in_full else [replace(entries[-1], facts=())])
