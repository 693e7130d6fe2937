kind: championship
name: Kitchen Cup
about: Three friendly races. Start here.
tracks: [biscuit-tin, kitchen-floor, bow-tie]
rules: {preset: grand-prix}
