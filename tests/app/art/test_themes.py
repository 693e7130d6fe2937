"""Themes and scenery, as they are painted."""

from dataclasses import replace
from itertools import pairwise

import pytest
import shapely
from PySide6.QtCore import QRectF, QSize

from app.art.objects import SAND, WATER, paint_object, roof_color
from app.art.pictures import picture
from app.art.scenery.painting import scenery_bounds
from app.art.signs import BAD, GOOD, RISKY, RULER
from app.art.themes.looks import LAWN, LOOKS
from app.art.themes.scattering import scatter
from app.art.track import TrackArt
from core.plane import ZERO, Vec
from core.players.colors import APART, PLAYER_COLORS, difference
from core.track.circuit import SCENERY, THEMES, Circuit, RoadPoint, TrackObject
from core.track.editing import objects, selection
from core.track.geometry.road import road_of

pytestmark = pytest.mark.usefixtures("window")
BOX = Circuit("Box", tuple(RoadPoint(x, y, 8) for x, y in ((0, 0), (60, 0), (60, 40), (0, 40))), smooth=False, start=30)


@pytest.mark.parametrize("theme", THEMES)
def test_what_matters_to_a_race_stands_out_also_in_deuteranopia(theme):
    look = LOOKS[theme]
    for color in (SAND, WATER, GOOD, RISKY, BAD, *RULER, look.ground, look.bands[-1].color, *look.kerbs):
        assert difference(color, look.road) >= APART, color
    worst = {road: min(difference(car, road) for car in PLAYER_COLORS.values()) for road in (look.road, LAWN.road)}
    assert worst[look.road] >= 0.8 * worst[LAWN.road]


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_paints_its_road_and_keeps_its_own_scenery_off_it(theme):
    sign = TrackObject("sign", Vec(30, 20), size=3)
    art = TrackArt(replace(BOX, theme=theme, objects=(sign, TrackObject("house", Vec(20, 41), size=2))))
    image = picture(QSize(20, 20), QRectF(19.5, 40.5, 1, 1), art.paint).toImage()
    assert image.pixelColor(10, 10).name() == LOOKS[theme].road
    taken = road_of(BOX).track | shapely.Polygon(sign.corners)
    assert {item.kind for item, _ in art.wild} == {wild.kind for wild in LOOKS[theme].wild}
    assert not any(taken.intersects(shapely.Polygon(item.corners)) for item, _ in art.wild)


@pytest.mark.parametrize("kind", SCENERY)
def test_scenery_shows_its_colour_and_label_and_stays_within_its_bounds(kind):
    def painted(item, clip=None):
        def paint(painter, _):
            if clip:
                painter.setClipRect(clip)
            paint_object(painter, item)

        return picture(QSize(140, 140), QRectF(-7, -7, 14, 14), paint).toImage()

    plain = TrackObject(kind, ZERO, 100)
    colored = replace(plain, color="#ff00ff")
    labelled = replace(plain, label="A very long name indeed")
    assert painted(colored) != painted(plain) != painted(labelled)
    for item in (plain, labelled):
        assert painted(item, scenery_bounds(item)) == painted(item)


def test_no_scaling_turn_or_mirror_recolours_a_building():
    one = selection.of_objects(0)
    colors = set()
    for length, width in ((8, 6), (6, 6), (16, 5), (12, 8), (10, 22), (11, 7), (14, 7)):
        corners = [Vec(0, 0), Vec(length, 0), Vec(length, width), Vec(0, width)]
        circuit = objects.added(BOX, objects.with_outline("building", corners))
        edits = [selection.scaled(circuit, one, factor) for factor in (0.3, 0.77, 1.5, 4)]
        edits += [selection.turned(circuit, one, 37), selection.mirrored(circuit, one)]
        colors.add(color := roof_color(circuit.objects[0]))
        assert {roof_color(each.objects[0]) for each in edits} == {color}
    assert len(colors) > 2


def test_a_themes_own_scenery_thins_out_and_has_no_edge():
    """In the city every plot is built on, so the pieces in a ring can be set against its area."""
    taken = shapely.box(0, 0, 60, 40)
    distances = [taken.distance(shapely.Point(item.at)) for item in scatter("city", taken)]
    shares = []
    for near, far in pairwise(range(4, 55, 10)):
        plots = (taken.buffer(far) - taken.buffer(near)).area / LOOKS["city"].plot ** 2
        shares.append(sum(near <= each < far for each in distances) / plots)
    assert shares[0] > 0.9
    assert all(0 < nearer - further < 0.5 for nearer, further in pairwise(shares))
    assert shares[-1] < 0.05
