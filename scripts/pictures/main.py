"""Bakes the game's backdrops and fireballs."""

import argparse
from pathlib import Path

from catalogue import FIREBALL_SEEDS, LAYERS, NEBULAE, paint_sky
from files import save_jpeg, save_png, save_webp
from fireball import FRAME_COUNT, Fireball

NAMES = [*NEBULAE, *LAYERS, *FIREBALL_SEEDS]
FIREBALL_LEVEL_STEP = 3  # Too fine to see in flames, and it divides 255.
ASSETS = Path(__file__).resolve().parents[2] / "assets"


def bake(name: str, output: Path) -> None:
    """Write the file or files of one catalogue entry."""
    folder = output / ("effects" if name in FIREBALL_SEEDS else "backdrops")
    folder.mkdir(parents=True, exist_ok=True)
    if name in NEBULAE:
        save_jpeg(paint_sky(name), folder / f"{name}.jpg")
    elif name in LAYERS:
        save_webp(LAYERS[name](), folder / f"{name}.webp")
    else:
        fireball = Fireball(FIREBALL_SEEDS[name])
        for frame in range(FRAME_COUNT):
            save_png(fireball.paint(frame), folder / f"{name}-{frame:02}.png", FIREBALL_LEVEL_STEP)


def main() -> None:
    parser = argparse.ArgumentParser(prog="make-pictures", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)} (default: all)"
    )
    parser.add_argument(
        "--output", type=Path, default=ASSETS, metavar="FOLDER", help="write here, not in assets/"
    )
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in NAMES:
            parser.error(f"no picture is called '{name}'; choose from {', '.join(NAMES)}")
    for name in arguments.names or NAMES:
        print(f"Baking {name}", flush=True)
        bake(name, arguments.output)


if __name__ == "__main__":
    main()
