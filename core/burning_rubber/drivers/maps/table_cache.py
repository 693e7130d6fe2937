"""Remembers tables that are slow to work out, up to a limit on the memory that they take."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, Protocol, TypeVar


class _Table(Protocol):
    @property
    def nbytes(self) -> int: ...


Table = TypeVar("Table", bound=_Table)


class TableCache(Generic[Table]):
    """Forgets the tables that were used longest ago, but never the latest."""

    def __init__(self, make: Callable[..., Table], most_bytes: int) -> None:
        self._make = make
        self._most_bytes = most_bytes
        self._tables = OrderedDict[Hashable, Table]()
        self._lock = Lock()
        self.nbytes = 0

    def __call__(self, *arguments: Hashable) -> Table:
        with self._lock:
            if (table := self._tables.get(arguments)) is None:
                table = self._tables[arguments] = self._make(*arguments)
                self.nbytes += table.nbytes
            self._tables.move_to_end(arguments)
            while self.nbytes > self._most_bytes and len(self._tables) > 1:
                self.nbytes -= self._tables.popitem(last=False)[1].nbytes
            return table
