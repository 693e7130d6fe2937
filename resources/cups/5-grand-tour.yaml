kind: championship
name: Grand Tour
about: A city, a desert, a bridge and a mountain. Choose your way.
tracks: [brick-city, cactus-canyon, hallway-flyover, duvet-mountain]
rules: {preset: grand-prix}
