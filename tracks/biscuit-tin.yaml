kind: circuit
name: Biscuit Tin
about: A two-minute oval, wide and kind. Start here.
laps: 1
width: 9
points: [[-10, -11], [0, -11], [10, -11], [18, -7.8], [21, 0], [18, 7.8], [10, 11], [0, 11], [-10, 11], [-18, 7.8], [-21, 0], [-18, -7.8]]
start: 13
objects:
  - {object: cone, at: [3, 13.6], destructible: true}
  - {object: cone, at: [0, 12.6], destructible: true}
  - {object: cone, at: [-3, 13.6], destructible: true}
  - {object: sand, outline: [[22.6, -6], [24.4, -6], [25.6, 0], [24.4, 6], [22.6, 6], [23.2, 0]]}
  - {object: building, outline: [[-8, -2.5], [8, -2.5], [8, 2.5], [-8, 2.5]]}
