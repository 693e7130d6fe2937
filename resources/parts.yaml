# The part catalogue. A new part needs only an entry here.
#
# role  yellow, ranged, contact, green, body, co-driver or decoration
# size  dots forward and leftward, before the part is turned
# turn  the way that it sits unless a car says otherwise (default 0)
# home  where it is placed for you, as shares of the chassis: [0, 0] is rear right, [1, 1] front left
# art   shapes from the bottom up, in dots from the part's rear right corner:
#         [brick, PAINT, x, y, length, width]   raised, with studs
#         [tile,  PAINT, x, y, length, width]   raised and smooth
#         [flat,  PAINT, x, y, length, width]   printed on
#         [tube,  PAINT, x, y, length, width]   a cylinder that lies along the longer side
#         [disc,  PAINT, x, y, radius]
#         [wedge, PAINT, x, y, x, y, x, y, ...] a raised polygon
#       PAINT is main (the part's own colour), shade, tint, car, dark, steel, glass, lamp or white.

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
wing:
  role: yellow
  size: [1, 4]
  home: [1, 0.5]
  art:
    - [wedge, main, 0, 0, 0.55, 0, 1, 1.5, 1, 2.5, 0.55, 4, 0, 4]
    - [flat, dark, 0.05, 1.75, 0.9, 0.5]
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
reinforcement:
  role: contact
  size: [1, 4]
  home: [1, 0.5]
  art:
    - [tile, main, 0, 0.2, 0.6, 3.6]
    - [tube, steel, 0.5, 0, 0.5, 4]
    - [tile, dark, 0.1, 0.9, 0.95, 0.35]
    - [tile, dark, 0.1, 2.75, 0.95, 0.35]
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
exhaust:
  role: green
  size: [3, 1]
  home: [0.15, 0]
  art:
    - [tube, steel, 0, 0.1, 2.2, 0.36]
    - [tube, steel, 0, 0.54, 2.2, 0.36]
    - [flat, dark, 0, 0.12, 0.18, 0.76]
    - [brick, main, 1, 0, 2, 1]

running-boards:
  role: body
  size: [4, 1]
  home: [0.5, 0]
  art:
    - [tile, main, 0, 0, 4, 1]
    - [flat, dark, 0.3, 0.22, 3.4, 0.14]
    - [flat, dark, 0.3, 0.62, 3.4, 0.14]
side-plates:
  role: body
  size: [3, 1]
  home: [0.5, 1]
  art:
    - [tile, steel, 0, 0, 3, 1]
    - [brick, main, 0, 0, 1, 1]
    - [brick, main, 2, 0, 1, 1]
windshield:
  role: body
  size: [1, 4]
  home: [0.66, 0.5]
  art:
    - [wedge, dark, 0, 0.1, 0.5, 0.15, 1, 0.8, 1, 3.2, 0.5, 3.85, 0, 3.9]
    - [wedge, glass, 0.14, 0.3, 0.45, 0.33, 0.86, 0.88, 0.86, 3.12, 0.45, 3.67, 0.14, 3.7]
    - [flat, white, 0.42, 2.3, 0.16, 0.8]
doors:
  role: body
  size: [2, 1]
  home: [0.5, 1]
  art:
    - [tile, main, 0, 0, 2, 1]
    - [flat, glass, 0.75, 0.18, 1.05, 0.64]
    - [flat, dark, 0.2, 0.4, 0.38, 0.2]

co-driver:
  role: co-driver
  size: [2, 2]
  home: [0.4, 0.5]
  art:
    - [tile, dark, 0.05, 0.05, 1.9, 1.9]
    - [tile, main, 0.3, 0.22, 0.9, 1.56]
    - [disc, lamp, 0.95, 1, 0.62]
    - [wedge, dark, 1.2, 0.55, 1.55, 0.78, 1.55, 1.22, 1.2, 1.45]

driver:
  role: decoration
  size: [2, 2]
  home: [0.5, 0.5]
  art:
    - [tile, dark, 0.05, 0.05, 1.9, 1.9]
    - [tile, shade, 0.25, 0.22, 0.9, 1.56]
    - [disc, white, 0.9, 1, 0.64]
    - [flat, car, 0.3, 0.86, 0.95, 0.28]
    - [wedge, glass, 1.18, 0.52, 1.54, 0.78, 1.54, 1.22, 1.18, 1.48]
brick-1x1: {role: decoration, size: [1, 1], art: [[brick, main, 0, 0, 1, 1]]}
brick-2x1: {role: decoration, size: [2, 1], art: [[brick, main, 0, 0, 2, 1]]}
brick-2x2: {role: decoration, size: [2, 2], art: [[brick, main, 0, 0, 2, 2]]}
plate-2x1: {role: decoration, size: [2, 1], art: [[tile, main, 0, 0, 2, 1]]}
plate-4x1: {role: decoration, size: [4, 1], art: [[tile, main, 0, 0, 4, 1]]}
nose-cone:
  role: decoration
  size: [2, 2]
  home: [1, 0.5]
  art:
    - [wedge, main, 0, 0, 2, 0.6, 2, 1.4, 0, 2]
    - [flat, car, 0.05, 0.85, 1.9, 0.3]
stripe-sticker:
  role: decoration
  size: [2, 2]
  home: [0.85, 0.5]
  art:
    - [tile, car, 0, 0, 2, 2]
    - [flat, main, 0.03, 0.4, 1.94, 0.42]
    - [flat, main, 0.03, 1.18, 1.94, 0.42]
chequer-sticker:
  role: decoration
  size: [2, 1]
  art:
    - [tile, main, 0, 0, 2, 1]
    - [flat, dark, 0.03, 0.03, 0.47, 0.47]
    - [flat, dark, 0.5, 0.5, 0.5, 0.47]
    - [flat, dark, 1, 0.03, 0.5, 0.47]
    - [flat, dark, 1.5, 0.5, 0.47, 0.47]
flame-sticker:
  role: decoration
  size: [3, 1]
  home: [0.9, 0]
  art:
    - [tile, car, 0, 0, 3, 1]
    - [wedge, main, 2.9, 0.12, 2.9, 0.88, 0.9, 0.88, 1.6, 0.66, 0.15, 0.52, 1.7, 0.34, 1.2, 0.12]
    - [wedge, lamp, 2.85, 0.32, 2.85, 0.68, 1.6, 0.52]
star-sticker:
  role: decoration
  size: [2, 2]
  home: [0.8, 0.5]
  art:
    - [tile, car, 0, 0, 2, 2]
    - [wedge, main, 1.8, 1, 1.21, 1.21, 1.2, 1.82, 0.81, 1.33, 0.23, 1.5, 0.58, 1, 0.23, 0.5, 0.81, 0.67, 1.2, 0.18, 1.21, 0.79]
bolt-sticker:
  role: decoration
  size: [2, 1]
  home: [0.6, 0]
  art:
    - [tile, car, 0, 0, 2, 1]
    - [wedge, main, 0.12, 0.3, 1.05, 0.88, 1.1, 0.58, 1.9, 0.72, 0.9, 0.12, 0.85, 0.44]
eye-sticker:
  role: decoration
  size: [1, 1]
  home: [1, 0]
  art:
    - [tile, main, 0, 0, 1, 1]
    - [disc, white, 0.5, 0.5, 0.42]
    - [disc, dark, 0.62, 0.55, 0.2]
round-plate: {role: decoration, size: [1, 1], home: [0, 0], art: [[disc, main, 0.5, 0.5, 0.47]]}
corner-plate:
  role: decoration
  size: [2, 1]
  home: [1, 0]
  art:
    - [wedge, main, 0.03, 0.03, 1.97, 0.7, 1.97, 0.97, 0.03, 0.97]
tail-fin:
  role: decoration
  size: [3, 1]
  home: [0, 0]
  art:
    - [wedge, main, 0.03, 0.03, 2.97, 0.6, 2.97, 0.97, 0.6, 0.97]
    - [flat, white, 0.7, 0.66, 1.9, 0.14]
grille:
  role: decoration
  size: [1, 2]
  home: [1, 0.5]
  art:
    - [tile, main, 0, 0, 1, 2]
    - [flat, dark, 0.18, 0.15, 0.14, 1.7]
    - [flat, dark, 0.43, 0.15, 0.14, 1.7]
    - [flat, dark, 0.68, 0.15, 0.14, 1.7]
