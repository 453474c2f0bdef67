"""Keeps a translation in step with the English.

    python -m tools.messages update    add new templates to assets/locale/ru/*.po and drop dead ones
    python -m tools.messages check     list what is untranslated, and translations that do not fit

game/text/language.py lists the grammar that a blank may ask for. Once a translation asks for a case or a
gender, `update` adds an entry to fill in for every name that could stand in that blank.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import polib

from game.content import load_catalog
from game.engine.catalog import Catalog
from game.text.language import CASES, GENDERS
from tools.templates import AREAS, ROOT, Found, blanks, in_catalog, in_source

Key = tuple[str | None, str]  # a context and the English

_PLURAL_FORMS = 3
_HEADER = {
    "Language": "ru",
    "Content-Type": "text/plain; charset=UTF-8",
    "Plural-Forms": "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;",
}
_SEPARATOR: Key = ("thousands separator", ",")
# The parts of the catalog whose names fill a blank of this name.
_FILLED_FROM = {
    "fish": ("species",),
    "species": ("species",),
    "water": ("waters",),
    "skill": ("skills", "crafts"),
    "craft": ("crafts",),
    "attribute": ("attributes",),
    "school": ("schools",),
    "material": ("materials",),
    "subject": ("species", "materials", "fittings"),
    "item": ("rods", "lures", "fittings", "waters"),
    "rod": ("rods",),
    "variant": ("variants",),
    "grade": ("grades",),
    "weather": ("weathers",),
    "condition": ("conditions",),
    "boon": ("boons",),
    "fitting": ("fittings",),
    "profession": ("professions",),
}


def update(folder: Path, found: Iterable[Found], catalog: Catalog) -> None:
    translated = read(folder)
    files = {area: polib.POFile(wrapwidth=0) for area in AREAS}
    for (context, text), (area, places) in _wanted(found, translated, catalog).items():
        entry = polib.POEntry(msgctxt=context, msgid=text, msgstr=translated.get((context, text), ""))
        entry.comment = "m, f, n or pl" if context == "gender" else ", ".join(places[:3])
        files[area].append(entry)
    folder.mkdir(parents=True, exist_ok=True)
    for area, file in files.items():
        file.metadata = _HEADER
        file.save(str(folder / f"{area}.po"))


def check(folder: Path, found: Iterable[Found], catalog: Catalog) -> Iterator[str]:
    translated = read(folder)
    for (context, text), (area, _) in _wanted(found, translated, catalog).items():
        translation = translated.get((context, text))
        for fault in faults(context, text, translation) if translation else ["missing"]:
            yield f"{area}.po: {fault}: {f'[{context}] ' if context else ''}{text}"


def read(folder: Path) -> dict[Key, str]:
    entries = (entry for path in sorted(folder.glob("*.po")) for entry in polib.pofile(str(path)))
    return {(entry.msgctxt, entry.msgid): entry.msgstr for entry in entries if entry.translated()}


def faults(context: str | None, text: str, translation: str) -> Iterator[str]:
    if context == "gender":
        yield from [] if translation in GENDERS else ["a gender is m, f, n or pl"]
        return
    try:
        english, ours = blanks(text), blanks(translation)
    except ValueError:
        yield "a brace does not match"
        return
    names = {name for name, _ in english}
    shown = {name for name, spec in ours if "|" not in spec and "/" not in spec}
    numbers = {name for name, spec in english if "|" in spec}
    for name in sorted({name for name, spec in english if "|" not in spec} - shown):
        yield f"{{{name}}} is left out"
    for name, spec in ours:
        allowed = {*CASES, "cap", *(f"~{other}" for other in names)} if name not in numbers else set()
        if name not in names:
            yield f"{{{name}}} is not in the English"
        elif "|" in spec:
            if spec.count("|") + 1 != _PLURAL_FORMS:
                yield f"{{{name}}} needs {_PLURAL_FORMS} plural forms"
        elif "/" in spec:
            if spec.count("/") + 1 not in (len(GENDERS) - 1, len(GENDERS)):
                yield f"{{{name}}} needs the forms m/f/n, or m/f/n/pl"
        elif (name, spec) not in english and not set(spec.split()) <= allowed:
            yield f"{{{name}}} cannot take :{spec}"


def _wanted(
    found: Iterable[Found], translated: dict[Key, str], catalog: Catalog
) -> dict[Key, tuple[str, list[str]]]:
    """List each entry that should exist, with its area and its places. A name's forms follow the name."""
    homes: dict[str, tuple[str, list[str]]] = {}
    for one in sorted(found, key=lambda one: AREAS.index(one.area)):
        places = homes.setdefault(one.text, (one.area, []))[1]
        places += [one.place] * (one.place not in places)
    forms: dict[str, set[str]] = {}
    in_use = [translated.get((None, text), "") for text in homes]
    for context, text in (*translated, *_forms_asked_for(in_use, catalog)):
        if context:
            forms.setdefault(text, set()).add(context)
    wanted = {_SEPARATOR: ("text", ["as in 12,500"])}
    for text, home in homes.items():
        wanted[None, text] = home
        wanted |= {(context, text): (home[0], []) for context in sorted(forms.get(text, ()))}
    return wanted


def _forms_asked_for(translations: list[str], catalog: Catalog) -> Iterator[Key]:
    asked: set[tuple[str, str]] = set()
    for translation in translations:
        try:
            found = blanks(translation)
        except ValueError:
            continue
        for name, spec in found:
            words = spec.split() if "|" not in spec else []
            asked |= {(name, "gender")} if "/" in spec else {(name, one) for one in words if one in CASES}
            for other in (word[1:] for word in words if word[0] == "~"):
                asked |= {(other, "gender"), *((name, gender) for gender in GENDERS[1:])}
    # A fish may come with its variant, which then takes the same case in the fish's gender.
    if ("variant", "f") in asked:
        cases = [case for case in CASES if ("fish", case) in asked]
        asked |= {("variant", f"{gender}{case}") for gender in ("", "f ", "n ") for case in cases}
    for name, context in asked:
        for part in _FILLED_FROM.get(name, ()):
            yield from ((context, entry.name) for entry in getattr(catalog, part).values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("mode", choices=("update", "check"))
    parser.add_argument("--folder", type=Path, default=ROOT / "assets" / "locale" / "ru")
    args, catalog = parser.parse_args(), load_catalog()
    found = [*in_catalog(catalog), *in_source()]
    try:
        if args.mode == "update":
            update(args.folder, found, catalog)
            return 0
        problems = list(check(args.folder, found, catalog))
    except OSError as error:
        print(error, file=sys.stderr)
        return 2
    print("\n".join(problems) or "Everything is translated.")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
