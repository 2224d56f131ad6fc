"""Builds shapes in a block of voxels, whose axes are depth (away from the viewer), row, column."""

import math

import numpy as np

from fields import Field, as_field

Shape = tuple[int, int, int]


def add_ball(volume: Field, centre: Field, radius: float, margin: float) -> None:
    """Raise each voxel within `margin` of a ball to its depth inside it (negative outside)."""
    reach = radius + margin
    box = tuple(
        slice(max(int(place - reach), 0), min(int(place + reach) + 1, length))
        for place, length in zip(centre, volume.shape)
    )
    squares = [as_field(axis - place)**2 for axis, place in zip(np.ogrid[box], centre)]
    volume[box] = np.maximum(volume[box], radius - np.sqrt(sum(squares)))


def billows(shape: Shape, spacing: int, random: np.random.Generator) -> Field:
    """Return cellular noise around zero: round lumps with sharp creases between them."""
    nearness = np.full(shape, -spacing, dtype=np.float32)
    for _ in range(math.prod(shape) // spacing**3):
        add_ball(nearness, as_field(random.random(3) * shape), radius=0, margin=spacing)
    lumps = -np.square(nearness / spacing)
    return as_field(lumps - lumps.mean())


def slope(volume: Field, step: Shape) -> Field:
    """Return how much the volume rises over one `step`."""
    return as_field(volume - np.roll(volume, step, axis=(0, 1, 2)))


class View:
    """A look through a cloudy volume, in which each voxel hides some of those behind it."""

    def __init__(self, opacity: Field) -> None:
        clear = np.cumprod(1 - opacity, axis=0)
        self.alpha = as_field(1 - clear[-1])
        self._shares = -np.diff(clear, axis=0, prepend=as_field(1))

    def average(self, values: Field) -> Field:
        """Return each pixel's mean of `values`, weighted by how well each voxel is seen."""
        return as_field((self._shares * values).sum(axis=0) / np.maximum(self.alpha, 1e-6))
