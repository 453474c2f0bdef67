"""Draws what stands beside a fight's price: its product, the hook and the line's tension."""

from functools import lru_cache
from itertools import groupby

from rich.text import Text

from game.engine.catalog.rules import FightRules
from game.engine.views import FightView
from game.pages.fishing import fight as words
from game.pages.fishing import nerve, price
from game.pages.fishing.fight import FULL
from game.pages.words import Words, joined, quiet
from game.text import amounts
from game.text.language import say
from game.ui import theme
from game.ui.fishing.count import Count
from game.ui.scene import Colours, Look
from game.ui.widgets.drawing import text_of

_GAP = "   "
# For each zone of the bar: its colour when filled, when empty, and its mark where colours are few.
_Zone = tuple[str, str, str]
_SLACK: _Zone = (theme.LABEL, "#262c3b", " ")
_SAFE: _Zone = (theme.GOOD, theme.TRACK, "·")
_TAUT: _Zone = (theme.GOLD, "#5c5030", ":")
_RED: _Zone = (theme.BAD, "#78302f", "!")


def price_row(fight: FightView, count: Count) -> Text:
    """Draw the product and the beat that last moved it. Nerve is left out until it has been met."""
    unmet = fight.new_to_pushing and count.nerve == 100
    product: Words = quiet(amounts.coins(count.coins)) if unmet else price.product(count.coins, count.nerve)
    latest = price.beat_words(count.told[-1], latest=True) if count.told and not count.over else ""
    return text_of(joined([product, latest], _GAP))


def hook_row(fight: FightView) -> Text:
    """Draw the hook and how far the fight has to go. The first fish of a career cannot tear it."""
    push = fight.dare
    terms = nerve.push_terms(fight, push) if push and push.possible and not push.fatal else ""
    progress = "" if terms and fight.phases > 1 else words.progress(fight)  # both would not fit
    return text_of(joined(["" if fight.gentle else nerve.hook(fight), progress, terms], _GAP))


def tension_row(fight: FightView, rules: FightRules, cells: int, look: Look) -> Text:
    limits = rules.slack, rules.taut, rules.red
    plain, zone = look.sketched or look.colours is not Colours.TRUE, _zone(fight.tension, *limits)
    bar = _bar(round(fight.tension * cells / FULL), cells, limits, plain, zone[0])
    warning = words.snag(fight) if fight.snag >= rules.close_snag else words.strain(fight, rules)
    return Text.assemble((f"{say('Tension')} ", theme.LABEL), *bar, (f" {warning}", zone[0]))


def _zone(tension: int, slack: int, taut: int, red: int) -> _Zone:
    if tension >= taut:
        return _RED if tension >= red else _TAUT
    return _SLACK if tension < slack else _SAFE


@lru_cache(256)
def _bar(
    filled: int, cells: int, limits: tuple[int, int, int], plain: bool, colour: str
) -> tuple[tuple[str, str], ...]:
    zones = (_zone((2 * cell + 1) * FULL // (2 * cells), *limits) for cell in range(filled, cells))
    bar = [("▇" * filled, colour)]
    for (bright, faint, mark), run in groupby(zones):
        bar.append(((mark if plain else "▇") * len(list(run)), bright if plain and mark != "·" else faint))
    return tuple(bar)
