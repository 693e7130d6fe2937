kind: car
name: Hornet
about: "Corners like nothing else: two d8 Yellows."
color: "#f59a12"
parts:
  - {part: spoiler, die: d8, at: [0, 0], turn: 90}
  - {part: wing, die: d8, at: [9, 0]}
  - {part: supercharger, at: [1, 1]}
  - {part: driver, at: [4, 1]}
  - {part: side-plates, at: [3, 0], color: "#26292e"}
  - {part: plate-2x1, at: [4, 3], color: "#26292e"}
  - {part: stripe-sticker, at: [7, 1], color: "#26292e"}
