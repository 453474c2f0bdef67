"""Turn a State into the text of a save, and back."""

import unicodedata

from game.content import load_catalog
from game.engine.catalog import Catalog
from game.engine.core import ledger
from game.engine.state import State
from game.saves import migrations, seal
from game.saves.consistency import check_consistency
from game.saves.decoding import read_text
from game.saves.errors import SaveError
from game.saves.layout import lay_out
from game.saves.new_abilities import add_new_abilities
from game.saves.parsing import MOST_SIGNS, SIGNS, Document, parse_toml
from game.saves.reading import read_state
from game.saves.retired_ids import replace_retired_ids
from game.saves.writing import write_state

LARGEST_FILE = 1_000_000  # bytes


def dump_save(state: State, catalog: Catalog | None = None) -> str:
    """Write the text of a save. It names the rules of `catalog`, or else those of the game's own content."""
    return _sealed(write_state(state), catalog or load_catalog())


def dump_loadable(state: State, catalog: Catalog) -> bytes:
    """Write the bytes of a save. Raises SaveError for a state that would not load again."""
    tables = write_state(state)
    check_consistency(catalog, read_state(tables, catalog))
    data = _sealed(tables, catalog).encode()
    # Parsing would double the pause after each catch, and only such a file can be past the parser's limits.
    if len(data) > LARGEST_FILE or sum(map(data.count, f'{SIGNS}"'.encode())) > MOST_SIGNS:
        parse_save(data, catalog)
    return data


def parse_save(data: bytes, catalog: Catalog) -> State:
    """Read a save of any format. Raises SaveError, naming the key or line, if it cannot be played."""
    if len(data) > LARGEST_FILE:
        raise SaveError("It is over 1 MB, which is too large for a save.")
    text = read_text(data)
    migrations.refuse_newer(text)
    if "seal" not in text:
        raise seal.cut_short()
    try:
        document = parse_toml(text)
    except SaveError as error:
        if seal.looks_sealed(text):
            raise
        raise SaveError("{cut} {cause}", cut=seal.cut_short().phrase, cause=error.phrase) from None
    intact = seal.open_seal(document, text)
    if not intact and not unicodedata.is_normalized("NFC", text):
        # A tool may only have split accents from their letters, which is no edit.
        return parse_save(unicodedata.normalize("NFC", text).encode(), catalog)
    migrations.migrate(document)
    state = _playable_state(document, catalog)
    if not intact:
        state.angler.edited = True
        ledger.reconcile(state)
    return state


def _playable_state(document: Document, catalog: Catalog) -> State:
    theirs, ours = document.pop("rules", catalog.rules.number), catalog.rules.number
    if type(theirs) is not int or theirs < 1:
        raise SaveError("{key} must be a whole number.", key="rules")
    try:
        state = read_state(document, catalog)
        replace_retired_ids(catalog, state)
        add_new_abilities(catalog, state)
        check_consistency(catalog, state)
    except SaveError as error:
        if theirs <= ours:
            raise
        raise SaveError(
            "It was written under rules {theirs:d}, and these are rules {ours:d}. Update Slackwater. {cause}",
            theirs=theirs,
            ours=ours,
            cause=error.phrase,
        ) from None
    return state


def _sealed(tables: Document, catalog: Catalog) -> str:
    document = {"format": migrations.FORMAT, "rules": catalog.rules.number, **tables}
    return lay_out({**document, "seal": seal.seal_for(document)})
