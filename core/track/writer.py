"""Saves a circuit or a strip as readable YAML, which reads back as the same track."""

from collections import Counter
from pathlib import Path

from core.files.earlier_versions import VersionNotKept, write_keeping_version
from core.files.formats import with_format
from core.files.text import write_text
from core.files.yaml_writer import Value, dump_yaml
from core.track.checks.drafts import is_draft
from core.track.circuit import OUTLINED, Branch, Circuit, RoadPoint, TrackObject
from core.track.picture_file import picture_value
from core.track.strip import Strip


def save_track(track: Circuit | Strip, path: Path) -> None:
    save_design_text(track_yaml(track), path)


def save_design_text(text: str, path: Path) -> None:
    """A design that it replaces is kept as an earlier version, wherever the player's folder can be written."""
    try:
        write_keeping_version(path, text)
    except VersionNotKept:  # a script may run with no home folder
        write_text(path, text)


def track_yaml(track: Circuit | Strip) -> str:
    if isinstance(track, Strip):
        heading = {"kind": "strip", "name": track.name, "author": track.author or None}
        return dump_yaml(with_format({**heading, "length": track.length, "lanes": track.lanes}))
    usual = _usual_width(track.points)
    pit = track.pit
    document = with_format(
        {
            "kind": "circuit",
            "name": track.name,
            "author": track.author or None,
            "about": track.about or None,
            "draft": is_draft(track) or None,
            "closed": None if track.closed else False,
            "theme": None if track.theme == Circuit.theme else track.theme,
            "stage": track.stage or None,
            "laps": None if track.stage else track.laps,
            "width": usual,
            "smooth": None if track.smooth else False,
            "points": _points(track.points, usual),
            "start": track.start,
            "finish": track.finish if track.stage else None,
            "pit": {"side": pit.side, "length": pit.length, "width": pit.width} if pit else None,
            "branches": [_branch(branch, usual, track.smooth) for branch in track.branches] or None,
            "bridges": [{"at": bridge.at, "over": bridge.over} for bridge in track.bridges] or None,
            "objects": [_object(item) for item in track.objects] or None,
            "picture": picture_value(track.picture) if track.picture else None,
        }
    )
    return dump_yaml(document)


def _usual_width(points: tuple[RoadPoint, ...]) -> float | None:
    widths = Counter(point.width for point in points)
    return max(widths, key=widths.__getitem__, default=None)


def _points(points: tuple[RoadPoint, ...], usual: float | None) -> Value:
    return [point[:2] if point.width == usual else point for point in points]


def _branch(branch: Branch, circuit_width: float | None, circuit_smooth: bool) -> Value:
    usual = _usual_width(branch.points)
    return {
        "points": _points(branch.points, usual),
        "width": None if usual == circuit_width else usual,
        "smooth": None if branch.smooth == circuit_smooth else branch.smooth,
    }


def _object(item: TrackObject) -> Value:
    looks = {"color": item.color or None, "label": item.label or None}
    if item.kind in OUTLINED:
        return {"object": item.kind, **looks, "outline": item.outline}
    return {
        "object": item.kind,
        "at": item.at,
        "heading": item.heading or None,
        "movable": item.movable or None,
        "destructible": item.destructible or None,
        "size": None if item.size == 1 else item.size,
        **looks,
    }
