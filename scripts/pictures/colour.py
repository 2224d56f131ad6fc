"""Colours as fields whose last axis is red, green and blue, each from 0 to 1."""

import numpy as np

from fields import Field, as_field, mix

# Pairs of a position and a "#rrggbb" colour, in rising order of position.
Ramp = tuple[tuple[float, str], ...]

LUMA_WEIGHTS = as_field([0.2126, 0.7152, 0.0722])
LUMA_KNEE = 0.65  # The share of a luma limit below which colours are left alone.
NEARLY_ZERO = 1e-6
SCENERY_LUMA = 0.24  # Whatever is behind play stays under 25%...
SPECK_LUMA = 0.33  # ...except thin rims and specks, which stay under 35%.


def rgb(code: str) -> Field:
    """Parse "#rrggbb"."""
    return as_field(list(bytes.fromhex(code.removeprefix("#")))) / 255


def tint(code: str, strength: Field) -> Field:
    """Return a picture in one colour, as bright at each pixel as `strength` says."""
    return strength[..., None] * rgb(code)


def shade(ramp: Ramp, values: Field) -> Field:
    """Look each value up in a colour ramp."""
    positions = [position for position, _ in ramp]
    channels = np.transpose([rgb(code) for _, code in ramp])
    return as_field(np.stack([np.interp(values, positions, stops) for stops in channels], axis=-1))


def limit_luma(picture: Field, limit: float) -> Field:
    """Dim highlights so that luma nears `limit` without reaching it, keeping hue and detail."""
    luma = np.maximum(picture @ LUMA_WEIGHTS, NEARLY_ZERO)
    knee = limit * LUMA_KNEE
    headroom = limit - knee
    eased = np.minimum(luma, knee + headroom * np.tanh(np.maximum(luma - knee, 0) / headroom))
    return as_field(picture * (eased / luma)[..., None])


def with_straight_alpha(premultiplied: Field, alpha: Field) -> Field:
    """Return an RGBA picture, given colours that are already multiplied by their alpha."""
    return as_field(np.dstack([premultiplied / np.maximum(alpha, NEARLY_ZERO)[..., None], alpha]))


def layer(colour: Field, alpha: Field, luma_limit: float = SCENERY_LUMA) -> Field:
    """Return an RGBA picture with straight alpha, dim enough to go behind play."""
    dimmed = limit_luma(np.clip(colour, 0, 1), luma_limit)
    return as_field(np.dstack([np.broadcast_to(dimmed, (*alpha.shape, 3)), np.clip(alpha, 0, 1)]))


def stack(*far_to_near: Field) -> Field:
    """Lay RGBA pictures with straight alpha over one another."""
    colour = np.zeros_like(far_to_near[0][..., :3])
    alpha = np.zeros_like(colour[..., 0])
    for picture in far_to_near:
        colour = mix(colour, picture[..., :3], picture[..., 3:])
        alpha += (1 - alpha) * picture[..., 3]
    return with_straight_alpha(colour, alpha)
