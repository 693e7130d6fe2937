format: 2
kind: car
name: Red Menace
about: "A bit of everything: a good first car."
color: "#d3261a"
cut: [[9, 0], [9, 3]]
parts:
  - {part: spoiler, at: [0, 0], level: 1, turn: 90, color: "#f4f4f0"}
  - {part: supercharger, at: [6, 1], level: 2, color: "#26292e"}
  - {part: brakes, at: [2, 1], color: "#26292e"}
  - {part: driver, at: [3, 1]}
  - {part: windshield, at: [5, 0]}
  - {part: gun, at: [6, 3], level: 1, range: -4}
  - {part: doors, at: [3, 0], pair: true}
  - {part: trunk, at: [0, 0]}
  - {part: hood, at: [7, 0]}
  - {part: racing-stripes, at: [7, 1], level: 1, color: "#f4f4f0"}
  - {part: plate-4x1, at: [6, 0], turn: 90}
  - {part: brick-1x1, at: [2, 0], pair: true}
