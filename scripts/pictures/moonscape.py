"""Paints the three strips of land that the rover drives past. Each tiles from left to right."""

import numpy as np

from colour import layer, rgb, stack, tint
from fields import ARCADE_SIZE, Field, as_field, bell, mix, smoothstep
from filters import shift, slopes
from noise import grain
from relief import DETAIL, Lighting, Relief
from terrain import craters, ridges, side_view
from workshop import AMBER_LAMP, ARMOUR, BLUE_LAMP, IRON, PLATE, STEEL, Material, Site

WIDTH = ARCADE_SIZE[0]
FAR_ROWS, NEAR_ROWS, GROUND_ROWS = 480, 280, 180
GROUND_LUMA = 0.44
OUTPOST_LIGHT = Lighting(sun="#304060", ambient="#0a101e", bounce="#0c2040", haze="#080e1c",
                         haze_heights=(-200, 0), dapple=0, lamplight=0.3)
GROUND_LIGHT = Lighting(sun="#606a80", ambient="#181e30", bounce="#101828", haze="#000000",
                        haze_heights=(-900, -800), shine=0, dapple=0.03, luma_limit=GROUND_LUMA)
RIMS = ((330, 400, 290), (1330, 330, 220), (1720, 620, 150), (2320, 400, 310))  # x, y and radius.
STONE = Material("#b4b4b4")


def _sunlight(heights: Field) -> Field:
    """Return the light on a map from a low sun on the left, with the shadows that it casts."""
    across, nearer = slopes(heights, tiled=True)
    facing = (0.75 * across - 0.25 * nearer + 0.45) / np.sqrt(1 + across**2 + nearer**2)
    shade = heights
    for step in (2**power for power in range(9)):
        shade = np.maximum(shade, shift(shade, step, 0, tiled=True) - 0.6 * step)
    sky = 0.2 / np.sqrt(1 + across**2 + nearer**2) + 0.08 * np.tanh(-nearer)
    return as_field(np.maximum(facing, 0) * smoothstep(14, 0, shade - heights) * 0.9 + sky)


def _distance(shape: tuple[int, int]) -> Field:
    """Return 1 for the farthest row of a map, falling to 0 for the nearest."""
    return as_field(np.linspace(1, 0, shape[0]))[:, None]


def paint_mountains() -> Field:
    random = np.random.default_rng(12)
    shape = (1500, WIDTH * DETAIL)
    far = _distance(shape)
    heights = ridges(random, shape, 1150)**1.15 * 640
    heights *= smoothstep(-0.12, 0.75, far) * smoothstep(1.05, 0.85, far)
    heights += 1.6 * grain(random, shape, 40, 1.7)
    colour = rgb("#081022") + tint("#2a3c60", _sunlight(heights))
    haze = 0.3 * far + 0.6 * np.exp(-np.maximum(heights, 0) / 110)
    colour = mix(colour, rgb("#122444"), haze[..., None])
    picture = side_view(heights + 210 * far, colour, FAR_ROWS, DETAIL)
    return layer(picture[..., :3], picture[..., 3])


def paint_crater_rims() -> Field:
    random = np.random.default_rng(4)
    shape = (900, WIDTH * DETAIL)
    far = _distance(shape)
    x, y = np.meshgrid(as_field(np.arange(shape[1])), as_field(np.arange(shape[0])))
    heights = craters(random, shape, 500, (7, 90)) + 4 * grain(random, shape, 220, 2.3)
    rugged = 0.45 + ridges(random, shape, 420)
    for centre_x, centre_y, radius in RIMS:
        across = (x - centre_x + shape[1] / 2) % shape[1] - shape[1] / 2
        distance = np.hypot(across, y - centre_y) / radius
        heights += radius * 0.52 * rugged * np.exp(-np.hypot(distance - 1, 0.03) * 4.4)
    heights *= smoothstep(0, 0.05, far) * smoothstep(1, 0.95, far)
    colour = rgb("#04070f") + tint("#121a2e", _sunlight(heights))
    land = side_view(heights + 2 + 175 * far, colour, NEAR_ROWS, DETAIL)

    site = Site(Relief(WIDTH, NEAR_ROWS), random)
    for x_place, build in ((450, _outpost), (800, _dish), (1395, _mast)):
        build(site.at(x_place, float(np.argmax(land[:, x_place, 3] > 0.5)) + 2))
    return stack(site.relief.paint(OUTPOST_LIGHT, random), layer(land[..., :3], land[..., 3]))


def _outpost(site: Site) -> None:
    site.dome((-22, -6), 34, 0, ARMOUR)
    site.tank((0, -16), (62, -16), 12, 4, PLATE)
    site.block((-60, -8, 70, 30), 36, PLATE, 3)
    site.lamps((-44, -19), (0, -19), 7, 36, AMBER_LAMP, 0.9)
    site.lamps((20, -17), (56, -17), 4, 20, AMBER_LAMP)
    _mast(site.at(34, -10, -10, scale=0.7))


def _dish(site: Site) -> None:
    for foot in (-17, 17):
        site.truss((foot, 24), (0, -46), 7, 0, STEEL)
    site.block((-24, -12, 24, 30), 8, PLATE, 3)
    site.lamps((-14, -6), (14, -6), 4, 9, AMBER_LAMP)
    bowl = site.at(0, -52, 12, 32)

    def shell(u: Field, v: Field) -> Field:
        depth = 1 - (u / 44)**2 - ((v + 10) / 20)**2
        return as_field(np.where((depth > 0) & (v > -10), 20 * np.sqrt(np.abs(depth)), np.nan))

    bowl.solid((-44, -10, 44, 10), shell, ARMOUR)
    for u in (-34, 34):
        bowl.pipe((u, -10), (0, -42), 1, 0, STEEL)
    bowl.lamps((0, -42), (1, -42), 1, 3, BLUE_LAMP)


def _mast(site: Site) -> None:
    site.truss((0, 30), (0, -74), 8, 0, STEEL)
    site.pipe((0, -74), (0, -100), 1, 0, STEEL)
    for v, half in ((-58, 15), (-70, 10)):
        site.pipe((-half, v), (half, v), 1.4, 3, IRON)
    site.lamps((0, -78), (1, -78), 1, 4, AMBER_LAMP)


def paint_regolith() -> Field:
    random = np.random.default_rng(2)
    site = Site(Relief(WIDTH, GROUND_ROWS, tiled=True), random)
    rows, columns = shape = site.relief.shape
    pits = craters(random, (rows * 3, columns), 420, (6, 80))[::3] * 0.42
    soil = pits + 0.55 * grain(random, shape, 60, 1.7, stretch=2.5)
    site.relief.cover(soil, tint(STONE.colour, np.exp(0.06 * grain(random, shape, 80, stretch=8))))
    for _ in range(420):
        y = random.uniform(12, GROUND_ROWS - 14)
        radius = 1.5 + (3 + y / 12) * random.random()**6
        site.at(random.uniform(0, WIDTH), y, degrees=random.normal(0, 20)).rock(radius, STONE)
    depth = as_field(np.arange(GROUND_ROWS))[:, None, None]
    colour = site.relief.paint(GROUND_LIGHT, random)[..., :3] * (0.42 + 0.85 * np.exp(-depth / 60))
    colour = mix(colour, rgb("#7888a8"), 0.9 * bell(depth, 3.5))
    return layer(colour, np.ones_like(colour[..., 0]), GROUND_LUMA)
