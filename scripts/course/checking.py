"""Runs a lesson's checks in a process of their own, which a crash or an endless loop cannot outlive."""

import os
import re
import resource
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal

from building import program_of
from lessons import Lesson, Trouble
from workspace import Workspace

# The slowest right answer needs a fraction of each.
PROCESSOR_SECONDS = 4
REAL_SECONDS = 60
MEMORY_BYTES = 2 << 30
OUTPUT_BYTES = 4 << 20

Verdict = Literal["passed", "failed", "threw", "crashed", "endless"]


@dataclass(frozen=True)
class Result:
    test: str
    verdict: Verdict
    output: str
    has_scene: bool
    trace: str


def set_limits() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS + 1))
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_FSIZE, (OUTPUT_BYTES, OUTPUT_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def run_tests(workspace: Workspace, patterns: list[str], *options: str) -> tuple[str, int]:
    """Gives all that was printed, and the exit status."""
    command = [str(program_of(workspace)), "check", "--gtest_color=no", "--gtest_filter=" + ":".join(patterns), *options]
    plain = {name: value for name, value in os.environ.items() if not name.startswith("GTEST_")}

    with tempfile.TemporaryFile() as output:
        try:
            status = subprocess.run(
                command, cwd=workspace.folder, env=plain, stdin=subprocess.DEVNULL, stdout=output, stderr=output,
                preexec_fn=set_limits, timeout=REAL_SECONDS, check=False,
            ).returncode
        except subprocess.TimeoutExpired:
            status = -signal.SIGXCPU
        output.seek(0)
        return output.read().decode(errors="replace"), status


def result_of(test: str, text: str, status: int) -> Result:
    end = re.search(rf"\[ +(OK|FAILED) +\] {re.escape(test)}", text)
    output, _, trace = (text[: end.start()] if end else text).partition("[ TRACE ]")

    verdict: Verdict
    if end is None:
        verdict = "endless" if -status in (signal.SIGXCPU, signal.SIGXFSZ, signal.SIGKILL) else "crashed"
    elif end[1] == "OK":
        verdict = "passed"
    elif "std::bad_alloc" in output:
        verdict = "endless"
    else:
        verdict = "threw" if output.partition(": Failure\n")[2].startswith("C++ exception") else "failed"

    # The scene that can be shown is that of the first failure.
    first_failure = "".join(output.split(": Failure\n")[:2])
    return Result(test, verdict, output.replace("[ SCENE ]\n", ""), verdict == "failed" and "[ SCENE ]" in first_failure, trace)


def run_checks(workspace: Workspace, patterns: list[str]) -> list[Result]:
    """In the order of the patterns. After a crash, those that were still to run are left out."""
    text, status = run_tests(workspace, patterns)
    _, *parts = re.split(r"\[ RUN +\] (\S+)\n", text)
    results = [result_of(test, output, status) for test, output in zip(parts[::2], parts[1::2])]

    if "[==========]" not in text:
        return [result_of("TheGame.Starts", text, status)]

    ordered: dict[str, Result] = {}
    for pattern in patterns:
        matching = {result.test: result for result in results if fnmatchcase(result.test, pattern)}
        if not matching and "tear-down" in text:
            raise Trouble(f"The workspace has no check named {pattern}. Were its tests edited, or is it from another version?")
        ordered |= matching
    return list(ordered.values())


def failures(results: list[Result]) -> list[Result]:
    return [result for result in results if result.verdict != "passed"]


def first_to_fail(workspace: Workspace, lessons: list[Lesson]) -> tuple[Lesson, list[Result]]:
    """The first of the lessons that fails, or else the last, with its results."""
    for lesson in lessons:
        results = run_checks(workspace, lesson.checks)
        if failures(results):
            break
    return lesson, results
