format: 2
kind: circuit
name: Playroom Grand Prix
about: "Everything at once: a hairpin, an S, a bottleneck, a pit, sand, water, cones and blockades."
theme: floor
laps: 1
width: 8
points: [[38, 0], [41.5, 0.9], [44.1, 3.5], [45, 7], [44.1, 10.5], [41.5, 13.1], [38, 14], [35.5, 14], [31.5, 14],
  [29, 14], [25.5, 14.9], [22.9, 17.5], [22, 21], [22.9, 24.5], [25.5, 27.1], [28, 28], [31.5, 28.9], [34.1, 31.5],
  [35, 35], [34.1, 38.5], [31.5, 41.1], [28, 42], [25.5, 42], [19, 42, 7], [13.5, 42, 3.6], [8, 42, 7], [2.5, 42],
  [0, 42], [-3.5, 41.1], [-6.1, 38.5], [-7, 35], [-7, 32.5], [-6.5, 30.3], [-4.9, 28.5], [-2.8, 27], [-1, 24.8],
  [-0.4, 22.1], [-1.1, 19.3], [-3, 17.2], [-6, 15.1], [-8.2, 12.6], [-9, 8], [-7.9, 4], [-5, 1.1], [-1, 0], [1.5, 0],
  [35.5, 0]]
start: 176.4
pit: {side: right, length: 14, width: 4}
objects:
  - {object: sand, outline: [[42, -2.6], [46, -0.2], [48.6, 4], [48.8, 9], [46.6, 13.4], [45.8, 9], [45.6, 5], [44, 1]]}
  - {object: tire-stack, at: [41.4, 7]}
  - {object: cone, at: [25.2, 19]}
  - {object: cone, at: [25.2, 23]}
  - {object: cone, at: [31.6, 33], destructible: true}
  - {object: cone, at: [31.6, 37], destructible: true}
  - {object: blockade, at: [22, 44.6], heading: 30}
  - {object: blockade, at: [24, 39.2], heading: 165, movable: true}
  - {object: water, outline: [[-2, 38.6], [2, 38.1], [6.4, 38.6], [7.4, 41], [3, 42.6], [-1.6, 41.6]]}
  - {object: tire-stack, at: [-1, 22], movable: true}
  - {object: building, color: "#c91a09", outline: [[9, 7], [15, 7], [15, 13], [9, 13]]}
  - {object: building, color: "#f5c518", outline: [[10, 17], [14, 17], [14, 25], [10, 25]]}
  - {object: building, color: "#1e62d0", label: Toy box, outline: [[8, 28], [16, 28], [16, 35], [8, 35]]}
  - {object: ball, at: [30, 7]}
  - {object: brick, at: [22, 7.5], heading: 20, color: "#1f8a4c"}
  - {object: crayon, at: [2, 9], heading: -30}
