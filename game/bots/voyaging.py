"""How a bot takes a voyage."""

from fractions import Fraction

from game.bots import angling
from game.bots.profiles import Profile
from game.bots.reaction_noise import noise
from game.engine import commands, views
from game.engine.commands import Command
from game.engine.events import Change
from game.engine.game import Game

# The odds of getting home that a sensible voyager keeps: as a rule, and with a page of the logbook to win.
_SAFE_ODDS = Fraction(4, 5)
_ODDS_FOR_A_PAGE = Fraction(1, 2)
_SAFE_HULL = 3
_LOW_STORES = 2

_STOP_APPEAL = {"ground": 6, "shrine": 5, "encounter": 3, "wreck": 3, "camp": 2, "peddler": 1, "hazard": 0}
# What one unit of each effect is worth, in % of a typical fish.
_EFFECT_WORTH = {
    "hull": 90,
    "stores": 25,
    "bandages": 15,
    "wear": -2,
    "fish": 150,
    "best-fish": 350,
    "stock": 60,
    "reveal": 15,
    "bearings": 300,
    "rumour": 20,
    "boon": 300,
    "condition": -120,
    "material": 50,
    "admit": 80,
}


def embark(game: Game) -> Command:
    departure = [one for one in views.departures(game) if not one.offer.refusal][-1]
    # Once the ending is won it takes each new tide, but only on the last voyage, where they count.
    return commands.Embark(len(departure.tides) if departure.last else 0, departure.last)


def at_a_stop(game: Game, profile: Profile) -> Command | None:
    """None to wait for a shadow."""
    if (cast := angling.cast(game, profile)) and not game.refusal(cast):
        return cast
    chart = views.chart(game)
    assert chart
    if chart.overfull:
        return commands.Release()
    if not chart.bandage.refusal:
        return chart.bandage.command
    if chart.here == "lair" and chart.fish_here and chart.quarry_held:
        return commands.Cast()
    if chart.fish_here > len(views.water(game).shadows):
        return None if len(views.water(game).shadows) < 2 else commands.Cast()
    if chart.shrine:
        return _pick_boon(game, chart)
    if choice := _best_choice(game, chart):
        return choice
    if not chart.ways or _had_enough(game, profile, chart):
        return chart.home.command
    return max(chart.ways, key=lambda way: _promise(chart, chart.row + 1, way.lane)).offer.command


def _had_enough(game: Game, profile: Profile, chart: views.ChartView) -> bool:
    if not chart.row or profile.voyages == "reckless":
        return False
    if profile.voyages == "timid":
        return True
    assert chart.way_home_next
    if chart.row + 1 == chart.rows and not chart.quarry_held:
        return True
    page_to_win = chart.quarry_held and any(
        species is chart.quarry and not page for species, page in views.journal(game).pages
    )
    if page_to_win and chart.quarry is game.catalog.last_fish:
        return chart.hull[0] < _SAFE_HULL
    return chart.hull[0] <= _SAFE_HULL or chart.way_home_next.chance < (
        _ODDS_FOR_A_PAGE if page_to_win else _SAFE_ODDS
    )


def _promise(chart: views.ChartView, row: int, lane: int, ahead: int = 2) -> int:
    stop = next(stop for stop in chart.stops if (stop.row, stop.lane) == (row, lane))
    if not stop.kind or stop.kind == "lair":
        return 0
    appeal = _STOP_APPEAL[stop.kind] + (chart.hull[1] - chart.hull[0] if stop.kind == "camp" else 0)
    onward = (_promise(chart, row + 1, link, ahead - 1) for link in stop.links) if ahead else ()
    return 4 * appeal + 3 * max(onward, default=0) // 4


def _pick_boon(game: Game, chart: views.ChartView) -> Command:
    """One of a family that it holds, or else as the fancy takes it."""
    families = [boon.family for boon in chart.boons]
    kin = [offer for boon, offer in chart.shrine if boon.family in families] or [
        offer for _, offer in chart.shrine
    ]
    return kin[noise(game.state.chance.seed, views.status(game).played) % len(kin)].command


def _best_choice(game: Game, chart: views.ChartView) -> Command | None:
    typical = views.status(game).water.typical

    def worth(changes: tuple[Change, ...]) -> Fraction:
        return sum((_worth(change, chart, typical) for change in changes), Fraction(0))

    def expected(choice: views.ChoiceView) -> Fraction:
        chance = choice.trial.chance if choice.trial else Fraction(1)
        paid = worth(choice.takes) - Fraction(100 * choice.offer.price, typical)
        return (
            paid
            + chance * worth(choice.success)
            + (1 - chance) * worth(choice.failure)
            + 50 * choice.leads_on
        )

    best = max((choice for choice in chart.choices if not choice.offer.refusal), key=expected, default=None)
    return best.offer.command if best and (chart.awaits_answer or expected(best) > 20) else None


def _worth(change: Change, chart: views.ChartView, typical: int) -> Fraction:
    amount = Fraction(change.low + change.high, 2) or Fraction(1)
    match change.effect:
        case "coins":
            return 100 * amount / typical
        case "minutes" | "swim" | "fatigue":
            return -amount / 4
        case "hull" if chart.hull[0] + change.low <= 0:
            return Fraction(-5000)
        case "hull":
            amount = min(amount, Fraction(chart.hull[1] - chart.hull[0]))
        case "wear":
            amount = max(amount, Fraction(-chart.wear))
        case "stores" if amount > 0 and chart.stores > _LOW_STORES:
            return amount * 5
        case "sleep":
            return Fraction(200 if chart.night and chart.stores > _LOW_STORES else -1)
        case "cook":
            return Fraction(100 if chart.stores <= _LOW_STORES else -1)
        case "mend":
            return Fraction(150)
    return amount * _EFFECT_WORTH.get(change.effect, 0)
