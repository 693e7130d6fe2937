kind: scenario
game: burning-rubber
name: The hairpin
track:
  name: Paperclip
  stage: true
  width: 8
  points: [[0, 0], [14, 0], [26, 0], [31.5, 1.5], [35.5, 5.5], [37, 11], [35.5, 16.5], [31.5, 20.5], [26, 22], [14, 22], [4, 22]]
  start: 6
rules: {preset: grand-prix}
cars:
  - {car: props/runabout.yaml, at: [15, -2], speed: 10}
lesson:
  about: Too fast to steer. Not too fast to drift.
  goals:
    - say: >-
        You are coming into the hairpin at speed 10. Drift round it, and get to the line without touching the wall.
        Your Yellow always shows 4, and your Green 4.
      until: drifted
    - say: Catch the skid, and get to the line.
      until: finished
  fail-on: [crashed, wiped-out, {round: 8}]
  hint: >-
    Press Drift before you roll, and bend so far that the marker ends up on the road. You slide straight to it next
    turn.
  moral: In a drift, it is the marker that you steer.
turns:
  - {car: 1, ruler: [0, 0, 0, 0, 0, 0, 0, 1], drift: true, roll: {yellow: [4], green: [4], white: [1, 1]}, speed: 10}
  - {car: 1, ruler: [-1], roll: {yellow: [4], green: [4], white: [1, 1]}, shift: {forward: 2}}
  - {car: 1, ruler: [0, 2, 2, 1], drift: true, roll: {yellow: [4], green: [4], white: [1, 1]}, speed: 10}
  - {car: 1, ruler: [-1], roll: {yellow: [4], green: [4], white: [1, 1]}, shift: {forward: 2}}
  - {car: 1, ruler: [2, 2], drift: true, roll: {yellow: [4], green: [4], white: [1, 1]}, speed: 11}
  - {car: 1, roll: {yellow: [4], green: [4], white: [1, 1]}}
