"""Sound: cues, the mixer and the device. Nothing heavy is loaded until the first sound."""
