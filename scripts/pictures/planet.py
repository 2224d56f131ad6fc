"""Paints a ringed gas giant, lit from the upper left.

Lengths are in planet radii from its centre: x points right, y down and z at the viewer.
"""

import math
from dataclasses import dataclass

import numpy as np

from colour import Ramp, limit_luma, rgb, shade, tint, with_straight_alpha
from fields import Field, as_field, bell, mix, pixel_grid, rotate, smoothstep
from noise import Noise

SUN = (-0.62, -0.62, 0.48)  # A unit vector towards the light.
# The rings' shadows use a lower sun, given as east, north and forward. The true one stands so high
# above the rings that the planet's shadow would not reach them.
SHADOW_SUN = (-0.66, 0.2, 0.724)
NIGHT_COLOUR = "#03071a"
NIGHT_LIGHT = 0.1
SURFACE_DAWN = (-0.35, 1.1)  # From night to day, as cosines of the angle to the sun.
AIR_DAWN = (-0.4, 0.8)

BAND_FREQUENCY = 5.5
BAND_CONTRAST = 0.7
STREAK_FREQUENCY = 22
STREAK_CONTRAST = 0.26
EDDY_FREQUENCY = 6
EDDY_HEIGHT = 0.045  # How far eddies push the bands north and south, in radians.
# The longitude, latitude and size of each storm, in radians.
STORMS = ((-0.35, 0.42, 0.11), (0.35, 0.72, 0.05), (-0.85, 0.15, 0.04))
STORM_STRETCH = 1.8
STORM_PALENESS = 0.25
STORM_TWIST = 3.4  # How far a storm's eye is turned, in radians.

HAZE_DEPTH = 0.44  # How far the haze reaches over the disc, as a z.
HAZE_STRENGTH = 0.4
RIM_DEPTH = 0.16
GLOW_HEIGHT = 0.09
GLOW_FALLOFF = 0.02

RING_INNER = 1.32
RING_OUTER = 2.14
RING_GAPS = ((1.55, 0.012), (1.79, 0.035), (2.04, 0.012))  # Radius, width.
RING_OPACITY = 0.88
RING_INNER_FADE = 0.2
RING_OUTER_FADE = 0.06
RING_SAMPLES = 2048
RING_SHADOW_DEPTH = 0.75
PLANET_SHADOW_DEPTH = 0.85
PLANET_SHADOW_EDGE = (1.08, 0.9)  # From lit to dark, as distances from the shadow's axis.

Vector = tuple[Field, Field, Field]


@dataclass(frozen=True)
class Planet:
    """Everything that sets one planet apart from another."""

    seed: int
    clouds: Ramp  # From the darkest belts at 0 to the palest zones at 1.
    rings: Ramp
    atmosphere_colour: str
    tilt_degrees: float  # How steeply the rings climb to the right.
    opening_degrees: float  # How far above the rings the viewer is. Must not be zero.


@dataclass(frozen=True)
class Portrait:
    """How a planet is framed and exposed. Sizes are in pixels."""

    width: int
    height: int
    radius: float
    exposure: float
    luma_limit: float


class _Rings:
    """The rings' opacity and colour, by distance from the planet's centre."""

    def __init__(self, ramp: Ramp, random: np.random.Generator) -> None:
        radii = as_field(np.linspace(RING_INNER, RING_OUTER, RING_SAMPLES))
        grooves = Noise(random).fractal(radii * 7, radii * 0, octaves=4, roughness=0.6)
        opacity = np.full_like(radii, RING_OPACITY)
        opacity *= smoothstep(RING_INNER, RING_INNER + RING_INNER_FADE, radii)
        opacity *= smoothstep(RING_OUTER, RING_OUTER - RING_OUTER_FADE, radii)
        for radius, width in RING_GAPS:
            opacity *= 1 - 0.9 * smoothstep(width * 1.4, width * 0.4, np.abs(radii - radius))
        self._ramp = ramp
        self._radii = radii
        self._opacity = opacity
        self._paleness = 0.5 + 0.8 * grooves

    def opacity(self, radius: Field) -> Field:
        return as_field(np.interp(radius, self._radii, self._opacity))

    def colour(self, radius: Field) -> Field:
        return shade(self._ramp, as_field(np.interp(radius, self._radii, self._paleness)))


def paint_planet(planet: Planet, portrait: Portrait) -> Field:
    """Return an RGBA picture with straight alpha."""
    random = np.random.default_rng(planet.seed)
    rings = _Rings(planet.rings, random)
    x, y = pixel_grid(portrait.width, portrait.height, unit=portrait.radius)
    distance = np.hypot(x, y)
    disc = as_field(np.clip((1 - distance) * portrait.radius + 0.5, 0, 1))
    ring_colour, ring_alpha, ring_z = _ring_layer(planet, rings, x, y)

    far_to_near = (
        (ring_colour, ring_alpha * (ring_z < 0)),
        (rgb(planet.atmosphere_colour), _glow(x, y, distance)),
        (_globe(planet, rings, x, y, random), disc),
        (ring_colour, ring_alpha * (ring_z >= 0)),
    )
    picture = np.zeros_like(ring_colour)
    alpha = np.zeros_like(disc)
    for colour, cover in far_to_near:
        exposed = limit_luma(colour * portrait.exposure, portrait.luma_limit)
        picture = mix(picture, exposed, cover[..., None])
        alpha += (1 - alpha) * cover
    return with_straight_alpha(picture, alpha)


def _to_planet_axes(planet: Planet, point: Vector) -> Vector:
    """Turn a point so that its parts are east, north and forward along the equator's plane."""
    x, y, z = point
    east, south = rotate(x, y, planet.tilt_degrees)
    south, forward = rotate(south, z, planet.opening_degrees)
    return east, -south, forward


def _towards_sun(x: Field, y: Field, z: Field) -> Field:
    return as_field(x * SUN[0] + y * SUN[1] + z * SUN[2])


def _ring_layer(planet: Planet, rings: _Rings, x: Field, y: Field) -> tuple[Field, ...]:
    """Return the colour, opacity and z of the rings at each pixel."""
    _, south = rotate(x, y, planet.tilt_degrees)
    z = south / math.tan(math.radians(planet.opening_degrees))
    radius = np.sqrt(x * x + y * y + z * z)
    east, _, forward = _to_planet_axes(planet, (x, y, z))
    sunward = east * SHADOW_SUN[0] + forward * SHADOW_SUN[2]
    from_shadow_axis = np.sqrt(np.maximum(radius * radius - sunward * sunward, 0))
    shadow = smoothstep(*PLANET_SHADOW_EDGE, from_shadow_axis) * (sunward < 0)
    light = (0.85 + 0.25 * sunward / np.maximum(radius, 1)) * (1 - PLANET_SHADOW_DEPTH * shadow)
    return mix(rgb(NIGHT_COLOUR), rings.colour(radius), light[..., None]), rings.opacity(radius), z


def _glow(x: Field, y: Field, distance: Field) -> Field:
    """Return the opacity of the atmosphere outside the disc."""
    height = np.maximum(distance - 1, 0)
    daylight = NIGHT_LIGHT + smoothstep(*AIR_DAWN, _towards_sun(x, y, np.zeros_like(x)))
    thinning = 0.55 * np.exp(-height / GLOW_FALLOFF) + 0.2
    return as_field(thinning * smoothstep(GLOW_HEIGHT, 0, height) * daylight)


def _globe(planet: Planet, rings: _Rings, x: Field, y: Field, random: np.random.Generator) -> Field:
    """Return the colour of the lit cloud tops, seen through the atmosphere."""
    z = np.sqrt(np.maximum(1 - x * x - y * y, 0))
    surface = _to_planet_axes(planet, (x, y, z))
    east, north, forward = surface
    clouds = _cloud_bands(np.arctan2(east, forward), np.arcsin(np.clip(north, -1, 1)), random)

    sunward = _towards_sun(x, y, z)
    light = smoothstep(*SURFACE_DAWN, sunward) * (1 - _ring_shadow(rings, surface))
    light += NIGHT_LIGHT
    picture = mix(rgb(NIGHT_COLOUR), shade(planet.clouds, clouds), light[..., None])
    haze = HAZE_STRENGTH * (bell(z, HAZE_DEPTH) + bell(z, RIM_DEPTH))
    daylight = NIGHT_LIGHT + smoothstep(*AIR_DAWN, sunward)
    return picture + tint(planet.atmosphere_colour, haze * daylight)


def _ring_shadow(rings: _Rings, surface: Vector) -> Field:
    """Follow a ray from the surface to the sun, and return how much of it the rings block."""
    east, north, forward = surface
    sun_east, sun_north, sun_forward = SHADOW_SUN
    travel = np.maximum(-north / sun_north, 0)
    radius = np.hypot(east + travel * sun_east, forward + travel * sun_forward)
    return RING_SHADOW_DEPTH * rings.opacity(radius)


def _cloud_bands(longitude: Field, latitude: Field, random: np.random.Generator) -> Field:
    """Return a position in the cloud ramp: bands of latitude, stirred by storms and eddies."""
    eyes = np.zeros_like(latitude)
    for storm_longitude, storm_latitude, size in STORMS:
        east, north = (longitude - storm_longitude) / STORM_STRETCH, latitude - storm_latitude
        nearness = bell(np.hypot(east, north), size)
        cosine, sine = np.cos(STORM_TWIST * nearness), np.sin(STORM_TWIST * nearness)
        longitude = storm_longitude + (east * cosine - north * sine) * STORM_STRETCH
        latitude = storm_latitude + east * sine + north * cosine
        eyes += nearness**3

    noise = Noise(random)
    east, north = noise.warp(
        longitude * EDDY_FREQUENCY, latitude * EDDY_FREQUENCY * 2.4, strength=0.7, octaves=2
    )
    unrest = smoothstep(-0.35, 0.35, noise.smooth(longitude * 0.4, latitude * 7))
    latitude = latitude + EDDY_HEIGHT * (0.25 + unrest) * noise.fractal(east, north, octaves=4)
    bands = noise.fractal(longitude * 0.12, latitude * BAND_FREQUENCY, octaves=2, roughness=0.7)
    streaks = noise.fractal(longitude * 0.7, latitude * STREAK_FREQUENCY, octaves=3)
    return as_field(0.5 + BAND_CONTRAST * bands + STREAK_CONTRAST * streaks + STORM_PALENESS * eyes)
