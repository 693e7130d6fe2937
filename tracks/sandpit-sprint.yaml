kind: circuit
name: Sandpit Sprint
about: The short way round every bend is through sand or water. Off-road cars love it.
laps: 1
width: 9
points: [[0, 0], [20, 0], [38, 0], [47, 6], [44, 17], [33, 28, 8], [22, 37], [12, 37], [4, 27, 8], [-7, 16], [-9, 5]]
start: 20
objects:
  - {object: sand, outline: [[36, 1.4], [42, 2.4], [45.6, 7], [44.6, 12], [41.4, 11], [41.6, 7], [36.5, 4.6]]}
  - {object: water, outline: [[32, 26], [36, 23.5], [38, 25], [35.6, 29], [32.5, 29.6]]}
  - {object: sand, outline: [[24, 32], [21, 36.6], [14, 37], [10, 32], [13, 31.4], [17, 33.4], [21, 31.6]]}
  - {object: water, outline: [[-6.4, 15], [-7.6, 8], [-4.6, 3.6], [-2.6, 5.6], [-4, 9], [-3, 14]]}
  - {object: tire-stack, at: [1.2, 27.4]}
  - {object: cone, at: [3.6, 24], destructible: true}
  - {object: cone, at: [1.6, 21.6], destructible: true}
  - {object: building, outline: [[12, 11], [26, 11], [26, 19], [12, 19]]}
