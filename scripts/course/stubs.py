"""Finds and replaces the bodies of functions. In formatted code one ends at the next } in column one."""

import re

from lessons import SOURCE, Function, Lesson, Trouble, read


def find(text: str, name: str) -> re.Match[str] | None:
    """Group 1 is the function's heading, and group 2 its body."""
    definition = rf"^((?=\w)[^\n(]*[ &*]{re.escape(name)}\([^{{;]*\{{\n)(.*?)^\}}"
    return re.search(definition, text, re.MULTILINE | re.DOTALL)


def require(text: str, function: Function) -> re.Match[str]:
    found = find(text, function.name)
    if found is None or find(text[found.end() :], function.name):
        raise Trouble(f"{function.file}: a lesson needs exactly one function named {function.name} here")
    return found


def with_body(text: str, function: Function, body: str) -> str:
    found = require(text, function)
    return text[: found.start(2)] + body + text[found.end(2) :]


def answer(function: Function) -> str:
    """The whole function, as the game has it."""
    return require(read(SOURCE / function.file), function)[0]


def files_at(course: list[Lesson], number: int, wrong: bool = False) -> dict[str, str | None]:
    """Every file that the course changes, at the start of a lesson. None is a file that is not there.

    With `wrong`, that lesson has been done too, but with its typical mistake.
    """
    sources = {function.file: read(SOURCE / function.file) for lesson in course for function in lesson.functions}
    added: dict[str, str | None] = {}

    for lesson in course:
        attempted = wrong and lesson.number == number
        version = "solution" if lesson.number < number else "wrong" if attempted else "start"
        added |= dict.fromkeys(lesson.whole_files("solution")) | lesson.whole_files(version)

        for function in lesson.functions:
            body = {"solution": None, "wrong": function.wrong, "start": function.stub}[version]
            if body is not None:
                sources[function.file] = with_body(sources[function.file], function, body)

    return {**sources, **added}
