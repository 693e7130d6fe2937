kind: scenario
game: burning-rubber
name: Stop on the sand
track:
  name: Dead End
  stage: true
  theme: desert
  width: 8
  smooth: false
  points: [[0, 0], [56, 0]]
  start: 6
  finish: 3
  objects:
    - {object: sand, outline: [[41, -4], [45, -4], [45, 4], [41, 4]]}
    - {object: blockade, at: [47.5, -2.4], heading: 90}
    - {object: blockade, at: [47.5, 0.6], heading: 90}
rules: {preset: grand-prix}
cars:
  - {car: props/runabout.yaml, at: [8, 0], speed: 10}
lesson:
  about: Brake as late as you dare.
  goals:
    - say: >-
        Come to a dead stop with the middle of your car on the sand, or just past it, short of the barrier. Your
        Yellow always shows 4, and your Green 2.
      until: {stopped-beyond: 35}
  fail-on: [crashed, lost-control, {round: 7}]
  hint: >-
    Slowing by 1 is free, and going straight costs a pip, so you can shed 4 a turn, or 5 to stop dead. The sand costs
    a pip too. Count back from it: your speeds must add up to 33 or a little more.
  moral: Braking distance is a sum that you can do before you need it.
turns:
  - {car: 1, roll: {yellow: [4], green: [2], white: [1, 1]}, speed: 11}
  - {car: 1, roll: {yellow: [4], green: [2], white: [1, 1]}, speed: 9}
  - {car: 1, roll: {yellow: [4], green: [2], white: [1, 1]}, speed: 8}
  - {car: 1, roll: {yellow: [4], green: [2], white: [1, 1]}, speed: 5}
  - {car: 1, roll: {yellow: [4], green: [2], white: [1, 1]}, speed: 0}
