"""Makes a student's mishaps in a solved workspace, and checks what scripts/learn says of each."""

import json
import subprocess
import sys
from pathlib import Path

from lessons import Lesson, read
from pages import require
from stubs import with_body
from workspace import Workspace

# A body for `Cooldown::tick`, and what the student must be told.
MISHAPS = {
    "    remaining_ = remaning_ - 1;\n    more nonsense;\n": ["cooldown.cpp:", "Check its spelling"],
    "    volatile Ticks* nowhere = nullptr;\n    *nowhere = 1;\n": ["The game crashed", "It was in Cooldown::tick"],
    "    volatile bool always = true;\n    while (always) {}\n": ["endless loop", "It was in Cooldown::tick"],
}


def learn(workspace: Workspace, *words: str, typed: str = "") -> tuple[int, str]:
    command = [sys.executable, str(Path(__file__).with_name("main.py")), *words, "--dir", str(workspace.folder)]
    run = subprocess.run(command, input=typed, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    return run.returncode, run.stdout


def expect(workspace: Workspace, words: str, status: int, saying: str, typed: str = "") -> str:
    got, said = learn(workspace, *words.split(), typed=typed)
    require(got == status and saying in said, f"`{words}` should end with {status} and say {saying!r}. It ended with {got}:\n{said}")
    return said


def check_blame(workspace: Workspace) -> None:
    """One column too many breaks every game of Classic, and so the checks of lesson 1 too."""
    file = "src/game/formation.cpp"
    sound = read(workspace.folder / file)

    workspace.write({file: sound.replace("column < formation", "column <= formation")})
    said = expect(workspace, "check 4", 1, "It was in spawn_formation")
    require("check < against <=" in said and "Lesson 4: " in said and "lesson 1" not in said, f"This blames the wrong thing:\n{said}")
    workspace.write({file: sound})


def check_template_error(workspace: Workspace, course: list[Lesson]) -> None:
    """The compiler finds this one inside `World::spawn`."""
    (function,) = [function for lesson in course for function in lesson.functions if function.name == "explode"]
    sound = read(workspace.folder / function.file)

    workspace.write({function.file: with_body(sound, function, "    world.spawn<Explosion>(object.centre(), blast);\n")})
    said = expect(workspace, "check 10", 1, "must match the object's constructor")
    require(f"{function.file}:" in said, f"This does not name the student's line:\n{said}")
    workspace.write({function.file: sound})


def check_mishaps(workspace: Workspace, course: list[Lesson]) -> None:
    (function,) = [function for lesson in course for function in lesson.functions if function.name == "Cooldown::tick"]
    sound = read(workspace.folder / function.file)

    for body, sayings in MISHAPS.items():
        broken = with_body(sound, function, body)
        workspace.write({function.file: broken})
        said = expect(workspace, "check 5", 1, sayings[0])
        require(sayings[1] in said, f"This should say {sayings[1]!r}:\n{said}")
        require(said.count("error:") <= 1 and len(said.splitlines()) < 30, f"This is a wall of text:\n{said}")

        expect(workspace, "start", 1, "already there")
        expect(workspace, "solution 5", 0, "remaining_")
        require(read(workspace.folder / function.file) == broken and workspace.progress().passed == 0, "A student's work was changed")

    # As an editor on Windows would save it.
    (workspace.folder / function.file).write_text(sound, encoding="utf-8-sig", newline="\r\n")
    expect(workspace, "check 5", 0, "Next is Lesson 6")
    check_blame(workspace)
    expect(workspace, "", 0, "[x]  5")
    check_template_error(workspace, course)
    expect(workspace, "quiz", 0, "of 3.", typed="x\nA\nb\nc)\n")
    for count in (1, 2, 3, 3):
        said = expect(workspace, "hint", 0, f"Hint {count} of 3")
        require(f"Hint {count + 1}" not in said, f"A hint came too soon:\n{said}")

    marks = json.loads(expect(workspace, "report", 0, "passed"))
    require(marks["passed"] == [lesson.number for lesson in course], f"The report is wrong: {marks}")
    print("A compile error, a crash and an endless loop are each explained.")
