"""Paints the ion storm: a vortex of cloud, the lightning in it, and the scud that blows over it.

The vortex is a volume, which is cut into level slices and painted from the top one down. Each slice
hides and shades those below it. Lengths are in pixels.
"""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np

from colour import LUMA_WEIGHTS, Ramp, layer, rgb, shade, stack, tint
from fields import STAGE_SIZE, Field, Point, as_field, bell, mix, pixel_grid, rotate, smoothstep
from filters import blur, lines, shift
from noise import grain
from volume import billows

EYE = (30, -190)  # From the centre of the picture.
SLICES = 84
SLICE_GAP = 5
LEAN = 2  # How far down the picture each slice lies from the one above.
SUN_STEP = (4, 4)  # How far sunlight moves right and down between slices.
FORESHORTENING = 1.18
FUNNEL = (300, 240)  # Depth and radius.
ARM_COUNT = 3
ARM_WINDING = 7.8
ARM_HEIGHT = 50
LUMP_BLOCK = 120
LUMP_SPACING = 12
LUMPS = ((105, 62), (44, 30), (19, 16), (8, 8))  # The spacing and height of each size of lump.
SOFTNESS = 15
SUNLIT: Ramp = ((0, "#070418"), (0.3, "#0e082c"), (0.6, "#1e1252"), (0.85, "#301e78"),
                (1.15, "#4c3498"))
EYE_COLOUR = "#1c38d8"
FLASH: Ramp = ((0, "#140c58"), (0.45, "#3828c0"), (1, "#5860ff"))
FLASH_LUMA = 0.29
BOLT_COLOUR = "#9c9cff"
BOLTS = (((470, 470), (110, 1010)), ((800, 70), (420, 560)), ((330, 560), (830, 1090)))


class _Lumps:
    """One size of lump, read a slice at a time from a block that repeats in mirror image."""

    def __init__(self, block: Field, x: Field, y: Field, spacing: float) -> None:
        self._block = block
        self._scale = LUMP_SPACING / spacing
        columns, rows = (_fold(along * self._scale) for along in rotate(x, y, spacing))
        self._index = rows.astype(np.intp) * LUMP_BLOCK + columns.astype(np.intp)
        self._across, self._down = columns % 1, rows % 1

    def at(self, depth: float) -> Field:
        place = _fold(as_field(depth * self._scale + 20))
        above, below = self._block[int(place):int(place) + 2]
        sheet = mix(above, below, as_field(place % 1)).ravel()
        upper, lower = (
            mix(sheet[start:].take(self._index), sheet[start + 1:].take(self._index), self._across)
            for start in (0, LUMP_BLOCK)
        )
        return mix(upper, lower, self._down)


def _fold(place: Field) -> Field:
    last = LUMP_BLOCK - 1.01
    return as_field(np.abs(place % (2 * last) - last))


@cache
def paint_vortex() -> Field:
    """Return the landmark, which is opaque."""
    random = np.random.default_rng(3)
    width, height = STAGE_SIZE
    margin = SLICES * LEAN
    x, y = pixel_grid(width, height + margin, unit=1)
    x, y = rotate(x - EYE[0], y - EYE[1], 18)
    y *= FORESHORTENING
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    spiral = np.log(radius + 40)
    arms = np.sin(ARM_COUNT * angle + ARM_WINDING * spiral + 0.6 * grain(random, x.shape, 500, 4))
    cloud_top = 95 + FUNNEL[0] * bell(radius, FUNNEL[1])**1.4
    cloud_top -= ARM_HEIGHT * arms * smoothstep(20, 200, radius)
    twisted = angle + 0.55 * spiral
    block = billows((LUMP_BLOCK,) * 3, LUMP_SPACING, random)
    lumps = [(_Lumps(block, radius * np.cos(twisted), radius * np.sin(twisted), spacing), tall)
             for spacing, tall in LUMPS]

    sun, sky = np.ones_like(x), np.ones_like(x)
    clear = np.ones((height, width), dtype=np.float32)
    light, glow = np.zeros_like(clear), np.zeros_like(clear)
    for index in range(SLICES):
        depth = index * SLICE_GAP
        inside = depth - cloud_top + sum(1.7 * tall * size.at(depth) for size, tall in lumps)
        opacity = 0.55 * smoothstep(-SOFTNESS / 2, SOFTNESS, inside)
        rows = slice(margin - index * LEAN, margin - index * LEAN + height)
        seen = clear * opacity[rows]
        light += seen * (0.8 * sun[rows] + 0.5 * sky[rows]) * (1 - 0.75 * index / SLICES)
        glow += seen * sky[rows] * (index / SLICES)**2
        clear -= seen
        sun = blur(shift(sun * (1 - 0.85 * opacity), *SUN_STEP), 1)
        sky = blur(sky * (1 - 0.4 * opacity), 3)

    light *= 1 - 0.3 * smoothstep(420, 900, radius[:height])  # Calmer where the player flies.
    eye = bell(radius[:height], 260)
    whirl = np.sin(2 * angle + 13 * spiral + 0.7 * grain(random, x.shape, 90, 2.2))
    abyss = (0.8 + 0.12 * whirl)[:height]
    colour = shade(SUNLIT, light) + tint(EYE_COLOUR, (1.5 * glow + clear * abyss) * eye**2)
    return layer(colour, np.ones_like(light))


def paint_flash(variant: int) -> Field:
    """Return a bolt, and the vortex as the bolt lights it."""
    random = np.random.default_rng(20 + variant)
    strokes = sorted(_fork(random, *BOLTS[variant], strength=1), key=lambda stroke: stroke[2])
    bolt = lines(*STAGE_SIZE, strokes)
    cloud = paint_vortex()[..., :3] @ LUMA_WEIGHTS
    bolt *= 0.25 + 0.75 * smoothstep(0.035, -0.005, cloud - blur(cloud, 24))  # High cloud veils it.
    reach = 1 - np.exp(-170 * blur(bolt, 55))
    halo = 1 - np.exp(-9 * blur(bolt, 6))
    lit = shade(FLASH, as_field(cloud * 5 * (0.4 + 0.6 * reach) + 0.5 * halo))
    return stack(layer(lit, np.round(reach * 48) / 48, FLASH_LUMA),
                 layer(rgb(BOLT_COLOUR), bolt * 0.9, luma_limit=0.7))


def _fork(random: np.random.Generator, start: Point, end: Point,
          strength: float) -> Iterator[tuple[list[Point], float, float]]:
    """Yield the strokes of a jagged channel and of its branches."""
    length = math.dist(start, end)
    points = np.array([start, end], dtype=float)
    while length / len(points) > 5:
        middles = (points[:-1] + points[1:]) / 2
        middles += random.normal(0, 0.15 * length / len(points), middles.shape)
        points = np.insert(points, np.arange(1, len(points)), middles, axis=0)
    for index in range(len(points) - 1):
        taper = strength * (1 - 0.65 * index / len(points))
        yield [(x, y) for x, y in points[index:index + 2]], 0.8 + 2 * taper, taper**0.6
    if strength > 0.3:
        for _ in range(round(5 * strength)):
            x, y = points[random.integers(len(points) // 8, len(points) * 4 // 5)]
            heading = math.atan2(end[1] - start[1], end[0] - start[0])
            heading += random.choice((-1, 1)) * random.uniform(0.4, 0.9)
            reach = length * random.uniform(0.2, 0.42)
            tip = x + reach * math.cos(heading), y + reach * math.sin(heading)
            yield from _fork(random, (x, y), tip, strength / 2)


def paint_scud() -> Field:
    """Return the drift."""
    random = np.random.default_rng(8)
    shape = STAGE_SIZE[::-1]
    thickness = grain(random, shape, 260, 1.85, stretch=2.2)
    lit = smoothstep(-0.5, 0.7, blur(thickness - shift(thickness, 5, 8, True), 2, True))
    alpha = np.round(smoothstep(0.6, 2.6, thickness) * 22) / 48
    return layer(shade(SUNLIT, 0.45 + 0.55 * lit), alpha)
