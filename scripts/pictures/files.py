"""Writes pictures as JPEG and PNG files."""

from pathlib import Path

import numpy as np
from PIL import Image

from fields import Field

JPEG_QUALITY = 95
FULL_COLOUR_RESOLUTION = 0  # Pillow's name for 4:4:4 chroma sampling.
DITHER_LEVELS = 1.2  # Grain this faint is invisible, but hides the steps in dark gradients.


def save_jpeg(picture: Field, path: Path) -> None:
    """Write an RGB picture as a baseline JPEG."""
    grain = np.random.default_rng(0).uniform(-DITHER_LEVELS, DITHER_LEVELS, picture.shape)
    levels = np.clip(np.rint(picture * 255 + grain), 0, 255).astype(np.uint8)
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(levels).save(
        path, quality=JPEG_QUALITY, subsampling=FULL_COLOUR_RESOLUTION, optimize=True
    )


def save_png(picture: Field, path: Path, level_step: int = 1) -> None:
    """Write an RGBA picture with straight alpha. A coarser `level_step` makes a smaller file."""
    levels = np.clip(np.rint(picture * 255 / level_step) * level_step, 0, 255).astype(np.uint8)
    levels[levels[..., 3] == 0] = 0  # Colour that nobody can see would only take up space.
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(levels).save(path, optimize=True)
