"""Proves the whole course, in one workspace that goes through every state in turn."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from building import build, program_of
from checking import failures, first_to_fail, run_checks
from explaining import report
from lessons import LESSONS, SOURCE, Lesson, read
from mishaps import check_mishaps
from pages import check_pages, require
from stubs import files_at
from workspace import Workspace

# A third of a second of the mixer's output.
SOUND_BYTES = 60_000


@dataclass(frozen=True)
class Proof:
    workspace: Workspace
    course: list[Lesson]
    pictures: Path

    def become(self, number: int, wrong: bool = False) -> None:
        self.workspace.write(files_at(self.course, number, wrong))
        warning = build(self.workspace, self.course)
        require(wrong or not warning, f"Before lesson {number} the compiler warns:\n{warning}")

    def output_of(self, *words: str | Path) -> str:
        run = subprocess.run([program_of(self.workspace), *words], cwd=self.workspace.folder, capture_output=True, text=True, check=False)
        require(run.returncode == 0, f"`lesson {' '.join(map(str, words))}` ended with {run.returncode}:\n{run.stderr}")
        return run.stdout.strip()

    def require_window(self, *words: str) -> None:
        """It must keep running until it is asked to quit, and then end cleanly."""
        sound = self.pictures / "sound.raw"
        unseen = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)}
        with subprocess.Popen([program_of(self.workspace), *words], cwd=self.workspace.folder, env=unseen, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as game:
            try:
                deadline = time.monotonic() + 60
                while game.poll() is None and time.monotonic() < deadline and not (sound.exists() and sound.stat().st_size > SOUND_BYTES):
                    time.sleep(0.02)

                running = game.poll() is None
                game.terminate()
                errors = game.communicate(timeout=60)[1]
                require(running and game.returncode == 0, f"`lesson {' '.join(words)}` ended with {game.returncode}:\n{errors}")
            finally:
                game.kill()
                sound.unlink(missing_ok=True)

    def demonstrate(self, scene: str, when: str) -> tuple[str, bytes]:
        picture = self.pictures / f"{scene}-{when}.png"
        return self.output_of("demonstrate", scene, picture), picture.read_bytes()

    def require_failure(self, lesson: Lesson, state: str) -> None:
        failing, results = first_to_fail(self.workspace, self.course[: lesson.number])
        failed = failures(results)
        account = f"{lesson.heading}, {state}:\n{report(failing, results, self.workspace, self.course)}"

        require(failing == lesson, f"An earlier lesson fails. {account}")
        require(failed and all(result.verdict == "failed" for result in failed), f"It should fail, on assertions alone. {account}")
        if failed[0].has_scene:
            self.require_window("show", f"--gtest_filter={failed[0].test}")

    def prove(self, lesson: Lesson) -> None:
        """The workspace is at the start of the lesson, and is left at the start of the next."""
        for scene in lesson.scenes:
            self.require_window("play", scene)
        self.require_failure(lesson, "at its start")
        before = [self.demonstrate(scene, "before") for scene in lesson.scenes]

        self.become(lesson.number, wrong=True)
        self.require_failure(lesson, "with its typical mistake")

        self.become(lesson.number + 1)
        failing, results = first_to_fail(self.workspace, self.course[: lesson.number])
        require(not failures(results), f"The solution fails.\n{report(failing, results, self.workspace, self.course)}")

        for scene, (was, old_picture) in zip(lesson.scenes, before):
            now, picture = self.demonstrate(scene, "after")
            require(now != was and picture != old_picture, f"{lesson.heading}: nothing has changed in {scene}: {now}")
            print(f"{lesson.heading}\n    {len(results)} checks; from {was} to {now}", flush=True)

    def prove_recorded_games(self) -> None:
        for name in {function.file for lesson in self.course for function in lesson.functions}:
            require(read(self.workspace.folder / name) == read(SOURCE / name), f"{name} is not the game's own at the end")

        replays = sorted((SOURCE / "tests/replays").glob("classic*.replay"))
        require(replays, "There are no recorded games of Classic")
        for replay in replays:
            print(f"{replay.name} reaches {json.loads(self.output_of('game', 'replay', '--verify', replay))['hash']}")

    def prove_recipes(self) -> None:
        recipes = LESSONS / "recipes"
        self.workspace.write({file.relative_to(recipes).as_posix(): read(file) for file in recipes.rglob("*.[ch]pp")})
        require(not build(self.workspace, self.course), "The compiler warns of a recipe")

        results = run_checks(self.workspace, ["Recipes.*"])
        require(not failures(results), "\n".join(result.output for result in results))
        self.require_window("game", "play", "gallery")
        print(f"The recipes pass their {len(results)} checks.")


def verify(course: list[Lesson], folder: Path | None, pictures: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        proof = Proof(Workspace(folder or Path(scratch).resolve() / "a workspace"), course, (pictures or Path(scratch)).resolve())
        proof.pictures.mkdir(parents=True, exist_ok=True)

        # Pictures are made before the pages can be whole.
        if not pictures:
            check_pages(course)

        proof.workspace.create(course, 1)
        proof.become(1)
        for lesson in course:
            proof.prove(lesson)

        proof.prove_recorded_games()
        check_mishaps(proof.workspace, course)
        proof.prove_recipes()
    print("The course is sound.")
