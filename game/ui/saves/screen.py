"""The anglers in the saves folder, and all that can be done with them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from game.engine import commands, views
from game.engine.game import Game
from game.pages.facts import Figures
from game.pages.page import Entry
from game.pages.words import quiet
from game.phrase import N_, Phrase, printable
from game.saves import SaveEntry
from game.saves.paths import dropped_path
from game.session import careers
from game.text.careers import comparison, summary
from game.text.language import say
from game.ui import theme
from game.ui.fishing.postcard import postcard
from game.ui.frames.dialogs import ChoiceScreen, DialogScreen, Option, PromptScreen
from game.ui.keys import shared
from game.ui.scene.tableau import Tableau
from game.ui.widgets import Detail, Menu, TextLine, styled
from game.ui.widgets.drawing import FinishedTable, drawn

_NEED_A_CAREER = ("rename", "compare", "rivals", "export")


class SavesScreen(DialogScreen):
    CSS_PATH = "saves.tcss"
    BINDINGS = [
        shared("confirm", N_("play")),
        Binding("r", "rename", N_("rename")),
        Binding("c", "compare", N_("compare")),
        Binding("v", "rivals", N_("rivals")),
        Binding("e", "export", N_("export")),
        Binding("i", "import", N_("import")),
        Binding("x", "delete", N_("delete")),
    ]
    HELP_TEXT = (
        N_("Each angler is one file. Export one to send it to a friend; an import never overwrites anybody."),
        N_(
            "A rival's records stand beside yours in the journal, and they turn up on your voyages. Import "
            "a friend's angler, and keep them as a rival."
        ),
        N_("A damaged file is never overwritten. Its last good save is kept as a backup."),
    )

    def heading(self) -> str:
        return say("Anglers")

    def compose_body(self) -> ComposeResult:
        self._menu, self._detail = Menu(), Detail(id="career")
        self._own: SaveEntry | None = None  # the angler last played
        self._names: Counter[str] = Counter()
        self._cursor_to: Path | None = None
        self._picture = Tableau(self.shell.look)
        yield self._menu
        yield Vertical(self._picture, self._detail)

    @property
    def _entry(self) -> SaveEntry | None:
        entry: SaveEntry | None = self._menu.entry.subject if self._menu.entry else None
        return entry

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in _NEED_A_CAREER:
            return bool(self._entry and not self._entry.error)
        return action not in ("confirm", "delete") or self._entry is not None

    def key_labels(self) -> Mapping[str, str]:
        if self._entry and (error := self._entry.error):
            return {"confirm": N_("go back to the backup") if error.backup else ""}
        return {}

    def redraw(self) -> None:
        self._detail.show(say("There are no saves in {folder}.", folder=str(self.shell.folder.path)))
        self._picture.visible = False
        self.attempt(self._list)

    @on(Menu.Highlighted)
    def _show_highlighted(self, message: Menu.Highlighted) -> None:
        entry: SaveEntry = message.entry.subject
        self._picture.visible = not entry.error
        if entry.error:
            self._detail.show(styled(entry.error.phrase, theme.BAD))
        else:
            game = self._game(entry)
            self._picture.show(*postcard(game))
            first, *rest = map(printable, summary(game))
            gap = rest.index("") + 1
            facts = Figures([tuple(map(str.strip, line.split("  ", 1))) for line in rest[gap:]])
            file = [quiet(printable(entry.path.name))] if self._names[entry.name] > 1 else []
            self._detail.show(
                Text(first, f"bold {theme.BRIGHT}"), *drawn([*file, *rest[:gap], facts], self.shell.look)
            )
        self.show_keys()

    @on(Menu.Chosen)
    def _take_choice(self, message: Menu.Chosen) -> None:
        entry, folder = message.entry.subject, self.shell.folder
        if not entry.error:
            self.attempt(lambda: self.shell.enter(careers.resume(folder, entry.path)))
        elif entry.error.backup and self.attempt(lambda: folder.restore_backup(entry.path)):
            self._done(Phrase("{name} is back as at the last good save.", name=entry.name))
            self.update()

    def action_rename(self) -> None:
        if (entry := self._entry) and entry.state:
            rename = partial(self.shell.folder.rename, entry.path)
            self.app.push_screen(PromptScreen(say("Rename"), say("The new name:"), rename, entry.name))

    def action_delete(self) -> None:
        if entry := self._entry:
            options: list[Option] = [
                (say("No, keep {name}", name=entry.name), lambda: None),
                (say("Yes, delete"), partial(self.shell.folder.delete, entry.path)),
            ]
            question = say(
                "Delete {name}? The file goes among the backups, in case of regret.", name=self._label(entry)
            )
            self.app.push_screen(ChoiceScreen(say("Delete"), [question], options))

    def action_import(self) -> None:
        def bring(file: str) -> None:
            entry = self.shell.folder.import_save(dropped_path(file))
            self._cursor_to = entry.path
            self._done(Phrase("Imported {name}. Play as them, or add them as a rival.", name=entry.name))

        self.app.push_screen(PromptScreen(say("Import"), say("The path of a save file:"), bring))

    def action_export(self) -> None:
        if not (entry := self._entry) or not entry.state:
            return

        def send(file: str) -> None:
            target = self.shell.folder.export(entry, dropped_path(file))
            self._done(Phrase("Exported {name} to {file}.", name=entry.name, file=str(target.absolute())))

        self.app.push_screen(PromptScreen(say("Export"), say("A new file, or a folder:"), send, "~"))

    def action_compare(self) -> None:
        if (entry := self._entry) and entry.state:
            options = [
                (self._label(other), partial(self._compare, entry, other)) for other in self._others(entry)
            ]
            self._offer(say("Compare {name} with", name=entry.name), options)

    def action_rivals(self) -> None:
        if not (entry := self._entry) or not entry.state:
            return
        options, own = [], self._own
        # Whoever points at another angler most likely wants them as a rival of their own.
        if own and own.state and own.path != entry.path:
            options.append(self._rival_option(entry, own))
        options += [self._rival_option(other, entry) for other in self._others(entry)]
        for rival in entry.state.journal.rivals:
            drop = partial(self.shell.folder.change, entry.path, commands.DropRival(rival.name))
            options.append((say("Drop the rival {name}", name=rival.name), drop))
        self._offer(say("Rivals"), options)

    def _rival_option(self, rival: SaveEntry, host: SaveEntry) -> Option:
        def add() -> None:
            name = self.shell.folder.add_rival(host.path, self._game(rival).state)
            self._done(Phrase("{rival} is now a rival of {name}.", rival=name, name=host.name))

        return say("Keep {rival} as a rival of {name}", rival=self._label(rival), name=self._label(host)), add

    def _list(self) -> None:
        folder = self.shell.folder
        entries, self._own = folder.entries(), folder.last_played()
        folder.take_notices()  # files of one name are told apart in the list
        self._names = Counter(entry.name for entry in entries)
        # A write reorders the list, so the cursor follows the file and not the row.
        at = self._entry or self._own
        wanted, self._cursor_to = self._cursor_to or (at and at.path), None
        self._menu.show(
            (
                Entry(self._label(one), ["!" if one.error else ""], subject=one, dim=not one.state)
                for one in entries
            ),
            next((index for index, entry in enumerate(entries) if entry.path == wanted), None),
        )

    def _label(self, entry: SaveEntry) -> str:
        """Give the angler's name, or the file's where two files hold one name."""
        return printable(entry.path.name) if self._names[entry.name] > 1 else entry.name

    def _game(self, entry: SaveEntry) -> Game:
        assert entry.state
        return Game(self.shell.catalog, entry.state)

    def _others(self, entry: SaveEntry) -> list[SaveEntry]:
        return [
            row.subject for row in self._menu.entries if row.subject.state and row.subject.path != entry.path
        ]

    def _offer(self, heading: str, options: Sequence[Option]) -> None:
        if options:
            self.app.push_screen(ChoiceScreen(heading, [], options))
        else:
            self.tell(Phrase("That takes a second angler. Import a friend's."))

    def _compare(self, first: SaveEntry, second: SaveEntry) -> None:
        self.app.switch_screen(ComparisonScreen(self._game(first), self._game(second)))

    def _done(self, phrase: Phrase) -> None:
        notices = (styled(notice, theme.GOLD) for notice in self.shell.folder.take_notices())
        self.query_one("#note", Detail).show(styled(phrase, theme.GOOD), *notices)


class ComparisonScreen(DialogScreen):
    CSS_PATH = "saves.tcss"
    BINDINGS = [shared("down", N_("more"))]
    HELP_TEXT = (N_("Two careers side by side. The higher skill and the heavier fish are starred."),)

    def __init__(self, first: Game, second: Game) -> None:
        super().__init__()
        self._games = first, second

    def heading(self) -> str:
        return say("Side by side")

    def compose_body(self) -> ComposeResult:
        yield Detail(id="table")
        with Vertical(id="postcards"):
            for game in self._games:
                picture, caption = Tableau(self.shell.look), TextLine(classes="bar")
                picture.show(*postcard(game))
                caption.show(Text(printable(views.status(game).name), f"bold {theme.BRIGHT}"))
                yield from (picture, caption)

    def redraw(self) -> None:
        table = FinishedTable.grid(padding=(0, 3))
        table.add_column(style=theme.LABEL)
        for row in comparison(*self._games):
            table.add_row(*(Text(printable(cell), theme.GOLD if cell.endswith(" *") else "") for cell in row))
        self.query_one("#table", Detail).show(table)
