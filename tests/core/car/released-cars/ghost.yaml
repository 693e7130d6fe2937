kind: car
name: Ghost
about: "Quick and sure-footed, with armor that bites back."
color: "#eef0f2"
parts:
  - {part: wing, die: d8, at: [9, 0]}
  - {part: supercharger, at: [0, 1]}
  - {part: exhaust, at: [0, 0]}
  - {part: reactive-armor, at: [7, 1]}
  - {part: driver, at: [4, 1]}
  - {part: stripe-sticker, at: [2, 1], color: "#1467d2"}
  - {part: side-plates, at: [3, 3], color: "#1467d2"}
  - {part: plate-2x1, at: [4, 0], color: "#1467d2"}
