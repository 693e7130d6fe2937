format: 2
kind: car
name: Longshot
about: "A d8 cannon that hurts most from far away, and a co-driver to fire it."
color: "#7a3fb5"
chassis: {length: 12, width: 4}
cut: [[11, 0], [11, 3]]
parts:
  - {part: spoiler, at: [0, 0], level: 1, turn: 90, color: "#f4f4f0"}
  - {part: supercharger, at: [9, 1], level: 1, color: "#26292e"}
  - {part: co-driver, at: [4, 1]}
  - {part: driver, at: [6, 1]}
  - {part: cannon, die: d8, at: [1, 1], level: 2, range: 5}
  - {part: windshield, at: [8, 0]}
  - {part: truck-bed, at: [0, 0]}
  - {part: turret, at: [1, 1], level: 1, color: "#b4bcc6"}
  - {part: hood, at: [9, 0]}
  - {part: plate-4x1, at: [4, 0], pair: true}
  - {part: lettering, at: [4, 0], level: 1, pair: true, text: LONGSHOT, color: "#f4f4f0"}
