# The nose meets y = -8 with the centre at y = -6.75. Square on, 4 to 6 hit: 3 of the 7 dice. The Yellow has 4 pips
# left, so the car does not spin. It rebounds at 7 - 3, tail first.
kind: scenario
game: burning-rubber
track: proving-ground.yaml
cars:
  - {car: test-mule.yaml, at: [0, -2], heading: 270, speed: 7}
turns:
  - {car: 1, roll: {yellow: [5]}, dice: {crash: [6, 1, 4, 3, 2, 4, 3]}}
