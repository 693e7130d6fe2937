kind: scenario
game: burning-rubber
name: Drifting
track: props/bend.yaml
rules: {preset: grand-prix}
cars:
  - {car: props/learner.yaml, at: [60, -2], speed: 10, lap: 1}
lesson:
  about: Skid on purpose, and take a corner at half the price.
  goals:
    - say: >-
        At this speed the corner costs more pips than you are likely to roll. Drag to the inside of the bend, then press
        Drift and see the bill halve. Then press Roll.
      until: called-drift
      before: rolled
      otherwise: A drift is called before the roll. Drag into the bend, and press Drift.
    - say: A Yellow of 4 would not have held that bend without the drift. Press Go, and your tail swings out.
      until: drifted
      before: {round: 2}
      otherwise: A drift needs a bent hinge, and a move that reaches it. Drag further into the bend.
    - say: >-
        Now you are skidding, and must catch it. In a race the ruler is laid for you; here, drag toward the marker to
        swing the nose back, and press Roll. Then pick a green dot, and press Go.
      until: caught-skid
  fail-on: [crashed, lost-control, wiped-out, {round: 5}]
  moral: A drift keeps your speed through a tight corner, if the next roll lets you catch it. Leave room to slide.
turns:
  - car: 1
    ruler: [0, 2, 0, 0, 0, 0, 0, 0, 2]
    drift: true
    roll: {yellow: [4], green: [1], red: [2], white: [2, 1]}
    speed: 10
  - {car: 1, ruler: [-1], roll: {yellow: [6], green: [4], red: [3], white: [5, 2]}}
