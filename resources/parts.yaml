# The part catalogue. A new part needs only an entry here.
#
# role    yellow, ranged, contact, green, body, co-driver or decoration
# size    dots forward and leftward, before the part is turned
# turn    the way that it sits unless a car says otherwise (default 0)
# home    where it is placed for you, as shares of the chassis: [0, 0] is rear right, [1, 1] front left
# tray    for decoration, where the garage keeps it: bodywork, details, stickers or bricks (the default)
# on-top  true if it is placed for you on other parts, and not on the chassis
# text    what its text shape says, unless a car says otherwise
# art     shapes from the bottom up, in dots from the part's rear right corner:
#         [brick, PAINT, x, y, length, width]   raised, with studs
#         [tile,  PAINT, x, y, length, width]   raised and smooth
#         [flat,  PAINT, x, y, length, width]   printed on
#         [tube,  PAINT, x, y, length, width]   a cylinder that lies along the longer side
#         [disc,  PAINT, x, y, radius]
#         [wedge, PAINT, x, y, x, y, x, y, ...] a raised polygon
#         [panel, PAINT, x, y, x, y, x, y, ...] glossy bodywork, with rounded corners
#         [pane,  PAINT, x, y, x, y, x, y, ...] a window
#         [slope, PAINT, x, y, x, y, x, y, ...] a face that falls away from its first side
#         [print, PAINT, x, y, x, y, x, y, ...] a polygon that is printed on
#         [spot,  PAINT, x, y, radius]          a circle that is printed on
#         [glow,  PAINT, x, y, radius]          the light round a lamp
#         [text,  PAINT, x, y, length, width]   the part's lettering, along the longer side
#       PAINT is main (the part's own colour), shade, tint, ink (black or white, to show on main), car, dark, steel,
#       glass, lamp, white, or a code such as "#c91a09".
# bricks  the real bricks that make it, each [BRICK, PAINT, x, y, height] or [BRICK, PAINT, x, y, height, turn].
#         BRICK is a brick or a group of bricks.yaml, x and y are its rear right dot once it is turned, and height is in
#         plates. PAINT may also be one of that file's paints. A part with no bricks is made of plain plates.

spoiler:
  role: yellow
  size: [4, 1]
  turn: 90
  home: [0, 0.5]
  art:
    - [tile, main, 0, 0.05, 4, 0.9]
    - [flat, shade, 0.3, 0.68, 3.4, 0.16]
    - [tile, dark, -0.05, -0.05, 0.3, 1.1]
    - [tile, dark, 3.75, -0.05, 0.3, 1.1]
  bricks:
    - [plate-1x2, dark, 1, 0, 0, 90]
    - [plate-1x2, dark, 1, 0, 1, 90]
    - [plate-1x4, main, 0, 0, 2, 90]
    - [tile-1x2, main, 1, 0, 3, 90]
    - [tile-1x1, dark, 0, 0, 3]
    - [tile-1x1, dark, 3, 0, 3]
wing:
  role: yellow
  size: [1, 4]
  home: [1, 0.5]
  art:
    - [wedge, main, 0, 0, 0.55, 0, 1, 1.5, 1, 2.5, 0.55, 4, 0, 4]
    - [flat, dark, 0.05, 1.75, 0.9, 0.5]
  bricks:
    - [plate-1x4, main, 0, 0, 0]
    - [low-slope-1x1, main, 0, 0, 1]
    - [tile-1x2, main, 0, 1, 1]
    - [low-slope-1x1, main, 0, 3, 1]
extra-wheels:
  role: yellow
  size: [1, 4]
  home: [0.35, 0.5]
  art:
    - [brick, main, 0, 1, 1, 2]
    - [tube, steel, 0.35, 0.6, 0.3, 0.45]
    - [tube, steel, 0.35, 2.95, 0.3, 0.45]
    - [tile, dark, -0.2, -0.3, 1.4, 1]
    - [tile, dark, -0.2, 3.3, 1.4, 1]
  bricks:
    - [plate-1x4, steel, 0, 0, 0]
    - [plate-1x2, main, 0, 1, 1]
    - [round-plate-1x1, dark, 0, 0, 1]
    - [round-plate-1x1, dark, 0, 3, 1]
headlights:
  role: yellow
  size: [1, 4]
  home: [1, 0.5]
  art:
    - [brick, main, 0, 0, 1, 4]
    - [disc, steel, 0.55, 0.55, 0.5]
    - [disc, lamp, 0.58, 0.55, 0.38]
    - [disc, steel, 0.55, 3.45, 0.5]
    - [disc, lamp, 0.58, 3.45, 0.38]
  bricks:
    - [plate-1x4, main, 0, 0, 0]
    - [round-plate-1x1, lamp, 0, 0, 1]
    - [grille-1x2, main, 0, 1, 1]
    - [round-plate-1x1, lamp, 0, 3, 1]
brakes:
  role: yellow
  size: [1, 2]
  home: [0.12, 0.5]
  art:
    - [tile, main, 0, 0, 1, 2]
    - [disc, steel, 0.5, 0.52, 0.38]
    - [disc, dark, 0.5, 0.52, 0.14]
    - [disc, steel, 0.5, 1.48, 0.38]
    - [disc, dark, 0.5, 1.48, 0.14]
  bricks: [[plate-1x2, main, 0, 0, 0], [round-tile-1x1, steel, 0, 0, 1], [round-tile-1x1, steel, 0, 1, 1]]

gun:
  role: ranged
  size: [3, 1]
  home: [1, 0.4]
  art:
    - [tube, dark, 1, 0.2, 2, 0.26]
    - [tube, dark, 1, 0.54, 2, 0.26]
    - [tile, steel, 2.3, 0.12, 0.25, 0.76]
    - [brick, main, 0, 0, 1, 1]
    - [tile, shade, 1, 0.1, 0.5, 0.8]
  bricks: [[gun, main, 0, 0, 0]]
cannon:
  role: ranged
  size: [3, 2]
  home: [0.9, 0.5]
  art:
    - [disc, dark, 1, 1, 1]
    - [tube, steel, 1, 0.68, 1.9, 0.64]
    - [tube, dark, 2.55, 0.58, 0.45, 0.84]
    - [disc, main, 1, 1, 0.82]
    - [disc, shade, 0.85, 1, 0.34]
  bricks:
    - [round-plate-2x2, dark, 0, 0, 0]
    - [pipe, main, 0, 0, 1]
    - [pipe, main, 0, 1, 1]
    - [tile-1x2, main, 0, 0, 4]
rockets:
  role: ranged
  size: [3, 2]
  home: [0.85, 0.5]
  art:
    - [tile, dark, 0.5, 0, 1.2, 2]
    - [wedge, main, 0, 0.02, 0.8, 0.5, 0, 0.98]
    - [wedge, main, 0, 1.02, 0.8, 1.5, 0, 1.98]
    - [tube, white, 0.2, 0.2, 2, 0.6]
    - [tube, white, 0.2, 1.2, 2, 0.6]
    - [wedge, main, 2.2, 0.2, 3, 0.5, 2.2, 0.8]
    - [wedge, main, 2.2, 1.2, 3, 1.5, 2.2, 1.8]
  bricks:
    - [plate-2x2, dark, 0, 0, 0]
    - [rocket, main, 0, 0, 1]
    - [rocket, main, 0, 1, 1]
    - [tile-1x2, main, 0, 0, 4]
spikes:
  role: contact
  size: [1, 4]
  home: [1, 0.5]
  art:
    - [wedge, steel, 0.3, 0.1, 1.1, 0.5, 0.3, 0.9]
    - [wedge, steel, 0.3, 1.1, 1.1, 1.5, 0.3, 1.9]
    - [wedge, steel, 0.3, 2.1, 1.1, 2.5, 0.3, 2.9]
    - [wedge, steel, 0.3, 3.1, 1.1, 3.5, 0.3, 3.9]
    - [tile, main, 0, 0, 0.4, 4]
  bricks:
    - [plate-1x4, main, 0, 0, 0]
    - [cone-1x1, steel, 0, 0, 1]
    - [cone-1x1, steel, 0, 1, 1]
    - [cone-1x1, steel, 0, 2, 1]
    - [cone-1x1, steel, 0, 3, 1]
reinforcement:
  role: contact
  size: [1, 4]
  home: [1, 0.5]
  art:
    - [tile, main, 0, 0.2, 0.6, 3.6]
    - [tube, steel, 0.5, 0, 0.5, 4]
    - [tile, dark, 0.1, 0.9, 0.95, 0.35]
    - [tile, dark, 0.1, 2.75, 0.95, 0.35]
  bricks: [[plate-1x4, main, 0, 0, 0], [tile-1x4, steel, 0, 0, 1]]
reactive-armor:
  role: contact
  size: [2, 2]
  home: [0.85, 0.5]
  art:
    - [tile, dark, 0, 0, 2, 2]
    - [tile, main, 0.1, 0.1, 0.85, 0.85]
    - [tile, shade, 1.05, 0.1, 0.85, 0.85]
    - [tile, shade, 0.1, 1.05, 0.85, 0.85]
    - [tile, main, 1.05, 1.05, 0.85, 0.85]
    - [disc, steel, 1, 1, 0.25]
  bricks: [[plate-2x2, dark, 0, 0, 0], [low-slope-1x2, main, 0, 0, 1, 180], [low-slope-1x2, main, 1, 0, 1]]

cylinders:
  role: green
  size: [3, 2]
  home: [0.2, 0.5]
  art:
    - [tile, main, 0, 0, 3, 2]
    - [disc, steel, 0.55, 0.52, 0.38]
    - [disc, steel, 1.5, 0.52, 0.38]
    - [disc, steel, 2.45, 0.52, 0.38]
    - [disc, steel, 0.55, 1.48, 0.38]
    - [disc, steel, 1.5, 1.48, 0.38]
    - [disc, steel, 2.45, 1.48, 0.38]
    - [disc, dark, 0.55, 0.52, 0.18]
    - [disc, dark, 1.5, 0.52, 0.18]
    - [disc, dark, 2.45, 0.52, 0.18]
    - [disc, dark, 0.55, 1.48, 0.18]
    - [disc, dark, 1.5, 1.48, 0.18]
    - [disc, dark, 2.45, 1.48, 0.18]
  bricks:
    - [plate-2x3, main, 0, 0, 0, 90]
    - [round-plate-1x1, steel, 0, 0, 1]
    - [round-plate-1x1, steel, 1, 0, 1]
    - [round-plate-1x1, steel, 2, 0, 1]
    - [round-plate-1x1, steel, 0, 1, 1]
    - [round-plate-1x1, steel, 1, 1, 1]
    - [round-plate-1x1, steel, 2, 1, 1]
supercharger:
  role: green
  size: [2, 2]
  home: [0.25, 0.5]
  art:
    - [tile, main, 0, 0, 2, 2]
    - [wedge, steel, 0.25, 0.55, 1.8, 0.25, 1.8, 1.75, 0.25, 1.45]
    - [disc, dark, 1.42, 0.58, 0.19]
    - [disc, dark, 1.42, 1, 0.19]
    - [disc, dark, 1.42, 1.42, 0.19]
  bricks:
    - [plate-2x2, main, 0, 0, 0]
    - [grille-slope-2x1, steel, 0, 0, 1, 180]
    - [grille-slope-2x1, steel, 0, 1, 1, 180]
exhaust:
  role: green
  size: [3, 1]
  home: [0.15, 0]
  art:
    - [tube, steel, 0, 0.1, 2.2, 0.36]
    - [tube, steel, 0, 0.54, 2.2, 0.36]
    - [flat, dark, 0, 0.12, 0.18, 0.76]
    - [brick, main, 1, 0, 2, 1]
  bricks: [[pipe, main, 0, 0, 0, 180]]

running-boards:
  role: body
  size: [4, 1]
  home: [0.5, 0]
  art:
    - [tile, main, 0, 0, 4, 1]
    - [flat, dark, 0.3, 0.22, 3.4, 0.14]
    - [flat, dark, 0.3, 0.62, 3.4, 0.14]
  bricks: [[plate-1x4, main, 0, 0, 0, 90], [grille-1x2, main, 0, 0, 1, 90], [grille-1x2, main, 2, 0, 1, 90]]
side-plates:
  role: body
  size: [3, 1]
  home: [0.5, 1]
  art:
    - [tile, steel, 0, 0, 3, 1]
    - [brick, main, 0, 0, 1, 1]
    - [brick, main, 2, 0, 1, 1]
  bricks:
    - [plate-1x3, main, 0, 0, 0, 90]
    - [plate-1x1, main, 0, 0, 1]
    - [tile-1x1, steel, 1, 0, 1]
    - [plate-1x1, main, 2, 0, 1]
windshield:
  role: body
  size: [1, 4]
  home: [0.66, 0.5]
  art:
    - [wedge, dark, 0, 0.1, 0.5, 0.15, 1, 0.8, 1, 3.2, 0.5, 3.85, 0, 3.9]
    - [wedge, glass, 0.14, 0.3, 0.45, 0.33, 0.86, 0.88, 0.86, 3.12, 0.45, 3.67, 0.14, 3.7]
    - [flat, white, 0.42, 2.3, 0.16, 0.8]
  bricks:
    - [plate-1x4, main, 0, 0, 0]
    - [window-1x2, glass, 0, 0, 1]
    - [window-1x2, glass, 0, 2, 1]
    - [tile-1x4, dark, 0, 0, 4]
doors:
  role: body
  size: [2, 1]
  home: [0.5, 1]
  art:
    - [tile, main, 0, 0, 2, 1]
    - [flat, glass, 0.75, 0.18, 1.05, 0.64]
    - [flat, dark, 0.2, 0.4, 0.38, 0.2]
  bricks: [[plate-1x2, main, 0, 0, 0, 90], [tile-1x2, main, 0, 0, 1, 90]]

co-driver:
  role: co-driver
  size: [2, 2]
  home: [0.4, 0.5]
  art:
    - [tile, dark, 0.05, 0.05, 1.9, 1.9]
    - [tile, main, 0.3, 0.22, 0.9, 1.56]
    - [disc, lamp, 0.95, 1, 0.62]
    - [wedge, dark, 1.2, 0.55, 1.55, 0.78, 1.55, 1.22, 1.2, 1.45]
  bricks: [[driver, main, 0, 0, 0]]

driver:
  role: decoration
  tray: details
  size: [2, 2]
  home: [0.5, 0.5]
  art:
    - [tile, dark, 0.05, 0.05, 1.9, 1.9]
    - [tile, shade, 0.25, 0.22, 0.9, 1.56]
    - [disc, white, 0.9, 1, 0.64]
    - [flat, car, 0.3, 0.86, 0.95, 0.28]
    - [wedge, glass, 1.18, 0.52, 1.54, 0.78, 1.54, 1.22, 1.18, 1.48]
  bricks: [[driver, white, 0, 0, 0]]
brick-1x1:
  role: decoration
  size: [1, 1]
  art: [[brick, main, 0, 0, 1, 1]]
  bricks: [[brick-1x1, main, 0, 0, 0]]
brick-2x1:
  role: decoration
  size: [2, 1]
  art: [[brick, main, 0, 0, 2, 1]]
  bricks: [[brick-1x2, main, 0, 0, 0, 90]]
brick-2x2:
  role: decoration
  size: [2, 2]
  art: [[brick, main, 0, 0, 2, 2]]
  bricks: [[brick-2x2, main, 0, 0, 0]]
plate-2x1:
  role: decoration
  size: [2, 1]
  art: [[tile, main, 0, 0, 2, 1]]
  bricks: [[plate-1x2, main, 0, 0, 0, 90]]
plate-4x1:
  role: decoration
  size: [4, 1]
  art: [[tile, main, 0, 0, 4, 1]]
  bricks: [[plate-1x4, main, 0, 0, 0, 90]]
nose-cone:
  role: decoration
  tray: bodywork
  size: [2, 2]
  home: [1, 0.5]
  art:
    - [wedge, main, 0, 0, 2, 0.6, 2, 1.4, 0, 2]
    - [flat, car, 0.05, 0.85, 1.9, 0.3]
  bricks: [[curve-2x2, main, 0, 0, 0]]
stripe-sticker:
  role: decoration
  tray: stickers
  size: [2, 2]
  home: [0.85, 0.5]
  art:
    - [tile, car, 0, 0, 2, 2]
    - [flat, main, 0.03, 0.4, 1.94, 0.42]
    - [flat, main, 0.03, 1.18, 1.94, 0.42]
  bricks: [[grille-1x2, main, 0, 0, 0, 90], [grille-1x2, main, 0, 1, 0, 90]]
chequer-sticker:
  role: decoration
  tray: stickers
  size: [2, 1]
  art:
    - [tile, main, 0, 0, 2, 1]
    - [flat, dark, 0.03, 0.03, 0.47, 0.47]
    - [flat, dark, 0.5, 0.5, 0.5, 0.47]
    - [flat, dark, 1, 0.03, 0.5, 0.47]
    - [flat, dark, 1.5, 0.5, 0.47, 0.47]
  bricks: [[tile-1x1, dark, 0, 0, 0], [tile-1x1, main, 1, 0, 0]]
flame-sticker:
  role: decoration
  tray: stickers
  size: [3, 1]
  home: [0.9, 0]
  art:
    - [tile, car, 0, 0, 3, 1]
    - [wedge, main, 2.9, 0.12, 2.9, 0.88, 0.9, 0.88, 1.6, 0.66, 0.15, 0.52, 1.7, 0.34, 1.2, 0.12]
    - [wedge, lamp, 2.85, 0.32, 2.85, 0.68, 1.6, 0.52]
  bricks: [[tile-1x2, main, 0, 0, 0, 90], [tile-1x1, yellow, 2, 0, 0]]
star-sticker:
  role: decoration
  tray: stickers
  size: [2, 2]
  home: [0.8, 0.5]
  art:
    - [tile, car, 0, 0, 2, 2]
    - [wedge, main, 1.8, 1, 1.21, 1.21, 1.2, 1.82, 0.81, 1.33, 0.23, 1.5, 0.58, 1, 0.23, 0.5, 0.81, 0.67, 1.2, 0.18, 1.21, 0.79]
  bricks: [[round-tile-2x2, main, 0, 0, 0]]
bolt-sticker:
  role: decoration
  tray: stickers
  size: [2, 1]
  home: [0.6, 0]
  art:
    - [tile, car, 0, 0, 2, 1]
    - [wedge, main, 0.12, 0.3, 1.05, 0.88, 1.1, 0.58, 1.9, 0.72, 0.9, 0.12, 0.85, 0.44]
  bricks: [[tile-1x2, main, 0, 0, 0, 90]]
eye-sticker:
  role: decoration
  tray: stickers
  size: [1, 1]
  home: [1, 0]
  art:
    - [tile, main, 0, 0, 1, 1]
    - [disc, white, 0.5, 0.5, 0.42]
    - [disc, dark, 0.62, 0.55, 0.2]
  bricks: [[round-tile-1x1, dark, 0, 0, 0]]
round-plate:
  role: decoration
  size: [1, 1]
  home: [0, 0]
  art: [[disc, main, 0.5, 0.5, 0.47]]
  bricks: [[round-plate-1x1, main, 0, 0, 0]]
corner-plate:
  role: decoration
  size: [2, 1]
  home: [1, 0]
  art:
    - [wedge, main, 0.03, 0.03, 1.97, 0.7, 1.97, 0.97, 0.03, 0.97]
  bricks: [[curve-2x1, main, 0, 0, 0]]
tail-fin:
  role: decoration
  tray: bodywork
  size: [3, 1]
  home: [0, 0]
  art:
    - [wedge, main, 0.03, 0.03, 2.97, 0.6, 2.97, 0.97, 0.6, 0.97]
    - [flat, white, 0.7, 0.66, 1.9, 0.14]
  bricks: [[curve-3x1, main, 0, 0, 0]]
grille:
  role: decoration
  tray: details
  size: [1, 2]
  home: [1, 0.5]
  art:
    - [tile, main, 0, 0, 1, 2]
    - [flat, dark, 0.18, 0.15, 0.14, 1.7]
    - [flat, dark, 0.43, 0.15, 0.14, 1.7]
    - [flat, dark, 0.68, 0.15, 0.14, 1.7]
  bricks: [[plate-1x2, dark, 0, 0, 0], [grille-1x2, main, 0, 0, 1]]

cab:
  role: decoration
  tray: bodywork
  size: [5, 4]
  home: [0.4, 0.5]
  art:
    - [panel, main, 3.9, 0.3, 3.75, -0.35, 4.15, -0.35, 4.35, 0.3]
    - [panel, main, 3.9, 3.7, 3.75, 4.35, 4.15, 4.35, 4.35, 3.7]
    - [panel, main, 0, 0, 0.1, 0, 4.9, 0, 5, 0, 5, 4, 4.9, 4, 0.1, 4, 0, 4]
    - [pane, glass, 1.1, 0.8, 0.3, 0.45, 0.12, 2, 0.3, 3.55, 1.1, 3.2]
    - [pane, glass, 3.45, 0.75, 4.45, 0.3, 4.85, 1.2, 4.9, 2, 4.85, 2.8, 4.45, 3.7, 3.45, 3.25]
    - [pane, glass, 0.75, 0.2, 2.2, 0.2, 2.2, 0.58, 1.3, 0.58]
    - [pane, glass, 0.75, 3.8, 2.2, 3.8, 2.2, 3.42, 1.3, 3.42]
    - [pane, glass, 2.4, 0.2, 4.05, 0.2, 3.25, 0.58, 2.4, 0.58]
    - [pane, glass, 2.4, 3.8, 4.05, 3.8, 3.25, 3.42, 2.4, 3.42]
    - [panel, main, 1.1, 0.72, 3.5, 0.72, 3.65, 2, 3.5, 3.28, 1.1, 3.28]
  bricks:
    - [plate-4x4, main, 0, 0, 0]
    - [plate-1x4, main, 4, 0, 0]
    - [slope-2x2, glass, 0, 0, 1, 180]
    - [slope-2x2, glass, 0, 2, 1, 180]
    - [brick-1x4, main, 2, 0, 1]
    - [slope-2x2, glass, 3, 0, 1]
    - [slope-2x2, glass, 3, 2, 1]
    - [plate-2x3, main, 1, 0, 4, 90]
    - [plate-2x3, main, 1, 2, 4, 90]
truck-cab:
  role: decoration
  tray: bodywork
  size: [3, 4]
  home: [0.55, 0.5]
  art:
    - [panel, dark, 1.9, 0.3, 1.8, -0.4, 2.2, -0.4, 2.3, 0.3]
    - [panel, dark, 1.9, 3.7, 1.8, 4.4, 2.2, 4.4, 2.3, 3.7]
    - [tile, main, 0, 0, 3, 4]
    - [pane, glass, 1.85, 0.65, 2.7, 0.25, 2.9, 2, 2.7, 3.75, 1.85, 3.35]
    - [pane, glass, 0.3, 0.16, 2.3, 0.16, 1.7, 0.5, 0.4, 0.5]
    - [pane, glass, 0.3, 3.84, 2.3, 3.84, 1.7, 3.5, 0.4, 3.5]
    - [pane, glass, 0.1, 0.8, 0.35, 0.9, 0.35, 3.1, 0.1, 3.2]
    - [panel, main, 0.35, 0.6, 1.9, 0.6, 2, 2, 1.9, 3.4, 0.35, 3.4]
    - [spot, "#ffa51f", 1.7, 1.4, 0.1]
    - [spot, "#ffa51f", 1.7, 2, 0.1]
    - [spot, "#ffa51f", 1.7, 2.6, 0.1]
  bricks:
    - [plate-2x3, main, 0, 0, 0, 90]
    - [plate-2x3, main, 0, 2, 0, 90]
    - [plate-2x4, main, 0, 0, 1]
    - [plate-1x4, main, 2, 0, 1]
    - [brick-1x4, main, 0, 0, 2]
    - [slope-2x2, glass, 1, 0, 2]
    - [slope-2x2, glass, 1, 2, 2]
    - [plate-2x4, main, 0, 0, 5]
hood:
  role: decoration
  tray: bodywork
  size: [3, 4]
  home: [1, 0.5]
  art:
    - [panel, main, 0, 0, 0, 0, 2.6, 0, 3, 0.9, 3, 3.1, 2.6, 4, 0, 4, 0, 4]
    - [print, tint, 0.15, 0.74, 2.3, 1.1, 0.15, 0.8]
    - [print, tint, 0.15, 3.26, 2.3, 2.9, 0.15, 3.2]
    - [panel, lamp, 2.2, 0.14, 2.6, 0.2, 2.92, 1, 2.6, 1]
    - [panel, lamp, 2.2, 3.86, 2.6, 3.8, 2.92, 3, 2.6, 3]
    - [flat, dark, 2.78, 1.3, 0.18, 1.4]
  bricks:
    - [plate-2x4, main, 0, 0, 0]
    - [tile-2x4, main, 0, 0, 1]
    - [low-slope-1x1, lamp, 2, 0, 0]
    - [low-slope-1x2, main, 2, 1, 0]
    - [low-slope-1x1, lamp, 2, 3, 0]
trunk:
  role: decoration
  tray: bodywork
  size: [2, 4]
  home: [0, 0.5]
  art:
    - [panel, main, 2, 0, 2, 0, 0.25, 0, 0, 0.9, 0, 3.1, 0.25, 4, 2, 4, 2, 4]
    - [flat, shade, 0.5, 0.6, 1.4, 0.07]
    - [flat, shade, 0.5, 3.33, 1.4, 0.07]
    - [panel, "#ff2a1f", 0.6, 0.12, 0.28, 0.15, 0.05, 1.1, 0.38, 1.1]
    - [panel, "#ff2a1f", 0.6, 3.88, 0.28, 3.85, 0.05, 2.9, 0.38, 2.9]
    - [flat, white, 0.04, 1.55, 0.16, 0.9]
  bricks:
    - [plate-1x4, main, 1, 0, 0]
    - [tile-1x4, main, 1, 0, 1]
    - [low-slope-1x1, red-lamp, 0, 0, 0, 180]
    - [low-slope-1x2, main, 0, 1, 0, 180]
    - [low-slope-1x1, red-lamp, 0, 3, 0, 180]
truck-bed:
  role: decoration
  tray: bodywork
  size: [4, 4]
  home: [0, 0.5]
  art:
    - [tile, main, 0, 0, 4, 4]
    - [flat, dark, 0.35, 0.45, 3.4, 3.1]
    - [flat, "#484d58", 0.5, 0.7, 3.1, 0.2]
    - [flat, "#484d58", 0.5, 1.3, 3.1, 0.2]
    - [flat, "#484d58", 0.5, 1.9, 3.1, 0.2]
    - [flat, "#484d58", 0.5, 2.5, 3.1, 0.2]
    - [flat, "#484d58", 0.5, 3.1, 3.1, 0.2]
    - [flat, "#ff2a1f", 0.04, 0.1, 0.2, 0.6]
    - [flat, "#ff2a1f", 0.04, 3.3, 0.2, 0.6]
  bricks:
    - [plate-4x4, dark, 0, 0, 0]
    - [plate-1x3, main, 1, 0, 1, 90]
    - [plate-1x3, main, 1, 3, 1, 90]
    - [plate-1x1, red-lamp, 0, 0, 1]
    - [plate-1x2, main, 0, 1, 1]
    - [plate-1x1, red-lamp, 0, 3, 1]
    - [tile-1x4, main, 0, 0, 2, 90]
    - [tile-1x4, main, 0, 3, 2, 90]
    - [tile-1x2, main, 0, 1, 2]
canopy:
  role: decoration
  tray: bodywork
  size: [4, 2]
  home: [0.55, 0.5]
  art:
    - [panel, main, 0, 0.3, 2.4, 0, 4, 0.45, 4, 1.55, 2.4, 2, 0, 1.7]
    - [pane, glass, 0.5, 0.55, 1.4, 0.25, 2.8, 0.25, 3.6, 0.6, 3.75, 1, 3.6, 1.4, 2.8, 1.75, 1.4, 1.75, 0.5, 1.45]
    - [flat, main, 1.5, 0.2, 0.16, 1.6]
  bricks:
    - [plate-2x4, main, 0, 0, 0, 90]
    - [slope-2x2, glass, 0, 0, 1, 180]
    - [slope-2x2, glass, 2, 0, 1]
    - [tile-2x2, main, 1, 0, 4]
cockpit:
  role: decoration
  tray: bodywork
  size: [3, 2]
  home: [0.5, 0.5]
  art:
    - [panel, main, 2.3, 0.2, 2.2, -0.35, 2.55, -0.35, 2.65, 0.2]
    - [panel, main, 2.3, 1.8, 2.2, 2.35, 2.55, 2.35, 2.65, 1.8]
    - [panel, main, 0, 0, 0, 0, 3, 0.1, 3, 0.1, 3, 1.9, 3, 1.9, 0, 2, 0, 2]
    - [panel, dark, 0.15, 0.3, 2, 0.3, 2.55, 0.8, 2.55, 1.2, 2, 1.7, 0.15, 1.7]
    - [tube, steel, 1.85, 0.65, 0.16, 0.7]
    - [disc, white, 1, 1, 0.58]
    - [flat, car, 0.45, 0.88, 0.85, 0.24]
    - [pane, glass, 1.2, 0.58, 1.58, 0.8, 1.58, 1.2, 1.2, 1.42]
  bricks:
    - [plate-2x3, main, 0, 0, 0, 90]
    - [driver, white, 0, 0, 1]
    - [plate-1x2, main, 2, 0, 1]
    - [low-slope-1x2, glass, 2, 0, 2]
long-nose:
  role: decoration
  tray: bodywork
  size: [4, 2]
  home: [1, 0.5]
  art:
    - [panel, main, 0, 0.08, 0, 0.08, 2.4, 0.25, 4, 0.7, 4, 1.3, 2.4, 1.75, 0, 1.92, 0, 1.92]
    - [print, white, 0.05, 0.8, 3.8, 0.92, 3.8, 1.08, 0.05, 1.2]
  bricks:
    - [plate-2x4, main, 0, 0, 0, 90]
    - [plate-2x2, main, 0, 0, 1]
    - [tile-2x2, main, 0, 0, 2]
    - [curve-2x2, main, 2, 0, 1]
engine-cover:
  role: decoration
  tray: bodywork
  size: [3, 2]
  home: [0.2, 0.5]
  art:
    - [panel, main, 0, 0.6, 1.6, 0.05, 3, 0, 3, 0, 3, 2, 3, 2, 1.6, 1.95, 0, 1.4]
    - [print, white, 0.15, 0.93, 2.3, 0.8, 2.3, 1.2, 0.15, 1.07]
    - [panel, dark, 2.35, 0.7, 2.92, 0.55, 2.92, 1.45, 2.35, 1.3]
  bricks:
    - [plate-2x3, main, 0, 0, 0, 90]
    - [curve-2x2, main, 0, 0, 1, 180]
    - [plate-1x2, main, 2, 0, 1]
    - [grille-1x2, dark, 2, 0, 2]
side-pod:
  role: decoration
  tray: bodywork
  size: [4, 1]
  home: [0.5, 0]
  art:
    - [panel, main, 0, 1, 0, 1, 0.3, 0.75, 1.8, 0, 4, 0, 4, 1, 4, 1]
    - [flat, dark, 3.62, 0.2, 0.26, 0.68]
    - [flat, shade, 1.9, 0.35, 0.12, 0.5]
    - [flat, shade, 2.2, 0.35, 0.12, 0.5]
    - [flat, shade, 2.5, 0.35, 0.12, 0.5]
  bricks:
    - [plate-1x4, main, 0, 0, 0, 90]
    - [curve-2x1, main, 0, 0, 1, 180]
    - [plate-1x2, main, 2, 0, 1, 90]
    - [grille-1x2, dark, 2, 0, 2, 90]
fender:
  role: decoration
  tray: bodywork
  size: [3, 1]
  home: [1, 0]
  art:
    - [panel, main, 0, 1, 0, 1, 0, 0.35, 0.7, -0.05, 2.3, -0.05, 3, 0.35, 3, 1, 3, 1]
  bricks:
    - [plate-1x3, main, 0, 0, 0, 90]
    - [low-slope-1x1, main, 0, 0, 1, 180]
    - [plate-1x1, main, 1, 0, 1]
    - [tile-1x1, main, 1, 0, 2]
    - [low-slope-1x1, main, 2, 0, 1]
wide-wing:
  role: decoration
  tray: bodywork
  size: [1, 6]
  home: [1, 0.5]
  art:
    - [wedge, dark, -0.3, 0.15, 0.2, 0.15, 0.35, 3, 0.2, 5.85, -0.3, 5.85]
    - [wedge, main, 0.05, 0.1, 0.65, 0.1, 1, 2.4, 1, 3.6, 0.65, 5.9, 0.05, 5.9]
    - [print, shade, 0.3, 0.3, 0.37, 0.3, 0.6, 2.3, 0.53, 2.3]
    - [print, shade, 0.3, 5.7, 0.37, 5.7, 0.6, 3.7, 0.53, 3.7]
    - [tile, dark, -0.4, 0, 1.3, 0.24]
    - [tile, dark, -0.4, 5.76, 1.3, 0.24]
  bricks:
    - [plate-1x6, main, 0, 0, 0]
    - [low-slope-1x1, dark, 0, 0, 1]
    - [tile-1x4, main, 0, 1, 1]
    - [low-slope-1x1, dark, 0, 5, 1]
tall-wing:
  role: decoration
  tray: bodywork
  size: [2, 4]
  home: [0, 0.5]
  on-top: true
  art:
    - [slope, main, 0.8, 0.1, 0.8, 3.9, 0.05, 3.9, 0.05, 0.1]
    - [tile, main, 0.85, 0.1, 0.95, 3.8]
    - [tile, dark, 0, 0, 2, 0.26]
    - [tile, dark, 0, 3.74, 2, 0.26]
  bricks:
    - [brick-1x2, dark, 1, 1, 0]
    - [plate-2x4, main, 0, 0, 3]
    - [tile-2x2, main, 0, 1, 4]
    - [tile-1x2, dark, 0, 0, 4, 90]
    - [tile-1x2, dark, 0, 3, 4, 90]
square-cab:
  role: decoration
  tray: bodywork
  size: [3, 3]
  home: [0.3, 0.5]
  art:
    - [tile, main, 0, 0, 3, 3]
    - [pane, glass, 2.3, 0.6, 2.85, 0.25, 2.85, 2.75, 2.3, 2.4]
    - [pane, glass, 0.12, 0.3, 0.45, 0.6, 0.45, 2.4, 0.12, 2.7]
    - [pane, glass, 0.35, 0.14, 2.6, 0.14, 2.15, 0.48, 0.65, 0.48]
    - [pane, glass, 0.35, 2.86, 2.6, 2.86, 2.15, 2.52, 0.65, 2.52]
    - [panel, main, 0.5, 0.56, 2.3, 0.56, 2.3, 2.44, 0.5, 2.44]
  bricks:
    - [plate-2x3, main, 0, 0, 0]
    - [plate-1x3, main, 2, 0, 0]
    - [brick-1x3, main, 0, 0, 1]
    - [brick-1x3, main, 2, 0, 1]
    - [brick-1x3, main, 1, 0, 1]
    - [brick-1x3, main, 0, 0, 4]
    - [window-1x2, glass, 1, 0, 4, 90]
    - [window-1x2, glass, 1, 2, 4, 90]
    - [brick-1x1, glass, 2, 1, 4]
    - [plate-2x3, main, 0, 0, 7, 90]
    - [plate-1x3, main, 0, 2, 7, 90]
dozer-blade:
  role: decoration
  tray: details
  size: [2, 5]
  home: [1, 0.5]
  art:
    - [tube, dark, -0.1, 1.1, 1.2, 0.4]
    - [tube, dark, -0.1, 3.5, 1.2, 0.4]
    - [slope, main, 0.8, 0.02, 0.8, 4.98, 1.95, 4.98, 1.95, 0.02]
    - [print, dark, 0.85, 0.15, 1.25, 0.5, 1.25, 0.9, 0.85, 0.55]
    - [print, dark, 0.85, 0.95, 1.25, 1.3, 1.25, 1.7, 0.85, 1.35]
    - [print, dark, 0.85, 1.75, 1.25, 2.1, 1.25, 2.5, 0.85, 2.15]
    - [print, dark, 0.85, 2.55, 1.25, 2.9, 1.25, 3.3, 0.85, 2.95]
    - [print, dark, 0.85, 3.35, 1.25, 3.7, 1.25, 4.1, 0.85, 3.75]
    - [print, dark, 0.85, 4.15, 1.25, 4.5, 1.25, 4.9, 0.85, 4.55]
    - [flat, steel, 1.75, 0.05, 0.2, 4.9]
  bricks:
    - [plate-2x2, dark, 0, 0, 0]
    - [plate-2x3, dark, 0, 2, 0]
    - [slope-2x3, main, 0, 0, 1]
    - [slope-2x2, main, 0, 3, 1]
    - [tile-1x1, dark, 0, 0, 4]
    - [tile-1x1, main, 0, 1, 4]
    - [tile-1x1, dark, 0, 2, 4]
    - [tile-1x1, main, 0, 3, 4]
    - [tile-1x1, dark, 0, 4, 4]

tread:
  role: decoration
  tray: details
  size: [9, 1]
  home: [0, 0]
  art:
    - [tile, dark, 0, -0.42, 9, 1.4]
    - [flat, "#5a606b", 0.2, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 0.8, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 1.4, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 2, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 2.6, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 3.2, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 3.8, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 4.4, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 5, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 5.6, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 6.2, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 6.8, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 7.4, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 8, -0.32, 0.22, 1.2]
    - [flat, "#5a606b", 8.6, -0.32, 0.22, 1.2]
  bricks:
    - [plate-1x3, dark, 0, 0, 0, 90]
    - [plate-1x6, dark, 3, 0, 0, 90]
    - [grille-1x2, dark, 0, 0, 1, 90]
    - [grille-1x2, dark, 2, 0, 1, 90]
    - [grille-1x2, dark, 4, 0, 1, 90]
    - [grille-1x2, dark, 6, 0, 1, 90]
    - [tile-1x1, dark, 8, 0, 1]
spike:
  role: decoration
  tray: details
  size: [1, 1]
  home: [1, 0]
  art:
    - [wedge, steel, 0.3, 0.1, 1.1, 0.5, 0.3, 0.9]
    - [tile, main, 0, 0, 0.4, 1]
  bricks: [[plate-1x1, main, 0, 0, 0], [cone-1x1, steel, 0, 0, 1]]
light-bar:
  role: decoration
  tray: details
  size: [1, 4]
  home: [0.45, 0.5]
  on-top: true
  art:
    - [glow, "#1f7bff", 0.5, 1, 1]
    - [glow, "#ff2a1f", 0.5, 3, 1]
    - [tile, dark, 0.05, 0.35, 0.9, 3.3]
    - [tube, "#1f7bff", 0.14, 0.44, 0.72, 1.25]
    - [tube, "#ff2a1f", 0.14, 2.31, 0.72, 1.25]
    - [tile, white, 0.2, 1.76, 0.6, 0.48]
    - [glow, white, 0.5, 1.05, 0.27]
    - [glow, white, 0.5, 2.95, 0.27]
  bricks:
    - [plate-1x4, dark, 0, 0, 0]
    - [low-slope-1x1, blue-lamp, 0, 0, 1, 270]
    - [plate-1x1, blue-lamp, 0, 1, 1]
    - [tile-1x2, white, 0, 1, 2]
    - [plate-1x1, red-lamp, 0, 2, 1]
    - [low-slope-1x1, red-lamp, 0, 3, 1, 90]
beacon:
  role: decoration
  tray: details
  size: [1, 1]
  home: [0.45, 0.5]
  on-top: true
  art:
    - [glow, "#ffa51f", 0.5, 0.5, 0.95]
    - [disc, dark, 0.5, 0.5, 0.46]
    - [disc, "#ffa51f", 0.5, 0.5, 0.36]
    - [glow, white, 0.5, 0.5, 0.18]
  bricks:
    - [round-plate-1x1, dark, 0, 0, 0]
    - [round-plate-1x1, amber-lamp, 0, 0, 1]
    - [round-tile-1x1, amber-lamp, 0, 0, 2]
roof-lamps:
  role: decoration
  tray: details
  size: [1, 4]
  home: [0.45, 0.5]
  on-top: true
  art:
    - [tube, steel, 0.15, 0.1, 0.32, 3.8]
    - [glow, lamp, 0.9, 0.8, 0.5]
    - [panel, dark, 0.1, 0.6, 0.75, 0.44, 0.75, 1.16, 0.1, 1]
    - [tile, lamp, 0.62, 0.5, 0.26, 0.6]
    - [glow, lamp, 0.9, 1.6, 0.5]
    - [panel, dark, 0.1, 1.4, 0.75, 1.24, 0.75, 1.96, 0.1, 1.8]
    - [tile, lamp, 0.62, 1.3, 0.26, 0.6]
    - [glow, lamp, 0.9, 2.4, 0.5]
    - [panel, dark, 0.1, 2.2, 0.75, 2.04, 0.75, 2.76, 0.1, 2.6]
    - [tile, lamp, 0.62, 2.1, 0.26, 0.6]
    - [glow, lamp, 0.9, 3.2, 0.5]
    - [panel, dark, 0.1, 3, 0.75, 2.84, 0.75, 3.56, 0.1, 3.4]
    - [tile, lamp, 0.62, 2.9, 0.26, 0.6]
  bricks:
    - [plate-1x4, dark, 0, 0, 0]
    - [round-plate-1x1, lamp, 0, 0, 1]
    - [round-plate-1x1, lamp, 0, 1, 1]
    - [round-plate-1x1, lamp, 0, 2, 1]
    - [round-plate-1x1, lamp, 0, 3, 1]
bull-bar:
  role: decoration
  tray: details
  size: [1, 4]
  home: [1, 0.5]
  art:
    - [tube, dark, -0.1, 1, 0.8, 0.3]
    - [tube, dark, -0.1, 2.7, 0.8, 0.3]
    - [tube, main, -0.1, 0.1, 0.7, 0.3]
    - [tube, main, -0.1, 3.6, 0.7, 0.3]
    - [tube, main, 0.45, 0.1, 0.36, 3.8]
    - [tube, main, 0.1, 1, 0.2, 2]
    - [tile, dark, 0.35, 0.95, 0.62, 0.4]
    - [tile, dark, 0.35, 2.65, 0.62, 0.4]
  bricks:
    - [plate-1x4, main, 0, 0, 0]
    - [round-brick-1x1, dark, 0, 1, 1]
    - [round-brick-1x1, dark, 0, 2, 1]
    - [tile-1x4, main, 0, 0, 4]
turret:
  role: decoration
  tray: details
  size: [2, 2]
  home: [0.7, 0.5]
  art:
    - [disc, dark, 1, 1, 1]
    - [disc, main, 1, 1, 0.88]
    - [spot, steel, 1.7, 1, 0.08]
    - [spot, steel, 1.35, 1.61, 0.08]
    - [spot, steel, 0.65, 1.61, 0.08]
    - [spot, steel, 0.3, 1, 0.08]
    - [spot, steel, 0.65, 0.39, 0.08]
    - [spot, steel, 1.35, 0.39, 0.08]
    - [disc, shade, 1, 1, 0.45]
  bricks: [[round-plate-2x2, dark, 0, 0, 0], [round-plate-2x2, main, 0, 0, 1]]
spare-wheel:
  role: decoration
  tray: details
  size: [2, 2]
  home: [0, 0.5]
  art:
    - [disc, "#1c1e23", 1, 1, 0.98]
    - [spot, "#3c4048", 1, 1, 0.74]
    - [spot, "#15161a", 1, 1, 0.62]
    - [disc, main, 1, 1, 0.5]
    - [disc, dark, 1, 1, 0.16]
  bricks:
    - [round-plate-2x2, dark, 0, 0, 0]
    - [round-plate-2x2, dark, 0, 0, 1]
    - [round-tile-2x2, main, 0, 0, 2]
air-scoop:
  role: decoration
  tray: details
  size: [2, 2]
  home: [0.9, 0.5]
  on-top: true
  art:
    - [panel, main, 0.1, 0.6, 1.9, 0.25, 1.9, 0.25, 1.9, 1.75, 1.9, 1.75, 0.1, 1.4]
    - [flat, dark, 1.58, 0.42, 0.24, 1.16]
  bricks: [[curve-2x2, main, 0, 0, 0, 180]]
cargo:
  role: decoration
  tray: details
  size: [2, 2]
  home: [0.1, 0.5]
  on-top: true
  art:
    - [tile, main, 0.08, 0.08, 1.84, 1.84]
    - [flat, shade, 0.15, 0.62, 1.7, 0.08]
    - [flat, shade, 0.15, 1.3, 1.7, 0.08]
    - [flat, dark, 0.4, 0.04, 0.18, 1.92]
    - [flat, dark, 1.42, 0.04, 0.18, 1.92]
  bricks: [[brick-2x2, main, 0, 0, 0], [grille-1x2, main, 0, 0, 3], [grille-1x2, main, 1, 0, 3]]

lettering:
  role: decoration
  tray: stickers
  size: [4, 1]
  home: [0.5, 0.5]
  on-top: true
  text: "TURBO"
  art:
    - [text, main, 0.25, 0.1, 3.5, 0.8]
  bricks: [[tile-1x4, main, 0, 0, 0, 90]]
big-lettering:
  role: decoration
  tray: stickers
  size: [4, 2]
  home: [0.5, 0.5]
  on-top: true
  text: "GO"
  art:
    - [text, main, 0.15, 0.3, 3.7, 1.4]
  bricks: [[tile-2x4, main, 0, 0, 0, 90]]
number:
  role: decoration
  tray: stickers
  size: [2, 2]
  home: [0.85, 0.5]
  on-top: true
  text: "7"
  art:
    - [spot, ink, 1, 1, 0.86]
    - [spot, main, 1, 1, 0.78]
    - [text, ink, 0.42, 0.56, 1.16, 0.88]
  bricks: [[round-tile-2x2, main, 0, 0, 0]]
racing-stripes:
  role: decoration
  tray: stickers
  size: [3, 2]
  home: [1, 0.5]
  on-top: true
  art:
    - [flat, main, 0, 0.42, 3, 0.42]
    - [flat, main, 0, 1.16, 3, 0.42]
  bricks: [[grille-1x2, main, 0, 0, 0, 90], [grille-1x2, main, 0, 1, 0, 90]]
flames:
  role: decoration
  tray: stickers
  size: [3, 4]
  home: [1, 0.5]
  on-top: true
  art:
    - [print, main, 2.6, 1.1, 2.2, 0.35, 0.9, 0.25, 1.6, 0.6, 0.2, 0.85, 1.5, 1.15, 0.6, 1.45, 1.4, 1.7, 0.05, 2, 1.4, 2.3, 0.6, 2.55, 1.5, 2.85, 0.2, 3.15, 1.6, 3.4, 0.9, 3.75, 2.2, 3.65, 2.6, 2.9]
    - [print, "#ffe23d", 2.62, 1.2, 2.2, 0.6, 1.6, 0.5, 2, 0.8, 1.1, 0.92, 2, 1.25, 1.4, 1.5, 1.95, 1.75, 0.9, 2, 1.95, 2.25, 1.4, 2.5, 2, 2.75, 1.1, 3.08, 2, 3.2, 1.6, 3.5, 2.2, 3.4, 2.62, 2.8]
  bricks:
    - [tile-1x1, main, 1, 0, 0]
    - [tile-1x2, main, 0, 1, 0]
    - [tile-1x2, yellow, 1, 1, 0]
    - [tile-1x1, main, 1, 3, 0]
badge:
  role: decoration
  tray: stickers
  size: [2, 2]
  home: [0.1, 0.5]
  on-top: true
  art:
    - [print, shade, 1.9, 1, 1.33, 1.24, 1.28, 1.86, 0.87, 1.39, 0.27, 1.53, 0.59, 1, 0.27, 0.47, 0.87, 0.61, 1.28, 0.14, 1.33, 0.76]
    - [print, main, 1.74, 1, 1.27, 1.2, 1.23, 1.7, 0.9, 1.32, 0.4, 1.43, 0.67, 1, 0.4, 0.57, 0.9, 0.68, 1.23, 0.3, 1.27, 0.8]
  bricks: [[round-tile-2x2, main, 0, 0, 0]]

slope-2x1:
  role: decoration
  size: [2, 1]
  home: [1, 0.5]
  art:
    - [slope, main, 1, 0.03, 1, 0.97, 1.97, 0.97, 1.97, 0.03]
    - [brick, main, 0, 0, 1, 1]
  bricks: [[slope-2x1, main, 0, 0, 0]]
slope-2x2:
  role: decoration
  size: [2, 2]
  home: [1, 0.5]
  art:
    - [slope, main, 1, 0.03, 1, 1.97, 1.97, 1.97, 1.97, 0.03]
    - [brick, main, 0, 0, 1, 2]
  bricks: [[slope-2x2, main, 0, 0, 0]]
slope-2x4:
  role: decoration
  size: [2, 4]
  home: [1, 0.5]
  art:
    - [slope, main, 1, 0.03, 1, 3.97, 1.97, 3.97, 1.97, 0.03]
    - [brick, main, 0, 0, 1, 4]
  bricks: [[slope-2x4, main, 0, 0, 0]]
slope-1x1:
  role: decoration
  size: [1, 1]
  home: [1, 0]
  art:
    - [slope, main, 0.03, 0.03, 0.03, 0.97, 0.97, 0.97, 0.97, 0.03]
  bricks: [[low-slope-1x1, main, 0, 0, 0]]
brick-4x2:
  role: decoration
  size: [4, 2]
  art: [[brick, main, 0, 0, 4, 2]]
  bricks: [[brick-2x4, main, 0, 0, 0, 90]]
plate-2x2:
  role: decoration
  size: [2, 2]
  art: [[tile, main, 0, 0, 2, 2]]
  bricks: [[plate-2x2, main, 0, 0, 0]]
