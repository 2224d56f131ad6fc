"""Rewrites GitHub's Markdown as MkDocs wants it: nested by fours, and with its own folded answers."""

import re

ITEM = re.compile(r"(-|\d+\.) +")
FOLD = re.compile(r"<details><summary>(.*)</summary>$")
FENCE = re.compile(r"`{3,}")


def for_python_markdown(text: str) -> str:
    lines: list[str] = []
    margins = [0]  # where the text begins, in each list item or fold that is open
    fence = ""

    for line in text.split("\n"):
        words = line.lstrip(" ")
        indent = len(line) - len(words)
        if not words:
            lines.append("")
            continue

        depth_before = len(margins)
        while not fence and indent < margins[-1]:
            margins.pop()
        nested = " " * (4 * (len(margins) - 1) + indent - margins[-1])

        if fence:
            fence = "" if words == fence else fence
        elif opening := FENCE.match(words):
            fence = opening[0]
        elif fold := FOLD.match(words):
            words = f'??? question "{fold[1]}"'
            margins.append(indent)
        elif words == "</details>":
            margins.pop()
            continue
        elif item := ITEM.match(words):
            # A list that follows a paragraph needs a gap. One inside another's item does not.
            if depth_before == 1 and lines and lines[-1]:
                lines.append("")
            margins.append(indent + item.end())
        lines.append(nested + words)

    return "\n".join(lines)
