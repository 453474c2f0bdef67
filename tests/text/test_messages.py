import re

import polib
import pytest

from game.content import load_catalog
from tools import messages, templates
from tools.templates import Found

CATALOG = load_catalog()
SOURCE = """
class Sunk(PhrasedError): ...
class Holed(Sunk): ...
say("Said." if wet else "Dry.")
raise Holed("Holed.")
print("Not for players.")
say(entry.text)
say(f"{count} fish")
Phrase("Two " + halves)
Sunk("{}".format(count))
say("{count} {kind}", count=2)
"""
FOUND = [Found("roach", "species", "species.roach.name"), Found("Take {fish}.", "text", "game/text/a.py")]


def translate(path, text, translation, context=None):
    file = polib.pofile(str(path))
    file.find(text, msgctxt=context).msgstr = translation
    file.save()


def test_no_template_in_the_game_is_glued_together():
    assert list(templates.glued()) == []


def test_every_blank_in_the_game_is_given_a_value():
    # A balance claim gets its {gain} once it has been measured.
    assert [place for place in templates.unfilled() if not re.match(r"game/balance/.*: gain", place)] == []


def test_templates_are_found_by_their_syntax(tmp_path):
    (tmp_path / "game" / "ui").mkdir(parents=True)
    (tmp_path / "game" / "ui" / "a.py").write_text(SOURCE)
    found = {(one.text, one.area) for one in templates.in_source(tmp_path)}
    assert found == {(text, "screens") for text in ("Said.", "Dry.", "Holed.", "{count} {kind}")}
    assert list(templates.unfilled(tmp_path)) == ["game/ui/a.py:11: kind"]
    assert sorted(templates.glued(tmp_path)) == ["game/ui/a.py:10", "game/ui/a.py:8", "game/ui/a.py:9"]


def test_all_the_catalogs_prose_is_found_and_none_of_its_ids():
    places = {one.place for one in templates.in_catalog(CATALOG)}
    assert {"species.roach.clue", "words.epitaphs.1", "pages.tollkeeper.text.1"} <= places
    assert any(place.endswith(".failure.text") for place in places)
    assert not any(place.endswith((".id", ".water", ".colour")) for place in places)


def test_an_update_keeps_translations_and_files_each_template_once(tmp_path):
    messages.update(tmp_path, FOUND, CATALOG)
    translate(tmp_path / "text.po", "Take {fish}.", "Берём: {fish}.")
    moved = [Found("Take {fish}.", area, "elsewhere") for area in ("screens", "rules")]
    messages.update(tmp_path, moved, CATALOG)
    entries = [
        (path.stem, one.msgstr)
        for path in tmp_path.iterdir()
        for one in polib.pofile(str(path))
        if not one.msgctxt
    ]
    assert entries == [("rules", "Берём: {fish}.")]


def test_asking_for_a_case_makes_it_wanted_for_every_name_that_could_stand_there(tmp_path):
    messages.update(tmp_path, FOUND, CATALOG)
    translate(tmp_path / "text.po", "Take {fish}.", "Берём {fish:acc}.")
    translate(tmp_path / "text.po", ",", " ", "thousands separator")
    translate(tmp_path / "species.po", "roach", "плотва")
    assert list(messages.check(tmp_path, FOUND, CATALOG)) == ["species.po: missing: [acc] roach"]
    messages.update(tmp_path, FOUND, CATALOG)
    translate(tmp_path / "species.po", "roach", "плотву", "acc")
    messages.update(tmp_path, FOUND, CATALOG)
    assert list(messages.check(tmp_path, FOUND, CATALOG)) == []


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("{fish:cap acc} {fish:а/б/в}: {n} {n:а|б|в}", None),
        ("{n} {n:а|б|в}", "{fish} is left out"),
        ("{fish:а/б/в} {n}", "{fish} is left out"),
        ("{fish} {n} {cat}", "{cat} is not in the English"),
        ("{fish} {n} {n:а|б}", "{n} needs 3 plural forms"),
        ("{fish} {n} {fish:а/б}", "{fish} needs the forms m/f/n, or m/f/n/pl"),
        ("{fish:akk} {n}", "{fish} cannot take :akk"),
        ("{fish} {n:gen}", "{n} cannot take :gen"),
        ("{fish} {n", "a brace does not match"),
    ],
)
def test_a_translation_that_does_not_fit_its_english_is_named(translation, fault):
    assert list(messages.faults(None, "{fish}: {n} {n:coin|coins}", translation)) == (
        [fault] if fault else []
    )
