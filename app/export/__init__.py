"""Pictures of cars, tracks and games as PNG, SVG or PDF.

Each kind of content is one module here with `draw(content: object) -> Drawing | None`, which returns None for content
of any other kind. Such a module is found by itself: no list names it.
"""
