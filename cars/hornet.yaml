format: 2
kind: car
name: Hornet
about: "A d8 Yellow for the sharpest corners, and a sting."
color: "#f59a12"
cut: [[9, 0], [9, 3]]
parts:
  - {part: spoiler, die: d8, at: [0, 0], level: 1, turn: 90, color: "#26292e"}
  - {part: wing, at: [9, 0], level: 1}
  - {part: supercharger, at: [7, 1], level: 1, color: "#26292e"}
  - {part: cab, at: [2, 0]}
  - {part: side-plates, at: [1, 0], level: 1, turn: 90}
  - {part: gun, at: [4, 2], level: 2, range: -3}
  - {part: turret, at: [3, 1], level: 1, color: "#26292e"}
  - {part: trunk, at: [0, 0]}
  - {part: hood, at: [7, 0]}
  - {part: bolt-sticker, at: [7, 0], level: 1, pair: true, color: "#26292e"}
  - {part: brick-1x1, at: [1, 3], level: 1}
