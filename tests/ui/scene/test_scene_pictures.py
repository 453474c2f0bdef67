from itertools import combinations, product

import pytest
from msgspec.structs import replace

from game.ui.scene import CastLine, Colours, Fight, Flourish, Look, Shadow, Shot, portrait
from game.ui.scene.backdrop import BackdropSpec, backdrop
from game.ui.scene.colour import brightness
from game.ui.scene.scene import ScenePainter
from game.ui.scene.strips import CellRow, reduced, strips_of

WATERS = ["river", "lakes", "swamp", "sea", "ocean", "slack"]
MOVES = ["surge", "run", "leap", "feint", "sulk", "rush"]
MOVES += ["roll", "headshake", "dazzle", "kite", "tailwalk", "stillness"]
TRUE, TYPED = Look(), Look(Colours.NONE, ascii=True)
LOOKS = [TRUE, Look(Colours.INDEXED), Look(Colours.BASIC), Look(ascii=True), TYPED]


def staged(shot, look=TRUE, size=(80, 16)):
    scene = ScenePainter(*size, look)
    scene.shot = shot
    return scene


def seen(scene):
    return [list(strip) for strip in strips_of(scene.paint(), scene.look.colours)]


def text(scene):
    return "\n".join(strip.text for strip in strips_of(scene.paint(), scene.look.colours))


def all_differ(pictures):
    return all(first != second for first, second in combinations(pictures, 2))


def cells(strip):
    """The two colours that each cell shows, however they were encoded."""
    for run in strip:
        ink, paper = run.style.color, run.style.bgcolor
        for letter in run.text:
            halves = {" ": (paper, paper), "▀": (ink, paper), "▄": (paper, ink), "█": (ink, ink)}
            yield halves.get(letter, (letter, ink, paper))


@pytest.mark.parametrize("look", LOOKS)
def test_each_water_has_a_picture_of_its_own(look):
    assert all_differ([seen(staged(Shot(scenery=water), look)) for water in WATERS])


@pytest.mark.parametrize("size", [(1, 2), (30, 5), (80, 17), (121, 23), (200, 53)])
@pytest.mark.parametrize("look", [TRUE, TYPED])
def test_the_picture_fills_any_size_exactly(size, look):
    for water in WATERS:
        fight = Fight("pike", distance=1900, move="run", side=1, snag=900, trance=True)
        scene = staged(Shot(80, water, 1080, "storm", fight=fight), look, size)
        assert [sum(run.cell_length for run in row) for row in seen(scene)] == [size[0]] * size[1]


@pytest.mark.parametrize("colours", [Colours.TRUE, Colours.INDEXED, Colours.BASIC])
@pytest.mark.parametrize("water", WATERS)
def test_shadows_stand_out_at_every_hour_and_depth(water, colours):
    shadows = tuple(Shadow(depth, 6 * depth, depth, 2) for depth in (1, 2, 3))
    for minute, weather in product((0, 340, 720, 1050, 1080, 1110), ("clear", "fog", "storm")):
        empty = Shot(0, water, minute, weather)
        scene = staged(replace(empty, shadows=shadows), Look(colours))
        stocked, bare = scene.paint(), staged(empty, Look(colours)).paint()
        for swimmer in scene.positions.swimmers.values():
            fish, behind = (each.pixels[round(swimmer.y)][round(swimmer.x)] for each in (stocked, bare))
            assert reduced(fish, colours) != reduced(behind, colours)
            assert abs(brightness(fish) - brightness(behind)) > 0.13, (minute, weather, swimmer.shadow)


@pytest.mark.parametrize("look", [TRUE, Look(calm=True), TYPED])
def test_no_two_tells_look_alike(look):
    tells = [Fight("perch", move=move, telling=True, progress=700, side=1) for move in ["lull", *MOVES]]
    assert all_differ([seen(staged(Shot(fight=fight), look)) for fight in tells])


def test_an_unknown_move_looks_like_a_lull():
    lull, other = (seen(staged(Shot(fight=Fight("perch", move=move)))) for move in ("lull", "waltz"))
    assert lull == other


def test_a_leap_clears_the_water_and_a_sulk_lies_on_the_bed():
    def height(move):
        scene = staged(Shot(fight=Fight("perch", move=move, progress=500)))
        scene.paint()
        return scene.positions.fish[1]

    assert height("leap") + 4 < staged(Shot()).stage.surface < height("lull") < height("sulk")


@pytest.mark.parametrize("look", LOOKS)
def test_waiting_a_nibble_and_a_bite_are_told_apart(look):
    phases = ("flying", "sinking", "waiting", "nibble", "bite")
    assert all_differ([seen(staged(Shot(line=CastLine(phase, 14, 3, 500)), look)) for phase in phases])


def test_the_aimed_shadow_is_marked_without_colour():
    assert "[ <>< ]" in text(staged(Shot(shadows=(Shadow(1, 12, 2, 1, aimed=True),)), TYPED))


@pytest.mark.parametrize("look", [TRUE, Look(calm=True), TYPED])
@pytest.mark.parametrize("moment", list(Flourish))
def test_a_moment_shows_and_is_over_in_three_seconds(moment, look):
    scene, plain = staged(Shot(), look), staged(Shot(), look)
    scene.play(moment, "perch", "golden")
    scene.shot = plain.shot = Shot(frame=3)
    assert seen(scene) != seen(plain)
    scene.shot = plain.shot = Shot(frame=60)
    assert seen(scene) == seen(plain)


@pytest.mark.parametrize("water", WATERS)
def test_nothing_moves_for_show_when_calm(water):
    shot = Shot(0, water, 60, "storm", shadows=(Shadow(1, 12, 2, 3),), line=CastLine("waiting", 12, 2))
    first, later = (seen(staged(replace(shot, frame=frame), Look(calm=True))) for frame in (0, 83))
    assert first == later
    assert seen(staged(shot)) != seen(staged(replace(shot, frame=83)))


@pytest.mark.parametrize("look", LOOKS)
def test_rows_patched_frame_by_frame_match_a_fresh_picture(look):
    scene = staged(Shot(), look)
    rows = [CellRow(index, 80, look.colours) for index in range(16)]
    for frame in range(48):
        fight = Fight("pike", move=MOVES[frame // 4], telling=frame % 4 < 2, progress=frame % 4 * 300)
        scene.shot, scene.banner = Shot(frame, "sea", 1040 + frame, "rain", fight=fight), "魚" * (frame % 5)
        canvas = scene.paint()
        for row in rows:
            row.update(canvas)
        if frame % 6 == 5:
            fresh = strips_of(canvas, look.colours)
            assert [list(cells(row.strip)) for row in rows] == [list(cells(strip)) for strip in fresh]


@pytest.mark.parametrize("water", WATERS)
def test_ascii_means_ascii(water):
    scene = staged(Shot(scenery=water, fight=Fight("pike")), Look(ascii=True))
    scene.banner = "Pike · 3 kg… щука"
    assert text(scene).isascii()
    assert "Pike - 3 kg..." in text(scene)


def test_a_portrait_doubles_and_a_silhouette_gives_no_colour_away():
    small, large = portrait("perch", TRUE), portrait("perch", TRUE, scale=2)
    assert large[0].cell_len == 2 * small[0].cell_len
    assert len({span.style.color for line in small for span in line.spans}) > 2
    hidden = portrait("perch", TRUE, silhouette=True)
    assert len({span.style.color for line in hidden for span in line.spans}) == 1
    assert "".join(line.plain for line in portrait("perch", TYPED)).isascii()


def test_a_gap_of_water_parts_two_shadows_that_overlap():
    def inked(*shadows):
        scene, empty = (staged(Shot(shadows=some), Look(calm=True)) for some in (shadows, ()))
        for frame in range(0, 60, 3):
            scene.shot, empty.shot = replace(scene.shot, frame=frame), replace(empty.shot, frame=frame)
            pixels, water = scene.paint().pixels, empty.paint().pixels
        return {(x, y) for y, row in enumerate(water) for x, ink in enumerate(row) if pixels[y][x] != ink}

    large, small = Shadow(1, 12, 2, 4), Shadow(2, 13, 2, 1)
    near = inked(small)
    around = {(x + dx, y + dy) for x, y in near for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))} - near
    assert around & inked(large)
    assert near <= inked(small, large)
    assert not around & inked(small, large)


@pytest.mark.parametrize("size", [(80, 16), (160, 40)])
def test_painting_only_below_the_keel_leaves_nothing_out_there(size):
    shot = Shot(frame=9, shadows=(Shadow(1, 8, 1, 3),), fight=Fight("pike", distance=0, depth=1, tension=990))
    whole, below = staged(shot, size=size), staged(shot, size=size)
    keel = whole.stage.keel
    assert whole.paint().pixels[keel:] == below.paint(only_below=True).pixels[keel:]


def test_the_light_waits_for_a_short_fight_but_not_for_a_long_one():
    def zenith(minute, fight):
        scene.shot = Shot(frame=8 * minute, minute=minute, fight=fight)
        return max(top := scene.paint().pixels[0], key=top.count)

    scene, fight = staged(Shot()), Fight("perch")
    first = zenith(1080, fight)
    assert zenith(1092, fight) == first
    later = zenith(1110, fight)
    assert later != first
    assert zenith(1122, None) != later


@pytest.mark.parametrize(("water", "minute"), [("river", 720), ("lakes", 1050), ("ocean", 0)])
def test_the_line_shows_against_the_sky_at_the_top_of_a_leap(water, minute):
    shot = Shot(scenery=water, minute=minute, fight=Fight("perch", move="leap", progress=500, tension=300))
    scene = staged(shot)
    canvas, sky = scene.paint(), backdrop(BackdropSpec.of(shot, scene.stage, TRUE))
    for x in range(round(scene.positions.tip[0]) + 2, round(scene.positions.fish[0]) - 12):
        columns = ([brightness(row[x]) for row in picture.pixels] for picture in (canvas, sky))
        assert max(abs(now - before) for now, before in zip(*columns, strict=True)) > 0.2
