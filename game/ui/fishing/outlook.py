"""The slow lines of the fishing screen: the aimed shadow, the day's quests, what comes next."""

from rich.text import Text

from game.engine import views
from game.engine.game import Game
from game.engine.views import ChartView, ShadowView, StatusView
from game.phrase import N_, Phrase
from game.text import amounts, things
from game.text.language import say
from game.ui import theme
from game.ui.widgets import button, styled

_SIZES = (N_("A small shadow"), N_("A fair shadow"), N_("A big shadow"), N_("A huge shadow"))
_DOT = Text(" · ", theme.LABEL)


def shadow_line(shadow: ShadowView | None) -> Text:
    """Warnings come before mere facts, so that they are never what is cut off."""
    if not shadow:
        return Text(say("The water is empty, for now."), theme.LABEL)
    size = Phrase(_SIZES[shadow.size - 1])
    named = Phrase("{shadow}: {fish}", shadow=size, fish=shadow.species) if shadow.species else None
    parts = [styled(named, fish=theme.KEY) if named else Text(say(size), theme.BRIGHT)]
    if shadow.stray:
        parts.append(Text(say("a stranger"), theme.GOLD))
    if shadow.too_big:
        parts.append(Text(say("may be too heavy!"), theme.BAD))
    if shadow.wary:
        wary = say("wary: {chance}% bolt at a twitch", chance=shadow.bolt_chance)
        parts.append(Text(wary if shadow.bolt_chance else say("wary"), theme.GOLD))
    if shadow.out_of_reach:
        parts.append(Text(say("far, so slower"), theme.LABEL))
    if shadow.leaving:
        parts.append(Text(say("leaving"), theme.LABEL))
    parts.append(Text(say("{metres} m", metres=shadow.distance), theme.LABEL))
    return _DOT.join(parts)


def rising_line(game: Game) -> Text:
    if not (skills := views.rising(game)) or game.state.angler.challenge:
        return Text()
    if len(skills) == 1:
        words = amounts.title(say("{skill} will rise when you rest.", skill=skills[0]))
    else:
        words = say("{count} {count:skill|skills} will rise when you rest.", count=len(skills))
    return button(Text.assemble((words, theme.GOOD)), "rest")


def conditions_line(status: StatusView) -> Text:
    names = amounts.listed(say(condition.name) for condition in status.conditions)
    return button(Text.assemble((names, theme.RARE)), "angler")


def landing_line(game: Game, width: int) -> tuple[Text, Text]:
    """As many of the open quests as fit beside the next purchase, the nearest to done first."""
    goal, today = _goal(game), views.quests(game).today
    still = sorted(
        (view for view in today if not view.done), key=lambda view: -view.quest.progress / view.quest.goal
    )
    words = [_quest(view) for view in still] or [Text(say("all done"), theme.GOOD)]
    label, room = Text.assemble((say("Today:") + " ", theme.LABEL)), width - goal.cell_len - 4
    while len(words) > 1 and (label + _DOT.join(words)).cell_len > room:
        words.pop()
    quests = label + _DOT.join(words) if today else Text()
    quests.truncate(room, overflow="ellipsis")
    return button(quests, "quests"), button(goal, "shop")


def voyage_line(chart: ChartView, stock: int) -> tuple[Text, Text]:
    hull, most = chart.hull
    hold = Phrase(
        "Hold {count}/{size}, worth {coins}", count=len(chart.hold), size=chart.hold_size, coins=chart.worth
    )
    parts = [
        styled(hold, theme.BAD if chart.overfull else theme.LABEL),
        styled(Phrase("Hull {hull}/{most}", hull=hull, most=most), theme.LABEL),
    ]
    if stock:
        parts.append(styled(Phrase("{count} {count:fish|fish} left here", count=stock), theme.LABEL))
    row = styled(Phrase("Stop {row} of {rows}", row=chart.row, rows=chart.rows), theme.LABEL)
    return button(_DOT.join(parts), "chart"), button(row, "chart")


def _quest(view: views.QuestView) -> Text:
    progress = f" {view.quest.progress}/{view.quest.goal}"
    return Text.assemble((things.quest(view, short=True), theme.LABEL), (progress, theme.BRIGHT))


def _goal(game: Game) -> Text:
    if not (goal := views.next_goal(game)):
        return Text()
    item = (
        say("{item} level {level}", item=goal.item, level=goal.level) if goal.level else say(goal.item.name)
    )
    coins, item = game.state.angler.coins, amounts.title(item)
    if coins >= goal.offer.price:
        return styled(Phrase("You can buy: {item}", item=item), theme.GOLD)
    share = f"{100 * coins // goal.offer.price}%"
    return styled(Phrase("Next: {item} · {share}", item=item, share=share), theme.LABEL, share=theme.GOLD)
