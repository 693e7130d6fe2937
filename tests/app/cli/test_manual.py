"""The manual's pages on files and commands say what the program does."""

import json
import re
from pathlib import Path

import pytest

from app.cli.main import main
from core.burning_rubber.constants import Section
from core.car.catalogue import Role, catalogue
from core.documents import open_document
from core.files import folders
from core.files.nodes import Node

DOCS = Path(__file__).parents[3] / "docs"
FILES, COMMANDS = ((DOCS / name).read_text("utf-8") for name in ("files.md", "commands.md"))
EXAMPLES = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", FILES, re.S))
SESSIONS = dict(re.findall(r"```console\n\$ floorit (.*?)\n(.*?)```", COMMANDS, re.S))


@pytest.fixture(autouse=True)
def examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in EXAMPLES.items():
        Path(name).write_text(text, "utf-8")


def unmentioned(words, page):
    return sorted(word for word in words if f"`{word}`" not in page)


def test_there_is_a_sound_example_of_each_kind():
    documents = [open_document(Path(name)) for name in EXAMPLES]
    assert [(d.kind, d.problems + d.warnings) for d in documents] == [
        (kind, []) for kind in ("car", "part", "circuit", "strip", "scenario")
    ]


@pytest.mark.parametrize("command", ["check", "run"])
def test_a_command_prints_what_is_shown_and_its_json_is_described(capsys, command):
    def fields(data):
        if isinstance(data, dict):
            return {*data, *fields([value for key, value in data.items() if key != "rolled"])}
        return set().union(*map(fields, data)) if isinstance(data, list) else set()

    (line,) = (line for line in SESSIONS if line.startswith(command))
    assert main(line.split()) == 0
    assert capsys.readouterr() == (SESSIONS[line], "")
    main([*line.split(), "--json"])
    assert unmentioned(fields(json.loads(capsys.readouterr().out)), COMMANDS) == []


def test_every_key_that_the_readers_take_is_described(monkeypatch):
    keys, fields = set(), Node.fields
    monkeypatch.setattr(Node, "fields", lambda node, known: keys.update(known) or fields(node, known))
    Path("more.yaml").write_text(EXAMPLES["potshot.yaml"] + "    shift: {left: 0}\nrules: {ties: roll}\n")
    assert all(open_document(Path(name)).ok for name in [*EXAMPLES, "more.yaml"])
    assert keys > {"mirrored", "outline", "lanes", "marker", "ruler", "landing", "back", "cornering"}
    assert unmentioned(keys, FILES) == []


def test_every_working_part_is_listed():
    assert unmentioned((name for name, kind in catalogue().items() if kind.role != Role.DECORATION), FILES) == []


def test_the_rule_book_has_the_sections_that_the_log_cites():
    book = (folders.shipped("resources") / "rules" / "burning-rubber.md").read_text("utf-8")
    headings = [f"rule {n}, {title.lower().replace(',', '')}" for n, title in re.findall(r"(?m)^## (\d+) (.*)", book)]
    assert headings == [section.citation for section in Section]
