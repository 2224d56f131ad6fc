"""Writes pictures as JPEG, WebP and PNG files."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from fields import Field, as_field

# JPEG's usual tables flatten faint gradients into blocks. This one keeps the broad shapes of each
# block exact, and saves on fine grain instead.
JPEG_STEPS = [min(2 + 3 * (row + column) // 2, 18) for row in range(8) for column in range(8)]
WEBP_QUALITY = 90
WEBP_EFFORT = 5
FULL_COLOUR_RESOLUTION = 0  # Pillow's name for 4:4:4 chroma sampling.
DITHER_LEVELS = 1.2  # Grain this faint is invisible, but hides the steps in dark gradients.


def save_jpeg(picture: Field, path: Path) -> None:
    """Write an RGB picture as a baseline JPEG."""
    grain = np.random.default_rng(0).uniform(-DITHER_LEVELS, DITHER_LEVELS, picture.shape)
    levels = _to_bytes(picture * 255 + as_field(grain))
    Image.fromarray(levels).save(
        path, qtables=[JPEG_STEPS], subsampling=FULL_COLOUR_RESOLUTION, optimize=True
    )


def save_webp(picture: Field, path: Path) -> None:
    """Write an RGBA picture with straight alpha. The colours are lossy and the alpha is exact."""
    Image.fromarray(_to_bytes(picture * 255)).save(path, quality=WEBP_QUALITY, method=WEBP_EFFORT)


def save_png(picture: Field, path: Path, level_step: int = 1) -> None:
    """Write an RGBA picture with straight alpha. A coarser `level_step` makes a smaller file."""
    levels = _to_bytes(np.rint(picture * 255 / level_step) * level_step)
    levels[levels[..., 3] == 0] = 0  # Colour that nobody can see would only take up space.
    Image.fromarray(levels).save(path, optimize=True)


def _to_bytes(levels: Field) -> NDArray[np.uint8]:
    return np.asarray(np.clip(np.rint(levels), 0, 255), dtype=np.uint8)
