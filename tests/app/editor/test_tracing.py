"""The picture that is traced, from choosing it to sharing the track."""

import random
import struct
import zlib
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

from app.art.themes.looks import LAWN
from app.editor.tools.picture import picture_knobs
from app.editor.track_gallery import CIRCUIT
from app.shell.documents.shelf import read_design_file
from app.shell.documents.spare_copies import spares_folder
from app.widgets import dialogs
from core.documents import open_document
from core.files.earlier_versions import versions_of
from core.files.pictures import with_design
from core.track.picture_file import MAX_IMAGE_BYTES
from core.track.writer import track_yaml
from tests.app import hands
from tests.app.editor.gestures import CTRL, KEY, color_at, pick, said, stroke, type_into

RED = "#ff0000"


@pytest.fixture
def photo(tmp_path, monkeypatch):
    """Red, 40 by 20 pixels, and what the file dialog chooses."""
    image = QImage(40, 20, QImage.Format.Format_RGB32)
    image.fill(RED)
    image.save(str(path := tmp_path / "photo.png"))
    monkeypatch.setattr(dialogs, "file_to_open", lambda *_: path)
    return path


def test_it_is_placed_and_turned_under_a_solid_road(block, photo):
    pick(block, "picture")
    type_into(block.properties.picture.opacity, "100")
    type_into(block.properties.picture.across, "20")
    stroke(block, (30, 20), (40, 20))
    assert [color_at(block, *spot) == RED for spot in ((25, 22), (48, 22), (42, 28))] == [False, True, False]
    stroke(block, picture_knobs(block.state.underlay)["track-turn"], (30, 20))
    assert [color_at(block, *spot) == RED for spot in ((48, 22), (42, 28))] == [False, True]
    type_into(block.properties.picture.across, "200")
    block.state.wait_for_analysis()
    assert color_at(block, 20, 42) == LAWN.road


def test_it_goes_with_the_whole_track(block, photo):
    pick(block, "picture")
    type_into(block.properties.picture.across, "50")
    stroke(block, (30, 20), (40, 20))
    pick(block, "select")
    type_into(block.properties.circuit.length, "400")
    hands.press(KEY.Key_Escape)
    hands.press(KEY.Key_R, times=6)
    picture = block.state.circuit.picture
    assert (*picture.at, picture.width, picture.heading) == pytest.approx((30, 0, 100, 270), abs=0.5)
    hands.press(KEY.Key_M)
    assert block.state.circuit.picture.mirrored


def test_it_survives_recovery_saving_versions_and_sharing_but_stays_out_of_races(block, photo, window, tmp_path):
    pick(block, "picture")
    traced = block.state.circuit
    (spare,) = spares_folder("tracks").glob("*.yaml")
    assert traced.picture and read_design_file(spare, [CIRCUIT]).design == traced
    hands.press(KEY.Key_S, CTRL)
    assert open_document(tmp_path / "track.yaml").content == traced
    (tmp_path / "shared.png").write_bytes(with_design(photo.read_bytes(), block.drawing().design))
    assert open_document(tmp_path / "shared.png").content == traced
    block.test_drive()
    assert "picture" not in window.current.saved.dumps()
    window.current.may_leave = lambda: True
    window.back()
    hands.click(hands.button(block, "Remove"))
    hands.press(KEY.Key_S, CTRL)
    assert (tmp_path / "track.yaml").read_text() == track_yaml(replace(traced, picture=None))
    assert read_design_file(versions_of(tmp_path / "track.yaml")[0].path, [CIRCUIT]).design == traced


def test_a_photograph_is_made_to_fit_the_file(block, photo, window):
    noise = random.Random(1).randbytes(3 * 1200 * 900)
    QImage(noise, 1200, 900, QImage.Format.Format_RGB888).save(str(photo), "BMP")
    pick(block, "picture")
    assert len(block.state.circuit.picture.image) <= MAX_IMAGE_BYTES and "keeps a smaller copy" in said(window)


def test_one_that_is_too_large_or_no_picture_is_told_so(blank, photo, window):
    png = photo.read_bytes()
    header = png[12:16] + struct.pack(">II", 12000, 9000) + png[24:29]
    for content, words in (
        (png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:], "too large: it has 12000 × 9000 pixels"),
        (b"no picture", "cannot be read as a picture"),
    ):
        photo.write_bytes(content)
        blank.commands["trace"].trigger()
        assert words in said(window) and blank.state.circuit.picture is None
    photo.write_bytes(png)
    blank.commands["trace"].trigger()
    assert blank.state.circuit.picture and said(window) == ""


def test_a_damaged_one_is_kept_and_told_of(open_track, window):
    editor = open_track("picture: {at: [0, 0], width: 50, image: /9j/AAAA}")
    assert "picture is damaged" in said(window) and editor.state.circuit.picture
