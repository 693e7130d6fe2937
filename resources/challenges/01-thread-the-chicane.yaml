kind: scenario
game: burning-rubber
name: Thread the chicane
track:
  name: The Chicane
  stage: true
  width: 9
  smooth: false
  points: [[0, 0], [54, 0]]
  start: 6
  objects:
    - {object: blockade, at: [22, -2.9], heading: 90}
    - {object: blockade, at: [22, -0.6], heading: 90}
    - {object: blockade, at: [35, 2.9], heading: 90}
    - {object: blockade, at: [35, 0.6], heading: 90}
rules: {preset: grand-prix}
cars:
  - {car: props/runabout.yaml, at: [9, 0], speed: 6}
lesson:
  about: Left, right, and out the other side.
  goals:
    - say: >-
        Get through the chicane and over the line without touching a barrier. Your Yellow always shows 6, and your
        Green 2.
      until: finished
  fail-on: [crashed, lost-control, {round: 6}]
  hint: Six pips buy three gentle bends, or two sharper ones. End each move already pointing at the next gap.
  moral: A good move ends where the next one can begin.
turns:
  - {car: 1, ruler: [1], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 8}
  - {car: 1, ruler: [0, 0, -2], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 10}
  - {car: 1, ruler: [0, 0, 0, 0, 0, -1, 0, 2], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 11}
  - {car: 1, roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 10}
