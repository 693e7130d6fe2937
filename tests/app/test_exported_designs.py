"""An exported PNG or SVG opens as the car or track that it shows."""

import pytest
from PySide6.QtGui import QImage

from app.cli.main import main
from app.editor import track_gallery
from app.garage import car_gallery
from core.documents import open_document

TRACK = """name: A & B
laps: 3
width: 8
points: [[0, 0], [0, 40], [60, 40], [60, 0]]
objects: [{object: cone, at: [30, 20]}]\n"""
CAR = "name: Wasp\nparts: [wing]\n"


@pytest.fixture
def export(qapp, tmp_path):
    def export(text, name):
        (tmp_path / "design.yaml").write_text(text)
        assert main(["export", str(tmp_path / "design.yaml"), "-o", str(tmp_path / name)]) == 0
        return tmp_path / name, open_document(tmp_path / "design.yaml").content

    return export


@pytest.mark.parametrize(("text", "name"), [(TRACK, "a.svg"), (CAR, "a.png"), ("kind: strip\nname: Hall", "a.svg")])
def test_a_picture_checks_as_its_design_and_can_be_exported_over(export, text, name):
    export("kind: strip", name)
    picture, design = export(text, name)
    assert open_document(picture).content == design
    assert not QImage(str(picture)).isNull()


def test_saving_an_opened_picture_leaves_the_picture(export, window, home):
    picture, design = export(TRACK, "a.svg")
    before = picture.read_bytes()
    window.open_requested.emit(picture)
    assert window.current.document.design == design
    assert window.current.save()
    assert (window.current.document.path.parent, picture.read_bytes()) == (home / "tracks", before)


@pytest.mark.parametrize(("module", "text"), [(track_gallery, TRACK), (car_gallery, CAR)])
def test_a_gallery_takes_the_design(export, window, module, text):
    picture, design = export(text, "a.svg")
    window.push(module.gallery(window))
    window.current.import_files([picture])
    assert window.current.chosen.design == design


@pytest.mark.parametrize("text", [TRACK, CAR])
def test_the_import_command_writes_the_design_out(export, tmp_path, text):
    picture, design = export(text, "a.svg")
    assert main(["import", str(picture), "-o", str(tmp_path / "out.yaml"), "--length", "300"]) == 1
    assert main(["import", str(picture), "-o", str(tmp_path / "out.yaml")]) == 0
    assert open_document(tmp_path / "out.yaml").content == design
