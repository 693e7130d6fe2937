kind: car
name: Hornet
about: "A d8 Yellow for the sharpest corners, and a sting."
color: "#f59a12"
parts:
  - {part: spoiler, die: d8, at: [0, 0], turn: 90}
  - {part: wing, at: [9, 0]}
  - {part: supercharger, at: [1, 1]}
  - {part: driver, at: [4, 1]}
  - {part: side-plates, at: [3, 0], color: "#26292e"}
  - {part: gun, at: [4, 3], range: -3}
  - {part: stripe-sticker, at: [7, 1], color: "#26292e"}
