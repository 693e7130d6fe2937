kind: circuit
name: Playroom Grand Prix
about: "Everything at once: a hairpin, an S, a bottleneck, a pit, sand, water, cones and blockades."
laps: 1
width: 8
points: [[61, 0], [64.5, 0.9], [67.1, 3.5], [68, 7], [67.1, 10.5], [64.5, 13.1], [61, 14], [58.5, 14], [54, 14],
  [51.5, 14], [47.8, 15], [45, 17.8], [44, 22], [45, 25.8], [47.8, 28.5], [50, 29.5], [53.5, 30.4], [56.1, 33],
  [57, 37], [56.1, 40.5], [53.5, 43.1], [50, 44], [47.5, 44], [34, 44, 7], [26, 44, 3.6], [18, 44, 7], [3.5, 44],
  [1, 44], [-3, 42.9], [-5.9, 40], [-7, 36], [-7, 33.7], [-6.4, 31.3], [-4.8, 29.5], [-2.2, 27.8], [-0.3, 25.7],
  [0.4, 22.9], [-0.2, 20.1], [-2.1, 17.9], [-6.1, 15.1], [-8.2, 12.6], [-9, 8], [-7.9, 4], [-5, 1.1], [-1, 0],
  [1.5, 0], [58.5, 0]]
start: 214.3
pit: {side: right, length: 14, width: 4}
objects:
  - {object: sand, outline: [[65, -2.6], [69, -0.2], [71.6, 4], [71.8, 9], [69.6, 13.4], [68.8, 9], [68.6, 5], [67, 1]]}
  - {object: tire-stack, at: [64.4, 7]}
  - {object: cone, at: [47.2, 19.6]}
  - {object: cone, at: [47.2, 23.6]}
  - {object: cone, at: [53.6, 34.8], destructible: true}
  - {object: cone, at: [53.6, 38.6], destructible: true}
  - {object: blockade, at: [40, 46.8], heading: 30}
  - {object: blockade, at: [42, 41.2], heading: 165, movable: true}
  - {object: water, outline: [[1, 40.2], [6, 40.1], [11, 40.6], [12, 43], [7, 44.6], [1.4, 43.4]]}
  - {object: tire-stack, at: [-0.4, 23], movable: true}
  - {object: building, outline: [[14, 10], [34, 10], [34, 17], [14, 17]]}
  - {object: building, outline: [[18, 28], [26, 28], [26, 37], [18, 37]]}
  - {object: building, outline: [[29, 25], [37, 25], [37, 36], [29, 36]]}
