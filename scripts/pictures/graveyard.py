"""Paints the graveyard: a cruiser broken in two, and the wreckage that drifts over it."""

from dataclasses import replace

import numpy as np

from colour import Ramp, layer, shade, stack
from fields import STAGE_SIZE, Field, as_field, bell, pixel_grid, rotate, smoothstep
from noise import grain
from relief import Lighting, Relief
from warship import build_warship, ragged
from workshop import AMBER_LAMP, ARMOUR, IRON, PLATE, STEEL, Material, Site

CRUISER = ((-600, 130), (-520, 172), (-120, 176), (300, 142), (600, 70), (700, 22))
OLD_PAINT = Material("#6c98a8", panel_size=1.3)
LIGHTING = Lighting(sun="#4c8498", ambient="#06101c", bounce="#042440", haze="#020a12",
                    haze_heights=(-190, 30), sun_height=0.42, dapple=0.1, rim="#0094bc")
DRIFT_LIGHT = replace(LIGHTING, sun="#305060", haze_heights=(-60, 30), rim="#085068")
HAZE: Ramp = ((0, "#04202c"), (0.5, "#092c36"), (0.9, "#123e46"), (1.4, "#205058"))
HAZE_DEGREES = 57  # The haze lies along the wreck.
# For each half: where the middle of the whole ship would be, its heading, and the way it extends.
HALVES = ((428, 640, -45, -1), (505, 562, -69, 1))
HOLES = ((-290, 125, 50), (400, -75, 42))  # The u, v and radius of each shell hole.


def paint_cruiser() -> Field:
    """Return the landmark."""
    random = np.random.default_rng(4)
    origin = Site(Relief(*STAGE_SIZE), random)
    for x, y, degrees, direction in HALVES:
        site = origin.at(x, y, degrees=degrees, scale=0.8)
        u, v = site.grid()
        whole = u * direction + 0.22 * v
        plated = as_field(whole - 135)
        for hole_u, hole_v, radius in HOLES:
            plated = np.minimum(plated, 1.6 * (np.hypot((u - hole_u) / 1.5, v - hole_v) - radius))
        plated = as_field(np.minimum(plated + ragged(site, 17), whole * 3))
        build_warship(site, CRUISER, plated, as_field(whole - 5), OLD_PAINT, AMBER_LAMP, lit=0.18)
    for _ in range(150):
        along, across = random.normal(0, (150, 34))
        size = 0.1 + 0.5 * random.random()**4
        scrap(origin.at(468, 602, degrees=30).at(along, across, random.uniform(-110, 0), 0, size))
    wreck = origin.relief.paint(LIGHTING, random)
    return stack(_haze(random), wreck)


def _haze(random: np.random.Generator) -> Field:
    """Return the pale cloud against which the wreck shows."""
    along, across = rotate(*pixel_grid(*STAGE_SIZE, unit=1), HAZE_DEGREES)
    nearness = bell(np.hypot(along / 2.4, across), 400)
    density = nearness * np.exp(0.27 * grain(random, along.shape, 300, 1.8, stretch=1.8))
    return layer(shade(HAZE, density), 0.85 * smoothstep(0.05, 0.75, nearness))


def paint_wreckage() -> Field:
    """Return the drift."""
    random = np.random.default_rng(2)
    width, height = STAGE_SIZE
    origin = Site(Relief(width, height, tiled=True), random)
    for y in np.linspace(0, height, 44, endpoint=False):
        scrap(origin.at(random.uniform(45, width - 45), y, scale=0.2 + 0.55 * random.random()**3))
    return origin.relief.paint(DRIFT_LIGHT, random)


def scrap(site: Site) -> None:
    """Add a torn piece of a ship, about 80 long."""
    random = site.random
    site = site.at(0, 0, degrees=random.uniform(0, 360))
    kind = random.random()
    if kind < 0.22:
        site.truss((-48, 0), (20, 0), 15, 0, STEEL)
        site.pipe((20, 7), (50, 20), 2, 0, STEEL)
    elif kind < 0.34:
        site.tank((-22, 0), (14, 0), 11, 0, PLATE)
        site.pipe((14, 3), (48, 9), 2, 0, IRON)
    else:
        for v in (-11, 1, 12):
            site.pipe((-random.uniform(20, 50), v), (random.uniform(20, 50), v), 1.8, -9, STEEL)
        angles = (np.arange(5) + random.uniform(0, 0.9, 5)) * 2 * np.pi / 5
        site.slab([(38 * np.cos(angle), 21 * np.sin(angle)) for angle in angles], 0, ARMOUR, 5)
        site.clutter((-14, -8, 14, 8), 0, 3)
