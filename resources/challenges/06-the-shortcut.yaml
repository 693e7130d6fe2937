kind: scenario
game: burning-rubber
name: The shortcut
track:
  name: Back Lane
  stage: true
  theme: city
  width: 8
  smooth: false
  points: [[0, 0], [52, 0], [52, 34], [2, 34]]
  start: 6
  branches:
    - {points: [[20, 0], [29, 7], [32, 17], [29, 27], [20, 34]], width: 4, smooth: true}
rules: {preset: grand-prix}
cars:
  - {car: props/runabout.yaml, at: [9, 0], speed: 7}
lesson:
  about: The main road is far too long.
  goals:
    - say: >-
        There is no time to go round the block. Find a quicker way to the line, and do not scrape it. Your Yellow
        always shows 6, and your Green 2.
      until: on-branch
    - say: It is narrow in here. Keep off the walls, and get to the line.
      until: finished
  fail-on: [crashed, lost-control, {round: 8}]
  hint: >-
    The lane bends all the way, and six pips buy only about four clicks a turn. A speed of 9 is plenty.
  moral: A narrow road is quick only if you can pay for its bends.
turns:
  - {car: 1, ruler: [0, 1], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 9}
  - {car: 1, ruler: [0, 0, 0, 1, 0, 0, 0, 0, 0, 1], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 10}
  - {car: 1, ruler: [1, 0, 0, 0, 0, 0, 2], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 11}
  - {car: 1, ruler: [0, 0, 0, 0, 0, 0, 2], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 11}
  - {car: 1, ruler: [0, 0, 1, 2], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 11}
  - {car: 1, roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 10}
