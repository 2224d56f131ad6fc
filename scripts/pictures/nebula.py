"""Paints a nebula: glowing gas, dark dust in front of it, and faint star dust.

Lengths are in picture heights from the centre, with y pointing down.
"""

from dataclasses import dataclass

import numpy as np

from colour import Ramp, limit_luma, rgb, shade, tint
from fields import Field, as_field, bell, mix, pixel_grid, rotate, smoothstep
from noise import Noise

WARP_FREQUENCY = 1.8
WARP_STRENGTH = 0.17
BAND_WIDTH = 0.42
GAS_FLOOR = 0.2  # The ramp position far from the band.
GAS_BAND = 0.33  # What the band adds to it.
GAS_CONTRAST = 0.85
WISP_WIDTH = 0.13
WISP_STRENGTH = 0.2

DUST_STRETCH = 1.6  # Lanes are this many times longer along the band than across it.
DUST_EDGE = 0.02  # The noise level at which dust begins...
DUST_SOLID = 0.4  # ...and at which it is thickest.
DUST_OPACITY = 0.88
DUST_LIGHT_STEP = 0.03
DUST_LIT_SLOPE = (-0.08, 0.25)  # The rise over one light step, from unlit to fully lit.
DUST_RIM_WIDTH = 0.15

STAR_COUNT = 4500
STAR_RARITY = 5  # A higher power makes the brighter specks rarer.
STAR_BRIGHTNESS = (0.07, 0.36)
STAR_SPREAD = 0.3  # The share of a speck's brightness that its neighbouring pixels get.
STAR_COLOUR = "#b4d2ff"

CALM_SPAN = (0.15, -0.55)  # Calming starts at the first x and is complete at the second.


@dataclass(frozen=True)
class Accent:
    """A patch where the gas glows in another colour."""

    colour: str
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Nebula:
    """Everything that sets one nebula apart from another."""

    seed: int
    gas: Ramp  # From empty space at 0 to the densest gas at 1.
    accents: tuple[Accent, ...]
    dust_colour: str
    rim_colour: str  # The light added to the edges of the dust.
    band_degrees: float  # How steeply the bright band climbs to the right.
    luma_limit: float
    calm_left: float = 0.0  # From 0 to 1: how much to quieten the left side, for a menu.


def paint_nebula(nebula: Nebula, width: int, height: int) -> Field:
    """Return an RGB picture."""
    random = np.random.default_rng(nebula.seed)
    x, y = pixel_grid(width, height, unit=height)
    along, across = rotate(x, y, nebula.band_degrees)
    along, across = Noise(random).warp(
        along * WARP_FREQUENCY, across * WARP_FREQUENCY, WARP_STRENGTH, octaves=5
    )
    liveliness = 1 - nebula.calm_left * smoothstep(*CALM_SPAN, x)

    density = _gas_density(along, across, random) * liveliness
    picture = _colour_gas(nebula, density, x, y)
    dust, rim = _dust(along, across, random)
    picture = mix(picture, rgb(nebula.dust_colour), dust[..., None])
    picture += tint(nebula.rim_colour, rim * density * liveliness)
    picture += tint(STAR_COLOUR, _star_dust(width, height, random) * (1 - dust) * (0.5 + density))
    return limit_luma(picture, nebula.luma_limit)


def _gas_density(along: Field, across: Field, random: np.random.Generator) -> Field:
    """Return clouds that are densest along the band, threaded with brighter wisps."""
    band = bell(across / WARP_FREQUENCY, BAND_WIDTH)
    clouds = Noise(random).fractal(along * 1.3, across * 1.5, octaves=8, roughness=0.6)
    wisps = bell(Noise(random).fractal(along * 0.8, across * 1.9, octaves=7), WISP_WIDTH)
    density = (GAS_FLOOR + GAS_BAND * band) * np.exp(GAS_CONTRAST * clouds)
    return as_field(density * (1 + WISP_STRENGTH * wisps))


def _colour_gas(nebula: Nebula, density: Field, x: Field, y: Field) -> Field:
    picture = shade(nebula.gas, density)
    for accent in nebula.accents:
        nearness = bell(np.hypot(x - accent.x, y - accent.y), accent.radius)
        picture = mix(picture, tint(accent.colour, density), nearness[..., None])
    return picture


def _dust(along: Field, across: Field, random: np.random.Generator) -> tuple[Field, Field]:
    """Return the dust's opacity, and the light on those of its edges that face upwards."""
    noise = Noise(random)

    def thickness_at(offset: float) -> Field:
        return noise.fractal(along, (across + offset) * DUST_STRETCH, octaves=8, roughness=0.58)

    thickness = thickness_at(0)
    facing_light = smoothstep(*DUST_LIT_SLOPE, thickness - thickness_at(-DUST_LIGHT_STEP))
    opacity = DUST_OPACITY * smoothstep(DUST_EDGE, DUST_SOLID, thickness)
    return opacity, facing_light * bell(thickness - DUST_EDGE, DUST_RIM_WIDTH)


def _star_dust(width: int, height: int, random: np.random.Generator) -> Field:
    faintest, brightest = STAR_BRIGHTNESS
    stars = np.zeros((height, width), dtype=np.float32)
    rows = random.integers(height, size=STAR_COUNT)
    columns = random.integers(width, size=STAR_COUNT)
    ranks = random.random(STAR_COUNT)**STAR_RARITY
    stars[rows, columns] = faintest + (brightest - faintest) * ranks
    for axis in (0, 1):
        stars = stars + STAR_SPREAD * (np.roll(stars, 1, axis) + np.roll(stars, -1, axis))
    return stars
