"""What of an edit must be read back before it is kept."""

from dataclasses import replace

import pytest

from core.files.nodes import MAX_COORDINATE
from core.plane import Vec
from core.track.circuit import Circuit
from core.track.editing.limits import changed_part
from core.track.editing.objects import ready_made
from core.track.editing.selection import everything, moved

CONE = ready_made("cone", Vec(1, 2))
SAND = ready_made("sand", Vec(9, 9))
YARD = Circuit("Yard", (), objects=(CONE, SAND), closed=False)


def test_objects_that_have_only_moved_are_not_read_back():
    assert changed_part(YARD, moved(YARD, everything(YARD), Vec(3, 4))).objects == ()


@pytest.mark.parametrize(
    "objects",
    [
        (replace(CONE, at=Vec(MAX_COORDINATE + 1, 0)), SAND),
        (replace(CONE, at=Vec(0, float("nan"))), SAND),
        (replace(CONE, at=Vec(0, 0), heading=900), SAND),
        (CONE, replace(SAND, outline=(Vec(0, -MAX_COORDINATE - 1), *SAND.outline[1:]))),
        (CONE, replace(SAND, outline=SAND.outline * 60)),
        (CONE, SAND, replace(CONE, label="new")),
    ],
)
def test_any_other_change_is(objects):
    changed = tuple(item for item in objects if item is not CONE and item is not SAND)
    assert changed_part(YARD, replace(YARD, objects=objects)).objects == changed
