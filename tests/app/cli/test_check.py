import json
import re
from pathlib import Path

import pytest

from app.cli.main import main

SAVES = Path(__file__).parents[2] / "saves" / "1"
BAD = {
    "missing.yaml": (None, "no such file"),
    "empty.yaml": (b"", "empty"),
    "empty.json": (b"", "empty"),
    "cut.yaml": (b"name: A\nparts: [wing, {part: g", "not closed"),
    "cut.json": (b'{"format": 1, "kind": "game", "sta', "cut short"),
    "other.json": (b"[1, 2]", "no Floor It file"),
    "picture.yaml": (b"\x89PNG\r\n\x1a\n\0\0", "carries no design"),
    "program.yaml": (b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03", "not a text file"),
    "part.yaml": (b"parts: [spolier]", "did you mean 'spoiler'"),
    "type.yaml": (b"parts: {wing: 1}", "should be a list"),
    "nan.yaml": (b"lanes: .nan", "from 2 to 12"),
    "many.yaml": (b"parts: [" + b"wing," * 201 + b"]", "limit is 200"),
    "newer.yaml": (b"format: 3\nkind: car", "update Floor It"),
}


def checked(capsys, *paths):
    status = main(["check", *map(str, paths), "--json"])
    out, err = capsys.readouterr()
    return status, json.loads(out)["files"], err


def test_the_figures_of_each_kind(capsys, tmp_path):
    (tmp_path / "box.yaml").write_text("width: 8\nsmooth: false\nstart: 30\npoints: [[0,0], [60,0], [60,40,6], [0,40]]")
    (tmp_path / "hall.yaml").write_text("length: 12\nlanes: 4")
    status, files, err = checked(capsys, SAVES / "car.yaml", tmp_path / "box.yaml", tmp_path / "hall.yaml")
    expected = [
        # A d8 and three more parts; one Green, less 1 for off-road.
        {"kind": "car", "name": "Café Racer", "dice_spent": 5, "top_speed": 10, "body_points": 2}
        | {"length": 12, "width": 4},
        {"kind": "circuit", "name": "box", "length": 200, "narrowest": 6, "grid_slots": 8},
        {"kind": "strip", "name": "hall", "length": 12, "lanes": 4},
    ]
    assert (status, err) == (0, "")
    for file, figures in zip(files, expected, strict=True):
        assert file.items() >= (figures | {"ok": True, "problems": [], "warnings": []}).items()


@pytest.mark.parametrize("command", ["check", "run"])
@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_gets_one_line_and_status_1(capsys, tmp_path, command, name):
    (content, words), path = BAD[name], tmp_path / name
    if content is not None:
        path.write_bytes(content)
    assert main([command, str(path), "--json"]) == 1
    out, err = capsys.readouterr()
    report = json.loads(out)["files"][0] if command == "check" else json.loads(out)
    assert re.fullmatch(rf"{re.escape(str(path))}:\d+: .*{words}.*\n", err)
    assert (report["ok"], report["problems"]) == (False, [err.strip()])


def test_a_folder_stands_for_its_files_and_a_bad_one_hides_no_other(capsys, tmp_path):
    assert "this is a folder" in checked(capsys, tmp_path)[2]
    for name, text in {"a.yaml": "parts: [", "b.YML": "parts: [wing]", "notes.txt": "", ".hidden.yaml": ""}.items():
        (tmp_path / name).write_text(text)
    status, files, _ = checked(capsys, tmp_path)
    assert status == 1
    assert [(Path(file["file"]).name, file["ok"]) for file in files] == [("a.yaml", False), ("b.YML", True)]


def test_in_words_each_file_has_a_line(capsys):
    assert main(["check", str(SAVES / "car.yaml"), "none.yaml"]) == 1
    good, bad = capsys.readouterr().out.splitlines()
    assert good.endswith("car.yaml: ok car 'Café Racer': dice spent 5, top speed 10, body points 2, length 12, width 4")
    assert bad == "none.yaml: NOT OK"


def test_a_flag_may_stand_between_files(capsys):
    assert main(["check", str(SAVES / "car.yaml"), "--json", str(SAVES / "strip.yaml")]) == 0
    assert [file["kind"] for file in json.loads(capsys.readouterr().out)["files"]] == ["car", "strip"]
