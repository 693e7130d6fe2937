"""The car sheet: live beside the workbench, and printed."""
