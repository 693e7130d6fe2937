kind: car
name: Bulldozer
about: "Wide, tough and spiked: it wins every argument at close quarters."
color: "#5d6673"
chassis: {length: 11, width: 5}
parts:
  - {part: spikes, at: [11, 0]}
  - {part: brakes, at: [0, 0]}
  - {part: cylinders, at: [1, 2]}
  - {part: running-boards, at: [4, 0], color: "#f5c518"}
  - {part: side-plates, at: [4, 4], color: "#f5c518"}
  - {part: gun, at: [4, 1], range: -6}
  - {part: driver, at: [5, 2]}
  - {part: chequer-sticker, at: [9, 1], turn: 90, color: "#f5c518"}
  - {part: brick-2x1, at: [7, 2], turn: 90, color: "#26292e"}
  - {part: brick-1x1, at: [10, 4], color: "#c4281b"}
