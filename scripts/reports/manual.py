"""Writes measured figures into the manual."""

import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"
MARK = "<!-- measured -->"


def table(heads: list[str], rows: list[list[str]]) -> str:
    lines = ["| " + " | ".join(cells) + " |" for cells in [heads, *rows]]
    lines.insert(1, "|" + "---|" * len(heads))
    return "\n".join(lines)


def verdict(ratio: float, target: float) -> str:
    return f"{ratio:.1f}" if ratio >= target else f"**{ratio:.2f}, short of {target}**"


def replace_figures(page: str, heading: str, figures: str) -> None:
    """Replaces what stands between the first two marks that follow a heading."""
    path = DOCS / page
    marked = re.compile(rf"(^## {re.escape(heading)}\n.*?{MARK}\n).*?({MARK})", re.MULTILINE | re.DOTALL)
    changed, found = marked.subn(lambda old: f"{old[1]}\n{figures}\n\n{old[2]}", path.read_text(encoding="utf-8"))
    if found != 1:
        raise SystemExit(f"{path} needs one heading '## {heading}', with {MARK} twice below it")
    path.write_text(changed, encoding="utf-8")
