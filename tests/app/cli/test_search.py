import json
import signal
from pathlib import Path

import pytest

from app.cli.commands import search as command
from app.cli.main import main
from core.documents import open_document
from tests.app.lab.made_up_races import made_up_races

DASH = "name: Dash\nstage: true\nwidth: 10\nstart: 25\npoints: [[0, 0], [30, 0], [60, 0]]\n"


@pytest.fixture
def search(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("dash.yaml").write_text(DASH)

    def run(words):
        try:
            status = main(["search", "--jobs", "1", "--seed", "1", "--rule", "preset=family", *words.split()])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_a_real_search_writes_its_builds_as_cars_and_replaces_none(search):
    Path("out").mkdir()
    Path("out/best-fast.yaml").write_text("name: Mine\n")
    status, out, err = search("--track dash --races 20 --save-to out --json")
    report = json.loads(out)
    assert (status, err, report["races"], report["complete"], report["tracks"]) == (0, "", 20, True, ["Dash"])
    assert report["best"] == report["builds"][0]["kind"]
    assert Path("out/best-fast.yaml").read_text() == "name: Mine\n"
    names = ["best-armed.yaml", "best-fast-2.yaml", "best-nimble.yaml", "best-tough.yaml"]
    assert sorted(Path(file).name for file in report["files"]) == names
    highest = max(build["measured"]["score"] for build in report["builds"])
    for build, file in zip(report["builds"], report["files"], strict=True):
        document = open_document(Path(file))
        roles = [part.role for part in document.content.parts if part.role != "decoration"]
        assert (document.problems, sorted(roles)) == ([], sorted(part["role"] for part in build["parts"]))
        assert (build["measured"]["starts"], build["measured"]["behind"]) == (2, highest - build["measured"]["score"])
    manual = (Path(__file__).parents[3] / "docs/lab.md").read_text("utf-8")
    assert [key for key in (*report, *build) if f"`{key}`" not in manual] == []


def test_ctrl_c_keeps_the_leaders_and_claims_no_figures(search, monkeypatch):
    def interrupted(*arguments):
        for progress in made_up_races(*arguments):
            if progress.done == 30:
                signal.raise_signal(signal.SIGINT)
            yield progress

    monkeypatch.setattr(command, "run_search", interrupted)
    status, out, err = search("--track dash dash")
    assert (status, err) == (130, "floorit search: stopped after 30 of 1500 races\n")
    assert out.startswith("Family: Dash, 1,036 builds, seed 1. 30 races")
    assert (out.count("not measured"), out.count("Best so far")) == (4, 1)


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("--track kitchen-flor", 1, "kitchen-floor"),
        ("--track quarter-mile", 1, "strip"),
        ("--track thin", 1, "Thin"),
        ("--races 19", 2, "from 20 to 20000"),
        ("--rule guns=off", 2, "--rule"),
        ("--track dash --save-to dash.yaml", 1, "cannot be written"),
    ],
)
def test_a_bad_request_is_refused_before_any_race(search, monkeypatch, words, status, message):
    Path("thin.yaml").write_text(DASH.replace("Dash", "Thin").replace("width: 10", "width: 2").replace("25", "4"))
    monkeypatch.setattr(command, "run_search", None)
    got, out, err = search(words)
    assert (got, out) == (status, "")
    assert message in err
