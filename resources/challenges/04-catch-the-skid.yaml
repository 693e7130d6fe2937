kind: scenario
game: burning-rubber
name: Catch the skid
track:
  name: Black Ice
  stage: true
  theme: snow
  width: 12
  smooth: false
  points: [[0, 0], [62, 0]]
  start: 6
  objects:
    - {object: building, outline: [[30, -7], [36, -7], [36, 0.5], [30, 0.5]]}
rules: {preset: grand-prix}
cars:
  - {car: props/runabout.yaml, at: [9, -2], heading: -45, marker: [17, -2]}
lesson:
  about: Sideways on the ice, with a barn ahead.
  goals:
    - say: >-
        You are sliding straight at the barn, with your nose the wrong way. Catch the skid, miss the barn and get to
        the line. Your Yellow always shows 6, which is worth 3 in a skid.
      until: caught-skid
    - say: Caught! Now round the barn, and over the line.
      until: finished
  fail-on: [crashed, wiped-out, {round: 7}]
  hint: >-
    Swing the nose two clicks toward the marker. That takes all 3 pips, but one click off is close enough to grip.
  moral: Grip first, and steer afterwards.
turns:
  - {car: 1, ruler: [2], roll: {yellow: [6], green: [2], white: [1, 1]}}
  - {car: 1, ruler: [0, 0, 2, 1], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 10}
  - {car: 1, ruler: [0, -2], roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 11}
  - {car: 1, roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 11}
  - {car: 1, roll: {yellow: [6], green: [2], white: [1, 1]}, speed: 9}
