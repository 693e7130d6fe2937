kind: circuit
name: Bow Tie
about: A figure of eight with a level crossing. Look both ways.
laps: 1
width: 7.5
points: [[12, 10], [22, 15], [32, 13], [37, 6], [37, -6], [32, -13], [22, -15], [12, -10], [0, 0], [-12, 10], [-22, 15], [-32, 13], [-37, 6], [-37, -6], [-32, -13], [-22, -15], [-12, -10], [0, 0]]
start: 40
objects:
  - {object: cone, at: [-36, 11], destructible: true}
  - {object: cone, at: [-38, 7.5], destructible: true}
  - {object: tire-stack, at: [-34, 0], movable: true}
  - {object: sand, outline: [[-28, -18], [-20, -18.6], [-17, -16.4], [-22, -16], [-28, -15.8]]}
  - {object: building, outline: [[-27, -4], [-19, -4], [-19, 4], [-27, 4]]}
  - {object: building, outline: [[19, -3], [27, -3], [27, 3], [19, 3]]}
