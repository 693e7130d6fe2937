"""Turns YAML text into nodes, refusing what is malformed or past a limit."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import yaml

from core.files.errors import FileError
from core.files.nodes import Node, normalize
from core.files.pictures import read_design_text

MAX_CHARACTERS = 2 * 2**20
MAX_DEPTH = 20
MAX_VALUES = 100_000  # an alias counts for all that it stands for
_SHORT = 20_000  # characters
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# To YAML these begin a comment, but nobody who types "color: #c91a09" or "name: Racer #7" means that.
_MEANT_HASH = re.compile(
    r"""(\b(?:name|about|author|colou?r) *:[ \t]+(?:(?=#\S)|[^\s"'#][^\n#,{}]{0,200} (?=#\d)))#""", re.I
)
_HASH = "\ufdd0"  # stands in for such a sign while parsing; Unicode reserves it for uses like this
# A line of tabs, or the fence that comes along when a file is copied from a web page.
_AS_GOOD_AS_BLANK = re.compile(r"^(```\w*)?[ \t]*$", re.M)


def read_yaml(path: Path) -> Node:
    return parse_yaml(read_design_text(path), path)


def parse_yaml(text: str, path: Path) -> Node:
    """The nodes of a short text are cached, so they are never to be changed."""
    return (_parse_short if len(text) <= _SHORT else _parse)(text, path)


def _parse(text: str, path: Path) -> Node:
    if len(text) > MAX_CHARACTERS:
        raise FileError(path, 1, f"it is over the limit of {MAX_CHARACTERS // 2**20} MB; is it the right file?")
    text = _AS_GOOD_AS_BLANK.sub("", text.replace("\xa0", " ").replace("\u200b", ""))
    text = _MEANT_HASH.sub(rf"\1{_HASH}", text)
    try:
        return _Reader(text, path).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, path) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise FileError(path, line, "there is a control character here; delete it") from None


_parse_short = lru_cache(maxsize=64)(_parse)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, path: Path) -> FileError:
    lines = text.rstrip("\n").split("\n")
    at = error.problem_mark.line if error.problem_mark else 0
    if error.context_mark and "simple key" in (error.context or ""):
        at = error.context_mark.line  # the parser notices a missing colon only on the line after
    if at < len(lines) and re.match(r" *\t", lines[at]):
        return FileError(path, at + 1, "this line is indented with a tab; use spaces")
    if error.context_mark and re.search("flow|quoted", error.context or ""):
        line = min(error.context_mark.line + 1, len(lines))
        return FileError(path, line, "a bracket or quote here is not closed, or a comma is missing after it; add it")
    cure = "write 'key: value', keep the indents even, and put quotes round text that holds ':' or '#'"
    return FileError(path, min(at + 1, len(lines)), f"this is not valid YAML ({error.problem}); {cure}")


def _scalar(event: yaml.ScalarEvent, place: Node) -> str | None:
    text = event.value.replace(_HASH, "#")
    if (event.tag or "").startswith("!") or (event.anchor and not text):
        raise place.error("YAML gives '!' and '&' a meaning here; put quotes round text that begins with one")
    if event.style:
        return text
    if not text or (text in ("~", "null") and place.label != "name"):
        return None
    return text[1:-1] if re.fullmatch("“[^“”]*”", text) else text  # a word processor's quotes


class _Reader:
    def __init__(self, text: str, path: Path) -> None:
        self._events = yaml.parse(text, _LOADER)
        self._path = path
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0

    def document(self) -> Node:
        found: Node | None = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, "the file", 0)
                if found and node.value is not None:
                    raise node.error("a second document begins here; keep one to a file")
                found = found if node.value is None else node
        if found is None:
            raise FileError(self._path, 1, "the file is empty; it should hold keys such as 'kind: car'")
        return found

    def _node(self, event: yaml.Event, label: str, depth: int) -> Node:
        place = Node(None, self._path, event.start_mark.line + 1 if event.start_mark else 1, label)
        before = self._values
        if depth > MAX_DEPTH:
            raise place.error(f"this is nested more than {MAX_DEPTH} deep; flatten it")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise place.error(f"*{event.anchor} refers to nothing; put quotes round text that begins with '*'")
            node, size = self._anchors[event.anchor]
            self._count(size, place)
            return replace(node, label=label)
        self._count(1, place)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(_scalar(event, place), place.path, place.line, label)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(self._list(label, depth), place.path, place.line, label)
        else:
            node = Node(self._mapping(depth), place.path, place.line, label)
        if anchor := getattr(event, "anchor", None):
            self._anchors[anchor] = node, self._values - before
        return node

    def _count(self, values: int, place: Node) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise place.error(f"the file holds more than {MAX_VALUES} values, aliases included; make it smaller")

    def _list(self, label: str, depth: int) -> list[Node]:
        label = label if label.startswith("an entry") else f"an entry of {label}"
        items = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._node(event, label, depth + 1))
        return items

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            written = self._node(event, "a key", depth + 1)
            key = normalize(written.text())
            if key in entries:
                raise written.error(f"{key!r} is given twice (also on line {entries[key].line}); keep one")
            node = self._node(next(self._events), key, depth + 1)
            entries[key] = node if node.line == written.line else replace(node, line=written.line)
        merged = entries.pop("<<", None)
        if merged and not isinstance(merged.value, dict):
            raise merged.error("'<<' should be followed by one mapping, such as *base")
        return merged.value | entries if merged and isinstance(merged.value, dict) else entries
