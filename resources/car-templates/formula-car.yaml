format: 2
kind: car
name: Formula car
about: "All wings and engine."
color: "#c91a09"
chassis: {length: 14, width: 6}
cut: [[0, 0, 14, 1], [0, 5, 14, 1], [0, 1, 6, 1], [0, 4, 6, 1], [8, 1, 6, 1], [8, 4, 6, 1]]
wheels: {rear: {size: large, from-end: 3}, front: {size: small, from-end: 3}}
parts:
  - {part: cylinders, at: [2, 2], color: "#26292e"}
  - {part: supercharger, at: [0, 2], color: "#26292e"}
  - {part: brakes, at: [5, 2]}
  - {part: side-pod, at: [5, 1], pair: true}
  - {part: engine-cover, at: [3, 2], level: 1}
  - {part: cockpit, at: [6, 2], level: 1}
  - {part: long-nose, at: [9, 2]}
  - {part: wide-wing, at: [13, 0], color: "#f4f4f0"}
  - {part: tall-wing, at: [0, 1], level: 1}
  - {part: lettering, at: [1, 1], level: 2, turn: 90, text: TURBO, color: "#f4f4f0"}
  - {part: number, at: [9, 2], level: 1, text: "1", color: "#f4f4f0"}
  - {part: wing, die: d8, at: [13, 1], level: 1, color: "#c91a09"}
  - {part: reactive-armor, at: [6, 2]}
