"""Paints the limb of an ocean world from low orbit: sea, islands, weather and city lights.

Lengths are in planet radii from its centre: x points right, y down and z at the viewer. The surface
is laid out on a stereographic map, whose east runs along the visible limb.
"""

from dataclasses import dataclass

import numpy as np

from colour import Ramp, limit_luma, rgb, shade, tint, with_straight_alpha
from fields import Field, as_field, bell, mix, pixel_grid, rotate, smoothstep
from noise import Noise

SURFACE_DAWN = (0.06, 0.7)  # From night to day, as cosines of the angle to the sun.
DUSK = (0.44, 0.26)  # Cities begin to light up at the first cosine, and are lit by the second.
AIR_DAWN = (-1.0, 0.3)
NIGHT_LIGHT = 0.17
MAP_TURN_DEGREES = 40

LAND_FREQUENCY = 7
SEA_LEVEL = 0.17

CLOUD_FREQUENCY = (7, 15)  # East and north: the difference draws the clouds out into bands.
CLOUD_WARP = 0.42
CLOUD_COVER = (-0.12, 0.62)  # The noise levels at which cloud begins and at which it is solid.
BAND_FREQUENCY = 52
BAND_STRENGTH = 0.16
PUFF_FREQUENCY = 90
PUFF_STRENGTH = 0.17
CLOUD_RELIEF = 1.2
RELIEF_STEP = 2  # In pixels towards the upper left.
SHADOW_STEP = 6  # Likewise.
SHADOW_DEPTH = 0.6
STORM_TWIST = 5.5  # How far a storm's eye is turned, in radians.
STORM_CLOUD = 0.3
STORM_EYE = 0.09  # As a share of the storm's radius.

CITY_COLOUR = "#ffac48"
CITY_FREQUENCY = 30
ROAD_WIDTH = 0.045
COAST_WIDTH = 0.2
LAMP_CHANCE = 0.14  # For each pixel in the heart of a city.
LAMP_SPREAD = 0.4
CITY_GLOW = 0.05

# The strength and thickness of each layer of air, seen over the disc and above it.
HAZE = ((0.75, 0.004), (0.36, 0.03))
GLOW = ((0.7, 0.006), (0.3, 0.024))
GLOW_HEIGHT = 0.08
HORIZON_WIDTH = 0.0016


@dataclass(frozen=True)
class Storm:
    """A cyclone, placed on the disc."""

    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class OceanWorld:
    """Everything that sets one ocean world apart from another."""

    seed: int
    ground: Ramp  # By height above sea level, from about -0.6 to 0.4.
    cloud_colour: str
    atmosphere_colour: str
    horizon_colour: str  # The thin line where the air meets the ground.
    storms: tuple[Storm, ...]
    sun: tuple[float, float, float]  # A unit vector towards the light.
    feature_size: float = 1  # Larger continents and clouds suit a more distant view.


@dataclass(frozen=True)
class Limb:
    """How a world is framed. Sizes are in pixels, and places are from the picture's centre."""

    width: int
    height: int
    centre_x: float
    centre_y: float
    radius: float
    luma_limit: float


def paint_limb(world: OceanWorld, limb: Limb) -> Field:
    """Return an RGBA picture with straight alpha."""
    x, y = pixel_grid(limb.width, limb.height, unit=limb.radius)
    x, y = x - limb.centre_x / limb.radius, y - limb.centre_y / limb.radius
    altitude = as_field(np.hypot(x, y) - 1)
    disc = as_field(np.clip(0.5 - altitude * limb.radius, 0, 1))
    daylight = smoothstep(*AIR_DAWN, as_field(x * world.sun[0] + y * world.sun[1]))
    air = rgb(world.atmosphere_colour)
    glow = _air(GLOW, altitude) * smoothstep(GLOW_HEIGHT, 0, altitude) * daylight

    far_to_near = (
        (air, glow),
        (mix(_surface(world, x, y), air, (_air(HAZE, -altitude) * daylight)[..., None]), disc),
        (rgb(world.horizon_colour), bell(altitude, HORIZON_WIDTH) * daylight),
    )
    picture = np.zeros((limb.height, limb.width, 3), dtype=np.float32)
    alpha = np.zeros_like(disc)
    for colour, cover in far_to_near:
        picture = mix(picture, limit_luma(colour, limb.luma_limit), cover[..., None])
        alpha += (1 - alpha) * cover
    return with_straight_alpha(picture, alpha)


def _air(layers: tuple[tuple[float, float], ...], distance: Field) -> Field:
    """Return the opacity of air that thins with distance from the horizon."""
    away = np.maximum(distance, 0)
    total = sum(strength * np.exp(-away / thickness) for strength, thickness in layers)
    return as_field(np.minimum(total, 1))


def _bulge(x: Field, y: Field) -> Field:
    """Return the z of the surface, which is zero beyond the disc."""
    return as_field(np.sqrt(np.maximum(1 - x * x - y * y, 0)))


def _to_map(x: Field, y: Field, feature_size: float) -> tuple[Field, Field]:
    scale = (1 + _bulge(x, y)) * feature_size
    return rotate(x / scale, y / scale, MAP_TURN_DEGREES)


def _from_upper_left(values: Field, pixels: int) -> Field:
    return as_field(np.pad(values, (pixels, 0), mode="edge")[:-pixels, :-pixels])


def _surface(world: OceanWorld, x: Field, y: Field) -> Field:
    """Return the colour of the lit ground and clouds, without the air."""
    random = np.random.default_rng(world.seed)
    east, south = _to_map(x, y, world.feature_size)
    height = Noise(random).fractal(east * LAND_FREQUENCY, south * LAND_FREQUENCY, 8, roughness=0.58)
    height -= SEA_LEVEL
    thickness = _cloud_thickness(world, east, south, random)
    cover = smoothstep(*CLOUD_COVER, thickness)
    relief = 1 + CLOUD_RELIEF * (thickness - _from_upper_left(thickness, RELIEF_STEP))
    shadow = SHADOW_DEPTH * _from_upper_left(cover, SHADOW_STEP)

    ground = shade(world.ground, height) * (1 - shadow)[..., None]
    picture = mix(ground, tint(world.cloud_colour, relief), cover[..., None])
    sunward = as_field(x * world.sun[0] + y * world.sun[1] + _bulge(x, y) * world.sun[2])
    picture *= (NIGHT_LIGHT + smoothstep(*SURFACE_DAWN, sunward))[..., None]
    lights = _cities(height, east, south, random) * smoothstep(*DUSK, sunward) * (1 - cover)
    return picture + tint(CITY_COLOUR, lights)


def _cloud_thickness(
    world: OceanWorld, east: Field, south: Field, random: np.random.Generator
) -> Field:
    """Return bands of cloud, wound up by storms and frayed into puffs."""
    noise = Noise(random)
    puffs = noise.fractal(east * PUFF_FREQUENCY, south * PUFF_FREQUENCY, octaves=3, roughness=0.6)
    thickness = PUFF_STRENGTH * puffs
    for storm in world.storms:
        eye_east, eye_south = _to_map(as_field(storm.x), as_field(storm.y), world.feature_size)
        across, down = east - eye_east, south - eye_south
        distance = np.hypot(across, down) / storm.radius
        twist = STORM_TWIST * np.exp(-2 * distance)
        east = eye_east + across * np.cos(twist) - down * np.sin(twist)
        south = eye_south + across * np.sin(twist) + down * np.cos(twist)
        thickness += STORM_CLOUD * bell(distance, 0.6) - bell(distance, STORM_EYE)

    along, across = noise.warp(
        east * CLOUD_FREQUENCY[0], south * CLOUD_FREQUENCY[1], CLOUD_WARP, octaves=4
    )
    thickness += noise.fractal(along, across, octaves=6, roughness=0.62)
    return as_field(thickness + BAND_STRENGTH * np.sin(south * BAND_FREQUENCY))


def _cities(height: Field, east: Field, south: Field, random: np.random.Generator) -> Field:
    """Return specks of light that gather in towns and along the roads near a coast."""
    noise = Noise(random)
    east, south = east * CITY_FREQUENCY, south * CITY_FREQUENCY
    towns = smoothstep(0, 0.5, noise.fractal(east, south, octaves=3))
    roads = bell(noise.fractal(south, east, octaves=2), ROAD_WIDTH)
    settled = (towns + roads / 2) * smoothstep(0, 0.02, height) * bell(height, COAST_WIDTH)
    lit = random.random(height.shape) < LAMP_CHANCE * settled
    lamps = as_field(lit * random.random(height.shape)**2)
    for axis in (0, 1):
        lamps = lamps + LAMP_SPREAD * (np.roll(lamps, 1, axis) + np.roll(lamps, -1, axis))
    return as_field(lamps + CITY_GLOW * settled)
