kind: strip
name: Chessboard
length: 8
lanes: 8
