"""The files that each format was released with, in a folder named by its number."""

from pathlib import Path

RELEASED = Path(__file__).parent / "1"
FORMAT_2 = Path(__file__).parent / "2"
