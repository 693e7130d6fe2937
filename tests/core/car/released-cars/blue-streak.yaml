kind: car
name: Blue Streak
about: "The fastest there is, with little to hide behind."
color: "#1467d2"
parts:
  - {part: spoiler, at: [0, 0], turn: 90}
  - {part: cylinders, at: [1, 1]}
  - {part: exhaust, at: [1, 0]}
  - {part: exhaust, at: [1, 3]}
  - {part: side-plates, at: [4, 0]}
  - {part: driver, at: [4, 1]}
  - {part: stripe-sticker, at: [6, 1], color: "#f4f4f0"}
  - {part: nose-cone, at: [8, 1], color: "#f4f4f0"}
  - {part: wing, at: [10, 0]}
