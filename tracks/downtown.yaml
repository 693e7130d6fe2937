format: 2
kind: circuit
name: Downtown
about: Square corners, blocks to hide behind, and a police roadblock.
theme: city
laps: 1
width: 9
smooth: false
points: [[0, 0], [52, 0], [52, 36], [28, 36], [28, 21], [0, 21]]
start: 26
pit: {side: right, length: 12, width: 4}
objects:
  - {object: building, color: "#e9b93a", label: Bank, outline: [[7, 6.5], [19, 6.5], [19, 14.5], [7, 14.5]]}
  - {object: building, color: "#c8472f", label: Fire station, outline: [[22, 6.5], [32, 6.5], [32, 14.5], [22, 14.5]]}
  - {object: building, color: "#3d74c4", label: Police, outline: [[35, 7], [45, 7], [45, 29], [35, 29]]}
  - {object: building, color: "#e8e4d8", label: Hotel, outline: [[6, 28], [21, 28], [21, 38], [6, 38]]}
  - {object: blockade, at: [54.9, 18]}
  - {object: blockade, at: [49.1, 18], destructible: true}
  - {object: cone, at: [53.6, 14.5]}
  - {object: cone, at: [55.2, 12.5]}
  - {object: water, outline: [[38, 36.5], [42, 35.6], [45, 37], [44, 39.8], [38.5, 39.6]]}
  - {object: tire-stack, at: [14, 24.4]}
  - {object: cone, at: [11, 18], destructible: true}
