"""Paints the frames of an explosion by looking through a volume of burning puffs.

The volume's axes are depth (away from the viewer), row and column, and lengths are in voxels.
It always holds the fireball at full size: early frames are shrunk after they are painted.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from colour import Ramp, rgb, shade, tint, with_straight_alpha
from fields import Field, as_field, bell, mix, pixel_grid, smoothstep

FRAME_COUNT = 20
SIZE = 192
SHAPE = (128, SIZE, SIZE)
CENTRE = as_field(SHAPE) / 2

FIRE: Ramp = (
    (0.0, "#2a1c22"), (0.14, "#5e1e16"), (0.32, "#c8440f"), (0.52, "#ff8c1a"),
    (0.72, "#ffc53d"), (0.92, "#fff0b0"), (1.15, "#ffffff"),
)
SMOKE_LIGHT = "#3e363c"
HALO_COLOUR = "#ff7a1a"
EMBER_COLOUR = "#ffb640"

# Pairs of a frame number and a value; frames between them are interpolated.
Curve = tuple[tuple[int, float], ...]
SWELL: Curve = ((0, 0.26), (1, 0.47), (2, 0.63), (3, 0.74), (5, 0.85), (9, 0.94), (19, 1.0))
HEAT: Curve = ((0, 1.7), (2, 1.25), (5, 0.98), (8, 0.74), (11, 0.47), (14, 0.2), (17, 0.0))
SPREAD: Curve = ((0, 0.85), (6, 1.0), (19, 1.2))  # How far out the puffs have drifted.
EROSION: Curve = ((0, 0), (7, 0), (11, 3), (15, 7.5), (19, 12))  # Voxels eaten from the surface.
DENSITY: Curve = ((0, 0.45), (8, 0.4), (12, 0.18), (15, 0.09), (19, 0.03))  # Opacity per voxel.
OPACITY: Curve = ((0, 1.0), (12, 1.0), (16, 0.65), (18, 0.22), (19, 0.0))
HALO: Curve = ((0, 0.7), (5, 0.45), (12, 0.0))
EMBER_GLOW: Curve = ((5, 0.0), (10, 1.0), (15, 1.0), (19, 0.0))

PUFF_COUNT = 26
CORE_RADIUS = 44
PUFF_DISTANCE = (30, 54)
PUFF_RADIUS = (27, 15)  # For the nearest puff and the farthest.
BILLOWS = ((21, 9.0), (9, 3.6))  # Spacing and height of the lumps on a puff.
BOIL_SPEED = 1  # Voxels a frame by which the lumps roll towards the viewer.
SURFACE_SOFTNESS = 3.0
EMBER_COUNT = 30
EDGE_FADE = (SIZE / 2 - 2, SIZE / 2 - 10)  # Alpha is zero at the first radius, whole at the second.


@dataclass(frozen=True)
class _Puff:
    offset: Field
    radius: float


def paint_fireball(seed: int) -> Iterator[Field]:
    """Yield each frame as an RGBA picture with straight alpha."""
    random = np.random.default_rng(seed)
    puffs = _scatter_puffs(random)
    lumps = as_field(sum(height * _billows(spacing, random) for spacing, height in BILLOWS))
    patches = _billows(CORE_RADIUS, random)
    embers = as_field(random.random((EMBER_COUNT, 3)))
    from_centre = _distances(CENTRE, tuple(slice(0, length) for length in SHAPE))
    radius = np.hypot(*pixel_grid(SIZE, SIZE, unit=1))

    for frame in range(FRAME_COUNT):
        boiled = np.roll(lumps, -BOIL_SPEED * frame, axis=0)
        erosion = _at(EROSION, frame) * (1 - 1.5 * patches)
        inside = _depth_inside(puffs, frame) + boiled - erosion
        coolness = 0.3 * from_centre / CORE_RADIUS + 0.55 * (radius / (SIZE * 0.42))**2
        heat = _at(HEAT, frame) * (1.5 - coolness + 0.3 * patches) - 0.12 + 0.014 * inside
        picture, alpha = _look_through(inside, heat, boiled, _at(DENSITY, frame))

        halo = (1 - alpha) * _at(HALO, frame) * smoothstep(SIZE / 2, SIZE / 5, radius)**2
        picture, alpha = picture + tint(HALO_COLOUR, halo), alpha + halo
        picture, alpha = picture * _at(OPACITY, frame), alpha * _at(OPACITY, frame)
        sparks = _embers(embers, frame)
        picture, alpha = mix(picture, rgb(EMBER_COLOUR), sparks[..., None]), alpha + (1 - alpha) * sparks

        layers = _shrink(np.dstack([picture, alpha]), _at(SWELL, frame))
        layers *= smoothstep(*EDGE_FADE, radius)[..., None]
        yield with_straight_alpha(layers[..., :3], layers[..., 3])


def _at(curve: Curve, frame: int) -> float:
    return float(np.interp(frame, [key for key, _ in curve], [value for _, value in curve]))


def _scatter_puffs(random: np.random.Generator) -> list[_Puff]:
    """Place puffs all round the centre, the smaller ones farther out."""
    puffs = []
    for index in range(PUFF_COUNT):
        angle = 2 * np.pi * (index + random.random()) / PUFF_COUNT
        lean = random.uniform(-0.8, 0.4)
        reach = random.random()
        direction = [np.sin(lean), np.cos(lean) * np.sin(angle), np.cos(lean) * np.cos(angle)]
        distance = float(np.interp(reach, (0, 1), PUFF_DISTANCE))
        radius = float(np.interp(reach, (0, 1), PUFF_RADIUS))
        puffs.append(_Puff(as_field(direction) * distance, radius))
    return puffs


def _distances(point: Field, box: tuple[slice, ...]) -> Field:
    """Return the distance to `point` from each voxel in `box`."""
    squares = [as_field(axis - place)**2 for axis, place in zip(np.ogrid[box], point)]
    return as_field(np.sqrt(sum(squares)))


def _add_ball(volume: Field, centre: Field, radius: float, margin: float) -> None:
    """Raise each voxel within `margin` of a ball to its depth inside that ball."""
    reach = radius + margin
    box = tuple(
        slice(max(int(place - reach), 0), min(int(place + reach) + 1, length))
        for place, length in zip(centre, SHAPE)
    )
    volume[box] = np.maximum(volume[box], radius - _distances(centre, box))


def _billows(spacing: int, random: np.random.Generator) -> Field:
    """Return cellular noise around zero: round lumps with sharp creases between them."""
    nearness = np.full(SHAPE, -spacing, dtype=np.float32)
    for _ in range(int(np.prod(SHAPE)) // spacing**3):
        _add_ball(nearness, as_field(random.random(3) * SHAPE), radius=0, margin=spacing)
    lumps = -np.square(nearness / spacing)
    return as_field(lumps - lumps.mean())


def _depth_inside(puffs: list[_Puff], frame: int) -> Field:
    """Return how deep each voxel lies in the puffs; it is negative outside them."""
    margin = 12
    volume = np.full(SHAPE, -margin, dtype=np.float32)
    _add_ball(volume, CENTRE, CORE_RADIUS - 2.5 * _at(EROSION, frame), margin)
    for puff in puffs:
        _add_ball(volume, CENTRE + puff.offset * _at(SPREAD, frame), puff.radius, margin)
    return volume


def _look_through(inside: Field, heat: Field, lumps: Field, density: float) -> tuple[Field, Field]:
    """Return premultiplied colour and alpha, each voxel hiding some of those behind it."""
    opacity = density * smoothstep(-SURFACE_SOFTNESS / 2, SURFACE_SOFTNESS, inside)
    clear_after = np.cumprod(1 - opacity, axis=0)
    share = opacity * clear_after / (1 - opacity)
    alpha = 1 - clear_after[-1]

    def seen(values: Field) -> Field:
        return as_field((share * values).sum(axis=0) / np.maximum(alpha, 1e-4))

    # A surface faces a direction if a step that way leads out of the puff.
    facing_viewer = seen(inside - np.roll(inside, 1, axis=0))
    facing_light = seen(inside - np.roll(inside, (1, 1, 1), axis=(0, 1, 2)))
    relief = 0.66 + 0.26 * facing_viewer + 0.08 * facing_light + 0.035 * seen(lumps)
    temperature = np.maximum(seen(heat), 0) * relief
    smoke = smoothstep(0.3, 0, temperature) * smoothstep(-0.3, 1.8, facing_light)
    colour = shade(FIRE, temperature) + tint(SMOKE_LIGHT, smoke)
    return colour * alpha[..., None], alpha


def _embers(embers: Field, frame: int) -> Field:
    """Return the opacity of flickering specks that drift outwards with the smoke."""
    x, y = pixel_grid(SIZE, SIZE, unit=1)
    glow = np.zeros_like(x)
    for turn, reach, phase in embers:
        distance = (18 + 62 * reach) * (0.5 + 0.55 * frame / FRAME_COUNT)
        angle = 2 * np.pi * turn
        away = np.hypot(x - distance * np.cos(angle), y - distance * np.sin(angle))
        flicker = 0.7 + 0.3 * np.sin(frame * 0.9 + 40 * phase)
        glow += flicker * (bell(away, 0.8 + phase) + 0.15 * bell(away, 3.5))
    return as_field(np.minimum(glow, 1) * _at(EMBER_GLOW, frame))


def _shrink(layers: Field, scale: float) -> Field:
    """Scale a picture about its centre, keeping the size of its canvas."""
    padding = 2 * SIZE
    near, far = padding + SIZE / 2 * (1 - 1 / scale), padding + SIZE / 2 * (1 + 1 / scale)
    channels = [
        Image.fromarray(np.pad(channel, padding)).resize(
            (SIZE, SIZE), Image.BICUBIC, box=(near, near, far, far)
        )
        for channel in np.moveaxis(layers, -1, 0)
    ]
    return as_field(np.clip(np.dstack([as_field(channel) for channel in channels]), 0, 1))
