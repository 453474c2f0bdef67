"""The status bar, the tab strip and the key bar."""

from collections.abc import Iterable, Mapping

from rich.text import Text

from game.engine.views import StatusView
from game.phrase import Phrase, printable
from game.text import amounts
from game.text.language import say
from game.ui import theme
from game.ui.frames.shell import Place
from game.ui.keys import KeyMap
from game.ui.widgets.styling import button, styled


def status_bar(status: StatusView, width: int) -> tuple[Text, Text]:
    """Build the status bar. Where room is short, the profession goes first and the name is cut next."""
    coins = styled(Phrase("{coins} {coins:coin|coins}", coins=status.coins), theme.GOLD)
    if status.toll:
        coins.append(styled(Phrase(", toll {toll}", toll=status.toll), theme.LABEL))
    name = Text(printable(status.name), theme.BRIGHT)
    level = (" " + say("lv {level}", level=status.level) + ("+" if status.points else ""), theme.LABEL)
    if not (met := "angler" in status.unfolded):
        level = "", theme.LABEL
    when = (say("day {day}", day=status.day), amounts.clock(status.time_of_day), say(status.weather.name))
    where = Text.assemble("   ", amounts.title(say(status.water.name)), ("  " + "  ".join(when), theme.LABEL))
    room = width - 4 - coins.cell_len - where.cell_len - len(level[0])
    profession = Text(" " + amounts.title(say(status.profession.name)), status.profession.colour)
    if met and name.cell_len + profession.cell_len <= room and name.plain != profession.plain.strip():
        name.append(profession)
    name.truncate(max(3, room), overflow="ellipsis")
    return Text.assemble(button(Text.assemble(name, level), "angler"), where), coins


def key_bar(keys: Iterable[tuple[str, str, str]], gap: int = 2) -> Text:
    """Build a row of buttons from (action, the key's name, its translated label)."""
    return Text(" " * gap).join(
        button(Text.assemble((key, theme.KEY), f" {label}".rstrip()), action) for action, key, label in keys
    )


def tab_strip(keymap: KeyMap, places: Mapping[str, Place], current: str, width: int) -> Text:
    """Build the places' tabs. Short of room, the gaps narrow, then titles shorten, then only keys show."""
    whole = {name: say(place.title) for name, place in places.items()}
    short = {name: say(place.short_title or place.title) for name, place in places.items()}
    for titles, gap in ((whole, 2), (whole, 1), (short, 1), ({current: whole.get(current, "")}, 2)):
        tabs = [key_bar([(name, keymap.name(name), titles.get(name, ""))]) for name in places]
        for name, tab in zip(places, tabs, strict=True):
            tab.stylize_before(f"bold underline {theme.BRIGHT}" if name == current else theme.LABEL)
        if (strip := Text(" " * gap).join(tabs)).cell_len < width:
            break
    return strip
