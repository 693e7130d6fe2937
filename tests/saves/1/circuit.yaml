format: 1
kind: circuit
name: Tea Tray
about: Uses every key of format 1.
laps: 2
width: 8
smooth: false
closed: true
draft: false
start: 25.5
points: [[0, 0], [50, 0], [50, 30, 6.5], [0, 30]]
pit: {side: left, length: 10, width: 4}
objects:
  - {object: cone, at: [40, 1.5], destructible: true}
  - {object: tire-stack, at: [48, 15], movable: true}
  - {object: blockade, at: [20, 33], heading: 10}
  - {object: building, outline: [[20, 12], [30, 12], [30, 18], [20, 18]]}
  - {object: sand, outline: [[-4, 10], [0, 10], [0, 14]]}
  - {object: water, outline: [[30, 27], [34, 27], [34, 30]]}
