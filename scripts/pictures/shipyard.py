"""Paints the shipyard: a ship in a ring dock far below, and the gantries that scroll over it."""

from dataclasses import replace

import numpy as np

from colour import Ramp, layer, rgb, shade, stack
from fields import STAGE_SIZE, Field, bell, pixel_grid
from filters import blur, shift
from noise import grain
from relief import Lighting, Relief
from warship import build_warship, half_width, ragged
from workshop import (AMBER_LAMP, ARMOUR, IRON, MACHINERY, PITCH, PLATE, STEEL, Material,
                      Site)

NEW_SHIP = ((-560, 120), (-480, 160), (100, 185), (460, 140), (680, 40))
PRIMER = Material("#c89858", panel_size=1.3)
HAZARD = Material("#ffa810")
STRIPE = Material("#ffb410", glow=0.42)
EDGE_STRIP = Material("#a8e088", glow=0.75)
WORK_LAMP = Material("#ff6c00", glow=1)
DECK = Material("#a0a8a0", panel_size=1.6)
NEAR_LIGHT = Lighting(sun="#5c7c56", ambient="#122016", bounce="#58300a", haze="#0c1608",
                      haze_heights=(-110, 5), dapple=0.06, lamplight=0.12, rim="#6c9060",
                      rim_drops=(6, 18))
FAR_LIGHT = Lighting(sun="#284020", ambient="#060e06", bounce="#803804", haze="#0c1406",
                     haze_heights=(-150, 90), sun_height=0.66, dapple=0.1, luma_limit=0.2)
FURNACE: Ramp = ((0, "#0a180c"), (0.35, "#14240e"), (0.65, "#342a08"), (1.15, "#743c04"))
DOCK_RADII = (345, 410)
DOCK_BAYS = 24
DECK_HALF_WIDTH = STAGE_SIZE[0] / 16
DECK_CENTRES = (STAGE_SIZE[0] * 3 / 16, STAGE_SIZE[0] * 13 / 16)
BAY = 150  # Decks are made of sections this long.


def paint_dock() -> Field:
    """Return the landmark."""
    random = np.random.default_rng(6)
    centre = Site(Relief(*STAGE_SIZE), random, 450, 570, degrees=-58)
    _ring_dock(centre)
    ship = centre.at(0, 0, scale=0.76)
    u, v = ship.grid()
    plated = 40 - u - 0.9 * v + ragged(ship, 12)
    build_warship(ship, NEW_SHIP, plated * 1.2, np.full_like(u, 200), PRIMER, AMBER_LAMP, lit=0.4)
    for side in ship.sides():
        for along in (-300, -100, 100, 300):
            edge = half_width(NEW_SHIP, along)
            side.truss((along, edge), (along, (470**2 - along**2)**0.5), 22, -20, STEEL)
            side.block((along - 22, edge - 6, along + 22, edge + 26), 10, PRIMER, 4)
            side.lamps((along - 14, edge + 10), (along + 14, edge + 10), 2, 12, AMBER_LAMP, size=2)
    dock = centre.relief.paint(FAR_LIGHT, random)
    return stack(_furnace_glow(random), dock)


def _furnace_glow(random: np.random.Generator) -> Field:
    """Return the lit smoke under the dock, which is warmest inside the ring."""
    x, y = pixel_grid(*STAGE_SIZE, unit=1)
    heat = bell(np.hypot(x, (y - 30) / 1.25), 480) * np.exp(0.2 * grain(random, x.shape, 260, 1.9))
    return layer(shade(FURNACE, heat), np.ones_like(heat))


def _ring_dock(centre: Site) -> None:
    inner, outer = DOCK_RADII
    centre.ring(inner, outer, -36, MACHINERY, 6)
    centre.ring(inner - 4, inner + 16, -26, ARMOUR, 6)
    centre.ring(outer - 14, outer + 8, -26, ARMOUR, 8)
    centre.ring(inner - 26, inner - 21, -46, STEEL, 2)
    for index in range(DOCK_BAYS):
        bay = centre.at(0, 0, degrees=360 * index / DOCK_BAYS)
        bay.clutter((inner + 16, -42, outer - 16, 42), -36, 26)
        bay.pipe((inner - 26, 0), (inner, 0), 2, -48, STEEL)
        bay.lamps((inner + 6, -28), (inner + 6, 28), 4, -24, AMBER_LAMP, 0.8)
        if index % 2:
            clamp = [(inner - 12, 12), (inner, 20), (outer + 12, 20), (outer + 30, 9)]
            bay.hull(clamp, -16, PLATE, 6)
        elif index % 4:
            bay.truss((outer, 0), (outer + 330, 0), 22, -48, STEEL)
            for side in bay.sides():
                side.tank((outer + 46, 30), (outer + 120, 30), 14, -50, PLATE)
                side.block((outer + 160, 18, outer + 310, 74), -52, MACHINERY)


def paint_gantries() -> Field:
    """Return the drift. Its sites have u pointing down the picture."""
    random = np.random.default_rng(3)
    width, height = STAGE_SIZE
    origin = Site(Relief(width, height, tiled=True), random)
    left, right = (origin.at(x, 0, degrees=90) for x in DECK_CENTRES)
    for deck in (left, right.sides()[1]):
        for start in range(0, height, BAY):
            _deck_section(deck.at(start, 0))
    _spine(origin.at(width / 2, 0, degrees=90), height)
    for y in (BAY, 5 * BAY):
        _bridge(origin.at(0, y), 0, width)
    for y, west, east in ((470, DECK_CENTRES[0], width / 2), (1060, width / 2, DECK_CENTRES[1])):
        for offset, radius in ((0, 5), (11, 3), (19, 3)):
            origin.tank((west, y + offset), (east, y + offset), radius, -26, STEEL)
    gantries = origin.relief.paint(NEAR_LIGHT, random)
    shadow = blur(shift(gantries[..., 3], 8, 8, tiled=True), 7, tiled=True)
    return stack(layer(rgb("#040602"), np.round(shadow * 12) / 20), gantries)


def _deck_section(site: Site) -> None:
    """Add one section, whose v points at the nearer side of the picture."""
    half, random = DECK_HALF_WIDTH, site.random
    site.block((0, -half, BAY, half), -4, MACHINERY, 0)
    site.block((2, -half + 14, BAY - 2, half - 14), 0, DECK, 2)
    for side in site.sides():
        side.block((0, half - 7, BAY, half + 2), 6, ARMOUR, 3)
        side.block((0, half + 1, BAY, half + 3.6), 8, EDGE_STRIP, 0)
        side.pipe((0, half - 11), (BAY, half - 11), 2, -1, STEEL)
        side.block((0, 17, BAY, 19), 1.5, IRON)
        side.block((-9, half - 16, 9, half + 7), 12, MACHINERY, 4)
        side.lamps((0, half - 4), (1, half - 4), 1, 13, WORK_LAMP, size=2.4)
        _hazard_band(side.at(39, half - 4, 7), 5)
        side.clutter((12, 24, BAY - 12, half - 16), 0, 9, 8)
    if random.random() < 0.5:
        site.block((52, -13, 98, 13), 1, PITCH, 0)
        for u in range(53, 98, 4):
            site.block((u, -13, u + 2, 13), 2, STEEL, 0.5)
    site.truss((0, -half - 12), (BAY, -half - 12), 13, -22, STEEL)
    _annex(site.at(0, half))


def _hazard_band(site: Site, stripes: int) -> None:
    """Add slanting yellow stripes on black, along u."""
    site.block((0, -5, 14 * stripes + 3, 5), 0, PITCH, 0)
    for u in range(0, 14 * stripes, 14):
        site.at(u, 0).slab([(1, -4), (8, -4), (15, 4), (8, 4)], 0.6, STRIPE, 0)


def _annex(site: Site) -> None:
    """Add tanks, a cargo platform or a crane beside a deck."""
    kind = site.random.integers(4)
    for u in (40, 110):
        site.truss((u, 0), (u, 70), 10, -34, STEEL)
    if kind == 0:
        for v in (24, 56):
            site.tank((32, v), (118, v), 14, -24, PLATE)
    elif kind == 1:
        site.slab([(16, 0), (134, 0), (134, 60), (114, 80), (36, 80), (16, 60)], -18, DECK, 4)
        for u in range(30, 116, 15):
            for v in (12, 42):
                if site.random.random() < 0.75:
                    paint = (PRIMER, PLATE, MACHINERY)[site.random.integers(3)]
                    site.block((u, v, u + 12, v + 26), site.random.uniform(-12, 0), paint)
        site.lamps((40, 75), (110, 75), 3, -16, WORK_LAMP)
    elif kind == 2:
        site.block((22, 0, 128, 44), -12, MACHINERY, 3)
        site.clutter((26, 4, 124, 40), -12, 30, 12)
        crane = site.at(75, 22, degrees=site.random.uniform(40, 140))
        crane.truss((-16, 0), (84, 0), 10, 18, HAZARD)
        crane.block((-14, -10, 10, 10), 24, PRIMER, 3)
    else:
        for v, radius in ((12, 6), (25, 4), (34, 3)):
            site.tank((14, v), (136, v), radius, -20, STEEL)


def _spine(site: Site, length: int) -> None:
    site.truss((0, 0), (length, 0), 50, -16, STEEL)
    for start in range(0, length, BAY):
        section = site.at(start, 0)
        section.block((0, -15, BAY, 15), -4, DECK, 3)
        section.block((0, -4, BAY, 4), -3, PITCH, 0)
        section.lamps((50, 0), (100, 0), 2, -2, WORK_LAMP, size=2)
        section.hull([(-24, 18), (-12, 31), (12, 31), (24, 18)], 3, PLATE, 5)
        for side in section.sides():
            side.block((24, 13, BAY - 24, 15), -2, EDGE_STRIP, 0)
            _hazard_band(side.at(-15, 20, 4), 2)


def _bridge(site: Site, start: float, end: float) -> None:
    site.truss((start, 0), (end, 0), 36, -13, STEEL)
    for side in site.sides():
        side.block((start, 16, end, 24), -8, PRIMER, 2)
        side.lamps((start + 30, 20), (end - 30, 20), 15, -7, WORK_LAMP, 0.7, size=1.7)
