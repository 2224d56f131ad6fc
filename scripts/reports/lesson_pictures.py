"""Makes each lesson's picture from the frames that `scripts/learn verify` takes, before and after it."""

import subprocess
import tempfile
import tomllib
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from manual import DOCS

FRAME = (800, 450)
CAPTION_HEIGHT = 40
GAP = 12


def before_and_after(frames: Path, scene: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    sheet = Image.new("RGB", (2 * FRAME[0] + GAP, FRAME[1] + CAPTION_HEIGHT), "#040714")
    for place, when in enumerate(["before", "after"]):
        left = place * (FRAME[0] + GAP)
        frame = Image.open(frames / f"{scene}-{when}.png").convert("RGB")
        sheet.paste(frame.resize(FRAME, Image.Resampling.LANCZOS), (left, CAPTION_HEIGHT))
        ImageDraw.Draw(sheet).text((left + FRAME[0] // 2, CAPTION_HEIGHT // 2), when.upper(), "#9fefff", font, "mm")
    return sheet


def from_frames(frames: Path, assets: Path) -> None:
    font = ImageFont.truetype(str(assets / "fonts/Play-Bold.ttf"), 24)
    for lesson in DOCS.parent.glob("lessons/*/lesson.toml"):
        scene = tomllib.loads(lesson.read_text(encoding="utf-8"))["scenes"][0]
        before_and_after(frames, scene, font).save(lesson.with_name("picture.webp"), quality=80)


def make_lesson_pictures(assets: Path) -> None:
    with tempfile.TemporaryDirectory() as frames:
        subprocess.run([DOCS.parent / "scripts/learn", "verify", "--pictures", frames], check=True)
        from_frames(Path(frames), assets)
