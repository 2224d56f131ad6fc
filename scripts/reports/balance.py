"""Measures the campaign's balance with the autopilots, and checks it against its targets."""

import itertools
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from statistics import mean

from manual import replace_figures, table

DIFFICULTIES = ("easy", "normal", "hard", "expert")
SHIPS = ("spread", "lance", "drones")
PILOTS = ("expert", "novice")
STAGES = range(1, 7)
FULL_SEEDS = 10


@dataclass(frozen=True)
class Setup:
    pilot: str
    difficulty: str
    ship: str
    seed: int
    spare_ships: bool


@dataclass(frozen=True)
class Run:
    setup: Setup
    won: bool
    minutes: float
    score: int
    deaths: tuple[int, ...]
    """For each stage."""


def play(game: str, setup: Setup) -> Run:
    command = [game, "simulate", "campaign", "--events", "--autopilot", setup.pilot]
    command += ["--difficulty", setup.difficulty, "--ship", setup.ship, "--seed", str(setup.seed)]
    command += ["--lives", "99"] if setup.spare_ships else []
    *events, last = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()

    deaths = [0 for _ in STAGES]
    stage = 0
    for event in events:
        stage += '"wave"' in event
        deaths[stage] += '"death"' in event

    result = json.loads(last)
    return Run(setup, result["outcome"] == "won", result["seconds"] / 60, result["score"], tuple(deaths))


def setups(seeds: int) -> list[Setup]:
    """With the usual three ships; and with ships to spare, so that every stage is seen."""
    every = itertools.product(PILOTS, DIFFICULTIES, SHIPS, range(1, seeds + 1))
    usual = [Setup(*choice, spare_ships=False) for choice in every]
    return usual + [
        Setup(each.pilot, each.difficulty, each.ship, each.seed, spare_ships=True)
        for each in usual
        if each.ship == SHIPS[each.seed % len(SHIPS)]
    ]


def where(runs: list[Run], **wanted: object) -> list[Run]:
    wanted.setdefault("spare_ships", False)
    return [run for run in runs if all(getattr(run.setup, key) == wanted[key] for key in wanted)]


def wins(runs: list[Run]) -> int:
    return sum(run.won for run in runs)


def deaths_by_stage(runs: list[Run]) -> list[float]:
    return [mean(run.deaths[stage - 1] for run in runs) for stage in STAGES]


def mean_scores(runs: list[Run]) -> list[float]:
    return [
        mean(run.score for run in where(runs, pilot="expert", difficulty="normal", ship=ship))
        for ship in SHIPS
    ]


def report(runs: list[Run], seeds: int) -> str:
    finished = [
        [pilot.title(), ship.title()]
        + [str(wins(where(runs, pilot=pilot, ship=ship, difficulty=level))) for level in DIFFICULTIES]
        for pilot, ship in itertools.product(PILOTS, SHIPS)
    ]

    lost = []
    for pilot, level in itertools.product(PILOTS, DIFFICULTIES):
        each = deaths_by_stage(where(runs, pilot=pilot, difficulty=level, spare_ships=True))
        lost.append([pilot.title(), level.title()] + [f"{count:.1f}" for count in [*each, sum(each)]])

    minutes = [run.minutes for run in where(runs) if run.won]
    return "\n\n".join(
        [
            f"Campaigns finished, of {seeds}, with three ships and no continue:",
            table(["Pilot", "Ship", *(level.title() for level in DIFFICULTIES)], finished),
            "Mean ships lost in each stage, with 99 to lose and the three ships taking turns:",
            table(["Pilot", "Difficulty", *map(str, STAGES), "All"], lost),
            "The expert's mean score on Normal:",
            table([ship.title() for ship in SHIPS], [[f"{score:,.0f}" for score in mean_scores(runs)]]),
            f"Winning runs take from {min(minutes):.1f} to {max(minutes):.1f} minutes.",
        ]
    )


def misses(runs: list[Run], seeds: int) -> list[str]:
    spare = where(runs, spare_ships=True)
    by_stage = deaths_by_stage(spare)
    scores = mean_scores(runs)

    targets = {
        "the ships' scores are within 25%": max(scores) <= 1.25 * min(scores),
        "a win takes 16 to 28 minutes": all(16 <= run.minutes <= 28 for run in where(runs) if run.won),
        "each two stages cost more ships than the two before": (
            sum(by_stage[:2]) < sum(by_stage[2:4]) < sum(by_stage[4:])
        ),
    }
    totals = [sum(deaths_by_stage(where(spare, difficulty=level, spare_ships=True))) for level in DIFFICULTIES]
    targets["each difficulty costs more ships than the one before"] = totals == sorted(set(totals))

    for ship in SHIPS:
        expert, novice = (where(runs, pilot=pilot, ship=ship) for pilot in PILOTS)
        targets[f"the expert finishes Normal 8 times in 10 ({ship})"] = (
            wins(where(expert, difficulty="normal")) >= 0.8 * seeds
        )
        targets[f"the novice finishes Easy 5 times in 10 ({ship})"] = (
            wins(where(novice, difficulty="easy")) >= 0.5 * seeds
        )
        targets[f"the novice never finishes Expert ({ship})"] = wins(where(novice, difficulty="expert")) == 0
    return [target for target, met in targets.items() if not met]


def main(game: str, seeds: int = FULL_SEEDS) -> int:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = list(pool.map(lambda setup: play(game, setup), setups(seeds)))

    text = report(runs, seeds)
    print(text)
    if seeds == FULL_SEEDS:
        replace_figures("balance.md", "Results", text)

    missed = misses(runs, seeds)
    for target in missed:
        print(f"Missed: {target}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], *map(int, sys.argv[2:3])))
