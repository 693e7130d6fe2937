from pathlib import Path

import pytest
import shapely

from core.burning_rubber import events as ev
from core.burning_rubber.off_course import is_off_course, way_back
from core.documents import open_document

TURN_OFF = Path(__file__).with_name("turn-off.yaml")


def after(turns, folder):
    head, _, script = TURN_OFF.read_text().partition("turns:\n")
    (path := folder / "part.yaml").write_text(head + "turns:\n" + "".join(script.splitlines(keepends=True)[:turns]))
    document = open_document(path)
    assert document.problems == []
    return document.content


def told(saved):
    return [event.what for event in saved.match.events if isinstance(event, ev.Noticed) and "course" in event.what]


@pytest.mark.parametrize(
    ("turns", "notices"),
    [(3, []), (4, ["left-course"]), (14, ["left-course"]), (21, ["left-course", "back-on-course"])],
)
def test_it_is_told_once_on_leaving_and_once_on_coming_back(tmp_path, turns, notices):
    saved = after(turns, tmp_path)
    race = saved.match.state
    assert told(saved) == notices
    assert bool(way_back(race, race.cars[0])) == is_off_course(race, race.cars[0]) == (len(notices) == 1)
    log = " ".join(line.text for line in saved.game.log(saved.match))
    assert ("Stray has turned off the course" in log) == bool(notices)


@pytest.mark.parametrize(("turns", "passes"), [(6, (0, -10)), (14, (-12, 0))])
def test_the_way_back_is_the_shorter_one_by_road_and_ends_down_the_course(tmp_path, turns, passes):
    race = after(turns, tmp_path).match.state
    way = way_back(race, race.cars[0])
    line = shapely.LineString(way)
    assert way[0] == race.cars[0].at and race.road.track.covers(line)
    assert line.distance(shapely.Point(passes)) < 0.01
    assert way[-1].y == pytest.approx(0) and way[-1].x > way[-2].x
