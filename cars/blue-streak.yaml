format: 2
kind: car
name: Blue Streak
about: "The fastest there is, with little to hide behind."
color: "#1467d2"
cut: [[0, 0, 4, 1], [0, 3, 4, 1], [7, 0, 3, 1], [7, 3, 3, 1]]
wheels: {rear: large, front: small}
parts:
  - {part: spoiler, at: [0, 0], level: 1, turn: 90, color: "#f4f4f0"}
  - {part: cylinders, at: [1, 1], color: "#1467d2"}
  - {part: exhaust, at: [3, 0], level: 1, color: "#1467d2"}
  - {part: exhaust, at: [3, 3], level: 1, mirrored: true, color: "#1467d2"}
  - {part: side-plates, at: [4, 0], pair: true}
  - {part: cockpit, at: [4, 1]}
  - {part: long-nose, at: [7, 1]}
  - {part: badge, at: [7, 1], level: 1, color: "#f5c518"}
  - {part: wing, at: [10, 0], level: 1, color: "#f4f4f0"}
  - {part: plate-2x1, at: [0, 1], turn: 90}
