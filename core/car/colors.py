"""The colours that bricks come in. A car or a part may have any other, too."""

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
