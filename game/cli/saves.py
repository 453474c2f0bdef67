"""`slackwater saves`: list, show, import, export, compare and restore."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable
from datetime import datetime

from game.cli.console import complain, notify
from game.cli.table import print_table
from game.content import load_catalog
from game.engine.angler.skills.growth import level
from game.engine.game import Game
from game.engine.state import State
from game.phrase import printable
from game.saves import (
    LARGEST_FILE,
    SaveEntry,
    SaveError,
    SaveFolder,
    default_folder,
    disk,
    dump_save,
    parse_save,
    read_save,
)
from game.saves.listing import cached_for
from game.saves.paths import user_path
from game.script.report import career_report
from game.text import amounts, careers
from game.text.language import say

Action = Callable[[SaveFolder, argparse.Namespace], None]


def prepare(words: list[str]) -> list[str]:
    """Put the action in lower case, and make it `list` if only options are given."""
    if words[:1] == ["--json"]:
        return ["list", *words]
    return [*(word.lower() for word in words[:1]), *words[1:]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list, json=False)
    actions = parser.add_subparsers(metavar="ACTION")

    def add(name: str, action: Action, text: str) -> argparse.ArgumentParser:
        added = actions.add_parser(name, help=text, description=text)
        added.set_defaults(action=action)
        return added

    a_save, as_json = say("a save file, or an angler's name"), say("print one JSON object")
    listing = add("list", _list, say("list the anglers in the saves folder"))
    listing.add_argument("--json", action="store_true", help=as_json)
    show = add("show", _show, say("describe a career"))
    show.add_argument("file", metavar="FILE", help=a_save)
    show.add_argument("--json", action="store_true", help=as_json)
    bring = add("import", _import, say("take in an angler; nobody is ever overwritten"))
    bring.add_argument("file", metavar="FILE", help=say("a save file, or - for standard input"))
    bring.add_argument(
        "--rival-of", metavar="NAME", help=say("keep only their records, as this angler's rival")
    )
    export = add("export", _export, say("copy an angler to a file, to share or to keep"))
    export.add_argument("name", metavar="NAME", help=say("the angler's name"))
    export.add_argument("file", metavar="FILE", help=say("a new file, a folder, or - for standard output"))
    export.add_argument("--replace", action="store_true", help=say("replace a save that is there already"))
    compare = add("compare", _compare, say("set two careers side by side"))
    compare.add_argument("files", metavar="FILE", nargs=2, help=a_save)
    restore = add("restore", _restore, say("go back to an angler's backup"))
    restore.add_argument("name", metavar="NAME", help=say("the angler's name"))


def main(args: argparse.Namespace) -> int:
    folder = SaveFolder(default_folder(args.saves), load_catalog())
    try:
        args.action(folder, args)
    finally:
        notify(folder.take_notices())
    return 0


def _list(folder: SaveFolder, args: argparse.Namespace) -> None:
    entries = folder.entries()
    if args.json:
        print(json.dumps({"folder": str(folder.path), "saves": [_record(folder, one) for one in entries]}))
        return
    if not entries:
        _tell(say("There are no saves in {folder}.", folder=str(folder.path)))
        return
    head = (say("Angler"), say("Level"), say("Coins"), say("Water"), say("Saved"), say("File"))
    print_table([head, *(_row(folder, entry) for entry in entries)], right=(1, 2))
    _tell("", say("They are in {folder}.", folder=str(folder.path)))
    for entry in entries:
        if entry.error:
            complain(say(entry.error.phrase))
        if entry.error and entry.error.backup:
            complain(say('To go back to it: slackwater saves restore "{name}"', name=entry.name))


def _show(folder: SaveFolder, args: argparse.Namespace) -> None:
    game = Game(folder.catalog, read_named(folder, args.file))
    if args.json:
        print(json.dumps(career_report(game)))
    else:
        _tell(*careers.summary(game))


def _import(folder: SaveFolder, args: argparse.Namespace) -> None:
    state = read_named(folder, args.file)
    name = state.angler.name
    if args.rival_of is not None:
        host = folder.named(args.rival_of)
        rival = folder.add_rival(host.path, state)
        _tell(say("{rival} is now a rival of {name}.", rival=rival, name=host.name))
        return
    entry = folder.adopt(state)
    if entry.name != name:
        _tell(say("There is already an angler called {name}.", name=name))
    _tell(say("Imported {name} to {file}.", name=entry.name, file=str(entry.path)))


def _export(folder: SaveFolder, args: argparse.Namespace) -> None:
    entry = folder.named(args.name)
    if args.file in (disk.STANDARD_STREAM, "/dev/stdout"):
        # TOML's escapes survive a shell that decodes the pipe by a code page, as PowerShell 5 does.
        text = dump_save(read_save(entry.path, folder.catalog), folder.catalog)
        sys.stdout.buffer.write(re.sub(r"[^\0-\x7f]", _toml_escape, text).encode())
        return
    target = folder.export(entry, args.file, args.replace)
    _tell(say("Exported {name} to {file}.", name=entry.name, file=str(target)))


def _toml_escape(letter: re.Match[str]) -> str:
    code = ord(letter[0])
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def _compare(folder: SaveFolder, args: argparse.Namespace) -> None:
    first, second = (Game(folder.catalog, read_named(folder, file)) for file in args.files)
    print_table(careers.comparison(first, second))


def _restore(folder: SaveFolder, args: argparse.Namespace) -> None:
    entry = folder.restore_backup(folder.named(args.name).path)
    _tell(
        say(
            "{name} is back as at the last good save. The other file is kept among the backups.",
            name=entry.name,
        )
    )


def read_named(folder: SaveFolder, word: str) -> State:
    """Read the save that a word names: a regular file, else an angler, else a pipe or a device."""
    if word == disk.STANDARD_STREAM:
        try:
            return parse_save(disk.read_named(word, LARGEST_FILE + 1), folder.catalog)
        except SaveError as error:
            raise SaveError("Cannot load standard input. {cause}", cause=error.phrase) from None
    if not os.path.isfile(path := user_path(word)):
        if entry := folder.find(word):
            path = entry.path
        elif not os.path.exists(path) and not word.lower().endswith(".toml"):
            raise SaveError("There is no file or angler called {name}.", name=word)
    return read_save(path, folder.catalog)


def _row(folder: SaveFolder, entry: SaveEntry) -> tuple[str, ...]:
    saved = f"{datetime.fromtimestamp(entry.modified):%Y-%m-%d %H:%M}"
    if not entry.state:
        return entry.name, "", "", say("(damaged)"), saved, entry.path.name
    catalog, angler = folder.catalog, entry.state.angler
    name = say("{name} (edited)", name=entry.name) if angler.edited else entry.name
    water = amounts.title(say(catalog.waters[angler.water].name))
    return name, str(level(catalog, entry.state)), amounts.number(angler.coins), water, saved, entry.path.name


def _record(folder: SaveFolder, entry: SaveEntry) -> dict[str, object]:
    def report(state: State) -> bytes:
        return json.dumps(career_report(Game(folder.catalog, state))).encode()

    record: dict[str, object] = {"file": str(entry.path), "name": entry.name, "error": None}
    if entry.error:
        return record | {"error": say(entry.error.phrase)}
    return record | dict(json.loads(cached_for(entry.path, folder.catalog, "report", report)))


def _tell(*lines: str) -> None:
    print(*map(printable, lines), sep="\n")
