"""Measures a PDF as a ruler would: the lines that each page strokes, in millimetres from its bottom left corner."""

import re
import zlib
from typing import NamedTuple

import numpy as np

MM = 25.4 / 72


class Page(NamedTuple):
    size: tuple
    lines: list  # each an array of x and y; a curve gives only its ends

    def sized(self, width, height):
        """The middles of the lines whose bounds are this size, to a fiftieth of a millimetre."""
        found = [line for line in self.lines if abs(np.ptp(line, axis=0) - (width, height)).max() < 0.02]
        return [(line.min(axis=0) + line.max(axis=0)) / 2 for line in found]


def read_pdf(path):
    raw = path.read_bytes()
    pages = []
    for head in re.findall(rb"/Type /Page\n(.*?)endobj", raw, re.S):
        size = tuple(float(side) * MM for side in re.search(rb"/MediaBox \[0 0 (\S+) (\S+)\]", head).groups())
        number = re.search(rb"/Contents (\d+)", head)[1]
        start = re.search(rb"\n%b 0 obj\n.*?stream\n" % number, raw, re.S).end()
        pages.append(Page(size, _stroked(zlib.decompressobj().decompress(raw[start:]).decode("latin-1"))))
    return pages


def _stroked(content):
    matrices = [np.eye(3)]
    numbers, path, lines = [], [], []
    for word in re.sub(r"BT\n.*?\nET", "", content, flags=re.S).split():
        if re.fullmatch(r"-?[\d.]+", word):
            numbers.append(float(word))
            continue
        if word == "q":
            matrices.append(matrices[-1])
        elif word == "Q":
            matrices.pop()
        elif word == "cm":
            matrices[-1] = np.column_stack([np.reshape(numbers, (3, 2)), (0, 0, 1)]) @ matrices[-1]
        elif word == "m":
            path.append([numbers])
        elif word in ("l", "c"):
            path[-1].append(numbers[-2:])
        elif word == "re":
            x, y, width, height = numbers
            path.append([[x, y], [x + width, y], [x + width, y + height], [x, y + height]])
        elif word in ("S", "B", "B*", "f", "f*", "n"):
            if word[0] in "SB":
                lines += [(np.array(part) @ matrices[-1][:2, :2] + matrices[-1][2, :2]) * MM for part in path]
            path = []
        numbers = []
    return lines
