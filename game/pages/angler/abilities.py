"""The facts of a skill or a craft: what it does, how near its next point is, and what holds it back."""

from collections.abc import Mapping

from game.engine import views
from game.engine.catalog import Catalog, Skill
from game.engine.catalog.words import Stat
from game.engine.views import AbilityView
from game.pages.facts import Alert, Details, Extra, Facts, Figures, Heading
from game.pages.words import (
    Colour,
    Gauge,
    Sign,
    Words,
    bad,
    gold,
    good,
    joined,
    labelled,
    named,
    names,
    progress,
    quiet,
    toned,
)
from game.phrase import N_, Phrase
from game.text import amounts, effects
from game.text.language import say

TIERS = {"primary": N_("Primary"), "major": N_("Major"), "minor": N_("Minor"), "other": N_("Other")}
_RUST_LABELS = {"rusty": N_("Rusty"), "very-rusty": N_("Very rusty")}


def nearness(view: AbilityView) -> Words:
    """A gauge towards the next point, and a mark once it is earned."""
    if view.at_top:
        return Gauge(1, 1, 6, "great"), Sign(gold("◆"))
    if view.ready:
        return Gauge(1, 1, 6, "good"), Sign(good("▲"), say("ready to rise"))
    return Gauge(view.progress, view.needed, 6), " "


def facts(catalog: Catalog, view: AbilityView, sheet: views.AnglerView) -> Facts:
    ability = view.ability
    title = f"{named(ability)} {view.value}" if isinstance(ability, Skill) else named(ability)
    rank = toned(amounts.rank_name(catalog, view.rank), Colour(catalog.professions[ability.group].colour))
    yield Heading(title, rank)
    yield Extra(say(ability.does), "", trained_by(ability.trains))
    if view.barred_by:
        yield Alert(Phrase("It cannot grow, for you are {trait}.", trait=view.barred_by))
    elif view.ready:
        yield Extra(good(say("▲ It will rise when you rest.")))
    if ladder := [one for one in catalog.techniques.values() if one.skill == ability.id]:
        rungs = (
            toned(f"{named(one)} {one.at}", "rare" if one.at <= view.value else "plain") for one in ladder
        )
        yield Extra(labelled(say("Techniques:"), joined(rungs, ", ")))
    if view.effect < view.value:
        # Not an Alert: a tired angler would hear it for every skill, and the row has said as much.
        yield Extra(bad(Phrase("It works as {effect}, not {value}:", effect=view.effect, value=view.value)))
    yield Extra(_losses(catalog, view, sheet))
    yield Details(*_bookkeeping(view))


def trained_by(uses: str) -> Words:
    return toned(Phrase("Trained by: {uses}", uses=Phrase(uses)), "quiet", uses="plain")


def just_now(gives: Mapping[Stat, int]) -> Words:
    told = effects.stats(gives)
    return toned(Phrase("Just now: {gives}.", gives=told), "quiet", gives="good") if told else ""


def _bookkeeping(view: AbilityView) -> Facts:
    yield just_now(view.gives)
    if not view.at_top:
        label = say("Experience") if view.tier == "craft" else say("Uses so far")
        yield labelled(label, progress(view.progress, view.needed, 10))
    if any(view.rust_counters):
        counters = zip(view.rust_counters, view.ability.rates[1:], strict=True)
        idle, neglect, decay = (f"{at}/{limit}" for at, limit in counters)
        towards = N_("Towards rust: idle {idle}, neglect {neglect}, decay {decay}.")
        yield quiet(say(towards, idle=idle, neglect=neglect, decay=decay))


def _losses(catalog: Catalog, view: AbilityView, sheet: views.AnglerView) -> Figures:
    rows: list[tuple[int, str]] = []
    if view.rust:
        label = say(_RUST_LABELS[view.rust_label]) if view.rust_label else say("Rust")
        layers = say("{done}/{whole}", done=view.rust, whole=catalog.rules.rust.layers)
        sheds = say("{rust}: {layers} layers (~). Use sheds them.", rust=label, layers=layers)
        rows.append((view.lost_to_rust, sheds))
    if view.lost_to_mastery:
        ceiling = catalog.rules.growth.ceiling
        rows.append((view.lost_to_mastery, say("Points above {value} count for less", value=ceiling)))
    if view.lost_to_conditions:
        felt = (one.condition for one in sheet.conditions if not (one.ignored or one.condition.state_of_mind))
        rows.append((view.lost_to_conditions, names(felt)))
    return Figures([(str(-lost), cause) for lost, cause in rows], right=[0])
