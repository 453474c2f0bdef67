"""A State as the text of a save, and back."""

from game.engine import ledger
from game.engine.catalog import Catalog
from game.engine.state import State
from game.saves import migrations, seal
from game.saves.consistency import check_consistency
from game.saves.decoding import read_text
from game.saves.errors import SaveError
from game.saves.layout import lay_out
from game.saves.parsing import MOST_SIGNS, Document, parse_toml
from game.saves.reading import read_state
from game.saves.writing import write_state

LARGEST_FILE = 1_000_000  # bytes


def dump_save(state: State) -> str:
    return _sealed(write_state(state))


def dump_loadable(state: State, catalog: Catalog) -> bytes:
    """Raises SaveError for a state that would not load again."""
    tables = write_state(state)
    check_consistency(catalog, read_state(tables, catalog))
    data = _sealed(tables).encode()
    # Parsing would double the pause after each catch, and only a large file can be past the parser's limits.
    if len(data) > MOST_SIGNS:
        parse_save(data, catalog)
    return data


def parse_save(data: bytes, catalog: Catalog) -> State:
    """Raises SaveError, naming the key or the line, for anything but a state that can be played."""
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
    migrations.migrate(document)
    state = read_state(document, catalog)
    check_consistency(catalog, state)
    if not intact:
        state.angler.edited = True
        ledger.reconcile(state)
    return state


def _sealed(tables: Document) -> str:
    document = {"format": migrations.FORMAT, **tables}
    return lay_out({**document, "seal": seal.seal_for(document)})
