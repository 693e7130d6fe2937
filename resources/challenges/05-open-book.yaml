kind: scenario
game: drag-race
name: Open book
drivers:
  - {name: Challenger, square: F5}
  - {name: Show-off, square: B2}
lesson:
  about: You know both of its plans. Win in two.
  goals:
    - say: >-
        Win in two turns. From the top, your rival will play small blue, large green, medium red; and then medium
        green, large yellow, small green. It needs two steps, and you need three.
      until: won
  fail-on: [lost, {round: 3}]
  hint: >-
    You need all three greens to act, and none may meet a blue. Blue cancels its greens, whatever the size. Your small
    green can only tie with a small pyramid.
  moral: Against a real rival, what it has left is nearly as good as an open book.
turns:
  - [B3 B1 G2, B1 G3 R2]
  - [B2 G3 G1, G2 Y3 G1]
