kind: strip
name: Back Alley
length: 6
lanes: 3
