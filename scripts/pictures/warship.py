"""Builds a capital ship, seen from above, with any part of its plating and decks missing.

Its bow points along u, and it is about 1400 long.
"""

import numpy as np

from fields import Field, Point, as_field
from noise import grain
from workshop import ARMOUR, IRON, MACHINERY, PITCH, PLATE, STEEL, Material, Site

Profile = tuple[Point, ...]  # The half-width at each u.

RIB_SPACING = 26
BELT_SPACING = 78
DECKS = ((-62, 0.55, 95), (-38, 0.8, 60), (-14, 0.92, 28))  # Height, width, reach beyond plating.
SCORCH_WIDTH = 70


def ragged(site: Site, roughness: float) -> Field:
    """Return lengths to add to an edge, so that it follows whole plates and is frayed."""
    u, v = site.grid()
    plates = as_field(site.random.normal(size=(64, 64)))
    stepped = plates[(v // 17).astype(int) % 64, (u // 52).astype(int) % 64]
    return as_field(roughness * (stepped + 0.7 * grain(site.random, u.shape, 160, 1.7)))


def build_warship(site: Site, profile: Profile, plated: Field, framed: Field, paint: Material,
                  lamp: Material, lit: float) -> None:
    """Plate the ship where `plated` is positive, and give it ribs where `framed` is."""
    for z, width, reach in DECKS:
        stencil = np.minimum(plated + reach, framed) + ragged(site, 9)
        _deck(site.torn(stencil / 20), tuple((u, v * width) for u, v in profile), z, lamp)
    _frame(site, profile, framed)
    site = site.torn(plated / SCORCH_WIDTH)
    _plating(site, profile, paint, lamp, lit)
    _superstructure(site, paint, lamp, lit)
    _engines(site.at(profile[0][0], 0), paint)


def half_width(profile: Profile, u: float) -> float:
    places, widths = np.transpose(profile)
    return float(np.interp(u, places, widths))


def _deck(site: Site, profile: Profile, z: float, lamp: Material) -> None:
    site.hull(profile, z, MACHINERY, 2)
    for u in np.arange(profile[0][0], profile[-1][0] - 40, 40):
        width = min(half_width(profile, u), half_width(profile, u + 40))
        site.block((u, -width, u + 2.5, width), z + 9, STEEL)
        site.clutter((u, -width, u + 40, width), z, 9, 12)
        site.lamps((u + 9, -width * 0.8), (u + 9, width * 0.8), 3, z + 7, lamp, 0.16)


def _frame(site: Site, profile: Profile, framed: Field) -> None:
    ribs = site.torn((framed + ragged(site, 14)) / 10)
    for u in np.arange(profile[0][0] + 20, profile[-1][0] - 10, RIB_SPACING):
        width = half_width(profile, u) - 4
        ribs.at(u, 0, degrees=90).solid(
            (-width, -4, width, 4),
            lambda across, along: as_field(np.where(
                (np.abs(along) < 3.5) & (np.abs(across) < width),
                22 - 50 * np.abs(across / width)**3 - 0.2 * along**2, np.nan)),
            STEEL, 9)
    spars = site.torn((framed + 35 + ragged(site, 22)) / 10)
    spars.truss((profile[0][0], 0), (profile[-1][0] - 20, 0), 26, 14, STEEL)
    for side in spars.sides():
        for share, z in ((0.42, 12), (0.72, -4), (0.96, -26)):
            for (u0, v0), (u1, v1) in zip(profile, profile[1:]):
                side.pipe((u0, v0 * share), (u1, v1 * share), 2.6, z, STEEL)


def _plating(site: Site, profile: Profile, paint: Material, lamp: Material, lit: float) -> None:
    site.hull(profile, 30, MACHINERY, 56)
    starts = np.arange(profile[0][0] + 12, profile[-1][0] - BELT_SPACING / 2, BELT_SPACING)
    for side in site.sides():
        for index, u0 in enumerate(starts):
            u1 = u0 + BELT_SPACING - 4
            v0, v1 = half_width(profile, u0), half_width(profile, u1)
            proud = 14 if index % 4 == 1 else 4
            corners = [(u0, v0 * 0.62), (u1, v1 * 0.62), (u1, v1 + proud - 9),
                       (u1 - 9, v1 + proud), (u0 + 9, v0 + proud), (u0, v0 + proud - 9)]
            side.slab(corners, 27 + proud / 2, ARMOUR, 7)
            side.slab([(u0 + 6, v0 * 0.56), (u1 - 6, v1 * 0.56), (u1 - 14, v1 * 0.8),
                       (u0 + 14, v0 * 0.8)], 41, paint if index % 5 == 2 else PLATE, 5)
            side.clutter((u0, v1 * 0.3, u1, v1 * 0.56), 30, 22)
            side.lamps((u0 + 16, v0 * 0.88), (u1 - 16, v1 * 0.88), 7, 36, lamp, lit)
    site.hull([(u * 0.97, v * 0.38) for u, v in profile], 58, PLATE, 24)


def _superstructure(site: Site, paint: Material, lamp: Material, lit: float) -> None:
    site.hull([(-560, 14), (480, 12), (560, 3)], 61, MACHINERY, 2)
    site.clutter((-560, -14, 470, 14), 61, 150, 8)
    site.hull([(-500, 50), (-460, 82), (-300, 82), (-190, 30)], 80, PLATE, 16)
    site.clutter((-460, -62, -290, 62), 80, 70)
    site.hull([(-450, 28), (-430, 44), (-330, 44), (-270, 16)], 104, ARMOUR, 12)
    site.hull([(-392, 78), (-372, 92), (-356, 92), (-338, 30)], 122, PLATE, 6)
    site.dome((-412, 0), 15, 106, STEEL)
    for side in site.sides():
        side.lamps((-349, 6), (-360, 80), 11, 123, lamp, lit * 2)
        side.dome((-374, 62), 9, 122, STEEL)
        side.pipe((-370, 20), (-250, 20), 1.3, 116, STEEL)
    for u in (-120, 190, 310, 420):
        turret = site.at(u, 0, 62, site.random.uniform(-35, 35), 1.1 - u / 1500)
        turret.ring(-9, 31, 4, IRON, 3)
        turret.hull([(-28, 14), (-18, 24), (12, 24), (28, 15)], 20, ARMOUR, 8)
        turret.block((-18, -12, -8, 12), 21, paint)
        for v in (-10, 0, 10):
            turret.pipe((20, v), (84, v), 2.8, 12, STEEL)


def _engines(stern: Site, paint: Material) -> None:
    for side in stern.sides():
        side.slab([(60, 120), (290, 150), (130, 262), (30, 262)], 4, ARMOUR, 12)
        side.tank((0, 250), (170, 250), 27, 0, paint)
        for v, radius in ((42, 38), (118, 32)):
            side.tank((-40, v), (70, v), radius, 8, PLATE)
            side.pipe((-92, v), (-40, v), radius * 0.88, 8, IRON)
            side.pipe((-100, v), (-92, v), radius * 0.94, 8, PITCH)
