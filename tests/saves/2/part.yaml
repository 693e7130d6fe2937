format: 2
kind: part
name: lamp-post
role: yellow
size: [2, 1]
art: [[brick, main, 0, 0, 2, 1], [disc, steel, 1.5, 0.5, 0.45]]
bricks: [[plate-1x2, main, 0, 0, 0, 90], [round-brick-1x1, steel, 1, 0, 1, 0]]
