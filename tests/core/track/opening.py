"""Reads a track as the editor does: a draft too."""

from core.files.kinds import kind_of
from core.files.yaml_reader import read_yaml
from core.track.file import read_circuit, read_strip


def load_track(path):
    return read_track(read_yaml(path))


def read_track(node):
    return read_strip(node) if kind_of(node, "circuit") == "strip" else read_circuit(node, drafts=True)
