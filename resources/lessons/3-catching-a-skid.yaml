kind: scenario
game: burning-rubber
name: Catching a skid
track: props/straight.yaml
rules: {preset: grand-prix}
cars:
  - {car: props/learner.yaml, at: [34, 0], heading: 30, marker: [41, 0], lap: 1}
lesson:
  about: What happens when the Yellow cannot pay, and how to get out of it.
  goals:
    - say: >-
        You have spun. A skidding car slides to its marker, the diamond, whichever way it points. The ruler now only
        swings the nose: drag toward the marker, so that you end up facing the way you slide. Then press Roll.
      until: steered
      before: rolled
      otherwise: You rolled without swinging the nose. Drag from the car toward its marker first.
    - say: >-
        In a skid your dice count half, and they shift the marker in place of a speed. Any green dot catches the skid:
        pick one and press Go. If there is none, swing the nose further next turn.
      until: caught-skid
    - say: Caught! Lose control again straight away and you would wipe out, so drive gently to the line.
      until: finished
  fail-on: [crashed, wiped-out, {round: 10}]
  moral: >-
    A skid is caught when the nose is within one click of the way that the car slides. In a race, the likeliest swing is
    laid for you.
turns:
  - {car: 1, ruler: [-2], roll: {yellow: [6], green: [3], red: [2], white: [2, 1]}}
  - {car: 1, roll: {yellow: [5], green: [3], red: [4], white: [3, 1]}, speed: 10}
  - {car: 1, roll: {yellow: [6], green: [2], red: [1], white: [4, 2]}, speed: 10}
