"""Tells a file's format from its content, and reads it. A reader's libraries are loaded only when it is needed."""

import re
from collections.abc import Sequence
from pathlib import Path

from core.files.errors import FileError
from core.files.text import read_bytes, text_of
from core.track.importers.lines import Contents

SUFFIXES = (".csv", ".tsv", ".txt", ".geojson", ".json", ".osm", ".gpx", ".kml", ".kmz", ".svg")  # for file dialogs
FORMATS = "CSV, GPX, KML, GeoJSON, OpenStreetMap or SVG"
_EXPORT = "export the session as CSV or GPX"
_NOT_READ = {
    rb"\A(\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0\0\0|RIFF....WEBP|II\*\0|MM\0\*|....ftyp(hei|avif|mif))": (
        "a picture, which holds no line; trace it in the track editor (File > Trace a picture)"
    ),
    rb"\A%PDF-": "a PDF; open it in a drawing program, and save it as SVG",
    rb"\A\xd0\xcf\x11\xe0": "a spreadsheet or another office document; save it as CSV",
    rb"\A\x1f\x8b": "a gzip archive; unpack it first",
    rb"\A.{8}\.FIT": f"a Garmin FIT recording; {_EXPORT}",
    rb"\A.{6}OSMHeader": "an OpenStreetMap PBF file; export the circuit as .osm or GeoJSON",
    rb"(?im)^\[header\]\s*$.*^\[column names\]|^\[column names\]": f"a VBO log, which is not read; {_EXPORT}",
    rb"\$G[PNLAB](RMC|GGA|GLL|GSV|GSA),": "an NMEA log, which is not read; convert it to GPX, with GPSBabel for one",
}
_NOT_TABLES = (".svg", ".gpx", ".kml", ".kmz", ".osm", ".geojson", ".json", ".yaml", ".yml")


def read_contents(path: Path, columns: Sequence[str] | None = None) -> Contents:
    """Every line in the file. `columns` chooses two of a table's. Raises FileError."""
    contents = _read(read_bytes(path), path, columns)
    if columns and not contents.columns:
        raise FileError(path, 1, "it is no table, so it has no columns to choose; leave them out")
    return contents


def _read(raw: bytes, path: Path, columns: Sequence[str] | None) -> Contents:
    if raw.startswith(b"PK\x03\x04"):
        from core.track.importers.readers.kml import unzipped

        return _read_xml(unzipped(raw, path), path)
    if re.match(rb"[\s\0\xef\xbb\xbf\xfe\xff]*<", raw):
        return _read_xml(raw, path)
    for sign, what in _NOT_READ.items():
        if re.search(sign, raw[:20_000], re.S):
            raise FileError(path, 1, f"this is {what}")
    text = text_of(raw, path)
    start = text.lstrip()[:1]
    if not start:
        raise FileError(path, 1, "the file is empty, so there is no line in it; is it the right file?")
    if start == "{" or (path.suffix.lower() in (".json", ".geojson") and (start == "[" or '"type"' in text)):
        from core.track.importers.readers.geojson import read_json

        return read_json(text, path)
    if path.suffix.lower() in _NOT_TABLES:
        raise FileError(path, 1, f"there is no line in it that can be read; give a {FORMATS} file")
    from core.track.importers.readers.table import read_table

    return read_table(text, path, columns)


def _read_xml(raw: bytes, path: Path) -> Contents:
    from core.track.importers.readers import gpx, kml, osm
    from core.track.importers.readers.xml_tree import line_of, parse_xml, tag_of

    root = parse_xml(raw, path)
    readers = {"gpx": gpx.read_gpx, "kml": kml.read_kml, "Document": kml.read_kml, "osm": osm.read_osm_xml}
    if reader := readers.get(tag_of(root)):
        return reader(root, path)
    if (picture := next(root.iter("{*}svg"), None)) is not None:
        from core.track.importers.readers.svg import read_svg

        return read_svg(picture, path)
    what = "a web page" if tag_of(root).lower() == "html" else f"XML of another kind (<{tag_of(root)[:40]}>)"
    raise FileError(path, line_of(root), f"this is {what}; give a {FORMATS} file")
