import pytest

from game.content.art import ArtError
from game.content.sites import sites, subjects
from game.ui.scene.strips import strips_of
from game.ui.scene.vignette import Sight, arranged, paint_vignette
from tests.support import CATALOG
from tests.ui.scene.test_scene_pictures import LOOKS, TRUE, TYPED, all_differ

PICTURES = sorted({scene.picture for scene in CATALOG.scenes.values()})


def strips(picture, look=TRUE, size=(80, 9)):
    return strips_of(paint_vignette(Sight(picture, "lakes"), *size, look), look.colours)


@pytest.mark.parametrize("look", [TRUE, TYPED])
def test_every_subject_can_be_drawn_and_no_two_alike(look):
    names = [name for name, one in subjects().items() if one.sketch or not look.sketched]
    assert all_differ([list(map(list, strips(name, look))) for name in names])


def test_every_scene_s_picture_fits_the_smallest_frame():
    for picture in PICTURES:
        for figure in arranged([name for name in picture.split() if name not in sites()]):
            assert figure.subject.sketch, picture
            assert figure.x + figure.sprite.width <= 62, picture
            assert figure.sprite.height - figure.sunk <= 15, picture


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", [(1, 1), (80, 9), (120, 23), (200, 35)])
def test_a_picture_fills_its_frame_exactly(size, look):
    found = strips("fog rowboat warden wisp whale", look, size)
    assert [strip.cell_length for strip in found] == [size[0]] * max(size[1], 2)
    assert not look.ascii or all(strip.text.isascii() for strip in found)


def test_a_rider_stands_on_the_carrier_before_it_or_else_swims():
    rider, rock = arranged(["rock", "siren"])
    assert rock.x <= rider.x < rider.x + rider.sprite.width <= rock.x + rock.sprite.width
    swimmer, rock = arranged(["siren", "rock"])
    assert rider.sunk < 0 < swimmer.sunk
    assert swimmer.x + swimmer.sprite.width < rock.x


def test_an_unknown_subject_is_named():
    with pytest.raises(ArtError, match="no walrus"):
        arranged(["rock", "walrus"])
