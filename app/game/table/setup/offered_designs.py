"""The cars and tracks that New race offers, and finding the ones that were chosen last time."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from app.shell import recent_files
from core.car.design import CarDesign
from core.documents import Document, open_document, shelf
from core.files import folders

# New seats get these cars in turn.
FIRST_CARS = ("red-menace", "blue-streak", "hornet", "old-faithful", "firecracker", "longshot", "ghost", "mudlark")


def offered(shelf_name: str) -> dict[str, Document]:
    """The shipped `cars` or `tracks`, the player's own, and those opened from elsewhere; by a key to remember."""
    found = {}
    for document in shelf(shelf_name):
        own = document.path.parent.parent == folders.home()
        found[f"own/{document.path.name}" if own else document.path.stem] = document
    shelved = {document.path.resolve() for document in found.values()}
    elsewhere = [path for path in recent_files.designs(shelf_name) if path.resolve() not in shelved]
    return found | {str(path): open_document(path) for path in elsewhere}


def cars_among(documents: Mapping[str, Document]) -> dict[str, CarDesign]:
    """A car that reads is offered even if it is over budget: a house rule may make it legal, or else it says why."""
    return {key: each.content for key, each in documents.items() if isinstance(each.content, CarDesign)}


def fingerprint(design: Any) -> str:
    """A hash of a car or a track that ignores its name."""
    return hashlib.blake2b(repr(replace(design, name="")).encode(), digest_size=8).hexdigest()


def find_again(designs: Mapping[str, Any], key: str, last_fingerprint: object) -> str | None:
    """The key of a design that may have been renamed since, which moves its file; None if it is gone."""
    if key in designs:
        return key
    # From the end, so that the player's copy of a shipped design comes before the shipped one.
    return next((each for each in reversed(list(designs)) if fingerprint(designs[each]) == last_fingerprint), None)
