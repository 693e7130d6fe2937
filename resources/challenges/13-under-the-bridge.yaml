kind: scenario
game: burning-rubber
name: Under the bridge
track:
  name: Sniper's Bridge
  stage: true
  theme: city
  width: 7
  smooth: false
  points: [[0, -14], [0, 16], [3, 23], [10, 26], [17, 26], [24, 23], [27, 16], [27, 10], [24, 3], [17, 0], [8, 0], [-8, 0], [-30, 0]]
  start: 4
  bridges:
    - {at: [0, 0], over: first}
rules: {preset: grand-prix, catch-up: false, gunnery: as-printed}
cars:
  - {car: props/runabout.yaml, at: [24, 3], heading: -135, speed: 7}
  - {car: {name: Sniper, color: "#1b2a34", parts: [spoiler, cylinders, cannon]}, at: [0, 9], heading: 90}
lesson:
  about: There is one place where it cannot see you.
  goals:
    - say: >-
        The sniper on the upper road fires after your second, third and fourth moves, and cannot miss. Be under the
        bridge, or within 4 units of it, all three times. Your Yellow always shows 6, and your Green 3.
      until: under-bridge
    - say: Stay within 4 units of the bridge until the sniper has fired after your fourth move. Then run for the line.
      until: finished
  fail-on: [crashed, damaged, {round: 7}]
  hint: >-
    Hurry in, and then brake hard: the shelter is only 15 units long. Keep just enough speed to get to the line in the
    two turns that are left.
  moral: Nobody on one level of a bridge can shoot at the other.
turns:
  - {car: 1, ruler: [0, 0, -2, -1], roll: {yellow: [6], green: [3], white: [1, 1]}, speed: 10}
  - {car: 2, roll: {yellow: [2], green: [1], red: [1], white: [1, 1]}}
  - {car: 1, ruler: [0, 0, 0, 2, 0, 0, 0, -2], roll: {yellow: [6], green: [3], white: [1, 1]}, speed: 10}
  - {car: 2, target: 1, roll: {yellow: [2], green: [1], red: [1], white: [1, 1]}, dice: {shot: [6, 6, 6, 6, 6, 6]}}
  - {car: 1, roll: {yellow: [6], green: [3], white: [1, 1]}, speed: 6}
  - {car: 2, target: 1, roll: {yellow: [2], green: [1], red: [1], white: [1, 1]}, dice: {shot: [6, 6, 6, 6, 6, 6]}}
  - {car: 1, roll: {yellow: [6], green: [3], white: [1, 1]}, speed: 6}
  - {car: 2, target: 1, roll: {yellow: [2], green: [1], red: [1], white: [1, 1]}, dice: {shot: [6, 6, 6, 6, 6, 6]}}
  - {car: 1, roll: {yellow: [6], green: [3], white: [1, 1]}, speed: 9}
  - {car: 2, roll: {yellow: [2], green: [1], red: [1], white: [1, 1]}}
  - {car: 1, roll: {yellow: [6], green: [3], white: [1, 1]}, speed: 11}
