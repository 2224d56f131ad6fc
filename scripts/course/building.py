"""Builds a workspace, and picks the one message that matters out of the compiler's many."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from advice import advised
from lessons import Lesson, Trouble, read, shown
from workspace import Workspace

PLACE = r"^(/[^:\n]+):(\d+):(?:\d+:)?"
QUOTED_CODE = r"(?:\n *\d* \|.*)*"
LONGEST_LINE = 200


class BuildFailure(Trouble):
    pass


def program_of(workspace: Workspace) -> Path:
    return workspace.folder / "build" / "lesson"


def tidy(message: str, workspace: Workspace) -> str:
    message = message.replace(str(workspace.folder), shown(workspace.folder)).replace("fatal error", "error")
    message = re.sub(r"starsweep::|\{anonymous\}::| \[-[Wf][^\]]*\]", "", message)
    lines = advised(message).splitlines()
    return "\n".join(line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + "..." for line in lines)


def first_error(log: str, workspace: Workspace) -> str:
    if error := re.search(rf"{PLACE} (?:fatal )?error: .*{QUOTED_CODE}", log, re.MULTILINE):
        # One inside a template, ours or the standard library's, is the fault of the line that led there.
        steps = re.findall(rf"{PLACE} +required from", log[: error.start()], re.MULTILINE)
        ours = [(Path(file), int(line)) for file, line in [error.groups(), *steps] if Path(file).is_relative_to(workspace.folder)]
        ours.sort(key=lambda place: place[0].suffix != ".cpp")
        if not ours or (ours[0][0] == Path(error[1]) and "|" in error[0]):
            return tidy(error[0], workspace)

        file, line = ours[0]
        complaint = error[0].partition("error: ")[2].partition("\n")[0]
        return tidy(f"{file}:{line}: error: {complaint}\n{line:5} | {read(file).splitlines()[line - 1]}", workspace)

    if kind := re.search(r"undefined (?:reference to `|symbol: )starsweep::(enemies|power_ups|ships|modes)::(\w+)", log):
        return (
            f"src/game/{kind[1]}/{kind[2]}.cpp must define a constant that is named after the file.\n"
            f"It needs `extern const`, its type and the name `{kind[2]}`, inside `namespace starsweep::{kind[1]}`."
        )
    if missing := re.search(r"undefined (?:reference to `|symbol: )([^'\n]+)", log):
        return tidy(f"No file defines {missing[1]}. Was it renamed or deleted?", workspace)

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
        first_time = not (workspace.folder / "build/libstarsweep_app.a").exists()
        if first_time:
            print("Building the whole game takes a minute or two. After this it takes seconds.", file=sys.stderr, flush=True)
        log = run_tool(["cmake", "--build", "build", "--target", "lesson", "--parallel", str(os.cpu_count())], workspace, first_time)

    warning = re.search(rf"^{re.escape(str(workspace.folder))}/\S+ warning: .*{QUOTED_CODE}", log, re.MULTILINE)
    return tidy(warning[0], workspace) if warning else ""
