"""Brings the repository's manual and course into the site, with all that they link to."""

import posixpath
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from dialect import for_python_markdown

ROOT = Path(__file__).resolve().parent.parent
FONTS = ROOT / "build-web/assets/fonts"
PICTURES = {".png", ".svg", ".webp"}

# Code is matched too, so that a lambda in it is not taken for a link.
LINK = re.compile(r"```.*?```|`[^`\n]*`|\]\((?P<target>[^)#:\s]+)(?P<anchor>#[^)]*)?\)", re.DOTALL)


def on_config(config: MkDocsConfig) -> None:
    assert config.nav is not None
    course = config.nav[-1]["Course"]
    course[1:1] = [str(page.relative_to(ROOT)) for page in sorted(ROOT.glob("lessons/[0-9]*/README.md"))]


def on_files(files: Files, config: MkDocsConfig) -> None:
    for font in FONTS.iterdir():
        files.append(File.generated(config, f"fonts/{font.name}", abs_src_path=str(font)))

    manual = [str(page.relative_to(ROOT)) for page in ROOT.glob("docs/*.md")]
    listed = re.findall(r"[\w/.-]+\.md", str(config.nav))
    waiting = [*manual, *listed, "assets/sprites/icon.svg", "assets/sprites/logo.svg", "docs/pictures/play.webp"]
    while waiting:
        name = waiting.pop()
        if files.get_file_from_path(page_name(name)) is None and (ROOT / name).exists():
            file, links = brought_in(name, config)
            if name not in manual + listed:
                file.inclusion = InclusionLevel.NOT_IN_NAV
            files.append(file)
            waiting += links


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    # The front page is written for the site, and the rest for GitHub.
    return markdown if page.is_homepage else for_python_markdown(markdown)


def page_name(name: str) -> str:
    """Pages and pictures keep their names. Anything else is shown on a page of its own."""
    if (ROOT / name / "README.md").exists():
        return f"{name}/README.md"
    return name if Path(name).suffix in {".md", *PICTURES} else f"source/{name}.md"


def brought_in(name: str, config: MkDocsConfig) -> tuple[File, list[str]]:
    """The site's file for one of the repository's, and the names that it links to."""
    source = ROOT / name
    if source.suffix in PICTURES:
        return File.generated(config, name, abs_src_path=str(source)), []

    if not page_name(name).startswith("source/"):
        name = page_name(name)
        text = (ROOT / name).read_text()
    elif source.is_dir():
        entries = [entry.name for entry in sorted(source.iterdir()) if entry.is_file()]
        text = f"# {name}\n\n" + "".join(f"- [{entry}]({source.name}/{entry})\n" for entry in entries)
    else:
        header = "---\nsearch:\n  exclude: true\n---\n"
        text = f"{header}# {name}\n\n````{source.suffix[1:]}\n{source.read_text()}````\n"
        return File.generated(config, page_name(name), content=text), []

    links: list[str] = []

    def relink(match: re.Match[str]) -> str:
        if match["target"] is None:
            return match[0]
        links.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), match["target"])))
        target = "index.md" if links[-1] == "README.md" else page_name(links[-1])
        return f"]({posixpath.relpath(target, posixpath.dirname(page_name(name)))}{match['anchor'] or ''})"

    content = LINK.sub(relink, text)
    return File.generated(config, page_name(name), content=content), [link for link in links if link != "README.md"]
