"""Colours as points in Oklab, where distance is how unlike they look. From black to white is 1."""

import math
from collections.abc import Sequence

Triple = tuple[float, ...]
_TO_CONES = ((0.412221, 0.536333, 0.051446), (0.211903, 0.680700, 0.107397), (0.088302, 0.281719, 0.629979))
_TO_OKLAB = ((0.210454, 0.793618, -0.004072), (1.977998, -2.428592, 0.450594), (0.025904, 0.782772, -0.808676))


def linear_rgb(color: str) -> Triple:
    """The light of each channel, from 0 to 1, of a code such as "#c91a09"."""
    shares = [channel / 255 for channel in bytes.fromhex(color[1:])]
    return tuple(share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)


def oklab(linear: Triple) -> Triple:
    """Lightness, then green to red, then blue to yellow."""
    return times(_TO_OKLAB, tuple(map(math.cbrt, times(_TO_CONES, linear))))


def times(matrix: Sequence[Triple], vector: Triple) -> Triple:
    return tuple(sum(a * b for a, b in zip(line, vector, strict=True)) for line in matrix)
