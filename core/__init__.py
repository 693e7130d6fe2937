"""The rules, designs and files of Floor It. Nothing here imports Qt or prints."""

__version__ = "0.1.0"
