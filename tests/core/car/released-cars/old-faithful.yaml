kind: car
name: Old Faithful
about: "Slow to hurt and easy to drive: plenty of body, and no weapons."
color: "#1a9c9c"
chassis: {length: 11, width: 4}
parts:
  - {part: brakes, at: [0, 1]}
  - {part: headlights, at: [10, 0]}
  - {part: cylinders, at: [7, 1]}
  - {part: windshield, at: [6, 0]}
  - {part: driver, at: [4, 1]}
  - {part: running-boards, at: [2, 0], color: "#f4f4f0"}
  - {part: running-boards, at: [2, 3], color: "#f4f4f0"}
  - {part: brick-2x2, at: [1, 1], color: "#8a5a2b"}
