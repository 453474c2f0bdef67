"""An ironman's stone, and the naming of an heir."""

from rich import box
from rich.align import Align
from rich.panel import Panel
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input

from game.engine import commands, views
from game.engine.angler.creation import LONGEST_NAME
from game.engine.angler.identity import Heirloom
from game.phrase import N_, Phrase, printable
from game.session import Session
from game.text import amounts
from game.text.language import say
from game.ui import theme
from game.ui.frames.base import ModalGameScreen
from game.ui.keys import shared
from game.ui.scene import Shot
from game.ui.scene.tableau import Tableau
from game.ui.widgets import Detail, Menu, Row, TextLine, remarks, styled

_STONE_WIDTH = 56
_HEIRLOOMS: dict[Heirloom, str] = {"rod": N_("The rod"), "lure": N_("The lure"), "boat": N_("The boat")}


class EpitaphScreen(ModalGameScreen[None]):
    CSS_PATH = "voyage.tcss"
    BINDINGS = [shared("confirm", N_("begin again")), shared("up", N_("heirloom"))]
    HELP_TEXT = (N_("An heir starts afresh, with the journal and one heirloom."),)
    AUTO_FOCUS = "Input"

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def compose(self) -> ComposeResult:
        yield Tableau(self.shell.look, deserted=True)
        yield Detail(id="stone")
        with Horizontal(id="heir"):
            yield TextLine(id="prompt")
            yield Input(max_length=LONGEST_NAME, compact=True)
        yield TextLine(id="question")
        menu = Menu()
        menu.can_focus = False
        yield menu
        yield TextLine(id="message")
        yield TextLine(id="keys", classes="bar")

    def on_mount(self) -> None:
        game = self.session.game
        kept = views.heirlooms(game)
        self.query_one(Tableau).show(Shot(scenery=views.status(game).water.id, minute=0, afloat=True))
        self.query_one("#stone", Detail).show(Align.center(self._stone()))
        self.query_one("#prompt", TextLine).show(Text(say("The heir's name:")))
        self.query_one("#question", TextLine).show(Text(say("The journal is theirs, and one thing more:")))
        self.query_one(Menu).show(
            Row(
                say(label),
                Text(
                    amounts.listed(say(one.name) for one in kept[heirloom]) or say("no fittings"),
                    theme.GOLD,
                ),
                value=heirloom,
            )
            for heirloom, label in _HEIRLOOMS.items()
        )
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False))

    def action_confirm(self) -> None:
        heir = commands.Inherit(self.query_one(Input).value, self.query_one(Menu).value)
        if self.session.do(heir) is None:
            self.query_one("#message", TextLine).show(remarks(self.session.latest))
        else:
            self.close()

    def _stone(self) -> Panel:
        status, journal = views.status(self.session.game), views.journal(self.session.game)
        found = [one for one in journal.species if one.landed]
        lines = [
            Text(printable(status.name), f"bold {theme.BRIGHT}"),
            styled(
                Phrase("Lost on {water:prep}, day {day}", water=status.water, day=status.day), theme.LABEL
            ),
            styled(
                Phrase(
                    "Level {level}, {count} {count:species|species}", level=status.level, count=len(found)
                ),
                theme.LABEL,
            ),
            Text(say(status.epitaph or ""), f"italic {theme.GOLD}"),
        ]
        carving = Text("\n", justify="center").join(lines)
        return Panel(
            carving,
            box.ROUNDED,
            width=_STONE_WIDTH,
            padding=(0, 1),
            border_style=theme.LABEL,
            style=f"on {theme.PANEL}",
        )
