# The real bricks that models are made of. docs/real-floor.md says how to add one.
#
# Numbers, colour codes, colour values and measures are those of the official LDraw library. Lengths are in dots and
# plates, or in LDraw units (LDU): a dot is 20 of them, and a plate is 8 high.

# Each colour is [LDraw code, BrickLink number, value], under BrickLink's name. These are common ones.
colors:
  White: [15, 1, "#f4f4f4"]
  Light Bluish Gray: [71, 86, "#969696"]
  Dark Bluish Gray: [72, 85, "#646464"]
  Black: [0, 11, "#1b2a34"]
  Dark Red: [320, 59, "#720012"]
  Red: [4, 5, "#b40000"]
  Reddish Brown: [70, 88, "#5f3109"]
  Dark Tan: [28, 69, "#897d62"]
  Tan: [19, 2, "#b0a06f"]
  Medium Nougat: [84, 150, "#aa7d55"]
  Dark Orange: [484, 68, "#91501c"]
  Orange: [25, 4, "#d67923"]
  Bright Light Orange: [191, 110, "#fcac00"]
  Yellow: [14, 3, "#fac80a"]
  Bright Light Yellow: [226, 103, "#ffec6c"]
  Lime: [27, 34, "#a5ca18"]
  Olive Green: [330, 155, "#77774e"]
  Dark Green: [288, 80, "#00451a"]
  Green: [2, 6, "#00852b"]
  Bright Green: [10, 36, "#58ab41"]
  Dark Turquoise: [3, 39, "#069d9f"]
  Dark Blue: [272, 63, "#19325a"]
  Blue: [1, 7, "#1e5aa8"]
  Dark Azure: [321, 153, "#469bc3"]
  Medium Azure: [322, 156, "#68c3e2"]
  Bright Light Blue: [212, 105, "#9dc3f7"]
  Dark Purple: [85, 89, "#441a91"]
  Medium Lavender: [30, 157, "#a06eb9"]
  Magenta: [26, 71, "#901f76"]
  Dark Pink: [5, 47, "#d3359d"]
  Bright Pink: [29, 104, "#ff9ecd"]
clear-colors:
  Trans-Light Blue: [43, 15, "#aee9ef"]
  Trans-Yellow: [46, 19, "#f5cd2f"]
  Trans-Orange: [57, 98, "#f08f1c"]
  Trans-Red: [36, 17, "#c91a09"]
  Trans-Dark Blue: [33, 14, "#0020a0"]

# The paints that are the same on every car.
paints:
  dark: Black
  steel: Light Bluish Gray
  white: White
  yellow: Yellow
  glass: Trans-Light Blue
  lamp: Trans-Yellow
  amber-lamp: Trans-Orange
  red-lamp: Trans-Red
  blue-lamp: Trans-Dark Blue

# size       dots forward, dots leftward and plates high, as its LDraw file lies: -Z is forward and +X is left
# studs      the dots that have a stud on top, as boxes [x, y, length, width]; all of them if left out
# sockets    the dots that take a stud from below, likewise
# origin     LDU forward and up, from the middle of its top to the origin of its LDraw file
# bricklink  its item number there, if that differs
#
# Each is its own mirror image, left for right. Plain ones whose names start with plate- or brick- also fill gaps.
bricks:
  plate-1x1: {number: "3024", name: Plate 1×1, size: [1, 1, 1]}
  plate-1x2: {number: "3023", name: Plate 1×2, size: [1, 2, 1]}
  plate-1x3: {number: "3623", name: Plate 1×3, size: [1, 3, 1]}
  plate-1x4: {number: "3710", name: Plate 1×4, size: [1, 4, 1]}
  plate-1x6: {number: "3666", name: Plate 1×6, size: [1, 6, 1]}
  plate-1x8: {number: "3460", name: Plate 1×8, size: [1, 8, 1]}
  plate-2x2: {number: "3022", name: Plate 2×2, size: [2, 2, 1]}
  plate-2x3: {number: "3021", name: Plate 2×3, size: [2, 3, 1]}
  plate-2x4: {number: "3020", name: Plate 2×4, size: [2, 4, 1]}
  plate-2x6: {number: "3795", name: Plate 2×6, size: [2, 6, 1]}
  plate-2x8: {number: "3034", name: Plate 2×8, size: [2, 8, 1]}
  plate-2x10: {number: "3832", name: Plate 2×10, size: [2, 10, 1]}
  plate-4x4: {number: "3031", name: Plate 4×4, size: [4, 4, 1]}
  plate-4x6: {number: "3032", name: Plate 4×6, size: [4, 6, 1]}
  plate-4x8: {number: "3035", name: Plate 4×8, size: [4, 8, 1]}
  plate-4x10: {number: "3030", name: Plate 4×10, size: [4, 10, 1]}
  plate-6x6: {number: "3958", name: Plate 6×6, size: [6, 6, 1]}
  plate-6x8: {number: "3036", name: Plate 6×8, size: [6, 8, 1]}

  brick-1x1: {number: "3005", name: Brick 1×1, size: [1, 1, 3]}
  brick-1x2: {number: "3004", name: Brick 1×2, size: [1, 2, 3]}
  brick-1x3: {number: "3622", name: Brick 1×3, size: [1, 3, 3]}
  brick-1x4: {number: "3010", name: Brick 1×4, size: [1, 4, 3]}
  brick-1x6: {number: "3009", name: Brick 1×6, size: [1, 6, 3]}
  brick-2x2: {number: "3003", name: Brick 2×2, size: [2, 2, 3]}
  brick-2x3: {number: "3002", name: Brick 2×3, size: [2, 3, 3]}
  brick-2x4: {number: "3001", name: Brick 2×4, size: [2, 4, 3]}

  tile-1x1: {number: "3070b", name: Tile 1×1, size: [1, 1, 1], studs: [], bricklink: "3070"}
  tile-1x2: {number: "3069b", name: Tile 1×2, size: [1, 2, 1], studs: [], bricklink: "3069"}
  tile-1x3: {number: "63864", name: Tile 1×3, size: [1, 3, 1], studs: []}
  tile-1x4: {number: "2431", name: Tile 1×4, size: [1, 4, 1], studs: []}
  tile-1x6: {number: "6636", name: Tile 1×6, size: [1, 6, 1], studs: []}
  tile-2x2: {number: "3068b", name: Tile 2×2, size: [2, 2, 1], studs: [], bricklink: "3068"}
  tile-2x4: {number: "87079", name: Tile 2×4, size: [2, 4, 1], studs: []}

  grille-1x2: {number: "2412b", name: Grille tile 1×2, size: [1, 2, 1], studs: []}
  window-1x2: {number: "3065", name: Window brick 1×2, size: [1, 2, 3]}
  holed-brick-1x2: {number: "3700", name: Brick 1×2 with hole, size: [1, 2, 3]}
  round-plate-1x1: {number: "6141", name: Round plate 1×1, size: [1, 1, 1], bricklink: "4073"}
  round-plate-2x2: {number: "4032a", name: Round plate 2×2, size: [2, 2, 1], bricklink: "4032"}
  round-tile-1x1: {number: "98138", name: Round tile 1×1, size: [1, 1, 1], studs: []}
  round-tile-2x2: {number: "14769", name: Round tile 2×2, size: [2, 2, 1], studs: []}
  round-brick-1x1: {number: "3062b", name: Round brick 1×1, size: [1, 1, 3], bricklink: "3062"}
  cone-1x1: {number: "59900", name: Cone 1×1, size: [1, 1, 3], bricklink: "4589b"}

  slope-2x1: {number: "3040b", name: Slope 2×1, size: [2, 1, 3], studs: [[0, 0, 1, 1]], origin: [-10, 0], bricklink: "3040"}
  slope-2x2: {number: "3039", name: Slope 2×2, size: [2, 2, 3], studs: [[0, 0, 1, 2]], origin: [-10, 0]}
  slope-2x3: {number: "3038", name: Slope 2×3, size: [2, 3, 3], studs: [[0, 0, 1, 3]], origin: [-10, 0]}
  slope-2x4: {number: "3037", name: Slope 2×4, size: [2, 4, 3], studs: [[0, 0, 1, 4]], origin: [-10, 0]}
  low-slope-1x1: {number: "54200", name: Low slope 1×1, size: [1, 1, 2], studs: [], origin: [0, -16]}
  low-slope-1x2: {number: "85984", name: Low slope 1×2, size: [1, 2, 2], studs: [], origin: [0, -16]}
  grille-slope-2x1: {number: "61409", name: Grille slope 2×1, size: [2, 1, 2], studs: [], origin: [0, -16]}
  curve-2x1: {number: "11477", name: Curved slope 2×1, size: [2, 1, 2], studs: [], sockets: [[1, 0, 1, 1]], origin: [0, -16]}
  curve-2x2: {number: "15068", name: Curved slope 2×2, size: [2, 2, 2], studs: [], sockets: [[1, 0, 1, 2]], origin: [0, -16]}
  curve-3x1: {number: "50950", name: Curved slope 3×1, size: [3, 1, 3], studs: [], sockets: [[1, 0, 2, 1]]}

  # These are only used in the groups and wheels below.
  side-stud-brick: {number: "87087", name: Brick 1×1 with side stud}
  headlight-brick: {number: "4070", name: Headlight brick 1×1}
  telescope: {number: "64644", name: Telescope}
  one-stud-plate: {number: "87580", name: Plate 2×2 with one stud}
  head: {number: "3626bp01", name: Head}
  helmet: {number: "2446", name: Helmet}
  visor: {number: "2447", name: Visor}
  pin: {number: "3673", name: Smooth pin}
  narrow-rim: {number: "42610", name: Rim 11×8 mm}
  wide-rim: {number: "55981", name: Rim 18×14 mm}
  small-tire: {number: "50951", name: Tire 14×6 mm, bricklink: "50945"}
  medium-tire: {number: "92409", name: Tire 17.5×6 mm}
  large-tire: {number: "89201", name: Tire 24×14 mm}
  monster-tire: {number: "92402", name: Tire 30.4×14 mm}

# Bricks that join sideways or between dots, and are placed as one. Each of `bricks` is [BRICK, PAINT, forward, up]: the
# LDU from the middle of the group's underside to the brick's origin. `lying` ones have their studs forward.
groups:
  gun:
    size: [3, 1, 3]
    studs: [[0, 0, 1, 1]]
    sockets: [[0, 0, 1, 1]]
    bricks: [[headlight-brick, main, -20, 24]]
    lying: [[telescope, dark, 26, 14]]
  pipe:
    size: [3, 1, 3]
    studs: [[0, 0, 1, 1]]
    sockets: [[0, 0, 1, 1]]
    bricks: [[side-stud-brick, main, -20, 24]]
    lying: [[round-brick-1x1, steel, 14, 14], [round-plate-1x1, dark, 22, 14]]
  rocket:
    size: [3, 1, 3]
    studs: [[0, 0, 1, 1]]
    sockets: [[0, 0, 1, 1]]
    bricks: [[side-stud-brick, white, -20, 24]]
    lying: [[round-plate-1x1, white, -2, 14], [cone-1x1, main, 22, 14]]
  driver:
    size: [2, 2, 7]
    studs: []
    bricks:
      - [one-stud-plate, dark, 0, 8]
      - [round-plate-1x1, dark, 0, 16]
      - [head, yellow, 0, 40]
      - [helmet, main, 0, 40]
      - [visor, glass, 0, 40]

# radius  of the tire, in LDU
# width   of the rim, in dots
# inside  how many of those dots are within the chassis's side, if there is room
# drop    the least plates from the top of the chassis down to the brick that holds the wheel
wheels:
  small: {rim: narrow-rim, tire: small-tire, radius: 19, width: 1, inside: 1, drop: 2}
  medium: {rim: narrow-rim, tire: medium-tire, radius: 22, width: 1, inside: 1, drop: 2}
  large: {rim: wide-rim, tire: large-tire, radius: 30, width: 2, inside: 1, drop: 2}
  monster: {rim: wide-rim, tire: monster-tire, radius: 38, width: 2, inside: 2, drop: 5}
