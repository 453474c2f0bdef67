"""Read and write careers as TOML files, and keep the folder of them. See docs/saves.md."""

# mypy: implicit-reexport
from game.saves.decoding import read_text
from game.saves.disk import cannot_write, cause_of
from game.saves.errors import SaveError
from game.saves.files import OpenSave, read_save, write_save
from game.saves.folder import SaveFolder, default_folder
from game.saves.listing import SaveEntry
from game.saves.parsing import parse_toml
from game.saves.rivals import as_rival
from game.saves.snapshot import LARGEST_FILE, dump_save, parse_save
