"""Paints the belt: a moon that has split open, and the rocks that drift past it."""

from dataclasses import replace

import numpy as np

from colour import Ramp, layer, rgb, shade, stack, tint
from fields import STAGE_SIZE, Field, as_field, bell, mix, pixel_grid, sample, smoothstep
from filters import shift
from noise import cells, grain
from relief import DETAIL, VOID, Lighting, Relief
from terrain import craters
from workshop import Material, Site

CENTRE = (375, 700)
RADIUS = 370
SPLIT = (0.74, -0.52, 0.42)  # The unit normal of the plane along which the moon has split.
SPLIT_OFFSET = 165
# Where each piece of the lost side came from, and how far it has drifted.
SHARDS = (((60, -340), (20, -190)), ((190, -290), (125, -245)), ((310, -170), (125, -205)),
          ((350, 20), (112, 10)), ((170, -170), (100, -190)), ((250, -50), (150, -105)))
CRUST: Ramp = ((-2, "#786860"), (0, "#b0a090"), (2, "#d8c8b0"))
EMBER: Ramp = ((0, "#000000"), (0.3, "#300602"), (0.7, "#801802"), (1.2, "#d84404"))
STONE = Material("#b0a090")
LIGHTING = Lighting(sun="#84542c", ambient="#1c100e", bounce="#481806", haze="#240e06",
                    haze_heights=(-900, 100), sun_height=0.36, shine=0, dapple=0.05,
                    lamplight=0.12, rim="#b86420", rim_drops=(30, 120))
DRIFT_LIGHT = replace(LIGHTING, sun="#301c10", ambient="#0e0706", bounce="#200a04",
                      haze_heights=(-40, 15), rim="#58240a")


def paint_moon() -> Field:
    """Return the landmark."""
    random = np.random.default_rng(7)
    site = Site(Relief(*STAGE_SIZE), random, *CENTRE)
    x, y = site.grid()
    square = RADIUS**2 - x * x - y * y
    bulge = np.sqrt(np.maximum(square, 0))
    rough_x, rough_y = (along + 9 * grain(random, x.shape, 240, 1.95) for along in (x, y))
    crust, albedo, cracks = _crust(random, rough_x, rough_y, x, y, bulge)
    plane = (SPLIT_OFFSET - x * SPLIT[0] - y * SPLIT[1]) / SPLIT[2]
    face = plane + 26 * grain(random, x.shape, 330, 2.25)

    near_split = bell(bulge - face, 800)
    fissure = (0.75 * bell(cracks, 0.8) + 0.25 * bell(cracks, 4)) * near_split
    crust -= 9 * bell(cracks, 2.4) * near_split
    albedo *= 1 - 0.85 * bell(cracks, 2)[..., None]
    on_crust = (square > 0) & (bulge < face)
    site.relief.cover(as_field(np.where(on_crust, crust, VOID)), albedo, shade(EMBER, fissure))

    depth = np.sqrt(x * x + y * y + plane * plane) / RADIUS
    veins = np.exp(-4 * np.abs(grain(random, x.shape, 170, 2.4)))
    heat = 0.56 + 0.62 * veins + 0.07 * grain(random, x.shape, 60, 1.5)
    heat *= smoothstep(1.05, 0.4, depth)
    strata = (0.75 + 0.2 * np.sin(depth * 60 + (face - plane) / 14)) * smoothstep(0.3, 1, depth)
    on_face = (square > 0) & (np.abs(face) <= bulge)
    site.relief.cover(as_field(np.where(on_face, face, VOID)), tint(STONE.colour, strata),
                      shade(EMBER, heat) * 0.8)

    owner, border = cells(rough_x, rough_y, as_field([source for source, _ in SHARDS]))
    inside = np.minimum(border - 3, (bulge - face) / 3)
    broken = smoothstep(20, 8, inside)
    top = crust - 1.6 * np.maximum(18 - inside, 0) + 60
    albedo = mix(albedo, albedo * 0.6, broken[..., None])
    for index, (_, (right, down)) in enumerate(SHARDS):
        piece = as_field(np.where((owner == index) & (inside > 0) & (square > 0), top, VOID))
        site.relief.cover(*(shift(part, right * DETAIL, down * DETAIL) for part in (piece, albedo)))
    for _ in range(170):
        outward, sideways = random.uniform(190, 760), random.normal(0, 170)
        site.at(0, 0, degrees=-42).at(outward, sideways, 120, random.uniform(0, 360)).rock(
            2.5 + 30 * random.random()**9, STONE)

    x, y = pixel_grid(*STAGE_SIZE, unit=1)
    dust = bell(np.hypot(x - 130, y + 60), 220) * np.exp(0.25 * grain(random, x.shape, 300, 2.2))
    return stack(layer(rgb("#802806"), 0.6 * dust), site.relief.paint(LIGHTING, random))


def _crust(random: np.random.Generator, rough_x: Field, rough_y: Field, x: Field, y: Field,
           bulge: Field) -> tuple[Field, Field, Field]:
    """Return the surface's height and colour, and the distance to a crack in crack widths."""
    shape = (1800, 1800)
    heights = craters(random, shape, 1300, (6, 110)) * 0.62 + 1.3 * grain(random, shape, 260)
    flat = np.dstack([heights, grain(random, shape, 600, 1.6)])
    spread = 860 / (RADIUS + bulge)  # A stereographic map keeps craters round on the globe.
    wrapped = sample(as_field(flat), as_field(900 + x * spread), as_field(900 + y * spread))
    plates = as_field(random.uniform(-800, 800, (30, 2)))
    _, border = cells(rough_x * spread, rough_y * spread, plates)
    cracks = border / (3 * np.exp(0.4 * grain(random, x.shape, 400, 2.5)))
    return bulge + wrapped[..., 0], shade(CRUST, wrapped[..., 1]), as_field(cracks)


def paint_rocks() -> Field:
    """Return the drift."""
    random = np.random.default_rng(5)
    width, height = STAGE_SIZE
    origin = Site(Relief(width, height, tiled=True), random)
    for y in np.linspace(0, height, 150, endpoint=False):
        site = origin.at(random.uniform(16, width - 16), y, degrees=random.uniform(0, 360))
        site.rock(4.5 + 13 * random.random()**3, STONE)
    return origin.relief.paint(DRIFT_LIGHT, random)
