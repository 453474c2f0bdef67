import pytest
from msgspec.structs import replace
from textual.app import App

from game.ui.scene import CastLine, Colours, Fight, Look, SceneWidget, Shadow, Shot


class Pond(App):
    def __init__(self, look):
        super().__init__()
        self.scene = SceneWidget(look)

    def compose(self):
        yield self.scene

    def shown(self):
        return [strip.text for strip in self.screen._compositor.render_strips()]


@pytest.mark.parametrize("colours", [Colours.TRUE, Colours.NONE])
async def test_a_card_is_plain_text_and_gives_way_to_a_bite(colours):
    app = Pond(Look(colours))
    async with app.run_test(size=(80, 16)):
        app.scene.show_card("perch", ["[/b] окунь\x1b", "long " * 40])
        app.scene.show_banner("Dawn", frames=5)
        app.scene.show(Shot(frame=4))
        assert "Dawn" in app.shown()[0]
        assert any("[/b] окунь " in line for line in app.shown())
        assert {len(line) for line in app.shown()} == {80}
        app.scene.show(Shot(frame=5, line=CastLine("bite", 20, 1)))
        assert not any("окунь" in line or "Dawn" in line for line in app.shown())


async def test_the_mouse_finds_a_shadow_before_and_after_a_resize():
    app = Pond(Look(Colours.NONE))
    async with app.run_test(size=(80, 16)) as pilot:
        app.scene.show(Shot(shadows=(Shadow(7, 20, 2, 1, aimed=True), Shadow(8, 6, 3, 4))))
        for size in ((80, 16), (160, 41)):
            await pilot.resize_terminal(*size)
            y, line = next((y, line) for y, line in enumerate(app.shown()) if "[ " in line and "><" in line)
            assert app.scene.shadow_at(line.index("><"), y) == 7
            assert app.scene.shadow_at(2, 0) is None


async def test_only_what_changed_is_refreshed(monkeypatch):
    app = Pond(Look(calm=True))
    async with app.run_test(size=(80, 16)):
        shot = Shot(frame=100, fight=Fight("perch", depth=3))
        app.scene.show(shot)
        regions = []
        monkeypatch.setattr(app.scene, "refresh", lambda *changed, **_: regions.extend(changed))
        app.scene.show(replace(shot, frame=500))
        assert not regions
        app.scene.show(Shot(frame=501, fight=Fight("perch", depth=3, move="dazzle", telling=True)))
        assert regions
        assert all(region.y >= 7 for region in regions), "the sky has not changed"


async def test_with_calm_cues_come_at_once_and_put_off_slow_changes_by_two_seconds_at_most(monkeypatch):
    app = Pond(Look(calm=True))
    async with app.run_test(size=(80, 16)):
        painted = []
        monkeypatch.setattr(app.scene, "refresh", lambda *_, **__: painted.append(frame))
        for frame in range(100):
            fight = Fight("perch", depth=3, move="dazzle", telling=frame % 2 == 0)
            app.scene.show(Shot(frame=frame, fight=fight))
        for frame in range(100, 200):
            app.scene.show(Shot(frame=frame, fight=replace(fight, depth=1)))
        assert painted == [*range(100), 139]
