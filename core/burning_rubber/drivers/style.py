"""What tells one driver from another."""

from typing import NamedTuple


class Style(NamedTuple):
    berth: float  # the room that it likes between its car and anything hard
    caution: float  # how many times over it counts the cost of losing control
    polish: int  # how often it tries small changes to its best rulers
    holds_back: int = 0  # units below top speed
    shoots: bool = True
    malice: float = 0.22  # its share in the harm of a shot: a place that is good to shoot from is good to be shot in
    dread: float = 0.6  # of a hit, beside a skid, which leaves the car at the mercy of the next volley
    trigger: float = 1.0  # how many times over it counts the loss of a gun
    cunning: bool = False  # it drafts, looks a turn ahead at its own move and its rival's, and aims its debris


ROOKIE = Style(berth=1.4, caution=2.0, polish=0, holds_back=1, shoots=False)
PRO = Style(berth=0.8, caution=1.0, polish=1)
ACE = Style(berth=0.0, caution=1.0, polish=3, malice=0.8, dread=1.0, trigger=3.0, cunning=True)
