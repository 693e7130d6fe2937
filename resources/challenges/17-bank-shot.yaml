kind: scenario
game: burning-rubber
name: Bank shot
track:
  name: The Billiard Table
  stage: true
  theme: floor
  width: 9
  smooth: false
  points: [[0, 0], [34, 0], [34, 34]]
  start: 6
  objects:
    - {object: building, outline: [[32, -5], [39, -5], [39, 2]]}
rules: {preset: grand-prix}
cars:
  - {car: props/runabout.yaml, at: [9, 3], speed: 8}
lesson:
  about: Take a corner with no steering at all.
  goals:
    - say: >-
        Your Yellow shows 4 on this turn, and only 1 ever after: no more steering. Bounce off something to get round
        the corner, and cross the line. Today no crash hurts. Your Green shows 2.
      until: finished
  fail-on: [lost-control, {round: 8}]
  hint: >-
    Use your one turn of steering to line up, straight, with the slanted wall. You rebound as a ball does, and slide
    on sideways. The engine still pushes the way that the nose points.
  moral: A crash turns your marker as a cushion turns a ball.
turns:
  - {car: 1, ruler: [0, 0, 0, 0, 0, -1], roll: {yellow: [4], green: [2], white: [1, 1]}, speed: 10}
  - {car: 1, roll: {yellow: [1], green: [2], white: [1, 1]}, speed: 11}
  - {car: 1, roll: {yellow: [1], green: [2], white: [1, 1]}, speed: 11}
  - {car: 1, roll: {yellow: [1], green: [2], white: [1, 1]}}
  - {car: 1, roll: {yellow: [1], green: [2], white: [1, 1]}}
  - {car: 1, roll: {yellow: [1], green: [2], white: [1, 1]}}
