kind: circuit
name: Playroom Grand Prix
about: "Everything at once: a hairpin, an S, a bottleneck, a pit, sand, water, cones and blockades."
laps: 1
width: 8
points: [[43, 0], [46.5, 0.9], [49.1, 3.5], [50, 7], [49.1, 10.5], [46.5, 13.1], [43, 14], [40.5, 14], [36.5, 14],
  [34, 14], [30.5, 14.9], [27.9, 17.5], [27, 21], [27.9, 24.5], [30.5, 27.1], [33, 28], [36.5, 28.9], [39.1, 31.5],
  [40, 35], [39.1, 38.5], [36.5, 41.1], [33, 42], [30.5, 42], [23, 42, 7], [16, 42, 3.6], [9, 42, 7], [2.5, 42],
  [0, 42], [-3.5, 41.1], [-6.1, 38.5], [-7, 35], [-7, 32.5], [-6.5, 30.3], [-4.9, 28.5], [-2.8, 27], [-1, 24.8],
  [-0.4, 22.1], [-1.1, 19.3], [-3, 17.2], [-6, 15.1], [-8.2, 12.6], [-9, 8], [-7.9, 4], [-5, 1.1], [-1, 0], [1.5, 0],
  [40.5, 0]]
start: 186.4
pit: {side: right, length: 14, width: 4}
objects:
  - {object: sand, outline: [[47, -2.6], [51, -0.2], [53.6, 4], [53.8, 9], [51.6, 13.4], [50.8, 9], [50.6, 5], [49, 1]]}
  - {object: tire-stack, at: [46.4, 7]}
  - {object: cone, at: [30.2, 19]}
  - {object: cone, at: [30.2, 23]}
  - {object: cone, at: [36.6, 33], destructible: true}
  - {object: cone, at: [36.6, 37], destructible: true}
  - {object: blockade, at: [27, 44.6], heading: 30}
  - {object: blockade, at: [29, 39.2], heading: 165, movable: true}
  - {object: water, outline: [[-2, 38.6], [2, 38.1], [6.4, 38.6], [7.4, 41], [3, 42.6], [-1.6, 41.6]]}
  - {object: tire-stack, at: [-1, 22], movable: true}
  - {object: building, outline: [[9, 7], [20, 7], [20, 13], [9, 13]]}
  - {object: building, outline: [[10, 17], [19, 17], [19, 25], [10, 25]]}
  - {object: building, outline: [[8, 28], [21, 28], [21, 35], [8, 35]]}
