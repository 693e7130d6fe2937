"""Writes an animated GIF, a frame at a time. Importing this loads Pillow.

Pillow's own `save` holds every frame until the end, and can be neither paced nor stopped.
"""

from pathlib import Path

import numpy as np
from PIL import GifImagePlugin, Image
from PySide6.QtGui import QImage

from core.files.text import write_bytes

_CLEAR = 255  # the palette's index for a pixel that has not changed
_LEVELS = (0, 64, 128, 192, 255)
_ANY_COLOR = [part for r in _LEVELS for g in _LEVELS for b in _LEVELS for part in (r, g, b)]  # for sparks and confetti
_OWN_COLORS = _CLEAR - len(_ANY_COLOR) // 3
_NEW_SCENE = 0.4  # the share of the pixels that must change for a new palette
_LEAVE_IN_PLACE = 1  # GIF's disposal method
_TRAILER = b";"


class Gif:
    """It loops for ever. A frame holds only the pixels that have changed, so a still camera costs little."""

    def __init__(self) -> None:
        self._chunks: list[bytes] = []
        self._shown: np.ndarray | None = None
        self._palette = Image.new("P", (1, 1))
        self._patch: tuple[Image.Image, tuple[int, int]] | None = None  # the latest frame, whose time may yet grow
        self._milliseconds = 0

    def add(self, picture: QImage, milliseconds: int) -> None:
        """Adds a frame. All are of one size."""
        picture = picture.convertToFormat(QImage.Format.Format_RGBX8888)
        pixels = np.frombuffer(picture.constBits(), np.uint32).reshape(picture.height(), picture.width()).copy()
        changed = np.ones(pixels.shape, bool) if self._shown is None else pixels != self._shown
        if changed.any():
            self._flush()
            self._patch = self._patch_of(pixels, changed)
        self._shown = pixels
        self._milliseconds += milliseconds

    def _patch_of(self, pixels: np.ndarray, changed: np.ndarray) -> tuple[Image.Image, tuple[int, int]]:
        whole = Image.frombytes("RGBX", pixels.shape[::-1], pixels.tobytes()).convert("RGB")
        if changed.mean() > _NEW_SCENE:
            self._choose_palette(whole)
            changed = np.ones_like(changed)
        rows, columns = (np.flatnonzero(changed.any(axis)) for axis in (1, 0))
        left, top, right, bottom = int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1
        patch = whole.crop((left, top, right, bottom)).quantize(palette=self._palette, dither=Image.Dither.NONE)
        patch.putpalette([*(self._palette.getpalette() or ()), 0, 0, 0])
        patch.paste(_CLEAR, mask=Image.fromarray(~changed[top:bottom, left:right]))
        return patch, (left, top)

    def _choose_palette(self, scene: Image.Image) -> None:
        own = scene.quantize(_OWN_COLORS, Image.Quantize.FASTOCTREE).getpalette() or []
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette((own * _OWN_COLORS)[: 3 * _OWN_COLORS] + _ANY_COLOR)

    def _flush(self) -> None:
        if self._patch is None:
            return
        patch, corner = self._patch
        if not self._chunks:
            self._chunks += GifImagePlugin.getheader(patch.copy(), info={"loop": 0})[0]
        self._chunks += GifImagePlugin.getdata(
            patch,
            corner,
            duration=self._milliseconds,
            transparency=_CLEAR,
            disposal=_LEAVE_IN_PLACE,
            include_color_table=True,
        )
        self._patch = None
        self._milliseconds = 0

    def write(self, path: Path) -> int:
        """All or nothing. Returns the file's size. Raises FileError."""
        self._flush()
        content = b"".join([*self._chunks, _TRAILER])
        write_bytes(path, content)
        return len(content)
