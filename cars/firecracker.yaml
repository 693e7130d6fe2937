format: 2
kind: car
name: Firecracker
about: "Rockets that sting at short range, and one big White."
color: "#ee5fa3"
whites: d8
cut: [[9, 0], [9, 3]]
parts:
  - {part: spoiler, at: [0, 0], turn: 90, color: "#f4f4f0"}
  - {part: exhaust, at: [1, 0], color: "#ee5fa3"}
  - {part: exhaust, at: [1, 3], mirrored: true, color: "#ee5fa3"}
  - {part: brakes, at: [1, 1], color: "#26292e"}
  - {part: doors, at: [4, 0], pair: true}
  - {part: canopy, at: [2, 1], color: "#f4f4f0"}
  - {part: rockets, at: [6, 1], level: 2, range: -5}
  - {part: hood, at: [7, 0]}
  - {part: flames, at: [7, 0], level: 1, color: "#c91a09"}
  - {part: plate-4x1, at: [6, 0], turn: 90}
