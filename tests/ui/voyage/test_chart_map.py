from collections import Counter
from itertools import product

import pytest

from game.engine import views
from game.engine.voyage.stops import STOPS
from game.pages.voyage.boat import short_name
from game.pages.voyage.ways import map_name
from game.text.language import say
from game.ui.scene import Look
from game.ui.scene.strips import strips_of
from game.ui.voyage.drawing import Drawing, Position
from game.ui.voyage.grid import Grid
from game.ui.voyage.terrain import chart_art
from tests.support import CATALOG, lie_at, new_game
from tests.ui.tour import speaking


def drawn(chart, scenery, look, size=(80, 9), **position):
    canvas = Drawing(Position(chart, scenery, **position), *size, look).paint()
    return "\n".join(strip.text for strip in strips_of(canvas, look.colours))


@pytest.mark.parametrize("look", [Look(), Look(ascii=True)])
@pytest.mark.parametrize("water", CATALOG.waters)
def test_the_ways_on_are_named_from_every_row(water, look):
    game = new_game(water=water)
    for row in range(CATALOG.waters[water].passage.rows + 1):
        lie_at(game, row=row)
        chart = views.chart(game)
        picture = drawn(chart, water, look, (80, 11))
        lanes = {way.lane for way in chart.ways}
        assert all(
            map_name(one) in picture for one in chart.stops if one.row == row + 1 and one.lane in lanes
        )


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("size", [(80, 9), (80, 10), (80, 11), (80, 13), (80, 15), (120, 23), (200, 40)])
def test_no_picture_name_or_route_touches_another(size, language):
    grid, taken = Grid(*size, rows=3), Counter()
    with speaking(language):
        names = [say(one.name) for one in CATALOG.grounds.values()] + [*map(short_name, STOPS)]
    width = max(map(len, names))
    for row, lane in product((1, 2), range(3)):
        x, top = grid.x(row), grid.top(lane)
        left = x + grid.half_picture + 1 if grid.names_beside else x - width // 2
        taken.update((column, grid.name_line(lane)) for column in range(left, left + width))
        picture = range(x - grid.half_picture, x - grid.half_picture + 7 * grid.scale)
        taken.update(product(picture, range(top, top + 2 * grid.scale)))
    between = range(grid.x(1) + grid.half_picture + 1, grid.x(2) - grid.half_picture)
    legs = [((1, start), (2, end)) for start, end in product(range(3), repeat=2) if abs(start - end) < 2]
    taken.update({(x, round(grid.line_along(*leg, x))) for leg in legs for x in between})
    assert set(taken.values()) == {1}
    assert all(0 <= line < grid.lines for _, line in taken)


def test_a_river_is_mostly_land_from_above_and_the_ocean_is_not():
    def land(water):
        game = new_game(water=water)
        lie_at(game, row=0)
        pixels = Drawing(Position(views.chart(game), water), 60, 23, Look()).paint().pixels
        return sum(pixel >> 8 & 255 > (pixel & 255) + 30 for row in pixels for pixel in row) / (60 * 46)

    assert land("river") > 0.4 > 0.15 > land("ocean")


def test_every_ground_has_a_picture_of_its_own():
    assert set(CATALOG.grounds) - set(chart_art().marks) == {"open-water"}


def test_fog_hides_the_names_of_stops_beyond_sight():
    game = new_game(water="lakes")
    voyage = lie_at(game, row=0)
    for stop in voyage.stops[1:-1]:
        stop.kind, stop.ground = "camp", None
    seen = sum(stop.kind == "camp" for stop in views.chart(game).stops)
    assert drawn(views.chart(game), "lakes", Look(), (200, 12)).count("Camp") == seen < len(voyage.stops) - 2


def test_the_boat_moves_as_it_is_rowed():
    game = new_game()
    lie_at(game)
    pictures = [drawn(views.chart(game), "river", Look(ascii=True), rowed=share) for share in (0.2, 0.6, 1)]
    gaps = [
        row.index("(", row.index("@") - 1) - row.index("@")
        for row in (line for one in pictures for line in one.splitlines() if "@" in line)
    ]
    assert gaps[0] > gaps[1]
    assert len(set(pictures)) == 3


def test_no_two_kinds_of_stop_share_a_glyph():
    assert len({sign.glyph for sign in STOPS.values()}) == len(STOPS)
