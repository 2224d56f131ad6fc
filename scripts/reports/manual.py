"""Writes measured figures into the manual."""

import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"


def table(heads: list[str], rows: list[list[str]]) -> str:
    lines = ["| " + " | ".join(cells) + " |" for cells in [heads, *rows]]
    lines.insert(1, "|" + "---|" * len(heads))
    return "\n".join(lines)


def replace_section(page: str, heading: str, text: str) -> None:
    """Replaces all that stands between a second-level heading and the next."""
    path = DOCS / page
    section = re.compile(rf"(^## {re.escape(heading)}\n).*?(?=\n^## |\Z)", re.MULTILINE | re.DOTALL)
    changed, found = section.subn(lambda old: f"{old[1]}\n{text}\n", path.read_text(encoding="utf-8"))
    if found != 1:
        raise SystemExit(f"{path} needs one heading '## {heading}'")
    path.write_text(changed, encoding="utf-8")
