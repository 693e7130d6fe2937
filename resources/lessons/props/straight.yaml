kind: circuit
name: Driving school
laps: 1
width: 9
points: [[0, 0], [20, 0], [40, 0], [60, 0], [69.9, 4.1], [74, 14], [69.9, 23.9], [60, 28], [40, 28], [20, 28], [0, 28],
  [-9.9, 23.9], [-14, 14], [-9.9, 4.1]]
start: 54
pit: {side: right, length: 16, width: 5}
