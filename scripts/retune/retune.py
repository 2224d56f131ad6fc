"""retune.py FILE...: changes every number in these content files, and rewords every story."""

import re
import sys
from pathlib import Path

# Text and comments come first, so that the digits in them are passed over.
TOKEN = re.compile(r'"[^"\n]*"|#.*|(?:(\w+) = )?(?<![\w.])(-?\d+(?:\.\d+)?)\b')

# These count within narrow limits, so they step toward the middle.
MIDDLES = {"power": 3, "from_power": 3, "to_power": 3, "bombs": 3, "lane": 4, "brightness": 0, "gain": 1}


def changed(key: str | None, text: str) -> str:
    number = float(text)
    if "." in text:
        return f"{number * (0.95 if key == 'brightness' or number > 6 else 1.1):.4f}"
    if key in MIDDLES and number > MIDDLES[key]:
        return str(int(number) - 1)
    return str(int(number) + (1 if number < 100 else -1))


def retuned(match: re.Match[str]) -> str:
    key, number = match.groups()
    if number is None or key == "version":
        return match[0]
    return match[0].removesuffix(number) + changed(key, number)


def main() -> None:
    for file in map(Path, sys.argv[1:]):
        text = TOKEN.sub(retuned, file.read_text(encoding="utf-8"))
        text = re.sub(r"(?ms)^story = \[.*?^\]", 'story = ["Another story altogether."]', text)
        file.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
