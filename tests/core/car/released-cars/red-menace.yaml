kind: car
name: Red Menace
about: "A bit of everything: a good first car."
color: "#d3261a"
parts:
  - {part: spoiler, at: [0, 0], turn: 90}
  - {part: supercharger, at: [1, 1]}
  - {part: brakes, at: [3, 1]}
  - {part: driver, at: [4, 1]}
  - {part: windshield, at: [6, 0]}
  - {part: gun, at: [7, 2], range: -4}
  - {part: doors, at: [4, 3]}
  - {part: plate-2x1, at: [4, 0]}
  - {part: plate-2x1, at: [7, 1], color: "#f4f4f0"}
