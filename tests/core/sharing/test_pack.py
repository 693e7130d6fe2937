import json
import random
import zipfile

import pytest

from app.cli.main import main
from core.documents import open_document
from core.files import folders
from core.files.errors import FileError
from core.files.text import write_text
from core.sharing import shelves
from core.sharing.designs import open_design, read_design, signed
from core.sharing.pack import read_pack, write_pack
from core.sharing.shelves import Shelves

CAR = "name: Zoom\nparts: [gun]\n"
TRACK = "name: Block\nwidth: 8\nsmooth: false\npoints: [[0, 0], [60, 0], [60, 40.25], [0, 40]]\nstart: 40\n"
CUP = "name: Ours\ntracks: [block, bow-tie]\npoints: [3, 1]\nplayers: [zoom, {car: ghost, driver: pro, name: '007'}]\n"


def zipped(folder, files, method=zipfile.ZIP_DEFLATED, comment=b""):
    with zipfile.ZipFile(folder / "pack.zip", "w", method) as archive:
        archive.comment = comment
        for name, text in files.items():
            archive.writestr(name, text)
    return folder / "pack.zip"


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def import_pack(path):
    theirs = Shelves()
    return [theirs.add(each) for each in read_pack(path).designs]


@pytest.mark.parametrize("text", [CAR, TRACK, "lanes: 4\n", "tracks: [bow-tie]\n"])
def test_every_design_can_have_an_author(tmp_path, text):
    plain = read_design(text, tmp_path / "plain.yaml")
    again = read_design(signed(plain, "Sam #1: <b>").text, tmp_path / "other.yaml")
    assert (again.design.author, again.content) == ("Sam #1: <b>", plain.content)
    assert again.text.startswith("format: 2")
    assert plain.kind == "championship" or "format" not in signed(again, "").text


def test_a_cup_carries_its_own_tracks_and_cars(home, tmp_path, monkeypatch):
    for name, text in {"tracks/block": TRACK, "cars/zoom": CAR, "cups/ours": CUP}.items():
        write_text(home / f"{name}.yaml", text)
    cup = open_design(home / "cups/ours.yaml")
    write_pack([cup], tmp_path / "pack.zip")
    monkeypatch.setenv("FLOORIT_HOME", str(tmp_path / "friend"))
    write_text(tmp_path / "friend/tracks/block.yaml", TRACK.replace("60", "70"))  # another track of that name
    (arrival,) = import_pack(tmp_path / "pack.zip")
    theirs = open_document(arrival.path).content.championship
    assert (theirs.tracks, theirs.players, theirs.points) == (cup.design.tracks, cup.design.players, (3, 1))
    assert theirs.tracks[0].points[2].y == 40.25 and theirs.players[1].name == "007"


def test_importing_overwrites_nothing_and_adds_nothing_twice(home, tmp_path):
    write_text(home / "cars/zoom.yaml", "name: Zoom\nparts: [spoiler]\n")
    write_text(home / "tracks/BLOCK.yml", "not: a track")
    before = files(home)
    pack = zipped(tmp_path, {"cups/ours.yaml": CUP, "zoom.yaml": CAR, "a/b/block.yaml": TRACK})
    assert [each.path.name for each in import_pack(pack)] == ["ours.yaml", "zoom-2.yaml", "block-2.yaml"]
    after = files(home)
    assert before.items() < after.items()
    assert not any(each.new for each in import_pack(pack)) and files(home) == after


def test_check_reads_a_pack_as_people_zip_it(tmp_path, capsys):
    contents = {"Mine/Zoom.YML": CAR.replace("\n", "\r\n").encode("utf-16"), "Mine\\block.yaml": TRACK}
    pack = zipped(tmp_path, {**contents, "__MACOSX/._Zoom.yml": "\0", "Mine/": "", "notes.txt": "Hello"})
    assert main(["check", str(pack), "--json"]) == 0
    (report,) = json.loads(capsys.readouterr().out)["files"]
    assert [report[key] for key in ("kind", "cars", "tracks", "cups")] == ["pack", 1, 1, 0]
    assert len(report["warnings"]) == 1 and "notes.txt" in report["warnings"][0]


def test_a_bad_design_is_named_and_hides_no_other(tmp_path):
    pack = zipped(tmp_path, {"bad.yaml": "kind: strip\nlanes: 99\n", "zoom.yaml": CAR})
    (problem,) = open_document(pack).problems
    assert problem.startswith(f"{pack / 'bad.yaml'}:2:")
    assert [each.shared.design.name for each in import_pack(pack)] == ["Zoom"]


def test_a_packed_cup_cannot_read_the_players_other_files(tmp_path):
    (tmp_path / "private.yaml").write_text(TRACK)
    pack = read_pack(zipped(tmp_path, {"cup.yaml": f"tracks: ['{tmp_path / 'private.yaml'}']"}))
    assert pack.designs == [] and "is not in the pack" in pack.errors[0].message


@pytest.mark.parametrize("name", ["../out.yaml", "cars/../../out.yaml", "/out.yaml", "..\\out.yaml", "C:out.yaml"])
def test_a_name_that_points_outside_refuses_the_pack(tmp_path, name):
    with pytest.raises(FileError, match="points outside the pack"):
        read_pack(zipped(tmp_path, {"zoom.yaml": CAR, name: CAR}))


ALIASES = "a: &a [" + "1, " * 300 + "]\nb: [" + "*a, " * 300 + "]\n"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda at: zipped(at, {f"{n}.yaml": CAR for n in range(201)}), "201 designs, and a pack's limit is 200"),
        (lambda at: zipped(at, {f"{n}.txt": "" for n in range(1001)}), "over 1000 files"),
        (lambda at: zipped(at, {"a.yaml": " " * (4 * 2**20 + 1)}), "unpacked, it is over a pack's limit of 4 MB"),
        (lambda at: zipped(at, {"a.txt": " " * 4 * 2**20}, zipfile.ZIP_STORED), "over a pack's limit of 4 MB"),
        (lambda at: zipped(at, {f"{n}.yaml": ALIASES for n in range(200)}), "over 300,000 values"),
        (lambda at: zipped(at, {"a.yaml": CAR}, zipfile.ZIP_BZIP2), "unusual compression"),
        (lambda at: zipped(at, {"a.txt": CAR}), "holds no car, track or cup"),
        (lambda at: zipped(at, {"a.yaml": CAR}, comment=b"Floor It pack, format 3"), "update Floor It"),
    ],
)
def test_a_pack_past_a_limit_is_refused(tmp_path, make, message):
    with pytest.raises(FileError, match=message):
        read_pack(make(tmp_path))


def test_a_damaged_pack_gets_a_message(tmp_path):
    path = zipped(tmp_path, {"zoom.yaml": CAR})
    whole = path.read_bytes()
    chance = random.Random(1)
    for index in range(len(whole)):
        for damaged in (whole[:index], whole[:index] + chance.randbytes(1) + whole[index + 1 :]):
            path.write_bytes(damaged)
            document = open_document(path)
            assert "itself failed" not in str(document.problems)
            assert not document.ok or document.content.designs[0].text == CAR


def test_we_write_no_pack_that_we_would_refuse_and_replace_nothing_else(tmp_path):
    car = open_design(folders.shipped("cars") / "ghost.yaml")
    with pytest.raises(FileError, match="limit is 200"):
        write_pack([car] * 201, tmp_path / "pack.zip")
    write_pack([car], tmp_path / "pack.zip")
    write_pack([car, car], tmp_path / "pack.zip")
    with pytest.raises(FileError, match="would replace a pack"):
        write_text(tmp_path / "pack.zip", CAR)
    write_text(tmp_path / "car.zip", CAR)
    with pytest.raises(FileError, match="the pack would replace a car"):
        write_pack([car], tmp_path / "car.zip")


def test_adding_a_design_reads_only_its_namesakes(home, monkeypatch):
    for name in ("Zoom", "Other", "Third"):
        write_text(home / "cars" / f"{name.lower()}.yaml", f"kind: car\nname: {name}\nparts: [gun]\n")
    read = []
    monkeypatch.setattr(shelves, "open_design", lambda path: read.append(path.name) or open_design(path))
    arrival = Shelves().add(read_design(CAR, home / "gift.yaml"))
    assert (arrival.new, read) == (False, ["zoom.yaml"])
