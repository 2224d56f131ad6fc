"""Moves, softens and resizes fields. With `tiled`, what leaves one edge enters the opposite one."""

from collections.abc import Iterable

import numpy as np
from PIL import Image, ImageDraw

from fields import Field, Point, as_field

BLUR_PASSES = 3  # Three box blurs are close to a Gaussian.
LINE_DETAIL = 3  # Lines are drawn this many times too large, to smooth them.


def _pad(field: Field, reach: int, tiled: bool) -> Field:
    widths = [(reach, reach)] * 2 + [(0, 0)] * (field.ndim - 2)
    return np.pad(field, widths, mode="wrap") if tiled else np.pad(field, widths, mode="edge")


def shift(field: Field, right: int, down: int, tiled: bool = False) -> Field:
    """Move a field by whole pixels."""
    reach = max(abs(right), abs(down))
    height, width = field.shape[:2]
    return _pad(field, reach, tiled)[reach - down:, reach - right:][:height, :width]


def blur(field: Field, radius: int, tiled: bool = False) -> Field:
    """Soften a field over about `radius` pixels."""
    span = 2 * radius + 1
    field = _pad(field, (radius + 1) * BLUR_PASSES, tiled)
    for _ in range(2 * BLUR_PASSES):
        sums = np.cumsum(field, axis=0)
        field = ((sums[span:-1] - sums[:-span - 1]) / span).swapaxes(0, 1)
    return field


def slopes(field: Field, tiled: bool = False) -> tuple[Field, Field]:
    """Return how much a field rises for each pixel to the right, and for each pixel down."""
    padded = _pad(field, 1, tiled)
    return (padded[1:-1, 2:] - padded[1:-1, :-2]) / 2, (padded[2:, 1:-1] - padded[:-2, 1:-1]) / 2


def shrink(field: Field, factor: int) -> Field:
    """Average squares of `factor` by `factor` pixels."""
    steps = range(factor)
    return as_field(sum(field[row::factor, column::factor] for row in steps for column in steps)
                    / factor**2)


def lines(width: int, height: int, strokes: Iterable[tuple[list[Point], float, float]]) -> Field:
    """Draw strokes, each of which is its points, its width and its brightness from 0 to 1."""
    image = Image.new("L", (width * LINE_DETAIL, height * LINE_DETAIL))
    draw = ImageDraw.Draw(image)
    for points, thickness, brightness in strokes:
        draw.line([(x * LINE_DETAIL, y * LINE_DETAIL) for x, y in points],
                  fill=round(255 * brightness), width=round(thickness * LINE_DETAIL))
    return as_field(image.reduce(LINE_DETAIL)) / 255
