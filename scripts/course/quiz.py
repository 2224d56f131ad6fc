"""Asks the questions that stand on a lesson's page."""

import re
import textwrap
from dataclasses import dataclass

from lessons import Lesson, read

QUESTION = re.compile(
    r"^\d\. (?P<text>.*?)\n\n(?P<choices>(?:   - [a-z]\) [^\n]*\n)+)\n"
    r"   <details><summary>Answer</summary>\n\n   (?P<letter>[a-z])\) (?P<why>.*?)</details>",
    re.MULTILINE | re.DOTALL,
)


@dataclass(frozen=True)
class Question:
    text: str
    choices: dict[str, str]
    letter: str
    why: str


def flowed(text: str) -> str:
    return textwrap.fill(" ".join(text.split()), 88)


def questions_of(lesson: Lesson) -> list[Question]:
    section = read(lesson.page).partition("\n## Quiz\n")[2].partition("\n## ")[0]
    return [
        Question(found["text"], dict(re.findall(r"- ([a-z])\) (.*)", found["choices"])), found["letter"], found["why"])
        for found in QUESTION.finditer(section)
    ]


def ask(question: Question) -> bool:
    print(f"\n{flowed(question.text)}\n")
    for letter, choice in question.choices.items():
        print(f"  {letter}) {choice}")

    while (answer := input("\nYour answer: ").strip(" ().").lower()) not in question.choices:
        print(f"Type one of: {', '.join(question.choices)}")

    right = answer == question.letter
    print(flowed(("Right. " if right else f"It is {question.letter}. ") + question.why))
    return right


def run_quiz(lesson: Lesson) -> None:
    print(lesson.heading)
    try:
        marks = [ask(question) for question in questions_of(lesson)]
        print(f"\n{sum(marks)} of {len(marks)}.")
    except EOFError:
        print("\nThe quiz was left unfinished.")
