kind: scenario
game: burning-rubber
name: Whites and braking
track: props/straight.yaml
rules: {preset: grand-prix}
cars:
  - {car: props/learner.yaml, at: [8, 0], speed: 10, lap: 1}
lesson:
  about: Two spare dice that do any job, and how to stop.
  goals:
    - say: You are at speed 10, and this is an emergency stop. Leave the ruler straight, and press Roll.
      until: rolled
    - say: >-
        Slowing by 1 is free, and each unit more costs a pip. Your Yellow shows only 1, but a White can take any die's
        job, and you rolled a 6. Choose speed 5 under the dice, see the bill, and press Go.
      until: {slowed-to: 5}
    - say: Roll again, and brake to speed 0.
      until: {slowed-to: 0}
    - say: >-
        Now get away. Roll, and choose speed 5 or more: your Green will be poor, so a White takes its job. Clicking a die
        changes its job.
      until: {sped-up-to: 5}
  fail-on: [crashed, lost-control, {sped-up-to: 11}, {round: 7}]
  moral: The best use of your dice is always proposed, but the choice is yours.
turns:
  - {car: 1, roll: {yellow: [1], green: [3], red: [2], white: [6, 2]}, white-as: [yellow], speed: 5}
  - {car: 1, roll: {yellow: [6], green: [2], red: [5], white: [3, 1]}, speed: 0}
  - {car: 1, roll: {yellow: [6], green: [1], red: [3], white: [6, 2]}, white-as: [green], speed: 6}
