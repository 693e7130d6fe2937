"""Reads a colour, as people type one."""

import re

import webcolors

from core.files.errors import suggest
from core.files.nodes import Node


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
