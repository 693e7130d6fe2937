from pathlib import Path

import pytest

from core.files import folders
from core.files.errors import FileError
from core.files.kinds import fields_of, follow, kind_of, name_of
from core.files.text import write_text
from core.files.yaml_reader import parse_yaml, read_yaml


def parse(text, path=Path("x.yaml")):
    return parse_yaml(text, path)


@pytest.mark.parametrize(
    ("text", "kind"),
    [("parts: []", "car"), ("points: []", "circuit"), ("lanes: 4", "strip"), ("Kind: ' CAR '", "car")],
)
def test_the_kind_is_given_or_inferred(text, kind):
    assert kind_of(parse(text)) == kind


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Dear diary", ":1: this is no Floor It file"),
        ("name: A", ":1: its keys do not tell"),
        ("name: A\nprats: []", ":2: unknown key 'prats'; did you mean 'parts'"),
        ("name: A\nkind: circut", ":2: unknown kind 'circut'; did you mean 'circuit'"),
        ("kind: hovercraft\nformat: 3", ":2: this file has format 3"),
    ],
)
def test_a_file_of_no_known_kind_is_refused(text, message):
    with pytest.raises(FileError, match=message):
        kind_of(parse(text))


@pytest.mark.parametrize(("stem", "name"), [("Zoë 2", "Zoë 2"), ("a\udce9\x1b", "a??"), ("x" * 99, "x" * 60)])
def test_a_nameless_file_is_called_after_its_stem(stem, name):
    assert name_of(fields_of(parse("kind: car", Path(f"{stem}.yaml")), "car", ["name"])) == name


def followed(written, folder):
    write_text(folder / "hornet.yaml", f"car: {written}")
    return follow(read_yaml(folder / "hornet.yaml").find(["car"]), "cars").path


@pytest.mark.parametrize("written", ["größe/mine.yml", "größe/mine", "größe\\mine.yml"])
def test_a_path_counts_from_the_file_that_names_it(tmp_path, written):
    write_text(tmp_path / "größe" / "mine.yml", "kind: car")
    assert followed(written, tmp_path) == tmp_path / "größe" / "mine.yml"


def test_a_stem_is_found_beside_the_file_then_among_the_players_then_the_shipped(tmp_path, home):
    assert followed("Red Menace", tmp_path) == folders.shipped("cars") / "red-menace.yaml"
    for path in (home / "cars" / "red-menace.YML", tmp_path / "red-menace.yaml"):
        write_text(path, "kind: car")
        assert followed("red-menace", tmp_path) == path


def test_a_file_may_have_the_name_of_the_car_that_it_names(tmp_path):
    assert followed("hornet", tmp_path) == folders.shipped("cars") / "hornet.yaml"


@pytest.mark.parametrize(("written", "cure"), [("hornit", "did you mean 'hornet'"), ("x" * 999, "use one of")])
def test_a_reference_to_nothing_gets_its_cure(tmp_path, written, cure):
    with pytest.raises(FileError, match=f"hornet.yaml:1: there is no file .*{cure}"):
        followed(written, tmp_path)
