kind: championship
name: Whole House Trophy
about: A season in one evening, with the hardest track last.
tracks: [kitchen-floor, sandpit-sprint, downtown, bow-tie, playroom-grand-prix]
rules: {preset: grand-prix}
