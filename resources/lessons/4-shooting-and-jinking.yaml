kind: scenario
game: burning-rubber
name: Shooting and jinking
track: props/straight.yaml
rules: {preset: grand-prix}
cars:
  - {car: props/learner.yaml, at: [14, 2], speed: 3, lap: 1}
  - {car: {name: Leader, color: "#c91a09", parts: [wing, gun, doors, windshield, side-plates]}, at: [29, -2], speed: 3, lap: 1}
  - {car: {name: Bully, color: "#0055bf", parts: [wing, cylinders, gun, doors, windshield]}, at: [7, -2], speed: 3, lap: 1}
lesson:
  about: Knock bricks off the car ahead, and dodge the one behind.
  goals:
    - say: >-
        You may shoot only at a car that is ahead of you in the race, and you name it before the roll. Click the red car
        to take aim at it, then press Roll.
      until: took-aim
      before: rolled
      otherwise: You rolled with no target. Click the red car first.
    - say: >-
        Press Go, then fire. Shots are paid with the pips that your Yellow has left. Each rolls up to 3 dice: the
        higher your Red, and the nearer the two markers are to 10 apart, the more.
      until: hit
    - say: >-
        The leader cannot shoot back, but the car behind you can! Jink to the left or right: each click that you swerve
        dodges one hit.
      until: jinked
  fail-on: [crashed, wiped-out, {round: 5}]
  moral: One click is free, but two or more put you into a skid. Every hit that lands costs you a brick.
turns:
  - car: 1
    target: 2
    roll: {yellow: [4], green: [2], red: [6], white: [2, 1]}
    speed: 5
    shots: 3
    dice: {shot: [6, 2, 5, 3, 1, 4, 2, 4, 3]}
  - {car: 2, roll: {yellow: [3], red: [6], white: [1, 1]}, speed: 3}
  - car: 3
    target: 1
    roll: {yellow: [3], green: [1], red: [6], white: [1, 1]}
    speed: 4
    dice: {shot: [5, 3, 1]}
    jink: -1
