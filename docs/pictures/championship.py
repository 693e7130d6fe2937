"""The standings of a championship, after two of its three races."""

from dataclasses import replace
from pathlib import Path

import camera

from app.championship.screen import ChampionshipScreen
from core.championship.file import read_championship
from core.championship.season import Season
from core.championship.state import Round
from core.files.yaml_reader import parse_yaml

CUP = """
name: Kitchen Cup
tracks: [biscuit-tin, kitchen-floor, bow-tie]
players: [red-menace, blue-streak,
  {car: hornet, handicap: 1}, {car: ghost, driver: pro}, {car: longshot, driver: rookie}]
"""
SEATS = (0, 1, 2, 3, 4)

if __name__ == "__main__":
    with camera.window() as window:
        rounds = tuple(Round(SEATS, SEATS, finishers) for finishers in ((3, 0, 1, 2, 4), (2, 0, 4, 1, 3)))
        championship = replace(read_championship(parse_yaml(CUP, Path())), rounds=rounds)
        window.push(ChampionshipScreen(window, Season(championship)))
        camera.shoot(window, "championship")
