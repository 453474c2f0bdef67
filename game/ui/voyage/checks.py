"""Checks on screen: the odds and the stakes before, the dice after."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from game.engine.events import Change, Trial, Tried
from game.phrase import N_, Phrase
from game.text import effects
from game.text.amounts import percent
from game.text.dice import PIPS
from game.text.language import say
from game.ui import theme
from game.ui.widgets import styled

# Reversed, so that a die still has a body where there is no colour.
_IVORY = f"reverse #f0ead8 on {theme.PAPER}"
_SAFE, _RISKY = Fraction(4, 5), Fraction(1, 2)


def odds(chance: Fraction) -> Text:
    colour = theme.GOOD if chance >= _SAFE else theme.GOLD if chance >= _RISKY else theme.BAD
    return Text(percent(chance), f"bold {colour}")


def trial_line(trial: Trial) -> Text:
    line, chance = Text(effects.trial(trial), theme.INK), odds(trial.chance)
    line.highlight_words([chance.plain], chance.style)
    return line


def changes(listed: Iterable[Change]) -> Text:
    return Text(", ", theme.LABEL).join(
        Text(effects.change(one), theme.GOOD if effects.is_welcome(one) else theme.BAD) for one in listed
    )


def verdict(tried: Tried) -> Text:
    bonus = f" {tried.trial.bonus:+}" if tried.trial.bonus else ""
    return styled(
        Phrase(
            N_("Passed! {skill}: {sum}, need {need}")
            if tried.passed
            else N_("Failed! {skill}: {sum}, need {need}"),
            skill=tried.trial.ability,
            sum=f"{'+'.join(map(str, tried.faces))}{bonus} = {tried.total}",
            need=tried.trial.need,
        ),
        f"bold {theme.GOOD if tried.passed else theme.BAD}",
    )


def beside_dice(tried: Tried, *lines: RenderableType) -> Table:
    """The dice as they fell, with the verdict and what came of it on their right."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True, width=8 * len(tried.faces) - 1)
    grid.add_column()
    grid.add_row(dice(tried.faces), Group(verdict(tried), *lines))
    return grid


def nothing() -> Text:
    return Text(say("nothing more"), theme.INK)


def dice(faces: Sequence[int]) -> Text:
    pictures = [PIPS.get(face, ("     ", f"{face:^5}", "     ")) for face in faces]
    return Text("\n").join(
        Text(" ").join(Text(f" {picture[row].replace('o', '●')} ", _IVORY) for picture in pictures)
        for row in range(3)
    )
