"""Making an angler. A name and Enter will do; the rest is there for those who want it."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Input, Static

from game.engine import views
from game.engine.angler.creation import LONGEST_NAME, Design
from game.engine.catalog import Background
from game.phrase import N_, Phrase
from game.text.language import say
from game.ui import theme
from game.ui.angler import character
from game.ui.frames.base import ModalGameScreen
from game.ui.frames.list_detail import LIST_BINDINGS
from game.ui.keys import shared
from game.ui.new_angler import draft_pages
from game.ui.new_angler.draft import Draft
from game.ui.widgets import Menu, Row, TextLine, notes, styled
from game.ui.widgets.list_detail import Item, ListDetail, Page, scene_setting
from game.ui.widgets.notes import Notes


class NewAnglerScreen(ModalGameScreen[Design | None]):
    CSS_PATH = "new_angler.tcss"
    AUTO_FOCUS = "Input"
    BINDINGS = [shared("confirm", N_("choose")), *LIST_BINDINGS, Binding("tab", "switch_focus", N_("name"))]
    HELP_TEXT = (
        N_("Type a name and press Enter. The default angler is a good one."),
        N_("A background sets which skills start high. Change its skills or perks and it becomes your own."),
        N_("Advantages raise the class multiplier, so skills need more use. Drawbacks lower it."),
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
        item: Item = message.value
        if item.choose and not item.why_not:
            item.choose()
            self.redraw()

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
        self._list_detail.sideways(-1)

    def action_right(self) -> None:
        self._list_detail.sideways(1)

    def _begin(self) -> None:
        if self.preview.refusal:
            self._list_detail.go_to("begin")
        else:
            self.close(self.design)

    def _take(self, background: Background) -> None:
        self._draft.take(background)
        self._list_detail.go_to("begin")

    def redraw(self) -> None:
        made, preview = self._draft, self.preview
        standing = Phrase(
            "{background}, class multiplier {multiplier}",
            background=made.title,
            multiplier=character.multiplier(preview.class_multiplier),
        )
        title = Text(say("A new angler"), f"bold {theme.BRIGHT}")
        self.query_one("#title", TextLine).show(title, styled(standing, theme.LABEL, multiplier=theme.GOLD))
        inherits = scene_setting(say("Grandfather left you a rod, a boat and most of a logbook."))
        own = scene_setting(say("Change anything here and the background is your own, with no guild."))
        cost = Phrase(
            "{points:+} points: skills need {multiplier} the use.",
            points=preview.class_points,
            multiplier=character.multiplier(preview.class_multiplier),
        )
        costs = notes.warning(preview.refusal) if preview.refusal else styled(cost, multiplier=theme.GOLD)
        backgrounds = list(draft_pages.background_rows(made, self._take))
        self._list_detail.show(
            [
                Page("start", say("Start"), "home", inherits, list(self._start_rows(preview))),
                Page(
                    "pasts",
                    say("Past"),
                    "home",
                    inherits,
                    backgrounds,
                ),
                Page("skills", say("Skills"), "home", own, list(draft_pages.skill_rows(made))),
                Page("perks", say("Perks"), "home", costs, list(draft_pages.perk_rows(made))),
            ]
        )

    def _start_rows(self, preview: views.DesignView) -> Iterator[Row]:
        made, go_to = self._draft, self._list_detail.go_to
        begin = Item(
            "begin",
            self._explain,
            Phrase("Go down to the river"),
            choose=self._begin,
            refusal=preview.refusal,
        )
        yield Row(Text(say("Begin"), f"bold {theme.GOLD}"), value=begin)
        yield Row("", heading=True)
        past = Item(
            "past",
            self._explain,
            Phrase("See the others"),
            choose=partial(go_to, f"background:{made.background.id}"),
        )
        yield Row(say("Background"), made.title, value=past)
        own = Item("own", self._explain, Phrase("Choose skills and perks"), choose=partial(go_to, "skills"))
        yield Row(say("Build your own"), value=own)
        explain = partial(_explain_reflexes, made.reflexes, preview)
        reflexes = Item("reflexes", explain, Phrase("Change"), choose=partial(made.step_reflexes, 1))
        yield Row(say("Reflexes"), say(character.REFLEXES[made.reflexes]), value=reflexes)
        ironman = Item("ironman", _explain_ironman, Phrase("Change"), choose=made.toggle_ironman)
        yield Row(say("Ironman"), Text(say("yes"), theme.BAD) if made.ironman else say("no"), value=ironman)

    def _explain(self) -> Notes:
        made = self._draft
        yield notes.heading(made.title)
        if not made.own:
            yield notes.flavour(made.background.text)
        yield ""
        yield from draft_pages.summary(
            made.catalog, made.tiers, made.perks, () if made.own else made.background.schools
        )


def _explain_reflexes(reflexes: int, preview: views.DesignView) -> Notes:
    yield notes.heading(say("Reflexes"), say(character.REFLEXES[reflexes]))
    yield say("Quick anglers learn faster, but get less warning of what a fish will do.")
    yield ""
    rows = [
        (say("Uses that count"), f"{preview.uses_counted}%"),
        (say("Warning of moves"), f"{preview.tells:+}%"),
    ]
    yield notes.figures(rows, right=[1])


def _explain_ironman() -> Notes:
    yield notes.heading(say("Ironman"))
    yield say(character.IRONMAN)
    yield ""
    yield notes.quiet(say("Without it, a wreck costs only the hold. It cannot be changed later."))
