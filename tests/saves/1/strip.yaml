format: 1
kind: strip
name: Runway
length: 20
lanes: 5
