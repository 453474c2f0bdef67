"""Grounds and lairs, and what must stay visible in front of them."""

from itertools import cycle, product

import pytest
from msgspec.structs import replace

from game.content.sites import sites
from game.ui.scene import CastLine, Colours, Entrance, Fight, Look, Shadow, Shot
from game.ui.scene.colour import BLACK, WHITE, brightness
from game.ui.scene.sprites import CLEAR, fish, outlined, washed
from game.ui.scene.strips import reduced
from tests.support import CATALOG
from tests.ui.scene.test_scene_pictures import LOOKS, TRUE, TYPED, WATERS, all_differ, seen, staged, text

NAMED = [one for one in CATALOG.species.values() if one.lair]
COLOURS = [Colours.TRUE, Colours.INDEXED, Colours.BASIC]
HOURS = (0, 340, 440, 720, 1050, 1080, 1110)


def home_of(species):
    return "slack" if species == CATALOG.last_fish else species.water


def sites_on(water):
    grounds = [ground.id for ground in CATALOG.grounds.values() if water in ground.tables]
    return ["", *grounds, *(one.id for one in NAMED if home_of(one) == water)]


def gaps(canvas, behind, colours, sprite, x, y):
    """How far each pixel under a centred sprite differs in brightness from what it would be without it."""
    left, top = round(x) - sprite.width // 2, round(y) - sprite.height // 2
    for across, down, run in sprite.spans:
        for column in range(left + across, left + across + len(run)):
            ink, under = (each.pixels[top + down][column] for each in (canvas, behind))
            distinct = reduced(ink, colours) != reduced(under, colours)
            yield abs(brightness(ink) - brightness(under)) * distinct


def share_over(least, values):
    values = list(values)
    return sum(value > least for value in values) / len(values)


def test_every_ground_and_named_fish_has_a_site():
    assert {*CATALOG.grounds, *(one.id for one in NAMED)} <= set(sites())


@pytest.mark.parametrize("look", [TRUE, Look(Colours.INDEXED), TYPED])
@pytest.mark.parametrize("water", WATERS)
def test_no_two_sites_on_a_water_look_alike(water, look):
    assert all_differ([seen(staged(Shot(scenery=water, site=site), look)) for site in sites_on(water)])


@pytest.mark.parametrize("size", [(1, 2), (30, 5), (121, 23)])
def test_a_site_fills_any_size_exactly(size):
    for site in sites():
        picture = seen(staged(Shot(site=site), TRUE, size))
        assert [sum(run.cell_length for run in row) for row in picture] == [size[0]] * size[1]


@pytest.mark.parametrize("colours", COLOURS)
@pytest.mark.parametrize("water", WATERS)
def test_a_hooked_fish_stands_out_from_the_water_and_the_shadows(water, colours):
    """By a pale body or, on pale water, by a dark edge. The sites and the species take turns."""
    natives = [one for one in CATALOG.species.values() if home_of(one) == water]
    skies = product(HOURS, ("clear", "cloud", "rain", "fog", "storm"))
    look = Look(colours, calm=True)
    for (minute, weather), site, species in zip(skies, cycle(sites_on(water)), cycle(natives), strict=False):
        shot = Shot(0, water, minute, weather, site=site, shadows=(Shadow(1, 15, species.depth, 4),))
        scene = staged(replace(shot, fight=Fight(species.id, depth=species.depth)), look)
        elsewhere = staged(replace(shot, fight=Fight("roach", distance=-900)), look)
        pictures, body = (scene.paint(), elsewhere.paint(), colours), fish(species.id)
        edge = outlined(washed(body, WHITE), BLACK).recoloured(lambda ink: CLEAR if ink == WHITE else ink)
        by_body, by_edge = (gaps(*pictures, shape, *scene.positions.fish) for shape in (body, edge))
        stands_out = share_over(0.2, by_body) > 0.6 or share_over(0.25, by_edge) > 0.8
        assert stands_out, (minute, weather, site, species.id)


@pytest.mark.parametrize("colours", COLOURS)
@pytest.mark.parametrize("water", WATERS)
def test_shadows_stand_out_at_every_site(water, colours):
    look = Look(colours, calm=True)
    skies = [(0, "clear"), (720, "clear"), (720, "storm"), (1080, "clear")]
    for site, (minute, weather) in product(sites_on(water), skies):
        empty = Shot(0, water, minute, weather, site=site)
        shadows = tuple(Shadow(depth, 7 * depth, depth, 2) for depth in (1, 2, 3))
        scene = staged(replace(empty, shadows=shadows), look)
        pictures = scene.paint(), staged(empty, look).paint(), colours
        for one in scene.positions.swimmers.values():
            found = gaps(*pictures, one.sprite, one.x, one.y)
            assert share_over(0.12, found) > 0.6, (site, minute, weather, one.shadow)


@pytest.mark.parametrize("look", LOOKS)
def test_quirks_a_hunter_and_live_bait_all_show(look):
    plain, line = Shadow(1, 12, 2, 3), CastLine("waiting", 23, 2)
    shadows = [plain, replace(plain, quirks=1), replace(plain, quirks=2), replace(plain, hunter=True)]
    shots = [Shot(shadows=(one,), line=line) for one in shadows]
    shots.append(Shot(shadows=(plain,), line=replace(line, baited=True)))
    assert all_differ([seen(staged(shot, look)) for shot in shots])


def in_the_dark(lamp, look, species="lantern-widow"):
    fight = Fight(species, lamp=lamp, telling=True, progress=500)
    return staged(
        Shot(scenery="swamp", site="lantern-widow", shadows=(Shadow(1, 9, 3, 4),), fight=fight), look
    )


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(("lamp", "sign"), [(-1, "<<"), (0, "vv"), (1, ">>")])
def test_the_dark_hides_the_fish_and_signs_the_lamp(lamp, sign, look):
    assert sign in text(in_the_dark(lamp, look))
    assert seen(in_the_dark(lamp, look)) == seen(in_the_dark(lamp, look, "roach"))


def test_the_lamp_swings_or_sinks_in_black_water():
    def flame(lamp):
        scene = in_the_dark(lamp, TRUE)
        water = scene.paint().pixels[scene.stage.keel :]
        assert sum(row.count(BLACK) for row in water) > 0.75 * 80 * len(water)
        return next((row.index(WHITE), y) for y, row in enumerate(water) if WHITE in row)

    left, sunk, right = map(flame, (-1, 0, 1))
    assert left[0] + 10 < sunk[0] < right[0] - 10
    assert sunk[1] > left[1] + 5


@pytest.mark.parametrize("look", LOOKS)
def test_a_named_fish_swims_in_unless_all_is_calm(look):
    def stills(look):
        return [seen(staged(Shot(entrance=Entrance("abbess", done)), look)) for done in (0, 300, 1000)]

    assert all_differ(stills(look))
    first, _, last = stills(replace(look, calm=True))
    assert first == last != seen(staged(Shot(), replace(look, calm=True)))
