"""The panels round the workbench: trays of parts, dice slots, and fields for the car and the selection."""
