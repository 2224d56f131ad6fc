"""Runs each part of the measurements, and writes it under its heading in docs/performance.md."""

import sys
from collections.abc import Callable
from pathlib import Path

import benchmarks
import course
import program
import wide
from manual import replace_figures

PARTS: dict[str, tuple[str, Callable[[Path], str]]] = {
    "pairs": ("Collisions", benchmarks.pairs),
    "frames": ("Sprites", benchmarks.frames),
    "ticks": ("Ticks, rewind and seeking", benchmarks.ticks),
    "fights": ("The busiest fights", benchmarks.fights),
    "program": ("The whole program", program.launch_and_play),
    "memory": ("Memory over the campaign", program.memory),
    "endless": ("An hour of Endless", benchmarks.endless),
    "course": ("The course", course.verdicts),
    "wide": ("Everything else", wide.everything),
}


def main(build: Path, names: list[str]) -> None:
    if unknown := set(names) - set(PARTS):
        raise SystemExit(f"unknown part {unknown.pop()}; the parts are: {', '.join(PARTS)}")

    for name in names or PARTS:
        heading, measure = PARTS[name]
        figures = measure(build)
        print(f"{heading}\n\n{figures}\n", flush=True)
        replace_figures("performance.md", heading, figures)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
