# They meet with the first car at (2.5, 0), and the markers at (11.5, 0) and (8, -0.4): 3.52 apart, so 3 dice each.
# Only the second car is hit, once, at its rear left: it turns one click left. Its marker moves 1 unit toward the
# other, which makes its velocity (3.994, 0.114): speed 3, within a click of its nose.
kind: scenario
game: burning-rubber
track: proving-ground.yaml
cars:
  - {car: test-mule.yaml, at: [0, 0], speed: 9}
  - {car: test-mule.yaml, at: [5, -0.4], speed: 3}
turns:
  - {car: 1, roll: {yellow: [3]}, dice: {crash: [2, 4, 3], rammed: [1, 6, 4]}}
