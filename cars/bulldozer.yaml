format: 2
kind: car
name: Bulldozer
about: "Wide, tough and spiked: it wins every argument at close quarters."
color: "#5d6673"
chassis: {length: 11, width: 5}
cut: [[9, 0, 2, 1], [9, 4, 2, 1]]
wheels: {rear: small, front: {size: small, from-end: 4}}
parts:
  - {part: spikes, at: [11, 0]}
  - {part: brakes, at: [0, 1], color: "#26292e"}
  - {part: cylinders, at: [6, 1], color: "#26292e"}
  - {part: running-boards, at: [1, 0], level: 1, pair: true, color: "#f5c518"}
  - {part: side-plates, at: [6, 3], color: "#f5c518"}
  - {part: gun, at: [3, 2], level: 1, range: -6}
  - {part: square-cab, at: [1, 1], color: "#f5c518"}
  - {part: tread, at: [0, 0], pair: true}
  - {part: dozer-blade, at: [9, 0], color: "#f5c518"}
  - {part: spike, at: [11, 4], color: "#dd3b30"}
  - {part: beacon, at: [2, 2], level: 1}
  - {part: grille, at: [4, 1], color: "#f5c518"}
  - {part: grille, at: [5, 1], color: "#f5c518"}
  - {part: plate-2x1, at: [4, 3], color: "#f5c518"}
  - {part: brick-1x1, at: [0, 3], color: "#26292e"}
