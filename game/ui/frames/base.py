"""What every screen shares: bindings, the key bar made from them, and clicks that do what keys do."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from rich.text import Text
from textual import events, getters, on
from textual.binding import Binding, BindingType
from textual.message_pump import MessagePump
from textual.screen import ModalScreen, Screen
from textual.widget import Widget
from textual.widgets import Input

from game.phrase import N_
from game.text.language import say
from game.ui.frames.bars import key_bar
from game.ui.frames.shell import Shell
from game.ui.keys import DIRECTIONS, key_name, own_key_id, shared
from game.ui.widgets import Clicked, Detail, Menu

Result = TypeVar("Result")
TALL, WIDE = 35, 100  # rows and columns, from which a screen has the class -tall or -wide
_SCROLL, _PAGE = 3, 6  # rows; less than the smallest pane
_TIME_TO_SEE = 0.25  # seconds; a double press is quicker, and so is any key that was already on its way
_USUAL = (shared("back", N_("back")), shared("help", N_("help")))


class GameScreen(Screen[Result]):
    """The base of every screen. It lists its keys in BINDINGS, and those with a label make its key bar."""

    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(WIDE, "-wide")]
    VERTICAL_BREAKPOINTS = [(TALL, "-tall")]
    BINDINGS: ClassVar[list[BindingType]] = [
        *map(shared, ("up", "down", "confirm", "back", "help", "palette")),
        shared("sound", action="app.toggle_sound"),
        Binding("pageup", f"scroll_panes({-_PAGE})"),
        Binding("pagedown", f"scroll_panes({_PAGE})"),
    ]
    HELP_TEXT: ClassVar[tuple[str, ...]] = ()  # paragraphs, marked with N_
    HELP_KEYS: ClassVar[tuple[str, ...]] = ()  # rebindable keys that help lists, though they have no label

    HOLDS_EVENT_SCREENS = False  # while it does, they wait

    shell = getters.app(Shell)
    _shown_at = 0.0

    def __init__(self) -> None:
        super().__init__()
        # Textual's keymap moves only bindings that have an id.
        self._bindings.key_to_bindings = {
            key: [replace(one, id=one.id or own_key_id(key)) for one in bindings]
            for key, bindings in self._bindings.key_to_bindings.items()
        }

    def key_labels(self) -> Mapping[str, str]:
        """Return, by action, the labels that differ just now from those in BINDINGS. "" hides a key."""
        return {}

    def may_repeat(self, action: str | None) -> bool:
        """Tell whether a held key goes on acting."""
        return action in DIRECTIONS

    @property
    def has_been_seen(self) -> bool:
        """Tell whether the list was on show for a moment before this input. Ask it before a purchase."""
        return self.shell.inputs.arrived - self._shown_at >= _TIME_TO_SEE

    @on(Menu.Filled)
    def mark_shown(self) -> None:
        self._shown_at = self.shell.inputs.clock()

    def shown_text(self) -> str:
        """Read what is on show, pane by pane, so that a phrase which wraps stays together."""
        panes = (one for one in self.walk_children(Widget) if one.region and not one.children)
        return "\n".join(row.text for one in panes for row in one.render_lines(one.region.reset_offset))

    def own_bindings(self) -> list[Binding]:
        """List the keys that cannot be rebound, and can be used just now."""
        return [one for one in _bindings_of(*type(self).__mro__) if not one.id and self._can_do(one)]

    def own_keys(self) -> dict[str, str]:
        """Map the keys of `own_bindings` to those that do their work, since the player's keys come first."""
        keymap = self.shell.keymap
        actions = {one.id for one in _bindings_of(*type(self).__mro__) if one.id}
        if not self.is_modal and self.shell.check_action("place", ()):
            actions |= set(keymap.places)
        return keymap.place_screen_keys([one.key for one in self.own_bindings()], actions)

    def labelled_bindings(self) -> list[Binding]:
        """List the keys that the key bar shows just now."""
        return [one for one in self.BINDINGS if isinstance(one, Binding) and self.label_of(one)]

    def label_of(self, binding: Binding) -> str:
        """Translate a key's label. It is empty for a key that is not to be shown."""
        label = self.key_labels().get(binding.action, binding.description)
        return say(label) if label and binding.show and self._can_do(binding) else ""

    def name_of(self, binding: Binding) -> str:
        if binding.id:
            return self.shell.keymap.name(binding.id, typing=isinstance(self.focused, Input))
        return key_name(self.own_keys().get(binding.key, binding.key))

    def key_bar(self, usual: bool = True) -> Text:
        """Build a row of the screen's keys, and then of the `usual` ones, back and help."""
        entries = self._key_entries(usual)
        # Where room is short, the last keys lose their labels. Help has them all.
        for at in reversed(range(len(entries))):
            if self._fits(key_bar(entries)):
                break
            entries[at] = (*entries[at][:2], "")
        return key_bar(entries)

    def key_rows(self) -> list[Text]:
        """Build the key bar with all its labels, for a screen that can spare it a second row."""
        entries = self._key_entries(usual=True)
        whole, half = key_bar(entries), len(entries) // 2
        return [whole] if self._fits(whole) else [key_bar(entries[:half]), key_bar(entries[half:])]

    @on(Clicked)
    async def _run_clicked(self, message: Clicked) -> None:
        """Run the action that a button names, or for a binding's id, what that key does here."""
        bindings = (*_bindings_of(*type(self).__mro__), *self.shell.keymap.places.values())
        if self.is_active:
            await self.run_action(
                next((one.action for one in bindings if one.id == message.action), message.action)
            )

    @on(Input.Submitted)
    def _submit(self) -> None:
        self.action_confirm()

    def on_compose(self) -> None:
        # Textual would give these classes only after a first layout, and then style every widget again.
        self.update_classes({"-wide": self.app.size.width >= WIDE, "-tall": self.app.size.height >= TALL})

    @on(events.ScreenResume)
    def _come_up(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # there is one theme, so they cannot be stale
        self.shell.inputs.expect_screen()
        self.app.call_later(self.shell.show_event_screens)

    def on_screen_suspend(self) -> None:
        # Textual keeps the drawn rows of a thousand widgets after they have gone, unless they are stale.
        for widget in self.walk_children(Widget, with_self=True):
            widget.refresh()

    def on_unmount(self) -> None:
        # From the app's own task: a timer set here would hold on to this screen.
        self.app.call_later(self.shell.collect_garbage_soon)

    def close(self, result: Result | None = None) -> None:
        """Dismiss the screen, unless it has gone already."""
        if self.is_active:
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

    def action_scroll_panes(self, rows: int) -> None:
        for pane in self.query(Detail):
            pane.scroll_relative(y=rows, animate=False)

    def _compositor_refresh(self) -> None:
        if self.shell.inputs.unsettled:
            self._compositor.update_widgets(self._dirty_widgets)  # which keeps their regions for later
            self._dirty_widgets.clear()
        else:
            super()._compositor_refresh()

    def _invoke_later(self, callback: Any, sender: MessagePump) -> None:
        # Textual gives `call_after_refresh` to whichever screen is on top, and calls it whoever has gone.
        owner = getattr(callback.func, "__self__", sender)

        def unless_gone() -> Any:
            gone = isinstance(owner, Widget) and not (
                owner.is_attached and owner.screen in self.app.screen_stack
            )
            return None if gone else callback()

        super()._invoke_later(unless_gone, sender)

    def _can_do(self, binding: Binding) -> bool:
        return bool(self.check_action(binding.action, ()))

    def _key_entries(self, usual: bool) -> list[tuple[str, str, str]]:
        shown: dict[str, tuple[str, str, str]] = {}
        for binding in (*self.BINDINGS, *(_USUAL if usual else ())):
            if isinstance(binding, Binding) and (label := self.label_of(binding)):
                name = binding.id or binding.action
                shown.setdefault(name, (name, self.name_of(binding), label))
        return list(shown.values())

    def _fits(self, bar: Text) -> bool:
        return bar.cell_len < self.app.size.width

    def _move(self, step: int) -> None:
        """Move the cursor for a click on the key bar, or from a field. A focused list takes its own keys."""
        if menus := self.query(Menu):
            menus.first().step(step, wrap=True)
        else:
            self.action_scroll_panes(step * _SCROLL)


class ModalGameScreen(GameScreen[Result], ModalScreen[Result]):
    """A screen that must be answered or closed: the keys of the places do not reach through it."""


def _bindings_of(*classes: type) -> Iterator[Binding]:
    return (one for each in classes for one in vars(each).get("BINDINGS", ()) if isinstance(one, Binding))
