"""Paints the core: an eclipsed star, and the embers that drift past it."""

import numpy as np

from colour import SPECK_LUMA, Ramp, layer, rgb, shade, stack, tint
from fields import STAGE_SIZE, Field, Point, as_field, bell, pixel_grid, smoothstep
from filters import blur, lines
from noise import Noise, grain

CENTRE = (450, 390)
RADIUS = 235
CORONA: Ramp = ((0, "#140204"), (0.18, "#340606"), (0.4, "#600e04"), (0.7, "#8c2002"),
                (1.1, "#b03800"), (2, "#d85800"))
# The direction of each prominence in degrees, then its half-span and height in radii.
PROMINENCES = ((42, 0.36, 0.5), (135, 0.24, 0.24), (212, 0.3, 0.38), (310, 0.2, 0.17))
PROMINENCE_LUMA = 0.31
STRANDS = 44
EMBER_COUNT = 130


def paint_eclipse() -> Field:
    """Return the landmark."""
    random = np.random.default_rng(11)
    width, height = STAGE_SIZE
    x, y = pixel_grid(width, height, unit=RADIUS)
    x, y = x - (CENTRE[0] - width / 2) / RADIUS, y - (CENTRE[1] - height / 2) / RADIUS
    radius = np.hypot(x, y)
    altitude = np.maximum(radius - 1, 0)
    corona = _corona(Noise(random), x, y, altitude)
    strands = lines(width, height, (
        (_strand(random, *loop), random.uniform(0.5, 1.5), random.uniform(0.25, 0.9))
        for loop in PROMINENCES for _ in range(STRANDS)
    )) * smoothstep(-2.6, 1.4, grain(random, x.shape, 60, 2))
    corona *= 1 - 0.75 * np.minimum(4 * blur(strands, 14), 0.8)  # A dark cavity sets each one off.
    flames = blur(strands, 1) * 0.7 + strands * 0.6 + blur(strands, 6) * 0.6

    rock = grain(random, x.shape, 150, 1.7)
    grazing = np.exp(-np.maximum(1 - radius, 0) * 11) * np.exp(0.4 * rock)
    disc = rgb("#040102") + tint("#2c0604", grazing + 0.03 * np.maximum(rock, 0))
    return stack(
        layer(shade(CORONA, corona), np.round(smoothstep(0, 0.24, corona) * 32) / 32),
        layer(shade(CORONA, 0.6 + 1.4 * flames), flames, PROMINENCE_LUMA),
        layer(rgb("#ff7010"), bell(as_field(radius - 1), 0.012), SPECK_LUMA),
        layer(disc, as_field((1 - radius) * RADIUS + 0.5)),
    )


def _corona(noise: Noise, x: Field, y: Field, altitude: Field) -> Field:
    """Return the brightness of streamers that bend and fray as they rise."""
    angle = np.arctan2(y, x)
    angle += 0.16 * np.log1p(altitude) * np.sin(2 * angle + 0.8)
    angle += 0.035 * np.minimum(altitude, 1) * noise.fractal(x * 1.4, y * 1.4, octaves=4)
    east, south = np.cos(angle), np.sin(angle)
    plumes = noise.fractal(east * 2.2, south * 2.2, octaves=2)
    rays = noise.fractal(east * 9 + altitude * 0.22, south * 9, octaves=5, roughness=0.68)
    spicules = noise.fractal(x * 22, y * 22, octaves=3)
    reach = 0.8 * np.exp(0.95 * plumes) * (1 + 0.45 * south)
    streamers = 0.6 * np.exp(-altitude / reach + 0.8 * rays)
    return as_field(streamers + np.exp(-altitude / 0.05) * (0.7 + spicules))


def _strand(random: np.random.Generator, degrees: float, span: float, height: float) -> list[Point]:
    """Return one arch of a prominence."""
    along = np.linspace(0, np.pi, 60)
    size = random.uniform(0.2, 1.1) if random.random() < 0.55 else random.normal(0.9, 0.06)
    wobble = sum(random.normal(0, 0.07 / wave) * np.sin(wave * along + random.uniform(0, 7))
                 for wave in (2, 4, 7, 13))
    rise = np.sin(along)
    sideways = np.cos(along) * (0.85 + 0.15 * rise) + 0.55 * rise**2
    angle = np.radians(degrees) + span * size * sideways
    radius = RADIUS * (0.99 + height * rise * (size + 2 * wobble))
    return list(zip(CENTRE[0] + radius * np.cos(angle), CENTRE[1] + radius * np.sin(angle)))


def paint_embers() -> Field:
    """Return the drift."""
    random = np.random.default_rng(1)
    width, height = STAGE_SIZE
    strokes = []
    for _ in range(EMBER_COUNT):
        x, y = random.uniform(0, width), random.uniform(0, height - 12)
        tail = x + random.normal(0, 1.2), y + random.uniform(2, 9)
        strokes.append(([(x, y), tail], random.uniform(1, 1.8), random.uniform(0.3, 0.9)))
    sparks = lines(width, height, strokes)
    return stack(layer(rgb("#a02404"), 3 * blur(sparks, 3, True)),
                 layer(rgb("#e05810"), sparks, SPECK_LUMA))
