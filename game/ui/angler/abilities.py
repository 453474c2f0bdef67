"""A skill or a craft, explained: what it does, how near its next point is, and what holds it back."""

from rich.text import Text

from game.engine import views
from game.engine.catalog import Catalog, Skill
from game.engine.views import AbilityView
from game.phrase import N_, Phrase
from game.text import amounts, effects
from game.text.language import say
from game.ui import theme
from game.ui.widgets import notes, styled
from game.ui.widgets.notes import Notes

TIERS = {
    "primary": N_("Primary"),
    "major": N_("Major"),
    "minor": N_("Minor"),
    "other": N_("Other"),
}
RUST = "#d98a4a"
_RUST_LABELS = {"rusty": N_("Rusty"), "very-rusty": N_("Very rusty")}


def nearness(view: AbilityView, width: int = 6) -> Text:
    """A gauge towards the next point, and a mark once it is earned."""
    if view.at_top:
        return Text.assemble(notes.meter(1, 1, width, theme.GOLD), ("◆", theme.GOLD))
    colour = theme.GOOD if view.ready else theme.KEY
    return Text.assemble(
        notes.meter(view.progress, view.needed, width, colour), ("▲" if view.ready else " ", colour)
    )


def explain(catalog: Catalog, view: AbilityView, sheet: views.AnglerView) -> Notes:
    ability, skill = view.ability, isinstance(view.ability, Skill)
    title = f"{notes.named(ability)} {view.value}" if skill else notes.named(ability)
    colour = catalog.professions[ability.group].colour
    yield notes.heading(title, Text(amounts.rank_name(catalog, view.rank), colour))
    yield say(ability.does)
    now = [effects.stats(view.gives)]
    if view.check_bonus:
        now.append(effects.stat("checks", view.check_bonus))
    if any(now):
        gives = amounts.listed(filter(None, now))
        yield styled(Phrase("Just now: {gives}.", gives=gives), theme.LABEL, gives=theme.GOOD)
    yield ""
    yield from _growth(view, sheet) if skill else _experience(catalog, view)
    yield styled(Phrase("Trained by: {uses}", uses=Phrase(ability.trains)), theme.LABEL, uses=theme.INK)
    if view.taught_by:
        taught = Phrase("Taught at: {schools}.", schools=notes.names(view.taught_by))
        yield styled(taught, theme.LABEL, schools=theme.INK)
    if view.rust or view.effect < view.value:
        yield ""
        yield from _losses(catalog, view, sheet)
    if any(view.rust_counters[1:]):  # a few idle minutes are no news
        yield _rust_counters(view)


def _rust_counters(view: AbilityView) -> Text:
    limits = view.ability.rates[1:]
    idle, neglect, decay = (f"{at}/{limit}" for at, limit in zip(view.rust_counters, limits, strict=True))
    words = Phrase(
        "Towards rust: idle {idle}, neglect {neglect}, decay {decay}.",
        idle=idle,
        neglect=neglect,
        decay=decay,
    )
    return notes.quiet(say(words))


def _growth(view: AbilityView, sheet: views.AnglerView) -> Notes:
    if view.barred_by:
        yield notes.warning(Phrase("It cannot grow, for you are {trait}.", trait=view.barred_by))
    elif view.at_top:
        yield styled(Phrase("At your ceiling, which is {value}.", value=sheet.ceiling), theme.GOLD)
    else:
        uses = notes.progress(view.progress, view.needed, 10, theme.GOOD if view.ready else theme.KEY)
        yield notes.labelled(say("Uses so far"), uses)
        short = view.needed - view.progress
        yield (
            notes.good(say("▲ It will rise when you rest."))
            if view.ready
            else styled(Phrase("{count} more {count:use|uses}, then a rest.", count=short))
        )


def _experience(catalog: Catalog, view: AbilityView) -> Notes:
    if view.at_top:
        yield Text(say("There is nothing left to learn."), theme.GOLD)
        return
    yield notes.progress(view.progress, view.needed)
    rank = amounts.rank_name(catalog, view.value + 1)
    yield styled(Phrase("{count} more experience to {rank}.", count=view.needed - view.progress, rank=rank))


def _losses(catalog: Catalog, view: AbilityView, sheet: views.AnglerView) -> Notes:
    if view.effect < view.value:
        yield notes.warning(
            Phrase("It works as {effect}, not {value}:", effect=view.effect, value=view.value)
        )
    rows: list[tuple[str | Text, ...]] = []
    if view.rust:
        label = say(_RUST_LABELS[view.rust_label]) if view.rust_label else say("Rust")
        layers = say("{done}/{whole}", done=view.rust, whole=catalog.rules.rust.layers)
        rows.append(
            (
                f"{-view.lost_to_rust}",
                say("{rust}: {layers} layers (~). Use sheds them.", rust=label, layers=layers),
            )
        )
    if view.lost_to_mastery:
        ceiling = catalog.rules.growth.ceiling
        rows.append((f"{-view.lost_to_mastery}", say("Points above {value} count for less", value=ceiling)))
    if view.lost_to_conditions:
        felt = (one.condition for one in sheet.conditions if not (one.ignored or one.condition.state_of_mind))
        rows.append((f"{-view.lost_to_conditions}", notes.names(felt)))
    yield notes.figures(rows, right=[0])
