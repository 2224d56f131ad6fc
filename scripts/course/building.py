"""Builds a workspace, and picks the one message that matters out of the compiler's many."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from lessons import Lesson, Trouble, read, shown
from workspace import Workspace

PLACE = r"^(/[^:\n]+):(\d+):(?:\d+:)?"
QUOTED_CODE = r"(?:\n *\d* \|.*)*"
LONGEST_LINE = 300


class BuildFailure(Trouble):
    pass


def program_of(workspace: Workspace) -> Path:
    return workspace.folder / "build" / "lesson"


def tidy(message: str, workspace: Workspace) -> str:
    message = message.replace(str(workspace.folder), shown(workspace.folder)).replace("fatal error", "error")
    message = re.sub(r"starsweep::|\{anonymous\}::| \[-W[^\]]*\]", "", message)
    return "\n".join(line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + "..." for line in message.splitlines())


def first_error(log: str, workspace: Workspace) -> str:
    if error := re.search(rf"{PLACE} (?:fatal )?error: .*{QUOTED_CODE}", log, re.MULTILINE):
        # One inside the standard library is the fault of the line that led there.
        steps = re.findall(rf"{PLACE} +required from", log[: error.start()], re.MULTILINE)
        ours = [f"{file}:{line}" for file, line in steps if Path(file).is_relative_to(workspace.folder / "src")]
        cause = f"{ours[0]}: this line uses something in a way that it cannot be used:\n" if ours else ""
        return tidy(cause + error[0], workspace)

    if missing := re.search(r"undefined (?:reference to `|symbol: )([^'\n]+)", log):
        return (
            f"{missing[1]} is declared, but no file defines it.\n"
            "Look for a function that was renamed or deleted, or a new file whose kind is not named after the file."
        )

    trouble = re.search(r"^(CMake Error|FAILED|ninja: error).*", log, re.MULTILINE | re.DOTALL)
    return tidy("\n".join((trouble[0] if trouble else log).splitlines()[:8]), workspace)


def run_tool(command: list[str], workspace: Workspace, progress: bool = False) -> str:
    english = os.environ | {"LC_ALL": "C", "NINJA_STATUS": "[%p] "}
    lines = []
    with subprocess.Popen(
        command, cwd=workspace.folder, env=english, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    ) as tool:
        for line in tool.stdout or []:
            lines.append(line)
            if progress and "Building" in line:
                print(".", end="", file=sys.stderr, flush=True)

    if progress:
        print(file=sys.stderr)
    if tool.returncode != 0:
        raise BuildFailure(f"The game does not build. The first error is:\n\n{first_error(''.join(lines), workspace)}")
    return "".join(lines)


def configure(workspace: Workspace, course: list[Lesson]) -> None:
    folder = workspace.folder / "build"
    cache = folder / "CMakeCache.txt"

    # A workspace that has been moved, or handed in, has a build that still points at its old place.
    if (folder / "build.ninja").exists() and cache.exists() and f"CMAKE_HOME_DIRECTORY:INTERNAL={workspace.folder}\n" in read(cache):
        return
    shutil.rmtree(folder, ignore_errors=True)

    exercises = ";".join(str(workspace.folder / file) for lesson in course for file in lesson.files)
    run_tool(["cmake", "--preset", "course", f"-DSTARSWEEP_EXERCISES={exercises}"], workspace)


def build(workspace: Workspace, course: list[Lesson]) -> str:
    """Returns the first warning, if the compiler gave one about the workspace's own files."""
    with open(workspace.folder / "CMakeLists.txt", "rb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # `watch` and `play` may both be building

        configure(workspace, course)
        first_time = not (workspace.folder / "build" / ".ninja_log").exists() or not any(workspace.folder.glob("build/*.a"))
        if first_time:
            print("Building the whole game takes a minute or two. After this it takes seconds.", file=sys.stderr, flush=True)
        log = run_tool(["cmake", "--build", "build", "--target", "lesson", "--parallel", str(os.cpu_count())], workspace, first_time)

    warning = re.search(rf"^{re.escape(str(workspace.folder))}/\S+ warning: .*{QUOTED_CODE}", log, re.MULTILINE)
    return tidy(warning[0], workspace) if warning else ""
