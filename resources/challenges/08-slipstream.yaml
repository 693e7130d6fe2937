kind: scenario
game: burning-rubber
name: Slipstream
track:
  name: The Long Straight
  stage: true
  width: 8
  smooth: false
  points: [[0, 0], [72, 0]]
  start: 6
rules: {preset: grand-prix, catch-up: false, ties: roll}
cars:
  - {car: props/runabout.yaml, at: [9, -2], speed: 8}
  - {car: {name: Hare, color: "#c91a09", parts: [spoiler, cylinders, doors]}, at: [14, 1.5], speed: 8}
lesson:
  about: Sit on a tail, then pull out and win.
  goals:
    - say: >-
        Draft the red car twice: end your move with your nose within 1 unit of its tail, without touching it. It holds
        speed 8. Your Yellow always shows 6, and your Green 2.
      until: drafted
      times: 2
    - say: Now pull out, and beat it to the line.
      until: won
  fail-on: [touched-car, crashed, beaten, {round: 9}]
  hint: >-
    A draft adds 1 to your speed, so ease off on the turn after. A car is 2.5 units long: aim to stop about 3 behind
    its middle.
  moral: The tow is free speed, if you can hold your nerve.
turns:
  - {car: 1, ruler: [1], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 9}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 8}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 8}
  - {car: 1, ruler: [-1], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 10}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 8}
  - {car: 1, ruler: [0, 0, 0, 0, 0, -1, 0, 2], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 9}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 8}
  - {car: 1, ruler: [-1], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 12}
  - {car: 1, roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 11}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 8}
  - {car: 1, roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 9}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 8}
