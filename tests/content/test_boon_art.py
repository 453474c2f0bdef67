from itertools import combinations

import pytest

from game.content.art import ArtError, read_art
from game.content.boon_art import TOKEN, BoonArt, boon_art, boon_icon, boon_picture


def test_every_boon_has_art_and_all_art_has_a_boon(catalog):
    assert set(boon_art()) == {*catalog.boons, TOKEN}


@pytest.mark.parametrize(("draw", "width", "height"), [(boon_picture, 14, 12), (boon_icon, 4, 4)])
def test_drawings_are_one_size_and_no_two_are_nearly_the_same(draw, width, height):
    pixels = {}
    for boon in boon_art():
        rows = draw(boon).rows
        assert [len(row) for row in rows] == [width] * height, boon
        pixels[boon] = "".join(rows)
    for one, other in combinations(pixels, 2):
        differing = sum(a != b for a, b in zip(pixels[one], pixels[other], strict=True))
        assert differing >= width * height / 4, (one, other)


def test_a_boon_without_art_gets_the_token():
    assert boon_picture("home-made") == boon_picture(TOKEN)
    assert boon_icon("home-made") == boon_icon(TOKEN)


@pytest.mark.parametrize(
    ("icon", "cause"),
    [("WWWW WWWW WWWW", "icon"), ("WWWW WWW WWWW WWWW", "icon"), ("WWWW WZWW WWWW WWWW", "no colour for Z")],
)
def test_a_faulty_drawing_is_refused_with_its_file_and_cause(tmp_path, icon, cause):
    file = tmp_path / "mine.toml"
    file.write_text(f'[mine]\npicture = """{boon_art()[TOKEN].picture}"""\nicon = "{icon}"\n')
    with pytest.raises(ArtError, match=rf"mine\.toml.*{cause}"):
        read_art(file, dict[str, BoonArt])
