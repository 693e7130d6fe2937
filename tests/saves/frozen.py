"""The files that format 1 was released with."""

from pathlib import Path

RELEASED = Path(__file__).parent / "1"
