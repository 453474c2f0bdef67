"""An ironman's stone, and the naming of an heir."""

from rich import box
from rich.align import Align
from rich.panel import Panel
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input

from game.engine import commands, views
from game.engine.angler.names import LONGEST_NAME
from game.pages.story import HEIRLOOMS, gravestone, heirlooms_page
from game.phrase import N_
from game.session import Session
from game.text.language import say
from game.ui import theme
from game.ui.frames.base import ModalGameScreen
from game.ui.keys import shared
from game.ui.scene import Shot
from game.ui.scene.tableau import Tableau
from game.ui.widgets import Detail, Menu, TextLine, remarks
from game.ui.widgets.drawing import text_of

_STONE_WIDTH = 56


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
        game, heirlooms = self.session.game, heirlooms_page(self.session.game)
        carving = Text("\n", justify="center").join(map(text_of, gravestone(game)))
        stone = Panel(
            carving, box.ROUNDED, width=_STONE_WIDTH, border_style=theme.LABEL, style=f"on {theme.PANEL}"
        )
        self.query_one(Tableau).show(Shot(scenery=views.status(game).water.id, minute=0, afloat=True))
        self.query_one("#stone", Detail).show(Align.center(stone))
        self.query_one("#prompt", TextLine).show(Text(say("The heir's name:")))
        self.query_one("#question", TextLine).show(Text(heirlooms.title))
        self.query_one(Menu).show(heirlooms.entries)
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False))

    def action_confirm(self) -> None:
        heirloom = list(HEIRLOOMS)[self.query_one(Menu).index]
        heir = commands.Inherit(self.query_one(Input).value, heirloom)
        if self.session.do(heir) is None:
            self.query_one("#message", TextLine).show(remarks(self.session.latest))
        else:
            self.close()
