format: 2
kind: circuit
name: Biscuit Tin
about: A small oval, wide and kind. Start here.
laps: 1
width: 9
points: [[11, -11], [16.5, -9.5], [20.5, -5.5], [22, 0], [20.5, 5.5], [16.5, 9.5], [11, 11], [8.5, 11], [-8.5, 11],
  [-11, 11], [-16.5, 9.5], [-20.5, 5.5], [-22, 0], [-20.5, -5.5], [-16.5, -9.5], [-11, -11], [-8.5, -11], [8.5, -11]]
start: 106.8
objects:
  - {object: cone, at: [2.4, 7.3], destructible: true}
  - {object: cone, at: [0, 8], destructible: true}
  - {object: cone, at: [-2.4, 7.3], destructible: true}
  - {object: sand, outline: [[22.2, -6.6], [24.6, -7], [26, -3.6], [26.4, 0], [26, 3.6], [24.6, 7], [22.2, 6.6], [23.4, 3.4], [23.8, 0], [23.4, -3.4]]}
  - {object: building, color: "#1e62d0", label: BISCUITS, outline: [[-8, -2.5], [8, -2.5], [8, 2.5], [-8, 2.5]]}
  - {object: biscuit, at: [-12.6, 0.8]}
  - {object: biscuit, at: [12.4, -1]}
  - {object: biscuit, at: [13, 2.4], size: 0.7, color: "#8a5a3c"}
  - {object: flowers, at: [-11, -3.4]}
  - {object: biscuit, at: [25.5, 14], color: "#ee7fb4"}
  - {object: biscuit, at: [-25.5, -14]}
