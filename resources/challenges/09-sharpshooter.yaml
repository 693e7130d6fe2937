kind: scenario
game: burning-rubber
name: Sharpshooter
track:
  name: The Range
  stage: true
  width: 8
  smooth: false
  points: [[0, 0], [80, 0]]
  start: 6
rules: {preset: grand-prix, catch-up: false, ties: roll}
cars:
  - {car: {name: Deadeye, color: "#f2cd37", parts: [spoiler, cylinders, gun, doors]}, at: [9, -2], speed: 4}
  - {car: {name: Duck, color: "#237841", parts: [spoiler, cylinders, doors, windshield, side-plates]}, at: [20, 2], speed: 4}
lesson:
  about: A feeble gun, and one right distance.
  goals:
    - say: >-
        Hit the green car on three turns. Your Red always shows 1, so a shot gets a die only when the two markers are
        10 apart, give or take less than 1. Your Yellow always shows 6, and your Green 4.
      until: hit
      times: 3
  fail-on: [crashed, touched-car, {round: 5}]
  hint: >-
    Click the green car before every roll. Each unit of speed moves your marker by two, and you may also fire from
    where you set off.
  moral: Range is measured between the markers, and not between the cars.
turns:
  - {car: 1, target: 2, roll: {yellow: [6], green: [4], red: [1], white: [1, 1]}, speed: 3, dice: {shot: [6]}}
  - {car: 2, roll: {yellow: [6], green: [4], white: [1, 1]}, speed: 6}
  - {car: 2, roll: {yellow: [6], green: [4], white: [1, 1]}, speed: 3}
  - {car: 1, target: 2, roll: {yellow: [6], green: [4], red: [1], white: [1, 1]}, speed: 5, dice: {shot: [6]}}
  - {car: 2, roll: {yellow: [6], green: [4], white: [1, 1]}, speed: 7}
  - {car: 1, target: 2, roll: {yellow: [6], green: [4], red: [1], white: [1, 1]}, speed: 8, dice: {shot: [6]}}
