"""Undo in a race goes back to the last roll, never past it."""

from core.burning_rubber.commit import Commit, Jobs
from core.burning_rubber.damage import GiveUp
from core.burning_rubber.driving import Plot
from tests.core.burning_rubber.table import Table, car


def test_a_move_that_rolled_nothing_can_be_taken_back_but_not_its_plot():
    match = Table(car(speed=3), car(-9)).next_round(yellow=[6])
    match.answer(0, Plot((1,)))
    rolled = match.state, list(match.events)
    match.answer(0, Commit(Jobs(0, 2), 4))
    match.undo()
    assert ((match.state, match.events), match.can_undo) == (rolled, False)


def test_a_move_that_rolled_a_die_cannot():
    match = Table(car(speed=3)).begin()
    match.answer(0, Plot((3,)))
    match.answer(0, Commit(Jobs(0, 2), 3))
    assert not match.can_undo


def test_what_was_given_up_can_be_chosen_again():
    match = Table(car(), car(10)).until(GiveUp, target=2, dice={"shot": [6]})
    match.answer(1, "tire")
    match.undo()
    match.answer(1, "white")
    assert (match.state.cars[1].tires, match.state.cars[1].whites) == (4, 1)
