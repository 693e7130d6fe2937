"""One lap, as each kind of program writes it."""

import io
import json
import zipfile

import numpy as np
import pytest

from core.files.errors import FileError
from tests.core.track.importers.laps import LAP, assert_same_lap, closed, data, degrees, table

PLACES = degrees(LAP)
LOGGED = [(n / 10, np.sin(n / 9), np.cos(n / 9), lat, lon) for n, (lon, lat) in enumerate(PLACES)]
STROKE = f'<path d="{data(LAP, end="Z")}" fill="none" stroke="red"/>'
STAR = 'd="M0 0L9000 -900L0 -1800L9000 -2700L0 -3600L900 -900Z"'
KML = "<kml><Placemark><Polygon><LinearRing><coordinates>{}</coordinates></LinearRing></Polygon></Placemark></kml>"
RING = KML.format("\n".join(f"{lon}, {lat}, 0" for lon, lat in degrees(closed(LAP))))


def zipped(name, content):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


TABLES = {
    "LatAcc": table("Time,GPS_LatAcc,GPS_LonAcc,GPS_Latitude,GPS_Longitude", LOGGED),
    "bare x and y": table("t,X,Y,lat,lng", LOGGED),
    "told by the units": table("t,Lat,Long,Lat,Long\ns,G,G,deg,deg", LOGGED),
    "800 lines down": "Channel,12,0.5\n" * 800 + table('"t";"a";"b";"Lat";"Lon"\n\ns;;;°;°', LOGGED, ";"),
    "a small table first": "Gate,Lat,Lon\nStart,60.0,10.0\nEnd,60.1,10.2\n\n" + table("t,a,b,Lat,Lon", LOGGED),
    "rows with no fix": table("t,a,b,lat,lon", [each for row in LOGGED for each in (row, (*row[:3], "", ""))]),
    "events and a cut row": table("t,a,b,lat,lon", [*LOGGED[:9], ["Lap 1"], *LOGGED[9:], (20, 1, 1, 6)]),
    "dead receiver": table("lat,lon,pos_x,pos_y", [(0, 0, *point) for point in LAP]),
    "hemispheres": table("lat,lon", [(f"{lat}N", f"{lon} E") for lon, lat in PLACES]),
    "whole numbers": table("lat,lon", [(round(lat * 1e7), round(lon * 1e7)) for lon, lat in PLACES]),
    "y is up": table("WorldPosX,WorldPosY,WorldPosZ", [(x, n % 7, y) for n, (x, y) in enumerate(LAP)]),
    "velocity first": table("vel_x,vel_y,car_x,car_y", [(*row[1:3], *at) for row, at in zip(LOGGED, LAP, strict=True)]),
    "spaces": table("# s (m)  x (m)  y (m)", [(n, *point) for n, point in enumerate(LAP)], " "),
    "numbered with #": table("n,x,y", [(f"#{n}", *point) for n, point in enumerate(LAP)]),
}
DRAWINGS = {
    "transparent": f'<path {STAR} stroke="red" opacity="0"/><path {STAR} stroke="#f000" fill-opacity="0.0"/>{STROKE}',
    "no paint": f'<path {STAR} fill="none"/><path {STAR} fill="none" stroke="red" stroke-width="0"/>{STROKE}',
    "hidden by a rule": f'<g id="a"><path {STAR} stroke="red"/></g>{STROKE}<style>#a path {{display: none}}</style>',
    "unused symbol": f'<symbol id="s"><path {STAR} stroke="red"/></symbol>{STROKE}',
    "small viewport": f'<svg width="2em" height="2em" viewBox="0 -3600 9000 3600">'
    f'<path {STAR} stroke="red"/></svg>{STROKE}',
    "used symbol": f'<symbol id="s" viewBox="-200 -900 1600 1000">{STROKE}</symbol>'
    '<use href="#s" y="-900" width="90%"/>',
    "off the page": f'<path {STAR} transform="translate(5000)" fill="none" stroke="red"/>{STROKE}',
    "not coloured": f'<path d="{data(LAP, end="Z")}" fill="none"/>',
    "double frame": '<g fill="none" stroke="red"><rect x="-190" y="-990" width="1580" height="1080"/>'
    f'<rect x="-170" y="-970" width="1540" height="1040"/></g>{STROKE}',
}


@pytest.mark.parametrize("kind", TABLES)
def test_a_table(best, kind):
    assert_same_lap(best(TABLES[kind]).points, LAP)


@pytest.mark.parametrize("kind", DRAWINGS)
def test_only_what_is_visibly_drawn_counts(best, kind):
    text = f'<svg width="100vw" height="auto" viewBox="-200 -1000 1600 1100">{DRAWINGS[kind]}</svg>'
    assert_same_lap(best(text, ".svg").points, LAP)


@pytest.mark.parametrize("columns", [("E", "n"), ("3", "2")])
def test_columns_can_be_chosen(best, columns):
    assert_same_lap(best(table("i,N (m),E (m)", [(1, y, x) for x, y in LAP]), ".csv", columns).points, LAP)


def test_other_columns_that_could_be_meant_are_named(best):
    remark = best(table("lat,lon,x,y", [(lat, lon, lon, lat) for lon, lat in PLACES])).remarks[0]
    assert remark == "read the columns 'lon' and 'lat', and not 'x' and 'y'"


def test_kml_kmz_and_a_recorded_track(best):
    coords = "".join(f"<gx:coord>{lon} {lat} 0</gx:coord>" for lon, lat in PLACES)
    track = f'<kml xmlns="k" xmlns:gx="g"><Placemark><gx:Track>{coords}</gx:Track></Placemark></kml>'
    for content in (RING, track, zipped("doc.kml", RING)):
        assert_same_lap(best(content, ".kmz").points, LAP)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: zipped("doc.kml", bytes(33 * 2**20)), "unpacked, it is over the limit of 32 MB"),
        (lambda: zipped("doc.kml", RING)[:-30], "damaged"),
        (lambda: zipped("xl/workbook.xml", ""), "a spreadsheet"),
    ],
)
def test_an_archive_that_is_no_kmz(best, content, cause):
    with pytest.raises(FileError, match=cause):
        best(content(), ".kmz")


def test_openstreetmap_in_each_of_its_forms(best):
    nodes = [{"type": "node", "id": n, "lon": lon, "lat": lat} for n, (lon, lat) in enumerate(PLACES)]
    parts = {1: [*range(101)], 2: [*range(100, 200), 0]}
    plain = [{"type": "way", "id": n, "nodes": ids, "tags": {"name": f"Turn {n}"}} for n, ids in parts.items()]
    members = [{"type": "way", "ref": n, "geometry": [nodes[i] for i in ids]} for n, ids in parts.items()]
    relation = {"type": "relation", "id": 9, "members": members, "tags": {"type": "circuit", "name": "Gannet"}}
    xml = "".join(f'<node id="{n}" lon="{lon}" lat="{lat}"/>' for n, (lon, lat) in enumerate(PLACES))
    for n, ids in parts.items():
        xml += f'<way id="{n}">' + "".join(f'<nd ref="{i}"/>' for i in ids) + "</way>"
    for text, name in [
        (json.dumps({"elements": plain + nodes}), "ring"),
        (json.dumps({"elements": [*plain, relation]}), "Gannet"),
        (f"<osm>{xml}</osm>", "ring"),
    ]:
        source = best(text, ".txt")
        assert_same_lap(source.points, LAP)
        assert source.name == name


def test_a_declared_encoding_holds(best):
    text = RING.replace("<Placemark>", "<Placemark><name>鈴鹿</name>")
    assert best(f'<?xml version="1.0" encoding="Shift_JIS"?>{text}'.encode("shift-jis"), ".kml").name == "鈴鹿"


def test_an_outside_entity_is_never_read(best, tmp_path):
    (tmp_path / "name.txt").write_text("Secret")
    head = f'<!DOCTYPE kml [<!ENTITY name SYSTEM "{(tmp_path / "name.txt").as_uri()}">]>'
    with pytest.raises(FileError, match="entities from outside the file"):
        best(head + RING.replace("<Placemark>", "<Placemark><name>&name;</name>"), ".kml")
