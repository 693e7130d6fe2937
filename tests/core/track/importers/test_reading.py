import json
import math

import numpy as np
import pytest
import shapely

from core.files.errors import FileError
from core.track.importers.source import read_source

KITE = [[0, 0], [1200.5, 0], [900, 400.25], [-50, 300]]
ROWS = "0,0\n1200.5,0\n900,400.25\n-50,300\n"
# At 60 degrees north a degree of longitude is half a degree of latitude, so this is twice as wide as it is high.
FIELD = [[10.0, 60.0], [10.04, 60.0], [10.04, 60.01], [10.0, 60.01]]


@pytest.fixture
def read(tmp_path):
    def read(text, suffix=".csv", encoding="utf-8"):
        (path := tmp_path / f"ring{suffix}").write_text(text, encoding=encoding, newline="")
        return read_source(path)

    return read


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">\n{body}</svg>'


def gpx(points, tag="trkpt", holder="<trk><name>Field</name><trkseg>\n{}</trkseg></trk>"):
    marks = "\n".join(f'<{tag} lat="{lat}" lon="{lon}"><ele>3</ele></{tag}>' for lon, lat in points)
    return f'<?xml version="1.0" encoding="UTF-8"?><gpx xmlns="http://www.topografix.com/GPX/1/1">{holder.format(marks)}</gpx>'


def line(points, kind="LineString"):
    return {"type": kind, "coordinates": points}


def features(*geometries):
    entries = [{"type": "Feature", "properties": {"Name": "Field"}, "geometry": shape} for shape in geometries]
    return json.dumps({"type": "FeatureCollection", "features": entries})


@pytest.mark.parametrize(
    "text",
    [
        ROWS,
        ROWS + "0,0\n",
        ROWS.replace("900,400.25\n", "900,400.25\n" * 3),
        "# x_m,y_m\n" + ROWS,
        "# drawn by eye; x, y in metres\n# on a Tuesday\n" + ROWS,
        "My circuit\nExported,2024,12\n\nX (m),Y (m)\n" + ROWS + "\n,\nEnd of list\n",
        "sep=;\nx;y\n0;0\n1200,5;0\n900;400,25\n-50;300\n",
        "0;0\n1.200,5;0\n900;400,25\n−50;300\n",
        'x,y\n"0","0"\n"1,200.5",0\n900,400.25\n-50,300',
        'x,y\n0,0\n"1200,5",0\n900,"400,25"\n-50,300',
        "id,y,x,note\n1,0,0,start\n2,0,1200.5\n3,400.25,900,\n4,300,-50,last",
        "across,up\n" + ROWS,
        ROWS.replace(",", "\t").replace("\n", "\r\n"),
        ROWS.replace(",", "   "),
        ROWS.replace(",", ", "),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, text):
    assert read(text).points.tolist() == KITE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_every_format_reads_in_any_encoding(read, encoding):
    files = {".csv": "x,y\n" + ROWS, ".gpx": gpx(FIELD), ".geojson": features(line(FIELD))}
    for suffix, text in (files | {".svg": svg('<path d="M0 0H9V5Z"/>')}).items():
        assert read(text, suffix, encoding).points.tolist() == read(text, suffix).points.tolist()


@pytest.mark.parametrize(
    "text",
    [
        "0,0,8\n90,0,6\n0,50,4",
        "x,y,z,width\n0,0,1,8\n90,0,1,\n0,50,1,4",
        "# x_m,y_m,w_tr_right_m,w_tr_left_m\n0,0,5,3\n90,0,3,3\n0,50,0,4",
    ],
)
def test_widths(read, text):
    assert read(text).points[:, 2].tolist() == [8, 6, 4]


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        (features(line(FIELD)), ".geojson"),
        (features(None, line([10, 60], "Point"), line([[10.01, 60.001], [10.02, 60.001]]), line(FIELD)), ".json"),
        (json.dumps(line([[[*point, 12] for point in [*FIELD, FIELD[0]]]], "Polygon")), ".geojson"),
        (json.dumps(line([FIELD[:3], [FIELD[0], FIELD[3], FIELD[2]]], "MultiLineString")), ".geojson"),
        (json.dumps(line([[(x + 349.98) % 360 - 180, y] for x, y in FIELD])), ".geojson"),
        (gpx(FIELD), ".gpx"),
        (gpx(FIELD, "rtept", "<rte>{}</rte>"), ".gpx"),
        ("Latitude,Longitude\n" + "\n".join(f"{y},{x}" for x, y in FIELD), ".csv"),
        ("X,Y\n" + "\n".join(f"{x},{y}" for x, y in FIELD), ".csv"),
    ],
)
def test_places_on_earth_keep_their_proportions_and_direction(read, text, suffix):
    points = read(text, suffix).points
    assert np.ptp(points[:, 0]) / np.ptp(points[:, 1]) == pytest.approx(2, rel=0.001)
    assert shapely.LinearRing(points).is_ccw


def test_the_name_comes_from_the_file(read):
    assert read(gpx(FIELD), ".gpx").name == read(features(line(FIELD)), ".geojson").name == "Field"
    assert read(ROWS).name == "ring"
    assert read(svg('<title>A\n  &lt;b&gt;</title><path d="M0 0H9V5Z"/>'), ".svg").name == "A <b>"


@pytest.mark.parametrize(
    "body",
    [
        '<path d="M0 0 L80 0 L80 30 Z"/>',
        '<polygon points="0,0 80,0 80,30"/>',
        '<g transform="scale(2 1)"><path transform="translate(-5)" d="m5 0h40v30z"/></g>',
        '<path transform="rotate(90)" d="M0 0V-80H30Z"/>',
        '<path d="M10 1h2v2z M0 0H80V30Z"/>',
        '<path d="M0 0H80V30"/><line x1="0" y1="0" x2="8" y2="3"/><line x1="80" y1="30" x2="8" y2="3"/>',
        '<rect x="-9" y="-9" width="120" height="90" fill="green"/><path stroke="red" d="M0 0H80V30Z"/>',
        '<defs><path id="a" d="M0 0H80V30Z"/><circle r="500"/></defs><use xlink:href="#a"/>',
        '<clipPath><circle r="500"/></clipPath><circle r="400" display="none"/><path d="M0 0H80V30Z"/>',
    ],
)
def test_a_drawing_looks_as_it_did_on_screen(read, body):
    ring = shapely.LinearRing(read(svg(body), ".svg").points)
    assert ring.hausdorff_distance(shapely.LinearRing([(0, 0), (80, 0), (80, -30)])) < 1e-6
    assert not ring.is_ccw  # right, then down the screen


def test_arcs_are_followed_through_a_skew(read):
    points = read(
        svg('<path transform="skewX(30)" d="M0 0H100A20 20 0 0 1 100 40H0a20 20 0 0 1 0-40"/>'), ".svg"
    ).points
    assert shapely.Polygon(points).area == pytest.approx(100 * 40 + math.pi * 20**2, rel=0.002)


@pytest.mark.parametrize("laps", [1.1, 2, 3.4])
def test_one_lap_is_taken_from_a_recording(read, laps):
    angles = np.linspace(0, 2 * math.pi * laps, 900)
    source = read("\n".join(f"{(500 + a / 9) * math.cos(a)},{500 * math.sin(a)}" for a in angles))
    assert shapely.LinearRing(source.points).length == pytest.approx(1000 * math.pi, rel=0.01)
    assert "took one lap" in source.remarks[0]


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
BOMB = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))


@pytest.mark.parametrize(
    ("text", "suffix", "at", "cause"),
    [
        ("x,y\n0,0\n5,nan\n9,9", ".csv", 3, "y is NaN"),
        ("NaN,0\n5,1\n9,9\n0,4", ".csv", 1, "x is NaN"),
        ("0,0\n1e999,1\n9,9", ".csv", 2, "x is infinite"),
        ("0,0,5\n9,0,-inf\n9,9,5", ".csv", 2, "width is infinite"),
        ("0,0,5\n9,0,0\n9,9,5", ".csv", 2, "no width"),
        ("x,y\n0,0\n9,0\n0,0\n9,0", ".csv", 1, "only 2 distinct points"),
        ("x,y\n1,1", ".csv", 1, "only 1 distinct point;"),
        ("0,0\n1,1\n2,2\n5,5", ".csv", 1, "one straight line"),
        ("x,y\n", ".csv", 1, "no line"),
        ("Dear diary, no circuits today.", ".csv", 1, "no line"),
        ("", ".csv", 1, "no line"),
        ("x,y\n0,0\n9,O\n9,9", ".csv", 3, "not 'O'"),
        ("x,y\n#VALUE!,0\n9,0\n9,9\n0,9", ".csv", 2, "not '#VALUE!'"),
        ("x,y\n0,0\n9,0\n9,9\n(4),(5)", ".csv", 5, "not '(4)'"),
        ("x,y\n0,0\n9\n9,9", ".csv", 3, "y is missing"),
        ("x,y\n0,5,0,5\n9,5,0,5", ".csv", 2, "decimal commas"),
        ('x,y\n0,0\n"1,200",0\n9,900', ".csv", 3, "fraction or thousands"),
        ("a,b,c\n1,0,0\n2,9,0\n3,9,9", ".csv", 2, "which of these 3 columns"),
        ("lat,lon\n1,1\n139,35\n2,3", ".csv", 3, "no place on Earth"),
        ('{"type": "LineString",\n"coordinates": [[0, 0], [1, NaN], [1, 1]]}', ".geojson", 2, "point 2 is NaN"),
        (json.dumps(line([[0, 0], [1, None], [1, 1]])), ".geojson", 1, "point 2 should be"),
        (features(line([10, 60], "Point")), ".geojson", 1, "no line"),
        (json.dumps(line([])), ".geojson", 1, "no line"),
        ('{"type":\n"Line', ".geojson", 2, "not valid JSON"),
        ("[" * 50_000, ".json", 1, "nested too deeply"),
        (gpx([(1, 1), ("inf", 1), (2, 2)]), ".gpx", 3, "'lon' is infinite"),
        (gpx(FIELD, "wpt", "{}"), ".gpx", 1, "no line"),
        (gpx(FIELD)[:-9], ".gpx", 5, "not valid XML"),
        (f'<!DOCTYPE gpx [<!ENTITY e0 "ha">{LAUGHS}]><gpx>&e9;</gpx>', ".gpx", 1, "entities expand"),
        (f'<!DOCTYPE gpx [<!ENTITY a "{"a" * 50_000}">]><gpx>{"&a;" * 50_000}</gpx>', ".gpx", 1, "entities expand"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]><svg>&a;</svg>', ".svg", 1, "entities from outside"),
        (svg("<text>Monza</text>"), ".svg", 1, "no line"),
        (svg('<path d="M0 0 L9 0 L NaN 4 L0 9Z"/>'), ".svg", 2, "NaN"),
        (svg('<path d="M0 0 L9 0 9 9 ? 4 L0 9Z"/>'), ".svg", 2, "numbers and commands"),
        (svg('<path d="M0 0 L9 0 9 9 C 4 4"/>'), ".svg", 2, "incomplete"),
        (svg('<g id="a"><use href="#a"/></g>'), ".svg", 2, "copies itself"),
        (svg('<path id="g0" d="M0 0h1"/>' + BOMB), ".svg", 1, "more than 20,000 elements"),
        (svg("<g>" * 500 + "</g>" * 500), ".svg", 2, "nested"),
        ("1,2\n" * 260_000, ".csv", 1, "more than 250,000 points"),
        ("<kml></kml>", ".kml", 1, "no line"),
        (
            "<kml><Placemark><LineString><coordinates>1,2\n3;4</coordinates></LineString></Placemark></kml>",
            ".kml",
            2,
            "not '3;4'",
        ),
        ('{"elements": [{"type": "way", "id": 1, "nodes": [1, 2]}]}', ".json", 1, "out geom"),
        ('{"elements": [3]}', ".json", 1, "as OpenStreetMap writes it"),
        ('{"type": "LineString", "coordinates": [[0, 0],\n[1, 99], [1, 1]]}', ".json", 2, "no place on Earth"),
        ("<TrainingCenterDatabase/>", ".tcx", 1, "XML of another kind"),
        ("File created on 1/1\n\n[header]\nlatitude\n\n[column names]\nlat long\n[data]\n1 2", ".vbo", 1, "a VBO log"),
        ("$GPRMC,120000,A,4807.038,N,01131.000,E,22,84,230394,,*6A", ".txt", 1, "an NMEA log"),
        ("GIF89a....", ".csv", 1, "a picture"),
        ("Time,Lat G,Lon G\n0,0,1\n1,1,0\n2,0,-1", ".csv", 2, "which of these 3 columns"),
        ('n,x,y\n"a,0,0\n' + "b,1,1\n" * 30, ".csv", 2, "never closed"),
        ("x,y\n0,0\nback straight\n9,0\n9,9", ".csv", 3, "text among the points"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_names_its_cause_and_line(read, text, suffix, at, cause):
    with pytest.raises(FileError) as caught:
        read(text, suffix)
    assert cause in caught.value.message
    assert caught.value.line == at


def test_a_quoted_cell_may_hold_a_line_break(read):
    table = 'note,x,y\n"Start,\nand ""finish""",0,0\n,1200.5,0\n12" kerb,900,400.25\n,-50,300\n'
    assert read(table).points.tolist() == KITE
    with pytest.raises(FileError, match=":6: y is NaN"):
        read(table.replace("300", "nan"))


def test_a_comment_above_geojson_is_named_as_the_fault(read):
    with pytest.raises(FileError, match=":1: this is not valid JSON"):
        read("// my lap\n" + json.dumps(line(FIELD)), ".geojson")
