kind: car
name: Firecracker
about: "Rockets that sting at short range, and one big White."
color: "#ee5fa3"
whites: d8
parts:
  - {part: spoiler, at: [0, 0], turn: 90}
  - {part: exhaust, at: [1, 0]}
  - {part: exhaust, at: [1, 3]}
  - {part: brakes, at: [2, 1]}
  - {part: doors, at: [6, 3]}
  - {part: driver, at: [4, 1]}
  - {part: rockets, at: [7, 1], range: -5}
  - {part: chequer-sticker, at: [4, 0], color: "#f4f4f0"}
  - {part: chequer-sticker, at: [4, 3], color: "#f4f4f0"}
