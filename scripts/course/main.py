"""The command line of scripts/learn."""

import argparse
import sys
from pathlib import Path

from lessons import Trouble, load_course
from quiz import run_quiz
from tutor import Tutor
from verify import verify
from workspace import DEFAULT, Workspace

LESSON_COMMANDS = {
    "start": "make the workspace, with the lessons before N already solved",
    "check": "build, and test the lesson",
    "watch": "do that each time you save",
    "hint": "show the next of the lesson's three hints",
    "solution": "show the answer, without writing it",
    "quiz": "ask the lesson's questions",
    "report": "for teachers: test lessons 1 to N, and print the results as JSON",
}


def parser_for(lesson_count: int) -> argparse.ArgumentParser:
    def lesson_number(text: str) -> int:
        digits = text.removesuffix(".0")
        if not digits.isdecimal() or not 1 <= int(digits) <= lesson_count:
            raise argparse.ArgumentTypeError(f"the lessons are numbered from 1 to {lesson_count}, not {text}")
        return int(digits)

    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--dir", type=Path, default=argparse.SUPPRESS, help="the workspace, if it is not workspace/")

    parser = argparse.ArgumentParser(
        "scripts/learn", parents=[common],
        description="The course. With no command, it shows your progress and the next step. With no N, a command is for your current lesson.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, purpose in LESSON_COMMANDS.items():
        command = commands.add_parser(name, parents=[common], help=purpose, description=purpose)
        command.add_argument("number", nargs="?", type=lesson_number, metavar="N")

    play = commands.add_parser("play", parents=[common], help="run your game, in the lesson's scene")
    play.add_argument("scene", nargs="?", help="a lesson's number, a scene's name, or `game` with any of starsweep's arguments")
    play.add_argument("--inspect", action="store_true", help="open the inspector")
    play.add_argument("--check", metavar="NAME", help="show the moment at which that check fails")

    proof = commands.add_parser("verify", parents=[common], help="for CI: prove the whole course, in a new workspace")
    proof.add_argument("--pictures", type=Path, metavar="DIR", help="keep a picture of each scene there")
    return parser


def main() -> int:
    course = load_course()
    parser = parser_for(len(course))
    given, rest = parser.parse_known_args()
    if rest and given.command != "play":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")

    folder = given.dir.expanduser().resolve() if "dir" in given else None
    tutor = Tutor(Workspace(folder or DEFAULT), course)

    match given.command:
        case None:
            return tutor.status()
        case "play":
            return tutor.play(given.scene, given.inspect, given.check, rest)
        case "quiz":
            run_quiz(tutor.lesson(given.number))
        case "verify":
            verify(course, folder, given.pictures)
        case name:
            return int(getattr(tutor, name)(given.number))
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (Trouble, OSError) as trouble:
        print(trouble, file=sys.stderr)
        sys.exit(1)
    except KeyboardInterrupt:
        print()
        sys.exit(130)
