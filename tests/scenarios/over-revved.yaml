# At 13 the car is 2 over its top speed. One of the two engine dice is a 5, so the exhaust goes, and the one die of
# the fire check sets the car alight: a hit and a flame.
kind: scenario
game: burning-rubber
track: proving-ground.yaml
cars:
  - {car: test-mule.yaml, at: [0, 0], speed: 9}
turns:
  - {car: 1, roll: {green: [4]}, speed: 13, dice: {engine: [3, 5], fire: [6]}}
