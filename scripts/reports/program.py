"""The whole game beside Chromium B.S.U., each in a window on the same display."""

import time
from pathlib import Path
from statistics import median

from manual import table, verdict
from screen import Screen, peak_mebibytes, processor_seconds, wait_until

RIVAL = ["/usr/games/chromium-bsu", "--window"]
PLAY_SECONDS = 40


def launch_time(screen: Screen, command: list[str]) -> float:
    start = time.monotonic()
    with screen.running(command):
        wait_until(lambda: screen.lit_share() > 0.02)
        return time.monotonic() - start


def play(screen: Screen, command: list[str]) -> tuple[float, float]:
    """Starts a game from the menu and fires. Returns the share of a core used, and the peak of memory."""
    with screen.running(command) as process:
        wait_until(lambda: screen.lit_share() > 0.02)
        time.sleep(2)
        screen.hands("mousemove", "640", "500", "key", "Return", "sleep", "1", "keydown", "space")

        before = processor_seconds(process)
        time.sleep(PLAY_SECONDS)
        used = processor_seconds(process) - before
        screen.hands("keyup", "space")
        return used / PLAY_SECONDS, peak_mebibytes(process)


def usual_launch(command: list[str]) -> float:
    with Screen() as screen:
        return median(launch_time(screen, command) for _ in range(9))


def launch_and_play(build: Path) -> str:
    game = str(build / "starsweep")
    ours, theirs = usual_launch([game]), usual_launch(RIVAL)
    rows = [["Launch to the drawn title", f"{ours * 1000:.0f} ms", f"{theirs * 1000:.0f} ms", verdict(theirs / ours, 3)]]

    with Screen() as screen:
        ours, _ = play(screen, [game, "play", "campaign", "--stage", "5", "--autopilot", "expert", "--lives", "99"])
        theirs, _ = play(screen, RIVAL)
    rows.append(["Share of a core in play", f"{ours:.0%}", f"{theirs:.0%}", verdict(theirs / ours, 3)])
    return table(["What", "Ours", "Chromium B.S.U.", "Ratio"], rows)


def memory(build: Path) -> str:
    with Screen() as screen:
        _, theirs = play(screen, RIVAL)
        ours = 0.0
        with screen.running([str(build / "starsweep"), "play", "campaign", "--autopilot", "expert", "--lives", "9", "--seconds", "3600"]) as game:
            while game.poll() is None:
                ours = max(ours, peak_mebibytes(game))
                time.sleep(1)

    return table(["Ours", "Chromium B.S.U.", "Ratio"], [[f"{ours:.0f} MiB", f"{theirs:.0f} MiB", verdict(theirs / ours, 1)]])
