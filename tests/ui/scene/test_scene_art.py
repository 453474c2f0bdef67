import pytest

from game.content import art


@pytest.mark.parametrize("file", sorted((art.ART / "scenery").glob("*.toml")), ids=lambda file: file.stem)
def test_a_shore_fits_under_the_smallest_sky(file):
    scenery = art.scenery(file.stem)
    assert all(len(piece.rows) + piece.lift * 0.14 <= 14 for piece in scenery.shore)
    assert len(scenery.sketch.skyline) <= 7


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ('[eel]\ncolours = { g = "#112233" }\nrows = ["gx"]', "no colour for x"),
        ('[eel]\ncolours = { g = "green" }\nrows = ["g"]', "colours"),
        ('[eel]\ncolours = {}\nrows = ["."]\nrow = 1', "unknown field `row`"),
        ("[eel", "Expected"),
    ],
)
def test_bad_art_names_the_file_and_the_cause(tmp_path, toml, cause):
    file = tmp_path / "eels.toml"
    file.write_text(toml)
    with pytest.raises(art.ArtError, match=rf"eels\.toml.*{cause}"):
        art.read_art(file, dict[str, art.Drawing])
