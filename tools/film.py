"""`python -m tools.film` films the real game for the README, into docs/pictures."""

import asyncio
import os
import sys
import tempfile
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from PIL import Image
from textual.pilot import Pilot

from game.content import load_catalog
from game.engine import views
from game.engine.catalog import Catalog
from game.engine.game import Game
from game.engine.state.world import TICKS_A_SECOND
from game.phrase import PhrasedError
from game.saves import SaveFolder
from game.script import Step
from game.session import Session
from game.text.language import set_language
from game.ui.app import SlackwaterApp
from game.ui.fishing.water import WaterScreen
from game.ui.scene import Look
from tools import cells, clips

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SIZE = (80, 24)

_CAREER = "seed 7\nnew Ada\nbot expert 70m\nashore"
_LEAD_IN, _AFTERMATH = 6, 150  # ticks before the cast, and after the landing
_TICKS_A_FRAME = 2
_POSTER_MS, _PICK_MS = 600, 4000
_GUTTER, _GUTTER_COLOUR = 12, "#3a4660"


class Frame(NamedTuple):
    grid: cells.Grid
    fight: views.FightView | None


class Camera:
    """The app with no terminal, on a clock that moves only when it is told to."""

    app: SlackwaterApp
    pilot: Pilot[None]

    def __init__(self) -> None:
        self.ticks = 0

    def clock(self) -> float:
        return self.ticks / TICKS_A_SECOND

    async def grab(self) -> cells.Grid:
        await self.app.inputs.drain()
        # Textual's only public way to the composited screen is an SVG.
        return cells.grid_of(self.app.screen._compositor.render_strips())

    async def visit(self, place: str, *keys: str) -> cells.Grid:
        self.app.open_place(place)
        await self.pilot.pause()
        await self.pilot.press(*keys)
        return await self.grab()

    async def record(self, steps: Iterable[Step]) -> list[Frame]:
        self.app.to_water()
        await self.pilot.pause()
        screen, session, frames = self.app.screen, self.app.session, []
        assert isinstance(screen, WaterScreen)
        # A game that opens in mid-fight opens paused, and would count down from three.
        WaterScreen.set_paused(screen, False)
        screen.scene.show_banner("")
        for step in steps:
            if not isinstance(step, int):
                session.do(step)
                continue
            for _ in range(step):
                self.ticks += 1
                screen.advance()
                if self.ticks % _TICKS_A_FRAME == 0:
                    frames.append(Frame(await self.grab(), views.fight(session.game)))
        return frames


@asynccontextmanager
async def filming(game: Game) -> AsyncIterator[Camera]:
    """Open the app on this game, with settings and saves of its own."""
    camera = Camera()
    with tempfile.TemporaryDirectory() as scratch, patch.dict(os.environ):
        os.environ["SLACKWATER_SETTINGS"] = str(Path(scratch, "settings.toml"))
        os.environ.pop("NO_COLOR", None)
        saves = SaveFolder(Path(scratch), game.catalog)
        camera.app = SlackwaterApp(
            game.catalog, saves, Session(game), look=Look(), clock=camera.clock, today=None
        )
        async with camera.app.run_test(size=SIZE) as camera.pilot:
            await camera.pilot.pause()
            yield camera


async def film_play(catalog: Catalog, path: Path) -> None:
    clip = clips.find_great_catch(clips.game_from_script(catalog, _CAREER, "swamp"), _LEAD_IN)
    async with filming(clip.game) as camera:
        frames = await camera.record([*clip.steps, _AFTERMATH])
        pick = await camera.visit("chart")
    # Where pictures do not move, the first frame is all that is seen.
    poster = max(frames, key=lambda frame: frame.fight.nerve if frame.fight else 0)
    grids = [frame.grid for frame in (poster, *frames)]
    pictures = _in_one_palette([cells.draw(grid) for grid in (*grids, pick)])
    lengths = [_POSTER_MS, *[1000 * _TICKS_A_FRAME // TICKS_A_SECOND] * len(frames), _PICK_MS]
    pictures[0].save(path, save_all=True, append_images=pictures[1:], duration=lengths, loop=0)


async def film_tour(catalog: Catalog, path: Path) -> None:
    angler = clips.game_from_script(catalog, _CAREER, "swamp")
    async with filming(clips.find_on_voyages(clips.copy_of(angler), clips.at_an_encounter).game) as camera:
        chart = await camera.visit("chart")
    async with filming(clips.copy_of(angler)) as camera:
        shop = await camera.visit("shop", "left")
        journal = await camera.visit("journal", "down", "down")
    clip = clips.find_on_voyages(angler, clips.in_a_named_fight_at_night)
    async with filming(clip.game) as camera:
        fight = _frame_of_tell("dazzle", await camera.record(clip.steps), 500).grid
    _two_by_two([cells.draw(grid) for grid in (chart, shop, journal, fight)]).save(path, optimize=True)


def _frame_of_tell(move: str, frames: list[Frame], thousandths: int) -> Frame:
    """Find the frame nearest to this far through a move's tell."""
    gaps = {
        index: abs(fight.progress - thousandths)
        for index, (_, fight) in enumerate(frames)
        if fight and fight.move.id == move and fight.telling
    }
    return frames[min(gaps, key=gaps.__getitem__)]


def _in_one_palette(pictures: list[Image.Image]) -> list[Image.Image]:
    """Give all frames one palette. With one each, still water would shimmer and the file would swell."""
    samples = [*pictures[::8], pictures[-1]]
    width, height = samples[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, height * index))
    # The last colour is left free to mean "as in the frame before".
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    return [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures]


def _two_by_two(pictures: list[Image.Image]) -> Image.Image:
    across, down = (side + _GUTTER for side in pictures[0].size)
    sheet = Image.new("RGB", (2 * across - _GUTTER, 2 * down - _GUTTER), _GUTTER_COLOUR)
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % 2 * across, index // 2 * down))
    return sheet


def main() -> int:
    set_language("en")
    catalog = load_catalog()
    try:
        cells.font()
        PICTURES.mkdir(parents=True, exist_ok=True)
        for film, path in ((film_play, PICTURES / "play.gif"), (film_tour, PICTURES / "tour.png")):
            asyncio.run(film(catalog, path))
            print(f"{path.name}: {path.stat().st_size // 1000} kB")
    except (cells.NoFontError, clips.NoClipError, PhrasedError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
