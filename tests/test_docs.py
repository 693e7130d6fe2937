"""The manual's examples run, and its links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from core.documents import open_document
from core.games import GAMES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def example(page, language, start=""):
    return re.search(rf"```{language}\n({start}.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)[1]


def test_the_library_example_races_to_the_end_and_loads_no_qt(tmp_path):
    code = example("library.md", "python") + "import sys; assert 'PySide6' not in sys.modules"
    code = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{code}"
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "The race is over" in done.stdout
    assert open_document(tmp_path / "race.json").content.match.state.over


def test_the_example_lesson_is_sound_and_every_trigger_is_listed(tmp_path):
    (tmp_path / "lesson.yaml").write_text(example("solo.md", "yaml"))
    document = open_document(tmp_path / "lesson.yaml")
    assert document.lesson and document.problems + document.warnings == []
    listed = re.findall(r"`([a-z-]+)(?:: N)?`", (ROOT / "docs/solo.md").read_text("utf-8"))
    assert {trigger for game in GAMES.values() for trigger in game.teacher.triggers} <= set(listed)


@pytest.mark.parametrize(
    ("page", "kind"), [("championships.md", "championship"), ("players.md", "players"), ("solo.md", "records")]
)
def test_the_example_file_is_sound(tmp_path, page, kind):
    (tmp_path / "example.yaml").write_text(example(page, "yaml", rf"(format: 2\n)?kind: {kind}"))
    document = open_document(tmp_path / "example.yaml")
    assert (document.kind, document.problems) == (kind, [])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], link
