"""Finds the line of a student's own code at which a check crashed, threw or ran out of time."""

import os
import re
import subprocess
from pathlib import Path

from building import program_of
from checking import Result, run_tests
from lessons import Lesson, read, shown
from workspace import Workspace


def places_in(trace: str, workspace: Workspace) -> list[tuple[Path, int]]:
    """The innermost first. Two frames are the handler's, and the third is exact. Each of the rest is just after its call."""
    frames = [re.search(r"lesson\(\+(0x\w+)\)", line) for line in trace.split("[ TRACE ]")[-1].strip().splitlines()]
    offsets = [hex(int(frame[1], 16) - (depth > 2)) for depth, frame in enumerate(frames) if frame]
    command = ["addr2line", "--inlines", "--exe", str(program_of(workspace)), *offsets]
    lines = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False).stdout
    return [(Path(os.path.normpath(file)), int(line)) for file, line in re.findall(r"^(/.*):(\d+)", lines, re.MULTILINE)]


def locate(result: Result, workspace: Workspace, course: list[Lesson]) -> str:
    trace = result.trace
    if result.verdict == "threw":
        trace = run_tests(workspace, [result.test], "--gtest_catch_exceptions=0")[0]

    bodies = workspace.exercises(course)
    for file, line in places_in(trace, workspace):
        for function, found in bodies.items():
            first, last = (found.string.count("\n", 0, at) + 1 for at in found.span())
            if file == workspace.folder / function.file and first <= line <= last:
                return f"It was in {function.name}, near {shown(file)}:{line}:\n    {read(file).splitlines()[line - 1].strip()}"
    return ""
