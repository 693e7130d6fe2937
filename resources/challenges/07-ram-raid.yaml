kind: scenario
game: burning-rubber
name: Ram raid
track:
  name: The Scrapyard
  stage: true
  theme: desert
  width: 12
  smooth: false
  points: [[0, 0], [84, 0]]
  start: 6
  objects:
    - {object: tire-stack, at: [24, -3]}
    - {object: tire-stack, at: [24, -1]}
    - {object: tire-stack, at: [24, -4.8]}
    - {object: tire-stack, at: [34, 3]}
    - {object: tire-stack, at: [34, 4.8]}
rules: {preset: grand-prix, catch-up: false, ties: roll}
cars:
  - {car: {name: Battering Ram, color: "#f2cd37", parts: [spoiler, cylinders, exhaust, doors, windshield]}, at: [9, -3], speed: 3}
  - {car: {name: Getaway, color: "#0055bf", parts: [spoiler, cylinders, doors, windshield, side-plates]}, at: [31, -3], speed: 3}
lesson:
  about: Hit it hard. A tap will not do.
  goals:
    - say: >-
        Ram the blue car for 10 hits or more. It creeps along at speed 3, and today every die of yours hits. Your
        Yellow always shows 6, and your Green 3.
      until: {rammed: 10}
  fail-on: [crashed, touched-car, {round: 6}]
  hint: >-
    A ram rolls one die for each unit between the two markers. Take a run-up round the tires, and arrive at speed 13
    or more.
  moral: It is the difference in speed that hurts. Usually it hurts you as well.
turns:
  - car: 1
    ruler: [0, 2]
    roll: {yellow: [6], green: [3], white: [1, 1]}
    speed: 6
    dice: {rammed: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - car: 1
    ruler: [0, -1, -1]
    roll: {yellow: [6], green: [3], white: [1, 1]}
    speed: 9
    dice: {rammed: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - car: 1
    ruler: [0, -1]
    roll: {yellow: [6], green: [3], white: [1, 1]}
    speed: 12
    dice: {rammed: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - car: 1
    ruler: [0, 0, 0, 0, 0, 0, 0, -1]
    roll: {yellow: [6], green: [3], white: [1, 1]}
    speed: 13
    dice: {rammed: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]}
