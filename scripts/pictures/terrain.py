"""Shapes rocky ground, and paints it as seen from the side."""

import numpy as np

from colour import with_straight_alpha
from fields import Field, as_field, bell, smoothstep
from filters import shrink
from noise import grain

CRATER_REACH = 1.8  # In radii.
CRATER_RARITY = 6  # A higher power makes the large craters rarer.


def craters(random: np.random.Generator, shape: tuple[int, ...], count: int,
            radii: tuple[float, float]) -> Field:
    """Return the heights of a cratered plain that tiles both ways."""
    heights = np.zeros(shape, dtype=np.float32)
    smallest, largest = radii
    for _ in range(count):
        radius = smallest * (largest / smallest)**(random.random()**CRATER_RARITY)
        steps = np.arange(-int(radius * CRATER_REACH), int(radius * CRATER_REACH) + 1)
        distance = as_field(np.hypot(steps[:, None], steps) / radius)
        profile = 0.4 * bell(distance - 1, 0.2) - smoothstep(1.05, 0.45, distance)
        rows, columns = ((steps + random.integers(length)) % length for length in shape)
        heights[np.ix_(rows, columns)] += profile * radius * random.uniform(0.08, 0.24)
    return heights


def ridges(random: np.random.Generator, shape: tuple[int, ...], size: float) -> Field:
    """Return sharp-crested mountains from 0 to 1, which tile both ways."""
    heights, weight = np.zeros(shape, dtype=np.float32), np.ones(shape, dtype=np.float32)
    for octave in range(6):
        crest = np.exp(-np.abs(grain(random, shape, size / 2.1**octave, smoothness=5)) * 0.8)
        heights += weight * crest * 0.46**octave
        weight = 0.3 + 0.7 * crest * weight
    return as_field((heights - heights.min()) / np.ptp(heights))


def side_view(heights: Field, colour: Field, rows: int, detail: int) -> Field:
    """Return an RGBA picture `rows` tall of a map whose first row is the farthest.

    The heights are measured up the picture from its bottom edge, in the map's own samples, of
    which there are `detail` across each pixel.
    """
    skyline = np.maximum.accumulate(heights[::-1], axis=0)
    levels = np.arange(rows * detail)[::-1] + 0.5
    seen = np.stack([np.searchsorted(column, levels) for column in skyline.T], axis=1)
    solid = as_field(seen < len(heights))
    picture = colour[::-1][np.minimum(seen, len(heights) - 1), np.arange(heights.shape[1])]
    return with_straight_alpha(shrink(picture * solid[..., None], detail), shrink(solid, detail))
