"""The ways in OpenStreetMap's own formats: Overpass JSON and OSM XML."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from core.files.errors import FileError
from core.track.importers.lines import MAX_POINTS, Contents, Line, no_place, off_the_globe, projected, too_many
from core.track.importers.readers.xml_tree import Element, places_of, tag_of

Entry = Mapping[str, Any]  # a node, a way or a relation, as Overpass writes it


def tags_of(properties: object) -> dict[str, str]:
    """The labels in a JSON object, as text."""
    entries = properties.items() if isinstance(properties, dict) else ()
    return {key.lower(): str(value) for key, value in entries if isinstance(value, str | float | bool)}


def membership(relation_tags: object, role: object) -> dict[str, str]:
    """The labels that a way gets from a relation that it belongs to. Only a circuit's relation gives any."""
    tags = tags_of(relation_tags)
    if not {tags.get(key) for key in ("type", "route", "highway")} & {"circuit", "raceway"}:
        return {}
    return {"circuit": tags.get("name", ""), "role": str(role or "")}


def read_osm_xml(root: Element, path: Path) -> Contents:
    nodes = root.findall("node[@lat]")
    places = places_of(nodes, path).tolist()
    entries: list[Entry] = [
        {"type": "node", "id": node.get("id"), "lon": lon, "lat": lat}
        for node, (lon, lat) in zip(nodes, places, strict=True)
    ]

    def way(element: Element) -> dict[str, Any]:
        geometry = [{"lon": lon, "lat": lat} for lon, lat in places_of(element.findall("nd[@lat]"), path).tolist()]
        return {**element.attrib, "geometry": geometry, "nodes": [each.get("ref") for each in element.iter("nd")]}

    for element in root.iterchildren("way", "relation"):
        tags = {each.get("k", ""): each.get("v", "") for each in element.iter("tag")}
        members = [way(member) for member in element.iter("member")]
        if element.get("action") != "delete":
            entries.append(way(element) | {"type": tag_of(element), "tags": tags, "members": members})
    return read_overpass(entries, path)


def read_overpass(entries: list[Any], path: Path) -> Contents:
    try:
        lines = _lines(entries, path)
    except (TypeError, ValueError, LookupError, AttributeError):
        message = "a node, way or relation in it is not as OpenStreetMap writes it; export it again"
        raise FileError(path, 1, message) from None
    if not lines:
        raise FileError(path, 1, "there is no line in it, since no way has positions; end the query with 'out geom;'")
    points = np.concatenate([line.points for line in lines])
    if outside := off_the_globe(np.nan_to_num(points, nan=np.inf)):
        raise FileError(path, 1, no_place(points[outside[0]]))
    return projected(Contents(lines))


def _lines(entries: list[Entry], path: Path) -> list[Line]:
    nodes = {entry["id"]: entry for entry in entries if entry["type"] == "node" and "lat" in entry}
    ways: dict[object, dict[str, Any]] = {}
    for entry in entries:
        if entry["type"] == "way":
            ways.setdefault(entry.get("id", len(ways)), {}).update(entry)  # a query may give a way twice
    inherited: dict[object, dict[str, str]] = {}
    for relation in (entry for entry in entries if entry["type"] == "relation"):
        for member in relation.get("members", ()):
            if member["type"] == "way":
                ways[member["ref"]] = {**member, **ways.get(member["ref"], {})}
                inherited.setdefault(member["ref"], {}).update(membership(relation.get("tags"), member.get("role")))
    lines = []
    room = MAX_POINTS
    for key, way in ways.items():
        places = way.get("geometry") or [nodes.get(node) for node in way.get("nodes", ())]
        if (room := room - len(places)) < 0:
            raise too_many(path)
        points = [(float(place["lon"]), float(place["lat"])) for place in places if place]
        tags = inherited.get(key, {}) | tags_of(way.get("tags"))
        if points:
            lines.append(Line(np.array(points), tags.get("name", ""), tags))
    return lines
