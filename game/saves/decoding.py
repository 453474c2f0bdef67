"""Turn a file's bytes into text."""

import json

from game.saves.errors import SaveError


def read_text(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32 into text with no byte-order mark, and with Unix line ends."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        if error.reason in ("unexpected end of data", "truncated data"):
            raise SaveError(
                "The file is cut short in the middle of a letter on line {line}, or is not UTF-8.", line=line
            ) from None
        raise SaveError("Line {line} is not UTF-8 text. Save the file as UTF-8.", line=line) from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
