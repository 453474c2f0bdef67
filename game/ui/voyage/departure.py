"""Before a voyage: what one is, who waits at the end of it, and what the boat takes."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from game.engine import commands, views
from game.engine.game import Game
from game.engine.views import DepartureView
from game.phrase import N_, Phrase
from game.text import amounts, things
from game.text.language import say
from game.ui import theme
from game.ui.scene import Shot
from game.ui.scene.tableau import Sitter
from game.ui.voyage.page import Option, Page
from game.ui.widgets import styled
from game.ui.widgets.notes import labelled, quiet

_FIRST_TIME = N_(
    "A voyage is a chart of stops: fishing, boons, strangers, bad water. The catch stays in the hold until "
    "you turn for home, and the further you go, the worse the roll to get there."
)


def departure_page(game: Game) -> Page:
    status, past = views.status(game), views.journal(game).voyages
    if status.epitaph:
        return Page("drowned", [say(status.epitaph)], [Option(say("Name an heir"), "heir")])
    departures = views.departures(game)
    # The last voyage leads once it is open; until then it is only a promise.
    ordered = sorted(departures, key=lambda one: not one.last or bool(one.offer.refusal))
    options = [option for departure in ordered for option in _options(departure)]
    options.append(
        Option(say("Fit out at the shop"), "shop", [say("Stores, bandages and fittings for the boat.")])
    )
    story: list[RenderableType] = [f"{say(_FIRST_TIME)} {things.wreck_stakes(game.state.angler.ironman)}"]
    if past:
        last = " ".join(things.voyage_summary(game.catalog, status.name, past[0])[: 3 if past[0].tide else 2])
        story = [labelled(say("Last time:"), Text(last))]
    return Page("departure", story, options, scrolls=True)


def departure_picture(game: Game) -> tuple[Shot, Sitter]:
    """The boat at the landing, and under it the fish at the end of the voyage."""
    status = views.status(game)
    departure = [one for one in views.departures(game) if not (one.last and one.offer.refusal)][-1]
    shot = Shot(
        scenery=status.water.id,
        minute=status.time_of_day,
        weather=status.weather.id,
        afloat=True,
        rod=game.state.angler.rod,
    )
    return shot, Sitter(departure.quarry.id, silhouette=not departure.page_found)


def _options(departure: DepartureView) -> Iterator[Option]:
    label = say("The last voyage") if departure.last else say("Set out")
    for tide in reversed(range(len(departure.tides) + 1)):
        yield Option(
            label,
            commands.Embark(tide, departure.last),
            list(_detail(departure, tide)),
            say("tide {tide}", tide=tide) if tide else "",
            dim=bool(departure.offer.refusal),
        )


def _detail(departure: DepartureView, tide: int) -> Iterator[Text]:
    if departure.offer.refusal:
        yield styled(departure.offer.refusal, theme.BAD)
    low, high = departure.richness
    yield styled(
        Phrase(
            "{rows} {rows:stop|stops}. Fish fetch {low}% to {high}%.",
            rows=departure.rows,
            low=low,
            high=high,
        )
    )
    if departure.rod_holds_it:
        yield styled(Phrase("Your rod will hold {fish:acc}.", fish=departure.quarry), theme.GOOD)
    else:
        heavy = Phrase(
            "{fish:cap} weighs up to {weight}; your rod holds {limit}. The voyage pays without it.",
            fish=departure.quarry,
            weight=amounts.weight(departure.quarry.weight.maximum or 0),
            limit=amounts.weight(departure.rod_limit),
        )
        yield styled(heavy, theme.GOLD)
    if not departure.page_found:
        yield Text(say("Land it for a page of the logbook."), theme.RARE)
    fitted = amounts.listed(say(one.name) for one in departure.fittings) or say("none")
    boat = Phrase(
        "Hull {hull}, hold {hold}. Fittings: {fitted}.",
        hull=departure.hull,
        hold=departure.hold_size,
        fitted=fitted,
    )
    yield styled(boat, theme.LABEL)
    if tide and not departure.last:
        yield quiet(say("Only the last voyage opens the next tide."))
    for one in reversed(departure.tides[:tide]):
        yield labelled(f"{say(one.name)}:", Text(say(one.text), theme.BAD))
