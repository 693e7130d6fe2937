from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage

from app.cli.main import main
from app.editor import track_gallery
from app.shell import export_dialog

# 68 by 48 units over its edges, which is 2.176 by 1.536 m.
BLOCK = 'name: "<b>R & R</b>"\nwidth: 8\nsmooth: false\npoints: [[0, 0], [60, 0], [60, 40], [0, 40]]\nstart: 40\n'


def export(folder, text, name):
    (folder / "track.yaml").write_text(text)
    assert main(["export", str(folder / "track.yaml"), "-o", str(folder / name)]) == 0
    return folder / name


def texts(svg):
    return [node.text for node in ElementTree.parse(svg).iter() if node.text]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (BLOCK, {"<b>R & R</b>", "On a real floor: 2.18 × 1.54 m", "20 units = 64 cm"}),
        ("kind: strip\nname: Hall\nlength: 10\nlanes: 4\n", {"Hall", "On a real floor: 32 × 12.8 cm"}),
    ],
)
def test_a_track_says_its_size_on_a_real_floor(qapp, tmp_path, text, words):
    assert words <= set(texts(export(tmp_path, text, "track.svg")))
    assert export(tmp_path, text, "track.pdf").read_bytes().startswith(b"%PDF")


def test_the_scale_bar_is_true_to_the_map(qapp, tmp_path):
    image = QImage(str(export(tmp_path, BLOCK, "track.png")))

    def span(y, color, columns):
        xs = [x for x in range(columns) if image.pixel(x, y) == color]
        return max(xs) - min(xs) if xs else 0

    road = span(image.height() // 2, 0xFF565C68, image.width())
    bar = max(span(y, 0xFF1B1D22, image.width() // 2) for y in range(image.height() - 200, image.height()))
    assert bar / road == pytest.approx(20 / 68, rel=0.01)


def test_the_menu_item_draws_a_circuit_and_explains_a_draft(window, tmp_path, monkeypatch):
    (tmp_path / "track.yaml").write_text(BLOCK + "closed: false\n")
    window.push(editor := track_gallery.editor(window, tmp_path / "track.yaml"))
    monkeypatch.setattr(export_dialog, "choose_file", lambda *_: tmp_path / "track.svg")
    editor.commands["export"].trigger()
    assert "not closed" in window.notice.words.text() and not (tmp_path / "track.svg").exists()
    editor.commands["close-loop"].trigger()
    editor.commands["export"].trigger()
    assert "On a real floor: 2.18 × 1.54 m" in texts(tmp_path / "track.svg")


def test_a_stage_is_printed_as_one(qapp, tmp_path):
    words = texts(export(tmp_path, BLOCK + "stage: true\n", "stage.svg"))
    assert any(each.startswith("A stage of 112 units") for each in words)  # 160, less 40 and 8
