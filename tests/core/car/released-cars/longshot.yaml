kind: car
name: Longshot
about: "A d8 cannon that hurts most from far away, and a co-driver to fire it."
color: "#7a3fb5"
chassis: {length: 12, width: 4}
parts:
  - {part: spoiler, at: [0, 0], turn: 90}
  - {part: supercharger, at: [1, 1]}
  - {part: co-driver, at: [3, 1]}
  - {part: driver, at: [5, 1]}
  - {part: cannon, die: d8, at: [7, 1], range: 5}
  - {part: windshield, at: [11, 0]}
