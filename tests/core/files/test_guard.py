import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from core.car.catalogue import catalogue
from core.car.design import CarDesign, Part
from core.car.writer import car_yaml
from core.documents import shelf
from core.files.errors import FileError
from core.files.formats import with_format
from core.files.text import write_bytes, write_text
from core.track.writer import track_yaml

GAME = (Path(__file__).parents[2] / "saves/1/drag-race-mid-turn.json").read_text("utf-8")
OURS = [
    ("car", "kind: car\nname: A\n"),
    ("car", "# typed\nname: A\nchassis:\n  length: 10\n  width: 4\n"),
    ("car", "  Kind : 'Car'\r  name: A\r"),
    ("car", "kind: car\nparts: [gun\n"),
    ("car", "# in braces\n{kind: car, name: A}"),
    ("car", '{"parts": ["gun"]}'),
    ("circuit", "name: A\npoints:\n- [0, 0]\n"),
    ("circuit", "kind:\n  circuit\n"),
    ("strip", "kind: strip\n"),
    ("scenario", "game: burning-rubber\ntrack:\n  kind: circuit\n"),
    ("game", GAME),
    ("game", GAME[:900] + "\0" * 50),
    ("game", json.dumps({key: value for key, value in json.loads(GAME).items() if key != "kind"}, sort_keys=True)),
]
NEW = {
    "car": "kind: car\n",
    "circuit": "kind: circuit\n",
    "strip": "kind: strip\n",
    "game": GAME,
    "report": '{"ok": true, "game": "drag-race", "races": 1}',
    "sheet": "\ufeffentrant,driver\r\n1,pro\r\n",
    "drawing": '<?xml version="1.0"?>\n<svg width="1">\n</svg>',
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("kind", "old"), OURS, ids=range(len(OURS)))
def test_one_of_our_files_is_replaced_only_by_its_own_kind(tmp_path, kind, old, encoding):
    path = tmp_path / "any.name"
    for new_kind, new in NEW.items():
        path.write_bytes(old.encode(encoding))
        if new_kind == kind:
            write_text(path, new)
            assert path.read_bytes() == new.encode()
        else:
            with pytest.raises(FileError, match=f"would replace a (saved )?{kind}, so nothing was written"):
                write_text(path, new)
            assert path.read_bytes() == old.encode(encoding)


@pytest.mark.parametrize(
    "old",
    [
        "kind: car\nformat: 3\n",
        'Format: "3"  # next year\nkind: rally\n',
        GAME.replace('"format": 1', '"format": 3'),
        GAME.replace('"format": 1', '"format": 3.0')[:500],
    ],
    ids=range(4),
)
def test_a_newer_format_is_never_replaced(tmp_path, old):
    (path := tmp_path / "file").write_text(old)
    for new in NEW.values():
        with pytest.raises(FileError, match=r"newer Floor It \(format 3\)"):
            write_text(path, new)
    assert path.read_text() == old


@pytest.mark.parametrize("old", [*(NEW[key].encode() for key in ("report", "sheet", "drawing")), b"\x89PNG\0\x81", b""])
def test_an_earlier_export_is_replaced(tmp_path, old):
    (path := tmp_path / "out").write_bytes(old)
    write_bytes(path, [b"new"])
    assert path.read_bytes() == b"new"


@pytest.mark.skipif(os.name != "posix", reason="Windows lets only administrators make links")
def test_a_link_is_guarded(tmp_path):
    (tmp_path / "game.json").write_text(GAME)
    (tmp_path / "out.png").symlink_to("game.json")
    with pytest.raises(FileError, match="would replace"):
        write_bytes(tmp_path / "out.png", b"\x89PNG")


def test_a_journal_is_guarded(tmp_path):
    (journal := tmp_path / "game.json.00.events").write_text('{"tag": "round-began", "round": 1},\n')
    with pytest.raises(FileError, match="would replace"):
        write_bytes(journal, b"\x89PNG")


def test_a_design_with_nothing_new_stays_at_format_1():
    gun = catalogue()["gun"]
    texts = [car_yaml(CarDesign("A", parts=(Part("gun", gun.role, gun.size, sides=8, mirrored=True),)))]
    (floor,) = [each.content for each in shelf("tracks") if each.path.stem == "kitchen-floor"]
    plain = tuple(replace(item, color="", label="") for item in floor.obstacles)
    texts.append(track_yaml(replace(floor, theme="lawn", objects=plain)))
    assert [text.split(":")[0] for text in texts] == ["kind", "kind"]
    assert "format" not in with_format({"kind": "circuit", "stage": None})


@pytest.mark.parametrize("new", [{"stage": True}, {"parts": [{"part": "gun", "level": 1}]}, {"parts": [{"part": "x"}]}])
def test_anything_new_makes_a_design_format_2(new):
    assert next(iter(with_format({"kind": "car", **new}).items())) == ("format", 2)
