"""Checks that the course's pages are whole, and that the code on them is real."""

import re
from pathlib import Path

from lessons import LESSONS, SOURCE, Lesson, Trouble, read
from quiz import questions_of
from stubs import files_at

SECTIONS = [
    "The idea", "Your task", "What you should see", "Predict", "Find the bug", "Quiz", "In your own words", "Challenge",
]
EXCERPT = re.compile(r"(?:<!-- (from|wrong) (\S+) -->\n)?```(?:cpp|toml)\n(.*?)```", re.DOTALL)


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Trouble(complaint)


def squeezed(code: str) -> str:
    return " ".join(code.split())


def check_page(page: Path, versions: dict[str, dict[str, str | None]]) -> None:
    """Each excerpt names its file: as the student finds it, or with the lesson's typical mistake."""
    text = read(page)
    for found in EXCERPT.finditer(text):
        place = f"{page}:{text.count(chr(10), 0, found.start()) + 1}"
        version, file, code = found.groups()
        require(version in versions, f"{place}: code needs <!-- from FILE --> on the line above it")

        known = versions[version]
        source = known[file] if file in known else read(SOURCE / file)
        require(squeezed(code) in squeezed(source or ""), f"{place}: this code is not in {file}")

    for link in re.findall(r"\]\((?!https?:)([^)#]+)", re.sub("```.*?```|`[^`]*`", "", text, flags=re.DOTALL)):
        require((page.parent / link).exists(), f"{page}: there is no {link}")


def check_lesson(course: list[Lesson], lesson: Lesson) -> None:
    page, text = lesson.page, read(lesson.page)
    check_page(page, {"from": files_at(course, lesson.number), "wrong": files_at(course, lesson.number, wrong=True)})

    require(text.startswith(f"# {lesson.heading}\n"), f"{page}: the title should be {lesson.heading}")
    require(re.findall("^## (.*)", text, re.MULTILINE) == SECTIONS, f"{page}: the sections should be {SECTIONS}")
    require("](picture.webp)" in text and "<!-- wrong " in text, f"{page}: it needs its picture and its bug")
    require(len(lesson.hints) == 3, f"{lesson.folder}: it needs three hints")

    questions = questions_of(lesson)
    require(len(questions) == 3 and all(one.letter in one.choices for one in questions), f"{page}: it needs three questions")
    for name in [function.name for function in lesson.functions] + lesson.files:
        require(name in text, f"{page}: it never mentions {name}")


def check_pages(course: list[Lesson]) -> None:
    for lesson in course:
        check_lesson(course, lesson)
    for page in [*LESSONS.glob("*.md"), LESSONS / "recipes/README.md"]:
        check_page(page, {"from": {}})
