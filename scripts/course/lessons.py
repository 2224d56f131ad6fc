"""The lessons, as their folders describe them."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
LESSONS = SOURCE / "lessons"


class Trouble(Exception):
    """Something that stops a command, worded for the person who ran it."""


@dataclass(frozen=True)
class Function:
    """One of the game's functions, whose body the student writes."""

    file: str
    name: str
    stub: str
    wrong: str | None = None


@dataclass(frozen=True)
class Lesson:
    number: int
    folder: Path
    title: str
    scenes: list[str]
    checks: list[str]
    hints: list[str]
    functions: list[Function]

    @property
    def page(self) -> Path:
        return self.folder / "README.md"

    @property
    def heading(self) -> str:
        return f"Lesson {self.number}: {self.title}"

    def whole_files(self, version: str) -> dict[str, str]:
        """The files that the student adds, as they are at the `start`, `wrong` or in the `solution`."""
        folder = self.folder / version
        files = sorted(path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): read(path) for path in files}

    @property
    def files(self) -> list[str]:
        """All that the student edits."""
        return list(dict.fromkeys([function.file for function in self.functions] + list(self.whole_files("solution"))))


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def load_lesson(folder: Path) -> Lesson:
    file = folder / "lesson.toml"
    try:
        entries = tomllib.loads(read(file))
        functions = [Function(**function) for function in entries.pop("function", [])]
        return Lesson(int(folder.name[:2]), folder, functions=functions, **entries)
    except (tomllib.TOMLDecodeError, TypeError) as error:
        raise Trouble(f"{file}: {error}") from error


def load_course() -> list[Lesson]:
    return [load_lesson(folder) for folder in sorted(LESSONS.glob("[0-9][0-9]-*"))]


def shown(path: Path) -> str:
    """The shortest way to name a file from where the command was run."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)
