kind: championship
name: Three Strips Duel
about: Drag Race for two, on three strips, each longer than the last.
game: drag-race
tracks: [back-alley, chessboard, quarter-mile]
points: [1]
