"""The line under the water that says what is happening and what to press.

It has a third of a second to be read, so the answer comes first, always in one place, and each answer has
its own colour and arrow. The badge is filled while the answer is still to be given.
"""

from rich.text import Text

from game.engine.catalog import Water
from game.engine.views import FightView, LapseView, LineView
from game.phrase import N_, Phrase
from game.text import amounts, things
from game.text.language import say
from game.ui import theme
from game.ui.fishing.controls import STANCES
from game.ui.keys import KeyMap
from game.ui.widgets import button, gauge, styled

_BADGE_WIDTH = 15
_ANSWERS = {
    "up": (N_("REEL"), theme.GOOD),
    "down": (N_("GIVE LINE"), theme.GOLD),
    "left": (N_("LEAN LEFT"), theme.KEY),
    "right": (N_("LEAN RIGHT"), theme.KEY),
    "act": (N_("HEAVE"), theme.RARE),
}
_DOING = {"reel": N_("reeling"), "give": N_("giving line"), "left": N_("leaning ←"), "right": N_("leaning →")}
_ACTIONS = {stance: action for action, stance in STANCES.items()}


def badge(keymap: KeyMap, action: str, words: str, colour: str, urgent: bool = True) -> Text:
    label = f" {keymap.name(action)} {words} ".ljust(_BADGE_WIDTH)
    return button(Text.assemble((label, f"bold reverse {colour}" if urgent else colour)), action) + " "


def answer_to(fight: FightView) -> str:
    """The action that is safe just now."""
    return "act" if fight.advised == "heave" else _ACTIONS[fight.advised]


def fight_cue(fight: FightView, water: Water, waiting: bool, keymap: KeyMap) -> tuple[Text, Text]:
    if fight.hauling:
        return Text(say("You haul it in, hand over hand."), theme.GOOD), Text()
    if fight.doubtful:
        colour = theme.INK
        cue = Text.assemble(("?".center(_BADGE_WIDTH), f"bold reverse {colour}"), " ")
    else:
        action = answer_to(fight)
        words, colour = _ANSWERS[action]
        cue = badge(keymap, action, say(words), colour, urgent=STANCES.get(action) != fight.stance)
    cue.append("◆ " if fight.telling else "  ", colour)
    cue.append(
        things.tell(fight.move, water, fight.telling), f"bold {colour}" if fight.telling else theme.INK
    )
    stance = Phrase(_DOING[fight.stance])
    if waiting:
        return cue, styled(Phrase("{stance}: your move", stance=stance), theme.GOLD)
    return cue, styled(Phrase("you: {stance}", stance=stance), theme.LABEL)


def fight_advice(fight: FightView, waiting: bool, new_move: bool, keymap: KeyMap) -> Text | None:
    """A whole sentence, for when there is time to read one or a need to."""
    advice, name = Phrase(fight.move.advice), keymap.name
    if fight.doubtful:
        hint = Phrase("It may be bluffing. Mind the words, and watch its tail.")
    elif fight.can_haul and not fight.alarm:
        hint = Phrase("You know this one. {key} hauls it in, for the plain price.", key=name("confirm"))
    elif fight.alarm == "taut" and fight.stance != "give" and answer_to(fight) == "down":
        return styled(Phrase("The line is about to snap! {key} gives line.", key=name("down")), theme.BAD)
    elif fight.alarm == "slack" and fight.stance != "reel" and answer_to(fight) == "up":
        return styled(Phrase("Slack line lets the hook work loose. {key} reels.", key=name("up")), theme.BAD)
    elif new_move:
        hint = Phrase("New move: {move}. {advice}", move=fight.move, advice=advice)
    elif waiting and fight.gentle:
        hint = Phrase("{advice} Or {key} goes on as you are.", advice=advice, key=name("confirm"))
    elif not fight.gentle or fight.hauling:
        return None
    elif fight.safe_stance != "reel":
        hint = Phrase("{advice} One tap of {key} is enough.", advice=advice, key=name(answer_to(fight)))
    elif fight.stance == "reel" and fight.can_heave and fight.stamina < 600 and fight.move.heave.gain:
        hint = Phrase("It is tiring. {key} heaves it nearer, and costs a breath.", key=name("act"))
    else:
        hint = Phrase(
            "Reel while it rests. Tap {key} once: you keep reeling until you change.", key=name("up")
        )
    return styled(hint, theme.LABEL)


def line_cue(line: LineView, gentle: bool, keymap: KeyMap) -> Text:
    if line.phase == "bite":
        return badge(keymap, "act", say("STRIKE!"), theme.BAD) + Text(
            say("It bites!"), f"bold {theme.BRIGHT}"
        )
    if line.nibbled:
        words = say("A nibble… not yet!") if line.phase == "nibble" else say("It noses the lure. Steady…")
    elif line.phase in ("flying", "sinking"):
        words = say("The lure flies out.") if line.phase == "flying" else say("The lure sinks.")
    elif line.target is None:
        words = say("Nothing is near the lure yet.")
    else:
        words = say("It has seen the lure.")
    if gentle and not line.nibbled:
        words += " " + say("Wait for the bite.")
    wait = (f" · {say('wait')}".ljust(_BADGE_WIDTH + 1), theme.LABEL)
    return Text.assemble(wait, (words, theme.GOLD if line.phase == "nibble" else theme.INK))


def idle_cue(hint: Text, gentle: bool, keymap: KeyMap) -> Text:
    return badge(keymap, "act", say("CAST"), theme.KEY, urgent=gentle) + hint


def chart_cue(why: Phrase, keymap: KeyMap) -> Text:
    return badge(keymap, "act", say("CHART"), theme.GOLD) + styled(why)


def lapse_cue(lapse: LapseView) -> tuple[Text, Text]:
    if lapse.to:
        words = styled(Phrase("Under sail for {water}.", water=lapse.to))
    else:
        words = Text(
            say("The hours pass. Any key ends the wait.") if lapse.kind == "wait" else say("You row on.")
        )
    left = amounts.duration(lapse.minutes - lapse.passed)
    return words, Text.assemble((f"{left} ", theme.LABEL), gauge(lapse.passed, lapse.minutes, 16))
