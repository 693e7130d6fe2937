format: 2
kind: circuit
name: Sandpit Sprint
about: The short way round every bend is through sand or water. Off-road cars love it.
theme: desert
laps: 1
width: 9
points: [[35.8, 0], [40, 1], [43.3, 3.6], [45.1, 7.5], [45.1, 11.7], [43.2, 15.6], [41.6, 17.5], [27.3, 34.7],
  [25.7, 36.7], [22.3, 39.3], [18, 40.3], [13.7, 39.3], [10.3, 36.7], [8.7, 34.7], [-5.6, 17.5], [-7.2, 15.6],
  [-9.1, 11.7], [-9.1, 7.5], [-7.3, 3.6], [-4, 1], [0.2, 0], [2.7, 0], [33.3, 0]]
start: 137.1
objects:
  - {object: sand, outline: [[33, 4.4], [33.4, 1.6], [39, 0.8], [43.6, 4], [45, 10], [42.4, 15.6], [39.2, 13], [40.7, 9.6], [39.6, 6.2], [36.6, 4.5]]}
  - {object: water, outline: [[30.6, 23.6], [33.6, 20], [36, 21], [35.4, 24.6], [32.6, 26.4]]}
  - {object: sand, outline: [[23, 32.6], [25.4, 34.8], [22, 38.8], [18, 40], [14, 38.8], [10.6, 34.8], [13, 32.6], [15, 34.8], [18, 35.8], [21, 34.8]]}
  - {object: water, outline: [[-3.2, 13], [-6.4, 15.6], [-9, 10], [-7.6, 4], [-3, 0.8], [2.6, 1.6], [3, 4.4], [-0.6, 4.5], [-3.6, 6.2], [-4.7, 9.6]]}
  - {object: tire-stack, at: [0.2, 29.4]}
  - {object: cone, at: [6, 26.2], destructible: true}
  - {object: cone, at: [4, 23.8], destructible: true}
  - {object: building, color: "#e9b93a", label: Sandcastle, outline: [[11, 11], [25, 11], [25, 19], [11, 19]]}
  - {object: palm, at: [18, 26]}
  - {object: ball, at: [30, 10], color: "#c91a09"}
  - {object: cactus, at: [5, 10]}
