import pytest

from core.documents import open_document
from core.files import listing
from core.files.listing import list_shelf, listed

ROAD = "width: 9\npoints: [[0, 0], [60, 0], [60, 40], [0, 40]]\n"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"kind: circuit\nname: Bob's Loop 2\n{ROAD}", "Bob's Loop 2"),
        (f'format: 2\r\nkind: circuit\r\nname: "No. 5"\r\n{ROAD}', "No. 5"),
        (f"kind: circuit\nname: Loop # mine\n{ROAD}", "Loop"),
        (f"kind: circuit\nname: Racer #7\n{ROAD}", "Racer #7"),
        (f"kind: circuit\nname: Over two\n  lines\n{ROAD}", "Over two lines"),
        (f"\ufeff{ROAD}Name: 'Café: late'\n", "Café: late"),
        (ROAD, "typed"),
    ],
)
def test_a_file_is_listed_by_the_name_that_it_opens_with(tmp_path, text, name):
    (path := tmp_path / "typed.yaml").write_bytes(text.encode())
    assert (listed(path).name, listed(path).kind) == (name, "circuit")


def test_what_is_no_design_is_listed_by_its_file_name(home):
    (home / "cars" / "folder.yaml").mkdir(parents=True)
    (home / "cars" / "noise.yaml").write_bytes(b"\xff\x00[[")
    assert [(each.name, each.kind) for each in list_shelf("cars")[-2:]] == [("folder.yaml", None), ("noise.yaml", None)]


def test_the_shipped_cars_are_listed_as_they_open():
    opened = [open_document(each.path) for each in list_shelf("cars")]
    assert [(each.name, each.kind) for each in list_shelf("cars")] == [(each.name, "car") for each in opened]


@pytest.mark.parametrize("tick", [-1, 60])
def test_a_file_that_has_changed_is_listed_afresh(tmp_path, monkeypatch, tick):
    monkeypatch.setattr(listing, "_CLOCK_TICK", tick)
    path = tmp_path / "car.yaml"
    for name in ("Old", "Newer"):
        path.write_text(f"kind: car\nname: {name}\nparts: []\n")
        assert [each.name for each in listing.list_folder(tmp_path)] == [name]
