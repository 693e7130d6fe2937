kind: car
name: Mudlark
about: "Off-road: sand, water, cones and debris cost it nothing."
color: "#8a6a3b"
off-road: true
parts:
  - {part: extra-wheels, at: [3, 0]}
  - {part: cylinders, at: [0, 1]}
  - {part: driver, at: [4, 1]}
  - {part: windshield, at: [6, 0]}
  - {part: headlights, at: [9, 0]}
  - {part: exhaust, at: [0, 0]}
  - {part: plate-2x1, at: [4, 0], color: "#5c7a3a"}
  - {part: plate-2x1, at: [4, 3], color: "#5c7a3a"}
  - {part: brick-2x2, at: [7, 1], color: "#5c7a3a"}
  - {part: gun, at: [0, 3], range: -6}
