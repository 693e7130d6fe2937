kind: scenario
game: burning-rubber
name: Shooting and jinking
track: props/straight.yaml
rules: {ties: roll}
cars:
  - {car: props/learner.yaml, at: [2, 2], speed: 3, lap: 1}
  - {car: {name: Bully, color: "#c91a09", parts: [wing, gun, doors, windshield, side-plates]}, at: [17, -2], speed: 3, lap: 1}
lesson:
  about: Knock bricks off a rival, and swerve out of its way.
  goals:
    - say: A target is named before the roll. Click the red car to take aim at it, then press Roll.
      until: took-aim
    - say: >-
        Press Go, then fire. Shots are paid with the pips that your Yellow has left. The Red is how many dice each shot
        rolls when the two markers are 10 apart, and there are fewer at other distances.
      until: hit
    - say: "It shoots back! Jink to the left or right: each click that you swerve dodges one hit."
      until: jinked
  fail-on: [crashed, wiped-out, {round: 5}]
  moral: One click is free, but two or more put you into a skid. Every hit that lands costs you a brick.
turns:
  - car: 1
    target: 2
    roll: {yellow: [4], green: [2], red: [5], white: [2, 1]}
    speed: 5
    shots: 3
    dice: {shot: [6, 2, 5, 3, 1, 4, 2, 4, 3, 1, 2, 4]}
  - car: 2
    target: 1
    roll: {yellow: [3], red: [6], white: [1, 1]}
    speed: 2
    from: start
    dice: {shot: [5, 3, 1, 4, 2]}
    jink: -1
