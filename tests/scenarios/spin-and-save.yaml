# Turn 1: three clicks cost 5 and the Yellow is 2. The odd die spins the car 3 clicks left, and it slides on to (7, 0).
# Turn 2: a Yellow of 3 counts 2, enough for three one-click hinges that bring the nose back in line.
kind: scenario
game: burning-rubber
track: proving-ground.yaml
cars:
  - {car: test-mule.yaml, at: [0, 0], speed: 7}
turns:
  - {car: 1, ruler: [0, -3], roll: {yellow: [2, 2]}, dice: {spin: [5]}}
  - {car: 1, ruler: [-1, -1, -1], roll: {yellow: [3]}, dice: {tire: [2]}}
