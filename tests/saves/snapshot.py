"""The stored shape of every record. `python -m tests.saves.snapshot` adds what is new to `tags.json`.

It refuses to drop anything. If something was never released, delete its lines from that file by hand.
"""

import json
import sys
from pathlib import Path

from core.engine import records
from core.games import GAMES

FILE = Path(__file__).with_name("tags.json")


def shape_now():
    """By the way to each stored value, such as "crashed.at[0]": the types or words that it takes.

    "required" marks a field that has no default. Python's names for classes are not stored, so they are not here.
    """
    shape = {f"computers of {key}": sorted(game.computers) for key, game in GAMES.items()}
    for tag, cls in sorted(records._CLASSES.items()):
        if cls.__module__.startswith("core."):
            schema = records._adapter(tag).json_schema()
            _add(shape, tag, schema, schema.get("$defs", {}))
    return shape


def _add(shape, way, schema, shared):
    takes = shape.setdefault(way, [])
    if "$ref" in schema:
        schema = shared[schema["$ref"].rpartition("/")[2]]
    for option in schema.get("anyOf", ()):
        _add(shape, way, option, shared)
    words = schema.get("enum", [schema["const"]] if "const" in schema else [])
    takes += [f"={word}" for word in words] or [schema["type"]] if "type" in schema else []
    inner = {f".{name}": each for name, each in schema.get("properties", {}).items()}
    required = [f".{name}" for name in schema.get("required", ())]
    inner |= {f"[{index}]": each for index, each in enumerate(schema.get("prefixItems", ()))}
    required += [f"[{index}]" for index in range(schema.get("minItems", 0))]
    inner |= {"[]": schema["items"]} if "items" in schema else {}
    for step, each in inner.items():
        _add(shape, way + step, each, shared)
        shape[way + step] += ["required"] * (step in required)


def breaks(old, new):
    """What would keep a file of the old shape from opening."""
    found = []
    for way, takes in old.items():
        if way not in new:
            found.append(f"{way} was renamed or removed")
        elif lost := set(takes) - set(new[way]) - {"required"}:
            found.append(f"{way} no longer takes {', '.join(sorted(lost))}")
    for way, takes in new.items():
        holder = way[: max(way.rfind("."), way.rfind("["), 0)]
        if "required" in takes and "required" not in old.get(way, ()) and {"object", "array"} & {*old.get(holder, ())}:
            found.append(f"{way} needs a default")
    return found


def shape_kept():
    return json.loads(FILE.read_text("utf-8"))


if __name__ == "__main__":
    shape = shape_now()
    if FILE.exists() and (faults := breaks(shape_kept(), shape)):
        sys.exit("\n".join(["Saved games would no longer open:", *faults]))
    lines = [f"{json.dumps(way)}: {json.dumps(takes)}" for way, takes in shape.items()]
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
