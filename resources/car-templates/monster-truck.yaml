format: 2
kind: car
name: Monster truck
about: "It goes over what others go round."
color: "#1e62d0"
off-road: true
chassis: {length: 11, width: 8}
cut: [[0, 0, 11, 2], [0, 6, 11, 2]]
wheels: monster
parts:
  - {part: truck-bed, at: [0, 2]}
  - {part: truck-cab, at: [4, 2], level: 1}
  - {part: hood, at: [7, 2], level: 1}
  - {part: driver, at: [4, 3]}
  - {part: brakes, at: [6, 3]}
  - {part: cylinders, at: [7, 3]}
  - {part: flames, at: [7, 2], level: 2, color: "#f47b20"}
  - {part: supercharger, at: [7, 3], level: 3, color: "#b4bcc6"}
  - {part: roof-lamps, at: [4, 2], level: 2}
  - {part: spare-wheel, at: [1, 3], level: 1, color: "#f5c518"}
  - {part: reinforcement, at: [10, 2], color: "#b4bcc6"}
  - {part: side-plates, at: [4, 1], pair: true, color: "#f47b20"}
  - {part: exhaust, at: [1, 2], level: 1, pair: true, color: "#b4bcc6"}
