kind: scenario
game: burning-rubber
name: Rush hour
track:
  name: The Ring Road
  stage: true
  theme: city
  width: 6
  smooth: false
  points: [[0, 0], [66, 0]]
  start: 6
rules: {preset: grand-prix, catch-up: false, ties: roll}
cars:
  - {car: props/runabout.yaml, at: [8, 0], speed: 8}
  - {car: {name: Milk Float, color: "#f4f4f4", parts: [spoiler, cylinders, doors]}, at: [15, 0], speed: 3}
  - {car: {name: Tractor, color: "#237841", parts: [spoiler, cylinders, doors]}, at: [17, -2], speed: 3}
  - {car: {name: Bus, color: "#c91a09", parts: [spoiler, cylinders, doors]}, at: [25, 2], speed: 3}
  - {car: {name: Taxi, color: "#fe8a18", parts: [spoiler, cylinders, doors]}, at: [27, 0], speed: 3}
  - {car: {name: Van, color: "#0055bf", parts: [spoiler, cylinders, doors]}, at: [35, -1.8], speed: 4}
lesson:
  about: Five cars to pass, and no paint to lose.
  goals:
    - say: >-
        Pass all five and win, without touching any of them. They keep their lanes and their speeds. Your Yellow
        always shows 6, and your Green 2.
      until: won
  fail-on: [touched-car, crashed, beaten, {round: 8}]
  hint: >-
    A car that is ahead of you has already moved when your turn comes, so the gaps that you see are real. Mind those
    behind: do not stop in their way.
  moral: Traffic is a chicane that moves.
turns:
  - {car: 1, ruler: [1, 0, 0, 0, -1], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 10}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 3, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 4, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 5, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 6, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 4}
  - {car: 6, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 4}
  - {car: 5, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 4, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 3, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 1, ruler: [0, 0, 0, 0, 0, 0, -1], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 11}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 6, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 4}
  - {car: 5, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 4, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 1, ruler: [0, 0, 0, 1], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 11}
  - {car: 3, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 6, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 4}
  - {car: 1, ruler: [0, 0, 0, 0, 0, 0, 0, 1, 0, -1], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 11}
  - {car: 5, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 4, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 3, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 1, roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 9}
  - {car: 6, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 4}
  - {car: 2, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 3, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 4, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
  - {car: 5, roll: {yellow: [4], green: [1], white: [1, 1]}, speed: 3}
