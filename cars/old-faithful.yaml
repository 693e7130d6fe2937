format: 2
kind: car
name: Old Faithful
about: "Slow to hurt and easy to drive: plenty of body, and no weapons."
color: "#1a9c9c"
chassis: {length: 11, width: 4}
cut: [[10, 0], [10, 3]]
parts:
  - {part: brakes, at: [0, 1], color: "#26292e"}
  - {part: headlights, at: [10, 0], color: "#b4bcc6"}
  - {part: cylinders, at: [7, 1], color: "#26292e"}
  - {part: windshield, at: [6, 0], level: 1}
  - {part: driver, at: [4, 1]}
  - {part: running-boards, at: [3, 0], color: "#f4f4f0"}
  - {part: running-boards, at: [3, 3], color: "#f4f4f0"}
  - {part: cargo, at: [2, 1], color: "#8a5a2b"}
  - {part: fender, at: [7, 0], pair: true}
  - {part: fender, at: [0, 0], pair: true}
  - {part: plate-2x1, at: [1, 1], turn: 90}
  - {part: plate-2x1, at: [6, 1], turn: 90}
