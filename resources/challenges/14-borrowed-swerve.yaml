kind: scenario
game: burning-rubber
name: Borrowed swerve
track:
  name: The Gallery
  stage: true
  theme: desert
  width: 5
  smooth: false
  points: [[0, 0], [18, 0], [23.8, 1.6], [29, 4.6], [33.2, 8.8], [36.2, 14], [41.2, 22.7]]
  start: 8
rules: {preset: grand-prix, catch-up: false, gunnery: as-printed}
cars:
  - {car: props/runabout.yaml, at: [11, 0], speed: 8}
  - {car: {name: Gunner, color: "#1b2a34", parts: [spoiler, cylinders, gun]}, at: [3, 0]}
lesson:
  about: No steering. Luckily, you are being shot at.
  goals:
    - say: >-
        Your steering is broken: the Yellow always shows 1, which pays only for going straight. But the gunner lands a
        shot after every move, and a jink turns your car. Get round the bend to the line. Your Green shows 4.
      until: finished
  fail-on: [crashed, lost-control, {round: 7}]
  hint: >-
    Leave the ruler straight, and jink left. That is one click a turn, so the bend sets your speed: slow down by the
    free 1 until you get round.
  moral: One click of a jink is free steering, in any race.
turns:
  - {car: 1, roll: {yellow: [1], green: [4], white: [1, 1]}, speed: 8}
  - {car: 2, target: 1, roll: {yellow: [2], green: [1], red: [1], white: [1, 1]}, jink: 1, dice: {shot: [6]}}
  - {car: 1, roll: {yellow: [1], green: [4], white: [1, 1]}, speed: 7}
  - {car: 2, target: 1, roll: {yellow: [2], green: [1], red: [1], white: [1, 1]}, jink: 1, dice: {shot: [6]}}
  - {car: 1, roll: {yellow: [1], green: [4], white: [1, 1]}, speed: 6}
  - {car: 2, target: 1, roll: {yellow: [2], green: [1], red: [1], white: [1, 1]}, jink: 1, dice: {shot: [6]}}
  - {car: 1, roll: {yellow: [1], green: [4], white: [1, 1]}, speed: 6}
  - {car: 2, target: 1, roll: {yellow: [2], green: [1], red: [1], white: [1, 1]}, jink: 1, dice: {shot: [6]}}
  - {car: 1, roll: {yellow: [1], green: [4], white: [1, 1]}, speed: 7}
