format: 1
kind: car
name: Café Racer
about: Uses every key of format 1.
color: "#0055bf"
chassis: {length: 12, width: 4}
parts:
  - {part: wing, die: d8}
  - {part: exhaust, at: [2, 0], turn: 0, color: silver, mirrored: true}
  - {part: cannon, range: -3}
  - windshield
whites: d8
off-road: true
