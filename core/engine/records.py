"""Frozen records that go into saved games under a tag. Tags and field names are file format: keep them stable."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar, dataclass_transform

from pydantic import TypeAdapter

T = TypeVar("T")

_CLASSES: dict[str, type] = {}
_TAGS: dict[type, str] = {}


@dataclass_transform(frozen_default=True)
def record(tag: str) -> Callable[[type[T]], type[T]]:
    """Makes a class a frozen dataclass that `encode` and `decode` know."""

    def register(cls: type[T]) -> type[T]:
        if tag in _CLASSES:
            raise ValueError(f"the tag {tag!r} is taken")
        _CLASSES[tag] = dataclass(frozen=True)(cls)
        _TAGS[cls] = tag
        return cls

    return register


def tag_of(value: object) -> str:
    return _TAGS[type(value)]


@cache
def _adapter(tag: str) -> TypeAdapter[Any]:
    return TypeAdapter(_CLASSES[tag])


def preparing_records() -> Iterator[object]:
    """Builds beforehand, a tag at a time, what the first save of each would have to."""
    return map(_adapter, list(_CLASSES))


def encode(value: object) -> dict[str, Any]:
    """A record as JSON data, with its tag."""
    tag = tag_of(value)
    return {"tag": tag, **_adapter(tag).dump_python(value, mode="json")}


def decode(data: object, expected: type[T]) -> T:
    """The record that `encode` gave this data for. Raises ValueError unless it is of the expected type."""
    tag = data.get("tag") if isinstance(data, dict) else None
    if not isinstance(tag, str) or tag not in _CLASSES or not issubclass(_CLASSES[tag], expected):
        raise ValueError(f"{str(tag)[:40]!r} is no known {expected.__name__.lower()}")
    value: T = _adapter(tag).validate_python(data)
    return value
