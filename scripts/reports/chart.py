"""Draws how far ahead of the fastest library the broad phase is, scene by scene."""

from pathlib import Path

COLOURS = ("#9fd3f0", "#4aa3df", "#1f6fb2", "#123f6d")
TARGET = 8
LEFT, SCALE, BAR = 110, 44, 15


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{words}</text>'


def draw_chart(ratios: dict[str, dict[int, float]], file: Path) -> None:
    shapes = [text(LEFT, 20, "Times faster than the fastest library, by boxes a side")]
    y = 48
    for scene, by_count in ratios.items():
        shapes.append(text(LEFT - 10, y + 12, scene, "end"))
        for colour, (count, ratio) in zip(COLOURS, by_count.items()):
            shapes.append(f'<rect x="{LEFT}" y="{y}" width="{ratio * SCALE:.0f}" height="{BAR - 2}" fill="{colour}"/>')
            shapes.append(text(LEFT + ratio * SCALE + 6, y + 11, f"{ratio:.1f}× at {count:,}"))
            y += BAR
        y += 12

    line = LEFT + TARGET * SCALE
    shapes.insert(0, f'<path d="M{line},44V{y}" stroke="#e8a0a0" stroke-dasharray="4"/>')
    shapes.append(text(line, 40, f"the target from 1,000 on: {TARGET}×", "middle"))

    width = LEFT + SCALE * max(max(each.values()) for each in ratios.values()) + 130
    file.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{y}" font-family="sans-serif" font-size="12">\n'
        '<rect width="100%" height="100%" fill="#ffffff"/>\n' + "\n".join(shapes) + "\n</svg>\n",
        encoding="utf-8",
    )
