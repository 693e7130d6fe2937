"""Estimates how strong each build is from the finishing places of a few, by Bayesian linear regression.

A strength is in places gained. It is the sum of a worth for each trait, and so a race between four builds says
something about thousands that have not raced.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
RacePlaces = tuple[Sequence[int], Sequence[float]]  # the entrants, and the place of each

# Standard deviations, in places.
_LUCK = 1.1  # of one start
_TRAIT = 0.2  # of a trait's worth, before any race
_QUIRK = 0.15  # of what a build's traits do not explain
_RIVAL = 1.0  # of the strength of a rival, whose traits are not known


class StrengthModel:
    def __init__(self, traits: Array, races: Sequence[RacePlaces], singled_out: Sequence[int] = ()) -> None:
        """`traits` has a row for each build; later entrants are rivals. Those `singled_out` get their own term."""
        builds, width = traits.shape
        rivals = sorted({entrant for entrants, _ in races for entrant in entrants if entrant >= builds})
        self._traits = traits
        self._own = {entrant: width + index for index, entrant in enumerate([*singled_out, *rivals])}
        spreads = np.array([_TRAIT] * width + [_QUIRK] * len(singled_out) + [_RIVAL] * len(rivals))
        precision = np.diag(spreads**-2)
        evidence = np.zeros(len(spreads))
        for entrants, places in races:
            rows = np.array([self._row(entrant) for entrant in entrants])
            rows -= rows.mean(axis=0)  # a place only compares an entrant with the others in its race
            precision += rows.T @ rows / _LUCK**2
            evidence -= rows.T @ np.array(places) / _LUCK**2
        covariance = np.linalg.inv(precision)
        self._worths = covariance @ evidence
        self._doubt = np.linalg.cholesky(covariance[:width, :width])

    def _row(self, entrant: int) -> Array:
        builds, width = self._traits.shape
        row = np.zeros(width + len(self._own))
        if entrant < builds:
            row[:width] = self._traits[entrant]
        if entrant in self._own:
            row[self._own[entrant]] = 1
        return row

    def strengths(self) -> Array:
        """The best estimate for each build."""
        builds, width = self._traits.shape
        strengths = self._traits @ self._worths[:width]
        for entrant, column in self._own.items():
            if entrant < builds:
                strengths[entrant] += self._worths[column]
        return strengths

    def plausible_strengths(self, random: np.random.Generator) -> Array:
        """One guess that the races so far allow. Racing each guess's best tries a build as often as it may be best."""
        width = self._traits.shape[1]
        return self._traits @ (self._worths[:width] + self._doubt @ random.standard_normal(width))
