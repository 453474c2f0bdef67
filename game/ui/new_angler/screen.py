"""Making an angler. A name and Enter will do; the rest is there for those who want it."""

from collections.abc import Collection, Mapping

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Input, Static

from game.engine import views
from game.engine.angler.names import LONGEST_NAME
from game.engine.catalog import Background, Perk, Skill
from game.engine.creation import Design
from game.pages.design import start
from game.pages.design.draft import Draft
from game.phrase import N_
from game.text.language import say
from game.ui import theme
from game.ui.frames.base import ModalGameScreen
from game.ui.frames.list_detail import LIST_BINDINGS
from game.ui.keys import shared
from game.ui.widgets import Menu, TextLine
from game.ui.widgets.drawing import text_of
from game.ui.widgets.list_detail import ListDetail


class NewAnglerScreen(ModalGameScreen[Design | None]):
    CSS_PATH = "new_angler.tcss"
    AUTO_FOCUS = "Input"
    BINDINGS = [shared("confirm", N_("choose")), *LIST_BINDINGS, Binding("tab", "switch_focus", N_("name"))]
    HELP_TEXT = (
        N_("Type a name and press Enter. The default angler is a good one."),
        N_("A background sets which skills start high. Change its skills or perks and it becomes your own."),
    )

    def __init__(self, feats: Collection[str] = ()) -> None:
        super().__init__()
        self._feats = feats
        self._input = Input(
            placeholder=say("Wren"), max_length=LONGEST_NAME, compact=True, select_on_focus=False
        )

    @property
    def design(self) -> Design:
        return self._draft.design(self._input.value.strip() or self._input.placeholder)

    @property
    def preview(self) -> views.DesignView:
        return views.design(self.shell.catalog, self.design, self._feats)

    def key_labels(self) -> Mapping[str, str]:
        if self.focused is not self._input:
            return {}
        return {"confirm": N_("begin"), "down": N_("more choices")} | dict.fromkeys(
            ("up", "left", "right", "switch_focus"), ""
        )

    def compose(self) -> ComposeResult:
        self._draft = Draft(self.shell.catalog, self._feats)
        self._list_detail = ListDetail(self.shell.look, self.shell.keymap, right=(1,))
        yield TextLine(id="title", classes="bar")
        yield Horizontal(Static(Text(say("Your name")), id="ask"), self._input, id="naming")
        yield self._list_detail
        yield TextLine(id="keys", classes="bar")

    def on_mount(self) -> None:
        self.redraw()

    def on_descendant_focus(self) -> None:
        if self.focused is self._input and self._list_detail.pages:
            self._list_detail.go_to("begin")
        self.query_one("#keys", TextLine).show(self.key_bar())

    @on(Input.Changed)
    def _follow_typing(self) -> None:
        self.redraw()

    @on(Menu.Chosen)
    def _take_choice(self, message: Menu.Chosen) -> None:
        entry = message.entry
        if entry.refusal:
            return
        match entry.subject or entry.key:
            case "begin":
                self._begin()
            case "reflexes":
                self._draft.step_reflexes()
            case "ironman":
                self._draft.ironman = not self._draft.ironman
            case Background() as background:
                self._draft.take(background)
            case Skill() as skill:
                self._draft.swap(skill.id)
            case Perk() as perk:
                self._draft.toggle(perk)
        self.redraw()
        if entry.opens:
            self._list_detail.go_to(entry.opens)

    def action_confirm(self) -> None:
        if self.focused is self._input:
            self._begin()
        else:
            super().action_confirm()

    def action_switch_focus(self) -> None:
        (self._list_detail.menu if self.focused is self._input else self._input).focus()

    def action_down(self) -> None:
        self._list_detail.menu.focus()
        super().action_down()

    def action_up(self) -> None:
        self._list_detail.menu.focus()
        super().action_up()

    def action_left(self) -> None:
        self._list_detail.turn(-1)

    def action_right(self) -> None:
        self._list_detail.turn(1)

    def _begin(self) -> None:
        if self.preview.refusal:
            self._list_detail.go_to("begin")
        else:
            self.close(self.design)

    def redraw(self) -> None:
        preview, title = self.preview, Text(say("A new angler"), f"bold {theme.BRIGHT}")
        self.query_one("#title", TextLine).show(title, text_of(start.standing(self._draft, preview)))
        self._list_detail.show(start.pages(self._draft, preview))
