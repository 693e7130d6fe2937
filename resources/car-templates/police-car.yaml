format: 2
kind: car
name: Police car
about: "Built for the chase, with a bar for shoving."
color: "#26292e"
chassis: {length: 11, width: 4}
cut: [[10, 0], [10, 3]]
parts:
  - {part: brakes, at: [0, 1]}
  - {part: supercharger, at: [2, 1]}
  - {part: cylinders, at: [7, 1]}
  - {part: doors, at: [4, 0], pair: true, color: "#f4f4f0"}
  - {part: reinforcement, at: [10, 0], color: "#26292e"}
  - {part: driver, at: [4, 1]}
  - {part: trunk, at: [0, 0], level: 1}
  - {part: cab, at: [2, 0], level: 1, color: "#f4f4f0"}
  - {part: hood, at: [7, 0], level: 1}
  - {part: exhaust, at: [0, 3]}
  - {part: light-bar, at: [4, 0], level: 2}
  - {part: lettering, at: [8, 0], level: 2, turn: 90, text: POLICE, color: "#f4f4f0"}
