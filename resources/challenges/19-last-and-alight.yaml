kind: scenario
game: burning-rubber
name: From last, on fire
track:
  name: The Last Bend
  stage: true
  width: 9
  points: [[0, 0], [20, 0], [40, 0], [50, 2], [58, 8], [64, 16], [72, 30]]
  start: 6
  finish: 19
rules: {preset: grand-prix, catch-up: false, ties: roll}
cars:
  - {car: {name: Torch, color: "#f2cd37", parts: [spoiler, cylinders, exhaust, doors]}, at: [8, 0], speed: 7, flames: 2}
  - {car: {name: Third, color: "#237841", parts: [spoiler, cylinders, doors]}, at: [14, 0.2], speed: 8}
  - {car: {name: Second, color: "#0055bf", parts: [spoiler, cylinders, doors]}, at: [17, -2.5], speed: 8}
  - {car: {name: Leader, color: "#c91a09", parts: [spoiler, cylinders, doors]}, at: [20, 2.3], speed: 8}
lesson:
  about: Everything at once.
  goals:
    - say: >-
        Win, from last, with two flames. You blow up at the end of your third turn unless idle Whites worth 6 put them
        out. Your Yellow always shows 3 and your Greens 1; your Whites show 5 and 3.
      until: won
  fail-on: [touched-car, crashed, damaged, beaten, {round: 8}]
  hint: >-
    Both Whites together put the fire out, so on one of your first three turns do without them. On the others they are
    your best Yellow and Green: pick the turn on which the road is straight.
  moral: Nothing is lost until the flag.
turns:
  - car: 1
    ruler: [0, 2, 0, 0, 0, -1]
    roll: {yellow: [3], green: [1, 1], white: [5, 3]}
    white-as: [yellow, green]
    speed: 10
  - {car: 2, roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - {car: 3, roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - {car: 4, roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - {car: 4, roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - {car: 3, roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - {car: 2, roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - {car: 1, ruler: [0, -1], roll: {yellow: [3], green: [1, 1], white: [5, 3]}, speed: 12}
  - {car: 4, roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - {car: 3, roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - car: 1
    ruler: [0, 0, 0, 0, 0, 0, 0, 0, -1]
    roll: {yellow: [3], green: [1, 1], white: [5, 3]}
    white-as: [yellow, green]
    speed: 12
    dice: {fire: [6, 6], explosion: [6, 6, 6], engine: [6, 6, 6]}
  - {car: 2, roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - {car: 4, ruler: [1, 0, 0, 0, 0, 0, 1], roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - car: 1
    ruler: [2, 0, 1]
    roll: {yellow: [3], green: [1, 1], white: [5, 3]}
    white-as: [yellow, green]
    speed: 13
    dice: {fire: [6, 6], explosion: [6, 6, 6], engine: [6, 6, 6]}
  - {car: 3, ruler: [0, 0, 0, 1], roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - {car: 2, ruler: [0, 0, 0, 0, 0, 1], roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - car: 1
    roll: {yellow: [3], green: [1, 1], white: [5, 3]}
    white-as: [yellow, green]
    speed: 12
    dice: {fire: [6, 6], explosion: [6, 6, 6], engine: [6, 6, 6]}
  - {car: 4, ruler: [0, 0, 0, 0, 1], roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - {car: 2, ruler: [0, 0, 1, 0, 0, 0, 0, 1], roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
  - {car: 3, ruler: [0, 1, 0, 0, 0, 0, 1], roll: {yellow: [6], green: [1], white: [1, 1]}, speed: 8}
