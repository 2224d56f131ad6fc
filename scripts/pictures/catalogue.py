"""The pictures that the game ships. Add an entry here to bake another."""

from collections.abc import Callable
from dataclasses import replace

from belt import paint_moon, paint_rocks
from colony import add_aurora, paint_colony
from colour import stack
from eclipse import paint_eclipse, paint_embers
from fields import ARCADE_SIZE, Field
from graveyard import paint_cruiser, paint_wreckage
from moonscape import paint_crater_rims, paint_mountains, paint_regolith
from nebula import Accent, Nebula, paint_nebula
from ocean import Limb, OceanWorld, Storm, paint_limb
from planet import Planet, Portrait, paint_planet
from shipyard import paint_dock, paint_gantries
from station import paint_station
from storm import paint_flash, paint_scud, paint_vortex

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
    "belt": Nebula(
        seed=21,
        gas=((0.0, "#140604"), (0.25, "#321006"), (0.55, "#5c2208"), (1.0, "#8c400c")),
        accents=(
            Accent("#a8500c", x=-0.25, y=-0.36, radius=0.24),
            Accent("#942c0a", x=0.4, y=0.25, radius=0.3),
            Accent("#8c300c", x=-0.65, y=0.1, radius=0.3),
        ),
        dust_colour="#260d06",
        rim_colour="#5c2c08",
        band_degrees=-28,
        luma_limit=PLAY_NEBULA_LUMA,
    ),
    "ion-storm": Nebula(
        seed=33,
        gas=((0.0, "#05030f"), (0.25, "#100830"), (0.55, "#241060"), (1.0, "#40209c")),
        accents=(
            Accent("#1c28a8", x=-0.45, y=0.3, radius=0.28),
            Accent("#48209c", x=0.55, y=-0.2, radius=0.3),
        ),
        dust_colour="#070418",
        rim_colour="#30246c",
        band_degrees=65,
        luma_limit=PLAY_NEBULA_LUMA,
    ),
    "graveyard": Nebula(
        seed=41,
        gas=((0.0, "#020a10"), (0.25, "#041620"), (0.55, "#082c38"), (1.0, "#104854")),
        accents=(
            Accent("#082444", x=0.5, y=0.3, radius=0.3),
            Accent("#0a3c44", x=-0.25, y=-0.3, radius=0.24),
        ),
        dust_colour="#03121a",
        rim_colour="#0c3038",
        band_degrees=-35,
        luma_limit=PLAY_NEBULA_LUMA,
    ),
    "shipyard": Nebula(
        seed=52,
        gas=((0.0, "#050803"), (0.25, "#0b1407"), (0.55, "#182810"), (1.0, "#2c4018")),
        accents=(
            Accent("#24401c", x=-0.4, y=0.25, radius=0.3),
            Accent("#584410", x=0.5, y=-0.25, radius=0.26),
        ),
        dust_colour="#070d05",
        rim_colour="#28300e",
        band_degrees=20,
        luma_limit=0.16,
    ),
    "core": Nebula(
        seed=64,
        gas=((0.0, "#060102"), (0.25, "#160305"), (0.55, "#34070a"), (1.0, "#5c1008")),
        accents=(
            Accent("#681c04", x=0.55, y=0.2, radius=0.28),
            Accent("#48060c", x=-0.55, y=-0.1, radius=0.3),
        ),
        dust_colour="#080103",
        rim_colour="#4c1406",
        band_degrees=12,
        luma_limit=0.16,
    ),
    "invaders": Nebula(
        seed=71,
        gas=((0.0, "#030312"), (0.25, "#080826"), (0.55, "#100f40"), (1.0, "#1c1860")),
        accents=(
            Accent("#20146c", x=-0.5, y=-0.1, radius=0.3),
            Accent("#102468", x=0.2, y=0.42, radius=0.35),
        ),
        dust_colour="#06061c",
        rim_colour="#101038",
        band_degrees=15,
        luma_limit=0.14,
    ),
    "runner": Nebula(
        seed=85,
        gas=((0.0, "#010208"), (0.25, "#030612"), (0.55, "#060e26"), (1.0, "#0c1e48")),
        accents=(
            Accent("#181450", x=-0.45, y=-0.25, radius=0.26),
            Accent("#0a2c54", x=0.1, y=0.1, radius=0.3),
        ),
        dust_colour="#02030a",
        rim_colour="#0a1830",
        band_degrees=-24,
        luma_limit=0.14,
    ),
    "catch": Nebula(
        seed=97,
        gas=((0.0, "#02080c"), (0.25, "#021016"), (0.55, "#04222a"), (1.0, "#064044")),
        accents=(
            Accent("#06443c", x=-0.35, y=0.1, radius=0.25),
            Accent("#02141c", x=0.0, y=-0.34, radius=0.26),  # Dark, to set off the station.
            Accent("#062c4c", x=0.4, y=0.0, radius=0.28),
            Accent("#543810", x=0.75, y=-0.3, radius=0.2),
        ),
        dust_colour="#020b10",
        rim_colour="#0c3432",
        band_degrees=18,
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
    sun=(-0.56, -0.77, -0.3),
)

HOME_WORLD = replace(
    OCEAN_WORLD,
    seed=9,
    ground=((-0.6, "#021450"), (-0.1, "#032070"), (-0.006, "#04348c"), (0.006, "#0a2c3c"),
            (0.4, "#242c38")),
    cloud_colour="#2c54a0",
    storms=(Storm(x=-0.35, y=-0.2, radius=0.08),),
    sun=(-0.72, -0.4, 0.57),
    feature_size=2.4,
)

LAGOON_WORLD = OceanWorld(
    seed=17,
    ground=((-0.6, "#01141e"), (-0.1, "#02222e"), (-0.006, "#03383e"), (0.006, "#06201e"),
            (0.4, "#0c241e")),
    cloud_colour="#20484e",
    atmosphere_colour="#04485c",
    horizon_colour="#0880a0",
    storms=(Storm(x=-0.12, y=-0.91, radius=0.07),),
    sun=(-0.6, -0.8, 0.0),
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
    "belt-landmark": paint_moon,
    "belt-drift": paint_rocks,
    "ion-storm-landmark": paint_vortex,
    "ion-storm-drift": paint_scud,
    "ion-storm-flash-0": lambda: paint_flash(0),
    "ion-storm-flash-1": lambda: paint_flash(1),
    "ion-storm-flash-2": lambda: paint_flash(2),
    "graveyard-landmark": paint_cruiser,
    "graveyard-drift": paint_wreckage,
    "shipyard-landmark": paint_dock,
    "shipyard-drift": paint_gantries,
    "core-landmark": paint_eclipse,
    "core-drift": paint_embers,
    "invaders-landmark": paint_colony,
    "runner-landmark": lambda: paint_limb(
        HOME_WORLD,
        Limb(*ARCADE_SIZE, centre_x=400, centre_y=-280, radius=205, luma_limit=PLAY_PLANET_LUMA),
    ),
    "runner-far": paint_mountains,
    "runner-near": paint_crater_rims,
    "runner-ground": paint_regolith,
    "catch-landmark": lambda: stack(
        paint_limb(
            LAGOON_WORLD,
            Limb(1080, 1080, centre_x=60, centre_y=1560, radius=1270, luma_limit=PLAY_PLANET_LUMA),
        ),
        paint_station(1080),
    ),
}

FIREBALL_SEEDS = {"fireball-0": 1, "fireball-1": 2, "fireball-2": 3}


def paint_sky(theme: str) -> Field:
    """Return the RGB picture that fills the window."""
    sky = paint_nebula(NEBULAE[theme], *NEBULA_SIZE)
    return add_aurora(sky, PLAY_NEBULA_LUMA) if theme == "invaders" else sky
