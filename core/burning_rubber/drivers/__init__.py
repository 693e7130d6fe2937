"""The computer drivers. Estimates shortlist their moves, and the real rules try the short list."""

from core.burning_rubber.drivers.levels import COMPUTER_DRIVERS, suggest

__all__ = ["COMPUTER_DRIVERS", "suggest"]
