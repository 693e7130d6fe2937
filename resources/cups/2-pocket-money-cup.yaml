kind: championship
name: Pocket Money Cup
about: Two wide tracks, no guns, and points for everyone who gets home. Over before bedtime.
tracks: [biscuit-tin, sandpit-sprint]
rules: {preset: family}
points: [8, 7, 6, 5, 4, 3, 2, 1]
