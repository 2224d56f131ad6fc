"""Puts the results of the checks into a student's words."""

import re
import textwrap

from advice import advised
from checking import Result, failures
from lessons import Lesson, shown
from locating import locate
from workspace import Workspace

MOST_LINES = 14
COMPARISONS = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}

CRASH = """The game crashed during this check. The usual causes:
- an index past the end of a list, or looking at what an iterator points to when it is at end()
- -> on a pointer that is null
- adding to a vector, or erasing from it, inside a loop over that same vector
- a function that calls itself, or a division by zero"""

ENDLESS = """This check never finished, and was stopped. Look for an endless loop:
one whose condition stays true because nothing inside it changes, or whose counter goes the wrong way."""


def words_of(name: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z\d])(?=[A-Z][a-z])|(?<=[A-Z])(?=\d)", " ", name)
    return words.lower()


def rule_of(test: str) -> str:
    """A test's name is its rule: "Cooldown.StopsAtZero" is "Cooldown: stops at zero"."""
    suite, rule = test.split(".")
    name, _, case = rule.partition("/")
    return f"{words_of(suite.split('/')[-1]).capitalize()}: {words_of(name)}" + (f" ({words_of(case)})" if case else "")


def plainly(message: str) -> str:
    """Rewords GoogleTest's commonest messages. Our tests name what they got first, and then what they want."""
    message = re.sub(r"(?<=[ (])\*(?=[a-z])", "", message)  # `*bullets` is only a count to a student
    value = r"  (.*)\n(?:    Which is: (.*)\n)?"
    message = re.sub(
        rf"Expected equality of these values:\n{value}{value}",
        lambda equal: f"{equal[1]} is {equal[2]}\n{'but should be'.rjust(len(equal[1]) + 3)} {equal[4] or equal[3]}\n",
        message,
    )
    message = re.sub(
        r"Expected: \((.*)\) ([<>]=?) \(.*\), actual: (.*) vs (.*)",
        lambda order: f"{order[1]} is {order[3]}, but should be {COMPARISONS[order[2]]} {order[4]}",
        message,
    )
    message = re.sub(r"Value of: (.*)\n  Actual: (.*)\nExpected: (.*)", r"\1 is \2, but should be \3", message)
    message = re.sub(
        r"The difference between .*, where\n(.*) evaluates to (.*),\n.* evaluates to (.*), and\n.* evaluates to (.*)\.",
        r"\1 is \2, but should be within \4 of \3",
        message,
    )
    message = re.sub(r'C\+\+ exception with description "(.*)" thrown.*', r"An exception was thrown: \1", message)
    message = re.sub(r"\d+\.\d{7,}", lambda number: f"{float(number[0]):g}", message)
    return re.sub(r"^Failed\n|Google Test trace:\n.*?:\d+: ", "", message)


def shortened(text: str) -> str:
    lines = [line[:200] for line in text.strip().splitlines()]
    return "\n".join(lines[:MOST_LINES] + (["..."] if len(lines) > MOST_LINES else []))


def explanation(result: Result, workspace: Workspace, course: list[Lesson]) -> str:
    printed, *reports = re.split(r"(/[^:\n]+:\d+|unknown file): Failure\n", result.output)
    printed, _, refusal = printed.partition("/usr/include/")  # the standard library's last words

    if result.verdict == "failed":
        place = reports[0].replace(str(workspace.folder), shown(workspace.folder))
        parts = [shortened(plainly(reports[1])), f"The check is at {place}"]
    else:
        if result.verdict == "threw":
            cause = advised(shortened(plainly(reports[1])))
        else:
            cause = ENDLESS if result.verdict == "endless" else CRASH + advised(refusal).removeprefix(refusal)
        parts = [cause, locate(result, workspace, course)]

    return "\n\n".join(filter(None, [*parts, f"It printed:\n{shortened(printed)}" if printed.strip() else ""]))


def report(lesson: Lesson, results: list[Result], workspace: Workspace, course: list[Lesson]) -> str:
    """Lists the rules, and explains the first that is broken."""
    # Checks that all fail at their common start, as on a file that cannot be read, are one failure.
    if len(results) > 1 and len({result.output for result in results}) == 1 and failures(results):
        results = results[:1]

    rules: dict[str, bool] = {}
    for result in results:
        rule = re.sub(r" \(.*\)$", "", rule_of(result.test))
        rules[rule] = rules.get(rule, True) and result.verdict == "passed"
    lines = [lesson.heading, ""] + [f"  {'ok  ' if holds else 'FAIL'}  {rule}" for rule, holds in rules.items()]

    if failed := failures(results):
        first = next((result for result in failed if result.verdict != "failed"), failed[0])
        scene = f"--check {first.test}" if first.has_scene else f"{lesson.number} --inspect"
        lines += [
            "",
            rule_of(first.test),
            "",
            textwrap.indent(explanation(first, workspace, course), "    "),
            "",
            f"{'See this moment' if first.has_scene else 'Watch your game'} in the inspector: {workspace.command(f'play {scene}')}",
            f"For a hint: {workspace.command(f'hint {lesson.number}')}",
        ]
    return "\n".join(lines)
