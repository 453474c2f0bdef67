import pytest

from game.engine import views
from game.engine.voyage.stops import STOPS
from game.pages.voyage.boat import short_name
from game.ui.scene import Look
from game.ui.scene.strips import strips_of
from game.ui.voyage.drawing import Drawing, Position
from tests.support import CATALOG, lie_at, new_game


def drawn(chart, scenery, look, size=(80, 9), **position):
    canvas = Drawing(Position(chart, scenery, **position), *size, look).paint()
    return "\n".join(strip.text for strip in strips_of(canvas, look.colours))


@pytest.mark.parametrize("look", [Look(), Look(ascii=True)])
@pytest.mark.parametrize("water", CATALOG.waters)
def test_the_ways_on_and_the_lair_are_named_from_every_row(water, look):
    game = new_game(water=water)
    for row in range(CATALOG.waters[water].passage.rows + 1):
        lie_at(game, row=row)
        chart = views.chart(game)
        picture = drawn(chart, water, look)
        assert all(short_name(way.kind) in picture for way in chart.ways)
        assert "Lair" in picture


def test_fog_hides_the_names_of_stops_beyond_sight():
    game = new_game(water="lakes")
    voyage = lie_at(game, row=0)
    for stop in voyage.stops[1:-1]:
        stop.kind = "camp"
    seen = sum(stop.kind == "camp" for stop in views.chart(game).stops)
    assert drawn(views.chart(game), "lakes", Look(), (200, 12)).count("Camp") == seen < len(voyage.stops) - 2


def test_the_boat_moves_as_it_is_rowed():
    game = new_game()
    lie_at(game)
    pictures = [drawn(views.chart(game), "river", Look(ascii=True), rowed=share) for share in (0.2, 0.6, 1)]
    places = [picture.index("@") for picture in pictures]
    assert places == sorted(set(places))


def test_no_two_kinds_of_stop_share_a_glyph():
    assert len({sign.glyph for sign in STOPS.values()}) == len(STOPS)
