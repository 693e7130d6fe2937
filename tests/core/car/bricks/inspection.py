"""Finds what would keep an LDraw model from being built. It knows only the file's text and the parts' real measures."""

from itertools import product
from pathlib import Path

import networkx
import numpy as np
import yaml

MEASURES = yaml.safe_load(Path(__file__).with_name("measures.yaml").read_text())
PIN = "3673"
HELMET = "2446"
VISOR = "2447"
RIM_OF = {"50951": "42610", "92409": "42610", "89201": "55981", "92402": "55981"}  # as the library's complete wheels
HEADGEAR = {"3626bp01", HELMET, VISOR}
# Their boxes overlap when they are joined, since one is hollow or has a recess.
NESTING = [{PIN, "3700"}, {"4070", "64644"}, HEADGEAR, {"6141", HELMET}, *({PIN, *pair} for pair in RIM_OF.items())]
CLEAR_OF_STUDS = {"11477", "15068", "50950", *HEADGEAR}  # raised where they have no socket
UP = (0, -1, 0)


class Piece:
    def __init__(self, line):
        words = line.split()
        self.line = line
        self.color = int(words[1])
        self.number = words[14].removesuffix(".dat")
        self.measures = MEASURES[self.number]
        self.origin = np.array(words[2:5], int)
        self.matrix = np.array(words[5:14], int).reshape(3, 3)
        corners = np.reshape(self.measures["box"], (3, 2)).T @ self.matrix.T + self.origin
        self.low = corners.min(0)
        self.high = corners.max(0)
        self.studs = self._grid("studs")
        self.sockets = self._grid("sockets")
        if side := self.measures.get("side-stud"):
            self.studs.append((self.point(side), self.way((0, 0, -1))))

    def point(self, local):
        return tuple((self.matrix @ local + self.origin).tolist())

    def way(self, local):
        return tuple((self.matrix @ local).tolist())

    def _grid(self, key):
        if key not in self.measures:
            return []
        x0, x1, y, z0, z1 = self.measures[key]
        local = np.array([(x, y, z) for x, z in product(range(x0, x1 + 1, 20), range(z0, z1 + 1, 20))])
        up = self.way(UP)
        return [(tuple(point), up) for point in (local @ self.matrix.T + self.origin).tolist()]


def pieces_of(text):
    return [Piece(line) for line in text.splitlines() if line.startswith("1 ")]


def faults(text):
    pieces = pieces_of(text)
    joints = _joints(pieces)
    found = [f"off the grid: {piece.line}" for piece in pieces if not _on_grid(piece, joints)]
    found += [f"overlap: {a.line} and {b.line}" for a, b in _overlaps(pieces, joints)]
    found += [f"a stud in the way: {a.line} and {b.line}" for a, b in _blocked_studs(pieces)]
    if not networkx.is_connected(joints):
        found.append(f"loose: {min(networkx.connected_components(joints), key=len).pop().line}")
    tires = [piece for piece in pieces if piece.number in RIM_OF]
    lowest = sorted(pieces, key=lambda piece: -piece.high[1])[:4]
    if len(tires) != 4 or set(lowest) != set(tires) or lowest[0].high[1] - lowest[3].high[1] > 4:
        found.append("it does not stand level on four tires")
    return found


def _joints(pieces):
    joints = networkx.empty_graph(pieces)
    sockets = {socket: piece for piece in pieces for socket in piece.sockets}
    joints.add_edges_from((piece, sockets[stud]) for piece in pieces for stud in piece.studs if stud in sockets)
    holes = {
        (piece.point(hole), tuple(map(abs, piece.way((0, 0, 1))))): piece
        for piece in pieces
        for hole in piece.measures.get("holes", ())
    }
    poses = {(piece.number, piece.point((0, 0, 0)), piece.way((0, 0, 1))): piece for piece in pieces}
    for piece in pieces:
        if piece.number == PIN:
            halves = [(piece.point((x, 0, 0)), tuple(map(abs, piece.way((1, 0, 0))))) for x in (-10, 10)]
            joints.add_edges_from((piece, holes[half]) for half in halves if half in holes)
        wearer = {**RIM_OF, VISOR: HELMET}.get(piece.number)
        if under := poses.get((wearer, piece.point((0, 0, 0)), piece.way((0, 0, 1)))):
            joints.add_edge(piece, under)
    return joints


def _on_grid(piece, joints):
    if round(np.linalg.det(piece.matrix)) != 1 or abs(piece.matrix).sum() != 3:
        return False
    neck = any(other.number == "87580" and other.origin[1] > piece.origin[1] for other in joints[piece])
    if neck or piece.number in HEADGEAR:  # on a stud that is between four dots
        return piece.origin[0] % 20 == piece.origin[2] % 20 == 0
    return all(x % 20 == z % 20 == 10 and y % 8 == 0 for (x, y, z), way in piece.sockets if way == UP)


def _overlaps(pieces, joints):
    low = np.array([piece.low for piece in pieces])
    high = np.array([piece.high for piece in pieces])
    meet = (low[:, None] < high[None]).all(2)
    for first, second in np.argwhere(np.triu(meet & meet.T, 1)):
        a, b = pieces[first], pieces[second]
        joined = b in joints[a] or set(joints[a]) & set(joints[b])
        if joined and a.number != b.number and any({a.number, b.number} <= family for family in NESTING):
            continue
        if not (_misses(a, b) or _misses(b, a)):
            yield a, b


def _misses(wheel, other):
    """Whether the other piece is only in a corner of a round wheel's box."""
    if wheel.number not in (*RIM_OF, *RIM_OF.values()):
        return False
    gap = (np.clip(wheel.origin, other.low, other.high) - wheel.origin)[1:]
    return np.hypot(*gap) > wheel.measures["box"][1]


def _blocked_studs(pieces):
    solid = [piece for piece in pieces if piece.number not in CLEAR_OF_STUDS]
    low = np.array([piece.low for piece in solid])
    high = np.array([piece.high for piece in solid])
    sockets = {socket for piece in pieces for socket in piece.sockets}
    for piece in pieces:
        for point, way in set(piece.studs) - sockets:
            middle = np.add(point, np.multiply(way, 2))
            reach = 6 - 4 * np.abs(way)
            hit = ((low < middle + reach) & (middle - reach < high)).all(1)
            yield from ((piece, solid[index]) for index in np.flatnonzero(hit) if solid[index] is not piece)
