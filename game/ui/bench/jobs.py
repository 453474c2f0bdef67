"""The jobs of one craft, with the odds of each grade; and the shanties."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial

from rich.text import Text

from game.engine.catalog import Catalog, Fitting, Grade, Material, Species
from game.engine.events import Sang
from game.engine.harbour.shanties import NOTES_A_BAR
from game.engine.views import BenchView, CraftView, InstrumentView, JobView
from game.phrase import N_, Phrase
from game.text import amounts, effects, things
from game.text.amounts import percent
from game.text.language import say
from game.ui import theme
from game.ui.angler.character import multiplier
from game.ui.scene import Look, portrait
from game.ui.widgets import Row, notes, styled
from game.ui.widgets.list_detail import Item
from game.ui.widgets.notes import Notes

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
_GRADE_COLOURS = (theme.LABEL, theme.INK, theme.GOOD, theme.KEY, theme.RARE, theme.GOLD)
_STAVE = 4  # lines of text, each two steps of the scale


def rows(catalog: Catalog, craft: CraftView, look: Look) -> Iterator[Row]:
    """None for a craft that is not practised at the bench."""
    if not (words := _CRAFTS.get(craft.sheet.ability.id)):
        return
    ability = craft.sheet.ability
    if all(isinstance(job.subject, Fitting) for job in craft.jobs):
        lack = Item(
            f"{ability.id}:none",
            lambda: [notes.heading(notes.named(ability)), say(ability.does), "", notes.quiet(say(words[2]))],
        )
        yield Row(say("Nothing to work with"), value=lack, dim=True)
    building = False
    for job in craft.jobs:
        verb = Phrase(words[0], price=amounts.coins(job.offer.price))
        explain = partial(_explain_job, catalog, craft, job, look)
        tag: str | Text = notes.price_tag(job.offer) if job.offer.price else f"×{job.held}"
        if isinstance(job.subject, Fitting):
            if not building:
                yield Row(say("Build a fitting"), heading=True)
            building, verb, tag = True, Phrase("Build it"), ""
            explain = partial(_explain_build, catalog, craft, job.subject)
        item = Item(f"{ability.id}:{job.subject.id}", explain, verb, job.offer)
        name = Text.assemble(notes.named(job.subject), (" ◆" * job.favourite, theme.GOLD))
        yield Row(name, tag, value=item, dim=bool(job.offer.refusal))


def instrument_rows(catalog: Catalog, bench: BenchView, song: Callable[[], Sang | None]) -> Iterator[Row]:
    for number, one in enumerate(bench.instruments):
        name = amounts.title(things.instrument(catalog, one.instrument))
        explain = partial(_explain_instrument, name, one, bench.tips_in, song)
        yield Row(name, value=Item(f"instrument:{number}", explain, Phrase("Sing"), one.offer))


def _explain_job(catalog: Catalog, craft: CraftView, job: JobView, look: Look) -> Notes:
    rules = catalog.rules.bench
    yield notes.heading(notes.named(job.subject), amounts.duration(craft.minutes))
    if isinstance(job.subject, Species):
        yield from portrait(job.subject.id, look)
    elif isinstance(job.subject, Material):
        yield notes.flavour(job.subject.text)
    if job.favourite:
        yield Text(say("◆ Your favourite: better grades."), theme.GOLD)
    yield ""
    lasts = _CRAFTS[craft.sheet.ability.id][1]
    yield say(
        lasts, fish=rules.dressing_fish, most=rules.dressings, time=amounts.duration(rules.meal_minutes)
    )
    yield notes.good(effects.stats(job.gives))
    if job.existing:
        yield notes.warning(Phrase("You have one already: {grade}.", grade=job.existing))
    yield ""
    yield from _odds(job.odds)


def _explain_build(catalog: Catalog, craft: CraftView, fitting: Fitting) -> Notes:
    yield notes.heading(notes.named(fitting), amounts.duration(craft.minutes))
    yield notes.good(say(fitting.text))
    yield ""
    yield notes.figures(
        [
            (say("Salvage"), str(catalog.rules.bench.build_salvage)),
            (say("Rank"), f"{amounts.rank_name(catalog, fitting.rank)} ({fitting.rank})"),
            (say("In the shop"), Text(amounts.coins(fitting.price), theme.GOLD)),
        ]
    )


def _explain_instrument(
    name: str, view: InstrumentView, tips_in: int, song: Callable[[], Sang | None]
) -> Notes:
    yield notes.heading(name)
    yield notes.figures([(say("Familiarity"), notes.progress(view.instrument.familiarity, 100, 10))])
    yield (
        notes.quiet(say("The inn pays again in {time} of play.", time=amounts.play_time(tips_in)))
        if tips_in
        else notes.good(say("The inn is in a mood to tip, and to gossip."))
    )
    yield ""
    if (sang := song()) and sang.instrument.kind == view.instrument.kind:
        yield styled(Phrase("“{form} {subject}”", form=Phrase(sang.form), subject=Phrase(sang.subject)))
        yield from _stave(sang.notes)
        yield notes.quiet(things.tune(sang.notes))
        yield ""
    yield from _odds(view.odds)


def _odds(odds: Sequence[tuple[Grade, Fraction]]) -> Notes:
    table: list[tuple[str | Text, ...]] = [
        (say("Grade"), notes.quiet(say("Odds")), "", notes.quiet(say("Effect")))
    ]
    for number, (grade, chance) in enumerate(odds):
        if chance:
            colour = _GRADE_COLOURS[min(number, len(_GRADE_COLOURS) - 1)]
            bar = notes.meter(float(chance), 1, 8, colour)
            table.append(
                (
                    Text(notes.named(grade), colour),
                    percent(chance),
                    bar,
                    multiplier(Fraction(grade.power, 100)),
                )
            )
    yield notes.figures(table, right=(1, 3))


def _stave(tune: Sequence[int]) -> Iterator[Text]:
    for level in reversed(range(_STAVE)):
        line = Text()
        for place, note in enumerate(tune):
            if not place % NOTES_A_BAR:
                line.append("│", theme.TRACK)
            line.append(*(("▄▀"[note % 2], theme.GOLD) if note // 2 == level else ("─", theme.TRACK)))
        yield line.append("│", theme.TRACK)
