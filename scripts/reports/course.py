"""Times the course as a student meets it: from saving a file to the verdict of `scripts/learn watch`."""

import re
import subprocess
import tempfile
import time
from pathlib import Path
from typing import IO

from manual import DOCS, table

LEARN = DOCS.parent / "scripts/learn"
TARGET_SECONDS = 10


def answers(number: int) -> dict[str, list[str]]:
    """What `solution` shows, for each file."""
    shown = subprocess.check_output([LEARN, "solution", str(number)], text=True)
    _, *parts = re.split(r"\n--- (\S+)\n\n", shown)
    files: dict[str, list[str]] = {}
    for file, code in zip(parts[::2], parts[1::2]):
        files.setdefault(file, []).append(code)
    return files


def solve(file: Path, pieces: list[str]) -> None:
    text = file.read_text(encoding="utf-8") if file.suffix == ".cpp" and file.exists() else None
    for code in pieces:
        if text is None:
            text = code
        else:
            start = text.index(code[: code.index("{\n")])
            text = text[:start] + code + text[text.index("\n}\n", start) + 3 :]
    file.write_text(text or "", encoding="utf-8")


def verdict_from(output: IO[str]) -> str:
    said = ""
    while "Waiting for you" not in said:
        if not (line := output.readline()):
            raise SystemExit(f"scripts/learn watch has stopped:\n{said}")
        said += line
    return said


def verdicts(_build: Path) -> str:
    count = len(list(DOCS.parent.glob("lessons/[0-9]*")))
    slowest = []

    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([LEARN, "start", "--dir", folder], check=True, stdout=subprocess.DEVNULL)
        start = time.monotonic()
        with subprocess.Popen([LEARN, "watch", "--dir", folder], stdout=subprocess.PIPE, text=True) as watch:
            assert watch.stdout
            try:
                said = verdict_from(watch.stdout)
                first = time.monotonic() - start

                for number in range(1, count + 1):
                    waits = []
                    for file, pieces in answers(number).items():
                        start = time.monotonic()
                        solve(Path(folder) / file, pieces)
                        said = verdict_from(watch.stdout)
                        waits.append(time.monotonic() - start)

                    if f"Lesson {number} passes" not in said:
                        raise SystemExit(said)
                    slowest.append(max(waits))
            finally:
                watch.terminate()

    figures = [f"{wait:.1f}" if wait < TARGET_SECONDS else f"**{wait:.1f}**" for wait in slowest]
    lessons = table(["Lesson", *(str(number) for number in range(1, count + 1))], [["Seconds", *figures]])
    return f"{lessons}\n\nThe first check of a new workspace, which builds the whole game, takes {first:.0f} s."
