format: 2
kind: car
name: Ghost
about: "Quick and sure-footed, with armor that bites back."
color: "#eef0f2"
cut: [[9, 0], [9, 3]]
parts:
  - {part: wing, die: d8, at: [9, 0], level: 1, color: "#a9d6f5"}
  - {part: supercharger, at: [0, 1], color: "#eef0f2"}
  - {part: exhaust, at: [0, 0], pair: true, color: "#eef0f2"}
  - {part: reactive-armor, at: [6, 1], color: "#a9d6f5"}
  - {part: canopy, at: [2, 1]}
  - {part: nose-cone, at: [8, 1]}
  - {part: side-plates, at: [3, 0], pair: true, color: "#eef0f2"}
  - {part: fender, at: [6, 0], pair: true}
  - {part: eye-sticker, at: [7, 0], level: 1, pair: true}
  - {part: tail-fin, at: [0, 0], level: 1, pair: true, color: "#1467d2"}
