"""A picture modelled as heights and colours, and then lit from the upper left.

Lengths are in pixels of the finished picture, with x to the right, y down and z at the viewer.
"""

from dataclasses import dataclass

import numpy as np

from colour import (SCENERY_LUMA, SPECK_LUMA, layer, limit_luma, rgb, stack, tint,
                    with_straight_alpha)
from fields import Field, as_field, mix, smoothstep
from filters import blur, shift, shrink, slopes
from noise import grain

DETAIL = 2  # Samples across each pixel.
VOID = -2000.0  # The height where there is nothing.
STEEPEST = 2.5
SHADOW_REACH = 70
CREVICES = ((3, 7.0), (12, 40.0))  # The radius of a hollow, and the depth at which it is darkest.
CREVICE_SHADE = 0.5
SHINE_TIGHTNESS = 9
GRIME = (60, 0.11)  # Size and strength.
DAPPLE_SIZE = 600
SPILL = (9, 5.0)  # How far and how strongly lamps light their surroundings.
BLOOM = (2, 0.8)
RIM_LUMA = 0.31  # WebP overshoots on thin lines, so rims need a wider margin than specks.
RIM_SAMPLES = 5  # The width of a rim, which is solid over its outer half.


@dataclass(frozen=True)
class Lighting:
    """The light and air around a relief."""

    sun: str
    ambient: str
    bounce: str  # From the lower right.
    haze: str
    haze_heights: tuple[float, float]  # The haze is solid at the first and gone by the second.
    sun_height: float = 0.6  # The sine of its angle above the picture.
    shine: float = 0.35
    dapple: float = 0.2  # How uneven the sunlight is.
    lamplight: float = 1  # How much glowing parts light what is around them.
    luma_limit: float = SCENERY_LUMA
    rim: str | None = None  # The light on edges that face the sun.
    rim_drops: tuple[float, float] = (10, 40)  # The step at which a rim begins, and is brightest.


class Relief:
    """For each sample: the top and thickness of the nearest solid, its colour and its own light."""

    def __init__(self, width: int, height: int, tiled: bool = False) -> None:
        self.tiled = tiled
        self.shape = (height * DETAIL, width * DETAIL)
        self.top: Field = np.full(self.shape, VOID, dtype=np.float32)
        self.thickness: Field = np.zeros_like(self.top)
        self.albedo: Field = np.zeros((*self.shape, 3), dtype=np.float32)
        self.glow: Field = np.zeros_like(self.albedo)

    def cover(self, top: Field, albedo: Field, glow: Field | None = None) -> None:
        """Add a solid that is given for every sample."""
        nearer = top > self.top
        self.top[nearer] = top[nearer]
        self.thickness[nearer] = -VOID
        np.copyto(self.albedo, albedo, where=nearer[..., None])
        np.copyto(self.glow, 0 if glow is None else glow, where=nearer[..., None])

    def paint(self, lighting: Lighting, random: np.random.Generator) -> Field:
        """Return an RGBA picture with straight alpha."""
        solid = as_field(self.top > VOID)
        alpha = shrink(solid, DETAIL)
        grime = np.exp(GRIME[1] * grain(random, self.shape, GRIME[0] * DETAIL, smoothness=1.2))
        albedo = self.albedo * grime[..., None]
        haze = smoothstep(*lighting.haze_heights[::-1], self.top)[..., None]
        lit = mix(albedo * self._light(lighting, random), rgb(lighting.haze), haze)
        colour, glow, albedo = (
            shrink(part * solid[..., None], DETAIL) for part in (lit, self.glow, albedo)
        )
        spill = SPILL[1] * blur(glow, SPILL[0], self.tiled) * albedo
        bloom = BLOOM[1] * blur(glow, BLOOM[0], self.tiled) * alpha[..., None]
        body = with_straight_alpha(colour + lighting.lamplight * (spill + bloom), alpha)[..., :3]
        lamps = np.clip(glow.max(axis=-1), 0, 1)
        layers = [
            layer(body, alpha, lighting.luma_limit),
            layer(limit_luma(body, lighting.luma_limit) * 0.3 + glow, lamps, SPECK_LUMA),
        ]
        if lighting.rim:
            rims = shrink(self._rims(lighting.rim_drops) * (1 - haze[..., 0]), DETAIL)
            layers.insert(1, layer(rgb(lighting.rim), rims, RIM_LUMA))
        return stack(*layers)

    def _rims(self, drops: tuple[float, float]) -> Field:
        """Return how near each sample is to a drop on its upper left, from 0 to 1."""
        nearness = as_field(sum(
            smoothstep(*drops, self.top - shift(self.top, step, step, self.tiled))
            for step in range(1, RIM_SAMPLES + 1)
        ))
        return as_field(np.minimum(2 * nearness / RIM_SAMPLES, 1))

    def _light(self, lighting: Lighting, random: np.random.Generator) -> Field:
        across, down = (
            np.clip(slope * DETAIL, -STEEPEST, STEEPEST) for slope in slopes(self.top, self.tiled)
        )
        upright = 1 / np.sqrt(1 + across * across + down * down)
        sunward = (across + down) * upright / 2**0.5
        rise = lighting.sun_height
        run = (1 - rise * rise)**0.5
        diffuse = np.maximum(sunward * run + upright * rise, 0)
        halfway = np.maximum(sunward * run + upright * (rise + 1), 0) / (2 + 2 * rise)**0.5
        sun = diffuse * diffuse**0.3 + lighting.shine * halfway**(2 * SHINE_TIGHTNESS)
        sun *= np.exp(lighting.dapple * grain(random, self.shape, DAPPLE_SIZE * DETAIL, 4))
        openness = self._openness()
        return (
            tint(lighting.sun, sun * self._sunlit(rise / run) * (0.4 + 0.6 * openness))
            + tint(lighting.ambient, openness * (0.5 + 0.5 * upright))
            + tint(lighting.bounce, as_field(np.maximum(-sunward, 0) * openness))
        )

    def _sunlit(self, climb: float) -> Field:
        """Follow a ray to the sun from each sample. It may pass under a thin solid."""
        top, thickness = self.top[::DETAIL, ::DETAIL], self.thickness[::DETAIL, ::DETAIL]
        clear = np.ones_like(top)
        rise = climb * 2**0.5
        for step in range(2, SHADOW_REACH):
            above = shift(top, step, step, self.tiled) - top - step * rise
            blocks = above < shift(thickness, step, step, self.tiled) + rise
            clear = np.minimum(clear, 1 - blocks * np.clip(above / (1 + step / 5), 0, 1))
        return _enlarge(clear)

    def _openness(self) -> Field:
        """Return how much of the sky each sample sees."""
        top = self.top[::DETAIL, ::DETAIL]
        solid = as_field(top > VOID)
        openness = np.ones_like(top)
        for radius, depth in CREVICES:
            weight = np.maximum(blur(solid, radius, self.tiled), 0.01)
            around = blur(top * solid, radius, self.tiled) / weight
            openness *= 1 - CREVICE_SHADE * np.clip((around - top) / depth, 0, 1)
        return _enlarge(openness)


def _enlarge(field: Field) -> Field:
    return field.repeat(DETAIL, axis=0).repeat(DETAIL, axis=1)
