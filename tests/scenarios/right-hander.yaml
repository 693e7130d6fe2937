# From speed 3, a Green of 2 reaches 5. The worst hinge is two clicks, which costs 3 of the better Yellow's 5.
# The car goes 1 unit at 0 degrees, 2 at -30 and 2 at -45, to (4.146, -2.414).
kind: scenario
game: burning-rubber
track: proving-ground.yaml
cars:
  - {car: test-mule.yaml, at: [0, 0], speed: 3}
turns:
  - {car: 1, ruler: [-2, 0, -1], roll: {yellow: [1, 5], green: [2]}, speed: 5}
