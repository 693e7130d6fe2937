import pytest

from core.track.importers.source import read_candidates


@pytest.fixture
def candidates(tmp_path):
    """Reads a file of this content."""

    def candidates(content, suffix=".csv", columns=None):
        (path := tmp_path / f"ring{suffix}").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_candidates(path, columns)

    return candidates


@pytest.fixture
def best(candidates):
    return lambda *arguments: candidates(*arguments).sources[0]
