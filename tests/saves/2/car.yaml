format: 2
kind: car
name: Café Cruiser
author: Zoë
about: Has every key.
color: "#0055bf"
chassis: {length: 12, width: 6}
cut: [[5, 0, 2, 1], [11, 0, 1, 1]]
wheels: {rear: {size: monster, from-end: 3}, front: {size: small, from-end: 2, inset: 1}}
parts:
  - {part: lamp-post, at: [0, 2]}
  - {part: plate-4x1, at: [3, 2]}
  - {part: cannon, at: [3, 2], level: 1, range: -3}
  - {part: doors, at: [8, 0], pair: true}
  - {part: exhaust, at: [1, 0], color: "#c0c0c0", mirrored: true}
  - {part: number, at: [8, 2], text: "07"}
whites: 2d6
off-road: true
own-parts:
  - {name: lamp-post, role: yellow, size: [2, 1], art: [[brick, main, 0, 0, 2, 1], [disc, steel, 1.5, 0.5, 0.45]], bricks: [[plate-1x2, main, 0, 0, 0, 90], [round-brick-1x1, steel, 1, 0, 1, 0]]}
