kind: scenario
game: burning-rubber
name: J-turn
track:
  name: The Car Park
  stage: true
  theme: city
  width: 9
  smooth: false
  points: [[0, 0], [64, 0]]
  start: 6
  objects:
    - {object: blockade, at: [34, -2.9], heading: 90}
    - {object: blockade, at: [34, 0], heading: 90}
    - {object: blockade, at: [45, 2.9], heading: 90}
    - {object: blockade, at: [45, 0.3], heading: 90}
rules: {preset: standard}
cars:
  - {car: props/runabout.yaml, at: [9, 0], heading: 180, marker: [16, 0]}
lesson:
  about: Flat out, and backwards.
  goals:
    - say: >-
        You are going backwards at speed 7. Spin the car round without slowing down, catch it, and get through the
        barriers. By the book, you pay only for your sharpest hinge. Your Yellow always shows 6, and your Green 3.
      until: caught-skid
    - say: Facing the right way! Now the barriers, and the line.
      until: finished
  fail-on: [crashed, wiped-out, {round: 7}]
  hint: >-
    In a skid your 6 is worth 3, which buys hinges of 2 clicks. Six of those make half a turn: drag toward the marker.
  moral: In a skid, the ruler turns the car and never its path.
turns:
  - {car: 1, ruler: [2, 2, 2, 2, 2, 1], roll: {yellow: [6], green: [3], white: [1, 1]}}
  - {car: 1, ruler: [1, 1, 1, 0, 0, 0, 0, -1, -1], roll: {yellow: [6], green: [3], white: [1, 1]}, speed: 10}
  - {car: 1, ruler: [0, 0, 0, 0, 0, 0, -1], roll: {yellow: [6], green: [3], white: [1, 1]}, speed: 11}
  - {car: 1, ruler: [0, -1, 0, 0, 0, 0, 1, 0, 0, 1], roll: {yellow: [6], green: [3], white: [1, 1]}, speed: 11}
  - {car: 1, roll: {yellow: [6], green: [3], white: [1, 1]}, speed: 10}
