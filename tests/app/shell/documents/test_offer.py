from app.shell import recent_files
from app.shell.documents import offer as offers
from app.shell.documents.design_picker import DesignPicker
from app.shell.documents.offer import Offer
from core.files.text import write_text
from core.track.circuit import Circuit

ROAD = "kind: circuit\nname: {}\nwidth: {}\npoints: [[0, 0], [60, 0], [60, 40], [0, 40]]\n"


def test_only_the_chosen_design_is_read(qtbot, home, monkeypatch):
    for number in range(20):
        write_text(home / "tracks" / f"loop-{number}.yaml", ROAD.format(f"Loop {number}", 9))
    read = []
    read_listed, open_document = offers.read_listed, offers.open_document
    monkeypatch.setattr(offers, "read_listed", lambda file: read.append(file.path.name) or read_listed(file))
    monkeypatch.setattr(offers, "open_document", lambda path: read.append(path.name) or open_document(path))
    picker = DesignPicker(Offer(None, Circuit), "Track", "biscuit-tin")
    picker.setCurrentText("Loop 7")
    assert (picker.design.name, read) == ("Loop 7", ["loop-7.yaml"])


def test_choosing_an_unfit_track_says_why_and_keeps_the_one_before(qtbot, home):
    write_text(home / "tracks" / "a.yaml", ROAD.format("Too thin", "wide"))
    write_text(home / "tracks" / "b.yaml", ROAD.format("Sound", 9))
    offer = Offer(None, Circuit)
    picker = DesignPicker(offer, "Track", "downtown")
    with qtbot.waitSignal(offer.refused) as refusal:
        picker.setCurrentText("Too thin")
    assert refusal.args[0].startswith("Too thin cannot race") and "a.yaml:3:" in offer.problems[0]
    assert (picker.currentText(), picker.design.name, picker.findText("Too thin")) == ("Downtown", "Downtown", -1)


def test_the_players_own_come_first_by_name_and_are_tagged_but_are_not_chosen_for_them(qtbot, home, tmp_path):
    write_text(home / "tracks" / "a.yaml", ROAD.format("Zigzag", 9))
    write_text(home / "tracks" / "b.yaml", ROAD.format("loop", 9))
    write_text(tmp_path / "lent.yaml", ROAD.format("Moor", 9))
    recent_files.note(tmp_path / "lent.yaml")
    picker = DesignPicker(Offer(None, Circuit), "Track")
    rows = [(picker.itemText(row), offers.tag_for(picker.itemData(row))) for row in range(4)]
    assert rows == [("loop", "Yours"), ("Moor", "Opened"), ("Zigzag", "Yours"), ("Biscuit Tin", "")]
    assert picker.currentText() == "Biscuit Tin"
