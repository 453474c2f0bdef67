"""Draws the line under the water that says what is happening and what to press.

It has a third of a second to be read, so the answer comes first, always in one place, and each answer has
its own colour and arrow. The badge is filled while the answer is still to be given.
"""

from rich.text import Text

from game.engine.catalog import Water
from game.engine.views import BaitView, FightView, LineView
from game.pages.fishing import fight as fight_words
from game.pages.fishing import nerve
from game.pages.fishing import water as water_words
from game.pages.words import Button, Words, quiet
from game.text.language import say
from game.ui import theme
from game.ui.fishing.controls import action_for
from game.ui.keys import KeyMap
from game.ui.widgets import button
from game.ui.widgets.drawing import colour_of, text_of

BADGE_WIDTH, _PUSH_WIDTH = 15, 26


def fight_cue(fight: FightView, water: Water, keymap: KeyMap) -> Text:
    tell = text_of(fight_words.tell(fight, water))
    if fight.hauling:
        return tell
    answer, ink = fight_words.answer(fight)
    if fight.doubtful or fight.dark:
        cue = Text.assemble((answer.center(BADGE_WIDTH), f"bold reverse {colour_of(ink)}"), " ")
    else:
        if cost := nerve.safe_cost(fight):
            answer, ink = f"{answer} {cost}", "bad"
        settled = fight.moves and fight.judged and not fight.alarm
        urgent = fight.advised != fight.stance and not settled
        cue = _badge(keymap, action_for(fight.advised), answer, colour_of(ink), urgent)
    return Text.assemble(cue, "" if fight.gentle else _push_badge(fight, keymap), tell)


def _push_badge(fight: FightView, keymap: KeyMap) -> Text:
    """It keeps its place when empty, so that the tell does not jump. It is filled once it is chosen."""
    if not (push := fight.dare) or not push.possible:
        return Text(" " * _PUSH_WIDTH)
    words, ink = nerve.push_badge(push)
    action = action_for(push.key)
    label = Text.assemble((f" {keymap.name(action)} ", theme.KEY), (f"{words} ", colour_of(ink)))
    label.stylize("bold reverse" if fight.daring else f"bold on {theme.TRACK}")
    return button(label, action) + " " * max(1, _PUSH_WIDTH - label.cell_len)


def bait_cue(offer: BaitView, keymap: KeyMap) -> Text:
    badge = _badge(keymap, "bait", say("LIVE BAIT"), theme.RARE, urgent=False)
    return badge + text_of(Button(quiet(nerve.bait(offer)), "bait"))


def line_cue(line: LineView, gentle: bool, keymap: KeyMap) -> Text:
    if line.phase == "bite":
        cue = _badge(keymap, "act", say("STRIKE!"), theme.BAD)
    else:
        cue = Text.assemble((f" · {say('wait')}".ljust(BADGE_WIDTH + 1), theme.LABEL))
    return cue + text_of(water_words.lure(line, gentle))


def idle_cue(hint: Words, gentle: bool, keymap: KeyMap) -> Text:
    return _badge(keymap, "act", say("CAST"), theme.KEY, urgent=gentle) + text_of(hint)


def chart_cue(why: Words, keymap: KeyMap) -> Text:
    return _badge(keymap, "act", say("CHART"), theme.GOLD) + text_of(why)


def _badge(keymap: KeyMap, action: str, words: str, colour: str, urgent: bool = True) -> Text:
    label = f" {keymap.name(action)} {words} ".ljust(BADGE_WIDTH)
    return button(Text.assemble((label, f"bold reverse {colour}" if urgent else colour)), action) + " "
