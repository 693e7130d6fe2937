"""The version of the file formats."""

FORMAT = 1


def newer_format(version: int) -> str:
    return f"this file has format {version}, and this Floor It reads up to format {FORMAT}; update Floor It to open it"
