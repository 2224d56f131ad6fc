"""Paints the night of the invasion: an aurora, a colony, and the mothership above it."""

import numpy as np

from colour import Ramp, layer, limit_luma, shade, stack, tint
from fields import ARCADE_SIZE, Field, as_field, bell, pixel_grid, smoothstep
from filters import blur, slopes
from noise import Noise, grain
from relief import Lighting, Relief
from terrain import ridges, side_view
from workshop import (AMBER_LAMP, ARMOUR, BLUE_LAMP, IRON, MACHINERY, PLATE, STEEL, Material, Site)

GROUND = ARCADE_SIZE[1] * 0.95
AURORA: Ramp = ((0, "#064c58"), (0.15, "#02483c"), (0.45, "#0c2058"), (1, "#1c0c50"))
# In picture heights: the height of each curtain's hem, its slope, its length and its brightness.
CURTAINS = ((0.5, -0.2, 0.14, 1.0), (0.7, -0.06, 0.08, 0.6), (0.33, -0.12, 0.1, 0.35))
COLONY_LIGHT = Lighting(sun="#242c58", ambient="#080a1e", bounce="#062430", haze="#0e1438",
                        haze_heights=(-260, 20), dapple=0.08, lamplight=0.22)
SHIP_LIGHT = Lighting(sun="#28285c", ambient="#0e0c28", bounce="#0c2c48", haze="#080820",
                      haze_heights=(-160, 40), lamplight=0.6)
GLASS = Material("#285878", glow=0.12)
VIOLET_LAMP = Material("#6048ff", glow=0.7)
DOMES = ((130, 88), (300, 52), (600, 66), (905, 96), (1060, 48), (1310, 74))  # x and radius.


def add_aurora(sky: Field, luma_limit: float) -> Field:
    """Hang folded curtains of light in an RGB picture."""
    noise = Noise(np.random.default_rng(14))
    height, width, _ = sky.shape
    along = as_field(np.linspace(-1.2, 1.2, 60000))
    light = np.zeros_like(sky)
    for index, (level, slope, length, brightness) in enumerate(CURTAINS):
        row = np.full_like(along, 7.3 * index)
        x = along + 0.08 * noise.smooth(along * 3.4, row)
        y = level + slope * along + 0.045 * np.sin(along * 6.5 + 1.1 * index)
        y += 0.016 * noise.fractal(along * 45, row + 40, octaves=3, roughness=0.8)
        rays = np.exp(noise.fractal(along * 7, row + 80, octaves=6, roughness=0.8))
        rays *= smoothstep(-1.2, 0.5, np.sin(along * 3.4 + 2.4 * index + 1.2))
        rays *= np.gradient(x, along)  # Bunched rays would look like laser beams.
        hem = np.histogram2d(y * height, x * height + width / 2, (height, width),
                             ((0, height), (0, width)), weights=rays * brightness)[0]
        rise = as_field(np.arange(2 * height) / (length * height))
        profile = shade(AURORA, rise / 2.5) * (np.exp(-rise) * smoothstep(0, 0.32, rise))[:, None]
        # Multiplying the spectra draws the profile upwards from every point of the hem.
        waves = np.fft.rfft(hem[::-1], 2 * height, axis=0)[..., None]
        waves = waves * np.fft.rfft(profile, axis=0)[:, None]
        light += np.fft.irfft(waves, axis=0)[:height][::-1] * 0.048
    return limit_luma(sky + blur(light, 1) * 0.8 + blur(light, 40) * 0.45, luma_limit)


def paint_colony() -> Field:
    """Return the landmark."""
    random = np.random.default_rng(5)
    width, height = ARCADE_SIZE
    town, ship = (Site(Relief(width, 260), random) for _ in range(2))
    _town(town.at(0, 260 - (height - GROUND)))
    _mothership(ship.at(width / 2, -610))
    picture = np.zeros((height, width, 4), dtype=np.float32)
    picture[:260] = ship.relief.paint(SHIP_LIGHT, random)
    picture[-260:] = stack(_hills(random, width), town.relief.paint(COLONY_LIGHT, random))
    y = pixel_grid(width, height, unit=1)[1] + height / 2 - GROUND
    soil = np.exp(0.16 * grain(random, y.shape, 14, 1.3, stretch=7) - np.maximum(y, 0) / 46)
    ground = tint("#182040", soil) + tint("#243860", bell(y - 1, 2))
    return stack(picture, layer(ground, as_field(y > 0)))


def _hills(random: np.random.Generator, width: int) -> Field:
    shape = (700, width * 2)
    far = as_field(np.linspace(1, 0, shape[0]))[:, None]
    heights = 110 + ridges(random, shape, 1000) * 210 * smoothstep(0, 0.8, far)
    lit = smoothstep(-0.6, 1.2, slopes(heights)[0])
    colour = tint("#141c44", 0.6 + 0.6 * lit) + tint("#0c1030", smoothstep(300, 130, heights))
    return side_view(heights, colour, 260, detail=2)


def _town(ground: Site) -> None:
    """Build the colony from the side, with v negative above the ground."""
    random = ground.random
    for z, count, tallest in ((-150, 60, 92), (-70, 30, 112)):
        for x in np.linspace(0, ARCADE_SIZE[0], count) + random.normal(0, 14, count):
            tall = tallest * random.uniform(0.35, 1)
            _tower(ground.at(x, 0, z, -90), tall, random.uniform(7, 15))
    ground.tank((0, -13), (ARCADE_SIZE[0], -13), 6, -10, PLATE)
    ground.truss((0, -4), (ARCADE_SIZE[0], -4), 8, -10, IRON)
    for x, radius in DOMES:
        _dome(ground.at(x, -8, -20), radius)
    for x in random.uniform(0, ARCADE_SIZE[0], 22):
        half, tall = random.uniform(14, 30), random.uniform(13, 24)
        ground.block((x - half, -tall, x + half, 4), 82, PLATE, 4)
        windows = ground.at(x, 8 - tall)
        windows.lamps((7 - half, 0), (half - 7, 0), int(half / 4), 83, AMBER_LAMP, 0.7)


def _tower(site: Site, tall: float, half: float) -> None:
    site.hull([(0, half), (tall - 8, half), (tall, half * 0.5)], 0, PLATE, half * 0.45)
    site.pipe((tall, 0), (tall + site.random.uniform(4, 20), 0), 0.9, -3, STEEL)
    if tall > 80:
        gallery = [(-24, half), (-18, half + 8), (-13, half + 8), (-9, half)]
        site.at(tall, 0).hull(gallery, 5, ARMOUR, 3)
        site.lamps((tall - 16, -half - 3), (tall - 16, half + 3), 6, 6, BLUE_LAMP, size=0.9)
    for u in np.arange(8, tall - 12, 7):
        site.lamps((u, -half * 0.55), (u, half * 0.55), int(half / 3), 1, AMBER_LAMP, 0.4, 0.9)


def _dome(site: Site, radius: float) -> None:
    def struts(u: Field, v: Field) -> Field:
        z = np.sqrt(np.maximum(radius * radius - u * u - v * v, 0))
        longitude, latitude = np.arctan2(u, z) * 3, np.arcsin(np.clip(v / radius, -1, 1)) * 4.6
        families = latitude + 0.5, longitude + latitude / 2, longitude - latitude / 2
        gap = np.minimum.reduce([np.abs(family % 1 - 0.5) for family in families])
        return as_field(np.where((z > 0) & (gap < 5 / radius), z + 1, np.nan))

    site.dome((0, 0), radius, 0, GLASS)
    site.solid((-radius, -radius, radius, 0), struts, STEEL, 1)
    site.block((-radius - 5, -8, radius + 5, 10), radius + 2, PLATE, 4)
    site.lamps((-radius + 5, -1), (radius - 5, -1), int(radius / 4), radius + 3, AMBER_LAMP, 0.8)


def _mothership(centre: Site) -> None:
    """Build the part of a vast disc that hangs into the picture."""
    centre.ring(-9, 770, 0, MACHINERY, 20)
    for inner, outer, z in ((600, 640, 40), (672, 690, 24), (742, 764, 14)):
        centre.ring(inner, outer, z, ARMOUR, 8)
    for index, degrees in enumerate(np.arange(42, 139, 4)):
        spoke = centre.at(0, 0, degrees=degrees)
        spoke.clutter((640, -24, 745, 24), 0, 40, 11)
        spoke.lamps((754, -18), (754, 18), 5, 15, VIOLET_LAMP, 0.7)
        spoke.lamps((656, -16), (656, 16), 3, 12, BLUE_LAMP, 0.35)
        if index % 3 == 0:
            spoke.hull([(590, 14), (700, 24), (770, 17), (836, 2)], 48, ARMOUR, 16)
            spoke.lamps((690, 0), (770, 0), 9, 49, VIOLET_LAMP)
        else:
            spoke.hull([(694, 19), (738, 21)], 13, PLATE, 6)
            spoke.pipe((765, 0), (centre.random.uniform(778, 802), 0), 1.6, -8, STEEL)
    maw = centre.at(0, 640)
    maw.ring(-9, 108, 54, MACHINERY, 8)
    for inner, outer, z in ((88, 112, 70), (52, 66, 66)):
        maw.ring(inner, outer, z, ARMOUR, 7)
    maw.ring(74, 77, 57, Material(VIOLET_LAMP.colour, glow=0.45), 0)
    maw.ring(-9, 44, 56, Material("#2818a0", glow=0.18), 0)
    for degrees in range(0, 360, 30):
        maw.at(0, 0, degrees=degrees).hull([(24, 1), (60, 7), (116, 5)], 74, PLATE, 4)
