"""Between fights: the shadows, the lure, and the hours of a wait or a journey."""

from collections.abc import Iterator

from game.engine import views
from game.engine.game import Game
from game.engine.views import LapseView, LineView, ShadowView, StatusView
from game.pages.page import Entry, Page
from game.pages.words import DOT, Gauge, Sign, Toned, Words, bad, gold, joined, named, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts, things
from game.text.language import say

_SIZES = (N_("A small shadow"), N_("A fair shadow"), N_("A big shadow"), N_("A huge shadow"))


def shadow(one: ShadowView | None, in_full: bool = True) -> Words:
    """Describe a shadow. Warnings come before its position, so that they are never what is cut off."""
    if not one:
        return quiet(say("The water is empty, for now."))
    return joined([*_marks(one), whereabouts(one) if in_full else ""], DOT)


def whereabouts(one: ShadowView) -> Words:
    return quiet(f"{say('{metres} m', metres=one.distance)}, {things.depth_name(one.depth)}")


def lure(line: LineView, gentle: bool) -> Words:
    """Say what the lure and the fish near it are doing."""
    if line.phase == "bite":
        return Toned(say("A bite!"), "bright", bold=True)
    if line.phase == "nibble":
        return gold(say("A nibble… not yet!"))
    if line.nibbled:
        return toned(say("It noses the lure. Steady…"))
    if line.phase in ("flying", "sinking"):
        doing = say("The lure flies out.") if line.phase == "flying" else say("The lure sinks.")
    else:
        doing = say("Nothing is near the lure yet.") if line.target is None else say("It has seen the lure.")
    if line.can_twitch and line.twitch_costs_a_pip and not gentle:
        return toned(f"{doing} "), gold(say("Another twitch costs a pip."))
    return toned(f"{doing} {say('Wait for the bite.')}" if gentle else doing)


def lures_page(game: Game) -> Page:
    entries = []
    for one in views.tackle_box(game):
        draws = amounts.listed(say(fish.name) for fish in one.draws)
        facts = [Phrase("It draws: {names}.", names=draws)] if draws else []
        cells = [say("tied on")] if one.tied else []
        entries.append(Entry(named(one.lure), cells, facts, offer=None if one.tied else one.offer))
    return Page("lures", entries=entries)


def time_skip(lapse: LapseView) -> Words:
    if lapse.to:
        return Phrase("Under sail for {water}.", water=lapse.to)
    if lapse.kind == "row":
        return say("You row on.")
    return say("The hours pass."), Sign(" " + say("Any key ends the wait."))


def time_left(lapse: LapseView) -> Words:
    left = amounts.duration(lapse.minutes - lapse.passed)
    return quiet(f"{left} "), Gauge(lapse.passed, lapse.minutes, 16, thick=True)


def conditions(status: StatusView) -> Words:
    names = amounts.listed(say(one.name) for one in status.conditions)
    return names and Sign(toned(names, "rare"), Phrase("You are: {conditions}.", conditions=names))


def _marks(one: ShadowView) -> Iterator[Words]:
    size = Phrase(_SIZES[one.size - 1])
    if one.species:
        yield toned(Phrase("{shadow}: {fish}", shadow=size, fish=one.species), fish="key")
    else:
        yield toned(size, "bright")
    if one.species and one.price is not None and not one.species.lair:
        yield toned(things.rarity_name(one.species.rarity))  # boons ask about it
    if one.price is not None:
        yield gold(amounts.coins(one.price))
    if one.stray:
        yield gold(say("a stranger"))
    if one.too_big:
        yield bad(say("too heavy!" if one.species and one.species.lair else "may be too heavy!"))
    if one.baits:
        yield gold(say("after your bait"))
    yield from (toned(say(quirk.name), "rare") for quirk in one.quirks)
    if one.bolt_chance:
        yield gold(say("wary: a twitch scares it {chance}%", chance=one.bolt_chance))
    elif one.wary:
        yield gold(say("wary"))
    if one.out_of_reach:
        yield quiet(say("far, so slower"))
    if one.leaving:
        yield quiet(say("leaving"))
