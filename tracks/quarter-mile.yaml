kind: strip
name: Quarter Mile
length: 14
lanes: 6
