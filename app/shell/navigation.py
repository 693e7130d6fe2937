"""How one screen opens another without importing it: `shell.navigation`. `app.navigator` implements it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:  # these load the geometry libraries, which the home screen does not wait for
    from core.burning_rubber.house_rules import HouseRules
    from core.car.design import CarDesign
    from core.lab.tally import Tally
    from core.plane import Pose
    from core.track.circuit import Circuit
    from core.track.strip import Strip


class Navigation(Protocol):
    """Each method opens a screen over the current one, or says why it cannot."""

    def quick_race(self, *, alone: bool = False) -> None: ...

    def new_race(self, game: str = "") -> None:
        """The New race screen, on the page of the game with this key."""

    def championship(self) -> None:
        """The New championship screen."""

    def saved_games(self) -> None: ...

    def players(self) -> None: ...

    def lessons(self) -> None: ...

    def solo(self) -> None:
        """The challenges and the time trials."""

    def garage(self) -> None: ...

    def refit(self, design: CarDesign, rules: HouseRules, keep: Callable[[CarDesign], object]) -> None:
        """Opens a copy of a car in the garage, and gives it to `keep` if it comes back changed and fit to race."""

    def open_car(self, design: CarDesign, rules: HouseRules) -> None:
        """Opens a car that has no file yet in the garage, under these rules."""

    def tracks(self) -> None: ...

    def edit_circuit(self, circuit: Circuit) -> None:
        """Opens a circuit that has no file yet in the editor."""

    def floor_kit(self, track: Circuit | Strip | None = None) -> None:
        """What to print for a real floor. The track may not be a draft."""

    def lab(self) -> None: ...

    def settings(self) -> None: ...

    def test_drive(
        self,
        design: CarDesign | None = None,
        circuit: Circuit | None = None,
        rules: HouseRules | None = None,
        rivals: int = 0,
    ) -> None:
        """One car on a circuit, alone or with computer rivals. It is not autosaved."""

    def drive_from(self, pose: Pose, design: CarDesign | None, circuit: Circuit) -> None:
        """A test drive that starts at this place on the road."""

    def judge_track(self, circuit: Circuit, keep: Callable[[Tally], object]) -> None:
        """Has the lab race on the circuit and say whether it is a good one. `keep` gets the growing tally."""

    def race_car(self, design: CarDesign, rules: HouseRules, circuit: Circuit | None = None) -> None:
        """Has the lab race the car against the shipped cars."""

    def open_file(self, path: Path) -> None:
        """Opens any of our files in its own screen. A bad file only gets a message."""

    def continue_game(self) -> None:
        """Opens the newest unfinished game that is sound, and says which were skipped."""
