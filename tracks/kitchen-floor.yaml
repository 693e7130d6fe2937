format: 2
kind: circuit
name: Kitchen Floor
about: Round the table legs, through a spill, and past a pit.
theme: floor
laps: 1
width: 8
points: [[37, 0], [43, 1.6], [47.4, 6], [49, 12], [49, 17], [47.7, 22], [44, 25.7], [39, 27], [37.3, 27],
  [34.2, 26.5], [31.5, 24.9], [27.4, 21.5], [24, 19.8], [20.2, 19.9], [16.8, 21.8], [15, 23.5], [13.4, 24.9],
  [11.6, 26.6], [8.8, 28.4], [5.5, 29], [0, 29], [-6, 27.4], [-10.4, 23], [-12, 17], [-12, 12], [-10.4, 6], [-6, 1.6],
  [0, 0], [2.5, 0], [34.5, 0]]
start: 148.3
pit: {side: right, length: 12, width: 4}
objects:
  - {object: cone, at: [44.4, 7.4]}
  - {object: cone, at: [46, 11]}
  - {object: cone, at: [46.2, 15]}
  - {object: tire-stack, at: [21.9, 22.6]}
  - {object: water, outline: [[-5, 23.4], [-1, 24.9], [4, 24.9], [6, 27], [3, 29], [-2, 29], [-6, 26.4]]}
  - {object: blockade, at: [-9.2, 14], heading: 90, movable: true}
  - {object: building, color: "#8a5a3c", label: Table leg, outline: [[2, 9], [10, 9], [10, 15], [2, 15]]}
  - {object: building, color: "#8a5a3c", label: Table leg, outline: [[31, 8], [39, 8], [39, 15], [31, 15]]}
  - {object: biscuit, at: [20, 9.5]}
  - {object: biscuit, at: [23.6, 11.6], size: 0.6}
  - {object: crayon, at: [15, 12], heading: 60, color: "#c91a09"}
