"""What tells one driver from another."""

from typing import NamedTuple


class Style(NamedTuple):
    clearance: float  # the room that it likes between its car and anything hard
    spin_aversion: float  # how many times over it counts the cost of losing control
    refinements: int  # how often it tries small changes to its best rulers
    speed_margin: int = 0  # units below top speed; twice as many where every hinge is paid for
    shoots: bool = True
    drifts: bool = True
    aggression: float = 0.22  # its share in a shot's harm: a good place to shoot from is a good place to be shot in
    hit_aversion: float = 0.6  # of a hit, beside a skid, which leaves the car at the mercy of the next volley
    gun_value: float = 1.0  # how many times over it counts the loss of a gun
    looks_ahead: bool = False  # it drafts, looks a turn ahead at its own move and its rival's, and aims its debris


ROOKIE = Style(clearance=1.4, spin_aversion=2.0, refinements=0, speed_margin=1, shoots=False, drifts=False)
PRO = Style(clearance=0.8, spin_aversion=1.0, refinements=1)
ACE = Style(
    clearance=0.0, spin_aversion=1.0, refinements=3, aggression=0.8, hit_aversion=1.0, gun_value=3.0, looks_ahead=True
)
