kind: scenario
game: burning-rubber
name: Your first corner
track: props/bend.yaml
rules: {preset: grand-prix}
cars:
  - {car: props/learner.yaml, at: [57, 0], speed: 5, lap: 1}
lesson:
  about: Lay the ruler, roll, and go. That is most of the game.
  goals:
    - say: >-
        Your car drives along the ruler. Drag from the car to the middle of the road, well into the bend, and the ruler
        bends to get there. Then press Roll.
      until: steered
      before: rolled
      otherwise: You rolled with the ruler straight, and the road is not. Drag into the bend first.
    - say: >-
        The Green die is how much speed you may add. The Yellow pays for steering, in pips: every bent hinge that you
        reach costs 2 or more, so a corner costs more the faster you take it. The ghost shows where you will stop.
        Press Go.
      until: moved
    - say: That is a whole turn. Keep the ghost on the road, and drive round the bend to the chequered line.
      until: finished
  fail-on: [crashed, lost-control, {round: 10}]
  moral: Drag, Roll, Go. In a race the dice are not so kind, so watch the odds under the ruler.
turns:
  - {car: 1, ruler: [0, 0, 0, 1, 0, 0, 0, 1], roll: {yellow: [6], green: [3], red: [2], white: [2, 1]}, speed: 8}
  - {car: 1, ruler: [0, 0, 1, 0, 0, 1, 0, 0, 0, 1], roll: {yellow: [6], green: [2], red: [4], white: [3, 1]}, speed: 10}
  - {car: 1, ruler: [0, 0, 1, 0, 0, 1, 0, 0, 0, 1], roll: {yellow: [6], green: [1], red: [1], white: [2, 4]}, speed: 10}
  - {car: 1, ruler: [0, 0, 1, 0, 0, 1], roll: {yellow: [6], green: [4], red: [3], white: [1, 3]}, speed: 10}
