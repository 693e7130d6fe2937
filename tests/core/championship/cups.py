"""Small championships, and results given without racing."""

from dataclasses import replace

from core.championship.state import Round
from core.documents import open_document

RING = "{name: Ring, width: 9, points: [[11, 0], [8, 8], [0, 11], [-8, 8], [-11, 0], [-8, -8], [0, -11], [8, -8]]}"
TYPED = """kind: championship
name: Test Cup
tracks: [biscuit-tin, downtown, bow-tie]
rules: {preset: family}
points: [10, 6, 4]
seed: 7
players:
  - {name: Ann, car: hornet}
  - {name: Bob, car: hornet, handicap: 2, help: yes}
  - {name: Cy, car: ghost}
  - {car: mudlark, driver: pro}
"""
DUEL = """kind: championship
game: drag-race
tracks: [back-alley, {name: Stub, length: 4, lanes: 4}]
seed: 3
players: [{driver: rookie}, {driver: random}]
"""


def opened(folder, text, name="cup.yaml"):
    (folder / name).write_text(text)
    return open_document(folder / name)


def season_of(folder, text=TYPED):
    document = opened(folder, text)
    assert document.problems == []
    return document.content


def after(championship, *results):
    """With a race for each list of finishers, in which everyone who is present took part."""
    races = [Round(championship.present, championship.present, tuple(finishers)) for finishers in results]
    return replace(championship, rounds=(*championship.rounds, *races))
