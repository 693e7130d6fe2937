"""The cars that new seats start with, and finding the designs that were chosen last time."""

import hashlib
from dataclasses import replace
from typing import Any

from app.shell.documents.offer import Offer

# New seats get these cars in turn.
FIRST_CARS = ("red-menace", "blue-streak", "hornet", "old-faithful", "firecracker", "longshot", "ghost", "mudlark")


def fingerprint(design: Any) -> str:
    """A hash of a car or a track that ignores its name."""
    return hashlib.blake2b(repr(replace(design, name="")).encode(), digest_size=8).hexdigest()


def find_again(offer: Offer[Any], key: str, last_fingerprint: object) -> str | None:
    """The key of a design that may have been renamed since, which moves its file; None if it is gone."""
    if offer.get(key):
        return key
    # The player's copy of a shipped design comes before the shipped one.
    for each in (*offer.last_changed(), *offer.shipped) if last_fingerprint else ():
        if (design := offer.unchecked(each)) and fingerprint(design) == last_fingerprint and offer.get(each):
            return each
    return None
