"""Photographs real games for the manual. Each frame is what `--screenshot` saves."""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from lesson_pictures import make_lesson_pictures
from manual import DOCS

Moment = tuple[str, float]
"""The arguments of `simulate`, and a time in that game."""

FLYING = "--autopilot expert --lives 5"

CLIPS: list[Moment] = [
    (f"campaign --stage 1 --phase 4 --difficulty hard {FLYING}", 6),
    (f"campaign --stage 3 --ship lance {FLYING}", 24.5),
    (f"campaign --stage 4 --phase 4 --ship drones --difficulty hard {FLYING}", 8),
    (f"campaign --stage 2 --players 2 --ship spread --ship lance {FLYING}", 22),
    (f"campaign --stage 6 --phase 7 {FLYING}", 7),
]
CLIP_SECONDS = 2
FRAMES_A_SECOND = 20

SHEETS: dict[str, list[Moment]] = {
    "classic": [("classic --autopilot novice --seed 2", 52.1)],
    "stages": [
        (f"campaign --stage {stage} --phase 3 {FLYING}", seconds)
        for stage, seconds in enumerate([6.5, 6, 7, 9, 7.5, 6.5], start=1)
    ],
    "arcade": [
        ("invaders --autopilot expert", 17),
        ("runner --autopilot expert", 40.2),
        ("catch --autopilot expert", 60.3),
    ],
}
FOR_PACKAGES: dict[str, Moment] = {
    "campaign": (f"campaign --stage 4 --phase 4 --ship drones --difficulty hard {FLYING}", 9),
    "classic": SHEETS["classic"][0],
}
INSPECTED: Moment = ("classic --pure --autopilot expert --seed 1 --inspect", 1.933)
FIELD = (370, 0, 910, 720)


def photograph(game: str, moment: Moment) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "frame.png"
        verb = "play" if "--inspect" in moment[0] else "simulate"
        command = [game, verb, *moment[0].split(), "--seconds", f"{moment[1]:.3f}", "--data-dir", folder]
        unseen = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        subprocess.run([*command, "--screenshot", str(file)], check=True, env=unseen, stdout=subprocess.DEVNULL)
        return Image.open(file).convert("RGB")


def side_by_side(pictures: list[Image.Image], width: int) -> Image.Image:
    each = width // len(pictures)
    height = each * pictures[0].height // pictures[0].width
    sheet = Image.new("RGB", (width, height))
    for place, picture in enumerate(pictures):
        sheet.paste(picture.resize((each, height), Image.Resampling.LANCZOS), (place * each, 0))
    return sheet


def main(game: str) -> None:
    def photograph_all(moments: list[Moment]) -> list[Image.Image]:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(lambda moment: photograph(game, moment), moments))

    for name, moments in SHEETS.items():
        pictures = photograph_all(moments)
        pictures = [picture.crop(FIELD) for picture in pictures] if name == "stages" else pictures
        side_by_side(pictures, 1800 if len(pictures) > 1 else 1280).save(
            DOCS / "pictures" / f"{name}.webp", quality=85
        )

    photograph(game, INSPECTED).save(DOCS / "pictures" / "inspector.webp", quality=90)
    for name, moment in FOR_PACKAGES.items():
        photograph(game, moment).save(DOCS.parent / "packaging/screenshots" / f"{name}.jpg", quality=80)

    steps = range(CLIP_SECONDS * FRAMES_A_SECOND)
    film = [(options, start + step / FRAMES_A_SECOND) for options, start in CLIPS for step in steps]
    first, *rest = [side_by_side([frame], 880) for frame in photograph_all(film)]
    first.save(
        DOCS / "pictures" / "play.webp",
        save_all=True,
        append_images=rest,
        duration=1000 // FRAMES_A_SECOND,
        quality=55,
    )


if __name__ == "__main__":
    main(sys.argv[1])
    make_lesson_pictures(Path(sys.argv[1]).parent / "assets")
