"""Help for the screen that it was asked from."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

from game.engine.catalog import Term
from game.pages import glossary
from game.phrase import N_
from game.text import amounts
from game.text.language import say
from game.ui import theme
from game.ui.frames.base import GameScreen, ModalGameScreen
from game.ui.frames.scenery import Scenery
from game.ui.keys import key_name, shared
from game.ui.widgets import Detail, TextLine, TextLines, packed

_GENERAL = ("help", "palette", "back")


class HelpScreen(ModalGameScreen[None]):
    """The screen's keys, its advice and its game words, over the keys that work everywhere."""

    CSS_PATH = "help.tcss"
    BINDINGS = [shared("up", N_("up")), shared("down", N_("more")), shared("back", N_("back"))]

    def __init__(self, about: GameScreen[Any]) -> None:
        super().__init__()
        self._about, catalog = about, about.shell.catalog
        self._terms = glossary.terms_in(catalog, about.shown_text())
        needed = self._terms + glossary.terms_in(catalog, " ".join(map(say, about.HELP_TEXT)))
        self._others = glossary.with_their_words(catalog, list(dict.fromkeys(needed)))[len(self._terms) :]

    def compose(self) -> ComposeResult:
        yield TextLine(id="heading", classes="bar")
        with Vertical(id="body"):
            yield from (Detail(), Scenery(self.shell.look))
        yield TextLines(id="common", classes="bar")
        yield TextLine(id="keys", classes="bar")

    def on_mount(self) -> None:
        self.query_one("#heading", TextLine).show(Text(say("Help"), f"bold {theme.GOLD}"))
        self.on_resize()
        for change in ("scroll_y", "virtual_size"):
            self.watch(self.query_one(Detail), change, self._show_keys_soon)

    def on_resize(self) -> None:
        width = self.app.size.width
        sections: list[Sequence[RenderableType]] = [
            packed(self._own_keys(), width - 4),
            _explained(say("Words on this screen"), self._terms),
            *([say(paragraph)] for paragraph in self._about.HELP_TEXT),
            _explained(say("Related words"), self._others),
        ]
        self.query_one(Detail).show(*(part for parts in sections if parts for part in ("", *parts)))
        self.query_one("#common", TextLines).show(packed(self._common_keys(), width - 2))
        self._show_keys()

    def key_labels(self) -> Mapping[str, str]:
        pane = self.query_one(Detail)
        room = {"up": pane.scroll_y, "down": pane.max_scroll_y - pane.scroll_y}
        return {action: "" for action, rows in room.items() if rows <= 0}

    def _show_keys_soon(self) -> None:
        self.call_after_refresh(self._show_keys)

    def _show_keys(self) -> None:
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False))

    def action_help(self) -> None:
        self.close()

    action_palette = action_help

    def _own_keys(self) -> Iterator[Text]:
        about, keymap = self._about, self.shell.keymap
        labels = {name: say(keymap.bindings[name].description) for name in about.HELP_KEYS}
        for binding in about.labelled_bindings():
            if binding.id and binding.id not in (*_GENERAL, *keymap.places):
                labels.setdefault(binding.id, about.label_of(binding))
        named = [(self._keys_of(name), label) for name, label in labels.items()]
        named += [(about.name_of(one), about.label_of(one)) for one in about.own_bindings()]
        return (_entry(keys, amounts.title(label), theme.BRIGHT) for keys, label in named if label)

    def _common_keys(self) -> Iterator[Text]:
        keymap = self.shell.keymap
        places = self.shell.open_places if self.shell.check_action("place", ()) else ()
        for name in (*places, *_GENERAL):
            yield _entry(self._keys_of(name), say(keymap.bindings[name].description), theme.LABEL)
        yield _entry("ctrl+c", say(self.shell.quit_label), theme.LABEL)

    def _keys_of(self, action: str) -> str:
        return " ".join(map(key_name, self.shell.keymap.keys(action)))


def _explained(heading: str, terms: list[Term]) -> list[RenderableType]:
    table = Table.grid(padding=(0, 2))
    for term in terms:
        table.add_row(Text(amounts.title(glossary.name_of(term)), theme.BRIGHT), Text(say(term.text)))
    return [Text(heading, f"bold {theme.GOLD}"), table] if terms else []


def _entry(keys: str, label: str, colour: str) -> Text:
    return Text.assemble((keys, theme.KEY), " ", (label, colour))
