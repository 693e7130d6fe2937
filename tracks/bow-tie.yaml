format: 2
kind: circuit
name: Bow Tie
about: A figure of eight with a level crossing. Look both ways.
laps: 1
width: 7.5
points: [[9.4, 9.4], [12.3, 11.3], [15.7, 12], [18.2, 12], [25.5, 12], [28, 12], [33, 10.7], [36.7, 7], [38, 2],
  [38, -2], [36.7, -7], [33, -10.7], [28, -12], [25.5, -12], [18.2, -12], [15.7, -12], [12.3, -11.3], [9.4, -9.4],
  [7.6, -7.6], [-7.6, 7.6], [-9.4, 9.4], [-12.3, 11.3], [-15.7, 12], [-21, 12], [-26, 10.7], [-29.7, 7], [-31, 2],
  [-31, -2], [-29.7, -7], [-26, -10.7], [-21, -12], [-15.7, -12], [-12.3, -11.3], [-9.4, -9.4], [-7.6, -7.6],
  [7.6, 7.6]]
start: 66.1
objects:
  - {object: cone, at: [-24.6, 8.2], destructible: true}
  - {object: cone, at: [-26.9, 6.1], destructible: true}
  - {object: tire-stack, at: [-28.4, 0], movable: true}
  - {object: sand, outline: [[-25.6, -6.4], [-27.6, -8.2], [-24.4, -10.8], [-20, -11.6], [-16, -10.6], [-16.4, -8.3], [-21, -8.3], [-23.6, -7.7]]}
  - {object: cone, at: [31.6, 8.2], destructible: true}
  - {object: cone, at: [33.9, 6.1], destructible: true}
  - {object: building, color: "#c91a09", outline: [[-23, -3], [-16, -3], [-16, 3], [-23, 3]]}
  - {object: building, color: "#c91a09", outline: [[18, -3.5], [29, -3.5], [29, 3.5], [18, 3.5]]}
  - {object: tent, at: [0, 11]}
  - {object: tent, at: [0, -11], color: "#1e62d0"}
  - {object: flowers, at: [-12, 0]}
  - {object: flowers, at: [12, 0]}
  - {object: flowers, at: [15, 1.6], color: "#ffffff"}
