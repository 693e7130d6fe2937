format: 2
kind: circuit
name: Hallway Flyover
about: Tape on the floorboards, and a bridge of bricks. Over it one way, and under it the other.
theme: floor
laps: 1
width: 9
points: [[41.4, 0], [44.7, 0.8], [47.2, 3.1], [48.4, 6.4], [47.8, 9.8], [47.1, 11.4], [45.7, 14.8], [44.9, 16.5],
  [42.2, 19.8], [38.1, 21], [35.6, 21], [14, 21], [11.5, 21], [7.8, 20], [5, 17.2], [4, 13.5], [4, 11], [4, -8.5],
  [4, -11], [3.1, -14.5], [0.5, -17.1], [-3, -18], [-7, -18], [-10.5, -17.1], [-13.1, -14.5], [-14, -11], [-14, -7],
  [-13.1, -3.5], [-10.5, -0.9], [-7, 0], [-4.5, 0], [38.9, 0]]
start: 47.9
bridges:
  - {at: [4, 0], over: first}
objects:
  - {object: building, color: "#c8472f", label: Shoe box, outline: [[13, 7.5], [31, 7.5], [31, 13.5], [13, 13.5]]}
  - {object: cone, at: [-5, -14.6], destructible: true}
  - {object: cone, at: [-10.6, -9], destructible: true}
  - {object: water, outline: [[25.6, -2], [25.6, -1.1], [24.3, -0.5], [22.7, -0.4], [21.3, -0.4], [19.7, -0.5], [18.4, -1.1], [18.4, -2], [19.1, -2.7], [19.9, -3.3], [21.1, -3.9], [22.9, -3.9], [24.1, -3.3], [24.9, -2.7]]}
  - {object: ball, at: [-5, -9], size: 1.2, color: "#c91a09"}
  - {object: brick, at: [38, 10], heading: 30}
  - {object: crayon, at: [-7, 10], heading: 25}
  - {object: sign, at: [19, -9], label: MIND YOUR HEAD}
