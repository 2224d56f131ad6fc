"""Paints a wrecked freight station, with its holds torn open along the lower side."""

import numpy as np

from fields import Field
from graveyard import scrap
from relief import Lighting, Relief
from warship import ragged
from workshop import AMBER_LAMP, ARMOUR, IRON, MACHINERY, PLATE, STEEL, Material, Site

LIGHTING = Lighting(sun="#345c62", ambient="#0a1a20", bounce="#083844", haze="#04161c",
                    haze_heights=(-170, 20), sun_height=0.55)
CARGO = tuple(Material(colour, 0.5) for colour in ("#ff9040", "#60a8c8", "#c0c0b0", "#e06840"))
STRIPE = Material("#f0a048", panel_size=1)
SOLAR_CELL = Material("#6090c8", panel_size=0.4)
HOLDS = ((-455, 0.5), (-245, 1.0), (245, 1.15), (455, 0.75))  # Where each is, and how torn.


def paint_station(size: int) -> Field:
    """Return a square RGBA picture with the station across its top third."""
    random = np.random.default_rng(9)
    site = Site(Relief(size, size), random, size / 2, 128, degrees=-4)
    site.truss((-620, 0), (620, 0), 76, -22, STEEL)
    site.tank((-620, 0), (620, 0), 22, -14, PLATE)
    for side in site.sides():
        side.pipe((-620, 29), (620, 29), 4, -8, IRON)
    for u, damage in HOLDS:
        _hold(site.at(u, 44), damage)
        _solar_wing(site.at(u, -44, -30, random.uniform(-9, 9) * damage))
    _hub(site)
    for _ in range(36):
        scrap(site.at(random.uniform(-540, 540), random.normal(215, 20), -60, 0,
                      random.uniform(0.1, 0.3)))
    return site.relief.paint(LIGHTING, random)


def _hold(site: Site, damage: float) -> None:
    random = site.random
    u, v = site.grid()
    plated = np.hypot((u - random.uniform(-25, 25)) * 1.25, v - 150) - 105 * damage
    plated += ragged(site.at(0, 0, degrees=90, scale=0.6), 8)
    outline = [(-76, 0), (76, 0), (96, 22), (96, 150), (76, 172), (-76, 172), (-96, 150), (-96, 22)]
    inside = site.torn((plated + 75 * damage) / 12)
    inside.slab(outline, -34, MACHINERY)
    for column in range(-80, 70, 27):
        for row in range(24, 160, 15):
            if random.random() < 0.7:
                crate = inside.at(column, row, degrees=random.normal(0, row / 16))
                crate.block((0, 0, 24, 12), random.uniform(-28, -12), CARGO[random.integers(4)])
    for row in (62, 100, 138):
        inside.lamps((-66, row), (66, row), 4, -8, AMBER_LAMP, 0.75, 1.8)
    for column in range(-75, 76, 30):
        tip = column + random.normal(0, 5), random.uniform(90, 190)
        site.pipe((column, 20), tip, 2.6, 0, STEEL)
    shell = site.torn(plated / 34)
    shell.slab(outline, 22, ARMOUR, 26)
    shell.block((-70, 30, 70, 42), 23.5, STRIPE)
    shell.clutter((-66, 46, 66, 140), 22, 16)
    for column in (-52, 44):
        shell.block((column, -8, column + 8, 168), 28, PLATE, 3)
    site.block((-30, -60, 30, 16), 20, PLATE, 7)
    site.clutter((-22, -50, 22, 8), 20, 14)
    site.lamps((-70, 12), (70, 12), 6, 24, AMBER_LAMP, 0.7)


def _solar_wing(site: Site) -> None:
    site.truss((0, 0), (0, -150), 12, 4, STEEL)
    for u in (-88, -48, 10, 50):
        for v in range(-150, -20, 32):
            if site.random.random() < 0.8:
                site.block((u, v, u + 38, v + 29), 0, SOLAR_CELL)
            site.pipe((0, v), (u + 19, v), 1, -3, STEEL)


def _hub(site: Site) -> None:
    mast = site.at(0, 0, degrees=90)
    mast.truss((100, 0), (226, 0), 24, -6, STEEL)
    mast.hull([(120, 34), (166, 34), (184, 16)], 8, PLATE, 8)
    mast.lamps((160, -20), (160, 20), 4, 10, AMBER_LAMP)
    site.ring(-9, 128, 16, MACHINERY, 4)
    site.ring(100, 136, 38, ARMOUR, 13)
    site.ring(-20, 58, 50, PLATE, 14)
    site.ring(30, 36, 53, STRIPE, 1)
    site.dome((0, 0), 26, 44, ARMOUR)
    for index in range(12):
        spoke = site.at(0, 0, degrees=30 * index)
        spoke.clutter((58, -20, 98, 20), 16, 12)
        spoke.lamps((118, -16), (118, 16), 5, 40, AMBER_LAMP, 0.55)
        if index % 2:
            spoke.at(0, 0, degrees=15).block((48, -7, 140, 7), 44, PLATE, 4)
