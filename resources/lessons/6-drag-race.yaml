kind: scenario
game: drag-race
name: Drag Race
drivers:
  - {name: Learner, square: F5}
  - {name: Show-off, square: E3}
lesson:
  about: "The other game: no dice, only a good guess."
  goals:
    - say: >-
        Three steps forward take you off the far end, and win. Green is forward, but blue cancels it, and your rival
        always has blue on top. Stack your small blue, then your large green, then your medium green, and lock it in.
      until: {reached-file: 8}
    - say: >-
        The larger of each pair acts; if they are the same size, both do. Only your small green is left, and your rival
        will have its small red at the bottom. Put yours there too.
      until: won
  fail-on: [lost, {round: 3}]
  moral: A real rival does not tell. Watch which pyramids it has left, and guess.
turns:
  - [B1 G3 G2, B3 R2 Y1]
  - [R3 B2 G1, Y3 B2 R1]
