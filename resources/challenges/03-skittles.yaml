kind: scenario
game: burning-rubber
name: Skittles
track:
  name: Skittle Alley
  stage: true
  theme: floor
  width: 12
  smooth: false
  points: [[0, 0], [64, 0]]
  start: 6
  objects:
    - {object: cone, at: [17, 1.5], destructible: true}
    - {object: cone, at: [23, 3], destructible: true}
    - {object: cone, at: [30, 1], destructible: true}
    - {object: cone, at: [36, -2], destructible: true}
    - {object: cone, at: [43, -3], destructible: true}
rules: {preset: grand-prix}
cars:
  - {car: props/runabout.yaml, at: [9, 0], speed: 6}
lesson:
  about: For once, hit every cone.
  goals:
    - say: >-
        Knock down all five cones. Each costs a pip, on top of your steering. Your Yellow always shows 6, and your
        Green 2.
      until: ran-over
      times: 5
  fail-on: [crashed, lost-control, {round: 6}]
  hint: >-
    A straight line through two cones costs only 2 pips. Any part of the car will do, so clip them with a corner.
  moral: Now you know what a cone costs, and how wide your car is.
turns:
  - {car: 1, ruler: [0, 0, 0, 2], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 8}
  - {car: 1, ruler: [0, -1, -2], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 10}
  - {car: 1, roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 11}
  - {car: 1, roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 9}
