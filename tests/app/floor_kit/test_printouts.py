import re
from xml.etree import ElementTree

import pytest

from app.cli import print_options
from app.cli.main import main
from app.export.drawing import PAPERS
from app.floor_kit.printouts import PRINTOUTS
from app.floor_kit.rules_text import OURS, burning_rubber_summary, drag_race_summary
from core.burning_rubber import catching_up, shooting
from core.burning_rubber.house_rules import FAMILY, GRAND_PRIX, STANDARD
from core.files import folders
from tests.app.floor_kit.conftest import BLOCK, ROUTES

KITCHEN = folders.shipped("tracks") / "kitchen-floor.yaml"


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("style", "most"), [("poster", 1), ("rules", 1), ("plan", 4), ("tiles", 90)])
def test_kitchen_floor_takes_few_pages(export, paper, style, most):
    assert 1 <= len(export(KITCHEN, "--style", style, "--paper", paper)) <= most


def test_the_command_offers_all_that_the_screen_does():
    assert (set(print_options.STYLES), set(print_options.PAPERS)) == (set(PRINTOUTS), set(PAPERS))


def test_a_plan_gives_corners_widths_tape_and_objects(export, words):
    export(BLOCK + "objects: [{object: cone, at: [16, 1]}]\n", "--style", "plan")
    text = " ".join(words).replace("\xa0", " ")
    assert "Inner edge: 5.38 m of tape" in text  # 2 × (52 + 32) units
    for corner in ("192 26 90° L 102", "192 128 90° L 166", "26 128 90° L 102", "26 26 90° L 166"):
        assert corner in text
    assert "25.6 cm" in words and "A  Cone at (64, 16): 1.9 cm across" in text
    # The outer edge is 200 units and a circle of radius 4, and the line is 8.
    assert float(re.search(r"It takes (\S+) m of tape", text)[1]) == pytest.approx(5.376 + 7.204 + 0.256, abs=0.03)


@pytest.mark.parametrize("style", ["plan", "tiles"])
def test_stages_branches_and_bridges_show(export, words, style):
    export(ROUTES, "--style", style)
    assert {"START", "FINISH", "BRIDGE 1"} <= set(words)
    if style == "plan":
        assert "16 cm" in words  # the branch's width
        assert sum(word.startswith("Bridge 1, a side") for word in words) == 4


def test_long_lists_run_on_over_more_pages(export, words):
    cones = ", ".join(f"{{object: cone, at: [{10 + n % 40}, {10 + n // 40}]}}" for n in range(120))
    assert len(export(BLOCK + f"objects: [{cones}]\n", "--style", "plan")) == 4
    assert sum("Cone at" in word for word in words) == 120


def test_a_room_shrinks_the_plan(export, words):
    export(BLOCK, "--style", "plan", "--room", "1,2 x 1.5m")
    assert re.search(r"On a floor of 1\.(49|50) × 1\.0\d m", " ".join(words))


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        (BLOCK, "--style tiles -o out.png", "only a PDF can hold"),
        (BLOCK, "--room 0.3x0.3 -o out.pdf", "Block needs 2.18 × 1.54 m, and cannot be raced"),
        (BLOCK.replace("60", "2000").replace("40]", "2000]"), "--style tiles -o out.pdf", "over 600 pages"),
        ("parts: [gun]", "--paper letter -o out.pdf", "--paper is for a track"),
    ],
    ids=["png", "room", "huge", "car"],
)
def test_what_cannot_be_printed_says_why(qapp, tmp_path, monkeypatch, capsys, text, flags, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.yaml").write_text(text)
    assert main(["export", "in.yaml", *flags.split()]) == 1
    assert message in capsys.readouterr().err and not list(tmp_path.glob("out.*"))


def test_an_svg_names_a_font_that_browsers_know_and_leaves_names_alone(qapp, tmp_path):
    (tmp_path / "in.yaml").write_text(BLOCK.replace("Block", """'a font-family="x"'"""))
    assert main(["export", str(tmp_path / "in.yaml"), "-o", str(tmp_path / "out.svg")]) == 0
    nodes = list(ElementTree.parse(tmp_path / "out.svg").iter())
    fonts = {node.get("font-family") for node in nodes} - {None}
    assert fonts and all(font.endswith(", sans-serif") and "Sans Serif" not in font for font in fonts)
    assert 'a font-family="x"' in [node.text for node in nodes]


def said(summary):
    return " ".join([summary.title, summary.credit, *(line for lines in summary.sections.values() for line in lines)])


def test_the_summary_has_only_the_chosen_rules_and_marks_ours():
    book, grand_prix, family = (said(burning_rubber_summary(rules)) for rules in (STANDARD, GRAND_PRIX, FAMILY))
    assert "sharpest hinge that you reach. " in book and "drift" not in book and "behind the leader" not in book
    assert f"every bent hinge that you reach.{OURS}" in grand_prix and "drift" in grand_prix
    assert f"Nobody shoots.{OURS}" in family and "Red" not in family
    assert "2, 3, 5 or 8 for a hinge" in book and "4, 5 or 6 head-on, 5 or 6 at a slant, and 6 in a graze" in book
    assert "Joshua of glyphpress.com" in book and "Avri Klemer" in said(drag_race_summary())


def test_the_summary_follows_a_retuned_rule(monkeypatch):
    monkeypatch.setattr(catching_up, "GAP", 17)
    monkeypatch.setattr(shooting, "MOST_CHASING_DICE", 9)
    text = said(burning_rubber_summary(GRAND_PRIX))
    assert "every full 17 units" in text and "at most 9 dice" in text
