"""The board on its own, as a replay uses it: no tool, and any position."""

import pytest
from PySide6.QtCore import QRectF

from app.game.drag_race.board import DragBoard
from app.game.drag_race.layout import TableLayout, centre_of
from app.game.table.view.log_timing import with_log_line
from app.game.table.view.table_view import TableView
from core.drag_race import events as ev
from core.drag_race.constants import SEATS
from core.drag_race.pyramids import PYRAMIDS
from core.drag_race.state import DragRace, Driver
from core.plane import Vec
from core.track.strip import Strip
from tests.core.drag_race.tables import GAME, STANDOFF, play, table


@pytest.fixture
def board_for(qtbot):
    def make(match, events=0):
        race = DragRace(match.state.setup, match.state.setup.grid)
        for event in match.events[:events]:
            race = event.shown_on(race)
        view = TableView()
        board = DragBoard(view, race)
        for widget in (view, board.sidebar, board.event_widget):
            qtbot.addWidget(widget)
        view.resize(490, 260)
        view.show()
        board.show(race, match.events[:events])
        return board

    return make


def run(board, event, paint=False):
    for beat in board.animate(event):
        for share in (0.0, 0.6, 1.0) if beat.show else ():
            beat.show(share)
            if paint and share == 0.6:
                board.view.grab()


def shown(board):
    drivers = [(piece.pose, piece.size, piece.trail) for piece in board.display.pieces]
    return (
        drivers,
        [mats.contents for mats in board.display.mats],
        board.display.light.lit,
        len(board.view.scene().items()),
    )


def series():
    """A scrape, a collision and a wreck; then a second game, in which the pyramids come back."""
    match = play(table("C8 D8/2", damage=True, first_to=2), "Y3 G2 B1, G1 R2 B3", "Y2 G1 R3, Y1 G2 Y3")
    assert match.state.result == "second"
    match.answer(0, True)
    return play(match, *STANDOFF)


@pytest.mark.parametrize(
    "match",
    [series(), play(table("G5 H1"), "G3 G2 G1, R1 R2 R3"), play(table("C8 D1"), "Y3 G2 G1, Y3 R2 R1")],
    ids=["series", "finish", "crash"],
)
def test_animating_leads_to_the_same_table_as_jumping(board_for, match):
    played, jumped = board_for(match), board_for(match)
    for count, event in enumerate(match.events, 1):
        run(played, event, paint=count < 12)
        jumped.show(played.display.race, match.events[:count])
        assert shown(played) == shown(jumped), event
    assert played.display.race == match.state


def test_the_reveal_gives_away_one_pair_at_a_time_and_the_reason_before_the_move(board_for):
    match = play(table(), "G3 R2 B1, R1 Y2 B3")
    board, said = board_for(match, 2), []

    def tell(event):
        if (line := GAME.describe(match.state, event)) is None:
            return
        said.append(
            (
                line.text,
                [sum(map(bool, mats.contents.slots)) for mats in board.display.mats],
                board.display.race.drivers[0].square,
            )
        )
        assert all(len(mats.contents.used) == sum(map(bool, mats.contents.slots)) for mats in board.display.mats)

    for event in match.events[2:-1]:
        for beat in with_log_line(board.animate(event), event, tell):
            beat.show and beat.show(1.0)
    assert said == [
        ("Both plans are in.", [0, 0], "A5"),
        ("Top: Ann's large green against Bo's small red. The larger wins: Ann guns it.", [1, 1], "A5"),
        ("Ann moves to B5.", [1, 1], "A5"),
        ("Middle: Ann's medium red against Bo's medium yellow. They cancel.", [2, 2], "B5"),
        ("Bottom: Ann's small blue against Bo's large blue. The larger wins: nobody moves.", [3, 3], "B5"),
    ]


def test_a_driver_shrinks_with_damage(board_for):
    def area(size):
        board = board_for(table(f"C5/{size} H4", damage=True), 2)
        square = board.view.mapFromScene(QRectF(2, 4, 1, 1)).boundingRect()
        image = board.view.grab(square).toImage()
        return sum(
            image.pixelColor(x, y).saturation() > 120 for x in range(image.width()) for y in range(image.height())
        )

    assert 0 < 1.3 * area(1) < area(2) < area(3) / 1.3


def test_each_driver_faces_its_own_finish(board_for):
    first, second = board_for(table(), 2).display.pieces
    assert first.pose.place(Vec(1, 1)) == pytest.approx(centre_of(Driver(2, 6)))  # ahead and to its left is B6
    assert second.pose.place(Vec(1, 1)) == pytest.approx(centre_of(Driver(7, 3)))


def test_a_game_that_ends_early_shows_the_rest_of_the_plans(board_for):
    match = play(table("H5 H1"), "G3 G2 G1, R1 R2 R3")
    board = board_for(match, len(match.events))
    [revealed] = [event for event in match.events if isinstance(event, ev.PlansRevealed)]
    assert tuple(mats.contents.slots for mats in board.display.mats) == revealed.plans


@pytest.mark.parametrize("length", [4, 8, 14, 20, 26])
@pytest.mark.parametrize("lanes", [2, 3, 8, 12])
def test_on_any_strip_nothing_overlaps_and_every_pyramid_can_be_picked(length, lanes):
    layout = TableLayout(Strip("Test", length, lanes))
    boxes = [layout.art.bounds, *map(layout.plan_mat, SEATS), *map(layout.hand_mat, SEATS)]
    assert not any(box.intersects(other) for n, box in enumerate(boxes) for other in boxes[:n])
    assert min(980 / layout.extent.width(), 505 / layout.extent.height()) * layout.scale > 48  # pixels to a pyramid
    for seat in SEATS:
        assert [layout.pyramid_at(seat, layout.cell_foot(seat, p)) for p in PYRAMIDS] == list(PYRAMIDS)
        assert [layout.slot_at(seat, layout.slot_foot(seat, slot)) for slot in range(3)] == [0, 1, 2]
