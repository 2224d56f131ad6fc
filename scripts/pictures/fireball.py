"""Paints the frames of an explosion by looking through a volume of burning puffs.

Lengths are in voxels, which are one pixel wide. The volume always holds the fireball at full
size: each frame is painted, then stirred by noise and shrunk to suit its age.
"""

from dataclasses import dataclass

import numpy as np

from colour import Ramp, rgb, shade, tint, with_straight_alpha
from fields import Field, as_field, bell, mix, pixel_grid, sample, smoothstep
from noise import Noise
from volume import View, add_ball, billows, slope

FRAME_COUNT = 20
SIZE = 192
SHAPE = (144, SIZE, SIZE)
CENTRE = as_field(SHAPE) / 2
EDGE_FADE = (SIZE / 2 - 2, SIZE / 2 - 9)  # Alpha is zero at the first radius, whole at the second.

FIRE: Ramp = (
    (0.0, "#2a1c22"), (0.14, "#642014"), (0.32, "#c8440f"), (0.52, "#ff8c1a"),
    (0.72, "#ffc53d"), (0.94, "#fff0b0"), (1.2, "#ffffff"),
)
SMOKE_LIGHT = "#342e30"
SMOKE_TEMPERATURE = 0.22  # Whatever is cooler shows reflected light as well as its own.
HALO_COLOUR = "#ff6a14"
EMBER_COLOUR = "#ffb640"

# Pairs of a frame number and a value; frames between them are interpolated.
Curve = tuple[tuple[int, float], ...]
SWELL: Curve = ((0, 0.28), (1, 0.5), (2, 0.67), (3, 0.78), (5, 0.88), (9, 0.96), (19, 1.0))
HEAT: Curve = ((0, 2.0), (2, 1.36), (5, 1.02), (8, 0.78), (11, 0.54), (14, 0.3), (18, 0.05))
SOOT: Curve = ((0, 0.2), (4, 0.6), (9, 1.3), (14, 1.7))  # How much cooler lumps are than creases.
SPREAD: Curve = ((0, 0.92), (6, 1.0), (19, 1.14))  # How far out the puffs have drifted.
EROSION: Curve = ((8, 0), (12, 2.5), (15, 5.5), (19, 9))  # How much of the surface is eaten away.
SOFTNESS: Curve = ((0, 4), (9, 4), (14, 8), (19, 11))  # The thickness of the hazy surface.
DENSITY: Curve = ((0, 0.4), (8, 0.4), (12, 0.2), (15, 0.09), (19, 0.04))  # Opacity per voxel.
STIR: Curve = ((0, 4), (8, 4.5), (13, 8), (19, 14))  # How far turbulence pushes the picture.
OPACITY: Curve = ((12, 1.0), (16, 0.72), (18, 0.28), (19, 0.0))
HALO: Curve = ((0, 0.9), (5, 0.7), (13, 0.0))
EMBER_GLOW: Curve = ((6, 0.0), (11, 1.0), (15, 1.0), (19, 0.0))

CORE_RADIUS = 48
CORE_EROSION = 3.6  # The core burns out this many times faster than the puffs.
CORE_TEMPERATURE = 1.22
COOLING_RADIUS = 70
RELIEF = (0.66, 0.26, 0.1)  # Brightness: at the edge, added face on, and added facing the light.
LUMP_CRUST = 0.07
PATCH_CRUST = 0.45
PUFF_COUNT = 24
PUFF_DISTANCE = (36, 68)
PUFF_RADIUS = (26, 14)  # For the nearest puff and the farthest.
PUFF_LEAN = (-0.75, 0.3)  # In radians out of the picture; negative is towards the viewer.
PUFF_MARGIN = 16
LUMPS = ((23, 10.0), (10, 5.0), (5, 1.8))  # The spacing and height of each layer of lumps.
BOIL_SPEED = 1  # Voxels a frame by which the lumps roll towards the viewer.
EDDY_SIZE = 24
EDDY_DRIFT = 0.03  # Eddy sizes a frame.
EMBER_COUNT = 30
EMBER_DISTANCE = (20, 86)  # By the last frame. Embers start half as far out.
EMBER_RADIUS = (0.8, 1.7)


@dataclass(frozen=True)
class _Puff:
    offset: Field
    radius: float


@dataclass(frozen=True)
class _Ember:
    angle: float
    distance: float
    radius: float
    flicker_phase: float


class Fireball:
    """One explosion, whose shape is chosen by a seed."""

    def __init__(self, seed: int) -> None:
        random = np.random.default_rng(seed)
        self._puffs = [_random_puff(index, random) for index in range(PUFF_COUNT)]
        self._embers = [_random_ember(random) for _ in range(EMBER_COUNT)]
        self._lumps = as_field(sum(height * billows(SHAPE, gap, random) for gap, height in LUMPS))
        self._patches = billows(SHAPE, CORE_RADIUS, random)
        self._noise = Noise(random)
        self._x, self._y = pixel_grid(SIZE, SIZE, unit=1)
        self._radius = np.hypot(self._x, self._y)

    def paint(self, frame: int) -> Field:
        """Return an RGBA picture with straight alpha."""
        picture = self._stir_and_shrink(self._flames(frame), frame) * _at(OPACITY, frame)
        picture = mix(picture, _opaque(EMBER_COLOUR), self._ember_glow(frame)[..., None])
        picture *= smoothstep(*EDGE_FADE, self._radius)[..., None]
        return with_straight_alpha(picture[..., :3], picture[..., 3])

    def _depth_in_puffs(self, frame: int) -> Field:
        """Return how deep each voxel lies in the smooth puffs; it is negative outside them."""
        erosion = _at(EROSION, frame)
        volume = np.full(SHAPE, -PUFF_MARGIN, dtype=np.float32)
        add_ball(volume, CENTRE, CORE_RADIUS - CORE_EROSION * erosion, PUFF_MARGIN)
        for puff in self._puffs:
            add_ball(volume, CENTRE + puff.offset * _at(SPREAD, frame), puff.radius, PUFF_MARGIN)
        return volume - erosion * (1 - self._patches)

    def _flames(self, frame: int) -> Field:
        """Return the fire, smoke and halo as premultiplied RGBA."""
        lumps = np.roll(self._lumps, -BOIL_SPEED * frame, axis=0)
        depth = self._depth_in_puffs(frame) + lumps
        softness = _at(SOFTNESS, frame)
        view = View(_at(DENSITY, frame) * smoothstep(-softness / 2, softness, depth))
        facing_viewer = view.average(slope(depth, (1, 0, 0)))
        facing_light = view.average(slope(depth, (1, 1, 1)))

        warmth = CORE_TEMPERATURE * bell(self._radius, COOLING_RADIUS)
        edge_on, face_on, lit = RELIEF
        relief = edge_on + face_on * facing_viewer + lit * facing_light
        crust = LUMP_CRUST * view.average(lumps) + PATCH_CRUST * view.average(self._patches)
        temperature = _at(HEAT, frame) * warmth * relief * np.exp(-_at(SOOT, frame) * crust)
        smoke = smoothstep(SMOKE_TEMPERATURE, 0, temperature) * smoothstep(-0.3, 1.8, facing_light)
        colour = shade(FIRE, temperature) + tint(SMOKE_LIGHT, smoke)

        halo = _at(HALO, frame) * smoothstep(SIZE / 2, SIZE / 4, self._radius)**2
        flames = as_field(np.dstack([colour, np.ones_like(halo)]))
        return mix(halo[..., None] * _opaque(HALO_COLOUR), flames, view.alpha[..., None])

    def _stir_and_shrink(self, picture: Field, frame: int) -> Field:
        scale = _at(SWELL, frame) * EDDY_SIZE
        drift = EDDY_DRIFT * frame
        x, y = self._noise.warp(
            self._x / scale + drift, self._y / scale, _at(STIR, frame) / EDDY_SIZE, octaves=3
        )
        middle = (SIZE - 1) / 2
        return sample(picture, (x - drift) * EDDY_SIZE + middle, y * EDDY_SIZE + middle)

    def _ember_glow(self, frame: int) -> Field:
        """Return the opacity of flickering specks that drift outwards with the smoke."""
        glow = np.zeros_like(self._radius)
        for ember in self._embers:
            distance = ember.distance * (1 + frame / FRAME_COUNT) / 2
            x, y = distance * np.cos(ember.angle), distance * np.sin(ember.angle)
            away = np.hypot(self._x - x, self._y - y)
            flicker = 0.7 + 0.3 * np.sin(frame + ember.flicker_phase)
            glow += flicker * (bell(away, ember.radius) + 0.15 * bell(away, 3 * ember.radius))
        return as_field(np.minimum(glow, 1) * _at(EMBER_GLOW, frame))


def _at(curve: Curve, frame: int) -> float:
    return float(np.interp(frame, [key for key, _ in curve], [value for _, value in curve]))


def _opaque(code: str) -> Field:
    return as_field([*rgb(code), 1])


def _random_puff(index: int, random: np.random.Generator) -> _Puff:
    """Place a puff in its own slice of the circle: the farther out, the smaller."""
    angle = 2 * np.pi * (index + random.random()) / PUFF_COUNT
    lean = random.uniform(*PUFF_LEAN)
    reach = random.random()
    direction = [np.sin(lean), np.cos(lean) * np.sin(angle), np.cos(lean) * np.cos(angle)]
    distance = float(np.interp(reach, (0, 1), PUFF_DISTANCE))
    return _Puff(as_field(direction) * distance, float(np.interp(reach, (0, 1), PUFF_RADIUS)))


def _random_ember(random: np.random.Generator) -> _Ember:
    return _Ember(
        angle=random.uniform(0, 2 * np.pi),
        distance=random.uniform(*EMBER_DISTANCE),
        radius=random.uniform(*EMBER_RADIUS),
        flicker_phase=random.uniform(0, 2 * np.pi),
    )
