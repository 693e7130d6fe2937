kind: scenario
game: drag-race
name: Road hog
track: back-alley
drivers:
  - {name: Challenger, square: D3}
  - {name: Road Hog, square: A2}
lesson:
  about: A narrow alley, and a rival one step from home.
  goals:
    - say: >-
        Your rival is one step from home. From the top, it will play G3 B1 R2, then Y3 G1 B2, then G2 B3 Y1: green,
        blue, red and yellow, with 3 the largest. Stop every green, and win: get home first, or see it off the side.
      until: won
  fail-on: [lost, {round: 4}]
  hint: >-
    A larger pyramid of any color beats a green, but a swerve that acts moves you too, and you start at the edge. Only
    a blue stops its large green. Plan all nine before you play one.
  moral: Every pyramid must go somewhere. The art is in where you waste them.
turns:
  - [B3 B1 B2, G3 B1 R2]
  - [G3 G2 G1, Y3 G1 B2]
  - [R3 R2 Y1, G2 B3 Y1]
