"""The page of the angler's sheet for attributes, conditions and the bandage."""

from collections.abc import Iterator
from functools import partial

from rich.text import Text

from game.engine.views import AnglerView, AttributeView, ConditionView
from game.phrase import Phrase
from game.text import amounts, effects
from game.text.amounts import percent
from game.text.language import say
from game.ui import theme
from game.ui.widgets import Row, notes, styled
from game.ui.widgets.list_detail import Item
from game.ui.widgets.notes import Notes


def rows(sheet: AnglerView) -> Iterator[Row]:
    yield Row(say("Attributes"), heading=True)
    for one in sheet.attributes:
        verb = Phrase("Spend 1 point of {count}", count=sheet.points)
        key, explain = one.attribute.id, partial(_explain_attribute, one, sheet)
        item = Item(key, explain, verb, one.spend) if sheet.points else Item(key, explain)
        value = Text.assemble(("" if one.spend.refusal else "+ ", theme.GOLD), str(one.value))
        yield Row(notes.named(one.attribute), value, notes.meter(*one.practice, 6), value=item)
    yield Row(say("Health"), heading=True)
    item = Item("fatigue", partial(_explain_fatigue, sheet))
    yield Row(
        say("Fatigue"),
        f"{sheet.fatigue // 10}%",
        notes.meter(sheet.fatigue, 1000, 6, theme.BAD),
        value=item,
    )
    for held in sheet.conditions:
        harmless = held.ignored or held.condition.state_of_mind
        name = Text(notes.named(held.condition), theme.RARE if harmless else theme.BAD)
        leaves = f"×{share}" if (share := notes.skill_left(held)) else ""
        yield Row(name, leaves, value=Item(held.condition.id, partial(_explain_condition, held, sheet)))
    item = Item("bandage", partial(_explain_bandage, sheet), Phrase("Use a bandage"), sheet.bandage)
    yield Row(say("Bandages"), str(sheet.bandages), value=item, dim=bool(sheet.bandage.refusal))


def _explain_attribute(view: AttributeView, sheet: AnglerView) -> Notes:
    yield notes.heading(f"{notes.named(view.attribute)} {view.value}")
    yield say(view.attribute.does)
    yield ""
    table: list[tuple[str | Text, ...]] = [("", notes.quiet(say("Now")), notes.quiet(say("At best")))]
    for stat, amount in view.gives.items():
        now, best = effects.stat_value(stat, amount), effects.stat_value(stat, view.at_top[stat])
        table.append((amounts.title(effects.stat_name(stat)), notes.good(now), best))
    yield notes.figures(table, right=(1, 2))
    yield ""
    yield notes.progress(*view.practice)
    uses = (
        one.ability for one in (*sheet.skills, *sheet.crafts) if one.ability.attribute == view.attribute.id
    )
    yield notes.quiet(
        say("Each level gives points to spend. It also grows with: {skills}.", skills=notes.names(uses))
    )


def _explain_fatigue(sheet: AnglerView) -> Notes:
    yield notes.heading(say("Fatigue"), f"{sheet.fatigue // 10}%")
    yield say("Fights, lessons and rowing tire you. Waiting eases it, and sleep clears it.")
    yield ""
    yield _fitness(sheet)


def _explain_condition(view: ConditionView, sheet: AnglerView) -> Notes:
    condition = view.condition
    left = say("{time} left", time=amounts.duration(view.minutes)) if view.minutes else ""
    yield notes.heading(notes.named(condition), left)
    yield ""
    yield notes.figures([(say("Cause"), say(condition.text)), (say("Cure"), say(condition.cure))])
    yield ""
    if view.ignored:
        yield notes.good(say("In your present state of mind you do not feel it."))
    elif share := notes.skill_left(view):
        yield notes.warning(Phrase("It leaves {share} of every skill.", share=share))
    yield _fitness(sheet)


def _explain_bandage(sheet: AnglerView) -> Notes:
    yield notes.heading(say("Bandages"), str(sheet.bandages))
    yield say("One cures every wound at once, and trains Medical. The shop sells them.")
    if wounds := [one.condition for one in sheet.conditions if one.condition.bandage]:
        yield ""
        yield notes.good(say("It would cure: {conditions}.", conditions=notes.names(wounds)))


def _fitness(sheet: AnglerView) -> Text:
    if sheet.fitness == 1:
        return notes.good(say("Nothing holds your skills back."))
    return styled(
        Phrase("All told, your skills work at {share}.", share=percent(sheet.fitness)), share=theme.BAD
    )
