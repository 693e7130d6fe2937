kind: scenario
game: burning-rubber
name: Pit or bust
track:
  name: Fire Drill
  width: 9
  points: [[7, 0], [30, 0], [43, 0], [50, 0], [57, 1.9], [62.1, 7], [64, 14], [62.1, 21], [57, 26.1], [50, 28], [43, 28],
    [30, 28], [7, 28], [0, 28], [-7, 26.1], [-12.1, 21], [-14, 14], [-12.1, 7], [-7, 1.9], [0, 0]]
  start: 27
  pit: {side: right, length: 14, width: 5}
  objects:
    - {object: blockade, at: [21.5, -4], heading: 0}
    - {object: blockade, at: [24.6, -4], heading: 0}
    - {object: blockade, at: [13, -3], heading: 90}
rules: {preset: grand-prix}
cars:
  - {car: props/runabout.yaml, at: [-9, 4.5], heading: -45, speed: 8, flames: 2, lap: 1}
lesson:
  about: Two flames, and a third on its way.
  goals:
    - say: >-
        You have two flames, and will explode at the end of your fourth turn. The pit is on the right before the line,
        but barriers guard most of it. Get in. Your Yellow always shows 5, and your Green 2.
      until: pitted
    - say: Just in time. Park facing the road, and drive out over the line.
      until: finished
  fail-on: [crashed, damaged, {round: 8}]
  hint: >-
    The pit stops you safely at any speed, so do not brake. Stay wide of the barriers, and dive in just before the
    line.
  moral: The pit is the only brake that costs no pips.
turns:
  - {car: 1, ruler: [2], roll: {yellow: [5], green: [2], white: [1, 1]}, speed: 10}
  - {car: 1, ruler: [0, 0, 0, 1], roll: {yellow: [5], green: [2], white: [1, 1]}, speed: 11}
  - {car: 1, ruler: [0, 0, 0, 0, 0, -1], roll: {yellow: [5], green: [2], white: [1, 1]}, speed: 10}
  - car: 1
    ruler: [0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1]
    roll: {yellow: [5], green: [2], white: [1, 1]}
    speed: 11
    face: 30
    dice: {fire: [6, 6], explosion: [6, 6, 6]}
  - {car: 1, roll: {yellow: [5], green: [2], white: [1, 1]}, speed: 2, dice: {fire: [6, 6], explosion: [6, 6, 6]}}
  - {car: 1, roll: {yellow: [5], green: [2], white: [1, 1]}, speed: 2, dice: {fire: [6, 6], explosion: [6, 6, 6]}}
