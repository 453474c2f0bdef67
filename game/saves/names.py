"""File names for anglers. A name only suggests one: it never chooses a path."""

import re
import unicodedata
import zlib
from collections.abc import Collection
from itertools import count

from game.engine.angler.names import LONGEST_NAME

# Windows takes the first few for devices, whatever follows the dot. The last is another file of ours.
_RESERVED = re.compile("con|prn|aux|nul|com[0-9]|lpt[0-9]|settings")


def stem_for(name: str) -> str:
    """Make a file name of small Latin letters, digits and hyphens, which every disk and mailer keeps."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    stem = "-".join(re.findall("[a-z0-9]+", bare))[:LONGEST_NAME].rstrip("-")
    if not stem:
        return f"angler-{zlib.crc32(letters.encode(errors='replace')):08x}"
    return f"angler-{stem}" if _RESERVED.fullmatch(stem) else stem


def free_file_name(name: str, taken: Collection[str]) -> str:
    stem, used = stem_for(name), {file.casefold() for file in taken}
    candidates = (f"{stem}.toml" if number == 1 else f"{stem}-{number}.toml" for number in count(1))
    return next(file for file in candidates if file not in used)


def free_name(name: str, taken: Collection[str]) -> str:
    """Number a name if it is taken: Ada, Ada 2, Ada 3."""
    used = {tidy(one) for one in taken}
    numbered = (f"{tidy(name)[: LONGEST_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return name if tidy(name) not in used else next(one for one in numbered if one not in used)


def tidy(name: str) -> str:
    """Normalise spaces and accents, so that names that look the same compare equal."""
    return " ".join(unicodedata.normalize("NFC", name).split())
