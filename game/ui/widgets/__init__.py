"""What the screens are built from. None of it reads markup, so a player's text stays text."""

# mypy: implicit-reexport
from game.ui.widgets.detail import Detail
from game.ui.widgets.menu import Menu
from game.ui.widgets.pager import Pager
from game.ui.widgets.styling import button, gauge, packed, remarks, styled
from game.ui.widgets.text_rows import Clicked, TextLine, TextLines
