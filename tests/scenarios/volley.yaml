# The markers end at x = 8 and 18, which is 2 off the cannon's best: each of three shots rolls 5 - 2 dice. With the
# move they cost 4 pips. Four dice hit. Jinking two clicks right dodges two, and leaves the target skidding.
kind: scenario
game: burning-rubber
track: proving-ground.yaml
cars:
  - {car: test-mule.yaml, at: [0, 0], speed: 4}
  - {car: test-mule.yaml, at: [12, 0], speed: 6}
turns:
  - {car: 1, target: 2, roll: {yellow: [4], red: [5]}, shots: 3, jink: -2, dice: {shot: [5, 2, 6, 6, 1, 4, 3, 5, 2]}}
