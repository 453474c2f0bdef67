"""Draw the route: a flight of pools with a gate after each, and under them the names and the tolls."""

from rich.text import Text
from textual.geometry import Size

from game.content.route_art import route_art
from game.engine.catalog import Catalog
from game.pages.expedition.route import RouteMap
from game.pages.words import named
from game.text import amounts
from game.text.language import say
from game.ui import theme
from game.ui.scene import Look
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import mix, parse, ramp
from game.ui.scene.sprites import Sprite
from game.ui.widgets.pictures import lines_of

CAPTION_ROWS = 2
_FEWEST_ROWS = 6
_DOUBLED_FROM = Size(140, 12)
_GATE = 2  # pixels wide
_HAZE = 0.45  # on the pools that the boat has yet to reach


def panorama(catalog: Catalog, route: RouteMap, look: Look, room: Size) -> list[Text]:
    """Draw the route over its captions. With too few rows, or no colour, the captions stand alone."""
    rows = room.height - CAPTION_ROWS
    if passed := max(0, len(route.legs) - len(catalog.waters)):  # off the chart, the first pools drop out
        route = RouteMap(route.legs[passed:], route.paid - passed, (route.boat or 0) - passed, route.lost)
    if rows < _FEWEST_ROWS:
        return _captions(catalog, route, room.width)
    scale = 2 if room.width >= _DOUBLED_FROM.width and rows >= _DOUBLED_FROM.height else 1
    small = _painted(route, -(-room.width // scale), -(-2 * rows // scale)).pixels
    pixels = [[small[y // scale][x // scale] for x in range(room.width)] for y in range(2 * rows)]
    return [*lines_of(Canvas(pixels), look), *_captions(catalog, route, room.width)]


def _painted(route: RouteMap, width: int, height: int) -> Canvas:
    art, count = route_art(), len(route.legs)
    sky = tuple(map(parse, art.sky))
    canvas = Canvas([[ramp(sky, min(1, y / (height - 4)))] * width for y in range(height)])
    step = max(1, (height - 9) // 5)
    surfaces = [height - 5 - step * (count - 1 - place) for place in range(count)]
    edges = [width * place // count for place in range(count + 1)]
    for place, (water, _) in enumerate(route.legs):
        _pool(canvas, water, edges[place], edges[place + 1], surfaces[place], 4 + place)
    for place in range(count):
        _gate(canvas, edges[place + 1] - _GATE, surfaces[place], place < route.paid)
    if route.boat is not None:
        here = int(route.boat)
        for y in range(height):
            canvas.bar(
                edges[here + 1], y, width, parse(theme.PAPER), _HAZE if route.paid or route.boat else 0
            )
        boat = Sprite.of(art.drawing("wreck" if route.lost and route.boat % 1 < 0.9 else "boat"))
        free = edges[here + 1] - edges[here] - _GATE - boat.width
        canvas.blit(boat, edges[here] + free * (route.boat % 1), surfaces[here] + 1 - boat.height)
    return canvas


def _pool(canvas: Canvas, water: str, left: int, right: int, surface: int, depth: int) -> None:
    art = route_art()
    pool = art.pools.get(water) or next(iter(art.pools.values()))
    top, bed = map(parse, pool.colours)
    for down in range(canvas.height - surface):
        colour = mix(top, bed, (down / depth) ** 0.6) if down < depth else parse(art.earth)
        canvas.bar(left, surface + down, right - left, colour)
    for name, across, down in pool.pieces:
        sprite = Sprite.of(art.drawing(name))
        x = left + (right - left - _GATE - sprite.width) * across / 100
        canvas.blit(sprite, x, surface + down - sprite.height, 0.6 if down > 0 else 1)


def _gate(canvas: Canvas, x: int, surface: int, paid: bool) -> None:
    """Paint a lock's gate. One that is paid stands open, with a green lamp."""
    inks = {key: parse(ink) for key, ink in route_art().colours.items()}
    for y in range(surface - 2, canvas.height):
        if not paid or y > surface + 1:
            canvas.dot(x, y, inks["t" if y % 3 else "b"])
        canvas.dot(x + 1, y, inks["d"])
    canvas.dot(x + 1, surface - 3, parse(theme.GOOD) if paid else inks["y"])


def _captions(catalog: Catalog, route: RouteMap, width: int) -> list[Text]:
    names, tolls, count = Text(no_wrap=True), Text(no_wrap=True), len(route.legs)
    for place, (water, toll) in enumerate(route.legs):
        room, due = width * (place + 1) // count - width * place // count, place == route.paid
        name = Text(
            ("► " if due else "") + named(catalog.waters[water]), theme.BRIGHT if due else theme.LABEL
        )
        if place < route.paid:
            price = Text(say("paid"), theme.GOOD)
        else:
            price = Text(
                amounts.number(toll), (theme.BAD if route.lost else theme.GOLD) if due else theme.LABEL
            )
        for line, words in ((names, name), (tolls, price)):
            words.align("center", room)
            line.append(words)
    return [names, tolls]
