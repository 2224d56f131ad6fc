"""The commands that a student or a teacher runs. Each returns its exit status."""

import json
import os
import time
from dataclasses import dataclass
from pathlib import Path

from building import BuildFailure, build, program_of
from checking import Result, failures, first_to_fail, run_checks
from explaining import explanation, report, rule_of
from lessons import Lesson, Trouble, shown
from quiz import flowed
from stubs import answer
from workspace import Workspace

WATCHED = ["src", "include", "stages", "assets/sprites"]


@dataclass(frozen=True)
class Tutor:
    workspace: Workspace
    course: list[Lesson]

    def lesson(self, number: int | None) -> Lesson:
        """The one asked for, or else the first that has not been passed."""
        return self.course[min(number or self.workspace.progress().passed + 1, len(self.course)) - 1]

    def directions(self, lesson: Lesson) -> str:
        lines = [f"Next is {lesson.heading}", "", f"  Read   {shown(lesson.page)}"]
        places = self.workspace.exercises([lesson])
        for function in lesson.functions:
            found = places.get(function)
            line = f":{found.string.count(chr(10), 0, found.start()) + 1}" if found else ""
            lines.append(f"  Write  {function.name}, in {shown(self.workspace.folder / function.file)}{line}")
        lines += [f"  Write  {shown(self.workspace.folder / file)}" for file in lesson.whole_files("solution")]
        return "\n".join([*lines, f"  Run    {self.workspace.command('check')}"])

    def next_step(self) -> str:
        if self.workspace.progress().passed < len(self.course):
            return self.directions(self.lesson(None))
        return (
            f"That was the last lesson. The whole game now runs on your code: {self.workspace.command('play game')}\n"
            f"To go further, read {shown(self.course[0].folder.parent / 'recipes/README.md')}"
        )

    def status(self) -> int:
        passed = self.workspace.progress().passed if self.workspace.exists() else 0
        for lesson in self.course:
            print(f"  [{'x' if lesson.number <= passed else ' '}] {lesson.number:2}  {lesson.title}")

        print("\n" + (self.next_step() if self.workspace.exists() else f"Begin with: {self.workspace.command('start')}"))
        return 0

    def start(self, number: int | None) -> int:
        self.workspace.create(self.course, number or 1)
        print(f"Your own copy of the game is in {shown(self.workspace.folder)}. Edit only the files in there.\n")
        print(self.next_step())
        return 0

    def examine(self, wanted: Lesson) -> tuple[Lesson, list[Result]]:
        """Gives the lesson to report on. New code can break an old check, which is then not the one to look at."""
        lesson, results = first_to_fail(self.workspace, self.course[: wanted.number])
        if lesson == wanted:
            return lesson, results

        progress = self.workspace.progress()
        changed = [name for name, digest in self.workspace.digests(self.course).items() if progress.code_at_last_pass.get(name) != digest]
        if lesson.number > progress.passed or any(function.name in changed for function in lesson.functions):
            print(f"Lesson {wanted.number} stands on lesson {lesson.number}, which fails.\n")
            return lesson, results

        own_results = run_checks(self.workspace, wanted.checks)
        if failures(own_results):
            return wanted, own_results

        suspects = f"what you have changed since: {', '.join(changed)}" if changed else "whatever else you have edited since, as in a challenge"
        print(flowed(f"A check of lesson {lesson.number} passed before and now fails, though its own functions are as they were. Look at {suspects}.") + "\n")
        return lesson, results

    def check(self, number: int | None) -> int:
        """Checks the lessons before it too, since it stands on them."""
        wanted = self.lesson(number)
        self.workspace.progress()
        try:
            warning = build(self.workspace, self.course)
        except BuildFailure as failure:
            print(failure)
            return 1

        lesson, results = self.examine(wanted)
        print(report(lesson, results, self.workspace, self.course))
        if warning:
            print(f"\nThe compiler has a warning:\n\n{warning}")
        if failures(results):
            return 1

        progress = self.workspace.progress()
        if lesson.number >= progress.passed:
            progress.passed, progress.code_at_last_pass = lesson.number, self.workspace.digests(self.course)
        self.workspace.save(progress)
        print(f"\nLesson {lesson.number} passes.\n")
        print(f"  See it     {self.workspace.command(f'play {lesson.number}')}")
        print(f"  Questions  {self.workspace.command(f'quiz {lesson.number}')}")
        print("\n" + self.next_step())
        return 0

    def times_saved(self) -> dict[Path, int]:
        times = {}
        for name in WATCHED:
            for path in (self.workspace.folder / name).rglob("[!.#]*"):
                try:
                    if path.suffix in (".cpp", ".hpp", ".toml", ".svg", ".png"):
                        times[path] = path.stat().st_mtime_ns
                except FileNotFoundError:
                    pass  # An editor is replacing it.
        return times

    def watch(self, number: int | None) -> int:
        while True:
            seen = self.times_saved()
            self.check(number)
            print("\nWaiting for you to save a file. Ctrl+C stops.", flush=True)
            while self.times_saved() == seen:
                time.sleep(0.15)
            print("\n" + "-" * 72 + "\nChecking...\n", flush=True)

    def play(self, what: str | None, inspect: bool, test: str | None, options: list[str]) -> int:
        scenes = [scene for lesson in self.course for scene in lesson.scenes]
        numbers = {str(lesson.number): lesson.scenes[0] for lesson in self.course}
        scene = numbers.get(what.lstrip("0"), what.lower()) if what else self.lesson(None).scenes[0]
        if scene not in [*scenes, "game"]:
            raise Trouble(f"There is no scene {what}. Give a lesson's number, or one of: game, {', '.join(scenes)}")
        if options and scene != "game":
            raise Trouble(f"Only `play game` takes more arguments, such as {options[0]}.")

        self.workspace.progress()
        build(self.workspace, self.course)
        if test:
            failed = failures(run_checks(self.workspace, [test]))
            if not failed or not failed[0].has_scene:
                print("That check has no scene to show." if failed else "That check passes now, so there is no failure to show.")
                return 0
            print(f"{rule_of(test)}\n\n{explanation(failed[0], self.workspace, self.course)}\n")
            print("This is the moment at which it fails. F6 goes back a tick, F7 goes on, and Escape leads out.", flush=True)
            words = ["show", f"--gtest_filter={test}"]
        elif scene == "game":
            words = ["game", *options] + (["--inspect"] if inspect else [])
        else:
            print("To leave, close the window, or press Escape and choose Quit.", flush=True)
            words = ["play", scene] + (["--inspect"] if inspect else [])

        os.chdir(self.workspace.folder)
        os.execv(program_of(self.workspace), ["lesson", *words])

    def hint(self, number: int | None) -> int:
        lesson = self.lesson(number)
        progress = self.workspace.progress()
        count = min(progress.hints_shown.get(str(lesson.number), 0) + 1, len(lesson.hints))
        progress.hints_shown[str(lesson.number)] = count
        self.workspace.save(progress)

        print(lesson.heading)
        for place, hint in enumerate(lesson.hints[:count], start=1):
            print("\n" + flowed(f"Hint {place} of {len(lesson.hints)}: {hint}"))
        if count == len(lesson.hints):
            print(f"\nThere are no more. To see the answer: {self.workspace.command(f'solution {lesson.number}')}")
        return 0

    def solution(self, number: int | None) -> int:
        lesson = self.lesson(number)
        print(f"{lesson.heading}\nThis is one answer. Your files have not been changed.")
        for function in lesson.functions:
            print(f"\n--- {function.file}\n\n{answer(function)}")
        for file, text in lesson.whole_files("solution").items():
            print(f"\n--- {file}\n\n{text.rstrip()}")
        return 0

    def report(self, number: int | None) -> int:
        """Runs the checks afresh, and changes nothing but the build."""
        self.workspace.progress()
        error, lessons = None, []
        try:
            build(self.workspace, self.course)
            for lesson in self.course[:number]:
                failed = failures(run_checks(self.workspace, lesson.checks))
                lessons.append({"lesson": lesson.number, "passed": not failed, "failed": {one.test: one.verdict for one in failed}})
        except Trouble as trouble:
            error = str(trouble)

        altered = self.workspace.altered_checks()
        passed = [entry["lesson"] for entry in lessons if entry["passed"]]
        print(json.dumps({"version": 1, "passed": passed, "error": error, "altered_checks": altered, "lessons": lessons}))
        return 0 if not error and not altered and len(passed) == len(lessons) else 1
