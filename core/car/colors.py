"""The colours that bricks come in. A car or a part may have any other, too."""

import re

import webcolors

from core.files.errors import suggest
from core.files.nodes import Node

BRICK_COLORS = {
    "Red": "#c91a09",
    "Orange": "#f47b20",
    "Yellow": "#f5c518",
    "Lime": "#9ac93a",
    "Green": "#1f8a4c",
    "Turquoise": "#1fb5b0",
    "Blue": "#1e62d0",
    "Purple": "#7b46b8",
    "Pink": "#ee7fb4",
    "White": "#f4f4f0",
    "Grey": "#7d8590",
    "Black": "#26292e",
}


def read_color(node: Node) -> str:
    """A colour's name or code, as a code such as "#c91a09"."""
    text = node.text().lower()
    if re.fullmatch(r"#[0-9a-f]{3}|#?[0-9a-f]{6}", text):
        return str(webcolors.normalize_hex("#" + text.removeprefix("#")))
    name = re.sub(r"[\s_-]", "", text)
    if name not in webcolors.names():
        cure = suggest(name, webcolors.names())
        cure = cure if cure.endswith("?") else 'use a name such as red, or a code such as "#c91a09"'
        raise node.error(f"unknown color {text[:40]!r}; {cure}")
    return str(webcolors.name_to_hex(name))
