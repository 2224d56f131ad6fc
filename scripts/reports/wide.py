"""Times everything else that a user waits for, small and large."""

import re
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks import figure, run
from manual import DOCS, table

SOURCE = DOCS.parent


def seconds(*command: str | Path) -> float:
    start = time.monotonic()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.monotonic() - start


def milliseconds(*command: str | Path) -> str:
    return figure(1000 * min(seconds(*command) for _ in range(3))) + " ms"


def lengthened(stage: Path, times: int, folder: Path) -> Path:
    """The same stage with its whole timeline over and over."""
    text = stage.read_text(encoding="utf-8")
    waves = text[text.index("[[wave]]") :]
    file = folder / f"{times}.toml"
    file.write_text(text + waves * (times - 1), encoding="utf-8")
    return file


def command_line(game: Path, folder: Path) -> list[list[str]]:
    stages = [lengthened(SOURCE / "assets/stages/4-graveyard.toml", times, folder) for times in (1, 10)]
    flying = ["--autopilot", "expert", "--lives", "99"]
    rows = [
        ["`check` of a stage; of one ten times as long", "; ".join(milliseconds(game, "check", stage) for stage in stages)],
        ["`simulate` of each, by the expert", "; ".join(milliseconds(game, "simulate", "campaign", "--stage", stage, *flying) for stage in stages)],
    ]

    replay = folder / "whole.replay"
    for mode in ("campaign", "endless", "classic", "invaders", "runner", "catch"):
        start = time.monotonic()
        result = subprocess.check_output([game, "simulate", mode, "--autopilot", "expert", "--record", replay], text=True)
        taken = time.monotonic() - start
        (played,) = map(float, re.findall(r'"seconds":([\d.]+)', result))
        checking = seconds(game, "replay", replay, "--verify")
        rows.append([f"`simulate {mode}` by the expert; `--verify` of that", f"{played / taken:,.0f}×; {played / checking:,.0f}× real time"])
    return rows


def building(folder: Path) -> list[list[str]]:
    source = folder / "source"
    build = source / "build"
    seconds("git", "clone", "--quiet", SOURCE, source)
    make: list[str | Path] = ["cmake", "--build", build, "--target", "starsweep"]
    first = seconds("cmake", "--preset", "release", "-S", source) + seconds(*make)

    (source / "src/game/enemies/raider.cpp").touch()
    return [["The first build of the game; after editing one enemy", f"{first:.0f} s; {seconds(*make):.1f} s"]]


def everything(build: Path) -> str:
    in_window = [[f"`{name}`", f"{figure(case['real_time'])} ms"] for name, case in sorted(run(build, "^open/").items())]
    with tempfile.TemporaryDirectory() as folder:
        rows = in_window + command_line(build / "starsweep", Path(folder)) + building(Path(folder))
    return table(["What", "Result"], rows)
