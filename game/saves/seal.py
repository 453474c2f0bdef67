"""The seal: a checksum at the end of a save, which shows if the file was cut short or edited."""

import hashlib
import json
import re

from game.saves.errors import SaveError, excerpt
from game.saves.parsing import Document

_HEADER = re.compile(r"^[ \t]*\[[ \t]*[\"']?([A-Za-z][\w-]*)", re.MULTILINE)
_SUM = re.compile(r"""\bsum["']?[ \t]*=[ \t]*["'][^"'\n]{0,200}["']""")


def seal_for(document: Document) -> Document:
    canonical = json.dumps(document, sort_keys=True, separators=(",", ":"), default=str)
    return {"values": _count_values(document), "sum": hashlib.sha256(canonical.encode()).hexdigest()}


def looks_sealed(text: str) -> bool:
    """Say whether text that does not parse still has its sum, as after a typo but not after a cut."""
    return _SUM.search(text) is not None


def cut_short() -> SaveError:
    return SaveError("It has no seal at its end, so it was cut short or is not a save.")


def open_seal(document: Document, text: str) -> bool:
    """Take the seal off the document. True if it was intact."""
    seal = document.pop("seal", None)
    if not isinstance(seal, dict) or "sum" not in seal:
        raise cut_short()
    if unknown := sorted(seal.keys() - {"sum", "values"}):
        raise SaveError("{key} is not a key of a save.", key=excerpt(f"seal.{unknown[0]}"))
    if not isinstance(seal["sum"], str):
        raise SaveError("{key} must be text in quotes.", key="seal.sum")
    if type(written := seal.get("values", 0)) is not int:
        raise SaveError("{key} must be a whole number.", key="seal.values")
    found = seal_for(document)
    if seal["sum"] == found["sum"]:
        return True
    # A tool that sorts tables moves the seal up, where it would outlive a cut. The count tells then.
    if _HEADER.findall(text)[-1:] != ["seal"] and (found["values"] < written or not text.endswith("\n")):
        raise SaveError(
            "It seems to be cut short after its seal. If you changed it yourself, move [seal] to the end."
        )
    return False


def _count_values(value: object) -> int:
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(map(_count_values, children))
