kind: circuit
name: Kitchen Floor
about: Round the table legs, through a spill, and past a pit.
laps: 1
width: 8
points: [[0, 0], [18, 0], [36, 0], [47, 5], [49, 16], [42, 25], [31, 24, 7], [22, 19, 6.5], [13, 24, 7], [3, 29], [-8, 25], [-12, 14], [-9, 4]]
start: 22
pit: {side: right, length: 12, width: 4}
objects:
  - {object: cone, at: [45.5, 9]}
  - {object: cone, at: [46.2, 12]}
  - {object: cone, at: [46, 15]}
  - {object: tire-stack, at: [22, 21.6]}
  - {object: water, outline: [[-3, 29], [1, 27.6], [5, 28.4], [6, 31], [2, 32.6], [-2.5, 31.6]]}
  - {object: blockade, at: [-14.2, 14], heading: 90, movable: true}
  - {object: building, outline: [[2, 9], [10, 9], [10, 15], [2, 15]]}
  - {object: building, outline: [[31, 8], [39, 8], [39, 15], [31, 15]]}
