"""What every YAML file shares: its format version, its kind, and how one file names another."""

from collections.abc import Collection
from itertools import islice

from core.files import folders
from core.files.errors import nearest, suggest
from core.files.formats import FORMAT, newer_format
from core.files.nodes import MAX_NAME, UNPRINTABLE, Fields, Node, normalize
from core.files.overwrite_guard import IDENTIFYING_KEYS, KINDS
from core.files.yaml_reader import read_yaml

MAX_ABOUT = 200


def kind_of(node: Node, expected: str | None = None) -> str:
    """The file's `kind`, or else the one that its keys imply. Raises FileError, also for a newer format."""
    if not isinstance(node.value, dict):
        raise node.error("this is no Floor It file; it should hold keys such as 'kind: car' or 'kind: circuit'")
    fields = Fields(node, node.value)
    if (version := fields.get("format", "1").whole(1, 10**6)) > FORMAT:
        raise fields["format"].error(newer_format(version))
    if "kind" in fields:
        return fields["kind"].choice(KINDS)
    kind = next((kind for kind, keys in IDENTIFYING_KEYS.items() if keys & node.value.keys()), expected)
    if kind is None:
        known = ["kind", "format", "name", "about", *(key for keys in IDENTIFYING_KEYS.values() for key in keys)]
        for key, value in islice(node.value.items(), 20):
            if key not in known and (meant := nearest(key, known)):
                raise value.error(f"unknown key {key[:40]!r}; did you mean {meant!r}?")
        raise node.error("its keys do not tell what it is; add 'kind: car', 'circuit', 'strip' or 'scenario'")
    return kind


def fields_of(node: Node, kind: str, keys: Collection[str]) -> Fields:
    """The fields of a file that must be of this kind and have only these keys."""
    if (found := kind_of(node, kind)) != kind:
        raise node.find(["kind"]).error(f"this is a {found}, but a {kind} is needed here")
    return node.fields([*keys, "kind", "format"])


def name_of(fields: Fields) -> str:
    """The `name` key, or else the file's name."""
    if "name" in fields:
        return fields["name"].name()
    return " ".join(UNPRINTABLE.sub("?", fields.node.path.stem)[:MAX_NAME].split()) or "Unnamed"


def about_of(fields: Fields) -> str:
    return fields["about"].name(MAX_ABOUT) if "about" in fields and fields["about"].text() else ""


def author_of(fields: Fields) -> str:
    return fields["author"].name() if "author" in fields and fields["author"].text() else ""


def follow(reference: Node, shelf: str) -> Node:
    """Reads the car or track that a node refers to: written in place, by a relative path, or by a file stem."""
    if isinstance(reference.value, dict):
        return reference
    written = reference.text()
    beside = [reference.path.parent / (written.replace("\\", "/") + suffix) for suffix in ("", ".yaml", ".yml")]
    shelved = {normalize(path.stem): path for path in folders.shelf(shelf)}
    stem = normalize(written).removesuffix(".yaml").removesuffix(".yml")
    # A scenario may well have the name of its track, so the naming file itself is the last to be meant.
    for path in sorted(filter(None, (*beside, shelved.get(stem))), key=lambda path: path == reference.path):
        if folders.is_file(path):
            return read_yaml(path)
    raise reference.error(f"there is no file {written[:80]!r} here or among the {shelf}; {suggest(stem, shelved)}")
