"""Runs parts of starsweep-bench, and sets their results out as tables."""

import json
import subprocess
from pathlib import Path
from typing import Any

from chart import draw_chart
from manual import DOCS, table, verdict
from screen import Screen

Results = dict[str, dict[str, Any]]

PEERS = {"cgal": "CGAL", "rtree": "R-tree", "bullet": "Bullet", "box2d": "Box2D"}
SCENES = ("uniform", "clustered", "column", "one_screen", "mixed_sizes")
COUNTS = (100, 1000, 10_000, 100_000)


def run(build: Path, pattern: str, repetitions: int = 1, one_core: bool = False) -> Results:
    """Of several repetitions, each case's quickest."""
    command = ["taskset", "--cpu-list", "0"] if one_core else []
    command += [str(build / "starsweep-bench"), f"--benchmark_filter={pattern}", "--seed=2027"]
    command += ["--benchmark_format=json", f"--benchmark_repetitions={repetitions}", "--benchmark_min_time=0.1"]
    with Screen() as screen:
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE, env=screen.environment)

    cases = [case for case in json.loads(output.stdout)["benchmarks"] if case["run_type"] == "iteration"]
    cases.sort(key=lambda case: -float(case["real_time"]))
    return {case["name"].split("/iterations")[0]: case for case in cases}


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def pairs(build: Path) -> str:
    results = run(build, "^pairs", repetitions=2)

    def time(contender: str, scene: str, count: int) -> float:
        return float(results[f"pairs/{contender}/{scene}/{count}"]["real_time"])

    def row(scene: str, count: int, rival: str, name: str, target: float, size: str = "") -> list[str]:
        ours, theirs = time("starsweep", scene, count), time(rival, scene, count)
        return [f"`{scene}`", size or f"{count:,}", figure(ours), f"{figure(theirs)} ({name})", verdict(theirs / ours, target)]

    rows = []
    ratios: dict[str, dict[int, float]] = {scene: {} for scene in SCENES}
    for count in COUNTS:
        for scene in SCENES:
            if f"pairs/starsweep/{scene}/{count}" in results:
                best = min(PEERS, key=lambda peer: time(peer, scene, count))
                rows.append(row(scene, count, best, PEERS[best], 3 if count == 100 else 8))
                ratios[scene][count] = time(best, scene, count) / time("starsweep", scene, count)

    rows.append(row("one_screen", 10, "nested", "double loop", 1, "10 × 25"))
    rows.append(row("boss", 600, "nested", "double loop", 1, "As they come"))
    draw_chart(ratios, DOCS / "pictures" / "pairs.svg")
    return table(["Scene", "Boxes a side", "Ours, µs", "The fastest other, µs", "Ratio"], rows)


def frames(build: Path) -> str:
    rows = []
    for one_core in (False, True):
        results = run(build, "^frame/", repetitions=3, one_core=one_core)
        for count in (1000, 10_000):
            ours, *theirs = (results[f"frame/{name}/{count}"]["real_time"] for name in ("starsweep", "sdl_software", "sdl_opengl"))
            rows.append([f"{count:,}", "One" if one_core else "All", *map(figure, [ours, *theirs]), verdict(min(theirs) / ours, 5)])
    return table(["Sprites", "Cores", "Ours, ms", "SDL software, ms", "SDL OpenGL, ms", "Ratio"], rows)


def ticks(build: Path) -> str:
    results = run(build, "^tick|^rewind|^seek.*/20/")
    each = [results[f"tick/{count}"]["per_object"] * 1e9 for count in COUNTS[1:]]
    rewind = results["rewind/2000"]
    return table(
        ["What", "Result"],
        [
            ["A tick, for each object, among 1,000, 10,000 and 100,000", ", ".join(map(figure, each)) + " ns"],
            ["The last against the first; the target is at most 2", f"{each[-1] / each[0]:.2f}"],
            ["Keeping 30 s of rewind, with 2,000 objects", f"{rewind['extra_percent']:.0f}% more time, and {rewind['MiB']:.0f} MiB"],
            ["The slowest of 200 seeks in a 20-minute replay of 2,000 objects", f"{results['seek/2000/minutes/20']['worst_ms']:.0f} ms"],
        ],
    )


def fights(build: Path) -> str:
    columns = {"frames": "Frames", "median_ms": "Median, ms", "p99.9_ms": "99.9%, ms", "worst_ms": "Worst, ms", "incomplete": "With a picture late"}
    rows = [
        [name.split("/")[1], *(figure(case[column]) for column in columns)]
        for name, case in sorted(run(build, "^fight/[456]").items())
    ]
    return table(["Stage", *columns.values()], rows)


def endless(build: Path) -> str:
    (case,) = run(build, "^memory.*/60/").values()
    sixths = range(1, 7)
    return table(["Minutes", *(f"To {10 * sixth}" for sixth in sixths)], [["MiB", *(f"{case[f'MiB_{sixth}']:.1f}" for sixth in sixths)]])
