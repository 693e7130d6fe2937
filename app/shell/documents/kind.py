"""All that the shared editor and gallery need to know about one kind of document."""

from collections.abc import Callable, Iterator
from dataclasses import Field, dataclass, replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap

from core.files.nodes import Node


class Design(Protocol):
    """A frozen dataclass that has a name and an author."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def name(self) -> str: ...

    @property
    def author(self) -> str: ...


D = TypeVar("D", bound=Design)


@dataclass(frozen=True)
class DocumentKind(Generic[D]):
    noun: str  # the file's `kind`, such as "car"
    shelf: str  # the folder, shipped and in the player's: "cars" or "tracks"
    read: Callable[[Node], D]  # raises FileError
    write: Callable[[D], str]  # raises Unwritable
    blank: Callable[[], D]
    thumbnail: Callable[[D, QSize], QPixmap]
    caption: Callable[[D], str]  # goes under the name in the gallery
    fault: Callable[[D], str]  # why it cannot race, or ""
    # Given a design before and after an edit, as much of it as must be read back. It keeps large designs quick.
    changed_part: Callable[[D, D], D] | None = None
    # Works out, a part at a time and on any thread, what would make its first thumbnail slow.
    preparing: Callable[[D], Iterator[object]] = lambda _: iter(())


def named(design: D, name: str) -> D:
    """A copy of the design with another name."""
    return replace(design, name=name)
