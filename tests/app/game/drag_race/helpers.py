"""Ways to sit down to a drag race in the window, and to stack a plan."""

from PySide6.QtCore import Qt

from app.game.plugins import PLUGINS
from core.drag_race.pyramids import parse_plan, plan_code
from core.engine.saves import SavedGame
from core.plane import Vec
from tests.app import hands
from tests.core.drag_race.tables import GAME

KEY = Qt.Key


def open_race(window, match):
    window.push(PLUGINS["drag-race"].table_screen(window, SavedGame(GAME, match)))
    hands.settle()
    return window.current


def hand_point(screen, code):
    [pyramid] = parse_plan(code)
    return screen.board.display.layout.cell_foot(screen.match.question.seat, pyramid) + Vec(0, 0.2)


def slot_point(screen, number):
    return screen.board.display.layout.slot_foot(screen.match.question.seat, number) + Vec(0, 0.3)


def shown_plan(screen):
    """As the mat shows it."""
    return " ".join(
        plan_code([p]) if p else "-" for p in screen.board.display.mats[screen.match.question.seat].contents.slots
    )


def type_keys(text):
    for character in text.replace(" ", "").upper():
        hands.press(KEY(ord(character)))


def plan_by_mouse(screen, plan):
    for code in plan.split():
        hands.click_at(screen.view, hand_point(screen, code))
    hands.click(screen.panel.main)


def ending(screen, plan):
    return next(tile for tile in screen.tool.hint_panel.endings.tiles if tile.plan == parse_plan(plan))


def plan_in_two_clicks(screen, plan):
    hands.click_at(screen.view, hand_point(screen, plan.split()[0]))
    hands.click(ending(screen, plan))


def plan_by_keys(screen, plan):
    type_keys(plan)
    hands.press(KEY.Key_Return)


def play_turn(screen, plans, how=plan_by_keys):
    for plan in plans.split(","):
        how(screen, plan)
