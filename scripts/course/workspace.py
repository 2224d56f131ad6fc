"""A student's own copy of the game, and the record of how far they have come."""

import hashlib
import json
import re
import shlex
import shutil
import tempfile
from dataclasses import asdict, dataclass, field
from pathlib import Path

from lessons import SOURCE, Function, Lesson, Trouble, read, shown
from stubs import files_at, find

DEFAULT = SOURCE / "workspace"
PROGRESS_VERSION = 1

CHECKS = ["tests", "lessons/CMakeLists.txt", "lessons/checks", "lessons/program"]
COPIED = [".clang-format", "CMakeLists.txt", "CMakePresets.json", "assets", "cmake", "include", "src", *CHECKS]


@dataclass
class Progress:
    version: int = PROGRESS_VERSION
    passed: int = 0
    hints_shown: dict[str, int] = field(default_factory=dict)
    code_at_last_pass: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Workspace:
    folder: Path

    @property
    def progress_file(self) -> Path:
        return self.folder / "progress.json"

    def exists(self) -> bool:
        return self.progress_file.is_file()

    def command(self, words: str = "") -> str:
        """What to type for a command in this workspace."""
        place = "" if self.folder == DEFAULT else f"--dir {shlex.quote(shown(self.folder))}"
        return " ".join(filter(None, [shlex.quote(shown(SOURCE / "scripts/learn")), words, place]))

    def progress(self) -> Progress:
        if not self.exists():
            raise Trouble(f"There is no workspace in {shown(self.folder)}. Make one with: {self.command('start')}")
        try:
            entries = json.loads(read(self.progress_file))
            if entries.get("version", PROGRESS_VERSION) > PROGRESS_VERSION:
                raise Trouble(f"{shown(self.progress_file)}: this is from a newer Starsweep, so use that one")
            saved = Progress(**entries)
            hints = {lesson: max(int(count), 0) for lesson, count in saved.hints_shown.items()}
            return Progress(passed=max(int(saved.passed), 0), hints_shown=hints, code_at_last_pass=dict(saved.code_at_last_pass))
        except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
            raise Trouble(
                f"{shown(self.progress_file)}: {error}\nYour code is not affected. Replace the file's text with {{}} "
                "and check each lesson again."
            ) from error

    def save(self, progress: Progress) -> None:
        draft = self.progress_file.with_suffix(".part")
        draft.write_text(json.dumps(asdict(progress), indent=2) + "\n", encoding="utf-8")
        draft.replace(self.progress_file)

    def exercises(self, course: list[Lesson]) -> dict[Function, re.Match[str]]:
        """Where each of the lessons' functions now stands, if it can be found."""
        functions = [function for lesson in course for function in lesson.functions if (self.folder / function.file).exists()]
        return {function: found for function in functions if (found := find(read(self.folder / function.file), function.name))}

    def digests(self, course: list[Lesson]) -> dict[str, str]:
        return {function.name: hashlib.sha256(found[0].encode()).hexdigest()[:12] for function, found in self.exercises(course).items()}

    def write(self, files: dict[str, str | None]) -> None:
        """Leaves alone those that are already so, which then need no rebuilding."""
        for name, text in files.items():
            path = self.folder / name
            if text is None:
                path.unlink(missing_ok=True)
            elif not path.exists() or read(path) != text:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8")

    def create(self, course: list[Lesson], number: int) -> None:
        """Either the whole workspace appears, or nothing does."""
        if self.folder.exists() and (not self.folder.is_dir() or any(self.folder.iterdir())):
            raise Trouble(
                f"{shown(self.folder)} is already there, and has been left as it is.\n"
                "To start afresh, move it away, or name another folder with --dir."
            )
        if any(self.folder.is_relative_to(SOURCE / name) for name in COPIED):
            raise Trouble(f"{shown(self.folder)} is inside what is to be copied. Name another folder with --dir.")

        self.folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.folder.parent, prefix=".starsweep-") as beside:
            draft = Workspace(Path(beside) / "workspace")
            for name in COPIED:
                (draft.folder / name).parent.mkdir(parents=True, exist_ok=True)
                if (SOURCE / name).is_dir():
                    shutil.copytree(SOURCE / name, draft.folder / name)
                else:
                    shutil.copy(SOURCE / name, draft.folder / name)

            draft.write(files_at(course, number) | {".gitignore": "/build/\n/data/\n"})
            draft.save(Progress(passed=number - 1, code_at_last_pass=draft.digests(course)))
            draft.folder.replace(self.folder)

    def altered_checks(self) -> list[str]:
        """The files of the checks that differ from the course's own."""
        originals = [path for name in CHECKS for path in [SOURCE / name, *(SOURCE / name).rglob("*")] if path.is_file()]
        names = sorted(path.relative_to(SOURCE).as_posix() for path in originals)

        def lines(path: Path) -> list[bytes]:
            return path.read_bytes().splitlines() if path.exists() else []

        return [name for name in names if lines(self.folder / name) != lines(SOURCE / name)]
