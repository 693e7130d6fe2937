kind: circuit
name: Playroom Grand Prix
about: "Everything at once: a hairpin, an S, a bottleneck, a pit, sand, water, cones and blockades."
laps: 1
width: 8
points: [[0, 0], [20, 0], [40, 0], [58, 0], [66, 2.5], [68, 8], [63, 13], [53, 14], [45, 19], [46, 27], [54, 32], [55, 40],
  [47, 45], [35, 44, 6], [26, 43, 3.6], [17, 44, 6], [6, 45], [-4, 40], [-4, 31], [4, 25], [3, 18], [-7, 14], [-9, 5]]
start: 28
pit: {side: right, length: 14, width: 4}
objects:
  - {object: sand, outline: [[66, -1.6], [70, 1], [72, 7], [70, 12.6], [68.8, 8], [68, 3.4]]}
  - {object: tire-stack, at: [63.4, 7]}
  - {object: cone, at: [47.6, 21.4]}
  - {object: cone, at: [48.2, 24.4]}
  - {object: cone, at: [51.6, 34.6], destructible: true}
  - {object: cone, at: [52.2, 37.6], destructible: true}
  - {object: blockade, at: [38.5, 47.2], heading: 30}
  - {object: blockade, at: [40, 41.8], heading: 165, movable: true}
  - {object: water, outline: [[2, 45.4], [6, 44], [11, 44.6], [12, 47.6], [7, 49], [2.4, 48]]}
  - {object: tire-stack, at: [1.4, 21.8], movable: true}
  - {object: building, outline: [[14, 10], [34, 10], [34, 17], [14, 17]]}
  - {object: building, outline: [[18, 28], [26, 28], [26, 37], [18, 37]]}
  - {object: building, outline: [[29, 25], [37, 25], [37, 36], [29, 36]]}
