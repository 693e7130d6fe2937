kind: scenario
game: burning-rubber
name: Fire and the pit
track: props/straight.yaml
rules: {preset: grand-prix}
cars:
  - {car: props/learner.yaml, at: [24, -1], speed: 6, flames: 1, lap: 1}
lesson:
  about: Three flames and you explode. There are two ways to put them out.
  goals:
    - say: >-
        You are on fire. After your move each flame rolls a die, and a 6 means another flame and a hit. Drive straight
        on for now: Roll, then Go. A hit costs you a brick, and body points go first.
      until: damaged
    - say: >-
        Two flames! Idle Whites that add up to 6 would put them out, but yours will not. Drive into the pit, on your
        right before the line. It stops you safely at any speed.
      until: pitted
      before: finished
      otherwise: You drove past the pit. Drag into it, on your right before the line.
    - say: The crew put out the flames and fit new tires. Park, then drive out and cross the line.
      until: finished
  fail-on: [wiped-out, {round: 10}]
  moral: A stop costs all your speed, so pit only when flames or lost tires would cost you more.
turns:
  - {car: 1, roll: {yellow: [4], green: [2], red: [3], white: [2, 1]}, speed: 7, dice: {fire: [6]}, lose: [tire]}
  - {car: 1, ruler: [0, 0, -1], roll: {yellow: [5], green: [3], red: [1], white: [1, 3]}, speed: 9}
  - {car: 1, ruler: [0, 0, -1], roll: {yellow: [6], green: [5], red: [4], white: [3, 2]}, speed: 9, park: [47, -7], face: 45}
  - {car: 1, ruler: [0, 0, 0, 0, -1], roll: {yellow: [5], green: [6], red: [2], white: [1, 2]}, speed: 6}
  - {car: 1, roll: {yellow: [6], green: [4], red: [5], white: [2, 2]}, speed: 8}
