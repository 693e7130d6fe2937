format: 2
kind: car
name: Mudlark
about: "Off-road: sand, water, cones and debris cost it nothing."
color: "#8a6a3b"
off-road: true
wheels: large
parts:
  - {part: extra-wheels, at: [4, 0], color: "#5c7a3a"}
  - {part: cylinders, at: [6, 1], color: "#5c7a3a"}
  - {part: driver, at: [3, 1], level: 1}
  - {part: windshield, at: [5, 0]}
  - {part: headlights, at: [9, 0], color: "#8a6a3b"}
  - {part: exhaust, at: [2, 0], level: 1, color: "#8a6a3b"}
  - {part: spare-wheel, at: [0, 1], color: "#5c7a3a"}
  - {part: brick-2x2, at: [2, 1], color: "#5c7a3a"}
  - {part: fender, at: [0, 0], pair: true}
  - {part: gun, at: [2, 3], level: 1, range: -6}
  - {part: fender, at: [6, 0], pair: true}
