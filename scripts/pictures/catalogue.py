"""The pictures that the game ships. Add an entry here to bake another."""

from collections.abc import Callable

from fields import Field
from nebula import Accent, Nebula
from ocean import Limb, OceanWorld, Storm, paint_limb
from planet import Planet, Portrait, paint_planet

NEBULA_SIZE = (1920, 1080)
# Whatever is behind play stays under 25% luma. JPEG overshoots, so nebulae need a wider margin.
PLAY_NEBULA_LUMA = 0.222
PLAY_PLANET_LUMA = 0.245

NEBULAE = {
    "classic": Nebula(
        seed=3,
        gas=((0.0, "#03050f"), (0.22, "#08122e"), (0.55, "#0b2a66"), (1.0, "#1050a0")),
        accents=(
            Accent("#4428a8", x=-0.52, y=-0.2, radius=0.3),
            Accent("#3c249c", x=0.55, y=0.25, radius=0.28),
            Accent("#0a6490", x=0.3, y=-0.26, radius=0.22),
            Accent("#085884", x=-0.4, y=0.32, radius=0.18),
        ),
        dust_colour="#040714",
        rim_colour="#123c58",
        band_degrees=32,
        luma_limit=PLAY_NEBULA_LUMA,
    ),
    "title": Nebula(
        seed=8,
        gas=((0.0, "#040714"), (0.2, "#0a1538"), (0.5, "#0f3a7c"), (0.8, "#1c6ca4"),
             (1.3, "#58b8d8")),
        accents=(
            Accent("#6038cc", x=0.82, y=-0.24, radius=0.26),
            Accent("#4830c0", x=-0.85, y=-0.25, radius=0.36),
            Accent("#2098cc", x=0.2, y=-0.3, radius=0.2),
            Accent("#1478a8", x=-0.55, y=0.36, radius=0.2),
        ),
        dust_colour="#050919",
        rim_colour="#246890",
        band_degrees=30,
        luma_limit=0.55,
        calm_left=0.4,
    ),
    "low-orbit": Nebula(
        seed=12,
        gas=((0.0, "#02040c"), (0.25, "#050d26"), (0.55, "#092256"), (1.0, "#0e4c98")),
        accents=(
            Accent("#3020a0", x=0.3, y=-0.4, radius=0.2),
            Accent("#0a5cb0", x=-0.26, y=-0.26, radius=0.2),
            Accent("#281c84", x=-0.5, y=0.2, radius=0.22),
            Accent("#061238", x=0.1, y=0.08, radius=0.22),  # Dark, to set off the planet's air.
        ),
        dust_colour="#040a1e",
        rim_colour="#124468",
        band_degrees=-55,
        luma_limit=PLAY_NEBULA_LUMA,
    ),
}

BLUE_GIANT = Planet(
    seed=5,
    clouds=((0.0, "#0c2260"), (0.35, "#14449a"), (0.6, "#1a60bc"), (0.8, "#2884dc"),
            (1.1, "#62b8f8")),
    rings=((0.0, "#202c80"), (0.5, "#3064b8"), (1.0, "#5ca4ec")),
    atmosphere_colour="#3c9cff",
    tilt_degrees=20,
    opening_degrees=17,
)

OCEAN_WORLD = OceanWorld(
    seed=5,
    ground=((-0.6, "#010c34"), (-0.16, "#02164a"), (-0.04, "#02225a"), (-0.006, "#033264"),
            (0.006, "#042238"), (0.12, "#04182e"), (0.4, "#0a1c34")),
    cloud_colour="#204a94",
    atmosphere_colour="#0448d0",
    horizon_colour="#0c58ff",
    storms=(Storm(x=-0.47, y=-0.68, radius=0.085), Storm(x=-0.78, y=-0.44, radius=0.05)),
)

LAYERS: dict[str, Callable[[], Field]] = {
    "classic-landmark": lambda: paint_planet(
        BLUE_GIANT, Portrait(1400, 800, radius=310, exposure=0.54, luma_limit=PLAY_PLANET_LUMA)
    ),
    "title-landmark": lambda: paint_planet(
        BLUE_GIANT, Portrait(1920, 1120, radius=432, exposure=0.95, luma_limit=0.7)
    ),
    "low-orbit-landmark": lambda: paint_limb(
        OCEAN_WORLD,
        Limb(1080, 1440, centre_x=790, centre_y=1180, radius=1345, luma_limit=PLAY_PLANET_LUMA),
    ),
}

FIREBALL_SEEDS = {"fireball-0": 1, "fireball-1": 2, "fireball-2": 3}
