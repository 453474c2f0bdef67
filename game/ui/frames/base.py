"""What every screen shares: keys that go through the key map, a key bar, and help."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar, cast

from rich.text import Text
from textual import events
from textual.screen import Screen
from textual.widget import Widget

from game.phrase import N_
from game.text.language import say
from game.ui.frames.bars import key_bar
from game.ui.frames.shell import Shell
from game.ui.keys import DIRECTIONS, Key, key_name, key_of
from game.ui.widgets import Clicked, Detail, Menu

Result = TypeVar("Result")
_SCROLL, _PAGE = 3, 6  # rows; less than the smallest pane
_USUAL = (Key("back", N_("back")), Key("help", N_("help")))


class GameScreen(Screen[Result]):
    """A key that the focused widget leaves alone, or a click on a button, calls `action_<its action>`."""

    ALLOW_SELECT = False
    KEYS: ClassVar[tuple[Key, ...]] = ()
    HELP_TEXT: ClassVar[tuple[str, ...]] = ()  # paragraphs, marked with N_

    @property
    def shell(self) -> Shell:
        return cast(Shell, self.app)

    def on_unmount(self) -> None:
        # From the app's own task: a timer set here would hold on to this screen.
        self.app.call_later(self.shell.collect_garbage_soon)

    def keys(self) -> Iterable[Key]:
        """Override this where the keys depend on what is on show."""
        return self.KEYS

    def may_repeat(self, action: str | None) -> bool:
        """Whether a held key goes on acting."""
        return action in DIRECTIONS

    def name_of(self, key: Key) -> str:
        if not key.key:
            return self.shell.keymap.name(key.action)
        # Beside a field for typing, the "v" that stands for an arrow in ASCII would be typed.
        return key.key if self.shell.look.ascii and key.key in DIRECTIONS else key_name(key.key)

    def own_action(self, pressed: str) -> str | None:
        """A screen's own key is in its key bar, so it goes before whatever the player has bound to it."""
        return next((key.action for key in self.keys() if key.key == pressed), None)

    def key_bar(self, keys: Iterable[Key] | None = None) -> Text:
        """By default the screen's own keys, then back and help unless it has named those itself."""
        entries = self._key_entries(keys)
        # Where room is short, the last keys lose their labels. Help has them all.
        for at in reversed(range(len(entries))):
            if self._fits(key_bar(entries)):
                break
            entries[at] = (*entries[at][:2], "")
        return key_bar(entries)

    def key_rows(self) -> list[Text]:
        """The key bar with all its labels, for a screen that can spare it a second row."""
        entries = self._key_entries()
        whole, half = key_bar(entries), len(entries) // 2
        return [whole] if self._fits(whole) else [key_bar(entries[:half]), key_bar(entries[half:])]

    def on_key(self, event: events.Key) -> None:
        pressed = key_of(event)
        if self.perform(self.own_action(pressed) or self.shell.keymap.action(pressed) or pressed):
            event.stop()

    def on_screen_resume(self) -> None:
        self.app.call_later(self.shell.show_event_screens)

    def on_screen_suspend(self) -> None:
        # Textual keeps the drawn rows of a thousand widgets after they have gone, unless they are stale.
        for widget in self.walk_children(Widget, with_self=True):
            widget.refresh()

    def on_clicked(self, message: Clicked) -> None:
        self.perform(message.action)

    def perform(self, action: str) -> bool:
        """False if this screen has no such action."""
        # A key may have been on its way when another screen came up.
        if self.app.screen is self and (method := getattr(self, f"action_{action}", None)):
            method()
            return True
        return False

    def close(self, result: Result | None = None) -> None:
        """Harmless if the screen has gone already."""
        if self.app.screen is self:
            self.dismiss(result)

    def action_back(self) -> None:
        self.close()

    def action_help(self) -> None:
        self.shell.action_help()

    def action_palette(self) -> None:
        self.shell.action_palette()

    def action_up(self) -> None:
        self._move(-1)

    def action_down(self) -> None:
        self._move(1)

    def action_confirm(self) -> None:
        for menu in self.query(Menu):
            menu.choose()

    def _key_entries(self, keys: Iterable[Key] | None = None) -> list[tuple[str, str, str]]:
        shown: dict[str, Key] = {}
        for key in (*self.keys(), *_USUAL) if keys is None else keys:
            if key.label:
                shown.setdefault(key.action, key)
        return [(key.action, self.name_of(key), say(key.label)) for key in shown.values()]

    def _fits(self, bar: Text) -> bool:
        return bar.cell_len < self.app.size.width

    def _move(self, step: int) -> None:
        """A list with the focus takes its own keys. This is for a click on the key bar, or from a field."""
        if menus := self.query(Menu):
            menus.first().step(step, wrap=True)
        else:
            self._scroll_panes(step * _SCROLL)

    def _scroll_panes(self, rows: int) -> None:
        for pane in self.query(Detail):
            pane.scroll_relative(y=rows, animate=False)

    def action_pagedown(self) -> None:
        self._scroll_panes(_PAGE)

    def action_pageup(self) -> None:
        self._scroll_panes(-_PAGE)
