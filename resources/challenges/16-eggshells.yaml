kind: scenario
game: burning-rubber
name: Eggshells
track:
  name: The Egg Box
  stage: true
  theme: floor
  width: 9
  smooth: false
  points: [[0, 0], [58, 0]]
  start: 6
  objects:
    - {object: cone, at: [17, 0.6], destructible: true}
    - {object: cone, at: [17, -0.7], destructible: true}
    - {object: cone, at: [17, -2.0], destructible: true}
    - {object: cone, at: [17, -3.3], destructible: true}
    - {object: cone, at: [17, 3.8], destructible: true}
    - {object: cone, at: [25, -3.0], destructible: true}
    - {object: cone, at: [25, 0.2], destructible: true}
    - {object: cone, at: [25, 1.5], destructible: true}
    - {object: cone, at: [25, 2.8], destructible: true}
    - {object: cone, at: [25, 4.1], destructible: true}
    - {object: cone, at: [33, 0.2], destructible: true}
    - {object: cone, at: [33, -1.1], destructible: true}
    - {object: cone, at: [33, -2.4], destructible: true}
    - {object: cone, at: [33, -3.7], destructible: true}
    - {object: cone, at: [33, 3.4], destructible: true}
    - {object: cone, at: [41, -3.8], destructible: true}
    - {object: cone, at: [41, -0.6], destructible: true}
    - {object: cone, at: [41, 0.7], destructible: true}
    - {object: cone, at: [41, 2.0], destructible: true}
    - {object: cone, at: [41, 3.3], destructible: true}
rules: {preset: standard}
cars:
  - {car: props/runabout.yaml, at: [8, 0], speed: 8}
lesson:
  about: Four gates, by the author's own rules.
  goals:
    - say: >-
        Get through four gates without touching a cone. This is By the book: you pay only for your sharpest hinge,
        however many you bend. Your Yellow always shows 3, and your Green 2.
      until: finished
  fail-on: [ran-over, crashed, lost-control, {round: 7}]
  hint: >-
    Three pips buy any number of hinges of up to 2 clicks. Drag the hinges one by one, or use W and S to choose one
    and A and D to bend it.
  moral: By the book, a ruler can snake as much as you like.
turns:
  - {car: 1, ruler: [0, 0, 0, 2, -1], roll: {yellow: [3], green: [2], white: [1, 1]}, speed: 9}
  - {car: 1, ruler: [-1, -1, -1, 0, 0, 0, 1, 1], roll: {yellow: [3], green: [2], white: [1, 1]}, speed: 9}
  - {car: 1, ruler: [1, 0, 0, 0, 0, 0, 0, 0, -2], roll: {yellow: [3], green: [2], white: [1, 1]}, speed: 11}
  - {car: 1, ruler: [0, -1, 0, 0, 0, 0, 1, 0, 0, 1], roll: {yellow: [3], green: [2], white: [1, 1]}, speed: 11}
  - {car: 1, roll: {yellow: [3], green: [2], white: [1, 1]}, speed: 9}
