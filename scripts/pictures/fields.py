"""Arithmetic on fields: arrays that hold one number for each pixel or voxel."""

import math

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float32]
Point = tuple[float, float]

STAGE_SIZE = (900, 1200)  # The width and height of a layer that covers a stage's field.
ARCADE_SIZE = (1440, 1080)  # Likewise for a 4:3 field.


def as_field(values: object) -> Field:
    """Convert to single precision, which is plenty for pictures and twice as fast."""
    return np.asarray(values, dtype=np.float32)


def pixel_grid(width: int, height: int, unit: float) -> tuple[Field, Field]:
    """Return each pixel's x (right) and y (down) from the centre, in lengths of `unit` pixels."""
    columns = as_field((np.arange(width) + 0.5 - width / 2) / unit)
    rows = as_field((np.arange(height) + 0.5 - height / 2) / unit)
    x, y = np.meshgrid(columns, rows)
    return x, y


def rotate(x: Field, y: Field, degrees: float) -> tuple[Field, Field]:
    """Turn points about the origin, from the x axis towards the y axis."""
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cosine - y * sine, x * sine + y * cosine


def smoothstep(start: float, end: float, values: Field) -> Field:
    """Ease from 0 at `start` to 1 at `end`. Either may be the larger."""
    progress = np.clip((values - start) / (end - start), 0, 1)
    return as_field(progress * progress * (3 - 2 * progress))


def bell(distance: Field, width: float) -> Field:
    """Return 1 at distance zero, falling smoothly to about a third at `width`."""
    return as_field(np.exp(-np.square(distance / width)))


def mix(start: Field, end: Field, amount: Field) -> Field:
    """Blend from `start` (amount 0) to `end` (amount 1)."""
    return start + (end - start) * amount


def sample(picture: Field, columns: Field, rows: Field) -> Field:
    """Read a colour picture between its pixels. Beyond its edges, the edge pixels repeat."""
    height, width, _ = picture.shape
    left, top = np.floor(columns), np.floor(rows)

    def corner(right: int, below: int) -> Field:
        row = np.clip(top + below, 0, height - 1).astype(np.int32)
        column = np.clip(left + right, 0, width - 1).astype(np.int32)
        return as_field(picture[row, column])

    across, down = (columns - left)[..., None], (rows - top)[..., None]
    upper = mix(corner(0, 0), corner(1, 0), across)
    lower = mix(corner(0, 1), corner(1, 1), across)
    return mix(upper, lower, down)
