"""The pages that are one key away on a voyage: the hold, the boons, waiting, and turning home."""

from collections.abc import Iterable

from rich.text import Text

from game.engine import commands
from game.engine.catalog import Boon, Catalog
from game.engine.daytime import HOUR
from game.engine.views import ChartView, ConditionView
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say
from game.ui import theme
from game.ui.scene import Look, portrait
from game.ui.voyage.checks import odds, trial_line
from game.ui.voyage.gauges import boon_name
from game.ui.voyage.page import Option, Page
from game.ui.widgets import styled
from game.ui.widgets.notes import labelled, named, quiet, skill_left


def hold_page(chart: ChartView, look: Look) -> Page:
    """Only an over-full hold starts with the cursor on a fish, so a look inside never loses one."""
    options = [
        Option(
            f"{amounts.title(amounts.fish_name(held.species, held.variant))}, {amounts.weight(held.grams)}",
            held.offer.command,
            portrait(held.species.id, look, variant=held.variant.id if held.variant else None),
            Text(amounts.number(held.price), theme.GOLD),
        )
        for held in chart.hold
    ]
    if chart.overfull:
        story = Text(say("The hold is over full. Which fish goes back? The cheapest is first."), theme.GOLD)
        return Page(f"release {len(options)}", [story], options, scrolls=True)
    words = Phrase(
        "The hold and salvage would fetch {coins} at home. Choose a fish to release it.", coins=chart.worth
    )
    story = styled(words if options else Phrase("The hold is empty."))
    return Page(
        f"hold {len(options)}",
        [story],
        [Option(say("Keep them all"), "back"), *options] if options else [back()],
        scrolls=True,
    )


def boons_page(catalog: Catalog, chart: ChartView, conditions: Iterable[ConditionView]) -> Page:
    options = [
        Option(boon_name(catalog, boon), "back", boon_detail(catalog, chart, boon)) for boon in chart.boons
    ]
    options += [
        Option(
            named(one.condition), "back", [say(one.condition.text), _condition(one)], Text("!", theme.GOLD)
        )
        for one in conditions
    ]
    for kind, things in (
        (N_("fitting"), chart.fittings),
        (N_("tide"), chart.tides),
    ):
        options += [Option(named(one), "back", [say(one.text)], quiet(say(kind))) for one in things]
    story = N_("What bends the rules on this voyage.") if options else N_("No boons yet. Shrines give them.")
    return Page("boons", [say(story)], options or [back()], scrolls=True)


def boon_detail(catalog: Catalog, chart: ChartView, boon: Boon) -> list[Text]:
    family = catalog.families[boon.family]
    kin = sum(one.family == boon.family for one in chart.boons)
    return [
        Text(say(boon.text), theme.BRIGHT),
        *([labelled(say("Curse:"), Text(say(boon.curse), theme.BAD))] if boon.curse else []),
        styled(
            Phrase("{family} family, {count} aboard.", family=family, count=kin),
            theme.LABEL,
            family=family.colour,
        ),
        quiet(say(family.text)),
    ]


def wait_page(chart: ChartView) -> Page:
    until = N_("Wait until dawn") if chart.night else N_("Wait until dusk")
    waits = ((N_("Wait an hour"), HOUR), (until, chart.light_changes_in))
    detail = [say("You eat from the stores while you wait. The dark makes hazards and the way home harder.")]
    options = [
        Option(say(label), commands.Wait(minutes), detail, amounts.duration(minutes))
        for label, minutes in waits
    ]
    return Page(
        "wait", [say("Ship the oars, and let the hours go by?")], [*options, back()], int(chart.night)
    )


def home_page(chart: ChartView, conditions: Iterable[ConditionView]) -> Page:
    """The cursor starts on staying, so that no repeated key can end a voyage."""
    question = Text(say("End the voyage here?"), f"bold {theme.BRIGHT}")
    hindrances = [_condition(one) for one in conditions if skill_left(one)]
    if chart.way_home_needs["dark"]:
        hindrances.append(quiet(say("The way is easier by daylight, if your stores will last.")))
    story = [question, *hindrances[:2]] if chart.way_home.chance < 1 else [question]
    stakes = _home_stakes(chart)
    going = Option(say("Turn for home"), chart.home.command, stakes, odds(chart.way_home.chance))
    return Page("home", story, [going, Option(say("Not yet"), "back", stakes)], cursor=1)


def homeward(chart: ChartView) -> Option:
    return Option(say("Turn for home…"), "turn_home", _home_stakes(chart), odds(chart.way_home.chance))


def _home_stakes(chart: ChartView) -> list[Text]:
    sale = styled(Phrase("you sell for {coins} {coins:coin|coins}", coins=chart.worth), theme.GOOD)
    if chart.way_home.chance == 1:
        return [labelled(say("No roll:"), sale)]
    wreck = (
        N_("a wreck. Swim ({chance}) or drown.")
        if chart.ironman
        else N_("a wreck. Swim ({chance}) to save a fish.")
    )
    return [
        trial_line(chart.way_home),
        labelled(say("Pass:"), sale),
        labelled(say("Fail:"), styled(Phrase(wreck, chance=odds(chart.swim.chance).plain), theme.BAD)),
    ]


def _condition(held: ConditionView) -> Text:
    condition, share = held.condition, skill_left(held)
    effect = say("Skills count for {share}.", share=share) + " " if share else ""
    return labelled(f"{named(condition)}:", Text(effect + say(condition.cure)))


def back() -> Option:
    return Option(say("Back"), "back")
