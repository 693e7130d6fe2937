"""The computer drivers. Estimates shortlist their moves, and the real rules try the short list."""

from core.burning_rubber.drivers.computers import COMPUTERS, suggest

__all__ = ["COMPUTERS", "suggest"]
