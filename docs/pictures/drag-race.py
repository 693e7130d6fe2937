"""Drag Race: a plan being stacked, and the reveal."""

import camera
from PySide6.QtTest import QTest

from app.game.plugins import PLUGINS
from core.drag_race.entry import CHESSBOARD, start_race
from core.drag_race.house_rules import HouseRules
from core.drag_race.pyramids import parse_plan
from core.drag_race.state import Entrant, Setup
from core.engine.saves import SavedGame

PLANS = "G3 G2 G1, R1 B2 Y3, R1 R3 Y2, B1 G3 R2, B1 B2 B3, G1 G2 R3, Y1 R2 Y3, Y1 Y2 B3, G3 Y2 B1, R1 G2 Y3"

with camera.window() as window:
    setup = Setup(CHESSBOARD, (Entrant("Orange"), Entrant("Violet")), HouseRules(first_to=2))
    match = start_race(setup)
    plugin = PLUGINS["drag-race"]
    for number, plan in enumerate(PLANS.split(",")):
        match.answer(number % 2, parse_plan(plan))
    window.push(screen := plugin.table_screen(window, SavedGame(plugin.game, match)))
    QTest.keyClicks(screen, "r3g2y1")
    screen.confirm()
    screen.tool.click(screen.board.display.layout.cell_foot(1, *parse_plan("B2")))
    camera.shoot(window, "drag-race")
    QTest.keyClicks(screen, "g3y1")
    screen.set_pace("normal")
    screen.confirm()
    while "large red against Violet's medium blue" not in screen.panel.hint.text():
        QTest.qWait(20)
    camera.shoot(window, "drag-race-reveal", wait=0)
