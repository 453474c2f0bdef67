"""Record the present rules, for the test that fails when they change under the same number.

    python -m tools.rules_recording

It writes a hash of each part of the content, and a bot's play as plain commands with digests.
"""

import hashlib
import json
import sys
from collections.abc import Mapping
from pathlib import Path

import msgspec

from game import bots, script
from game.content import load_catalog
from game.dice import Expression
from game.engine.catalog import Catalog
from game.engine.catalog.base import Colour
from game.engine.game import Game
from game.engine.state.world import TICKS_A_SECOND
from game.saves import read_save
from game.script.directives import Expect
from game.script.transcript import Transcript
from tools.templates import ROOT, field_types, is_prose

RELEASES = ROOT / "tests" / "releases"
PRESENT = RELEASES / "present"
_MINUTE = 60 * TICKS_A_SECOND
# Each recording's opening lines, the bot that plays on, and for how many minutes.
_RECORDINGS: dict[str, tuple[str, str, int]] = {
    "new-angler": ("seed 1\nnew Ada\ndate 2027-01-04", "novice", 8),
    "challenge": ("challenge V3WJ-DMGP", "expert", 6),
    "strange-mood": ("create\ndate 2027-01-04", "steady", 10),
    "after-the-ending": ("embark tide 1 last", "expert", 10),
}


def content_hashes(catalog: Catalog) -> dict[str, str]:
    """Hash each part of the catalog, with its prose and colours left out."""
    # A word is drawn from its list by number, so the list's length is a rule.
    parts = msgspec.structs.asdict(catalog) | {
        "words": {name: len(one) for name, one in catalog.words.items()}
    }
    return {
        name: hashlib.sha256(json.dumps(_rules_in(part)).encode()).hexdigest()[:16]
        for name, part in parts.items()
        if name != "glossary"
    }


def start(name: str, recording: script.Script, catalog: Catalog) -> Game:
    """Open the game that a recording begins on: its own angler, or else the released save of its name."""
    save = ROOT / "tests" / "saves" / "fixtures" / f"format-1-{name}.toml"
    return script.start_game(
        recording, catalog, state=None if recording.angler_lines else read_save(save, catalog)
    )


def record(catalog: Catalog, folder: Path = PRESENT) -> None:
    """Write the recordings and hashes. Raises SystemExit, with nothing written, for released rules."""
    number = catalog.rules.number
    released = max(json.loads(path.read_bytes())["rules"] for path in RELEASES.glob("*/command-line.json"))
    if number <= released:
        sys.exit(
            f"Rules {number} have been released, and must go on playing as they did. "
            f"Undo the change, or set number = {released + 1} in assets/rules.toml."
        )
    files = {f"{name}.script": _script_of(name, catalog) for name in _RECORDINGS}
    files["content.json"] = json.dumps(content_hashes(catalog), indent=1) + "\n"
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


def _script_of(name: str, catalog: Catalog) -> str:
    opening, bot, minutes = _RECORDINGS[name]
    game = start(name, first_lines := script.parse_script(opening), catalog)
    script.run(game, first_lines)
    transcript = Transcript(game)
    for _ in range(minutes):
        for step in bots.play(game, bot, _MINUTE):
            game.take(step)
            if isinstance(step, int):
                transcript.ticks(step)
            else:
                transcript.command(step)
        transcript.note(Expect("digest", value=game.digest))
    heading = f"# Made by `python -m tools.rules_recording`.\nrules {catalog.rules.number}"
    return "\n".join([heading, opening, *transcript.lines, ""])


def _rules_in(value: object) -> object:
    """Strip content to what decides play. Tables keep their order, which decides random draws."""
    match value:
        case Expression():
            return str(value)
        case msgspec.Struct():
            types = field_types(type(value))
            return {
                field.name: _rules_in(held)
                for field in sorted(msgspec.structs.fields(value), key=lambda field: field.name)
                if not is_prose(types[field.name])
                and types[field.name] != Colour
                and (held := getattr(value, field.name)) not in (field.default, {})
            }
        case Mapping():
            return [[key, _rules_in(item)] for key, item in value.items()]
        case tuple() | list():
            return [_rules_in(item) for item in value]
    return value


if __name__ == "__main__":
    record(load_catalog())
