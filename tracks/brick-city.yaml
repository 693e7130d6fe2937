format: 2
kind: circuit
name: Brick City
about: Left of the town hall is short and twisty. Right of it is fast, but a water main has burst.
theme: city
laps: 1
width: 9
points: [[44.5, 0], [48.2, 1], [51, 3.7], [52, 7.5], [52, 9.3], [52, 11.7], [52, 13.5], [51, 17.2], [48.2, 20],
  [44.5, 21], [42.3, 21.6], [40.7, 23.2], [39.4, 25.4], [36, 30.9], [34.7, 33.1], [32.6, 35.2], [29.6, 36], [27.1, 36],
  [18.9, 36], [16.4, 36], [13.4, 35.2], [11.3, 33.1], [10, 30.9], [6.6, 25.4], [5.3, 23.2], [3.7, 21.6], [1.4, 21],
  [-2.3, 20], [-5, 17.2], [-6, 13.5], [-6, 11.7], [-6, 9.3], [-6, 7.5], [-5, 3.7], [-2.3, 1], [1.5, 0], [4, 0], [42, 0]]
start: 141.1
branches:
  - {points: [[45, 21], [40.2, 21], [37.9, 20.6], [33.3, 19], [30.6, 18.5], [28.1, 18.5], [17.9, 18.5], [15.4, 18.5], [12.7, 19], [8.1, 20.6], [5.8, 21], [1, 21]], width: 8}
objects:
  - {object: building, color: "#c8472f", label: Town hall, outline: [[17, 24], [29, 24], [29, 30], [17, 30]]}
  - {object: building, color: "#3d74c4", label: Police, outline: [[1, 6], [10, 6], [10, 13], [1, 13]]}
  - {object: building, color: "#e9b93a", label: Station, outline: [[13, 6], [33, 6], [33, 12.5], [13, 12.5]]}
  - {object: building, color: "#2f9a6a", label: Toy shop, outline: [[36, 6], [45, 6], [45, 13], [36, 13]]}
  - {object: water, outline: [[26.8, 34.2], [26.8, 35.4], [25.5, 36.2], [23.8, 36.4], [22.2, 36.4], [20.5, 36.2], [19.2, 35.4], [19.2, 34.2], [19.9, 33.2], [20.7, 32.3], [22.1, 31.6], [23.9, 31.6], [25.3, 32.3], [26.1, 33.2]]}
  - {object: grandstand, at: [17, -9], heading: 180}
  - {object: grandstand, at: [35, -9], heading: 180, color: "#1e62d0"}
  - {object: sign, at: [26, -8], color: "#c91a09", label: BRICK CITY}
